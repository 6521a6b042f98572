import type { ModelCall } from '../protocols/client/model-call';
import type { Mapper } from '../protocols/core/mapper';
import { BodyReader } from '../protocols/wire/body-reader';
import { isErrorCode } from '../runtime/failure';
import { guarded, report } from '../runtime/guard';
import { IdleTimer } from '../runtime/idle';
import type { EndOptions } from '../runtime/types/api';
import { type AbortWatcher, unwatchAbort, watchAbort } from './abort';
import { type BodyWatcher, tapResponse } from './response';

/** Many callers throw on an error without reading on, and the outcome is known by then. */
const FAILED_IDLE_TIMEOUT_MS = 1000;

/** Follows one response from its headers to its end, and ends the call with what happened. */
export class Exchange implements BodyWatcher, AbortWatcher {
  private readonly reader: BodyReader;
  private readonly isHttpError: boolean;
  private timer: IdleTimer | undefined;
  private timerIsShort = false;
  private pendingReads = 0;
  private now = 0;

  constructor(
    private readonly call: ModelCall,
    mapper: Mapper,
    private readonly response: Response,
    private readonly signal: AbortSignal | null | undefined,
    private readonly idleTimeoutMs: number,
  ) {
    this.isHttpError = response.status >= 400;
    this.reader = new BodyReader(mapper, call.reply, {
      failed: this.isHttpError,
      onEvent: () => call.chunk(this.now),
    });
  }

  watch(): void {
    if (this.response.body === null) {
      this.done();
      return;
    }
    tapResponse(this.response, this);
    this.restartTimer();
    if (this.signal) watchAbort(this.signal, this);
  }

  aborted(reason: unknown): void {
    this.failed(reason);
  }

  reading(): void {
    this.pendingReads++;
  }

  bytes(chunk: Uint8Array | string): void {
    this.pendingReads--;
    const { call } = this;
    if (call.ended) return;
    this.now = performance.now();
    try {
      this.reader.write(chunk);
    } catch (fault) {
      report(fault);
    }
    if (call.reply.terminated) this.done();
    else if (!this.timer || (call.reply.error && !this.timerIsShort)) this.restartTimer();
    else this.timer.touch(this.now);
  }

  whole(body: string | Uint8Array | { readonly parsed: unknown }): void {
    if (this.call.ended) return;
    this.now = performance.now();
    const isRaw = typeof body === 'string' || body instanceof Uint8Array;
    guarded(() => (isRaw ? this.reader.write(body) : this.reader.writeParsed(body.parsed)));
    this.done();
  }

  done(): void {
    if (!this.settle()) return;
    // With another status there is no reply to break off: a 204, or a redirect that was not followed.
    if (this.response.status !== 200) this.call.reply.concluded = true;
    this.call.end();
  }

  failed(error: unknown, whileParsing?: boolean): void {
    if (whileParsing) this.done();
    else if (this.settle()) endWithRejection(this.call, error, this.signal);
  }

  cancelled(options?: EndOptions): void {
    if (this.settle(options)) this.call.cancel(options);
  }

  /** Stops watching. Returns whether the call is still to be ended: an error status or a terminal event decides first. */
  private settle(options?: EndOptions): boolean {
    const { call } = this;
    if (call.ended) return false;
    this.timer?.stop();
    guarded(() => {
      if (this.signal) unwatchAbort(this.signal, this);
      this.reader.end();
    });
    if (this.isHttpError)
      call.fail(undefined, { ...options, errorType: guarded(() => httpErrorType(this.response)) });
    else if (call.reply.terminated) call.end(options);
    return !call.ended;
  }

  private restartTimer(): void {
    this.timer?.stop();
    this.timerIsShort = this.isHttpError || this.call.reply.error !== undefined;
    const timeout = Math.min(this.idleTimeoutMs, this.timerIsShort ? FAILED_IDLE_TIMEOUT_MS : Infinity);
    this.timer = new IdleTimer(timeout, (endTime) => {
      // A reader that waits for a slow server has not walked away. Its next chunk starts a new timer.
      if (this.pendingReads > 0) this.timer = undefined;
      else this.cancelled({ endTime });
    });
  }
}

/** AWS names its error in a header, as `Name:namespace`. */
function httpErrorType({ headers, status }: Response): string {
  const name = headers.get('x-amzn-errortype')?.split(':')[0];
  return isErrorCode(name) ? name : String(status);
}

/** An abort is the caller walking away, unless a timeout caused it. */
export function endWithRejection(
  call: ModelCall,
  error: unknown,
  signal: AbortSignal | null | undefined,
): void {
  const nameOf = (value: unknown): unknown => guarded(() => Object(value).name);
  if (!signal?.aborted) call.fail(error);
  else if (nameOf(signal.reason) === 'TimeoutError') call.fail(signal.reason);
  else call.cancel();
}
