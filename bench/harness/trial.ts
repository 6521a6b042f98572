import type { Attributes } from '@opentelemetry/api';

export type Operation = () => unknown;

/** One candidate on one workload. */
export interface Trial {
  readonly traced: Operation;
  /** The same work with no telemetry. Its cost is taken off. */
  readonly bare?: Operation;
}

export interface SdkOptions {
  /** Default: `sampled`. */
  readonly sdk?: 'sampled' | 'unsampled' | 'none';
}

export interface EmittedSpan {
  readonly name: string;
  readonly kind: number;
  readonly attributes: Attributes;
}

export interface EmittedPoint {
  readonly metric: string;
  readonly attributes: Attributes;
  /** A counter's sum, or how many values a histogram took. */
  readonly amount: number;
}

/** The telemetry of one operation. */
export interface Emitted {
  readonly started: number;
  /** Those that were sampled, and ended. */
  readonly spans: readonly EmittedSpan[];
  readonly points: readonly EmittedPoint[];
  readonly logBodies: readonly unknown[];
}

/** What a worker answers once it is warm. */
export interface Readiness {
  readonly emitted: Emitted;
  /** Bytes that the telemetry of one operation allocates on the heap. */
  readonly allocated: number;
}

/** CPU microseconds for one operation, in one pair of batches. */
export interface Round {
  readonly bare: number;
  readonly traced: number;
}
