import { type JsonDocument, JsonText, readJson } from '../protocols/wire/json-text';
import { Utf8Stream } from '../protocols/wire/utf8';
import { MAX_HELD_BYTES } from '../runtime/limits';

const NO_BODY: JsonDocument = { value: undefined, skimmed: false, complete: false };

/** A body that has to be awaited. `init` is what to send: reading must leave the caller's body whole. */
export interface PendingBody {
  readonly init: RequestInit | undefined;
  readonly document: Promise<JsonDocument>;
  /** Gives up on the rest, and resolves to what was read. */
  stop(): Promise<JsonDocument>;
}

/** Node cancels a request's unread body once its clone is collected, so the clone lives as long as it does. */
const clones = /* @__PURE__ */ new WeakMap<Request, Request>();

export function readRequestBody(
  request: Request | undefined,
  init: RequestInit | undefined,
): JsonDocument | PendingBody {
  const body = init?.body;
  if (typeof body === 'string') return readJson(body);
  if (body instanceof ArrayBuffer || ArrayBuffer.isView(body))
    return readJson(new TextDecoder().decode(body));
  if (body instanceof Blob) return readLater(body.stream(), { ...init });
  if (body instanceof ReadableStream && !body.locked) {
    const [sent, ours] = body.tee();
    return readLater(ours, { ...init, body: sent });
  }
  if (body || !request?.body || request.bodyUsed || request.body.locked) return NO_BODY;
  const clone = request.clone();
  clones.set(request, clone);
  return clone.body ? readLater(clone.body, init && { ...init }) : NO_BODY;
}

function readLater(stream: ReadableStream<Uint8Array>, init: RequestInit | undefined): PendingBody {
  const reader = stream.getReader();
  const stop = (): Promise<JsonDocument> => {
    // This settles only once the other branch is done too.
    reader.cancel().catch(() => {});
    return document;
  };
  const document = readLeadingJson(reader);
  document.then(stop);
  return { init, document, stop };
}

/** What we read of an upload is buffered until it is sent, so a long one is judged by its beginning. */
async function readLeadingJson(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<JsonDocument> {
  const json = new JsonText();
  const utf8 = new Utf8Stream();
  try {
    for (let length = 0; length <= MAX_HELD_BYTES; ) {
      const { done, value } = await reader.read();
      if (done) break;
      json.write(typeof value === 'string' ? value : utf8.decode(value));
      length += value.length;
    }
  } catch {
    // The upload broke, which fetch itself reports.
  }
  return json.end();
}
