import type { Context } from '@opentelemetry/api';
import type { ModelCall } from '../protocols/client/model-call';
import { errorClassOf } from '../runtime/failure';
import { isThenable, report, resultOf } from '../runtime/guard';
import { DEFAULT_IDLE_TIMEOUT_MS } from '../runtime/limits';
import { A_POSITIVE_INTEGER } from '../runtime/option-rules';
import type { AnySpan, EndOptions } from '../runtime/types/api';
import { hasTimedOut } from '../tap/abort';

/** A builder's span, which your own functions fill, or a `startModelCall`, which its mapper fills. */
export type Traced = AnySpan | ModelCall;

export type Stream<Event = unknown> = AsyncIterable<Event> | ReadableStream<Event>;
export type EventOf<Source> = Source extends Stream<infer Event> ? Event : never;

export interface StreamOptions<Event> {
  /** Sees each event before the application does. What it throws goes to `diag`. */
  onEvent?: ((event: Event) => void) | undefined;
  /** Called once, just before a builder's span ends for whatever reason: the place to `set` what was collected. */
  beforeEnd?: (() => void) | undefined;
  /** The caller's signal. A stream's own `controller` or `abortController` is found without it. */
  signal?: AbortSignal | null | undefined;
  /** How long a stream may go unread before its span ends. Default: 300,000. */
  idleTimeoutMs?: number | undefined;
}

export interface CallOptions<Result> extends StreamOptions<EventOf<Result>> {
  /** Sees a result that is no stream before the application does. What it throws goes to `diag`. */
  onResult?: ((result: Exclude<Result, Stream>) => void) | undefined;
}

/** The options, after the compiler has matched them to a source. */
export interface Options extends Omit<StreamOptions<never>, 'onEvent'> {
  onEvent?(event: unknown): unknown;
  onResult?(result: unknown): unknown;
}

/** Either kind of `Traced`, with the author's functions. No method throws, and only the first ending counts. */
export class Subject {
  readonly call: ModelCall | undefined;
  readonly options: Options;
  isOpen = true;
  isBeingRead = false;
  /** The caller's signal, then those of the stream. */
  readonly signals: AbortSignal[];
  readonly #span: AnySpan;

  constructor(traced: Traced, options: Options = {}) {
    this.call = 'reply' in traced ? traced : undefined;
    this.#span = 'reply' in traced ? traced.span : traced;
    this.options = options;
    this.signals = options.signal ? [options.signal] : [];
  }

  get context(): Context {
    return this.#span.context;
  }

  get idleTimeoutMs(): number {
    const { idleTimeoutMs = 0 } = this.options;
    return A_POSITIVE_INTEGER[1](idleTimeoutMs) ? idleTimeoutMs : DEFAULT_IDLE_TIMEOUT_MS;
  }

  event(event: unknown, time: number): void {
    const { call } = this;
    if (!call) this.#span.chunk(time);
    try {
      const result = this.options.onEvent?.(event);
      if (isThenable(result)) result.then(undefined, report);
    } catch (fault) {
      report(fault);
    }
    call?.event(event, time);
  }

  /** Reads a whole reply that is no stream. */
  reply(result: unknown): void {
    if (!this.isOpen) return;
    const { onResult } = this.options;
    if (onResult) resultOf(() => onResult(result));
    this.call?.response(result);
  }

  end(): void {
    if (this.#close()) (this.call ?? this.#span).end();
  }

  /** An error that an abort caused is the caller walking away. */
  reject(error: unknown): void {
    const isAbort =
      /Abort(?:Error)?$/.test(errorClassOf(error) ?? '') ||
      this.signals.some((signal) => signal.aborted && signal.reason === error);
    if (isAbort) this.cancel();
    else this.fail(error);
  }

  fail(error: unknown): void {
    if (this.#close()) (this.call ?? this.#span).fail(error);
  }

  /** The caller walked away, which is no error unless a timeout made it. */
  cancel(options?: EndOptions): void {
    const timeout = this.signals.find(hasTimedOut);
    if (timeout) this.fail(timeout.reason);
    if (!this.#close()) return;
    if (this.call) this.call.cancel(options);
    else this.#span.cancel(undefined, options);
  }

  #close(): boolean {
    if (!this.isOpen) return false;
    this.isOpen = false;
    const { beforeEnd } = this.options;
    if (beforeEnd) resultOf(beforeEnd);
    return true;
  }
}
