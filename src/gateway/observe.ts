import { tapResponse } from '../tap/response';
import type { Watcher } from './watcher';

/** Tells `watcher` what becomes of a response, as its body is read. */
export function observe(response: Response, watcher: Watcher): void {
  watcher.respond(response);
  if (response.body === null) {
    watcher.end();
    return;
  }
  tapResponse(response, {
    reading() {},
    bytes: (chunk) => watcher.write(chunk),
    whole(body) {
      if (typeof body === 'string' || body instanceof Uint8Array) watcher.write(body);
      else watcher.writeParsed(body.parsed);
      watcher.end();
    },
    done: () => watcher.end(),
    failed: (error, whileParsing) =>
      watcher.fail(error, whileParsing ? { errorClass: 'upstream_decode' } : undefined),
    cancelled: () => watcher.cancel(),
  });
}

/** The servers of Deno, Bun and the edge runtimes read a body natively, past the methods that watch it. */
export function servable(response: Response): Response {
  const isNode = globalThis.navigator?.userAgent?.startsWith('Node') ?? true;
  return isNode || response.body === null ? response : new Response(response.body, response);
}
