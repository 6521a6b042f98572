// What a careful author would write with the SDK alone, for the happy path only.

import { type Attributes, metrics, SpanKind, trace, ValueType } from '@opentelemetry/api';

export const tracer = trace.getTracer('by-hand');
export const meter = metrics.getMeter('by-hand');

const SECONDS = Array.from({ length: 14 }, (_, step) => 0.01 * 2 ** step);
const TOKENS = Array.from({ length: 14 }, (_, step) => 4 ** step);

export const secondsHistogram = (name: string) =>
  meter.createHistogram(name, { unit: 's', advice: { explicitBucketBoundaries: SECONDS } });

const tokens = { unit: '{token}', valueType: ValueType.INT };
const tokenBuckets = { ...tokens, advice: { explicitBucketBoundaries: TOKENS } };

const duration = secondsHistogram('gen_ai.client.inference.duration');
const inputTokens = meter.createHistogram('gen_ai.client.inference.operation.input_tokens', tokenBuckets);
const outputTokens = meter.createHistogram('gen_ai.client.inference.operation.output_tokens', tokenBuckets);
const inputTotal = meter.createCounter('gen_ai.client.inference.usage.input_tokens', tokens);
const outputTotal = meter.createCounter('gen_ai.client.inference.usage.output_tokens', tokens);
export const timeToFirstChunk = secondsHistogram('gen_ai.client.inference.time_to_first_chunk');

export const secondsSince = (start: number): number => (performance.now() - start) / 1000;

export const startClientSpan = (name: string, attributes: Attributes) =>
  tracer.startSpan(name, { kind: SpanKind.CLIENT, attributes });

/** The five points of one model call. */
export function recordInference(labels: Attributes, seconds: number, input: number, output: number): void {
  // Much faster than a spread, both to build and for the SDK to read.
  const byModality = Object.assign({}, labels, { 'gen_ai.token.modality': 'unknown' });
  duration.record(seconds, labels);
  inputTokens.record(input, labels);
  outputTokens.record(output, labels);
  inputTotal.add(input, byModality);
  outputTotal.add(output, byModality);
}
