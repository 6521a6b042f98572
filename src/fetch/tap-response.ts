import { StreamTap, type StreamWatcher } from './tap-stream';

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
}

/** What a response and its clones share, so that each byte is reported once. */
interface Shared {
  readonly watcher: BodyWatcher;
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

const taps = /* @__PURE__ */ new WeakMap<object, Tap>();
const tappedPrototypes = /* @__PURE__ */ new WeakMap<object, object>();

/**
 * Watches a response in place. It stays the same object, so its `url`, `type`, status and headers are the
 * platform's own; only its prototype gains a layer, whose body methods report what they read.
 */
export function tapResponse(response: Response, watcher: BodyWatcher): void {
  install(response, { watcher, reported: 0, uncancelled: 0 });
}

function install(response: Response, shared: Shared): void {
  if (!taps.has(response)) {
    const base: Response = Object.getPrototypeOf(response);
    const tapped = tappedPrototypes.get(base) ?? tappedPrototype(base);
    tappedPrototypes.set(base, tapped);
    Object.setPrototypeOf(response, tapped);
  }
  taps.set(response, new Tap(shared));
}

function tappedPrototype(base: Response): object {
  const layer = {
    get body(): unknown {
      const tap = taps.get(this);
      if (tap?.stream) return tap.stream.stream;
      const source: Response['body'] = Reflect.get(base, 'body', this);
      // A body that is in use, or is no web stream, is left as it is.
      if (!tap || typeof source?.getReader !== 'function' || source.locked) return source;
      tap.stream = new StreamTap(source, tap);
      return tap.stream.stream;
    },

    clone(this: Response): Response {
      const tap = taps.get(this);
      if (tap?.stream?.stream.locked) return lockedResponse().clone();
      const copy = base.clone.call(this);
      if (!tap) return copy;
      // Cloning gives the original a new body stream.
      tap.stream = undefined;
      install(copy, tap.shared);
      return copy;
    },
  };
  for (const method of CONSUMERS) {
    if (method in base) Object.assign(layer, { [method]: consumer(base, method) });
  }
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
    const tap = taps.get(this);
    if (tap?.stream?.stream.locked) return lockedResponse()[method]();
    const wasUsed = this.bodyUsed;
    const result: Promise<unknown> = Reflect.apply(base[method], this, []);
    if (!tap || wasUsed) return result;
    tap.stream?.stream.getReader();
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
      tap.shared.watcher.failed(error, method === 'json' && Object(error).name === 'SyntaxError');
      throw error;
    });
  };
}
