/** Told what a reader does with a body. None of these may throw. */
export interface StreamWatcher {
  /** A read has begun; one of the next three follows. */
  reading(): void;
  chunk(chunk: unknown): void;
  done(): void;
  failed(error: unknown): void;
  cancelled(): void;
}

type Chunk = Uint8Array<ArrayBuffer>;
type Controller = ReadableStreamDefaultController<Chunk> | ReadableByteStreamController;

function isByteStream(stream: ReadableStream): boolean {
  try {
    stream.getReader({ mode: 'byob' }).releaseLock();
    return true;
  } catch {
    return false;
  }
}

/**
 * A stream of the same kind as `source`, which reads from it only when it is read itself.
 * Until then `source` stays unlocked, so that the response's own methods still work.
 */
export class StreamTap {
  readonly stream: ReadableStream<Chunk>;
  private reader: ReadableStreamDefaultReader<Chunk> | undefined;
  private controller: Controller | undefined;
  private readonly isBytes: boolean;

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
      pull: (controller: Controller) => this.pull(controller),
      cancel: (reason: unknown) => {
        watcher.cancelled();
        return this.lockSource().cancel(reason);
      },
    };
    this.stream = new ReadableStream(underlying as UnderlyingSource<Chunk>, { highWaterMark: 0 });

    const iterate = this.stream.values;
    if (!iterate) return;
    const value = (options?: { preventCancel?: boolean }): AsyncIterableIterator<Chunk> =>
      this.reader || options?.preventCancel ? iterate.call(this.stream, options) : this.iterateDirectly();
    Object.defineProperty(this.stream, Symbol.asyncIterator, { value, configurable: true, writable: true });
  }

  private lockSource(): ReadableStreamDefaultReader<Chunk> {
    this.reader ??= this.source.getReader();
    return this.reader;
  }

  private read(
    onResult: (result: ReadableStreamReadResult<Chunk>) => ReadableStreamReadResult<Chunk>,
    onError: (error: unknown) => never,
  ): Promise<ReadableStreamReadResult<Chunk>> {
    const reading = this.lockSource().read();
    this.watcher.reading();
    return reading.then(onResult, onError);
  }

  private readonly passResult = (
    result: ReadableStreamReadResult<Chunk>,
  ): ReadableStreamReadResult<Chunk> => {
    if (result.done) this.watcher.done();
    else this.watcher.chunk(result.value);
    return result;
  };

  private readonly passError = (error: unknown): never => {
    this.watcher.failed(error);
    throw error;
  };

  private async pull(controller: Controller): Promise<void> {
    const { done, value } = await this.read(this.passResult, this.passError);
    if (done) {
      controller.close();
      if ('byobRequest' in controller) controller.byobRequest?.respond(0);
    } else {
      // A byte stream takes over the buffer that it is given.
      controller.enqueue(this.isBytes ? new Uint8Array(value) : value);
    }
  }

  /** Most clients read by `for await`. Serving that from the source spares every chunk a second queue. */
  private iterateDirectly(): AsyncIterableIterator<Chunk> {
    const lock = this.stream.getReader();
    let isOpen = true;
    const finish = (settle: () => void): void => {
      if (!isOpen) return;
      isOpen = false;
      settle();
      lock.releaseLock();
    };
    const onResult: StreamTap['passResult'] = (result) => {
      if (result.done) finish(() => this.controller?.close());
      return this.passResult(result);
    };
    const onError = (error: unknown): never => {
      finish(() => this.controller?.error(error));
      return this.passError(error);
    };
    return {
      next: () =>
        isOpen
          ? (this.read(onResult, onError) as Promise<IteratorResult<Chunk>>)
          : Promise.resolve({ done: true, value: undefined }),
      async return(value) {
        let cancelling: Promise<void> | undefined;
        finish(() => {
          cancelling = lock.cancel(value);
        });
        await cancelling;
        return { done: true, value };
      },
      [Symbol.asyncIterator]() {
        return this;
      },
    };
  }
}
