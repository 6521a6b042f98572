# The facts of https://github.com/open-telemetry/semantic-conventions-genai, without its prose.
# Copyright The OpenTelemetry Authors. Licensed under Apache-2.0.
# Written by `npm run pin`, which replaces this file; pin.json names the revision.
file_format: definition/2
attributes:
  - key: aws.bedrock.guardrail.id
    type: string
    stability: development
  - key: aws.bedrock.knowledge_base.id
    type: string
    stability: development
  - key: gen_ai.agent.description
    type: string
    stability: development
  - key: gen_ai.agent.id
    type: string
    stability: development
  - key: gen_ai.agent.name
    type: string
    stability: development
  - key: gen_ai.agent.version
    type: string
    stability: development
  - key: gen_ai.conversation.compacted
    type: boolean
    stability: development
  - key: gen_ai.conversation.id
    type: string
    stability: development
  - key: gen_ai.data_source.id
    type: string
    stability: development
  - key: gen_ai.embeddings.dimension.count
    type: int
    stability: development
  - key: gen_ai.evaluation.explanation
    type: string
    stability: development
  - key: gen_ai.evaluation.name
    type: string
    stability: development
  - key: gen_ai.evaluation.score.label
    type: string
    stability: development
  - key: gen_ai.evaluation.score.value
    type: double
    stability: development
  - key: gen_ai.input.messages
    type: any
    stability: development
    annotations:
      type:
        json_schema: schemas/gen-ai-input-messages.json
  - key: gen_ai.main_agent.description
    type: string
    stability: development
  - key: gen_ai.main_agent.id
    type: string
    stability: development
  - key: gen_ai.main_agent.name
    type: string
    stability: development
  - key: gen_ai.memory.query.text
    type: string
    stability: development
  - key: gen_ai.memory.record.count
    type: int
    stability: development
  - key: gen_ai.memory.record.id
    type: string
    stability: development
  - key: gen_ai.memory.records
    type: any
    stability: development
    annotations:
      type:
        json_schema: schemas/gen-ai-memory-records.json
  - key: gen_ai.memory.store.id
    type: string
    stability: development
  - key: gen_ai.operation.name
    type:
      members:
        - id: chat
          value: chat
          stability: development
        - id: generate_content
          value: generate_content
          stability: development
        - id: text_completion
          value: text_completion
          stability: development
        - id: embeddings
          value: embeddings
          stability: development
        - id: retrieval
          value: retrieval
          stability: development
        - id: fetch_response
          value: fetch_response
          stability: development
        - id: create_agent
          value: create_agent
          stability: development
        - id: invoke_agent
          value: invoke_agent
          stability: development
        - id: execute_tool
          value: execute_tool
          stability: development
        - id: invoke_workflow
          value: invoke_workflow
          stability: development
        - id: plan
          value: plan
          stability: development
        - id: search_memory
          value: search_memory
          stability: development
        - id: create_memory
          value: create_memory
          stability: development
        - id: update_memory
          value: update_memory
          stability: development
        - id: upsert_memory
          value: upsert_memory
          stability: development
        - id: delete_memory
          value: delete_memory
          stability: development
        - id: create_memory_store
          value: create_memory_store
          stability: development
        - id: delete_memory_store
          value: delete_memory_store
          stability: development
    stability: development
  - key: gen_ai.output.messages
    type: any
    stability: development
    annotations:
      type:
        json_schema: schemas/gen-ai-output-messages.json
  - key: gen_ai.output.type
    type:
      members:
        - id: text
          value: text
          stability: development
        - id: json
          value: json
          stability: development
        - id: image
          value: image
          stability: development
        - id: speech
          value: speech
          stability: development
    stability: development
  - key: gen_ai.prompt.name
    type: string
    stability: development
  - key: gen_ai.prompt.variable
    type: template[string]
    stability: development
  - key: gen_ai.prompt.version
    type: string
    stability: development
  - key: gen_ai.provider.name
    type:
      members:
        - id: openai
          value: openai
          stability: development
        - id: gcp.gen_ai
          value: gcp.gen_ai
          stability: development
        - id: gcp.vertex_ai
          value: gcp.vertex_ai
          stability: development
        - id: gcp.gemini
          value: gcp.gemini
          stability: development
        - id: anthropic
          value: anthropic
          stability: development
        - id: cohere
          value: cohere
          stability: development
        - id: azure.ai.inference
          value: azure.ai.inference
          stability: development
        - id: azure.ai.openai
          value: azure.ai.openai
          stability: development
        - id: ibm.watsonx.ai
          value: ibm.watsonx.ai
          stability: development
        - id: aws.bedrock
          value: aws.bedrock
          stability: development
        - id: perplexity
          value: perplexity
          stability: development
        - id: x_ai
          value: x_ai
          stability: development
        - id: deepseek
          value: deepseek
          stability: development
        - id: groq
          value: groq
          stability: development
        - id: mistral_ai
          value: mistral_ai
          stability: development
        - id: moonshot_ai
          value: moonshot_ai
          stability: development
    stability: development
  - key: gen_ai.request.choice.count
    type: int
    stability: development
  - key: gen_ai.request.encoding_formats
    type: string[]
    stability: development
  - key: gen_ai.request.frequency_penalty
    type: double
    stability: development
  - key: gen_ai.request.max_tokens
    type: int
    stability: development
  - key: gen_ai.request.model
    type: string
    stability: development
  - key: gen_ai.request.presence_penalty
    type: double
    stability: development
  - key: gen_ai.request.previous_response.id
    type: string
    stability: development
  - key: gen_ai.request.reasoning.level
    type: string
    stability: development
  - key: gen_ai.request.seed
    type: int
    stability: development
  - key: gen_ai.request.stop_sequences
    type: string[]
    stability: development
  - key: gen_ai.request.stream
    type: boolean
    stability: development
  - key: gen_ai.request.stream_cursor
    type: string
    stability: development
  - key: gen_ai.request.temperature
    type: double
    stability: development
  - key: gen_ai.request.top_k
    type: int
    stability: development
  - key: gen_ai.request.top_p
    type: double
    stability: development
  - key: gen_ai.response.finish_reasons
    type: string[]
    stability: development
  - key: gen_ai.response.id
    type: string
    stability: development
  - key: gen_ai.response.model
    type: string
    stability: development
  - key: gen_ai.response.status
    type:
      members:
        - id: queued
          value: queued
          stability: development
        - id: in_progress
          value: in_progress
          stability: development
        - id: completed
          value: completed
          stability: development
        - id: incomplete
          value: incomplete
          stability: development
        - id: failed
          value: failed
          stability: development
        - id: cancelled
          value: cancelled
          stability: development
    stability: development
  - key: gen_ai.response.time_to_first_chunk
    type: double
    stability: development
  - key: gen_ai.retrieval.documents
    type: any
    stability: development
    annotations:
      type:
        json_schema: schemas/gen-ai-retrieval-documents.json
  - key: gen_ai.retrieval.query.text
    type: string
    stability: development
  - key: gen_ai.retrieval.top_k
    type: int
    stability: development
  - key: gen_ai.skill.description
    type: string
    stability: development
  - key: gen_ai.skill.name
    type: string
    stability: development
  - key: gen_ai.skill.resource.name
    type: string
    stability: development
  - key: gen_ai.skill.source.uri
    type: string
    stability: development
  - key: gen_ai.system_instructions
    type: any
    stability: development
    annotations:
      type:
        json_schema: schemas/gen-ai-system-instructions.json
  - key: gen_ai.token.modality
    type:
      members:
        - id: text
          value: text
          stability: development
        - id: image
          value: image
          stability: development
        - id: audio
          value: audio
          stability: development
        - id: unknown
          value: unknown
          stability: development
    stability: development
  - key: gen_ai.tool.call.arguments
    type: any
    stability: development
    annotations:
      type:
        json_schema: schemas/gen-ai-tool-call-arguments.json
  - key: gen_ai.tool.call.id
    type: string
    stability: development
  - key: gen_ai.tool.call.result
    type: any
    stability: development
    annotations:
      type:
        json_schema: schemas/gen-ai-tool-call-result.json
  - key: gen_ai.tool.definitions
    type: any
    stability: development
    annotations:
      type:
        json_schema: schemas/gen-ai-tool-definitions.json
  - key: gen_ai.tool.description
    type: string
    stability: development
  - key: gen_ai.tool.name
    type: string
    stability: development
  - key: gen_ai.tool.type
    type: string
    stability: development
  - key: gen_ai.usage.audio.cache_read.input_tokens
    type: int
    stability: development
  - key: gen_ai.usage.audio.input_tokens
    type: int
    stability: development
  - key: gen_ai.usage.audio.output_tokens
    type: int
    stability: development
  - key: gen_ai.usage.cache_read.input_tokens
    type: int
    stability: development
  - key: gen_ai.usage.cache_write.input_tokens
    type: int
    stability: development
  - key: gen_ai.usage.image.cache_read.input_tokens
    type: int
    stability: development
  - key: gen_ai.usage.image.input_tokens
    type: int
    stability: development
  - key: gen_ai.usage.image.output_tokens
    type: int
    stability: development
  - key: gen_ai.usage.input_tokens
    type: int
    stability: development
  - key: gen_ai.usage.output_tokens
    type: int
    stability: development
  - key: gen_ai.usage.reasoning.output_tokens
    type: int
    stability: development
  - key: gen_ai.usage.text.cache_read.input_tokens
    type: int
    stability: development
  - key: gen_ai.usage.text.input_tokens
    type: int
    stability: development
  - key: gen_ai.usage.text.output_tokens
    type: int
    stability: development
  - key: gen_ai.workflow.name
    type: string
    stability: development
  - key: mcp.method.name
    type:
      members:
        - id: notifications_cancelled
          value: notifications/cancelled
          stability: development
        - id: initialize
          value: initialize
          stability: development
        - id: notifications_initialized
          value: notifications/initialized
          stability: development
        - id: notifications_progress
          value: notifications/progress
          stability: development
        - id: ping
          value: ping
          stability: development
        - id: resources_list
          value: resources/list
          stability: development
        - id: resources_templates_list
          value: resources/templates/list
          stability: development
        - id: resources_read
          value: resources/read
          stability: development
        - id: notifications_resources_list_changed
          value: notifications/resources/list_changed
          stability: development
        - id: resources_subscribe
          value: resources/subscribe
          stability: development
        - id: resources_unsubscribe
          value: resources/unsubscribe
          stability: development
        - id: notifications_resources_updated
          value: notifications/resources/updated
          stability: development
        - id: prompts_list
          value: prompts/list
          stability: development
        - id: prompts_get
          value: prompts/get
          stability: development
        - id: notifications_prompts_list_changed
          value: notifications/prompts/list_changed
          stability: development
        - id: tools_list
          value: tools/list
          stability: development
        - id: tools_call
          value: tools/call
          stability: development
        - id: notifications_tools_list_changed
          value: notifications/tools/list_changed
          stability: development
        - id: logging_set_level
          value: logging/setLevel
          stability: development
        - id: notifications_message
          value: notifications/message
          stability: development
        - id: sampling_create_message
          value: sampling/createMessage
          stability: development
        - id: completion_complete
          value: completion/complete
          stability: development
        - id: roots_list
          value: roots/list
          stability: development
        - id: notifications_roots_list_changed
          value: notifications/roots/list_changed
          stability: development
        - id: elicitation_create
          value: elicitation/create
          stability: development
    stability: development
  - key: mcp.protocol.version
    type: string
    stability: development
  - key: mcp.resource.uri
    type: string
    stability: development
  - key: mcp.session.id
    type: string
    stability: development
  - key: openai.api.type
    type:
      members:
        - id: chat_completions
          value: chat_completions
          stability: development
        - id: responses
          value: responses
          stability: development
    stability: development
  - key: openai.request.service_tier
    type:
      members:
        - id: auto
          value: auto
          stability: development
        - id: default
          value: default
          stability: development
    stability: development
  - key: openai.response.service_tier
    type: string
    stability: development
  - key: openai.response.system_fingerprint
    type: string
    stability: development
