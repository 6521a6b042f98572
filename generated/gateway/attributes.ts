// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

export type * from './enums';

/** The A2A method, as the caller sent it. */
export const ATTR_AISIX_A2A_METHOD = 'aisix.a2a.method';

/** The A2A operation, by its method name in version 0.3. */
export const ATTR_AISIX_A2A_OPERATION = 'aisix.a2a.operation';

/** The A2A version: 0.3 or 1.0. */
export const ATTR_AISIX_A2A_PROTOCOL_VERSION = 'aisix.a2a.protocol_version';

/** How many events the agent's stream had. */
export const ATTR_AISIX_A2A_STREAM_EVENT_COUNT = 'aisix.a2a.stream_event_count';

/** The id of the A2A task. */
export const ATTR_AISIX_A2A_TASK_ID = 'aisix.a2a.task_id';

/** The last state that the agent reported for the task. */
export const ATTR_AISIX_A2A_TASK_STATE = 'aisix.a2a.task_state';
/** A value of `aisix.a2a.task_state`. */
export const AISIX_A2A_TASK_STATE_VALUE_SUBMITTED = 'submitted';
/** A value of `aisix.a2a.task_state`. */
export const AISIX_A2A_TASK_STATE_VALUE_WORKING = 'working';
/** A value of `aisix.a2a.task_state`. */
export const AISIX_A2A_TASK_STATE_VALUE_INPUT_REQUIRED = 'input-required';
/** A value of `aisix.a2a.task_state`. */
export const AISIX_A2A_TASK_STATE_VALUE_AUTH_REQUIRED = 'auth-required';
/** A value of `aisix.a2a.task_state`. */
export const AISIX_A2A_TASK_STATE_VALUE_COMPLETED = 'completed';
/** A value of `aisix.a2a.task_state`. */
export const AISIX_A2A_TASK_STATE_VALUE_CANCELED = 'canceled';
/** A value of `aisix.a2a.task_state`. */
export const AISIX_A2A_TASK_STATE_VALUE_FAILED = 'failed';
/** A value of `aisix.a2a.task_state`. */
export const AISIX_A2A_TASK_STATE_VALUE_REJECTED = 'rejected';
/** A value of `aisix.a2a.task_state`. */
export const AISIX_A2A_TASK_STATE_VALUE_UNKNOWN = 'unknown';

/** The id of the caller's API key. */
export const ATTR_AISIX_API_KEY_ID = 'aisix.api_key_id';

/** The name of the caller's API key. */
export const ATTR_AISIX_API_KEY_NAME = 'aisix.api_key_name';

/** The attempt's place in its request, from 0. */
export const ATTR_AISIX_ATTEMPT_INDEX = 'aisix.attempt_index';

/** Whether the attempt is the first, goes to the same target again, or goes to another. */
export const ATTR_AISIX_ATTEMPT_KIND = 'aisix.attempt_kind';
/** A value of `aisix.attempt_kind`. */
export const AISIX_ATTEMPT_KIND_VALUE_INITIAL = 'initial';
/** A value of `aisix.attempt_kind`. */
export const AISIX_ATTEMPT_KIND_VALUE_RETRY = 'retry';
/** A value of `aisix.attempt_kind`. */
export const AISIX_ATTEMPT_KIND_VALUE_FALLBACK = 'fallback';

/** The name of the model group's target; a direct model has none. */
export const ATTR_AISIX_ATTEMPT_MODEL = 'aisix.attempt_model';

/** The length of the audio that was processed. */
export const ATTR_AISIX_AUDIO_DURATION_SECONDS = 'aisix.audio.duration_seconds';

/** Input tokens written to the cache for an hour. */
export const ATTR_AISIX_CACHE_CREATION_1H_TOKENS = 'aisix.cache_creation_1h_tokens';

/** Input tokens written to the cache for five minutes. */
export const ATTR_AISIX_CACHE_CREATION_5M_TOKENS = 'aisix.cache_creation_5m_tokens';

/** Who the caller is, as a passthrough route's identity header says. */
export const ATTR_AISIX_CLIENT_IDENTITY = 'aisix.client_identity';

/** The request, where it cannot be written as messages. */
export const ATTR_AISIX_CONTENT_PROMPT = 'aisix.content.prompt';

/** The response, where it cannot be written as messages. */
export const ATTR_AISIX_CONTENT_RESPONSE = 'aisix.content.response';

/** The raw prompt or response was cut to fit. */
export const ATTR_AISIX_CONTENT_TRUNCATED = 'aisix.content_truncated';

/** The caller's wait for the whole response, or for a stream's start, in milliseconds. */
export const ATTR_AISIX_DOWNSTREAM_LATENCY_MS = 'aisix.downstream_latency_ms';

/** Why the attempt or the request did not succeed. */
export const ATTR_AISIX_ERROR_CLASS = 'aisix.error_class';
/** A value of `aisix.error_class`. */
export const AISIX_ERROR_CLASS_VALUE_TIMEOUT = 'timeout';
/** A value of `aisix.error_class`. */
export const AISIX_ERROR_CLASS_VALUE_UPSTREAM_STATUS = 'upstream_status';
/** A value of `aisix.error_class`. */
export const AISIX_ERROR_CLASS_VALUE_UPSTREAM_DECODE = 'upstream_decode';
/** A value of `aisix.error_class`. */
export const AISIX_ERROR_CLASS_VALUE_UPSTREAM_IN_BAND = 'upstream_in_band';
/** A value of `aisix.error_class`. */
export const AISIX_ERROR_CLASS_VALUE_TRANSPORT = 'transport';
/** A value of `aisix.error_class`. */
export const AISIX_ERROR_CLASS_VALUE_STREAM_ABORTED = 'stream_aborted';
/** A value of `aisix.error_class`. */
export const AISIX_ERROR_CLASS_VALUE_CONFIG = 'config';
/** A value of `aisix.error_class`. */
export const AISIX_ERROR_CLASS_VALUE_INVALID_CONFIG = 'invalid_config';
/** A value of `aisix.error_class`. */
export const AISIX_ERROR_CLASS_VALUE_INVALID_CREDENTIALS = 'invalid_credentials';
/** A value of `aisix.error_class`. */
export const AISIX_ERROR_CLASS_VALUE_INVALID_API_KEY = 'invalid_api_key';
/** A value of `aisix.error_class`. */
export const AISIX_ERROR_CLASS_VALUE_PERMISSION_DENIED = 'permission_denied';
/** A value of `aisix.error_class`. */
export const AISIX_ERROR_CLASS_VALUE_API_ERROR = 'api_error';
/** A value of `aisix.error_class`. */
export const AISIX_ERROR_CLASS_VALUE_INVALID_REQUEST_ERROR = 'invalid_request_error';
/** A value of `aisix.error_class`. */
export const AISIX_ERROR_CLASS_VALUE_MODEL_NOT_FOUND = 'model_not_found';
/** A value of `aisix.error_class`. */
export const AISIX_ERROR_CLASS_VALUE_VIDEO_NOT_FOUND = 'video_not_found';
/** A value of `aisix.error_class`. */
export const AISIX_ERROR_CLASS_VALUE_WEBSOCKET_UPGRADE_REQUIRED = 'websocket_upgrade_required';
/** A value of `aisix.error_class`. */
export const AISIX_ERROR_CLASS_VALUE_PROVIDER_UNAVAILABLE = 'provider_unavailable';
/** A value of `aisix.error_class`. */
export const AISIX_ERROR_CLASS_VALUE_ALL_CANDIDATES_UNAVAILABLE = 'all_candidates_unavailable';
/** A value of `aisix.error_class`. */
export const AISIX_ERROR_CLASS_VALUE_CONTENT_FILTER = 'content_filter';
/** A value of `aisix.error_class`. */
export const AISIX_ERROR_CLASS_VALUE_BILLING_ERROR = 'billing_error';
/** A value of `aisix.error_class`. */
export const AISIX_ERROR_CLASS_VALUE_RATE_LIMIT_EXCEEDED = 'rate_limit_exceeded';
/** A value of `aisix.error_class`. */
export const AISIX_ERROR_CLASS_VALUE_CLIENT_DISCONNECTED = 'client_disconnected';

/** The text of the error, which can quote the prompt. */
export const ATTR_AISIX_ERROR_MESSAGE = 'aisix.error_message';

/** The name under which the gateway knows this exporter. */
export const ATTR_AISIX_EXPORTER_NAME = 'aisix.exporter_name';

/** The embedding calls that the gateway made for itself, as a JSON array. */
export const ATTR_AISIX_GATEWAY_EMBEDDING_CALLS = 'aisix.gateway_embedding_calls';

/** How many embedding calls did not fit the list. */
export const ATTR_AISIX_GATEWAY_EMBEDDING_CALLS_DROPPED = 'aisix.gateway_embedding_calls_dropped';

/** The part of the caller's wait that was not spent on upstreams, in milliseconds. */
export const ATTR_AISIX_GATEWAY_OVERHEAD_MS = 'aisix.gateway_overhead_ms';

/** The rule that mapped the token's claims to an API key. */
export const ATTR_AISIX_JWT_CLAIM_MAPPING = 'aisix.jwt_claim_mapping';

/** The identity provider that issued the caller's token. */
export const ATTR_AISIX_JWT_PROVIDER = 'aisix.jwt_provider';

/** The subject of the caller's token. */
export const ATTR_AISIX_JWT_SUBJECT = 'aisix.jwt_subject';

/** The name under which the gateway knows the MCP server. */
export const ATTR_AISIX_MCP_SERVER_NAME = 'aisix.mcp.server_name';

/** The id of this attempt's own target. */
export const ATTR_AISIX_MODEL_ID = 'aisix.model_id';

/** The kind of request. */
export const ATTR_AISIX_OPERATION = 'aisix.operation';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_CHAT = 'chat';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_MESSAGES = 'messages';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_RESPONSES = 'responses';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_COMPLETIONS = 'completions';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_EMBEDDINGS = 'embeddings';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_COUNT_TOKENS = 'count_tokens';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_RERANK = 'rerank';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_IMAGE_GENERATION = 'image_generation';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_IMAGE_EDIT = 'image_edit';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_TRANSCRIPTION = 'transcription';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_TRANSLATION = 'translation';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_SPEECH = 'speech';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_VIDEO_GENERATION = 'video_generation';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_REALTIME = 'realtime';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_FILES = 'files';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_BATCHES = 'batches';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_FINE_TUNING = 'fine_tuning';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_BATCH_COMPLETION = 'batch_completion';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_MCP = 'mcp';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_A2A = 'a2a';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_PASSTHROUGH = 'passthrough';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_SYSTEMONE = 'systemone';
/** A value of `aisix.operation`. */
export const AISIX_OPERATION_VALUE_DECISIONS = 'decisions';

/** The name of the passthrough route. */
export const ATTR_AISIX_PASSTHROUGH_ROUTE_NAME = 'aisix.passthrough.route_name';

/** The gateway's id for the request, the same on all its spans. */
export const ATTR_AISIX_REQUEST_ID = 'aisix.request_id';

/** The alias or model group that the caller named. */
export const ATTR_AISIX_REQUESTED_MODEL = 'aisix.requested_model';

/** The id of the entry that the caller named, if there is one. */
export const ATTR_AISIX_REQUESTED_MODEL_ID = 'aisix.requested_model_id';

/** The tier that the upstream says it served. */
export const ATTR_AISIX_SERVICE_TIER = 'aisix.service_tier';

/** Labels of the gateway's own, one attribute for each. */
export const ATTR_AISIX_TAGS = (name: string): string => 'aisix.tags.'.concat(name);

/** The team that owns the API key. */
export const ATTR_AISIX_TEAM_ID = 'aisix.team_id';

/** A successful stream's time for each output token after the first, in milliseconds. */
export const ATTR_AISIX_UPSTREAM_TPOT_MS = 'aisix.upstream_tpot_ms';

/** A streamed attempt's wait for its first frame, in milliseconds. */
export const ATTR_AISIX_UPSTREAM_TTFT_MS = 'aisix.upstream_ttft_ms';

/** The user who owns the API key. */
export const ATTR_AISIX_USER_ID = 'aisix.user_id';

/** A request header that the gateway was set to record. */
export const ATTR_HTTP_REQUEST_HEADER = (name: string): string => 'http.request.header.'.concat(name);

/** The HTTP method. */
export const ATTR_HTTP_REQUEST_METHOD = 'http.request.method';
/** A value of `http.request.method`. */
export const HTTP_REQUEST_METHOD_VALUE_CONNECT = 'CONNECT';
/** A value of `http.request.method`. */
export const HTTP_REQUEST_METHOD_VALUE_DELETE = 'DELETE';
/** A value of `http.request.method`. */
export const HTTP_REQUEST_METHOD_VALUE_GET = 'GET';
/** A value of `http.request.method`. */
export const HTTP_REQUEST_METHOD_VALUE_HEAD = 'HEAD';
/** A value of `http.request.method`. */
export const HTTP_REQUEST_METHOD_VALUE_OPTIONS = 'OPTIONS';
/** A value of `http.request.method`. */
export const HTTP_REQUEST_METHOD_VALUE_PATCH = 'PATCH';
/** A value of `http.request.method`. */
export const HTTP_REQUEST_METHOD_VALUE_POST = 'POST';
/** A value of `http.request.method`. */
export const HTTP_REQUEST_METHOD_VALUE_PUT = 'PUT';
/** A value of `http.request.method`. */
export const HTTP_REQUEST_METHOD_VALUE_QUERY = 'QUERY';
/** A value of `http.request.method`. */
export const HTTP_REQUEST_METHOD_VALUE_TRACE = 'TRACE';
/** A value of `http.request.method`. */
export const HTTP_REQUEST_METHOD_VALUE_OTHER = '_OTHER';

/** The method as sent, if it is not a standard one. */
export const ATTR_HTTP_REQUEST_METHOD_ORIGINAL = 'http.request.method_original';

/** A header of the upstream's response that the gateway was set to record. */
export const ATTR_HTTP_RESPONSE_HEADER = (name: string): string => 'http.response.header.'.concat(name);

/** The outcome, as an HTTP status; 499 when the caller hung up. */
export const ATTR_HTTP_RESPONSE_STATUS_CODE = 'http.response.status_code';

/** The route, if it is a fixed one. */
export const ATTR_HTTP_ROUTE = 'http.route';

/** The path of the request. */
export const ATTR_URL_PATH = 'url.path';

/** The query of the request, with credentials redacted. */
export const ATTR_URL_QUERY = 'url.query';

/** The scheme of the listener: http or https. */
export const ATTR_URL_SCHEME = 'url.scheme';

/** The caller's User-Agent header. */
export const ATTR_USER_AGENT_ORIGINAL = 'user_agent.original';
