import type { Context } from '@opentelemetry/api';
import { type AbortWatcher, unwatchAbort, watchAbort } from '../tap/abort';
import { ReadTimer } from '../tap/read-timer';
import type { StreamWatcher } from '../tap/stream';
import type { Subject } from './subject';

/** Told what a reader does with a stream, and ends the span accordingly. */
export class Watcher implements StreamWatcher, AbortWatcher {
  readonly #subject: Subject;
  /** In Node, the global is a getter, which costs half as much again as reading the clock. */
  readonly #clock = performance;
  readonly #timer: ReadTimer;
  #isAborted = false;

  constructor(subject: Subject) {
    this.#subject = subject;
    const { idleTimeoutMs } = subject;
    this.#timer = new ReadTimer(
      idleTimeoutMs,
      () => idleTimeoutMs,
      (endTime) => this.cancelled(endTime),
    );
    this.#timer.touch();
    for (const signal of subject.signals) watchAbort(signal, this);
  }

  /** Clients also abort while they throw an error, so a read in progress has the last word. */
  aborted(): void {
    this.#isAborted = true;
    if (this.#timer.isReading) this.#timer.distrustReads();
    else this.cancelled();
  }

  /** A generator may send its request only when it is first read, which then has to happen within the span. */
  contextOfRead(): Context | undefined {
    if (this.#subject.isBeingRead) return undefined;
    this.#subject.isBeingRead = true;
    return this.#subject.context;
  }

  reading(): void {
    this.#timer.beginRead();
  }

  chunk(event: unknown): void {
    this.#timer.endRead();
    const subject = this.#subject;
    if (!subject.isOpen) return;
    const now = this.#clock.now();
    this.#timer.touch(now);
    subject.event(event, now);
    if (this.#isAborted || subject.call?.ended) this.done();
  }

  /** Some clients end an aborted stream as if it were complete. */
  done(): void {
    const subject = this.#stop();
    if (this.#isAborted) subject.cancel();
    else subject.end();
  }

  failed(error: unknown): void {
    this.#stop().reject(error);
  }

  cancelled(endTime?: number): void {
    this.#stop().cancel({ endTime });
  }

  /** A read failed that says nothing about the stream. */
  refused(): void {
    this.#timer.endRead();
  }

  #stop(): Subject {
    this.#timer.stop();
    for (const signal of this.#subject.signals) unwatchAbort(signal, this);
    return this.#subject;
  }
}
