import type { Context } from '@opentelemetry/api';
import type { Mapper } from '../protocols/core/mapper';
import type { Reading } from '../protocols/gateway/reading';
import { type CarrierValues, cut } from '../protocols/gateway/subject';
import { guarded, isObject } from '../runtime/guard';
import type { IdleTimer } from '../runtime/idle';
import { MAX_PENDING_GAPS } from '../runtime/limits';
import type { Carrier, Usage } from './carrier';
import { type HeaderReader, recordedHeaders } from './headers';
import {
  asStatus,
  BAD_GATEWAY,
  CANCEL,
  END,
  type Ending,
  HUNG_UP,
  isSuccess,
  isTimeout,
  type Outcome,
  TIMED_OUT,
  upstreamStatus,
} from './outcome';
import type { GatewayAttempt, RequestValues } from './types';
import { GivenValues } from './values';
import { Watcher } from './watcher';

/** One call to an upstream. Its span is written later, once it is known whether it was the request's last. */
export class LiveAttempt extends Watcher implements GatewayAttempt {
  readonly carrier: Carrier;
  endTime = this.startTime;
  outcome: Outcome = { status: HUNG_UP };
  readonly #timer: IdleTimer;
  readonly #mapper: Mapper | undefined;
  #given: GivenValues | undefined;
  #fromHeaders: CarrierValues | undefined;
  #header: HeaderReader | undefined;
  #firstEventTime: number | undefined;
  #lastEventTime = 0;
  #gaps: number[] | undefined;

  /** `mapper` is the upstream's protocol, where it is not the caller's. */
  constructor(start: (time: number) => Carrier, timer: IdleTimer, mapper: Mapper | undefined) {
    super();
    this.carrier = start(this.startTime);
    this.#timer = timer;
    this.#mapper = mapper;
    this.onActivity();
  }

  get context(): Context {
    return this.carrier.span.context;
  }

  /** When a stream's first frame came; `undefined` for any other reply. */
  get firstFrameTime(): number | undefined {
    return this.reading?.isStream ? this.#firstEventTime : undefined;
  }

  /** The upstream began a good response, and then broke it. */
  get brokeOff(): boolean {
    return (
      this.outcome.status >= 500 && !this.hasErrorStatus && (this.status ?? this.firstWriteTime) !== undefined
    );
  }

  set(values: RequestValues): void {
    this.#given ??= new GivenValues();
    guarded(() => this.#given?.add(values));
  }

  /** Ends an attempt whose error status was all that the gateway needed to know. */
  endIfRefused(): void {
    if (this.hasErrorStatus) this.finish(END, this.now);
  }

  /** Ends an attempt that was left open when its request ended. `sent` is the status that the caller was given. */
  endWith(ending: Ending, sent: number | undefined, time: number): void {
    if (!this.isOpen) return;
    this.endIfRefused();
    guarded(() => this.reading?.end());
    // A caller that was served shows that an upstream answered, even one that nobody watched.
    const hasAnswered = this.reading
      ? this.reading.isFinished !== false
      : this.status !== undefined || (sent !== undefined && sent < 400);
    if (this.reading?.isFinished) this.finish(END, this.now);
    else if (ending.how === 'fail') this.finish({ how: 'fail', error: ending.error }, time);
    else this.finish(ending.how === 'end' && hasAnswered ? END : CANCEL, time);
  }

  /** `overruled` is the outcome to show instead of the upstream's. */
  usage(overruled: Outcome | undefined): Usage {
    const { startTime, endTime, firstFrameTime } = this;
    const given = this.#given?.own;
    const outcome = given?.errorClass ? { ...this.outcome, errorClass: given.errorClass } : this.outcome;
    return {
      outcome: overruled ?? outcome,
      reply: guarded(() => this.reading?.values()),
      given,
      fromHeaders: this.#fromHeaders,
      call: { outcome, startTime, endTime, firstFrameTime, gaps: this.#gaps },
    };
  }

  protected onActivity(): void {
    this.#timer.touch(this.now);
  }

  protected onHeaders(header: HeaderReader): void {
    const { plan, subject } = this.carrier;
    this.#header = header;
    this.#fromHeaders = {
      httpResponseHeader: recordedHeaders(plan.responseHeaders, header),
      mcpSessionId: subject.family === 'tool' ? cut(header('mcp-session-id')) : undefined,
    };
  }

  protected startReading(): Reading | undefined {
    const { plan, subject } = this.carrier;
    if (plan.runtime.isIdle()) return undefined;
    const { hasErrorStatus: failed, contentType } = this;
    return subject.read(
      { failed, contentType, contentLimit: 0, onEvent: () => this.#onEvent() },
      this.#mapper,
    );
  }

  #onEvent(): void {
    const { now } = this;
    if (this.#firstEventTime === undefined) {
      this.#firstEventTime = now;
      if (this.carrier.timesChunks) this.#gaps = [];
    } else if (this.#gaps?.push((now - this.#lastEventTime) / 1000) === MAX_PENDING_GAPS) {
      this.carrier.recordGaps(this.#gaps.splice(0), this.reading?.values());
    }
    this.#lastEventTime = now;
  }

  protected onEnd(ending: Ending, time: number): void {
    this.endTime = time;
    this.carrier.span.close();
    this.#timer.touch(time);
    const found = this.#outcomeOf(ending);
    const { status, errorClass, errorMessage } = ending.values ?? {};
    const isTimeoutClass = errorClass === 'timeout' && !isSuccess(found);
    this.outcome = ending.values
      ? {
          ...found,
          status:
            asStatus(status) ??
            (isTimeoutClass ? TIMED_OUT : errorClass === 'client_disconnected' ? HUNG_UP : found.status),
          errorClass: errorClass ?? found.errorClass,
          error: errorMessage ?? found.error,
        }
      : found;
  }

  #outcomeOf({ how, error, values }: Ending): Outcome {
    const { reading, status = 200 } = this;
    if (status >= 400) return upstreamStatus(status, reading?.errorMessage ?? error);
    const fault = reading?.fault();
    if (fault) {
      const { errorClass, isAnswer, message } = fault;
      return { status: isAnswer ? status : BAD_GATEWAY, errorClass, isRefused: isAnswer, error: message };
    }
    // Some clients cancel at the terminal event, and some servers then drop the connection.
    if (reading?.isOver && !values?.errorClass) return { status };
    if (how === 'cancel') return { status: HUNG_UP };
    if (how === 'fail') {
      // A provider's own client throws its error responses.
      const thrownStatus = guarded(() => (isObject(error) ? asStatus(error.status) : undefined)) ?? 0;
      if (thrownStatus >= 400) return upstreamStatus(thrownStatus, error);
      if (isTimeout(error)) return { status: TIMED_OUT, errorClass: 'timeout', error };
      return {
        status: BAD_GATEWAY,
        errorClass: this.firstFrameTime === undefined ? 'transport' : 'stream_aborted',
        error,
      };
    }
    if (reading?.isFinished !== false || status !== 200) return { status };
    if (this.firstFrameTime !== undefined) return { status: BAD_GATEWAY, errorClass: 'stream_aborted' };
    // Bytes that are still compressed say nothing of the upstream.
    return this.#header?.('content-encoding')
      ? { status }
      : { status: BAD_GATEWAY, errorClass: 'upstream_decode' };
  }
}
