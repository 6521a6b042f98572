# The facts of https://github.com/open-telemetry/semantic-conventions-genai, without its prose.
# Copyright The OpenTelemetry Authors. Licensed under Apache-2.0.
# Written by `npm run pin`, which replaces this file; pin.json names the revision.
file_format: definition/2
attribute_groups:
  - id: mcp.operation.metrics.attributes
    visibility: internal
    attributes:
      - ref_group: mcp.common.attributes
      - ref: mcp.resource.uri
        requirement_level: opt_in
  - id: mcp.session.metrics.attributes
    visibility: internal
    attributes:
      - ref: mcp.protocol.version
      - ref_group: mcp.network.protocol.attributes
      - ref: error.type
        requirement_level:
          conditionally_required: ""
  - id: metric_attributes.gen_ai
    visibility: internal
    attributes:
      - ref_group: attributes.gen_ai.address_and_port
      - ref_group: attributes.gen_ai.common
      - ref: gen_ai.response.model
        requirement_level: recommended
      - ref: gen_ai.provider.name
        requirement_level: required
  - id: metric_attributes.gen_ai.inference_usage
    visibility: internal
    attributes:
      - ref_group: metric_attributes.gen_ai
      - ref: gen_ai.token.modality
        requirement_level: required
  - id: metric_attributes.openai
    visibility: internal
    attributes:
      - ref: openai.response.service_tier
        requirement_level: recommended
      - ref: openai.response.system_fingerprint
        requirement_level: recommended
metrics:
  - name: gen_ai.client.inference.duration
    instrument: histogram
    unit: s
    annotations:
      code_generation:
        metric_value_type: double
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: metric_attributes.gen_ai
      - ref_group: attributes.gen_ai.error
  - name: gen_ai.client.inference.operation.input_tokens
    instrument: histogram
    unit: "{token}"
    annotations:
      code_generation:
        metric_value_type: int
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: metric_attributes.gen_ai
  - name: gen_ai.client.inference.operation.output_tokens
    instrument: histogram
    unit: "{token}"
    annotations:
      code_generation:
        metric_value_type: int
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: metric_attributes.gen_ai
  - name: gen_ai.client.inference.time_per_output_chunk
    instrument: histogram
    unit: s
    annotations:
      code_generation:
        metric_value_type: double
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: metric_attributes.gen_ai
  - name: gen_ai.client.inference.time_to_first_chunk
    instrument: histogram
    unit: s
    annotations:
      code_generation:
        metric_value_type: double
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: metric_attributes.gen_ai
  - name: gen_ai.client.inference.usage.cache_read.input_tokens
    instrument: counter
    unit: "{token}"
    annotations:
      code_generation:
        metric_value_type: int
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: metric_attributes.gen_ai.inference_usage
  - name: gen_ai.client.inference.usage.cache_write.input_tokens
    instrument: counter
    unit: "{token}"
    annotations:
      code_generation:
        metric_value_type: int
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: metric_attributes.gen_ai.inference_usage
  - name: gen_ai.client.inference.usage.input_tokens
    instrument: counter
    unit: "{token}"
    annotations:
      code_generation:
        metric_value_type: int
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: metric_attributes.gen_ai.inference_usage
  - name: gen_ai.client.inference.usage.output_tokens
    instrument: counter
    unit: "{token}"
    annotations:
      code_generation:
        metric_value_type: int
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: metric_attributes.gen_ai.inference_usage
  - name: gen_ai.client.inference.usage.reasoning.output_tokens
    instrument: counter
    unit: "{token}"
    annotations:
      code_generation:
        metric_value_type: int
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: metric_attributes.gen_ai.inference_usage
  - name: gen_ai.client.operation.duration
    instrument: histogram
    unit: s
    annotations:
      code_generation:
        metric_value_type: double
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: metric_attributes.gen_ai
      - ref_group: attributes.gen_ai.error
      - ref: gen_ai.provider.name
        requirement_level:
          conditionally_required: ""
  - name: gen_ai.execute_tool.duration
    instrument: histogram
    unit: s
    annotations:
      code_generation:
        metric_value_type: double
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: attributes.gen_ai.error
      - ref_group: attributes.gen_ai.execute_tool.common
  - name: gen_ai.invoke_agent.duration
    instrument: histogram
    unit: s
    annotations:
      code_generation:
        metric_value_type: double
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: attributes.gen_ai.error
      - ref_group: attributes.gen_ai.invoked_agent.internal.common
  - name: gen_ai.invoke_agent.inference_calls
    instrument: histogram
    unit: "{inference_call}"
    annotations:
      code_generation:
        metric_value_type: int
    stability: development
    attributes:
      - ref: gen_ai.agent.name
        requirement_level: recommended
  - name: gen_ai.invoke_agent.tool_calls
    instrument: histogram
    unit: "{tool_call}"
    annotations:
      code_generation:
        metric_value_type: int
    stability: development
    attributes:
      - ref: gen_ai.agent.name
        requirement_level: recommended
  - name: gen_ai.invoke_workflow.duration
    instrument: histogram
    unit: s
    annotations:
      code_generation:
        metric_value_type: double
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: attributes.gen_ai.error
      - ref: gen_ai.workflow.name
        requirement_level:
          conditionally_required: ""
  - name: gen_ai.server.request.duration
    instrument: histogram
    unit: s
    annotations:
      code_generation:
        metric_value_type: double
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: metric_attributes.gen_ai
      - ref_group: attributes.gen_ai.error
  - name: gen_ai.server.time_per_output_token
    instrument: histogram
    unit: s
    annotations:
      code_generation:
        metric_value_type: double
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: metric_attributes.gen_ai
  - name: gen_ai.server.time_to_first_token
    instrument: histogram
    unit: s
    annotations:
      code_generation:
        metric_value_type: double
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: metric_attributes.gen_ai
  - name: mcp.client.operation.duration
    instrument: histogram
    unit: s
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: mcp.operation.metrics.attributes
      - ref_group: mcp.client.status.attributes
      - ref_group: mcp.client.address_and_port.attributes
  - name: mcp.client.session.duration
    instrument: histogram
    unit: s
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: mcp.session.metrics.attributes
      - ref_group: mcp.client.address_and_port.attributes
  - name: mcp.server.operation.duration
    instrument: histogram
    unit: s
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: mcp.operation.metrics.attributes
      - ref_group: mcp.server.status.attributes
  - name: mcp.server.session.duration
    instrument: histogram
    unit: s
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: mcp.session.metrics.attributes
metric_refinements:
  - id: openai.client.operation.duration
    ref: gen_ai.client.operation.duration
    stability: development
    attributes:
      - ref: openai.response.service_tier
        requirement_level: recommended
      - ref: openai.response.system_fingerprint
        requirement_level: recommended
  - id: openai.gen_ai.client.inference.duration
    ref: gen_ai.client.inference.duration
    stability: development
    attributes:
      - ref: openai.response.service_tier
        requirement_level: recommended
      - ref: openai.response.system_fingerprint
        requirement_level: recommended
  - id: openai.gen_ai.client.inference.operation.input_tokens
    ref: gen_ai.client.inference.operation.input_tokens
    stability: development
    attributes:
      - ref_group: metric_attributes.openai
  - id: openai.gen_ai.client.inference.operation.output_tokens
    ref: gen_ai.client.inference.operation.output_tokens
    stability: development
    attributes:
      - ref_group: metric_attributes.openai
  - id: openai.gen_ai.client.inference.usage.cache_read.input_tokens
    ref: gen_ai.client.inference.usage.cache_read.input_tokens
    stability: development
    attributes:
      - ref_group: metric_attributes.openai
  - id: openai.gen_ai.client.inference.usage.cache_write.input_tokens
    ref: gen_ai.client.inference.usage.cache_write.input_tokens
    stability: development
    attributes:
      - ref_group: metric_attributes.openai
  - id: openai.gen_ai.client.inference.usage.input_tokens
    ref: gen_ai.client.inference.usage.input_tokens
    stability: development
    attributes:
      - ref_group: metric_attributes.openai
  - id: openai.gen_ai.client.inference.usage.output_tokens
    ref: gen_ai.client.inference.usage.output_tokens
    stability: development
    attributes:
      - ref_group: metric_attributes.openai
  - id: openai.gen_ai.client.inference.usage.reasoning.output_tokens
    ref: gen_ai.client.inference.usage.reasoning.output_tokens
    stability: development
    attributes:
      - ref_group: metric_attributes.openai
