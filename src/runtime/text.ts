const encoder = /* @__PURE__ */ new TextEncoder();
const decoder = /* @__PURE__ */ new TextDecoder('utf-8', { ignoreBOM: true });

const SCRATCH_BYTES = 131_072;
let scratch: Uint8Array | undefined;

/** Encodes into one reused buffer, which is several times faster than into a new one. */
export function byteLength(text: string): number {
  scratch ??= new Uint8Array(SCRATCH_BYTES);
  let length = 0;
  for (let rest = text; rest !== ''; ) {
    const { read, written } = encoder.encodeInto(rest, scratch);
    length += written;
    rest = rest.slice(read);
  }
  return length;
}

/** A UTF-16 unit takes one to three bytes, which settles most cases without encoding. */
export const fitsBytes = (text: string, maxBytes: number): boolean =>
  text.length * 3 <= maxBytes || (text.length <= maxBytes && byteLength(text) <= maxBytes);

/** The whole characters that fit, as a new string: a slice would keep its source alive. */
export function copyBytes(text: string, maxBytes: number): string {
  const bytes = new Uint8Array(Math.min(maxBytes, text.length * 3));
  return decoder.decode(bytes.subarray(0, encoder.encodeInto(text.slice(0, maxBytes + 1), bytes).written));
}

export const cutToBytes = (text: string, maxBytes: number): string =>
  fitsBytes(text, maxBytes) ? text : copyBytes(text, maxBytes);

/** The first `length` UTF-16 units, less a half character at the end. */
export function cutToLength(text: string, length: number): string {
  const splitsPair = (text.codePointAt(length - 1) ?? 0) > 0xffff;
  return text.slice(0, splitsPair ? length - 1 : length);
}
