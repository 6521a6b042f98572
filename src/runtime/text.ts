const encoder = /* @__PURE__ */ new TextEncoder();
const decoder = /* @__PURE__ */ new TextDecoder('utf-8', { ignoreBOM: true });

export const byteLength = (text: string): number => encoder.encode(text).length;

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
