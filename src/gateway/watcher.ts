import type { Context } from '@opentelemetry/api';
import { asBytes } from '../protocols/gateway/body';
import type { Reading } from '../protocols/gateway/reading';
import { guarded, report } from '../runtime/guard';
import { type HeaderReader, headerReader } from './headers';
import { observe } from './observe';
import { asStatus, CANCEL, END, type Ending, failing } from './outcome';
import type { FailValues, ResponseWatcher } from './types';

/** What a request and its attempts have in common: each watches one response. Times are `performance.now()` readings. */
export abstract class Watcher implements ResponseWatcher {
  abstract readonly context: Context;
  readonly startTime = performance.now();
  isOpen = true;
  /** As it was sent. */
  status: number | undefined;
  firstWriteTime: number | undefined;
  protected now = this.startTime;
  protected contentType: string | undefined;
  protected reading: Reading | undefined;
  #observed: Response | undefined;

  protected abstract onActivity(): void;
  protected abstract onHeaders(header: HeaderReader): void;
  /** `undefined` if nothing in the body is of use. */
  protected abstract startReading(): Reading | undefined;
  protected abstract onEnd(ending: Ending, time: number): void;

  respond(head: Parameters<ResponseWatcher['respond']>[0]): void {
    if (!this.isOpen) return;
    try {
      this.touch();
      this.status = asStatus(head.status) ?? this.status;
      const header = headerReader(head.headers);
      this.contentType = header('content-type');
      this.onHeaders(header);
    } catch (fault) {
      report(fault);
    }
  }

  write(chunk: Uint8Array | ArrayBuffer | string): void {
    if (!this.isOpen) return;
    try {
      const data = typeof chunk === 'string' || chunk instanceof Uint8Array ? chunk : asBytes(chunk);
      if (data.length > 0) this.take(data);
    } catch (fault) {
      report(fault);
    }
  }

  /** The whole body, as the application parsed it. */
  writeParsed(value: unknown): void {
    if (this.isOpen) guarded(() => this.arrive()?.writeParsed(value));
  }

  end(): void {
    this.finish(END);
  }

  fail(error: unknown, values?: FailValues): void {
    if (this.isOpen)
      this.finish(guarded(() => failing(error, values && { ...values })) ?? { how: 'fail', error });
  }

  cancel(): void {
    this.finish(CANCEL);
  }

  observe(response: Response): Response {
    if (this.isOpen && response !== this.#observed) guarded(() => observe(response, this));
    this.#observed = response;
    return response;
  }

  finish(ending: Ending, time = performance.now()): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    guarded(() => this.reading?.end());
    guarded(() => this.onEnd(ending, Math.max(time, this.startTime)));
  }

  protected get hasErrorStatus(): boolean {
    return this.status !== undefined && this.status >= 400;
  }

  protected take(chunk: Uint8Array | string): void {
    this.arrive()?.write(chunk);
  }

  private arrive(): Reading | undefined {
    this.touch();
    if (this.firstWriteTime === undefined) {
      this.firstWriteTime = this.now;
      this.reading = this.startReading();
    }
    return this.reading;
  }

  private touch(): void {
    this.now = performance.now();
    this.onActivity();
  }
}
