// The metrics and events of a gateway, taken from the values of its carriers.

import { ERROR_TYPE_VALUE_OTHER } from '../../generated/attributes';
import type { Field, MetricDefinition, SpanDefinition } from '../../generated/definitions';
import * as field from '../../generated/fields';
import * as metric from '../../generated/metrics';
import {
  chatSpan,
  embeddingsSpan,
  fetchResponseSpan,
  invokeRemoteAgentSpan,
  mcpClientSpan,
  openaiChatSpan,
} from '../../generated/spans';
import type { Subject } from '../protocols/gateway/subject';
import type { JsonObject } from '../runtime/content/copy';
import { EventWriter } from '../runtime/events';
import { errorClassOf, stackFramesOf } from '../runtime/failure';
import type { Held, Layout } from '../runtime/layout';
import { type Measures, SpanMetrics } from '../runtime/metrics/span-metrics';
import type { Runtime } from '../runtime/runtime';
import { CallerLabels } from './caller-labels';
import type { Carrier, UpstreamCall } from './carrier';
import { errorTypeOf, isFailure, type Outcome } from './outcome';

/** What decides whether a carrier's names may be labels. */
export interface Labels {
  readonly wildcard: boolean | string | null | undefined;
  /** The upstream knew the name. */
  readonly wasServed: boolean;
  /** The caller's own text for the model, unless the gateway found it in its configuration. */
  readonly askedFor: string | null | undefined;
}

/** What the caller waited for, in seconds. */
export interface Waits {
  readonly duration: number;
  /** Streams that succeeded only. */
  readonly firstToken: number | undefined;
  readonly isGenerated: boolean;
}

/** Metrics need an operation and a provider, and a refusal may have neither. */
const UNKNOWN = 'unknown';

const MANAGED = {
  errorType: field.errorType,
  operation: field.operationName,
  provider: field.providerName,
  model: field.requestModel,
  responseModel: field.responseModel,
  firstChunk: field.responseTimeToFirstChunk,
  inputTokens: field.usageInputTokens,
  outputTokens: field.usageOutputTokens,
  tool: field.toolName,
  method: field.mcpMethodName,
};

export class Signals {
  readonly #runtime: Runtime;
  readonly #layout: Layout;
  readonly #at: Readonly<Record<keyof typeof MANAGED, number>>;
  readonly #calls: Readonly<Record<Subject['family'] | 'openai', SpanMetrics>>;
  readonly #tokens: SpanMetrics;
  readonly #server: Readonly<Record<'duration' | 'firstToken' | 'pace', SpanMetrics>>;
  readonly #details: EventWriter | undefined;
  readonly #exception: EventWriter | undefined;
  readonly #models = new CallerLabels();
  readonly #tools = new CallerLabels();
  readonly #methods = new CallerLabels();

  constructor(runtime: Runtime, layout: Layout) {
    const indexOf = (attribute: Field): number => layout.slotOf(attribute)?.index ?? layout.slots.length;
    const measuring = (definitions: readonly MetricDefinition[]): SpanMetrics =>
      new SpanMetrics(runtime, layout, definitions);
    const like = (span: SpanDefinition): SpanMetrics => measuring(runtime.metricsOf(span));
    const timing = (definition: MetricDefinition): SpanMetrics =>
      measuring([{ ...definition, from: 'duration' }]);
    const tokenMetrics = (chatSpan.metrics ?? []).filter(({ unit }) => unit !== 's');

    this.#runtime = runtime;
    this.#layout = layout;
    this.#at = Object.fromEntries(
      Object.entries(MANAGED).map(([name, attribute]) => [name, indexOf(attribute)]),
    ) as Record<keyof typeof MANAGED, number>;
    this.#calls = {
      inference: like(chatSpan),
      openai: like(openaiChatSpan),
      embeddings: like(embeddingsSpan),
      fetch: like(fetchResponseSpan),
      tool: like(mcpClientSpan),
      agent: like(invokeRemoteAgentSpan),
      other: measuring([metric.clientOperationDuration, ...tokenMetrics]),
    };
    this.#tokens = measuring(tokenMetrics);
    this.#server = {
      duration: timing(metric.serverRequestDuration),
      firstToken: timing(metric.serverTimeToFirstToken),
      pace: timing(metric.serverTimePerOutputToken),
    };
    this.#details = chatSpan.detailsEvent && new EventWriter(runtime, chatSpan.detailsEvent);
    this.#exception = chatSpan.exceptionEvent && new EventWriter(runtime, chatSpan.exceptionEvent);
  }

  timesChunks({ family }: Subject): boolean {
    return this.#calls[family].timesChunks && this.#runtime.providers.meter() !== undefined;
  }

  tokensIn(held: Held): { inputTokens: number | undefined; outputTokens: number | undefined } {
    const { inputTokens, outputTokens } = this.#at;
    return {
      inputTokens: held[inputTokens] as number | undefined,
      outputTokens: held[outputTokens] as number | undefined,
    };
  }

  setErrorType(held: Held, outcome: Outcome): void {
    held[this.#at.errorType] = isFailure(outcome) ? errorTypeOf(outcome) : undefined;
  }

  /** Replaces what callers chose by what may be a label. */
  label(held: Held, { wildcard, wasServed, askedFor }: Labels): void {
    if (!this.#runtime.providers.meter()) return;
    const at = this.#at;
    const model = held[at.model];
    const isCallers =
      typeof model === 'string' && askedFor && (askedFor.includes(model) || model.includes(askedFor));
    if (wildcard || (isCallers && !this.#models.admits(model, wasServed))) {
      held[at.model] =
        typeof wildcard === 'string' ? wildcard : wildcard ? undefined : ERROR_TYPE_VALUE_OTHER;
      // Many upstreams echo the name that they were sent.
      held[at.responseModel] = undefined;
    }
    // Where the gateway names no model, as in a passthrough, that echo is the caller's text too.
    if (model === undefined) this.#bound(held, at.responseModel, this.#models, wasServed);
    this.#bound(held, at.tool, this.#tools, wasServed);
    this.#bound(held, at.method, this.#methods, wasServed);
  }

  #bound(held: Held, index: number, labels: CallerLabels, wasServed: boolean): void {
    const name = held[index];
    if (typeof name === 'string' && !labels.admits(name, wasServed)) held[index] = ERROR_TYPE_VALUE_OTHER;
  }

  recordCall({ family }: Subject, held: Held, measures: Measures): void {
    const isOpenai = family === 'inference' && held[this.#at.provider] === 'openai';
    this.#record(this.#calls[isOpenai ? 'openai' : family], held, measures, family !== 'tool');
  }

  recordEnd(subject: Subject, held: Held, { startTime, endTime, firstFrameTime, gaps }: UpstreamCall): void {
    // The span has this in whole milliseconds.
    held[this.#at.firstChunk] =
      firstFrameTime === undefined ? undefined : (firstFrameTime - startTime) / 1000;
    this.recordCall(subject, held, { duration: (endTime - startTime) / 1000, chunk_gaps: gaps });
  }

  /** For usage that no request waited for. */
  recordTokens(held: Held): void {
    this.#record(this.#tokens, held, { duration: 0 });
  }

  recordRequest(held: Held, outcome: Outcome, { duration, firstToken, isGenerated }: Waits): void {
    this.setErrorType(held, outcome);
    this.#record(this.#server.duration, held, { duration });
    if (firstToken === undefined) return;
    this.#record(this.#server.firstToken, held, { duration: firstToken });
    const { outputTokens = 0 } = this.tokensIn(held);
    if (isGenerated && outputTokens > 1)
      this.#record(this.#server.pace, held, { duration: (duration - firstToken) / (outputTokens - 1) });
  }

  #record(metrics: SpanMetrics, held: Held, measures: Measures, needsNames = true): void {
    const meter = this.#runtime.providers.meter();
    if (!meter) return;
    if (needsNames) {
      held[this.#at.operation] ??= UNKNOWN;
      held[this.#at.provider] ??= UNKNOWN;
    }
    metrics.record(meter, held, measures);
  }

  emitEvents(
    { subject, span }: Carrier,
    held: Held,
    outcome: Outcome,
    content: JsonObject | undefined,
    time: number,
  ): void {
    const hasDetails = subject.family === 'inference' && this.#runtime.settings.contentToEvents;
    const hasException = subject.family !== 'tool' && isFailure(outcome);
    if (!(hasDetails || hasException) || !this.#runtime.providers.logger()) return;
    if (hasDetails) this.#details?.writeDetails(this.#layout, held, content ?? {}, span.context, time);
    if (!hasException) return;
    const type = errorClassOf(outcome.error) ?? errorTypeOf(outcome);
    this.#exception?.writeException(
      { type, message: content?.errorMessage, frames: stackFramesOf(outcome.error) },
      span.context,
      time,
    );
  }
}
