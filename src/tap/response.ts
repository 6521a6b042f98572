import { StreamTap, type StreamWatcher } from './stream';

/** Told what the application does with a response's body, and with those of its clones. None may throw. */
export interface BodyWatcher {
  /** A read has begun; `bytes`, `whole`, `done` or `failed` follows. */
  reading(): void;
  bytes(chunk: Uint8Array): void;
  /** The rest of the body, as text or bytes; or all of it, as the application's own parse. */
  whole(body: string | Uint8Array | { readonly parsed: unknown }): void;
  done(): void;
  failed(error: unknown, whileParsing?: boolean): void;
  cancelled(): void;
  /** The only reader gave up its lock partway, or a new one took it. */
  lockChanged?(isReleased: boolean): void;
}

/** What a response and its clones share, so that each byte is reported once. */
interface Shared {
  watcher: BodyWatcher;
  reported: number;
  uncancelled: number;
}

/** Watches one response. */
class Tap implements StreamWatcher {
  stream: StreamTap | undefined;
  private position = 0;
  private isCancelled = false;

  constructor(readonly shared: Shared) {
    shared.uncancelled++;
  }

  reading(): void {
    this.shared.watcher.reading();
  }

  chunk(chunk: unknown): void {
    this.shared.watcher.bytes(this.unreported(chunk));
  }

  done(): void {
    if (!this.isCancelled) this.shared.watcher.done();
    else this.chunk(undefined);
  }

  failed(error: unknown): void {
    this.shared.watcher.failed(error);
  }

  cancelled(): void {
    this.isCancelled = true;
    if (--this.shared.uncancelled === 0) this.shared.watcher.cancelled();
  }

  lockChanged(isReleased: boolean): void {
    if (this.shared.uncancelled === 1 && !this.isCancelled) this.shared.watcher.lockChanged?.(isReleased);
  }

  /** Reports the error of a method that reads the whole body. A clone may still make sense of what it could not parse. */
  rejected(method: Consumer, error: unknown): void {
    const isNotJson = method === 'json' && Object(error).name === 'SyntaxError';
    if ((isNotJson || method === 'formData') && this.shared.uncancelled > 1) {
      this.chunk(undefined);
      this.cancelled();
    } else {
      this.shared.watcher.failed(error, isNotJson);
    }
  }

  /** Reports the result of a method that reads the whole body. */
  consumed(method: Consumer, result: unknown): void {
    const { watcher, reported } = this.shared;
    if (method === 'json') watcher.whole({ parsed: result });
    else watcher.whole(typeof result === 'string' && reported === 0 ? result : this.unreported(result));
  }

  private unreported(chunk: unknown): Uint8Array {
    const bytes = toBytes(chunk);
    const seen = this.shared.reported - this.position;
    this.position += bytes.length;
    this.shared.reported = Math.max(this.shared.reported, this.position);
    return seen > 0 ? bytes.subarray(seen) : bytes;
  }
}

function toBytes(chunk: unknown): Uint8Array {
  if (chunk instanceof Uint8Array) return chunk;
  if (typeof chunk === 'string') return new TextEncoder().encode(chunk);
  if (ArrayBuffer.isView(chunk)) return new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength);
  return new Uint8Array(Object(chunk).byteLength > 0 ? (chunk as ArrayBuffer) : new ArrayBuffer(0));
}

const CONSUMERS = ['json', 'text', 'arrayBuffer', 'bytes', 'blob', 'formData'] as const;
type Consumer = (typeof CONSUMERS)[number];

/** A hidden property. A `WeakMap` entry that leads back to its key is costly to collect, on every call. */
const TAP = Symbol('genai-conventions.tap');
const tapOf = (response: object): Tap | undefined => (response as { [TAP]?: Tap })[TAP];
const tappedPrototypes = /* @__PURE__ */ new WeakMap<object, object>();

/**
 * Watches a response in place. It stays the same object, so its `url`, `type`, status and headers are the
 * platform's own; only its prototype gains a layer, whose body methods report what they read.
 * A response that is already watched gains one more watcher.
 */
export function tapResponse(response: Response, watcher: BodyWatcher): void {
  const shared = tapOf(response)?.shared;
  if (shared) shared.watcher = both(shared.watcher, watcher);
  else install(response, { watcher, reported: 0, uncancelled: 0 });
}

function both(first: BodyWatcher, second: BodyWatcher): BodyWatcher {
  const tell =
    (name: keyof BodyWatcher) =>
    (...args: unknown[]): void => {
      for (const watcher of [first, second]) {
        const method = watcher[name];
        if (method) Reflect.apply(method, watcher, args);
      }
    };
  return {
    reading: tell('reading'),
    bytes: tell('bytes'),
    whole: tell('whole'),
    done: tell('done'),
    failed: tell('failed'),
    cancelled: tell('cancelled'),
    lockChanged: tell('lockChanged'),
  };
}

function install(response: Response, shared: Shared): void {
  const base: Response = Object.getPrototypeOf(response);
  Object.setPrototypeOf(response, tappedPrototypes.get(base) ?? tappedPrototype(base));
  Object.defineProperty(response, TAP, { value: new Tap(shared), configurable: true });
}

function tappedPrototype(base: Response): object {
  const layer = {
    get body(): unknown {
      const tap = tapOf(this);
      if (tap?.stream) return tap.stream.stream;
      const source: Response['body'] = Reflect.get(base, 'body', this);
      // A body that is in use, or is no web stream, is left as it is.
      if (!tap || typeof source?.getReader !== 'function' || source.locked) return source;
      tap.stream = new StreamTap(source, tap);
      return tap.stream.stream;
    },

    clone(this: Response): Response {
      const tap = tapOf(this);
      if (tap?.stream?.stream.locked) return lockedResponse().clone();
      const copy = base.clone.call(this);
      if (!tap) return copy;
      // Cloning gives the original a new body stream, and locks the old one.
      tap.stream?.lock();
      tap.stream = undefined;
      install(copy, tap.shared);
      return copy;
    },
  };
  for (const method of CONSUMERS) {
    if (method in base) Object.assign(layer, { [method]: consumer(base, method) });
  }
  // A subclass may build its clone on our layer, which must not be laid twice.
  tappedPrototypes.set(base, layer).set(layer, layer);
  return Object.setPrototypeOf(layer, base);
}

/** While our stream has a reader, the body must be refused as a locked one is: with the platform's own error. */
function lockedResponse(): Response {
  const response = new Response('');
  response.body?.getReader();
  return response;
}

function consumer(base: Response, method: Consumer): (this: Response) => Promise<unknown> {
  return function consume() {
    const tap = tapOf(this);
    if (tap?.stream?.stream.locked) return lockedResponse()[method]();
    const wasUsed = this.bodyUsed;
    const result: Promise<unknown> = Reflect.apply(base[method], this, []);
    if (!tap || wasUsed) return result;
    tap.stream?.lock();
    tap.reading();
    const watch = (value: unknown): unknown => {
      tap.consumed(method, value);
      return value;
    };
    const watchBlob = async (blob: unknown): Promise<unknown> => {
      watch(await (blob as Blob).arrayBuffer());
      return blob;
    };
    return result.then(method === 'blob' ? watchBlob : watch, (error) => {
      tap.rejected(method, error);
      throw error;
    });
  };
}
