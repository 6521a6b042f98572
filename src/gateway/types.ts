import type { Context } from '@opentelemetry/api';
import type { ErrorClass, Operation } from '../../generated/gateway/enums';
import type { CarrierUpdate } from '../../generated/gateway/spans';
import type { ProtocolName } from '../protocols/core/mapper';

type Maybe<T> = T | null | undefined;

/** Web `Headers`, or the plain object that Node's `http` gives. */
export type HeaderSource =
  Headers | Readonly<Record<string, string | number | readonly string[] | undefined>>;

export interface GatewayOptions {
  /** Written on every span, beside the request's id. */
  exporterName?: string | undefined;
  /** The prefix of the gateway's own attributes, and the middle of `x-aisix-request-id`. Default: `aisix`. */
  namespace?: string | undefined;
  /** More fixed routes: a list of paths, or the kind of request for each path. */
  routes?: readonly string[] | Readonly<Record<string, Operation | null>> | undefined;
  /** The caller's headers to record on the SERVER span. Credentials are refused. */
  requestHeaders?: readonly string[] | undefined;
  /** The upstream's headers to record on each attempt. Credentials are refused. */
  upstreamResponseHeaders?: readonly string[] | undefined;
  /** A request that sees no activity for this long is ended as abandoned. Default: 300,000. */
  idleTimeoutMs?: number | undefined;
}

export interface IncomingRequest {
  method: string;
  url: string | URL;
  headers?: Maybe<HeaderSource>;
  /** Text or bytes, as it was sent; or its parsed JSON or `FormData`, which spares parsing it twice. */
  body?: unknown;
  /** The TCP peer, or whom your trusted proxies name. No header is believed. */
  clientAddress?: Maybe<string>;
  /** The kind of request, where the path does not show it. */
  operation?: Maybe<Operation>;
  /** Aborts when the caller hangs up, which cancels the request. */
  signal?: Maybe<AbortSignal>;
}

/** An embedding call that the gateway made for its own purposes, in the form in which it is written. */
export interface EmbeddingCall {
  count?: number | undefined;
  purpose: 'semantic_route' | 'semantic_cache' | 'guardrail';
  embedding_model_id?: string | undefined;
  prompt_tokens?: number | undefined;
  total_tokens?: number | undefined;
  usage_source?: 'reported' | 'unavailable' | undefined;
  latency_ms?: number | undefined;
  outcome?: 'succeeded' | 'failed' | undefined;
}

/** What a reply that the tracer cannot read has used, such as a WebSocket's. It wins over what was read. */
export type UsageValues = Pick<
  CarrierUpdate,
  | Extract<keyof CarrierUpdate, `usage${string}`>
  | 'audioDurationSeconds'
  | 'responseId'
  | 'responseModel'
  | 'serviceTier'
>;

export interface ErrorValues {
  /** Why it did not succeed. It is also the `error.type` of a span that is an error. */
  errorClass?: Maybe<ErrorClass>;
  /** Written only while content is captured. */
  errorMessage?: Maybe<string>;
}

export interface FailValues extends ErrorValues {
  /** The outcome as an HTTP status. Default: worked out from the response and the error. */
  status?: Maybe<number>;
}

export interface RequestValues
  extends ErrorValues,
    UsageValues,
    Pick<
      CarrierUpdate,
      | 'operation'
      | 'apiKeyId'
      | 'apiKeyName'
      | 'userId'
      | 'teamId'
      | 'tags'
      | 'jwtSubject'
      | 'jwtProvider'
      | 'jwtClaimMapping'
      | 'clientIdentity'
      | 'requestedModel'
      | 'requestedModelId'
      | 'passthroughRouteName'
    > {
  gatewayEmbeddingCalls?: Maybe<readonly EmbeddingCall[]>;
  /** A header that carries this route's credential. It is not recorded, whatever `requestHeaders` says. */
  authHeader?: Maybe<string>;
}

/** A wire protocol, by its mapper's name, by the kind of request that speaks it, or by its vendor. */
export type UpstreamProtocol =
  | ProtocolName
  | 'chat'
  | 'messages'
  | 'responses'
  | 'completions'
  | 'embeddings'
  | 'openai'
  | 'anthropic'
  | 'bedrock';

export interface ModelTarget extends Pick<CarrierUpdate, 'modelId' | 'attemptModel'> {
  /** The provider's id in your configuration, such as `openai`, `google` or `xai`. */
  provider?: Maybe<string>;
  /** How the provider is reached. `bedrock`, `vertex` and `azure-openai` decide the provider's name. */
  adapter?: Maybe<string>;
  /** The name that is sent upstream. */
  model?: Maybe<string>;
  /** The caller chose the model's name, so it stays out of span names and metrics. A pattern stands in on metrics. */
  wildcard?: Maybe<boolean | string>;
}

export interface AttemptTarget extends ModelTarget, Pick<CarrierUpdate, 'attemptKind'> {
  baseUrl?: Maybe<string | URL>;
  /** What the upstream speaks. Default: what the caller does. */
  protocol?: Maybe<UpstreamProtocol>;
}

export interface CallTarget
  extends ModelTarget,
    Pick<CarrierUpdate, 'agentName' | 'agentId' | 'a2aProtocolVersion'>,
    Pick<RequestValues, 'clientIdentity' | 'authHeader'> {
  url?: Maybe<string | URL>;
  /** Makes this an MCP call, as `agentName` makes it an A2A call. */
  mcpServer?: Maybe<string>;
  /** The name of a passthrough route. */
  route?: Maybe<string>;
  /** The caller's `Host` header is passed on, so `url` does not name the server. */
  preserveHost?: Maybe<boolean>;
  /** What the upstream of a passthrough route speaks. Default: what the path shows. */
  protocol?: Maybe<UpstreamProtocol>;
}

/** One response on its way. No method throws, and only the first of `end`, `fail` and `cancel` counts. */
export interface ResponseWatcher {
  /** The parent context for the work within. Under an attempt's, an instrumented fetch stands down. */
  readonly context: Context;
  respond(head: { status: number; headers?: Maybe<HeaderSource> }): void;
  /** The next chunk of the body, without its content encoding. */
  write(chunk: Uint8Array | ArrayBuffer | string): void;
  /** The body is over. */
  end(): void;
  fail(error: unknown, values?: FailValues): void;
  /** The caller hung up. */
  cancel(): void;
  /** Calls `respond` now, and the rest as the body is read. Go on with the response that it returns. */
  observe(response: Response): Response;
}

/** An attempt or a call. It sees the upstream's reply. */
export interface GatewayAttempt extends ResponseWatcher {
  set(values: UsageValues & ErrorValues): void;
}

/** It sees what the caller receives. Ending it ends all its spans. */
export interface GatewayRequest extends ResponseWatcher {
  /** The caller's `x-aisix-request-id`, else a new UUID. */
  readonly id: string;
  /** Later values win. An attempt has the values that were set before the next one began. */
  set(values: RequestValues): void;
  /** One dispatch to a provider. Start another for a retry or a failover. */
  startAttempt(target: AttemptTarget): GatewayAttempt;
  /** An upstream call that is not tracked by attempt: MCP, A2A, passthrough, a job, a Realtime session. */
  startCall(target: CallTarget): GatewayAttempt;
  /** The response comes from the gateway's cache. */
  cacheHit(target?: ModelTarget): void;
}

/** Usage that has no live request, such as a finished batch's. */
export interface GatewayEvent extends Omit<RequestValues, 'authHeader'>, ModelTarget, FailValues {
  requestId?: Maybe<string>;
  baseUrl?: Maybe<string | URL>;
  /** When it ended; a number is milliseconds since the epoch. Default: now. */
  occurredAt?: Maybe<Date | number>;
  upstreamLatencyMs?: Maybe<number>;
}

export interface Gateway {
  startRequest(request: IncomingRequest): GatewayRequest;
  /** Writes one CLIENT span, as a trace of its own. */
  recordEvent(event: GatewayEvent): void;
}
