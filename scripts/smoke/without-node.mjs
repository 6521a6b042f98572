// Runs a bundle in a realm that has the web's globals and none of Node's.

import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';

const WEB_GLOBALS =
  `AbortController Blob DOMException File FormData Headers ReadableStream Request Response TextDecoder
  TextEncoder URL URLSearchParams clearInterval clearTimeout console crypto fetch performance queueMicrotask setInterval
  setTimeout ArrayBuffer Uint8Array`.split(/\s+/);

runInNewContext(
  readFileSync(process.argv[2], 'utf8'),
  Object.fromEntries(WEB_GLOBALS.map((name) => [name, globalThis[name]])),
);
