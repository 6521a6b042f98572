import { readdirSync, readFileSync } from 'node:fs';
import { sharedPath } from './shared';

/** The recorded exchanges, of all protocols or of one. Call it inside a test that `hasShared` guards. */
export function recordedExchanges(protocol?: string) {
  return readdirSync(sharedPath('traffic'))
    .filter((name) => (protocol ? name === `${protocol}.jsonl` : name.endsWith('.jsonl')))
    .flatMap((name) => readFileSync(sharedPath(`traffic/${name}`), 'utf8').split('\n'))
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

export const toBytes = (body) => (typeof body === 'string' ? new TextEncoder().encode(body) : body);

export const responseBytes = (exchange) =>
  exchange.responseBase64
    ? new Uint8Array(Buffer.from(exchange.responseBase64, 'base64'))
    : toBytes(exchange.response);

/** `body` in chunks of `size` bytes. */
export function cutEvery(body, size: number) {
  const bytes = toBytes(body);
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
    bytes.subarray(n * size, (n + 1) * size),
  );
}

/** A stream that gives one chunk of any iterable for each read, and fails with a chunk that is an `Error`. */
export function streamOf(chunks, onCancel = (_reason) => {}) {
  const iterator = chunks[Symbol.iterator]();
  return new ReadableStream(
    {
      pull(controller) {
        const { done, value } = iterator.next();
        if (done) controller.close();
        else if (value instanceof Error) controller.error(value);
        else controller.enqueue(toBytes(value));
      },
      cancel: onCancel,
    },
    { highWaterMark: 0 },
  );
}

/** A fetch that answers with the exchange's response and touches no network. */
export const replayFetch =
  (exchange, chunkSize = Number.MAX_SAFE_INTEGER) =>
  async () =>
    new Response(streamOf(cutEvery(responseBytes(exchange), chunkSize)), {
      status: exchange.status,
      headers: exchange.contentType ? { 'content-type': exchange.contentType } : {},
    });

/** The arguments with which a client sent the exchange's request. Pass them only to a replaying fetch. */
export const requestOf = ({ url, method, request }) => [url, { method, body: request ?? undefined }] as const;
