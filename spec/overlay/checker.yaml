# What the checker must know beyond the pin. codegen/overlay/checker.ts explains each key.
namespaces: [gen_ai., mcp.]
vendor_namespaces: [openai.]
context:
  - gen_ai.conversation.id
  - gen_ai.agent.name
  - gen_ai.agent.id
  - gen_ai.workflow.name
  - mcp.session.id
  - mcp.protocol.version

usage:
  totals: [gen_ai.usage.input_tokens, gen_ai.usage.output_tokens]
  call_id: gen_ai.response.id
  left_out: &cached [gen_ai.usage.cache_read.input_tokens, gen_ai.usage.cache_write.input_tokens]
  disjoint:
    - total: gen_ai.usage.input_tokens
      parts: *cached

signals:
  aws.bedrock.gen_ai.client.inference:
    optional: [aws.bedrock.guardrail.id]
  mcp.client: &mcp
    names: ['{mcp.method.name} {mcp.resource.uri}']
    rules:
      - given: mcp.method.name
        values: [resources/read, resources/subscribe, resources/unsubscribe, notifications/resources/updated]
        needs: mcp.resource.uri
  mcp.server: *mcp
  gen_ai.client.inference.duration: &inference
    only_for: [gen_ai.client.inference]
  gen_ai.client.inference.time_to_first_chunk: *inference
  gen_ai.client.inference.time_per_output_chunk: *inference
  gen_ai.client.inference.operation.input_tokens: &tokens
    never_for: [gen_ai.fetch_response.client]
  gen_ai.client.inference.operation.output_tokens: *tokens
  gen_ai.client.inference.usage.input_tokens: *tokens
  gen_ai.client.inference.usage.output_tokens: *tokens
  gen_ai.client.inference.usage.cache_read.input_tokens: *tokens
  gen_ai.client.inference.usage.cache_write.input_tokens: *tokens
  gen_ai.client.inference.usage.reasoning.output_tokens: *tokens

outdated:
  attributes:
    gen_ai.system: gen_ai.provider.name
    gen_ai.prompt: gen_ai.input.messages
    gen_ai.completion: gen_ai.output.messages
    gen_ai.usage.prompt_tokens: gen_ai.usage.input_tokens
    gen_ai.usage.completion_tokens: gen_ai.usage.output_tokens
    gen_ai.openai.request.seed: gen_ai.request.seed
    gen_ai.openai.request.response_format: gen_ai.output.type
    gen_ai.openai.request.service_tier: openai.request.service_tier
    gen_ai.openai.response.service_tier: openai.response.service_tier
    gen_ai.openai.response.system_fingerprint: openai.response.system_fingerprint
  values:
    gen_ai.provider.name:
      vertex_ai: gcp.vertex_ai
      gemini: gcp.gemini
      az.ai.inference: azure.ai.inference
      az.ai.openai: azure.ai.openai
  events:
    gen_ai.system.message: gen_ai.system_instructions
    gen_ai.user.message: gen_ai.input.messages
    gen_ai.assistant.message: gen_ai.input.messages
    gen_ai.tool.message: gen_ai.input.messages
    gen_ai.choice: gen_ai.output.messages
    gen_ai.content.prompt: gen_ai.input.messages
    gen_ai.content.completion: gen_ai.output.messages

# Never part of the conventions, and too far from the real key for its spelling to give it away.
mistaken:
  gen_ai.usage.cached_tokens: gen_ai.usage.cache_read.input_tokens
  gen_ai.usage.input_tokens.cached: gen_ai.usage.cache_read.input_tokens
  gen_ai.usage.cache_creation_input_tokens: gen_ai.usage.cache_write.input_tokens
  gen_ai.usage.reasoning_tokens: gen_ai.usage.reasoning.output_tokens
  gen_ai.request.reasoning_effort: gen_ai.request.reasoning.level
  gen_ai.request.max_output_tokens: gen_ai.request.max_tokens
  gen_ai.request.tools: gen_ai.tool.definitions
  gen_ai.request.messages: gen_ai.input.messages
  gen_ai.response.stop_reason: gen_ai.response.finish_reasons
  gen_ai.session.id: gen_ai.conversation.id
  mcp.tool.name: gen_ai.tool.name
  mcp.prompt.name: gen_ai.prompt.name
  mcp.request.id: jsonrpc.request.id

older:
  v1.41:
    types:
      gen_ai.request.top_k: double
    without_schema: [gen_ai.tool.call.arguments, gen_ai.tool.call.result]
    signals:
      gen_ai.invoke_agent.internal:
        allowed:
          - gen_ai.provider.name
          - gen_ai.agent.id
          - gen_ai.agent.version
          - gen_ai.usage.cache_read.input_tokens
          - gen_ai.usage.cache_write.input_tokens
      gen_ai.client.inference.operation.details:
        optional: [gen_ai.provider.name]

gateway:
  namespace: aisix
  markers: [aisix.attempt_index, aisix.exporter_name]
  types:
    gen_ai.request.top_k: double
  names:
    server: ['HTTP {http.route}', HTTP]
