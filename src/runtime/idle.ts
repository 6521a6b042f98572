import { guarded } from './guard';

/** Tells when something that should end has been left alone for too long. It holds no process open. */
export class IdleTimer {
  readonly #timeoutMs: number;
  readonly #onIdle: (lastActivity: number) => void;
  #lastActivity = performance.now();
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `onIdle` is given a `performance.now()` reading, which spans accept as a time. */
  constructor(timeoutMs: number, onIdle: (lastActivity: number) => void) {
    this.#timeoutMs = timeoutMs;
    this.#onIdle = onIdle;
    this.#wait(timeoutMs);
  }

  /** Cheap enough for every chunk: the timer is only moved when it fires. */
  touch(now: number = performance.now()): void {
    this.#lastActivity = now;
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #wait(delay: number): void {
    const seen = this.#lastActivity;
    this.#timer = setTimeout(() => {
      if (this.#lastActivity === seen) guarded(() => this.#onIdle(seen));
      else this.#wait(Math.max(0, this.#lastActivity + this.#timeoutMs - performance.now()));
    }, delay);
    // Browsers and Deno give a number.
    (this.#timer as { unref?(): void }).unref?.();
  }
}
