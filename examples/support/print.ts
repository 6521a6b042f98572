import { type HrTime, SpanKind, SpanStatusCode } from '@opentelemetry/api';
import type { MetricData } from '@opentelemetry/sdk-metrics';
import type { ReadableSpan } from '@opentelemetry/sdk-trace';
import {
  ATTR_ERROR_TYPE,
  ATTR_GEN_AI_USAGE_INPUT_TOKENS,
  ATTR_GEN_AI_USAGE_OUTPUT_TOKENS,
} from 'genai-conventions/attributes';

const milliseconds = ([seconds, nanoseconds]: HrTime): number => seconds * 1e3 + nanoseconds / 1e6;

/** A span's name comes partly from a request, and must not steer the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, '\uFFFD');

function describeSpan({ attributes, duration, kind, status }: ReadableSpan): string {
  const input = attributes[ATTR_GEN_AI_USAGE_INPUT_TOKENS];
  const output = attributes[ATTR_GEN_AI_USAGE_OUTPUT_TOKENS];
  return [
    SpanKind[kind].padEnd(8),
    `${milliseconds(duration).toFixed(1)} ms`.padStart(9),
    [input !== undefined && `${input} in`, output !== undefined && `${output} out`]
      .filter(Boolean)
      .join(', '),
    status.code === SpanStatusCode.ERROR && `ERROR ${attributes[ATTR_ERROR_TYPE]}`,
  ]
    .filter(Boolean)
    .join('  ');
}

/** Prints each trace as a tree, with kinds, durations and tokens. */
export function printTraces(spans: readonly ReadableSpan[]): void {
  const inOrder = spans.toSorted((a, b) => milliseconds(a.startTime) - milliseconds(b.startTime));
  const childrenOf = (parent: ReadableSpan): ReadableSpan[] =>
    inOrder.filter((span) => span.parentSpanContext?.spanId === parent.spanContext().spanId);
  const print = (span: ReadableSpan, branch: string, indent: string): void => {
    console.log(printable(`${`${branch}${span.name}`.padEnd(46)} ${describeSpan(span)}`));
    childrenOf(span).forEach((child, index, { length }) => {
      const isLast = index === length - 1;
      print(child, indent + (isLast ? '└─ ' : '├─ '), indent + (isLast ? '   ' : '│  '));
    });
  };

  const ids = new Set(spans.map((span) => span.spanContext().spanId));
  for (const root of inOrder.filter((span) => !ids.has(span.parentSpanContext?.spanId ?? ''))) {
    print(root, '', '');
    console.log();
  }
}

/** Prints one line for each metric, summed over its series. */
export function printMetrics(metrics: readonly MetricData[]): void {
  for (const { descriptor, dataPoints } of metrics.toSorted((a, b) =>
    a.descriptor.name.localeCompare(b.descriptor.name),
  )) {
    let sum = 0;
    let count = 0;
    for (const { value } of dataPoints) {
      sum += typeof value === 'number' ? value : (value.sum ?? 0);
      count += typeof value === 'number' ? 0 : value.count;
    }
    const total = `${Number(sum.toFixed(3))} ${descriptor.unit}`;
    console.log(`${descriptor.name.padEnd(56)} ${total}${count > 0 ? ` in ${count} recorded` : ''}`);
  }
}
