// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

/**
 * The last state that the agent reported for the task.
 *
 * The known values of `aisix.a2a.task_state`. Others are accepted too.
 */
export type A2aTaskState =
  | 'submitted'
  | 'working'
  | 'input-required'
  | 'auth-required'
  | 'completed'
  | 'canceled'
  | 'failed'
  | 'rejected'
  | 'unknown'
  | (string & {});

/**
 * Whether the attempt is the first, goes to the same target again, or goes to another.
 *
 * The known values of `aisix.attempt_kind`. Others are accepted too.
 */
export type AttemptKind = 'initial' | 'retry' | 'fallback' | (string & {});

/**
 * Why the attempt or the request did not succeed.
 *
 * The known values of `aisix.error_class`. Others are accepted too.
 */
export type ErrorClass =
  | 'timeout'
  | 'upstream_status'
  | 'upstream_decode'
  | 'upstream_in_band'
  | 'transport'
  | 'stream_aborted'
  | 'config'
  | 'invalid_config'
  | 'invalid_credentials'
  | 'invalid_api_key'
  | 'permission_denied'
  | 'api_error'
  | 'invalid_request_error'
  | 'model_not_found'
  | 'video_not_found'
  | 'websocket_upgrade_required'
  | 'provider_unavailable'
  | 'all_candidates_unavailable'
  | 'content_filter'
  | 'billing_error'
  | 'rate_limit_exceeded'
  | 'client_disconnected'
  | (string & {});

/**
 * The kind of request.
 *
 * The known values of `aisix.operation`. Others are accepted too.
 */
export type Operation =
  | 'chat'
  | 'messages'
  | 'responses'
  | 'completions'
  | 'embeddings'
  | 'count_tokens'
  | 'rerank'
  | 'image_generation'
  | 'image_edit'
  | 'transcription'
  | 'translation'
  | 'speech'
  | 'video_generation'
  | 'realtime'
  | 'files'
  | 'batches'
  | 'fine_tuning'
  | 'batch_completion'
  | 'mcp'
  | 'a2a'
  | 'passthrough'
  | 'systemone'
  | 'decisions'
  | (string & {});

/**
 * The HTTP method.
 *
 * The known values of `http.request.method`. Others are accepted too.
 */
export type HttpRequestMethod =
  | 'CONNECT'
  | 'DELETE'
  | 'GET'
  | 'HEAD'
  | 'OPTIONS'
  | 'PATCH'
  | 'POST'
  | 'PUT'
  | 'QUERY'
  | 'TRACE'
  | '_OTHER'
  | (string & {});
