file_format: definition/2
attributes:
  - { key: aisix.request_id, type: string, stability: development }
  - { key: aisix.exporter_name, type: string, stability: development }
  - { key: aisix.operation, type: string, stability: development }
