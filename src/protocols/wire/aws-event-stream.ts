import { EventStreamCodec } from '@smithy/eventstream-codec';
import { MAX_HELD_BYTES } from '../../runtime/limits';
import { parseJson } from '../core/json';
import { decodeWhole } from './utf8';

const LENGTH_BYTES = 4;
const MIN_MESSAGE_BYTES = 16;

const lengthOf = ({ buffer, byteOffset }: Uint8Array): number =>
  new DataView(buffer, byteOffset).getUint32(0);

/** Splits the AWS event stream into messages, and gives each as `{ [its type]: its payload }`. */
export class AwsEventStreamReader {
  private readonly codec = new EventStreamCodec(decodeWhole, (text) => new TextEncoder().encode(text));
  /** The message being read. Until its length is known, this holds just the length. */
  private message = new Uint8Array(LENGTH_BYTES);
  private filled = 0;
  private toSkip = 0;

  constructor(
    private readonly onEvent: (event: unknown) => void,
    private readonly onOversized: () => void,
  ) {}

  write(bytes: Uint8Array): void {
    // Most chunks are one whole message, which needs no copy.
    const isWhole = this.filled === 0 && this.toSkip === 0 && bytes.length >= MIN_MESSAGE_BYTES;
    if (isWhole && lengthOf(bytes) === bytes.length) this.decode(bytes);
    else this.collect(bytes);
  }

  private collect(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; ) {
      const taken = Math.min(this.toSkip || this.message.length - this.filled, bytes.length - at);
      if (this.toSkip > 0) this.toSkip -= taken;
      else this.fill(bytes.subarray(at, at + taken));
      at += taken;
    }
  }

  private fill(bytes: Uint8Array): void {
    const { message } = this;
    message.set(bytes, this.filled);
    this.filled += bytes.length;
    if (this.filled < message.length) return;
    const length = message.length === LENGTH_BYTES ? lengthOf(message) : undefined;
    if (length !== undefined && length >= MIN_MESSAGE_BYTES && length <= MAX_HELD_BYTES) {
      this.message = new Uint8Array(length);
      this.message.set(message);
      return;
    }
    this.message = new Uint8Array(LENGTH_BYTES);
    this.filled = 0;
    if (length === undefined) this.decode(message);
    // After an impossible length, no later message can be found.
    else if (length < MIN_MESSAGE_BYTES) this.toSkip = Number.POSITIVE_INFINITY;
    else {
      this.toSkip = length - LENGTH_BYTES;
      this.onOversized();
    }
  }

  private decode(bytes: Uint8Array): void {
    let message: ReturnType<EventStreamCodec['decode']>;
    try {
      message = this.codec.decode(bytes);
    } catch {
      return; // A damaged message; the next may be whole.
    }
    const header = (name: string): unknown => message.headers[name]?.value;
    const type = header(':event-type') ?? header(':exception-type');
    if (typeof type === 'string') this.onEvent({ [type]: parseJson(decodeWhole(message.body)) ?? {} });
    else this.onEvent({ error: { code: header(':error-code'), message: header(':error-message') } });
  }
}
