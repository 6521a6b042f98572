# The facts of https://github.com/open-telemetry/semantic-conventions-genai, without its prose.
# Copyright The OpenTelemetry Authors. Licensed under Apache-2.0.
# Written by `npm run pin`, which replaces this file; pin.json names the revision.
file_format: definition/2
attribute_groups:
  - id: attributes.gen_ai.address_and_port
    visibility: internal
    attributes:
      - ref: server.address
        requirement_level: recommended
      - ref: server.port
        requirement_level:
          conditionally_required: ""
  - id: attributes.gen_ai.common
    visibility: internal
    attributes:
      - ref: gen_ai.request.model
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.operation.name
        requirement_level: required
  - id: attributes.gen_ai.content
    visibility: internal
    attributes:
      - ref: gen_ai.system_instructions
        requirement_level: opt_in
      - ref: gen_ai.input.messages
        requirement_level: opt_in
      - ref: gen_ai.output.messages
        requirement_level: opt_in
      - ref: gen_ai.tool.definitions
        requirement_level: opt_in
  - id: attributes.gen_ai.error
    visibility: internal
    attributes:
      - ref: error.type
        requirement_level:
          conditionally_required: ""
  - id: attributes.gen_ai.execute_tool.common
    visibility: internal
    attributes:
      - ref: gen_ai.tool.name
        requirement_level: required
      - ref: gen_ai.tool.type
        requirement_level: recommended
      - ref: gen_ai.agent.name
        requirement_level:
          conditionally_required: ""
  - id: attributes.gen_ai.invoke_agent.common
    visibility: internal
    attributes:
      - ref_group: attributes.gen_ai.usage
      - ref_group: attributes.gen_ai.content
      - ref_group: attributes.gen_ai.error
      - ref_group: attributes.gen_ai.invoked_agent.internal.common
      - ref: gen_ai.operation.name
        requirement_level: required
      - ref: gen_ai.request.max_tokens
        requirement_level: recommended
      - ref: gen_ai.request.choice.count
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.request.temperature
        requirement_level: recommended
      - ref: gen_ai.request.top_p
        requirement_level: recommended
      - ref: gen_ai.request.stop_sequences
        requirement_level: recommended
      - ref: gen_ai.request.frequency_penalty
        requirement_level: recommended
      - ref: gen_ai.request.presence_penalty
        requirement_level: recommended
      - ref: gen_ai.request.seed
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.output.type
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.response.finish_reasons
        requirement_level: recommended
      - ref: gen_ai.conversation.id
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.data_source.id
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.agent.description
        requirement_level:
          conditionally_required: ""
  - id: attributes.gen_ai.invoked_agent.internal.common
    visibility: internal
    attributes:
      - ref: gen_ai.agent.name
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.request.model
        requirement_level: recommended
  - id: attributes.gen_ai.usage
    visibility: internal
    attributes:
      - ref: gen_ai.usage.input_tokens
        requirement_level: recommended
      - ref: gen_ai.usage.output_tokens
        requirement_level: recommended
  - id: attributes.gen_ai.usage.breakdown
    visibility: internal
    attributes:
      - ref: gen_ai.usage.text.input_tokens
        requirement_level: recommended
      - ref: gen_ai.usage.image.input_tokens
        requirement_level: recommended
      - ref: gen_ai.usage.audio.input_tokens
        requirement_level: recommended
      - ref: gen_ai.usage.text.cache_read.input_tokens
        requirement_level: recommended
      - ref: gen_ai.usage.image.cache_read.input_tokens
        requirement_level: recommended
      - ref: gen_ai.usage.audio.cache_read.input_tokens
        requirement_level: recommended
      - ref: gen_ai.usage.text.output_tokens
        requirement_level: recommended
      - ref: gen_ai.usage.image.output_tokens
        requirement_level: recommended
      - ref: gen_ai.usage.audio.output_tokens
        requirement_level: recommended
      - ref: gen_ai.usage.cache_read.input_tokens
        requirement_level: recommended
      - ref: gen_ai.usage.cache_write.input_tokens
        requirement_level: recommended
  - id: mcp.client.address_and_port.attributes
    visibility: internal
    attributes:
      - ref: server.address
        requirement_level: recommended
      - ref: server.port
        requirement_level: recommended
  - id: mcp.client.status.attributes
    visibility: internal
    attributes:
      - ref: rpc.response.status_code
        requirement_level:
          conditionally_required: ""
  - id: mcp.common.attributes
    visibility: internal
    attributes:
      - ref: gen_ai.tool.name
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.operation.name
        requirement_level: recommended
      - ref: gen_ai.prompt.name
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.prompt.variable
        requirement_level: opt_in
      - ref: error.type
        requirement_level:
          conditionally_required: ""
      - ref: mcp.method.name
        requirement_level: required
      - ref: mcp.protocol.version
      - ref_group: mcp.network.protocol.attributes
  - id: mcp.network.protocol.attributes
    visibility: internal
    attributes:
      - ref: network.transport
      - ref: network.protocol.name
        requirement_level: recommended
      - ref: network.protocol.version
        requirement_level: recommended
      - ref: jsonrpc.protocol.version
        requirement_level: recommended
  - id: mcp.server.status.attributes
    visibility: internal
    attributes:
      - ref: rpc.response.status_code
        requirement_level:
          conditionally_required: ""
  - id: trace.mcp.common.attributes
    visibility: internal
    attributes:
      - ref_group: mcp.common.attributes
      - ref: mcp.session.id
        requirement_level: recommended
      - ref: mcp.resource.uri
        requirement_level:
          conditionally_required: ""
      - ref: jsonrpc.request.id
        requirement_level:
          conditionally_required: ""
spans:
  - type: gen_ai.client.inference
    kind: client
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: attributes.gen_ai.common
      - ref_group: attributes.gen_ai.address_and_port
      - ref_group: attributes.gen_ai.usage
      - ref_group: attributes.gen_ai.usage.breakdown
      - ref_group: attributes.gen_ai.content
      - ref_group: attributes.gen_ai.error
      - ref: gen_ai.request.max_tokens
        requirement_level: recommended
      - ref: gen_ai.request.choice.count
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.request.temperature
        requirement_level: recommended
      - ref: gen_ai.request.top_k
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.request.top_p
        requirement_level: recommended
      - ref: gen_ai.request.stop_sequences
        requirement_level: recommended
      - ref: gen_ai.request.frequency_penalty
        requirement_level: recommended
      - ref: gen_ai.request.presence_penalty
        requirement_level: recommended
      - ref: gen_ai.request.seed
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.output.type
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.request.stream
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.request.reasoning.level
        requirement_level: recommended
      - ref: gen_ai.request.previous_response.id
        requirement_level: recommended
      - ref: gen_ai.response.id
        requirement_level: recommended
      - ref: gen_ai.response.model
        requirement_level: recommended
      - ref: gen_ai.response.finish_reasons
        requirement_level: recommended
      - ref: gen_ai.response.time_to_first_chunk
        requirement_level: recommended
      - ref: gen_ai.usage.reasoning.output_tokens
        requirement_level: recommended
      - ref: gen_ai.prompt.name
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.prompt.version
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.prompt.variable
        requirement_level: opt_in
      - ref: gen_ai.conversation.id
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.conversation.compacted
        requirement_level: recommended
      - ref: gen_ai.provider.name
        requirement_level: required
        sampling_relevant: true
      - ref: gen_ai.operation.name
        sampling_relevant: true
      - ref: server.address
        sampling_relevant: true
      - ref: server.port
        sampling_relevant: true
      - ref: gen_ai.request.model
        sampling_relevant: true
  - type: gen_ai.create_agent.client
    kind: client
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: attributes.gen_ai.common
      - ref_group: attributes.gen_ai.address_and_port
      - ref_group: attributes.gen_ai.error
      - ref: gen_ai.provider.name
        requirement_level: required
        sampling_relevant: true
      - ref: gen_ai.operation.name
        sampling_relevant: true
      - ref: server.address
        sampling_relevant: true
      - ref: server.port
        sampling_relevant: true
      - ref: gen_ai.request.model
        sampling_relevant: true
      - ref: gen_ai.agent.id
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.agent.name
        requirement_level:
          conditionally_required: ""
        sampling_relevant: true
      - ref: gen_ai.agent.description
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.agent.version
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.system_instructions
        requirement_level: opt_in
  - type: gen_ai.embeddings.client
    kind: client
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: attributes.gen_ai.common
      - ref_group: attributes.gen_ai.address_and_port
      - ref_group: attributes.gen_ai.error
      - ref: gen_ai.provider.name
        requirement_level: required
        sampling_relevant: true
      - ref: gen_ai.operation.name
        sampling_relevant: true
      - ref: server.address
        sampling_relevant: true
      - ref: server.port
        sampling_relevant: true
      - ref: gen_ai.request.model
        sampling_relevant: true
      - ref: gen_ai.request.encoding_formats
        requirement_level: recommended
      - ref: gen_ai.usage.input_tokens
        requirement_level: recommended
      - ref: gen_ai.embeddings.dimension.count
        requirement_level: recommended
      - ref: gen_ai.response.model
        requirement_level: recommended
  - type: gen_ai.execute_tool.internal
    kind: internal
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: attributes.gen_ai.error
      - ref_group: attributes.gen_ai.execute_tool.common
      - ref: gen_ai.operation.name
        requirement_level: required
        sampling_relevant: true
      - ref: gen_ai.tool.name
        sampling_relevant: true
      - ref: gen_ai.tool.call.id
        requirement_level: recommended
      - ref: gen_ai.tool.description
        requirement_level: recommended
      - ref: gen_ai.tool.type
        sampling_relevant: true
      - ref: gen_ai.agent.name
        sampling_relevant: true
      - ref: gen_ai.conversation.id
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.tool.call.arguments
        requirement_level: opt_in
      - ref: gen_ai.tool.call.result
        requirement_level: opt_in
  - type: gen_ai.fetch_response.client
    kind: client
    stability: development
    attributes:
      - ref_group: attributes.gen_ai.address_and_port
      - ref_group: attributes.gen_ai.error
      - ref: gen_ai.provider.name
        requirement_level: required
        sampling_relevant: true
      - ref: gen_ai.operation.name
        requirement_level: required
        sampling_relevant: true
      - ref: server.address
        sampling_relevant: true
      - ref: server.port
        sampling_relevant: true
      - ref: gen_ai.response.id
        requirement_level: required
      - ref: gen_ai.request.stream_cursor
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.system_instructions
        requirement_level: opt_in
      - ref: gen_ai.output.messages
        requirement_level: opt_in
      - ref: gen_ai.tool.definitions
        requirement_level: opt_in
      - ref: gen_ai.response.model
        requirement_level: recommended
      - ref: gen_ai.response.status
        requirement_level: recommended
      - ref: gen_ai.response.finish_reasons
        requirement_level: recommended
  - type: gen_ai.invoke_agent.client
    kind: client
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: attributes.gen_ai.invoke_agent.common
      - ref_group: attributes.gen_ai.usage.breakdown
      - ref_group: attributes.gen_ai.address_and_port
      - ref: gen_ai.provider.name
        requirement_level: required
        sampling_relevant: true
      - ref: gen_ai.operation.name
        sampling_relevant: true
      - ref: gen_ai.request.model
        sampling_relevant: true
      - ref: gen_ai.agent.name
        sampling_relevant: true
      - ref: server.address
        sampling_relevant: true
      - ref: server.port
        sampling_relevant: true
      - ref: gen_ai.request.previous_response.id
        requirement_level: recommended
      - ref: gen_ai.agent.id
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.agent.version
        requirement_level:
          conditionally_required: ""
  - type: gen_ai.invoke_agent.internal
    kind: internal
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: attributes.gen_ai.invoke_agent.common
      - ref: gen_ai.operation.name
        sampling_relevant: true
      - ref: gen_ai.request.model
        sampling_relevant: true
      - ref: gen_ai.agent.name
        sampling_relevant: true
  - type: gen_ai.invoke_workflow.internal
    kind: internal
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: attributes.gen_ai.error
      - ref: gen_ai.operation.name
        requirement_level: required
        sampling_relevant: true
      - ref: gen_ai.workflow.name
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.conversation.id
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.input.messages
        requirement_level: opt_in
      - ref: gen_ai.output.messages
        requirement_level: opt_in
  - type: gen_ai.memory.client
    kind: client
    stability: development
    requirement_level: recommended
    attributes:
      - ref: gen_ai.operation.name
        requirement_level: required
      - ref_group: attributes.gen_ai.address_and_port
      - ref_group: attributes.gen_ai.error
      - ref: gen_ai.provider.name
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.memory.store.id
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.memory.record.id
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.memory.record.count
        requirement_level: recommended
      - ref: gen_ai.memory.query.text
        requirement_level: opt_in
      - ref: gen_ai.memory.records
        requirement_level: opt_in
  - type: gen_ai.plan.internal
    kind: internal
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: attributes.gen_ai.error
      - ref: gen_ai.operation.name
        requirement_level: required
        sampling_relevant: true
      - ref: gen_ai.agent.name
        requirement_level:
          conditionally_required: ""
        sampling_relevant: true
  - type: gen_ai.retrieval.client
    kind: client
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: attributes.gen_ai.common
      - ref_group: attributes.gen_ai.address_and_port
      - ref_group: attributes.gen_ai.error
      - ref: gen_ai.retrieval.query.text
        requirement_level: opt_in
      - ref: gen_ai.retrieval.top_k
        requirement_level: recommended
      - ref: gen_ai.retrieval.documents
        requirement_level: opt_in
      - ref: gen_ai.provider.name
        requirement_level:
          conditionally_required: ""
      - ref: gen_ai.data_source.id
        requirement_level:
          conditionally_required: ""
  - type: mcp.client
    kind: client
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: trace.mcp.common.attributes
      - ref_group: mcp.client.address_and_port.attributes
      - ref_group: mcp.client.status.attributes
      - ref: gen_ai.tool.call.arguments
        requirement_level: opt_in
      - ref: gen_ai.tool.call.result
        requirement_level: opt_in
      - ref: gen_ai.prompt.variable
  - type: mcp.server
    kind: server
    stability: development
    requirement_level: recommended
    attributes:
      - ref_group: trace.mcp.common.attributes
      - ref_group: mcp.server.status.attributes
      - ref: client.address
        requirement_level: recommended
      - ref: client.port
        requirement_level: recommended
      - ref: gen_ai.tool.call.arguments
        requirement_level: opt_in
      - ref: gen_ai.tool.call.result
        requirement_level: opt_in
      - ref: gen_ai.prompt.variable
span_refinements:
  - id: anthropic.gen_ai.client.inference
    ref: gen_ai.client.inference
    stability: development
    attributes:
      - ref: gen_ai.request.top_k
        requirement_level: recommended
      - ref: gen_ai.request.reasoning.level
      - ref: gen_ai.usage.input_tokens
      - ref: gen_ai.usage.cache_read.input_tokens
      - ref: gen_ai.usage.cache_write.input_tokens
  - id: aws.bedrock.gen_ai.client.inference
    ref: gen_ai.client.inference
    stability: development
    attributes:
      - ref: gen_ai.request.top_k
        requirement_level: recommended
      - ref: aws.bedrock.guardrail.id
        requirement_level: required
      - ref: aws.bedrock.knowledge_base.id
        requirement_level: recommended
  - id: azure.ai.gen_ai.client.inference
    ref: gen_ai.client.inference
    stability: development
    attributes:
      - ref: gen_ai.output.type
      - ref: azure.resource_provider.namespace
      - ref: gen_ai.usage.input_tokens
      - ref: gen_ai.usage.output_tokens
      - ref: server.port
        requirement_level:
          conditionally_required: ""
  - id: gen_ai.execute_tool.command.internal
    ref: gen_ai.execute_tool.internal
    stability: development
    attributes:
      - ref: gen_ai.skill.name
        requirement_level:
          conditionally_required: ""
        sampling_relevant: true
      - ref: gen_ai.skill.resource.name
        requirement_level:
          conditionally_required: ""
        sampling_relevant: true
      - ref: gen_ai.skill.description
        requirement_level: recommended
      - ref: gen_ai.skill.source.uri
        requirement_level: recommended
      - ref: process.executable.name
        requirement_level:
          conditionally_required: ""
      - ref: process.executable.path
        requirement_level: recommended
      - ref: process.exit.code
        requirement_level:
          conditionally_required: ""
  - id: gen_ai.execute_tool.load_skill.internal
    ref: gen_ai.execute_tool.internal
    stability: development
    attributes:
      - ref: gen_ai.skill.name
        requirement_level:
          conditionally_required: ""
        sampling_relevant: true
      - ref: gen_ai.skill.description
        requirement_level: recommended
      - ref: gen_ai.skill.source.uri
        requirement_level: recommended
  - id: gen_ai.execute_tool.read_skill_resource.internal
    ref: gen_ai.execute_tool.internal
    stability: development
    attributes:
      - ref: gen_ai.skill.name
        requirement_level:
          conditionally_required: ""
        sampling_relevant: true
      - ref: gen_ai.skill.resource.name
        requirement_level:
          conditionally_required: ""
        sampling_relevant: true
      - ref: gen_ai.skill.description
        requirement_level: recommended
      - ref: gen_ai.skill.source.uri
        requirement_level: recommended
  - id: openai.fetch_response.client
    ref: gen_ai.fetch_response.client
    stability: development
    attributes:
      - ref: openai.api.type
        requirement_level: recommended
      - ref: gen_ai.response.status
        requirement_level: recommended
      - ref: gen_ai.response.finish_reasons
        requirement_level: recommended
      - ref: openai.response.service_tier
        requirement_level:
          conditionally_required: ""
  - id: openai.gen_ai.client.inference
    ref: gen_ai.client.inference
    stability: development
    attributes:
      - ref: gen_ai.output.type
      - ref: gen_ai.request.model
        requirement_level: required
      - ref: gen_ai.usage.input_tokens
      - ref: gen_ai.usage.cache_read.input_tokens
      - ref: gen_ai.usage.reasoning.output_tokens
      - ref: gen_ai.request.reasoning.level
      - ref: openai.request.service_tier
        requirement_level:
          conditionally_required: ""
      - ref: openai.response.service_tier
        requirement_level:
          conditionally_required: ""
      - ref: openai.response.system_fingerprint
        requirement_level: recommended
      - ref: openai.api.type
        requirement_level: recommended
