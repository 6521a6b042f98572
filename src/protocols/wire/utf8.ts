const shared = /* @__PURE__ */ new TextDecoder('utf-8', { ignoreBOM: true });

export const decodeWhole = (bytes: Uint8Array): string => shared.decode(bytes);

const SHORT_TEXT_BYTES = 12;

/** A word of ASCII is put together faster than the decoder can be called. */
export function decodeRange(bytes: Uint8Array, from: number, to: number): string {
  let text = '';
  for (let at = from; at < to; at++) {
    const byte = bytes[at] ?? 0x80;
    if (byte >= 0x80 || to - from > SHORT_TEXT_BYTES) return decodeWhole(bytes.subarray(from, to));
    text += String.fromCharCode(byte);
  }
  return text;
}

/** Decodes a stream. The streaming decoder is several times slower, so only split characters pay for it. */
export class Utf8Stream {
  private streaming: TextDecoder | undefined;
  private mayHoldBytes = false;

  decode(bytes: Uint8Array): string {
    const endsInAscii = (bytes[bytes.length - 1] ?? 0x80) < 0x80;
    if (endsInAscii && !this.mayHoldBytes) return decodeWhole(bytes);
    this.mayHoldBytes = !endsInAscii;
    this.streaming ??= new TextDecoder('utf-8', { ignoreBOM: true });
    return this.streaming.decode(bytes, { stream: true });
  }
}
