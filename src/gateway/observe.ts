import { type BodyWatcher, tapResponse } from '../fetch/tap-response';
import type { Watcher } from './watcher';

/** An upstream's response that goes to the caller unchanged has two watchers: its attempt, then its request. */
const watchersOf = /* @__PURE__ */ new WeakMap<Response, Watcher[]>();

function telling(watchers: readonly Watcher[]): BodyWatcher {
  const tell = (action: (watcher: Watcher) => void): void => watchers.forEach(action);
  const done = (): void => tell((watcher) => watcher.end());
  return {
    reading() {},
    bytes(chunk) {
      for (const watcher of watchers) watcher.write(chunk);
    },
    whole(body) {
      const isRaw = typeof body === 'string' || body instanceof Uint8Array;
      tell((watcher) => (isRaw ? watcher.write(body) : watcher.writeParsed(body.parsed)));
      done();
    },
    done,
    failed: (error, whileParsing) =>
      tell((watcher) => watcher.fail(error, whileParsing ? { errorClass: 'upstream_decode' } : undefined)),
    cancelled: () => tell((watcher) => watcher.cancel()),
  };
}

/** Tells `watcher` what becomes of a response, as its body is read. */
export function observe(response: Response, watcher: Watcher): Response {
  watcher.respond(response);
  const earlier = watchersOf.get(response);
  if (earlier) {
    if (!earlier.includes(watcher)) earlier.push(watcher);
  } else if (response.body === null) {
    watcher.end();
  } else {
    const watchers = [watcher];
    watchersOf.set(response, watchers);
    tapResponse(response, telling(watchers));
  }
  return response;
}

/** The servers of Deno, Bun and the edge runtimes read a body natively, past the methods that watch it. */
export function servable(response: Response): Response {
  const isNode = globalThis.navigator?.userAgent?.startsWith('Node') ?? true;
  return isNode || !watchersOf.has(response) ? response : new Response(response.body, response);
}
