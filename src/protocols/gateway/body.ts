import { guarded } from '../../runtime/guard';
import { MAX_HELD_BYTES } from '../../runtime/limits';
import { byteLength } from '../../runtime/text';
import { parseJson } from '../core/json';
import { readJson } from '../wire/json-text';
import { decodeWhole, Utf8Stream } from '../wire/utf8';

/** A request or a response as it was sent. */
export interface Body {
  /** Its JSON, or what could be read of it. */
  readonly value?: unknown;
  /** Set where the body is text, but no JSON. */
  readonly text?: string;
  /** Set where the body is no text: its size. */
  readonly bytes?: number;
  /** The bytes of its JSON as it was sent. Only for a request that came unparsed, and whose content is kept. */
  readonly size?: number | undefined;
  /** The body was too large to hold whole. */
  readonly isPartial?: boolean;
}

const MEDIA_TYPE = /^\s*(?:audio|image|video|multipart)\/|^\s*application\/pdf/i;
const HEAD_LENGTH = 512;

const MULTIPART = /^\s*--[^\r\n]+\r\ncontent-/i;
const TEXT_FIELD = /\r\ncontent-disposition: form-data; name="([^"\r\n]{1,128})"\r\n\r\n(.*?)(\r\n--|$)/gis;
/** A form's text fields stand before or after its files, which are not worth decoding. */
const FORM_END_LENGTH = 65_536;

const looksLikeJson = (head: string): boolean => /^\s*[{[]/.test(head);
const isMedia = (head: string, contentType: string | undefined): boolean =>
  MEDIA_TYPE.test(contentType ?? '') || /[\0\uFFFD]/.test(head.slice(0, HEAD_LENGTH / 4));

function readJsonText(text: string): Body {
  // A gateway refuses a malformed body, so its outline is not worth the time that it takes.
  if (text.length < MAX_HELD_BYTES) {
    const value = parseJson(text.trimStart());
    return value === undefined ? { text } : { value };
  }
  const { value, skimmed, complete } = readJson(text);
  return complete ? { value, isPartial: skimmed } : { value, text };
}

/** Reads a body that is in memory. Anything but text or bytes counts as parsed already. */
export function readBody(given: unknown, contentType: () => string | undefined, isKept = false): Body {
  const isBytes = given instanceof ArrayBuffer || ArrayBuffer.isView(given);
  if (!isBytes && typeof given !== 'string') {
    if (given instanceof Blob) return { bytes: given.size };
    if (given instanceof FormData) return { value: formFields(given) };
    if (given === undefined || given === null || given instanceof ReadableStream) return {};
    // A gateway goes on to rewrite a body that it has parsed.
    return { value: (isKept && guarded(() => structuredClone(given))) || given };
  }
  const body = typeof given === 'string' ? given : asBytes(given);
  const leading = (length: number): string =>
    typeof body === 'string' ? body.slice(0, length) : decodeWhole(body.subarray(0, length));
  const head = leading(HEAD_LENGTH);
  if (looksLikeJson(head)) {
    const json = readJsonText(leading(body.length));
    return isKept ? { ...json, size: typeof body === 'string' ? byteLength(body) : body.length } : json;
  }
  const form = MULTIPART.test(head) ? multipartFields(body) : undefined;
  if (form) return { value: form };
  if (isMedia(head, contentType()) || MULTIPART.test(head)) return { bytes: body.length };
  return { text: leading(MAX_HELD_BYTES), isPartial: body.length > MAX_HELD_BYTES };
}

export const asBytes = (bytes: ArrayBuffer | ArrayBufferView): Uint8Array =>
  ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);

/** The platform's own form parser is asynchronous, and a request's span cannot wait for it. */
function multipartFields(body: string | Uint8Array): object | undefined {
  const ends = [body.slice(0, FORM_END_LENGTH), body.slice(-FORM_END_LENGTH)];
  const found = ends.flatMap((end) => [
    ...(typeof end === 'string' ? end : decodeWhole(end)).matchAll(TEXT_FIELD),
  ]);
  const whole = found.filter(([, , , terminator]) => terminator);
  return whole.length > 0 ? Object.fromEntries(whole.map(([, name, value]) => [name, value])) : undefined;
}

function formFields(form: FormData): object {
  return Object.fromEntries(
    [...form].map(([name, entry]) => [
      name,
      typeof entry === 'string' ? entry : { type: entry.type, size: entry.size },
    ]),
  );
}

/** Collects a body that arrives in chunks. JSON is held whole, since only then can it be cleaned and cut. */
export class BodyCollector {
  private readonly utf8 = new Utf8Stream();
  private text = '';
  private length = 0;
  private room: number | undefined;
  private isPartial = false;

  constructor(
    private readonly textLimit: number,
    private readonly contentType: string | undefined,
  ) {}

  write(chunk: Uint8Array | string): void {
    this.length += chunk.length;
    if (this.isPartial || chunk.length === 0) return;
    const piece = typeof chunk === 'string' ? chunk : this.utf8.decode(chunk.subarray(0, MAX_HELD_BYTES + 4));
    this.room ??= looksLikeJson(piece) ? MAX_HELD_BYTES : this.textLimit;
    this.isPartial = piece.length > this.room;
    this.text += this.isPartial ? piece.slice(0, this.room) : piece;
    this.room -= piece.length;
  }

  end(): Body {
    const body = readBody(this.text, () => this.contentType);
    if (body.bytes !== undefined) return { bytes: this.length };
    // Text that breaks off inside inline media is mostly that media, and its outline says more.
    if (this.isPartial && body.value !== undefined) return { value: body.value, isPartial: true };
    return { ...body, isPartial: this.isPartial };
  }
}
