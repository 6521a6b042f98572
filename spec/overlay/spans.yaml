gen_ai.client.inference:
  builders:
    chat: { operation: chat, doc: A model answers a conversation. }
    generateContent: { operation: generate_content, doc: A model generates multimodal content. }
    textCompletion: { operation: text_completion, doc: A model continues a text. }
  names: ['{gen_ai.operation.name} {gen_ai.request.model}']
  kinds: [client, internal]
  role: inference
  metrics:
    - gen_ai.client.inference.duration
    - gen_ai.client.inference.time_to_first_chunk
    - gen_ai.client.inference.time_per_output_chunk
    - gen_ai.client.inference.operation.input_tokens
    - gen_ai.client.inference.operation.output_tokens
    - gen_ai.client.inference.usage.input_tokens
    - gen_ai.client.inference.usage.output_tokens
    - gen_ai.client.inference.usage.cache_read.input_tokens
    - gen_ai.client.inference.usage.cache_write.input_tokens
    - gen_ai.client.inference.usage.reasoning.output_tokens
  events:
    details: gen_ai.client.inference.operation.details
    exception: gen_ai.client.operation.exception

gen_ai.embeddings.client:
  builders:
    embeddings: { operation: embeddings, doc: A model turns input into vectors. }
  names: ['{gen_ai.operation.name} {gen_ai.request.model}']
  role: model_call
  metrics: [gen_ai.client.operation.duration]
  events: { exception: gen_ai.client.operation.exception }

gen_ai.retrieval.client:
  builders:
    retrieval: { operation: retrieval, doc: A search for documents that ground an answer. }
  names: ['{gen_ai.operation.name} {gen_ai.data_source.id}']
  metrics: [gen_ai.client.operation.duration]
  events: { exception: gen_ai.client.operation.exception }

gen_ai.fetch_response.client:
  builders:
    fetchResponse: { operation: fetch_response, doc: 'A stored response is read or resumed, which uses no tokens.' }
  role: model_call
  metrics: [gen_ai.client.operation.duration]
  events: { exception: gen_ai.client.operation.exception }

gen_ai.memory.client:
  builders:
    createMemoryStore: { operation: create_memory_store, doc: A memory store is set up. }
    deleteMemoryStore: { operation: delete_memory_store, doc: A memory store is removed. }
    createMemory: { operation: create_memory, doc: New memory records are written. }
    updateMemory: { operation: update_memory, doc: Known memory records are changed. }
    upsertMemory: { operation: upsert_memory, doc: 'Memory records are written or changed, as the store decides.' }
    searchMemory: { operation: search_memory, doc: A memory store is searched. }
    deleteMemory: { operation: delete_memory, doc: 'Memory records are removed; without a record id, perhaps all.' }
  kinds: [client, internal]
  metrics: [gen_ai.client.operation.duration]
  events: { exception: gen_ai.client.operation.exception }

gen_ai.create_agent.client:
  builders:
    createAgent: { operation: create_agent, doc: An agent is set up at a remote service. }
  names: ['{gen_ai.operation.name} {gen_ai.agent.name}']
  owns: [gen_ai.agent.name]
  metrics: [gen_ai.client.operation.duration]
  events: { exception: gen_ai.client.operation.exception }

gen_ai.invoke_agent.client:
  builders:
    invokeRemoteAgent: { operation: invoke_agent, doc: An agent runs at a remote service. }
  names: ['{gen_ai.operation.name} {gen_ai.agent.name}']
  role: agent
  owns: [gen_ai.agent.name]
  metrics: [gen_ai.client.operation.duration]
  events: { exception: gen_ai.client.operation.exception }

gen_ai.invoke_agent.internal:
  builders:
    invokeAgent: { operation: invoke_agent, doc: An agent runs in this process. }
  names: ['{gen_ai.operation.name} {gen_ai.agent.name}']
  role: agent
  owns: [gen_ai.agent.name]
  metrics:
    - gen_ai.invoke_agent.duration
    - gen_ai.invoke_agent.inference_calls
    - gen_ai.invoke_agent.tool_calls

gen_ai.invoke_workflow.internal:
  builders:
    invokeWorkflow: { operation: invoke_workflow, doc: Several agents or model calls run as one process of the application. }
  names: ['{gen_ai.operation.name} {gen_ai.workflow.name}']
  metrics: [gen_ai.invoke_workflow.duration]

gen_ai.plan.internal:
  builders:
    plan: { operation: plan, doc: An agent works out its steps before it takes them. }
  names: ['{gen_ai.operation.name} {gen_ai.agent.name}']

gen_ai.execute_tool.internal:
  builders:
    executeTool: { operation: execute_tool, doc: A tool runs. }
  names: ['{gen_ai.operation.name} {gen_ai.tool.name}']
  role: tool
  metrics: [gen_ai.execute_tool.duration]

# A refinement takes from the entry of the span that it refines whatever it does not state itself.

gen_ai.execute_tool.load_skill.internal:
  builders:
    loadSkill: { operation: execute_tool, doc: A tool brings a skill into an agent's context. }
  names:
    - '{gen_ai.operation.name} {gen_ai.tool.name} {gen_ai.skill.name}'
    - '{gen_ai.operation.name} {gen_ai.tool.name}'
  optional: [gen_ai.skill.name]

gen_ai.execute_tool.read_skill_resource.internal:
  builders:
    readSkillResource: { operation: execute_tool, doc: A tool reads a file that belongs to a skill. }
  names:
    - '{gen_ai.operation.name} {gen_ai.tool.name} {gen_ai.skill.name} {gen_ai.skill.resource.name}'
    - '{gen_ai.operation.name} {gen_ai.tool.name} {gen_ai.skill.resource.name}'
    - '{gen_ai.operation.name} {gen_ai.tool.name}'
  optional: [gen_ai.skill.name, gen_ai.skill.resource.name]

gen_ai.execute_tool.command.internal:
  builders:
    executeCommand: { operation: execute_tool, doc: A tool runs a command or a skill's script. }
  names:
    - '{gen_ai.operation.name} {gen_ai.tool.name} {gen_ai.skill.name} {gen_ai.skill.resource.name}'
    - '{gen_ai.operation.name} {gen_ai.tool.name} {gen_ai.skill.resource.name}'
    - '{gen_ai.operation.name} {gen_ai.tool.name} {process.executable.name}'
    - '{gen_ai.operation.name} {gen_ai.tool.name}'
  optional: [gen_ai.skill.name, gen_ai.skill.resource.name, process.executable.name]

openai.gen_ai.client.inference:
  builders:
    openaiChat: { operation: chat, doc: An OpenAI model answers through Chat Completions or Responses. }
    openaiTextCompletion: { operation: text_completion, doc: An OpenAI model continues a text. }
  fixed: { gen_ai.provider.name: openai }

openai.fetch_response.client:
  builders:
    openaiFetchResponse: { operation: fetch_response, doc: A response stored at OpenAI is read or resumed. }
  fixed: { gen_ai.provider.name: openai, openai.api.type: responses }

azure.ai.gen_ai.client.inference:
  builders:
    azureAiInferenceChat: { operation: chat, doc: A model at Azure AI Inference answers a conversation. }
  fixed:
    gen_ai.provider.name: azure.ai.inference
    azure.resource_provider.namespace: Microsoft.CognitiveServices
  conditions: { server.port: unless it is 443 }
  optional: [server.port]

anthropic.gen_ai.client.inference:
  builders:
    anthropicChat: { operation: chat, doc: An Anthropic model answers a conversation. }
  fixed: { gen_ai.provider.name: anthropic }

aws.bedrock.gen_ai.client.inference:
  builders:
    awsBedrockChat: { operation: chat, doc: 'A model at Bedrock answers behind a guardrail. Without one, use `chat`.' }
  fixed: { gen_ai.provider.name: aws.bedrock }

mcp.client:
  builders:
    mcpClient: { doc: 'An MCP request or notification, as its sender sees it.' }
  names: &mcp_names
    - '{mcp.method.name} {gen_ai.tool.name}'
    - '{mcp.method.name} {gen_ai.prompt.name}'
    - '{mcp.method.name}'
  conditions: &mcp_conditions
    gen_ai.prompt.name: when the operation concerns one prompt
  cases:
    - when: { mcp.method.name: tools/call }
      needs: gen_ai.tool.name
      fixed: { gen_ai.operation.name: execute_tool }
      role: tool
    - when: { mcp.method.name: prompts/get }
      needs: gen_ai.prompt.name
  metrics: [mcp.client.operation.duration]

mcp.server:
  builders:
    mcpServer: { doc: 'An MCP request or notification, as its receiver sees it.' }
  names: *mcp_names
  conditions: *mcp_conditions
  cases:
    - when: { mcp.method.name: tools/call }
      needs: gen_ai.tool.name
      fixed: { gen_ai.operation.name: execute_tool }
    - when: { mcp.method.name: prompts/get }
      needs: gen_ai.prompt.name
  metrics: [mcp.server.operation.duration]
