file_format: definition/2
spans:
  - type: aisix.logical
    kind: client
    stability: development
    attributes:
      - { ref: aisix.request_id, requirement_level: required }
      - { ref: aisix.exporter_name }
      - { ref: aisix.operation }
      - ref: error.type
        requirement_level: { conditionally_required: When the span is an error. }
