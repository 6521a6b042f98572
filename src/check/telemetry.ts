// Telemetry as the rules see it, whichever SDK or wire format it came from.

/** An attribute without a value is not in the map. */
export type Attributes = ReadonlyMap<string, unknown>;

export interface Attributed {
  readonly attributes: Attributes;
  /** The keys whose value was sent as a double, where the source tells doubles from ints. */
  readonly doubles?: ReadonlySet<string> | undefined;
}

interface Named {
  readonly name: string;
  /** The instrumentation scope's. */
  readonly schemaUrl?: string | undefined;
}

export interface SpanData extends Named, Attributed {
  readonly signal: 'span';
  /** In lower case, such as `client`. */
  readonly kind: string;
  readonly failed: boolean;
  readonly traceId: string;
  readonly spanId: string;
  readonly parentSpanId: string;
}

/** One data point, with what its metric says of itself. */
export interface MetricData extends Named, Attributed {
  readonly signal: 'metric';
  readonly instrument: string;
  readonly unit: string;
  readonly buckets?: readonly unknown[] | undefined;
}

export interface EventData extends Named, Attributed {
  readonly signal: 'event';
  /** A span event, unlike a log record, may have no way to hold structured values. */
  readonly isOnSpan: boolean;
  readonly traceId?: string | undefined;
  readonly spanId?: string | undefined;
}

export interface ResourceData extends Named, Attributed {
  readonly signal: 'resource';
}

export type Item = SpanData | MetricData | EventData | ResourceData;

/** Where a log record held its event name before it had a field for it. */
const EVENT_NAME_KEY = 'event.name';

export const eventNameOf = (field: unknown, attributes: Attributes): string =>
  [field, attributes.get(EVENT_NAME_KEY)].find(
    (name): name is string => typeof name === 'string' && name !== '',
  ) ?? '';
