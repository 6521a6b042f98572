# The facts of https://github.com/open-telemetry/semantic-conventions-genai, without its prose.
# Copyright The OpenTelemetry Authors. Licensed under Apache-2.0.
# Written by `npm run pin`, which replaces this file; pin.json names the revision.
file_format: definition/2
events:
  - name: gen_ai.client.inference.operation.details
    stability: development
    requirement_level: opt_in
    attributes:
      - ref_group: span.gen_ai.client.inference
  - name: gen_ai.client.operation.exception
    stability: development
    requirement_level: recommended
    attributes:
      - ref: exception.type
        requirement_level:
          conditionally_required: ""
      - ref: exception.message
        requirement_level:
          conditionally_required: ""
      - ref: exception.stacktrace
  - name: gen_ai.evaluation.result
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: attributes.gen_ai.error
      - ref: gen_ai.evaluation.name
        requirement_level: required
      - ref: gen_ai.evaluation.score.value
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.evaluation.score.label
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.evaluation.explanation
        requirement_level: recommended
      - ref: gen_ai.response.id
        requirement_level: recommended
