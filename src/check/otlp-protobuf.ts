import { PbfReader } from 'pbf';
import { InputError } from './otlp-json';

export type OtlpSignal = 'traces' | 'metrics' | 'logs';

/** By field number: the name in OTLP's JSON form, and a scalar type or a message's name, with `[]` if it repeats. */
type Fields = Readonly<Record<number, readonly [name: string, type: string]>>;

const attributes = ['attributes', 'KeyValue[]'] as const;
const resource = ['resource', 'Resource'] as const;
const schemaUrl = ['schemaUrl', 'string'] as const;

/** The fields of opentelemetry-proto that the checker reads. All others are skipped. */
const MESSAGES: Readonly<Record<string, Fields>> = {
  traces: { 1: ['resourceSpans', 'ResourceSpans[]'] },
  ResourceSpans: { 1: resource, 2: ['scopeSpans', 'ScopeSpans[]'] },
  ScopeSpans: { 2: ['spans', 'Span[]'], 3: schemaUrl },
  Span: {
    1: ['traceId', 'id'],
    2: ['spanId', 'id'],
    4: ['parentSpanId', 'id'],
    5: ['name', 'string'],
    6: ['kind', 'varint'],
    9: attributes,
    11: ['events', 'SpanEvent[]'],
    15: ['status', 'Status'],
  },
  SpanEvent: { 2: ['name', 'string'], 3: attributes },
  Status: { 3: ['code', 'varint'] },

  metrics: { 1: ['resourceMetrics', 'ResourceMetrics[]'] },
  ResourceMetrics: { 1: resource, 2: ['scopeMetrics', 'ScopeMetrics[]'] },
  ScopeMetrics: { 2: ['metrics', 'Metric[]'], 3: schemaUrl },
  Metric: {
    1: ['name', 'string'],
    3: ['unit', 'string'],
    5: ['gauge', 'Points'],
    7: ['sum', 'Points'],
    9: ['histogram', 'Histogram'],
    10: ['exponentialHistogram', 'ExponentialHistogram'],
    11: ['summary', 'Points'],
  },
  Points: { 1: ['dataPoints', 'Point[]'], 3: ['isMonotonic', 'bool'] },
  Point: { 7: attributes },
  Histogram: { 1: ['dataPoints', 'HistogramPoint[]'] },
  HistogramPoint: { 7: ['explicitBounds', 'doubles'], 9: attributes },
  ExponentialHistogram: { 1: ['dataPoints', 'ExponentialPoint[]'] },
  ExponentialPoint: { 1: attributes },

  logs: { 1: ['resourceLogs', 'ResourceLogs[]'] },
  ResourceLogs: { 1: resource, 2: ['scopeLogs', 'ScopeLogs[]'] },
  ScopeLogs: { 2: ['logRecords', 'LogRecord[]'], 3: schemaUrl },
  LogRecord: { 6: attributes, 9: ['traceId', 'id'], 10: ['spanId', 'id'], 12: ['eventName', 'string'] },

  Resource: { 1: attributes },
  KeyValue: { 1: ['key', 'string'], 2: ['value', 'AnyValue'] },
  AnyValue: {
    1: ['stringValue', 'string'],
    2: ['boolValue', 'bool'],
    3: ['intValue', 'varint'],
    4: ['doubleValue', 'double'],
    5: ['arrayValue', 'ArrayValue'],
    6: ['kvlistValue', 'KeyValueList'],
    7: ['bytesValue', 'string'],
  },
  ArrayValue: { 1: ['values', 'AnyValue[]'] },
  KeyValueList: { 1: ['values', 'KeyValue[]'] },
};

const [VARINT, FIXED_64, DELIMITED] = [0, 1, 2];

const SCALARS: Readonly<
  Record<string, readonly [wireTypes: number[], read: (reader: PbfReader, earlier: unknown) => unknown]>
> = {
  string: [[DELIMITED], (reader) => reader.readString()],
  id: [
    [DELIMITED],
    (reader) => Array.from(reader.readBytes(), (byte) => byte.toString(16).padStart(2, '0')).join(''),
  ],
  varint: [[VARINT], (reader) => reader.readVarint(true)],
  bool: [[VARINT], (reader) => reader.readBoolean()],
  double: [[FIXED_64], (reader) => reader.readDouble()],
  doubles: [
    [DELIMITED, FIXED_64],
    (reader, earlier) => reader.readPackedDouble(Array.isArray(earlier) ? earlier : []),
  ],
};

function readMessage(reader: PbfReader, type: string, end: number): Record<string, unknown> {
  if (!(end <= reader.length)) throw new RangeError('a message runs past the end');
  const message: Record<string, unknown> = {};
  for (let number = reader.nextField(end); number; number = reader.nextField(end)) {
    const [name, fieldType] = MESSAGES[type]?.[number] ?? [];
    if (!name || !fieldType) continue;
    const [wireTypes = [DELIMITED], readScalar] = SCALARS[fieldType] ?? [];
    if (!wireTypes.includes(reader.type)) throw new RangeError(`${name} has the wrong wire type`);
    const earlier = message[name];
    const value = readScalar
      ? readScalar(reader, earlier)
      : readMessage(reader, fieldType.replace('[]', ''), reader.readVarint() + reader.pos);
    if (!fieldType.endsWith('[]')) message[name] = value;
    else if (Array.isArray(earlier)) earlier.push(value);
    else message[name] = [value];
  }
  if (reader.pos !== end) throw new RangeError('a field runs past the end of its message');
  return message;
}

/** An export request in OTLP's JSON form. Throws an `InputError`. */
export function decodeProtobuf(signal: OtlpSignal, bytes: Uint8Array): unknown {
  try {
    return readMessage(new PbfReader(bytes), signal, bytes.length);
  } catch (cause) {
    throw new InputError(`this is not OTLP protobuf for ${signal}`, { cause });
  }
}
