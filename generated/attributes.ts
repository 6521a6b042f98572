// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

export type * from './enums';

/** Which Bedrock guardrail screens the call. */
export const ATTR_AWS_BEDROCK_GUARDRAIL_ID = 'aws.bedrock.guardrail.id';

/** Which Bedrock knowledge base the call draws on. */
export const ATTR_AWS_BEDROCK_KNOWLEDGE_BASE_ID = 'aws.bedrock.knowledge_base.id';

/** The Azure resource provider that serves the call. */
export const ATTR_AZURE_RESOURCE_PROVIDER_NAMESPACE = 'azure.resource_provider.namespace';

/** Host name or IP address of the caller. */
export const ATTR_CLIENT_ADDRESS = 'client.address';

/** Port of the caller. */
export const ATTR_CLIENT_PORT = 'client.port';

/** A short, low-cardinality name for what went wrong. */
export const ATTR_ERROR_TYPE = 'error.type';
/** A value of `error.type`. */
export const ERROR_TYPE_VALUE_OTHER = '_OTHER';

/** The error's text. Written only while content is captured, since providers quote prompts and keys. */
export const ATTR_EXCEPTION_MESSAGE = 'exception.message';

/** The error's stack. Written only while content is captured. */
export const ATTR_EXCEPTION_STACKTRACE = 'exception.stacktrace';

/** The error's class. */
export const ATTR_EXCEPTION_TYPE = 'exception.type';

/** What the agent is for, in the application's words. */
export const ATTR_GEN_AI_AGENT_DESCRIPTION = 'gen_ai.agent.description';

/** The lasting id that a provider gave to a hosted agent; not the id of an object in memory. */
export const ATTR_GEN_AI_AGENT_ID = 'gen_ai.agent.id';

/** The name by which people know the agent. */
export const ATTR_GEN_AI_AGENT_NAME = 'gen_ai.agent.name';

/** Which version of the agent this is. */
export const ATTR_GEN_AI_AGENT_VERSION = 'gen_ai.agent.version';

/** True when earlier turns were summarised or trimmed before this call. */
export const ATTR_GEN_AI_CONVERSATION_COMPACTED = 'gen_ai.conversation.compacted';

/** The session or thread that the call is part of. Never make one up. */
export const ATTR_GEN_AI_CONVERSATION_ID = 'gen_ai.conversation.id';

/** The store of grounding data, by the id that the GenAI system knows it by. */
export const ATTR_GEN_AI_DATA_SOURCE_ID = 'gen_ai.data_source.id';

/** How many dimensions each vector was asked to have. */
export const ATTR_GEN_AI_EMBEDDINGS_DIMENSION_COUNT = 'gen_ai.embeddings.dimension.count';

/** The evaluator's reasons for its score. */
export const ATTR_GEN_AI_EVALUATION_EXPLANATION = 'gen_ai.evaluation.explanation';

/** What was measured, such as `relevance`. */
export const ATTR_GEN_AI_EVALUATION_NAME = 'gen_ai.evaluation.name';

/** The verdict as one of a few words, such as `pass`. */
export const ATTR_GEN_AI_EVALUATION_SCORE_LABEL = 'gen_ai.evaluation.score.label';

/** The verdict as a number. */
export const ATTR_GEN_AI_EVALUATION_SCORE_VALUE = 'gen_ai.evaluation.score.value';

/** The messages sent to the model, oldest first. */
export const ATTR_GEN_AI_INPUT_MESSAGES = 'gen_ai.input.messages';

/** What the process's top-level agent is for. */
export const ATTR_GEN_AI_MAIN_AGENT_DESCRIPTION = 'gen_ai.main_agent.description';

/** The id of the process's top-level agent, which must outlive the process. */
export const ATTR_GEN_AI_MAIN_AGENT_ID = 'gen_ai.main_agent.id';

/** The name by which people know the process's top-level agent. */
export const ATTR_GEN_AI_MAIN_AGENT_NAME = 'gen_ai.main_agent.name';

/** What the memory was searched for. */
export const ATTR_GEN_AI_MEMORY_QUERY_TEXT = 'gen_ai.memory.query.text';

/** How many records a search found, or another operation tried to change. */
export const ATTR_GEN_AI_MEMORY_RECORD_COUNT = 'gen_ai.memory.record.count';

/** Which memory record is meant. */
export const ATTR_GEN_AI_MEMORY_RECORD_ID = 'gen_ai.memory.record.id';

/** The records that were written or found. */
export const ATTR_GEN_AI_MEMORY_RECORDS = 'gen_ai.memory.records';

/** Which memory store is meant. */
export const ATTR_GEN_AI_MEMORY_STORE_ID = 'gen_ai.memory.store.id';

/** Which kind of GenAI work this is. */
export const ATTR_GEN_AI_OPERATION_NAME = 'gen_ai.operation.name';
/** A value of `gen_ai.operation.name`. */
export const GEN_AI_OPERATION_NAME_VALUE_CHAT = 'chat';
/** A value of `gen_ai.operation.name`. */
export const GEN_AI_OPERATION_NAME_VALUE_GENERATE_CONTENT = 'generate_content';
/** A value of `gen_ai.operation.name`. */
export const GEN_AI_OPERATION_NAME_VALUE_TEXT_COMPLETION = 'text_completion';
/** A value of `gen_ai.operation.name`. */
export const GEN_AI_OPERATION_NAME_VALUE_EMBEDDINGS = 'embeddings';
/** A value of `gen_ai.operation.name`. */
export const GEN_AI_OPERATION_NAME_VALUE_RETRIEVAL = 'retrieval';
/** A value of `gen_ai.operation.name`. */
export const GEN_AI_OPERATION_NAME_VALUE_FETCH_RESPONSE = 'fetch_response';
/** A value of `gen_ai.operation.name`. */
export const GEN_AI_OPERATION_NAME_VALUE_CREATE_AGENT = 'create_agent';
/** A value of `gen_ai.operation.name`. */
export const GEN_AI_OPERATION_NAME_VALUE_INVOKE_AGENT = 'invoke_agent';
/** A value of `gen_ai.operation.name`. */
export const GEN_AI_OPERATION_NAME_VALUE_EXECUTE_TOOL = 'execute_tool';
/** A value of `gen_ai.operation.name`. */
export const GEN_AI_OPERATION_NAME_VALUE_INVOKE_WORKFLOW = 'invoke_workflow';
/** A value of `gen_ai.operation.name`. */
export const GEN_AI_OPERATION_NAME_VALUE_PLAN = 'plan';
/** A value of `gen_ai.operation.name`. */
export const GEN_AI_OPERATION_NAME_VALUE_SEARCH_MEMORY = 'search_memory';
/** A value of `gen_ai.operation.name`. */
export const GEN_AI_OPERATION_NAME_VALUE_CREATE_MEMORY = 'create_memory';
/** A value of `gen_ai.operation.name`. */
export const GEN_AI_OPERATION_NAME_VALUE_UPDATE_MEMORY = 'update_memory';
/** A value of `gen_ai.operation.name`. */
export const GEN_AI_OPERATION_NAME_VALUE_UPSERT_MEMORY = 'upsert_memory';
/** A value of `gen_ai.operation.name`. */
export const GEN_AI_OPERATION_NAME_VALUE_DELETE_MEMORY = 'delete_memory';
/** A value of `gen_ai.operation.name`. */
export const GEN_AI_OPERATION_NAME_VALUE_CREATE_MEMORY_STORE = 'create_memory_store';
/** A value of `gen_ai.operation.name`. */
export const GEN_AI_OPERATION_NAME_VALUE_DELETE_MEMORY_STORE = 'delete_memory_store';

/** What the model answered, as one message for each choice. */
export const ATTR_GEN_AI_OUTPUT_MESSAGES = 'gen_ai.output.messages';

/** The kind of output that the caller asked for. */
export const ATTR_GEN_AI_OUTPUT_TYPE = 'gen_ai.output.type';
/** A value of `gen_ai.output.type`. */
export const GEN_AI_OUTPUT_TYPE_VALUE_TEXT = 'text';
/** A value of `gen_ai.output.type`. */
export const GEN_AI_OUTPUT_TYPE_VALUE_JSON = 'json';
/** A value of `gen_ai.output.type`. */
export const GEN_AI_OUTPUT_TYPE_VALUE_IMAGE = 'image';
/** A value of `gen_ai.output.type`. */
export const GEN_AI_OUTPUT_TYPE_VALUE_SPEECH = 'speech';

/** Which prompt template was used. */
export const ATTR_GEN_AI_PROMPT_NAME = 'gen_ai.prompt.name';

/** The values filled into the prompt template, by variable name. */
export const ATTR_GEN_AI_PROMPT_VARIABLE = (name: string): string => 'gen_ai.prompt.variable.'.concat(name);

/** Which version of the prompt template was used. */
export const ATTR_GEN_AI_PROMPT_VERSION = 'gen_ai.prompt.version';

/** Whose API is called, as far as the instrumentation can tell. */
export const ATTR_GEN_AI_PROVIDER_NAME = 'gen_ai.provider.name';
/** A value of `gen_ai.provider.name`. */
export const GEN_AI_PROVIDER_NAME_VALUE_OPENAI = 'openai';
/** A value of `gen_ai.provider.name`. */
export const GEN_AI_PROVIDER_NAME_VALUE_GCP_GEN_AI = 'gcp.gen_ai';
/** A value of `gen_ai.provider.name`. */
export const GEN_AI_PROVIDER_NAME_VALUE_GCP_VERTEX_AI = 'gcp.vertex_ai';
/** A value of `gen_ai.provider.name`. */
export const GEN_AI_PROVIDER_NAME_VALUE_GCP_GEMINI = 'gcp.gemini';
/** A value of `gen_ai.provider.name`. */
export const GEN_AI_PROVIDER_NAME_VALUE_ANTHROPIC = 'anthropic';
/** A value of `gen_ai.provider.name`. */
export const GEN_AI_PROVIDER_NAME_VALUE_COHERE = 'cohere';
/** A value of `gen_ai.provider.name`. */
export const GEN_AI_PROVIDER_NAME_VALUE_AZURE_AI_INFERENCE = 'azure.ai.inference';
/** A value of `gen_ai.provider.name`. */
export const GEN_AI_PROVIDER_NAME_VALUE_AZURE_AI_OPENAI = 'azure.ai.openai';
/** A value of `gen_ai.provider.name`. */
export const GEN_AI_PROVIDER_NAME_VALUE_IBM_WATSONX_AI = 'ibm.watsonx.ai';
/** A value of `gen_ai.provider.name`. */
export const GEN_AI_PROVIDER_NAME_VALUE_AWS_BEDROCK = 'aws.bedrock';
/** A value of `gen_ai.provider.name`. */
export const GEN_AI_PROVIDER_NAME_VALUE_PERPLEXITY = 'perplexity';
/** A value of `gen_ai.provider.name`. */
export const GEN_AI_PROVIDER_NAME_VALUE_X_AI = 'x_ai';
/** A value of `gen_ai.provider.name`. */
export const GEN_AI_PROVIDER_NAME_VALUE_DEEPSEEK = 'deepseek';
/** A value of `gen_ai.provider.name`. */
export const GEN_AI_PROVIDER_NAME_VALUE_GROQ = 'groq';
/** A value of `gen_ai.provider.name`. */
export const GEN_AI_PROVIDER_NAME_VALUE_MISTRAL_AI = 'mistral_ai';
/** A value of `gen_ai.provider.name`. */
export const GEN_AI_PROVIDER_NAME_VALUE_MOONSHOT_AI = 'moonshot_ai';

/** How many alternative answers were asked for. */
export const ATTR_GEN_AI_REQUEST_CHOICE_COUNT = 'gen_ai.request.choice.count';

/** The formats in which the vectors were asked for. */
export const ATTR_GEN_AI_REQUEST_ENCODING_FORMATS = 'gen_ai.request.encoding_formats';

/** The request's penalty on tokens by how often they already occurred. */
export const ATTR_GEN_AI_REQUEST_FREQUENCY_PENALTY = 'gen_ai.request.frequency_penalty';

/** The request's limit on generated tokens. */
export const ATTR_GEN_AI_REQUEST_MAX_TOKENS = 'gen_ai.request.max_tokens';

/** The model, exactly as the request names it. */
export const ATTR_GEN_AI_REQUEST_MODEL = 'gen_ai.request.model';

/** The request's penalty on tokens that already occurred. */
export const ATTR_GEN_AI_REQUEST_PRESENCE_PENALTY = 'gen_ai.request.presence_penalty';

/** The earlier response that this request continues. */
export const ATTR_GEN_AI_REQUEST_PREVIOUS_RESPONSE_ID = 'gen_ai.request.previous_response.id';

/** How hard the model was asked to think, in the provider's own word. */
export const ATTR_GEN_AI_REQUEST_REASONING_LEVEL = 'gen_ai.request.reasoning.level';

/** The request's random seed. */
export const ATTR_GEN_AI_REQUEST_SEED = 'gen_ai.request.seed';

/** Texts at which the model must stop. */
export const ATTR_GEN_AI_REQUEST_STOP_SEQUENCES = 'gen_ai.request.stop_sequences';

/** True when the reply was asked for as a stream. */
export const ATTR_GEN_AI_REQUEST_STREAM = 'gen_ai.request.stream';

/** The last event already seen, after which a stream resumes. */
export const ATTR_GEN_AI_REQUEST_STREAM_CURSOR = 'gen_ai.request.stream_cursor';

/** The request's sampling temperature. */
export const ATTR_GEN_AI_REQUEST_TEMPERATURE = 'gen_ai.request.temperature';

/** How many of the likeliest tokens sampling may choose from. Not OpenAI's `top_logprobs`. */
export const ATTR_GEN_AI_REQUEST_TOP_K = 'gen_ai.request.top_k';

/** The share of probability that sampling may choose from. */
export const ATTR_GEN_AI_REQUEST_TOP_P = 'gen_ai.request.top_p';

/** Why each choice ended, in choice order; `error`, or nothing, for one that never finished. */
export const ATTR_GEN_AI_RESPONSE_FINISH_REASONS = 'gen_ai.response.finish_reasons';

/** The provider's id for the response. */
export const ATTR_GEN_AI_RESPONSE_ID = 'gen_ai.response.id';

/** The model that answered, as the response names it. */
export const ATTR_GEN_AI_RESPONSE_MODEL = 'gen_ai.response.model';

/** How far a stored response has got. */
export const ATTR_GEN_AI_RESPONSE_STATUS = 'gen_ai.response.status';
/** A value of `gen_ai.response.status`. */
export const GEN_AI_RESPONSE_STATUS_VALUE_QUEUED = 'queued';
/** A value of `gen_ai.response.status`. */
export const GEN_AI_RESPONSE_STATUS_VALUE_IN_PROGRESS = 'in_progress';
/** A value of `gen_ai.response.status`. */
export const GEN_AI_RESPONSE_STATUS_VALUE_COMPLETED = 'completed';
/** A value of `gen_ai.response.status`. */
export const GEN_AI_RESPONSE_STATUS_VALUE_INCOMPLETE = 'incomplete';
/** A value of `gen_ai.response.status`. */
export const GEN_AI_RESPONSE_STATUS_VALUE_FAILED = 'failed';
/** A value of `gen_ai.response.status`. */
export const GEN_AI_RESPONSE_STATUS_VALUE_CANCELLED = 'cancelled';

/** Seconds from the request to the stream's first chunk. `chunk()` works it out. */
export const ATTR_GEN_AI_RESPONSE_TIME_TO_FIRST_CHUNK = 'gen_ai.response.time_to_first_chunk';

/** The documents that were found. */
export const ATTR_GEN_AI_RETRIEVAL_DOCUMENTS = 'gen_ai.retrieval.documents';

/** What was searched for. */
export const ATTR_GEN_AI_RETRIEVAL_QUERY_TEXT = 'gen_ai.retrieval.query.text';

/** The most documents that the search may return. */
export const ATTR_GEN_AI_RETRIEVAL_TOP_K = 'gen_ai.retrieval.top_k';

/** What the skill says that it is for. */
export const ATTR_GEN_AI_SKILL_DESCRIPTION = 'gen_ai.skill.description';

/** Which skill is used. */
export const ATTR_GEN_AI_SKILL_NAME = 'gen_ai.skill.name';

/** The script, reference or asset, by its path within the skill. */
export const ATTR_GEN_AI_SKILL_RESOURCE_NAME = 'gen_ai.skill.resource.name';

/** Where the skill comes from. Credentials in it are redacted. */
export const ATTR_GEN_AI_SKILL_SOURCE_URI = 'gen_ai.skill.source.uri';

/** Instructions that the API takes apart from the messages. */
export const ATTR_GEN_AI_SYSTEM_INSTRUCTIONS = 'gen_ai.system_instructions';

/** Which kind of data the counted tokens stand for. */
export const ATTR_GEN_AI_TOKEN_MODALITY = 'gen_ai.token.modality';
/** A value of `gen_ai.token.modality`. */
export const GEN_AI_TOKEN_MODALITY_VALUE_TEXT = 'text';
/** A value of `gen_ai.token.modality`. */
export const GEN_AI_TOKEN_MODALITY_VALUE_IMAGE = 'image';
/** A value of `gen_ai.token.modality`. */
export const GEN_AI_TOKEN_MODALITY_VALUE_AUDIO = 'audio';
/** A value of `gen_ai.token.modality`. */
export const GEN_AI_TOKEN_MODALITY_VALUE_UNKNOWN = 'unknown';

/** What the tool was called with. */
export const ATTR_GEN_AI_TOOL_CALL_ARGUMENTS = 'gen_ai.tool.call.arguments';

/** The id that the model gave to this tool call. */
export const ATTR_GEN_AI_TOOL_CALL_ID = 'gen_ai.tool.call.id';

/** What the tool returned, if it succeeded. */
export const ATTR_GEN_AI_TOOL_CALL_RESULT = 'gen_ai.tool.call.result';

/** The tools on offer to the model. */
export const ATTR_GEN_AI_TOOL_DEFINITIONS = 'gen_ai.tool.definitions';

/** What the tool says that it does. */
export const ATTR_GEN_AI_TOOL_DESCRIPTION = 'gen_ai.tool.description';

/** Which tool is called. */
export const ATTR_GEN_AI_TOOL_NAME = 'gen_ai.tool.name';

/** The sort of tool, such as `function`, `extension` or `datastore`. */
export const ATTR_GEN_AI_TOOL_TYPE = 'gen_ai.tool.type';

/** Audio input tokens that came from the cache. */
export const ATTR_GEN_AI_USAGE_AUDIO_CACHE_READ_INPUT_TOKENS = 'gen_ai.usage.audio.cache_read.input_tokens';

/** The share of the input tokens that is audio. */
export const ATTR_GEN_AI_USAGE_AUDIO_INPUT_TOKENS = 'gen_ai.usage.audio.input_tokens';

/** The share of the output tokens that is audio. */
export const ATTR_GEN_AI_USAGE_AUDIO_OUTPUT_TOKENS = 'gen_ai.usage.audio.output_tokens';

/** The share of the input tokens that came from the provider's cache. */
export const ATTR_GEN_AI_USAGE_CACHE_READ_INPUT_TOKENS = 'gen_ai.usage.cache_read.input_tokens';

/** The share of the input tokens that went into the provider's cache. */
export const ATTR_GEN_AI_USAGE_CACHE_WRITE_INPUT_TOKENS = 'gen_ai.usage.cache_write.input_tokens';

/** Image input tokens that came from the cache. */
export const ATTR_GEN_AI_USAGE_IMAGE_CACHE_READ_INPUT_TOKENS = 'gen_ai.usage.image.cache_read.input_tokens';

/** The share of the input tokens that is images. */
export const ATTR_GEN_AI_USAGE_IMAGE_INPUT_TOKENS = 'gen_ai.usage.image.input_tokens';

/** The share of the output tokens that is images. */
export const ATTR_GEN_AI_USAGE_IMAGE_OUTPUT_TOKENS = 'gen_ai.usage.image.output_tokens';

/** All input tokens as billed, cache reads and writes included. */
export const ATTR_GEN_AI_USAGE_INPUT_TOKENS = 'gen_ai.usage.input_tokens';

/** All output tokens as billed, reasoning included. */
export const ATTR_GEN_AI_USAGE_OUTPUT_TOKENS = 'gen_ai.usage.output_tokens';

/** The share of the output tokens spent on reasoning. */
export const ATTR_GEN_AI_USAGE_REASONING_OUTPUT_TOKENS = 'gen_ai.usage.reasoning.output_tokens';

/** Text input tokens that came from the cache. */
export const ATTR_GEN_AI_USAGE_TEXT_CACHE_READ_INPUT_TOKENS = 'gen_ai.usage.text.cache_read.input_tokens';

/** The share of the input tokens that is text. */
export const ATTR_GEN_AI_USAGE_TEXT_INPUT_TOKENS = 'gen_ai.usage.text.input_tokens';

/** The share of the output tokens that is text. */
export const ATTR_GEN_AI_USAGE_TEXT_OUTPUT_TOKENS = 'gen_ai.usage.text.output_tokens';

/** The application's own fixed name for the workflow; not the name of a framework's class. */
export const ATTR_GEN_AI_WORKFLOW_NAME = 'gen_ai.workflow.name';

/** The message's JSON-RPC version. */
export const ATTR_JSONRPC_PROTOCOL_VERSION = 'jsonrpc.protocol.version';

/** The request's JSON-RPC id, as a string. */
export const ATTR_JSONRPC_REQUEST_ID = 'jsonrpc.request.id';

/** The MCP method of the request or notification. */
export const ATTR_MCP_METHOD_NAME = 'mcp.method.name';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_NOTIFICATIONS_CANCELLED = 'notifications/cancelled';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_INITIALIZE = 'initialize';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_NOTIFICATIONS_INITIALIZED = 'notifications/initialized';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_NOTIFICATIONS_PROGRESS = 'notifications/progress';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_PING = 'ping';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_RESOURCES_LIST = 'resources/list';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_RESOURCES_TEMPLATES_LIST = 'resources/templates/list';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_RESOURCES_READ = 'resources/read';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_NOTIFICATIONS_RESOURCES_LIST_CHANGED =
  'notifications/resources/list_changed';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_RESOURCES_SUBSCRIBE = 'resources/subscribe';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_RESOURCES_UNSUBSCRIBE = 'resources/unsubscribe';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_NOTIFICATIONS_RESOURCES_UPDATED = 'notifications/resources/updated';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_PROMPTS_LIST = 'prompts/list';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_PROMPTS_GET = 'prompts/get';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_NOTIFICATIONS_PROMPTS_LIST_CHANGED = 'notifications/prompts/list_changed';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_TOOLS_LIST = 'tools/list';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_TOOLS_CALL = 'tools/call';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_NOTIFICATIONS_TOOLS_LIST_CHANGED = 'notifications/tools/list_changed';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_LOGGING_SET_LEVEL = 'logging/setLevel';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_NOTIFICATIONS_MESSAGE = 'notifications/message';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_SAMPLING_CREATE_MESSAGE = 'sampling/createMessage';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_COMPLETION_COMPLETE = 'completion/complete';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_ROOTS_LIST = 'roots/list';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_NOTIFICATIONS_ROOTS_LIST_CHANGED = 'notifications/roots/list_changed';
/** A value of `mcp.method.name`. */
export const MCP_METHOD_NAME_VALUE_ELICITATION_CREATE = 'elicitation/create';

/** The MCP revision in use. */
export const ATTR_MCP_PROTOCOL_VERSION = 'mcp.protocol.version';

/** Which resource the message is about. Credentials in it are redacted. */
export const ATTR_MCP_RESOURCE_URI = 'mcp.resource.uri';

/** Which MCP session the message is part of. */
export const ATTR_MCP_SESSION_ID = 'mcp.session.id';

/** The application protocol beneath, such as `http`. */
export const ATTR_NETWORK_PROTOCOL_NAME = 'network.protocol.name';

/** The version of the application protocol beneath. */
export const ATTR_NETWORK_PROTOCOL_VERSION = 'network.protocol.version';

/** How the bytes travel; `pipe` for standard input and output. */
export const ATTR_NETWORK_TRANSPORT = 'network.transport';
/** A value of `network.transport`. */
export const NETWORK_TRANSPORT_VALUE_TCP = 'tcp';
/** A value of `network.transport`. */
export const NETWORK_TRANSPORT_VALUE_UDP = 'udp';
/** A value of `network.transport`. */
export const NETWORK_TRANSPORT_VALUE_PIPE = 'pipe';
/** A value of `network.transport`. */
export const NETWORK_TRANSPORT_VALUE_UNIX = 'unix';
/** A value of `network.transport`. */
export const NETWORK_TRANSPORT_VALUE_QUIC = 'quic';

/** Which of OpenAI's APIs is called. */
export const ATTR_OPENAI_API_TYPE = 'openai.api.type';
/** A value of `openai.api.type`. */
export const OPENAI_API_TYPE_VALUE_CHAT_COMPLETIONS = 'chat_completions';
/** A value of `openai.api.type`. */
export const OPENAI_API_TYPE_VALUE_RESPONSES = 'responses';

/** The service tier that the request asks for. */
export const ATTR_OPENAI_REQUEST_SERVICE_TIER = 'openai.request.service_tier';
/** A value of `openai.request.service_tier`. */
export const OPENAI_REQUEST_SERVICE_TIER_VALUE_AUTO = 'auto';
/** A value of `openai.request.service_tier`. */
export const OPENAI_REQUEST_SERVICE_TIER_VALUE_DEFAULT = 'default';

/** The service tier that served the request. */
export const ATTR_OPENAI_RESPONSE_SERVICE_TIER = 'openai.response.service_tier';

/** OpenAI's mark for the back-end configuration that answered. */
export const ATTR_OPENAI_RESPONSE_SYSTEM_FINGERPRINT = 'openai.response.system_fingerprint';

/** The file name of the program that ran. */
export const ATTR_PROCESS_EXECUTABLE_NAME = 'process.executable.name';

/** The full path of the program that ran. */
export const ATTR_PROCESS_EXECUTABLE_PATH = 'process.executable.path';

/** The code with which the program exited. */
export const ATTR_PROCESS_EXIT_CODE = 'process.exit.code';

/** The JSON-RPC error code, as a string. */
export const ATTR_RPC_RESPONSE_STATUS_CODE = 'rpc.response.status_code';

/** Host name or IP address of the server. */
export const ATTR_SERVER_ADDRESS = 'server.address';

/** Port of the server. */
export const ATTR_SERVER_PORT = 'server.port';

/** How long a model call took, to the end of its reply. */
export const METRIC_GEN_AI_CLIENT_INFERENCE_DURATION = 'gen_ai.client.inference.duration';

/** Input tokens of one model call. */
export const METRIC_GEN_AI_CLIENT_INFERENCE_OPERATION_INPUT_TOKENS =
  'gen_ai.client.inference.operation.input_tokens';

/** Output tokens of one model call. */
export const METRIC_GEN_AI_CLIENT_INFERENCE_OPERATION_OUTPUT_TOKENS =
  'gen_ai.client.inference.operation.output_tokens';

/** The gap between one chunk of a stream and the next. */
export const METRIC_GEN_AI_CLIENT_INFERENCE_TIME_PER_OUTPUT_CHUNK =
  'gen_ai.client.inference.time_per_output_chunk';

/** How long a streamed model call took to yield its first chunk. */
export const METRIC_GEN_AI_CLIENT_INFERENCE_TIME_TO_FIRST_CHUNK =
  'gen_ai.client.inference.time_to_first_chunk';

/** Running total of the input tokens that came from a cache. */
export const METRIC_GEN_AI_CLIENT_INFERENCE_USAGE_CACHE_READ_INPUT_TOKENS =
  'gen_ai.client.inference.usage.cache_read.input_tokens';

/** Running total of the input tokens that went into a cache. */
export const METRIC_GEN_AI_CLIENT_INFERENCE_USAGE_CACHE_WRITE_INPUT_TOKENS =
  'gen_ai.client.inference.usage.cache_write.input_tokens';

/** Running total of input tokens, cached ones included. */
export const METRIC_GEN_AI_CLIENT_INFERENCE_USAGE_INPUT_TOKENS = 'gen_ai.client.inference.usage.input_tokens';

/** Running total of output tokens, reasoning included. */
export const METRIC_GEN_AI_CLIENT_INFERENCE_USAGE_OUTPUT_TOKENS =
  'gen_ai.client.inference.usage.output_tokens';

/** Running total of the output tokens spent on reasoning. */
export const METRIC_GEN_AI_CLIENT_INFERENCE_USAGE_REASONING_OUTPUT_TOKENS =
  'gen_ai.client.inference.usage.reasoning.output_tokens';

/** How long a client operation other than inference took. */
export const METRIC_GEN_AI_CLIENT_OPERATION_DURATION = 'gen_ai.client.operation.duration';

/** How long a tool ran. */
export const METRIC_GEN_AI_EXECUTE_TOOL_DURATION = 'gen_ai.execute_tool.duration';

/** How long an agent in this process ran. */
export const METRIC_GEN_AI_INVOKE_AGENT_DURATION = 'gen_ai.invoke_agent.duration';

/** Model calls that an agent made itself in one run. */
export const METRIC_GEN_AI_INVOKE_AGENT_INFERENCE_CALLS = 'gen_ai.invoke_agent.inference_calls';

/** Tool calls that an agent made itself in one run. */
export const METRIC_GEN_AI_INVOKE_AGENT_TOOL_CALLS = 'gen_ai.invoke_agent.tool_calls';

/** How long a workflow ran. */
export const METRIC_GEN_AI_INVOKE_WORKFLOW_DURATION = 'gen_ai.invoke_workflow.duration';

/** How long a server took over a request, to its last byte. */
export const METRIC_GEN_AI_SERVER_REQUEST_DURATION = 'gen_ai.server.request.duration';

/** A server's time for each token after the first, on success. */
export const METRIC_GEN_AI_SERVER_TIME_PER_OUTPUT_TOKEN = 'gen_ai.server.time_per_output_token';

/** A server's time to its first token, on success. */
export const METRIC_GEN_AI_SERVER_TIME_TO_FIRST_TOKEN = 'gen_ai.server.time_to_first_token';

/** How long the sender of an MCP message waited for its answer. */
export const METRIC_MCP_CLIENT_OPERATION_DURATION = 'mcp.client.operation.duration';

/** How long an MCP session lasted at the client. */
export const METRIC_MCP_CLIENT_SESSION_DURATION = 'mcp.client.session.duration';

/** How long the receiver of an MCP message took to answer it. */
export const METRIC_MCP_SERVER_OPERATION_DURATION = 'mcp.server.operation.duration';

/** How long an MCP session lasted at the server. */
export const METRIC_MCP_SERVER_SESSION_DURATION = 'mcp.server.session.duration';

/** A model call's attributes and content, kept apart from the trace. */
export const EVENT_GEN_AI_CLIENT_INFERENCE_OPERATION_DETAILS = 'gen_ai.client.inference.operation.details';

/** A client operation failed. */
export const EVENT_GEN_AI_CLIENT_OPERATION_EXCEPTION = 'gen_ai.client.operation.exception';

/** An evaluator judged a model's output. */
export const EVENT_GEN_AI_EVALUATION_RESULT = 'gen_ai.evaluation.result';
