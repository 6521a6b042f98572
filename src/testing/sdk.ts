import { SpanKind, SpanStatusCode } from '@opentelemetry/api';
import { type Attributes, eventNameOf, type Item } from '../check/telemetry';
import { isObject } from '../runtime/guard';

interface Scope {
  readonly schemaUrl?: string | undefined;
}

interface Ids {
  readonly traceId: string;
  readonly spanId: string;
}

/** What the checker reads of the SDK's `ReadableSpan`. */
export interface SpanLike {
  readonly name: string;
  readonly kind: number;
  readonly status: { readonly code: number };
  readonly attributes: object;
  spanContext(): Ids;
  readonly parentSpanContext?: Ids | undefined;
  readonly events?:
    | readonly { readonly name: string; readonly attributes?: object | undefined }[]
    | undefined;
  readonly instrumentationScope?: Scope | undefined;
  readonly resource?: { readonly attributes: object } | undefined;
}

/** What the checker reads of the SDK's `MetricData`. */
export interface MetricLike {
  readonly descriptor: { readonly name: string; readonly unit: string };
  readonly dataPointType: number;
  readonly isMonotonic?: boolean | undefined;
  readonly dataPoints: readonly { readonly attributes: object; readonly value?: unknown }[];
}

/** What the checker reads of the SDK's `ResourceMetrics`. */
export interface ResourceMetricsLike {
  readonly scopeMetrics: readonly {
    readonly scope?: Scope | undefined;
    readonly metrics: readonly MetricLike[];
  }[];
}

/** What a reader collects, what an in-memory exporter holds, or the metrics themselves. */
export type MetricsLike = ResourceMetricsLike | readonly (ResourceMetricsLike | MetricLike)[];

/** What the checker reads of the SDK's `ReadableLogRecord`. */
export interface LogRecordLike {
  readonly eventName?: string | undefined;
  readonly attributes: object;
  readonly spanContext?: Ids | undefined;
  readonly instrumentationScope?: Scope | undefined;
}

const attributesOf = (attributes: object = {}): Attributes =>
  new Map(Object.entries(attributes).filter(([, value]) => value != null));

export function* spanItems(spans: Iterable<SpanLike>): Generator<Item> {
  const resources = new Set<object>();
  for (const span of spans) {
    const { name, resource } = span;
    const { traceId, spanId } = span.spanContext();
    const common = { traceId, spanId, schemaUrl: span.instrumentationScope?.schemaUrl };
    if (resource && !resources.has(resource)) {
      resources.add(resource);
      yield { signal: 'resource', name: '', attributes: attributesOf(resource.attributes) };
    }
    yield {
      ...common,
      signal: 'span',
      name,
      kind: SpanKind[span.kind]?.toLowerCase() ?? 'unspecified',
      failed: span.status.code === SpanStatusCode.ERROR,
      parentSpanId: span.parentSpanContext?.spanId ?? '',
      attributes: attributesOf(span.attributes),
    };
    for (const event of span.events ?? []) {
      yield {
        ...common,
        signal: 'event',
        name: event.name,
        isOnSpan: true,
        attributes: attributesOf(event.attributes),
      };
    }
  }
}

/** By the SDK's `DataPointType`; the one after these is a sum. */
const INSTRUMENTS = ['histogram', 'histogram', 'gauge'];

function* pointItems(metric: MetricLike, schemaUrl?: string): Generator<Item> {
  const { name, unit } = metric.descriptor;
  const instrument = INSTRUMENTS[metric.dataPointType] ?? (metric.isMonotonic ? 'counter' : 'updowncounter');
  for (const { attributes, value } of metric.dataPoints) {
    const bounds = isObject(value) && isObject(value.buckets) ? value.buckets.boundaries : undefined;
    const buckets = Array.isArray(bounds) ? bounds : undefined;
    yield {
      signal: 'metric',
      name,
      unit,
      instrument,
      buckets,
      schemaUrl,
      attributes: attributesOf(attributes),
    };
  }
}

export function* metricItems(metrics: MetricsLike): Generator<Item> {
  for (const entry of 'scopeMetrics' in metrics ? [metrics] : metrics) {
    if (!('scopeMetrics' in entry)) yield* pointItems(entry);
    else {
      for (const { scope, metrics } of entry.scopeMetrics) {
        for (const metric of metrics) yield* pointItems(metric, scope?.schemaUrl);
      }
    }
  }
}

export function* logItems(records: Iterable<LogRecordLike>): Generator<Item> {
  for (const record of records) {
    const attributes = attributesOf(record.attributes);
    yield {
      signal: 'event',
      name: eventNameOf(record.eventName, attributes),
      isOnSpan: false,
      attributes,
      traceId: record.spanContext?.traceId,
      spanId: record.spanContext?.spanId,
      schemaUrl: record.instrumentationScope?.schemaUrl,
    };
  }
}
