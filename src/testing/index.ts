import { Checker, type CheckOptions } from '../check/checker';
import { type Finding, isViolation } from '../check/finding';
import { Report } from '../check/report';
import { counted } from '../check/words';
import { isObject, isThenable } from '../runtime/guard';
import { checkOptions } from '../runtime/option-rules';
import { type LogRecordLike, logItems, type MetricsLike, metricItems, type SpanLike, spanItems } from './sdk';

export type { CheckOptions } from '../check/checker';
export type { Finding, FindingId, FindingLevel } from '../check/finding';
export type { LogRecordLike, MetricLike, MetricsLike, ResourceMetricsLike, SpanLike } from './sdk';

/** What the SDK's in-memory exporters hold. */
export interface Telemetry {
  spans?: readonly SpanLike[] | undefined;
  metrics?: MetricsLike | undefined;
  logs?: readonly LogRecordLike[] | undefined;
}

const AN_ARRAY = ['an array', Array.isArray] as const;

/** All findings. Input without any GenAI telemetry is a violation, unless `allowEmpty` is set. */
export function checkTelemetry(telemetry: Telemetry, options: CheckOptions = {}): Finding[] {
  if (isThenable(telemetry)) throw new TypeError('The telemetry is a promise: await it first');
  checkOptions('The telemetry', telemetry, {
    spans: AN_ARRAY,
    metrics: [
      'an array, or the resourceMetrics that a reader collects',
      (value) => Array.isArray(value) || (isObject(value) && Array.isArray(value.scopeMetrics)),
    ],
    logs: AN_ARRAY,
  });
  const { spans = [], metrics = [], logs = [] } = telemetry;
  const findings: Finding[] = [];
  const checker = new Checker(options, (finding) => findings.push(finding));
  for (const items of [spanItems(spans), metricItems(metrics), logItems(logs)]) {
    for (const item of items) checker.add(item);
  }
  checker.finish();
  return findings;
}

export const checkSpans = (spans: readonly SpanLike[], options?: CheckOptions): Finding[] =>
  checkTelemetry({ spans }, options);

export const checkMetrics = (metrics: MetricsLike, options?: CheckOptions): Finding[] =>
  checkTelemetry({ metrics }, options);

export const checkLogs = (logs: readonly LogRecordLike[], options?: CheckOptions): Finding[] =>
  checkTelemetry({ logs }, options);

export class ConformanceError extends Error {
  override readonly name = 'ConformanceError';

  constructor(readonly violations: readonly Finding[]) {
    const report = new Report();
    for (const finding of violations) report.add(finding);
    const heading = `The telemetry has ${counted(violations.length, 'violation')} of the GenAI conventions.`;
    super([heading, ...report.paragraphs()].join('\n\n'));
  }
}

/**
 * Throws a `ConformanceError` that lists each violation and its fix.
 *
 * @example
 * assertConforms({ spans: exporter.getFinishedSpans() });
 */
export function assertConforms(telemetry: Telemetry, options?: CheckOptions): void {
  const violations = checkTelemetry(telemetry, options).filter(isViolation);
  if (violations.length > 0) throw new ConformanceError(violations);
}
