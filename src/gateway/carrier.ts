import type { CarrierValues, Side, Subject } from '../protocols/gateway/subject';
import type { JsonObject } from '../runtime/content/copy';
import { guarded } from '../runtime/guard';
import type { Held } from '../runtime/layout';
import { fitsBytes } from '../runtime/text';
import { writeContent } from './content';
import type { Secrets } from './error-text';
import { errorTextOf, isFailure, isSuccess, type Outcome } from './outcome';
import type { GatewayPlan } from './plan';
import type { Labels } from './signals';
import { cleaned } from './text';
import type { TraceSpan } from './trace-span';
import type { GivenValues } from './values';

const MAX_TARGET_BYTES = 64;

/** A CLIENT span's name. A target that would make it long, or that callers choose freely, is left out. */
export function clientName(subject: Subject, target: CarrierValues, isWildcard: boolean): string {
  const { mcpMethodName, operationName, toolName } = subject.values;
  const verb = mcpMethodName ?? operationName;
  if (!verb || !fitsBytes(verb, MAX_TARGET_BYTES)) return 'unknown';
  const model = isWildcard || verb === 'passthrough' ? undefined : target.requestModel;
  const object = toolName ?? target.agentName ?? target.passthroughRouteName ?? model;
  return typeof object === 'string' && object && fitsBytes(object, MAX_TARGET_BYTES)
    ? `${verb} ${object}`
    : verb;
}

/** A call to an upstream. Times are `performance.now()` readings. */
export interface UpstreamCall {
  /** What the upstream did, whatever then became of the request. Client metrics and events follow this. */
  readonly outcome: Outcome;
  readonly startTime: number;
  readonly endTime: number;
  readonly firstFrameTime: number | undefined;
  /** Seconds between frames, not yet recorded. */
  readonly gaps: readonly number[] | undefined;
}

/** What one attempt, cache hit or refusal came to. */
export interface Usage {
  readonly outcome: Outcome;
  /** What the reply said. */
  readonly reply?: CarrierValues | undefined;
  /** What the gateway's author said. */
  readonly given?: GivenValues['own'];
  readonly fromHeaders?: CarrierValues | undefined;
  /** Absent if no upstream was called. */
  readonly call?: UpstreamCall | undefined;
}

/** What the request adds to a carrier. */
export interface Surroundings {
  readonly anchor: number;
  /** 0 if nothing will read content. */
  readonly contentLimit: number;
  /** Credentials of the request, which an error's text must not repeat. */
  readonly secrets?: Secrets;
  /** For the request's last carrier only. */
  readonly last?: { readonly values: CarrierValues; readonly response: Side | undefined };
}

/** Where a carrier's call went, or would have. */
export interface Destination {
  readonly values: CarrierValues;
  readonly wildcard?: boolean | string | null | undefined;
  /** An attempt beneath the logical span. Its span started with `values`. */
  readonly isTracked?: boolean;
}

/** The one span of an attempt, a call, a cache hit or a refusal that has `gen_ai` attributes and content. */
export class Carrier {
  readonly #held: Held;

  /** `span` is a SERVER span where no upstream was called. */
  constructor(
    readonly plan: GatewayPlan,
    readonly subject: Subject,
    readonly destination: Destination,
    readonly span: TraceSpan,
    readonly name: string,
    private readonly given: GivenValues,
    held: Held = span.held,
  ) {
    this.#held = held;
  }

  get timesChunks(): boolean {
    return this.plan.signals.timesChunks(this.subject);
  }

  /** Records the gaps of a stream that is still running. */
  recordGaps(gaps: readonly number[], reply: CarrierValues | undefined): void {
    const held = [...this.#held];
    this.plan.carrier.encode(this.#forProvider(reply), held);
    this.plan.signals.label(held, this.#labels(true));
    this.plan.signals.recordCall(this.subject, held, { chunk_gaps: gaps });
  }

  /** Writes everything but the span's status, and records a call's metrics. Returns the values as metrics may have them. */
  write(usage: Usage, request: Surroundings): Held {
    const { signals } = this.plan;
    const { call } = usage;
    const { outcome } = call ?? usage;
    const held = this.#held;
    guarded(() => this.#writeValues(usage, request));
    const content = request.contentLimit > 0 ? guarded(() => this.#writeContent(usage, request)) : undefined;
    if (this.given.tags) guarded(() => this.#set({ tags: this.given.tags }));

    guarded(() => {
      signals.setErrorType(held, outcome);
      if (call) signals.emitEvents(this, held, outcome, content, request.anchor + call.endTime);
    });
    guarded(() => {
      signals.label(held, this.#labels(isSuccess(outcome)));
      if (call) signals.recordEnd(this.subject, held, call);
    });
    return held;
  }

  #set(values: CarrierValues | undefined): void {
    this.plan.carrier.encode(values, this.#held, this.span.sink);
  }

  #labels(wasServed: boolean): Labels {
    const { values, wildcard } = this.destination;
    const isConfigured = Boolean(values.modelId ?? this.given.common.requestedModelId);
    return { wildcard, wasServed, askedFor: isConfigured ? undefined : this.subject.values.requestedModel };
  }

  /** OpenAI's own attributes say nothing of the vendors that copy its protocol. */
  #forProvider(values: CarrierValues | undefined): CarrierValues | undefined {
    if (!values || this.destination.values.providerName === 'openai') return values;
    return {
      ...values,
      openaiApiType: undefined,
      openaiRequestServiceTier: undefined,
      openaiResponseServiceTier: undefined,
      openaiResponseSystemFingerprint: undefined,
    };
  }

  #writeValues({ outcome, reply, given, fromHeaders, call }: Usage, { last }: Surroundings): void {
    const { family } = this.subject;
    if (reply) {
      const hasFailed = isFailure(call?.outcome ?? outcome);
      reply.responseId = hasFailed || !call ? undefined : cleaned(reply.responseId);
      if (hasFailed) reply.responseFinishReasons = undefined;
    }
    this.#set(this.#forProvider(this.subject.values));
    this.#set(this.given.common);
    if (!this.destination.isTracked) this.#set(this.destination.values);
    this.#set(this.#forProvider(reply));
    if (last) this.#set(this.given.own);
    this.#set(given);
    this.#set(last?.values);

    const { inputTokens, outputTokens } = this.plan.signals.tokensIn(this.#held);
    const waited = call?.firstFrameTime === undefined ? 0 : Math.floor(call.firstFrameTime - call.startTime);
    const hasPace =
      call?.firstFrameTime !== undefined &&
      isSuccess(call.outcome) &&
      outputTokens !== undefined &&
      outputTokens > 1;
    this.#set({
      httpResponseStatusCode: outcome.status,
      errorClass: outcome.errorClass,
      upstreamTtftMs: waited,
      responseTimeToFirstChunk: waited / 1000 || undefined,
      upstreamTpotMs: hasPace ? (call.endTime - call.firstFrameTime) / (outputTokens - 1) : undefined,
    });
    // These zeros stand for "unknown" on the span alone, and never reach a metric.
    if (
      family !== 'tool' &&
      family !== 'fetch' &&
      (inputTokens === undefined || outputTokens === undefined)
    ) {
      const zeros = {
        usageInputTokens: inputTokens ?? 0,
        usageOutputTokens: family === 'embeddings' ? undefined : (outputTokens ?? 0),
      };
      this.plan.carrier.encode(zeros, [], this.span.sink);
    }
    this.#set(fromHeaders);
  }

  #writeContent({ outcome, given }: Usage, { last, contentLimit, secrets }: Surroundings): JsonObject {
    const errorText = given?.errorMessage ?? errorTextOf(outcome) ?? (last && this.given.own?.errorMessage);
    return writeContent(this.plan, this.span, {
      name: this.name,
      limit: contentLimit,
      prompt: guarded(() => this.subject.prompt()) ?? {},
      response: last?.response ?? {},
      hasFailed: isFailure(outcome),
      errorText,
      secrets,
    });
  }
}
