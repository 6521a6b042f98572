import type { ModelCall } from '../protocols/client/model-call';
import type { Mapper } from '../protocols/core/mapper';
import { BodyReader } from '../protocols/wire/body-reader';
import { isErrorCode } from '../runtime/failure';
import { guarded, report } from '../runtime/guard';
import type { EndOptions } from '../runtime/types/api';
import { type AbortWatcher, hasTimedOut, unwatchAbort, watchAbort } from './abort';
import { ReadTimer } from './read-timer';
import { type BodyWatcher, tapResponse } from './response';

/** Many callers stop reading, without cancelling, once the outcome is known. */
const SHORT_TIMEOUT_MS = 1000;
/** A released body may be read on, and most protocols keep the token counts for the end. */
const RELEASED_TIMEOUT_MS = 30_000;

/** Follows one response from its headers to its end, and ends the call with what happened. */
export class Exchange implements BodyWatcher, AbortWatcher {
  private readonly reader: BodyReader;
  private readonly isHttpError: boolean;
  private readonly timer: ReadTimer;
  private isReleased = false;
  private now = 0;

  constructor(
    private readonly call: ModelCall,
    mapper: Mapper,
    private readonly response: Response,
    private readonly signal: AbortSignal | null | undefined,
    idleTimeoutMs: number,
  ) {
    this.isHttpError = response.status >= 400;
    this.timer = new ReadTimer(
      Math.min(idleTimeoutMs, SHORT_TIMEOUT_MS),
      () => Math.min(idleTimeoutMs, this.patienceMs()),
      (endTime) => this.cancelled({ endTime }),
    );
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
    this.timer.touch();
    if (this.signal) watchAbort(this.signal, this);
  }

  aborted(reason: unknown): void {
    this.failed(reason);
  }

  reading(): void {
    this.isReleased = false;
    this.timer.beginRead();
  }

  lockChanged(isReleased: boolean): void {
    this.isReleased = isReleased;
    if (!this.call.ended) this.timer.touch();
  }

  bytes(chunk: Uint8Array | string): void {
    this.timer.endRead();
    const { call } = this;
    if (call.ended) return;
    this.now = performance.now();
    try {
      this.reader.write(chunk);
    } catch (fault) {
      report(fault);
    }
    if (call.reply.terminated) this.done();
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
    this.timer.stop();
    guarded(() => {
      if (this.signal) unwatchAbort(this.signal, this);
      this.reader.end();
    });
    if (this.isHttpError)
      call.fail(undefined, { ...options, errorType: guarded(() => httpErrorType(this.response)) });
    else if (call.reply.terminated) call.end(options);
    return !call.ended;
  }

  /** How long a pause in reading may last: not long, where ending the call loses nothing. */
  private patienceMs(): number {
    const { call } = this;
    const isCounted = call.isFinished() && call.reply.usage.output !== undefined;
    if (this.isHttpError || call.reply.error || isCounted) return SHORT_TIMEOUT_MS;
    if (!this.isReleased) return Infinity;
    // Such a stream has its counts so far in each event, and Google's client shows a `break` by nothing else.
    return call.target.mapper.streamEnd === 'close' ? SHORT_TIMEOUT_MS : RELEASED_TIMEOUT_MS;
  }
}

/** AWS names its error in a header, as `Name:namespace`. */
function httpErrorType({ headers, status }: Response): string {
  const name = headers.get('x-amzn-errortype')?.split(':')[0];
  return isErrorCode(name) ? name : String(status);
}

export function endWithRejection(
  call: ModelCall,
  error: unknown,
  signal: AbortSignal | null | undefined,
): void {
  if (!signal?.aborted) call.fail(error);
  else if (hasTimedOut(signal)) call.fail(signal.reason);
  else call.cancel();
}
