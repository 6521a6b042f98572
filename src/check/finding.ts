import type { Item } from './telemetry';

/** Only a violation fails a check. Advice is given on request. */
export type FindingLevel = 'violation' | 'warning' | 'advice';

export type FindingId =
  | 'missing-required'
  | 'missing-conditional'
  | 'missing-recommended'
  | 'wrong-type'
  | 'wrong-value'
  | 'unknown-attribute'
  | 'misplaced-attribute'
  | 'outdated-attribute'
  | 'unknown-operation'
  | 'span-name'
  | 'span-kind'
  | 'missing-error-type'
  | 'error-status'
  | 'content-schema'
  | 'content-part'
  | 'content-encoding'
  | 'token-subset'
  | 'nested-tokens'
  | 'unknown-metric'
  | 'outdated-metric'
  | 'metric-instrument'
  | 'metric-unit'
  | 'metric-buckets'
  | 'unknown-event'
  | 'outdated-event'
  | 'deprecated'
  | 'older-conventions'
  | 'no-telemetry';

/** What a rule says about one item. */
export interface Fault {
  readonly id: FindingId;
  readonly level: FindingLevel;
  /** The same for every item with this fault. */
  readonly message: string;
  readonly fix: string;
  readonly attribute?: string | undefined;
  /** What is particular to this item. It never quotes content. */
  readonly detail?: string | undefined;
}

export interface Place {
  /** Absent for a finding about the input as a whole. */
  readonly signal?: Item['signal'] | undefined;
  /** The name of the span, metric or event. */
  readonly name?: string | undefined;
  readonly traceId?: string | undefined;
  readonly spanId?: string | undefined;
  /** Where in the input, such as `traces.jsonl:12`. */
  readonly source?: string | undefined;
}

export interface Finding extends Fault, Place {}

type Particulars = Pick<Fault, 'attribute' | 'detail'>;

const faultOf =
  (level: FindingLevel) =>
  (id: FindingId, message: string, fix: string, particulars?: Particulars): Fault => ({
    id,
    level,
    message,
    fix,
    ...particulars,
  });

export const violation = /* @__PURE__ */ faultOf('violation');
export const warning = /* @__PURE__ */ faultOf('warning');
export const advice = /* @__PURE__ */ faultOf('advice');

export const isViolation = ({ level }: Fault): boolean => level === 'violation';
export const countViolations = (faults: readonly Fault[]): number => faults.filter(isViolation).length;
