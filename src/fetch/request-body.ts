import { type JsonDocument, JsonText, readJson } from '../protocols/wire/json-text';
import { Utf8Stream } from '../protocols/wire/utf8';
import { MAX_HELD_BYTES } from '../runtime/limits';
import { copyOfInit, copyOfInput, type FetchArguments } from './snapshot';

const NO_BODY: JsonDocument = { value: undefined, skimmed: false, complete: false };

/** A body that has to be awaited. `sent` is what to send by then: the arguments as they were at the call. */
export interface PendingBody {
  readonly sent: FetchArguments;
  readonly document: Promise<JsonDocument>;
  /** Gives up on the rest, and resolves to what was read. */
  stop(): Promise<JsonDocument>;
}

/** Once a request's copy is collected, Node cancels its unread body or drops its abort. So the copy lives as long. */
const copies = /* @__PURE__ */ new WeakMap<Request, Request>();

export function readRequestBody(
  input: FetchArguments[0],
  request: Request | undefined,
  init: RequestInit | undefined,
): JsonDocument | PendingBody {
  const body = init?.body;
  if (typeof body === 'string') return readJson(body);
  if (body instanceof ArrayBuffer || ArrayBuffer.isView(body))
    return readJson(new TextDecoder().decode(body));
  if (init && (body instanceof Blob || (body instanceof ReadableStream && isUnread(body)))) {
    const sentInit = copyOfInit(init, request);
    const sent: FetchArguments = [copyOfInput(input), sentInit];
    if (body instanceof Blob) return readLater(body.stream(), sent);
    const [theirs, ours] = body.tee();
    sentInit.body = theirs;
    return readLater(ours, sent);
  }
  if (body || !request?.body || request.bodyUsed || request.body.locked) return NO_BODY;
  const sentInit = init && copyOfInit(init);
  // This takes the body over at once, as fetch does. Another library's request cannot be copied so.
  const taken = request instanceof Request ? new Request(request) : request;
  const clone = taken.clone();
  copies.set(request, taken).set(taken, clone);
  return clone.body ? readLater(clone.body, [taken, sentInit]) : NO_BODY;
}

/** Fetch refuses a stream that is locked or was read from, as this constructor does. A branch of it would pass. */
function isUnread(stream: ReadableStream): boolean {
  try {
    return new Response(stream).body !== null;
  } catch {
    return false;
  }
}

function readLater(stream: ReadableStream<Uint8Array>, sent: FetchArguments): PendingBody {
  const reader = stream.getReader();
  const stop = (): Promise<JsonDocument> => {
    // This settles only once the other branch is done too.
    reader.cancel().catch(() => {});
    return document;
  };
  const document = readLeadingJson(reader);
  document.then(stop);
  return { sent, document, stop };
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
