import { IdleTimer } from '../runtime/idle';

/** Tells when a stream's reader has walked away. One that waits for a slow server has not. */
export class ReadTimer {
  readonly #shortestMs: number;
  readonly #patienceMs: () => number;
  readonly #onIdle: (lastActivity: number) => void;
  #timer: IdleTimer | undefined;
  #isInFirstWait = false;
  #pendingReads = 0;
  #waitsForReads = true;

  /** `patienceMs` is asked only after a pause of `shortestMs`, so a chunk costs nothing to judge. */
  constructor(shortestMs: number, patienceMs: () => number, onIdle: (lastActivity: number) => void) {
    this.#shortestMs = shortestMs;
    this.#patienceMs = patienceMs;
    this.#onIdle = onIdle;
  }

  get isReading(): boolean {
    return this.#pendingReads > 0;
  }

  beginRead(): void {
    this.#pendingReads++;
  }

  endRead(): void {
    this.#pendingReads--;
  }

  /** Starts the wait, or starts it over. */
  touch(now?: number): void {
    if (this.#isInFirstWait) this.#timer?.touch(now);
    else this.#start();
  }

  /** From now on, time runs out on a pending read too. */
  distrustReads(): void {
    this.#waitsForReads = false;
    this.touch();
  }

  stop(): void {
    this.#timer?.stop();
  }

  #start(): void {
    this.stop();
    this.#isInFirstWait = true;
    this.#timer = new IdleTimer(this.#shortestMs, (lastActivity) =>
      this.#judge(lastActivity, this.#shortestMs),
    );
  }

  #judge(lastActivity: number, waitedMs: number): void {
    this.#isInFirstWait = false;
    if (this.isReading && this.#waitsForReads) return;
    const patienceMs = this.#patienceMs();
    if (patienceMs <= waitedMs) this.#onIdle(lastActivity);
    else this.#timer = new IdleTimer(patienceMs - waitedMs, () => this.#judge(lastActivity, patienceMs));
  }
}
