import { isRecord } from '../runtime/guard';
import { type Attributed, eventNameOf, type Item } from './telemetry';

/** Input that cannot be read. Its message names the cause. */
export class InputError extends Error {}

type Message = Record<string, unknown>;

const MAX_VALUE_DEPTH = 100;
const KINDS = ['unspecified', 'internal', 'server', 'client', 'producer', 'consumer'];
const STATUS_ERROR = 2;

/** OTLP's JSON is in camel case, but protobuf's own printers can keep the names of the .proto files. */
const SNAKE_CASE = new Map<string, string>();
function field(message: Message, name: string): unknown {
  const value = message[name];
  if (value !== undefined) return value;
  const snake = SNAKE_CASE.get(name) ?? name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  SNAKE_CASE.set(name, snake);
  return message[snake];
}

function messages(message: Message, name: string): Message[] {
  const list = field(message, name) ?? [];
  if (Array.isArray(list) && list.every(isRecord)) return list;
  throw new InputError(`this is not OTLP: "${name}" must be a list of objects`);
}

function text(message: Message, name: string): string {
  const value = field(message, name) ?? '';
  if (typeof value === 'string') return value;
  throw new InputError(`this is not OTLP: "${name}" must be a string`);
}

/** A 64-bit number is sent as a string. What is no number stays what it is, and so has the wrong type. */
const numeric = (value: unknown): unknown =>
  typeof value === 'string' && /^(-?\d[\d.eE+-]*|NaN|-?Infinity)$/.test(value) ? Number(value) : value;

function plainValue(value: unknown, depth: number): unknown {
  if (value == null) return null;
  if (!isRecord(value)) {
    throw new InputError('this is not OTLP: a value must be an object, such as {"stringValue": "…"}');
  }
  if (depth > MAX_VALUE_DEPTH) return null;
  const scalar =
    field(value, 'stringValue') ??
    numeric(field(value, 'intValue') ?? field(value, 'doubleValue')) ??
    field(value, 'boolValue');
  if (scalar != null) return scalar;
  const array = field(value, 'arrayValue');
  if (isRecord(array)) return messages(array, 'values').map((item) => plainValue(item, depth + 1));
  const list = field(value, 'kvlistValue');
  if (!isRecord(list)) return field(value, 'bytesValue') == null ? null : new Uint8Array();
  return Object.fromEntries(
    messages(list, 'values').map((pair) => [text(pair, 'key'), plainValue(pair.value, depth + 1)]),
  );
}

function attributesOf(holder: Message): Attributed {
  const attributes = new Map<string, unknown>();
  let doubles: Set<string> | undefined;
  for (const pair of messages(holder, 'attributes')) {
    const value = plainValue(pair.value, 0);
    if (value === null) continue;
    const key = text(pair, 'key');
    attributes.set(key, value);
    if (typeof value === 'number' && isRecord(pair.value) && field(pair.value, 'intValue') == null) {
      doubles = (doubles ?? new Set()).add(key);
    }
  }
  return { attributes, doubles };
}

const idOf = (message: Message, name: string): string => text(message, name).toLowerCase();

function* spanItems(span: Message, schemaUrl: string): Generator<Item> {
  const traceId = idOf(span, 'traceId');
  const spanId = idOf(span, 'spanId');
  const { kind, status } = span;
  const code = isRecord(status) ? status.code : undefined;
  const { attributes, doubles } = attributesOf(span);
  yield {
    signal: 'span',
    name: text(span, 'name'),
    kind:
      KINDS[Number(kind)] ??
      KINDS.find((name) => kind === `SPAN_KIND_${name.toUpperCase()}`) ??
      'unspecified',
    failed: Number(code) === STATUS_ERROR || code === 'STATUS_CODE_ERROR',
    traceId,
    spanId,
    parentSpanId: idOf(span, 'parentSpanId'),
    schemaUrl,
    attributes,
    doubles,
  };
  for (const event of messages(span, 'events')) {
    yield {
      signal: 'event',
      name: text(event, 'name'),
      isOnSpan: true,
      traceId,
      spanId,
      schemaUrl,
      ...attributesOf(event),
    };
  }
}

const INSTRUMENTS = {
  histogram: 'histogram',
  exponentialHistogram: 'histogram',
  gauge: 'gauge',
  summary: 'summary',
  sum: 'updowncounter',
};

function* metricItems(metric: Message, schemaUrl: string): Generator<Item> {
  for (const [member, named] of Object.entries(INSTRUMENTS)) {
    const data = field(metric, member);
    if (!isRecord(data)) continue;
    const instrument = field(data, 'isMonotonic') === true ? 'counter' : named;
    for (const point of messages(data, 'dataPoints')) {
      const bounds = field(point, 'explicitBounds');
      const buckets = Array.isArray(bounds) ? bounds : undefined;
      const [name, unit] = [text(metric, 'name'), text(metric, 'unit')];
      yield { signal: 'metric', name, unit, instrument, buckets, schemaUrl, ...attributesOf(point) };
    }
  }
}

function* logItems(record: Message, schemaUrl: string): Generator<Item> {
  const { attributes, doubles } = attributesOf(record);
  const name = eventNameOf(field(record, 'eventName'), attributes);
  const [traceId, spanId] = [idOf(record, 'traceId'), idOf(record, 'spanId')];
  yield { signal: 'event', name, isOnSpan: false, traceId, spanId, schemaUrl, attributes, doubles };
}

const SIGNALS = [
  ['resourceSpans', 'scopeSpans', 'spans', spanItems],
  ['resourceMetrics', 'scopeMetrics', 'metrics', metricItems],
  ['resourceLogs', 'scopeLogs', 'logRecords', logItems],
] as const;

/** The items of one export request in OTLP's JSON form, or of a list of them. Throws an `InputError`. */
export function* otlpItems(document: unknown): Generator<Item> {
  for (const request of Array.isArray(document) ? document : [document]) {
    const isOtlp =
      isRecord(request) &&
      (Object.keys(request).length === 0 || SIGNALS.some(([name]) => field(request, name) !== undefined));
    if (!isOtlp)
      throw new InputError('this is not OTLP: it has no resourceSpans, resourceMetrics or resourceLogs');
    for (const [resources, scopes, records, itemsOf] of SIGNALS) {
      for (const holder of messages(request, resources)) {
        if (isRecord(holder.resource))
          yield { signal: 'resource', name: '', ...attributesOf(holder.resource) };
        for (const scope of messages(holder, scopes)) {
          const schemaUrl = text(scope, 'schemaUrl');
          for (const record of messages(scope, records)) yield* itemsOf(record, schemaUrl);
        }
      }
    }
  }
}
