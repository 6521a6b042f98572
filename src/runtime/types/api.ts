import type { Attributes, Context, Link, Span, SpanKind, TimeInput } from '@opentelemetry/api';
import type { MetricTypes, SignalTypes, SpanKindName, SpanTypes } from '../../../generated/definitions';
import type { EntityDefinitions } from '../../../generated/entities';
import type { EventDefinitions } from '../../../generated/events';
import type { MetricDefinitions } from '../../../generated/metrics';
import type { BuilderDefinitions } from '../../../generated/spans';
import type { Checked, CheckedEvent } from './checks';

export interface StartOptions<Kind extends SpanKind = never> {
  /** The parent. Default: the active context. */
  context?: Context | undefined;
  /** Starts a new trace. */
  root?: boolean | undefined;
  startTime?: TimeInput | undefined;
  links?: Link[] | undefined;
  /** Attributes of your own, written to the span as they are. */
  attributes?: Attributes | undefined;
  /** One of the kinds that the conventions allow for this span. */
  kind?: Kind | undefined;
  /** Starts no span, for a call that another span already shows. Its metrics and events are still recorded. */
  metricsOnly?: boolean | undefined;
}

export interface EndOptions {
  endTime?: TimeInput | undefined;
  /** Attributes of your own, written to the span as they are. */
  attributes?: Attributes | undefined;
}

export interface EmitOptions {
  /** The `context` of the span that the event is about. Default: the active context. */
  context?: Context | undefined;
  timestamp?: TimeInput | undefined;
  /** Attributes of your own, written to the event as they are. */
  attributes?: Attributes | undefined;
}

export interface FailureValues {
  /** Default: the provider's code on the error, else the error's class, else its HTTP status. */
  errorType?: string | null | undefined;
}

/** What the spans of all builders have in common. */
export interface AnySpan {
  /** The parent context for whatever happens within this span. */
  readonly context: Context;
  readonly otelSpan: Span;
  /** How many characters of a text are worth collecting for `content`; 0 if nothing will read it. */
  readonly contentLimit: number;
  /** Marks one chunk of a stream. */
  chunk(time?: TimeInput): void;
  end(values?: undefined, options?: EndOptions): void;
  fail(error: unknown, values?: FailureValues, options?: EndOptions): void;
  cancel(values?: undefined, options?: EndOptions): void;
}

/** A started span. Only the first of `end`, `fail` and `cancel` counts. */
export interface GenAISpan<Types extends Omit<SpanTypes, 'values' | 'kinds'>, Names = keyof Types['update']>
  extends AnySpan {
  /** For the compiler only: a span can stand for another only if it accepts all that the other does. */
  readonly accepts?: (name: Names) => void;
  /** Later values win; content merges by attribute. */
  set<T extends Types['update']>(values?: T & Checked<T, Types['update'], Types>): void;
  /** The operation succeeded. */
  end(): void;
  end<T extends Types['update']>(values?: T & Checked<T, Types['update'], Types>, options?: EndOptions): void;
  /** The operation failed. The error's text is written only while content is captured. */
  fail(error: unknown): void;
  fail<T extends Types['update'] & FailureValues>(
    error: unknown,
    values?: T & Checked<T, Types['update'] & FailureValues, Types>,
    options?: EndOptions,
  ): void;
  /** The caller walked away, which is no error. */
  cancel(): void;
  cancel<T extends Types['update']>(
    values?: T & Checked<T, Types['update'], Types>,
    options?: EndOptions,
  ): void;
}

type Started<Types extends SpanTypes> = GenAISpan<Pick<Types, 'update' | 'content' | 'rules'>>;

type KindOf<Name extends SpanKindName> = (typeof SpanKind)[Uppercase<Name>];

export interface SpanBuilder<Types extends SpanTypes> {
  /** Starts a span, which the caller ends. It does not become active. */
  start<T extends Types['values']>(
    values: T & Checked<T, Types['values'], Types>,
    options?: StartOptions<KindOf<Types['kinds']>>,
  ): Started<Types>;
  /** Runs `work` with the span active and ends it with the outcome. An error is recorded and rethrown. */
  run<T extends Types['values'], Result>(
    values: T & Checked<T, Types['values'], Types>,
    work: (span: Started<Types>) => Result,
    options?: StartOptions<KindOf<Types['kinds']>>,
  ): Result;
}

type Measuring<Types extends MetricTypes> = <T extends Types['values']>(
  value: number,
  values: T & Checked<T, Types['values'], Types>,
) => void;

export type Instrument<Types extends MetricTypes> = Types['instrument'] extends `${string}counter`
  ? { add: Measuring<Types> }
  : { record: Measuring<Types> };

export interface EventEmitter<Types extends SignalTypes> {
  emit<T extends Types['values']>(values: T & CheckedEvent<T, Types>, options?: EmitOptions): void;
}

type TypesOf<Definition extends { readonly types?: unknown }> = NonNullable<Definition['types']>;

export type Builders = { [Name in keyof BuilderDefinitions]: SpanBuilder<TypesOf<BuilderDefinitions[Name]>> };
export type Metrics = { [Name in keyof MetricDefinitions]: Instrument<TypesOf<MetricDefinitions[Name]>> };
export type Events = { [Name in keyof EventDefinitions]: EventEmitter<TypesOf<EventDefinitions[Name]>> };

type Describing<Types extends SignalTypes> = <T extends Types['values']>(
  values: T & Checked<T, Types['values'], Types>,
) => Attributes;

export type ResourceAttributes = {
  [Name in keyof EntityDefinitions]: Describing<TypesOf<EntityDefinitions[Name]>>;
};

/** One builder for each operation. */
export interface GenAI extends Builders {
  /** For recording by hand. A span records its own metrics when it ends. */
  readonly metrics: Metrics;
  readonly events: Events;
}

/** The span that a builder starts, such as `SpanOf<'chat'>`. */
export type SpanOf<Name extends keyof Builders> = Started<TypesOf<BuilderDefinitions[Name]>>;
