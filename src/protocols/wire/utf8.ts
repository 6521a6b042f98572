const shared = /* @__PURE__ */ new TextDecoder('utf-8', { ignoreBOM: true });

export const decodeWhole = (bytes: Uint8Array): string => shared.decode(bytes);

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
