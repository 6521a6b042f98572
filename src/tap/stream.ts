/** Told what a reader does with a body. None of these may throw. */
export interface StreamWatcher {
  /** A read has begun; one of the next three follows. The last two of them may also come between reads. */
  reading(): void;
  chunk(chunk: unknown): void;
  done(): void;
  failed(error: unknown): void;
  cancelled(): void;
  /** The reader gave up its lock partway, or a new one took it. */
  lockChanged?(isReleased: boolean): void;
}

type Chunk = Uint8Array<ArrayBuffer>;
type ReadResult = ReadableStreamReadResult<Chunk>;
type Controller = ReadableStreamDefaultController<Chunk> | ReadableByteStreamController;

function isByteStream(stream: ReadableStream): boolean {
  try {
    stream.getReader({ mode: 'byob' }).releaseLock();
    return true;
  } catch {
    return false;
  }
}

function override(target: object, name: PropertyKey, value: unknown): void {
  Object.defineProperty(target, name, { value, configurable: true, writable: true });
}

/**
 * A stream of the same kind as `source`, which reads from it only when it is read itself.
 * Until it has a reader `source` stays unlocked, so that the response's own methods still work.
 */
export class StreamTap {
  readonly stream: ReadableStream<Chunk>;
  private reader: ReadableStreamDefaultReader<Chunk> | undefined;
  private controller: Controller | undefined;
  private readonly isBytes: boolean;
  private wasRead = false;
  private isOver = false;
  private pendingReads = 0;
  /** Passes on how the source ended, once the reads in progress are delivered. */
  private ending: (() => void) | undefined;

  constructor(
    private readonly source: ReadableStream<Chunk>,
    private readonly watcher: StreamWatcher,
  ) {
    this.isBytes = isByteStream(source);
    const underlying = {
      type: this.isBytes ? 'bytes' : undefined,
      start: (controller: Controller) => {
        this.controller = controller;
      },
      pull: () => this.read(this.enqueue, this.passError),
      cancel: (reason: unknown) => {
        this.isOver = this.wasRead = true;
        watcher.cancelled();
        return this.lockSource().cancel(reason);
      },
    };
    this.stream = new ReadableStream(underlying as UnderlyingSource<Chunk>, { highWaterMark: 0 });
    override(this.stream, 'getReader', (options?: ReadableStreamGetReaderOptions) => this.getReader(options));

    const iterate = this.stream.values;
    if (!iterate) return;
    const value = (options?: { preventCancel?: boolean }): AsyncIterableIterator<Chunk> =>
      this.reader || options?.preventCancel ? iterate.call(this.stream, options) : this.iterateDirectly();
    override(this.stream, Symbol.asyncIterator, value);
  }

  /** Locks the stream and leaves the source alone. */
  lock(options?: ReadableStreamGetReaderOptions): ReadableStreamReader<Chunk> {
    return ReadableStream.prototype.getReader.call(this.stream, options);
  }

  /** A reader's `closed` follows the source from the start, and the watcher learns when it lets go. */
  private getReader(options?: ReadableStreamGetReaderOptions): ReadableStreamReader<Chunk> {
    const reader = this.lock(options);
    if (this.wasRead) this.watcher.lockChanged?.(false);
    else if (!this.source.locked) this.lockSource();
    const { releaseLock } = reader;
    override(reader, 'releaseLock', () => {
      releaseLock.call(reader);
      if (!this.stream.locked) this.released();
    });
    if (options?.mode === 'byob') this.deferBufferedReads(reader);
    return reader;
  }

  /** What a short view left over is queued here. An abort just before a read needs a microtask to discard it. */
  private deferBufferedReads(reader: ReadableStreamReader<Chunk>): void {
    const { read } = reader;
    let deferred = 0;
    override(reader, 'read', (...args: unknown[]) => {
      if (deferred === 0 && !this.controller?.desiredSize) return Reflect.apply(read, reader, args);
      deferred++;
      return Promise.resolve().then(() => {
        deferred--;
        return Reflect.apply(read, reader, args);
      });
    });
  }

  private released(): void {
    if (this.wasRead) {
      this.watcher.lockChanged?.(true);
      return;
    }
    this.reader?.releaseLock();
    this.reader = undefined;
  }

  private lockSource(): ReadableStreamDefaultReader<Chunk> {
    if (this.reader) return this.reader;
    const reader = this.source.getReader();
    const end = (ending: () => void): void => {
      if (this.reader !== reader) return;
      this.ending = ending;
      if (this.pendingReads === 0) ending();
    };
    reader.closed.then(
      // An empty body counts as used only once it is read.
      () => end(() => this.wasRead && this.close()),
      (error) => end(() => this.fail(error)),
    );
    this.reader = reader;
    return reader;
  }

  private read<Result>(
    onResult: (result: ReadResult) => Result,
    onError: (error: unknown) => never,
  ): Promise<Result> {
    const reading = this.lockSource().read();
    this.wasRead = true;
    this.pendingReads++;
    this.watcher.reading();
    return reading.then(onResult, onError);
  }

  private close(): void {
    if (this.isOver) return;
    this.isOver = true;
    this.watcher.done();
    this.closeStream();
  }

  private closeStream(): void {
    const { controller } = this;
    try {
      controller?.close();
      if (controller && 'byobRequest' in controller) controller.byobRequest?.respond(0);
    } catch {
      // A BYOB read was left with part of an element, and has been rejected for that.
    }
  }

  private fail(error: unknown): void {
    if (this.isOver) return;
    this.isOver = true;
    this.watcher.failed(error);
    this.controller?.error(error);
  }

  private passResult(result: ReadResult): void {
    if (!result.done) this.watcher.chunk(result.value);
    else if (this.isOver) this.watcher.done();
    else this.close();
  }

  private endRead(): void {
    if (--this.pendingReads === 0) this.ending?.();
  }

  private readonly passError = (error: unknown): never => {
    this.fail(error);
    throw error;
  };

  private readonly enqueue = (result: ReadResult): void => {
    this.passResult(result);
    // A byte stream takes over the buffer that it is given.
    if (!result.done) this.controller?.enqueue(this.isBytes ? new Uint8Array(result.value) : result.value);
    this.endRead();
  };

  /** Most clients read by `for await`. Serving that from the source spares every chunk a second queue. */
  private iterateDirectly(): AsyncIterableIterator<Chunk> {
    const lock = this.lock();
    let isOpen = true;
    /** Cancelling a stream that is over does nothing but mark it as used. */
    const finish = (reason?: unknown): Promise<void> | undefined => {
      if (!isOpen) return undefined;
      isOpen = false;
      const cancelling = lock.cancel(reason);
      lock.releaseLock();
      return cancelling;
    };
    const onResult = (result: ReadResult): ReadResult => {
      this.passResult(result);
      this.endRead();
      if (result.done) finish();
      return result;
    };
    const onError = (error: unknown): never => {
      this.fail(error);
      finish()?.catch(() => {});
      throw error;
    };
    return {
      next: () =>
        isOpen
          ? (this.read(onResult, onError) as Promise<IteratorResult<Chunk>>)
          : Promise.resolve({ done: true, value: undefined }),
      async return(value) {
        await finish(value);
        return { done: true, value };
      },
      [Symbol.asyncIterator]() {
        return this;
      },
    };
  }
}
