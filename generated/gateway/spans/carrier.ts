// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type {
  InputMessages,
  OutputMessages,
  SystemInstructions,
  ToolCallArguments,
  ToolCallResult,
  ToolDefinitions,
} from '../../content';
import type { BuilderDefinition, Needs, SpanDefinition } from '../../definitions';
import type {
  ErrorType,
  McpMethodName,
  OpenaiApiType,
  OpenaiRequestServiceTier,
  OperationName,
  OutputType,
  ProviderName,
  ResponseStatus,
} from '../../enums';
import * as pinned from '../../fields';
import type { A2aTaskState, AttemptKind, ErrorClass, Operation } from '../enums';
import * as field from '../fields';

export interface CarrierContent<Custom = never> {
  /**
   * The request, where it cannot be written as messages.
   *
   * `aisix.content.prompt`: Opt-in.
   */
  contentPrompt?: string | null | undefined;
  /**
   * The response, where it cannot be written as messages.
   *
   * `aisix.content.response`: Opt-in.
   */
  contentResponse?: string | null | undefined;
  /**
   * The text of the error, which can quote the prompt.
   *
   * `aisix.error_message`: Opt-in.
   */
  errorMessage?: string | null | undefined;
  /**
   * The messages sent to the model, oldest first.
   *
   * `gen_ai.input.messages`: Opt-in.
   */
  inputMessages?: InputMessages<Custom> | null | undefined;
  /**
   * What the model answered, as one message for each choice.
   *
   * `gen_ai.output.messages`: Opt-in.
   */
  outputMessages?: OutputMessages<Custom> | null | undefined;
  /**
   * The values filled into the prompt template, by variable name.
   *
   * `gen_ai.prompt.variable.<name>`: Opt-in.
   */
  promptVariable?: Readonly<Record<string, string | null | undefined>> | null | undefined;
  /**
   * Instructions that the API takes apart from the messages.
   *
   * `gen_ai.system_instructions`: Opt-in.
   */
  systemInstructions?: SystemInstructions<Custom> | null | undefined;
  /**
   * What the tool was called with.
   *
   * `gen_ai.tool.call.arguments`: Opt-in.
   */
  toolCallArguments?: ToolCallArguments | null | undefined;
  /**
   * What the tool returned, if it succeeded.
   *
   * `gen_ai.tool.call.result`: Opt-in.
   */
  toolCallResult?: ToolCallResult | null | undefined;
  /**
   * The tools on offer to the model.
   *
   * `gen_ai.tool.definitions`: Opt-in.
   */
  toolDefinitions?: ToolDefinitions<Custom> | null | undefined;
}

/** What `set`, `end`, `fail` and `cancel` accept. */
export interface CarrierUpdate<Custom = never> {
  /**
   * The A2A method, as the caller sent it.
   *
   * `aisix.a2a.method`: Recommended.
   */
  a2aMethod?: string | null | undefined;
  /**
   * The A2A operation, by its method name in version 0.3.
   *
   * `aisix.a2a.operation`: Recommended.
   */
  a2aOperation?: string | null | undefined;
  /**
   * The A2A version: 0.3 or 1.0.
   *
   * `aisix.a2a.protocol_version`: Recommended.
   */
  a2aProtocolVersion?: string | null | undefined;
  /**
   * How many events the agent's stream had.
   *
   * `aisix.a2a.stream_event_count`: Recommended. `0` is not written.
   */
  a2aStreamEventCount?: number | null | undefined;
  /**
   * The id of the A2A task.
   *
   * `aisix.a2a.task_id`: Recommended.
   */
  a2aTaskId?: string | null | undefined;
  /**
   * The last state that the agent reported for the task.
   *
   * `aisix.a2a.task_state`: Recommended.
   */
  a2aTaskState?: A2aTaskState | null | undefined;
  /**
   * The id of the caller's API key.
   *
   * `aisix.api_key_id`: Recommended.
   */
  apiKeyId?: string | null | undefined;
  /**
   * The name of the caller's API key.
   *
   * `aisix.api_key_name`: Recommended.
   */
  apiKeyName?: string | null | undefined;
  /**
   * The attempt's place in its request, from 0.
   *
   * `aisix.attempt_index`: Required.
   */
  attemptIndex?: number | null | undefined;
  /**
   * Whether the attempt is the first, goes to the same target again, or goes to another.
   *
   * `aisix.attempt_kind`: Recommended.
   */
  attemptKind?: AttemptKind | null | undefined;
  /**
   * The name of the model group's target; a direct model has none.
   *
   * `aisix.attempt_model`: Recommended.
   */
  attemptModel?: string | null | undefined;
  /**
   * The length of the audio that was processed.
   *
   * `aisix.audio.duration_seconds`: Recommended. `0` is not written.
   */
  audioDurationSeconds?: number | null | undefined;
  /**
   * Input tokens written to the cache for an hour.
   *
   * `aisix.cache_creation_1h_tokens`: Recommended.
   */
  cacheCreation1hTokens?: number | null | undefined;
  /**
   * Input tokens written to the cache for five minutes.
   *
   * `aisix.cache_creation_5m_tokens`: Recommended.
   */
  cacheCreation5mTokens?: number | null | undefined;
  /**
   * Who the caller is, as a passthrough route's identity header says.
   *
   * `aisix.client_identity`: Recommended.
   */
  clientIdentity?: string | null | undefined;
  /**
   * The raw prompt or response was cut to fit.
   *
   * `aisix.content_truncated`: Recommended. `false` is not written.
   */
  contentTruncated?: boolean | null | undefined;
  /**
   * The caller's wait for the whole response, or for a stream's start, in milliseconds.
   *
   * `aisix.downstream_latency_ms`: Recommended. `0` is not written.
   */
  downstreamLatencyMs?: number | null | undefined;
  /**
   * Why the attempt or the request did not succeed.
   *
   * `aisix.error_class`: Recommended.
   */
  errorClass?: ErrorClass | null | undefined;
  /**
   * The name under which the gateway knows this exporter.
   *
   * `aisix.exporter_name`: Recommended.
   */
  exporterName?: string | null | undefined;
  /**
   * The embedding calls that the gateway made for itself, as a JSON array.
   *
   * `aisix.gateway_embedding_calls`: Recommended.
   */
  gatewayEmbeddingCalls?: string | null | undefined;
  /**
   * How many embedding calls did not fit the list.
   *
   * `aisix.gateway_embedding_calls_dropped`: Recommended. `0` is not written.
   */
  gatewayEmbeddingCallsDropped?: number | null | undefined;
  /**
   * The part of the caller's wait that was not spent on upstreams, in milliseconds.
   *
   * `aisix.gateway_overhead_ms`: Recommended.
   */
  gatewayOverheadMs?: number | null | undefined;
  /**
   * The rule that mapped the token's claims to an API key.
   *
   * `aisix.jwt_claim_mapping`: Recommended.
   */
  jwtClaimMapping?: string | null | undefined;
  /**
   * The identity provider that issued the caller's token.
   *
   * `aisix.jwt_provider`: Recommended.
   */
  jwtProvider?: string | null | undefined;
  /**
   * The subject of the caller's token.
   *
   * `aisix.jwt_subject`: Recommended.
   */
  jwtSubject?: string | null | undefined;
  /**
   * The name under which the gateway knows the MCP server.
   *
   * `aisix.mcp.server_name`: Recommended.
   */
  mcpServerName?: string | null | undefined;
  /**
   * The id of this attempt's own target.
   *
   * `aisix.model_id`: Recommended.
   */
  modelId?: string | null | undefined;
  /**
   * The kind of request.
   *
   * `aisix.operation`: Recommended.
   */
  operation?: Operation | null | undefined;
  /**
   * The name of the passthrough route.
   *
   * `aisix.passthrough.route_name`: Recommended.
   */
  passthroughRouteName?: string | null | undefined;
  /**
   * The gateway's id for the request, the same on all its spans.
   *
   * `aisix.request_id`: Required.
   */
  requestId?: string | null | undefined;
  /**
   * The alias or model group that the caller named.
   *
   * `aisix.requested_model`: Recommended.
   */
  requestedModel?: string | null | undefined;
  /**
   * The id of the entry that the caller named, if there is one.
   *
   * `aisix.requested_model_id`: Recommended.
   */
  requestedModelId?: string | null | undefined;
  /**
   * The tier that the upstream says it served.
   *
   * `aisix.service_tier`: Recommended.
   */
  serviceTier?: string | null | undefined;
  /**
   * Labels of the gateway's own, one attribute for each.
   *
   * `aisix.tags.<name>`: Recommended.
   */
  tags?: Readonly<Record<string, string | null | undefined>> | null | undefined;
  /**
   * The team that owns the API key.
   *
   * `aisix.team_id`: Recommended.
   */
  teamId?: string | null | undefined;
  /**
   * A successful stream's time for each output token after the first, in milliseconds.
   *
   * `aisix.upstream_tpot_ms`: Recommended.
   */
  upstreamTpotMs?: number | null | undefined;
  /**
   * A streamed attempt's wait for its first frame, in milliseconds.
   *
   * `aisix.upstream_ttft_ms`: Recommended. `0` is not written.
   */
  upstreamTtftMs?: number | null | undefined;
  /**
   * The user who owns the API key.
   *
   * `aisix.user_id`: Recommended.
   */
  userId?: string | null | undefined;
  /**
   * A short, low-cardinality name for what went wrong.
   *
   * `error.type`: Required when the operation failed.
   */
  errorType?: ErrorType | null | undefined;
  /**
   * The lasting id that a provider gave to a hosted agent; not the id of an object in memory.
   *
   * `gen_ai.agent.id`: Recommended.
   */
  agentId?: string | null | undefined;
  /**
   * The name by which people know the agent.
   *
   * `gen_ai.agent.name`: Recommended.
   */
  agentName?: string | null | undefined;
  /**
   * True when earlier turns were summarised or trimmed before this call.
   *
   * `gen_ai.conversation.compacted`: Recommended. `false` is not written.
   */
  conversationCompacted?: boolean | null | undefined;
  /**
   * The session or thread that the call is part of. Never make one up.
   *
   * `gen_ai.conversation.id`: Required when the library or the application has one.
   */
  conversationId?: string | null | undefined;
  /**
   * How many dimensions each vector was asked to have.
   *
   * `gen_ai.embeddings.dimension.count`: Recommended.
   */
  embeddingsDimensionCount?: number | null | undefined;
  /**
   * The kind of output that the caller asked for.
   *
   * `gen_ai.output.type`: Required when the request names one.
   */
  outputType?: OutputType | null | undefined;
  /**
   * Which prompt template was used.
   *
   * `gen_ai.prompt.name`: Required when a named template is used.
   */
  promptName?: string | null | undefined;
  /**
   * Which version of the prompt template was used.
   *
   * `gen_ai.prompt.version`: Required when the named template has one.
   */
  promptVersion?: string | null | undefined;
  /**
   * How many alternative answers were asked for.
   *
   * `gen_ai.request.choice.count`: Required when the request asks for more than one. `1` is not written.
   */
  requestChoiceCount?: number | null | undefined;
  /**
   * The formats in which the vectors were asked for.
   *
   * `gen_ai.request.encoding_formats`: Recommended.
   */
  requestEncodingFormats?: readonly string[] | null | undefined;
  /**
   * The request's penalty on tokens by how often they already occurred.
   *
   * `gen_ai.request.frequency_penalty`: Recommended.
   */
  requestFrequencyPenalty?: number | null | undefined;
  /**
   * The request's limit on generated tokens.
   *
   * `gen_ai.request.max_tokens`: Recommended.
   */
  requestMaxTokens?: number | null | undefined;
  /**
   * The request's penalty on tokens that already occurred.
   *
   * `gen_ai.request.presence_penalty`: Recommended.
   */
  requestPresencePenalty?: number | null | undefined;
  /**
   * The earlier response that this request continues.
   *
   * `gen_ai.request.previous_response.id`: Recommended.
   */
  requestPreviousResponseId?: string | null | undefined;
  /**
   * How hard the model was asked to think, in the provider's own word.
   *
   * `gen_ai.request.reasoning.level`: Recommended.
   */
  requestReasoningLevel?: string | null | undefined;
  /**
   * The request's random seed.
   *
   * `gen_ai.request.seed`: Required when the request has one.
   */
  requestSeed?: number | null | undefined;
  /**
   * Texts at which the model must stop.
   *
   * `gen_ai.request.stop_sequences`: Recommended.
   */
  requestStopSequences?: readonly string[] | null | undefined;
  /**
   * True when the reply was asked for as a stream.
   *
   * `gen_ai.request.stream`: Required when the request streams. `false` is not written.
   */
  requestStream?: boolean | null | undefined;
  /**
   * The last event already seen, after which a stream resumes.
   *
   * `gen_ai.request.stream_cursor`: Recommended.
   */
  requestStreamCursor?: string | null | undefined;
  /**
   * The request's sampling temperature.
   *
   * `gen_ai.request.temperature`: Recommended.
   */
  requestTemperature?: number | null | undefined;
  /**
   * How many of the likeliest tokens sampling may choose from. Not OpenAI's `top_logprobs`.
   *
   * `gen_ai.request.top_k`: Required when the request has one.
   */
  requestTopK?: number | null | undefined;
  /**
   * The share of probability that sampling may choose from.
   *
   * `gen_ai.request.top_p`: Recommended.
   */
  requestTopP?: number | null | undefined;
  /**
   * Why each choice ended, in choice order; `error`, or nothing, for one that never finished.
   *
   * `gen_ai.response.finish_reasons`: Recommended.
   */
  responseFinishReasons?: readonly (string | null | undefined)[] | null | undefined;
  /**
   * The provider's id for the response.
   *
   * `gen_ai.response.id`: Recommended.
   */
  responseId?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
  /**
   * How far a stored response has got.
   *
   * `gen_ai.response.status`: Recommended.
   */
  responseStatus?: ResponseStatus | null | undefined;
  /**
   * Seconds from the request to the stream's first chunk. `chunk()` works it out.
   *
   * `gen_ai.response.time_to_first_chunk`: Recommended.
   */
  responseTimeToFirstChunk?: number | null | undefined;
  /**
   * Which tool is called.
   *
   * `gen_ai.tool.name`: Recommended.
   */
  toolName?: string | null | undefined;
  /**
   * Audio input tokens that came from the cache.
   *
   * `gen_ai.usage.audio.cache_read.input_tokens`: Recommended.
   */
  usageAudioCacheReadInputTokens?: number | null | undefined;
  /**
   * The share of the input tokens that is audio.
   *
   * `gen_ai.usage.audio.input_tokens`: Recommended.
   */
  usageAudioInputTokens?: number | null | undefined;
  /**
   * The share of the output tokens that is audio.
   *
   * `gen_ai.usage.audio.output_tokens`: Recommended.
   */
  usageAudioOutputTokens?: number | null | undefined;
  /**
   * The share of the input tokens that came from the provider's cache.
   *
   * `gen_ai.usage.cache_read.input_tokens`: Recommended.
   */
  usageCacheReadInputTokens?: number | null | undefined;
  /**
   * The share of the input tokens that went into the provider's cache.
   *
   * `gen_ai.usage.cache_write.input_tokens`: Recommended.
   */
  usageCacheWriteInputTokens?: number | null | undefined;
  /**
   * Image input tokens that came from the cache.
   *
   * `gen_ai.usage.image.cache_read.input_tokens`: Recommended.
   */
  usageImageCacheReadInputTokens?: number | null | undefined;
  /**
   * The share of the input tokens that is images.
   *
   * `gen_ai.usage.image.input_tokens`: Recommended.
   */
  usageImageInputTokens?: number | null | undefined;
  /**
   * The share of the output tokens that is images.
   *
   * `gen_ai.usage.image.output_tokens`: Recommended.
   */
  usageImageOutputTokens?: number | null | undefined;
  /**
   * All input tokens as billed, cache reads and writes included.
   *
   * `gen_ai.usage.input_tokens`: Recommended.
   */
  usageInputTokens?: number | null | undefined;
  /**
   * All output tokens as billed, reasoning included.
   *
   * `gen_ai.usage.output_tokens`: Recommended.
   */
  usageOutputTokens?: number | null | undefined;
  /**
   * The share of the output tokens spent on reasoning.
   *
   * `gen_ai.usage.reasoning.output_tokens`: Recommended.
   */
  usageReasoningOutputTokens?: number | null | undefined;
  /**
   * Text input tokens that came from the cache.
   *
   * `gen_ai.usage.text.cache_read.input_tokens`: Recommended.
   */
  usageTextCacheReadInputTokens?: number | null | undefined;
  /**
   * The share of the input tokens that is text.
   *
   * `gen_ai.usage.text.input_tokens`: Recommended.
   */
  usageTextInputTokens?: number | null | undefined;
  /**
   * The share of the output tokens that is text.
   *
   * `gen_ai.usage.text.output_tokens`: Recommended.
   */
  usageTextOutputTokens?: number | null | undefined;
  /**
   * A header of the upstream's response that the gateway was set to record.
   *
   * `http.response.header.<name>`: Recommended.
   */
  httpResponseHeader?: Readonly<Record<string, readonly string[] | null | undefined>> | null | undefined;
  /**
   * The outcome, as an HTTP status; 499 when the caller hung up.
   *
   * `http.response.status_code`: Required.
   */
  httpResponseStatusCode?: number | null | undefined;
  /**
   * The request's JSON-RPC id, as a string.
   *
   * `jsonrpc.request.id`: Recommended.
   */
  jsonrpcRequestId?: string | null | undefined;
  /**
   * The MCP method of the request or notification.
   *
   * `mcp.method.name`: Recommended.
   */
  mcpMethodName?: McpMethodName | null | undefined;
  /**
   * Which MCP session the message is part of.
   *
   * `mcp.session.id`: Recommended.
   */
  mcpSessionId?: string | null | undefined;
  /**
   * Which of OpenAI's APIs is called.
   *
   * `openai.api.type`: Recommended.
   */
  openaiApiType?: OpenaiApiType | null | undefined;
  /**
   * The service tier that the request asks for.
   *
   * `openai.request.service_tier`: Recommended. `auto` is not written.
   */
  openaiRequestServiceTier?: OpenaiRequestServiceTier | null | undefined;
  /**
   * The service tier that served the request.
   *
   * `openai.response.service_tier`: Recommended.
   */
  openaiResponseServiceTier?: string | null | undefined;
  /**
   * OpenAI's mark for the back-end configuration that answered.
   *
   * `openai.response.system_fingerprint`: Recommended.
   */
  openaiResponseSystemFingerprint?: string | null | undefined;
  /**
   * The JSON-RPC error code, as a string.
   *
   * `rpc.response.status_code`: Recommended.
   */
  rpcResponseStatusCode?: string | null | undefined;
  /** The opt-in attributes. Called at once if something will read them, and otherwise never. */
  content?: (() => CarrierContent<Custom> | null | undefined) | null | undefined;
}

/** What `start` and `run` accept. */
export interface CarrierStart<Custom = never> extends CarrierUpdate<Custom> {
  /**
   * The attempt's place in its request, from 0.
   *
   * `aisix.attempt_index`: Required.
   */
  attemptIndex: number;
  /**
   * The gateway's id for the request, the same on all its spans.
   *
   * `aisix.request_id`: Required.
   */
  requestId: string;
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Recommended.
   */
  operationName?: OperationName | null | undefined;
  /**
   * Whose API is called, as far as the instrumentation can tell.
   *
   * `gen_ai.provider.name`: Recommended.
   */
  providerName?: ProviderName | null | undefined;
  /**
   * The model, exactly as the request names it.
   *
   * `gen_ai.request.model`: Required when known.
   */
  requestModel: string | null | undefined;
  /**
   * The outcome, as an HTTP status; 499 when the caller hung up.
   *
   * `http.response.status_code`: Required.
   */
  httpResponseStatusCode: number;
  /**
   * Host name or IP address of the server.
   *
   * `server.address`: Recommended.
   */
  serverAddress?: string | null | undefined;
  /**
   * Port of the server.
   *
   * `server.port`: Required with the server's address.
   */
  serverPort?: number | null | undefined;
}

export interface CarrierTypes {
  values: CarrierStart<unknown>;
  update: CarrierUpdate<unknown>;
  content: CarrierContent;
  rules: Needs<'promptVersion', 'promptName'> | Needs<'serverAddress', 'serverPort'>;
  kinds: 'client' | 'server';
}

/** `aisix.carrier` */
export const carrierSpan: SpanDefinition = {
  kinds: ['client', 'server'],
  names: [
    [pinned.mcpMethodName, ' ', pinned.toolName],
    [pinned.mcpMethodName],
    [pinned.operationName, ' ', pinned.agentName],
    [pinned.operationName, ' ', field.passthroughRouteName],
    [pinned.operationName, ' ', pinned.requestModel],
    [pinned.operationName],
    ['unknown'],
  ],
  attributes: [
    field.a2aMethod,
    field.a2aOperation,
    field.a2aProtocolVersion,
    field.a2aStreamEventCount,
    field.a2aTaskId,
    field.a2aTaskState,
    field.apiKeyId,
    field.apiKeyName,
    field.attemptIndex,
    field.attemptKind,
    field.attemptModel,
    field.audioDurationSeconds,
    field.cacheCreation1hTokens,
    field.cacheCreation5mTokens,
    field.clientIdentity,
    field.contentTruncated,
    field.downstreamLatencyMs,
    field.errorClass,
    field.exporterName,
    field.gatewayEmbeddingCalls,
    field.gatewayEmbeddingCallsDropped,
    field.gatewayOverheadMs,
    field.jwtClaimMapping,
    field.jwtProvider,
    field.jwtSubject,
    field.mcpServerName,
    field.modelId,
    field.operation,
    field.passthroughRouteName,
    field.requestId,
    field.requestedModel,
    field.requestedModelId,
    field.serviceTier,
    field.tags,
    field.teamId,
    field.upstreamTpotMs,
    field.upstreamTtftMs,
    field.userId,
    pinned.errorType,
    pinned.agentId,
    pinned.agentName,
    pinned.conversationCompacted,
    pinned.conversationId,
    pinned.embeddingsDimensionCount,
    pinned.operationName,
    pinned.outputType,
    pinned.promptName,
    pinned.promptVersion,
    pinned.providerName,
    pinned.requestChoiceCount,
    pinned.requestEncodingFormats,
    pinned.requestFrequencyPenalty,
    pinned.requestMaxTokens,
    pinned.requestModel,
    pinned.requestPresencePenalty,
    pinned.requestPreviousResponseId,
    pinned.requestReasoningLevel,
    pinned.requestSeed,
    pinned.requestStopSequences,
    pinned.requestStream,
    pinned.requestStreamCursor,
    pinned.requestTemperature,
    pinned.requestTopK,
    pinned.requestTopP,
    pinned.responseFinishReasons,
    pinned.responseId,
    pinned.responseModel,
    pinned.responseStatus,
    pinned.responseTimeToFirstChunk,
    pinned.toolName,
    pinned.usageAudioCacheReadInputTokens,
    pinned.usageAudioInputTokens,
    pinned.usageAudioOutputTokens,
    pinned.usageCacheReadInputTokens,
    pinned.usageCacheWriteInputTokens,
    pinned.usageImageCacheReadInputTokens,
    pinned.usageImageInputTokens,
    pinned.usageImageOutputTokens,
    pinned.usageInputTokens,
    pinned.usageOutputTokens,
    pinned.usageReasoningOutputTokens,
    pinned.usageTextCacheReadInputTokens,
    pinned.usageTextInputTokens,
    pinned.usageTextOutputTokens,
    field.httpResponseHeader,
    field.httpResponseStatusCode,
    pinned.jsonrpcRequestId,
    pinned.mcpMethodName,
    pinned.mcpSessionId,
    pinned.openaiApiType,
    pinned.openaiRequestServiceTier,
    pinned.openaiResponseServiceTier,
    pinned.openaiResponseSystemFingerprint,
    pinned.rpcResponseStatusCode,
    pinned.serverAddress,
    pinned.serverPort,
  ],
  optIn: [
    field.contentPrompt,
    field.contentResponse,
    field.errorMessage,
    pinned.inputMessages,
    pinned.outputMessages,
    pinned.promptVariable,
    pinned.systemInstructions,
    pinned.toolCallArguments,
    pinned.toolCallResult,
    pinned.toolDefinitions,
  ],
  inherits: [pinned.agentName, pinned.conversationId],
};

export const carrier: BuilderDefinition = { span: carrierSpan };
