// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

/**
 * A short, low-cardinality name for what went wrong.
 *
 * The known values of `error.type`. Others are accepted too.
 */
export type ErrorType = '_OTHER' | (string & {});

/**
 * Which kind of GenAI work this is.
 *
 * The known values of `gen_ai.operation.name`. Others are accepted too.
 */
export type OperationName =
  | 'chat'
  | 'generate_content'
  | 'text_completion'
  | 'embeddings'
  | 'retrieval'
  | 'fetch_response'
  | 'create_agent'
  | 'invoke_agent'
  | 'execute_tool'
  | 'invoke_workflow'
  | 'plan'
  | 'search_memory'
  | 'create_memory'
  | 'update_memory'
  | 'upsert_memory'
  | 'delete_memory'
  | 'create_memory_store'
  | 'delete_memory_store'
  | (string & {});

/**
 * The kind of output that the caller asked for.
 *
 * The known values of `gen_ai.output.type`. Others are accepted too.
 */
export type OutputType = 'text' | 'json' | 'image' | 'speech' | (string & {});

/**
 * Whose API is called, as far as the instrumentation can tell.
 *
 * The known values of `gen_ai.provider.name`. Others are accepted too.
 */
export type ProviderName =
  | 'openai'
  | 'gcp.gen_ai'
  | 'gcp.vertex_ai'
  | 'gcp.gemini'
  | 'anthropic'
  | 'cohere'
  | 'azure.ai.inference'
  | 'azure.ai.openai'
  | 'ibm.watsonx.ai'
  | 'aws.bedrock'
  | 'perplexity'
  | 'x_ai'
  | 'deepseek'
  | 'groq'
  | 'mistral_ai'
  | 'moonshot_ai'
  | (string & {});

/**
 * How far a stored response has got.
 *
 * The known values of `gen_ai.response.status`. Others are accepted too.
 */
export type ResponseStatus =
  'queued' | 'in_progress' | 'completed' | 'incomplete' | 'failed' | 'cancelled' | (string & {});

/**
 * Which kind of data the counted tokens stand for.
 *
 * The known values of `gen_ai.token.modality`. Others are accepted too.
 */
export type TokenModality = 'text' | 'image' | 'audio' | 'unknown' | (string & {});

/**
 * The MCP method of the request or notification.
 *
 * The known values of `mcp.method.name`. Others are accepted too.
 */
export type McpMethodName =
  | 'notifications/cancelled'
  | 'initialize'
  | 'notifications/initialized'
  | 'notifications/progress'
  | 'ping'
  | 'resources/list'
  | 'resources/templates/list'
  | 'resources/read'
  | 'notifications/resources/list_changed'
  | 'resources/subscribe'
  | 'resources/unsubscribe'
  | 'notifications/resources/updated'
  | 'prompts/list'
  | 'prompts/get'
  | 'notifications/prompts/list_changed'
  | 'tools/list'
  | 'tools/call'
  | 'notifications/tools/list_changed'
  | 'logging/setLevel'
  | 'notifications/message'
  | 'sampling/createMessage'
  | 'completion/complete'
  | 'roots/list'
  | 'notifications/roots/list_changed'
  | 'elicitation/create'
  | (string & {});

/**
 * How the bytes travel; `pipe` for standard input and output.
 *
 * The known values of `network.transport`. Others are accepted too.
 */
export type NetworkTransport = 'tcp' | 'udp' | 'pipe' | 'unix' | 'quic' | (string & {});

/**
 * Which of OpenAI's APIs is called.
 *
 * The known values of `openai.api.type`. Others are accepted too.
 */
export type OpenaiApiType = 'chat_completions' | 'responses' | (string & {});

/**
 * The service tier that the request asks for.
 *
 * The known values of `openai.request.service_tier`. Others are accepted too.
 */
export type OpenaiRequestServiceTier = 'auto' | 'default' | (string & {});
