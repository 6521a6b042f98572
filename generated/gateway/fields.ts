// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { Field } from '../definitions';

export const a2aMethod: Field = { key: 'aisix.a2a.method', name: 'a2aMethod' };
export const a2aOperation: Field = { key: 'aisix.a2a.operation', name: 'a2aOperation' };
export const a2aProtocolVersion: Field = { key: 'aisix.a2a.protocol_version', name: 'a2aProtocolVersion' };
export const a2aStreamEventCount: Field = {
  key: 'aisix.a2a.stream_event_count',
  name: 'a2aStreamEventCount',
  type: 'int',
  omit: 0,
};
export const a2aTaskId: Field = { key: 'aisix.a2a.task_id', name: 'a2aTaskId' };
export const a2aTaskState: Field = { key: 'aisix.a2a.task_state', name: 'a2aTaskState' };
export const apiKeyId: Field = { key: 'aisix.api_key_id', name: 'apiKeyId' };
export const apiKeyName: Field = { key: 'aisix.api_key_name', name: 'apiKeyName' };
export const attemptIndex: Field = { key: 'aisix.attempt_index', name: 'attemptIndex', type: 'int' };
export const attemptKind: Field = { key: 'aisix.attempt_kind', name: 'attemptKind' };
export const attemptModel: Field = { key: 'aisix.attempt_model', name: 'attemptModel' };
export const audioDurationSeconds: Field = {
  key: 'aisix.audio.duration_seconds',
  name: 'audioDurationSeconds',
  type: 'double',
  omit: 0,
};
export const cacheCreation1hTokens: Field = {
  key: 'aisix.cache_creation_1h_tokens',
  name: 'cacheCreation1hTokens',
  type: 'int',
};
export const cacheCreation5mTokens: Field = {
  key: 'aisix.cache_creation_5m_tokens',
  name: 'cacheCreation5mTokens',
  type: 'int',
};
export const clientIdentity: Field = { key: 'aisix.client_identity', name: 'clientIdentity' };
export const contentPrompt: Field = { key: 'aisix.content.prompt', name: 'contentPrompt' };
export const contentResponse: Field = { key: 'aisix.content.response', name: 'contentResponse' };
export const contentTruncated: Field = {
  key: 'aisix.content_truncated',
  name: 'contentTruncated',
  type: 'boolean',
  omit: false,
};
export const downstreamLatencyMs: Field = {
  key: 'aisix.downstream_latency_ms',
  name: 'downstreamLatencyMs',
  type: 'int',
  omit: 0,
};
export const errorClass: Field = { key: 'aisix.error_class', name: 'errorClass' };
export const errorMessage: Field = { key: 'aisix.error_message', name: 'errorMessage' };
export const exporterName: Field = { key: 'aisix.exporter_name', name: 'exporterName' };
export const gatewayEmbeddingCalls: Field = {
  key: 'aisix.gateway_embedding_calls',
  name: 'gatewayEmbeddingCalls',
};
export const gatewayEmbeddingCallsDropped: Field = {
  key: 'aisix.gateway_embedding_calls_dropped',
  name: 'gatewayEmbeddingCallsDropped',
  type: 'int',
  omit: 0,
};
export const gatewayOverheadMs: Field = {
  key: 'aisix.gateway_overhead_ms',
  name: 'gatewayOverheadMs',
  type: 'int',
};
export const jwtClaimMapping: Field = { key: 'aisix.jwt_claim_mapping', name: 'jwtClaimMapping' };
export const jwtProvider: Field = { key: 'aisix.jwt_provider', name: 'jwtProvider' };
export const jwtSubject: Field = { key: 'aisix.jwt_subject', name: 'jwtSubject' };
export const mcpServerName: Field = { key: 'aisix.mcp.server_name', name: 'mcpServerName' };
export const modelId: Field = { key: 'aisix.model_id', name: 'modelId' };
export const operation: Field = { key: 'aisix.operation', name: 'operation' };
export const passthroughRouteName: Field = {
  key: 'aisix.passthrough.route_name',
  name: 'passthroughRouteName',
};
export const requestId: Field = { key: 'aisix.request_id', name: 'requestId' };
export const requestedModel: Field = { key: 'aisix.requested_model', name: 'requestedModel' };
export const requestedModelId: Field = { key: 'aisix.requested_model_id', name: 'requestedModelId' };
export const serviceTier: Field = { key: 'aisix.service_tier', name: 'serviceTier' };
export const tags: Field = { key: 'aisix.tags', name: 'tags', type: 'template[string]' };
export const teamId: Field = { key: 'aisix.team_id', name: 'teamId' };
export const upstreamTpotMs: Field = {
  key: 'aisix.upstream_tpot_ms',
  name: 'upstreamTpotMs',
  type: 'double',
};
export const upstreamTtftMs: Field = {
  key: 'aisix.upstream_ttft_ms',
  name: 'upstreamTtftMs',
  type: 'int',
  omit: 0,
};
export const userId: Field = { key: 'aisix.user_id', name: 'userId' };
export const httpRequestHeader: Field = {
  key: 'http.request.header',
  name: 'httpRequestHeader',
  type: 'template[string[]]',
};
export const httpRequestMethod: Field = { key: 'http.request.method', name: 'httpRequestMethod' };
export const httpRequestMethodOriginal: Field = {
  key: 'http.request.method_original',
  name: 'httpRequestMethodOriginal',
};
export const httpResponseHeader: Field = {
  key: 'http.response.header',
  name: 'httpResponseHeader',
  type: 'template[string[]]',
};
export const httpResponseStatusCode: Field = {
  key: 'http.response.status_code',
  name: 'httpResponseStatusCode',
  type: 'int',
};
export const httpRoute: Field = { key: 'http.route', name: 'httpRoute' };
export const urlPath: Field = { key: 'url.path', name: 'urlPath' };
export const urlQuery: Field = { key: 'url.query', name: 'urlQuery' };
export const urlScheme: Field = { key: 'url.scheme', name: 'urlScheme' };
export const userAgentOriginal: Field = { key: 'user_agent.original', name: 'userAgentOriginal' };
