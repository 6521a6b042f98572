import { fields, parseJson } from '../core/json';
import type { Mapper } from '../core/mapper';
import { type Reply, readError } from '../core/reply';
import { AwsEventStreamReader } from './aws-event-stream';
import { EventTemplate } from './event-template';
import { FrameTemplate } from './frame-template';
import { JsonArraySplitter, type JsonDocument, JsonText } from './json-text';
import { SseReader } from './sse';
import { Utf8Stream } from './utf8';

/** A large chunk is read in pieces, so that nothing the size of the chunk is built or kept alive. */
const PIECE_LENGTH = 65_536;
/** Where templates keep missing, as with interleaved choices, one is tried only this often. */
const TEMPLATE_RETRY_INTERVAL = 64;
const LINE_FEED = 0x0a;

export interface BodyReaderOptions {
  /** The response has an error status, so its body describes an error. */
  readonly failed?: boolean;
  /** Called for each event of a stream, once it is folded. */
  readonly onEvent?: () => void;
}

/**
 * Folds a response's bytes into a `Reply`: server-sent events, one JSON value, a streamed JSON array or the
 * AWS event stream. The first bytes decide which, since content types are often missing or wrong.
 */
export class BodyReader {
  /** `undefined` until something other than white space has been written. */
  format: 'sse' | 'json' | 'json-array' | 'aws-event-stream' | undefined;
  private parser: SseReader | JsonText | JsonArraySplitter | undefined;
  private binary: AwsEventStreamReader | undefined;
  private readonly utf8 = new Utf8Stream();
  private template: EventTemplate | undefined;
  /** Made once `template` has matched, and good only as long as that. */
  private frame: FrameTemplate | undefined;
  private templateMisses = 0;
  /** The bytes so far end in a blank line, so neither the decoder nor the parser holds anything. */
  private isBetweenEvents = false;

  constructor(
    private readonly mapper: Pick<Mapper, 'readResponse' | 'readEvent' | 'fragmentPaths' | 'streamEnd'>,
    readonly reply: Reply,
    private readonly options: BodyReaderOptions = {},
  ) {}

  /** Reads the next chunk. It keeps no reference to the bytes, and ignores all after a terminal event. */
  write(chunk: Uint8Array | string): void {
    if (chunk.length <= PIECE_LENGTH) {
      this.writePiece(chunk);
      return;
    }
    for (let at = 0; at < chunk.length; at += PIECE_LENGTH) {
      const end = at + PIECE_LENGTH;
      this.writePiece(typeof chunk === 'string' ? chunk.slice(at, end) : chunk.subarray(at, end));
    }
  }

  /** Takes a whole body that someone else has parsed, in place of its bytes. */
  writeParsed(value: unknown): void {
    this.parser = undefined;
    this.format = Array.isArray(value) ? 'json-array' : 'json';
    if (Array.isArray(value)) for (const event of value) this.readEvent(event);
    else this.readBody({ value, skimmed: false, complete: true });
  }

  /** Reads what is still held. Call it however the body ended; `reply.finished` then says whether it was whole. */
  end(): void {
    const { parser } = this;
    this.parser = undefined;
    if (parser instanceof JsonText) this.readBody(parser.end());
    else if (parser instanceof SseReader) parser.end();
    this.template = undefined;
  }

  private writePiece(piece: Uint8Array | string): void {
    if (this.reply.terminated || piece.length === 0) return;
    if (typeof piece === 'string') this.writeText(piece);
    // A message starts with its length, whose first byte is one that no text starts with.
    else if (this.binary || (this.format === undefined && (piece[0] ?? 0) <= 1)) this.writeBinary(piece);
    else this.writeEncoded(piece);
  }

  private writeEncoded(bytes: Uint8Array): void {
    const { template, frame } = this;
    if (template && this.isBetweenEvents && frame?.matches(bytes)) {
      if (this.reply.budget.open) this.readEvent(template.fill(frame.fragmentIn(bytes)));
      else this.noteEvent();
      return;
    }
    this.writeText(this.utf8.decode(bytes));
    this.isBetweenEvents = bytes[bytes.length - 1] === LINE_FEED && bytes[bytes.length - 2] === LINE_FEED;
  }

  private writeBinary(bytes: Uint8Array): void {
    this.format = 'aws-event-stream';
    this.binary ??= new AwsEventStreamReader(
      (event) => this.readEvent(event),
      () => {
        this.reply.budget.exceeded = true;
      },
    );
    this.binary.write(bytes);
  }

  private writeText(text: string): void {
    this.isBetweenEvents = false;
    if (this.format !== undefined) {
      this.parser?.write(text);
      return;
    }
    const start = text.trimStart();
    if (start === '') return;
    if (start[0] === '{') {
      this.format = 'json';
      this.parser = new JsonText();
    } else if (start[0] === '[') {
      this.format = 'json-array';
      this.parser = new JsonArraySplitter((element) => this.readEventDocument(element));
    } else {
      this.format = 'sse';
      this.parser = new SseReader({
        onData: (data, name) => this.readData(data, name),
        onLong: (document, name) => this.readEventDocument(document, name),
        onBare: (document) => this.readBareError(document),
      });
    }
    this.parser.write(start);
  }

  private readData(data: string, name: string | undefined): void {
    const { template, reply } = this;
    if (reply.terminated) return;
    if (name !== 'error' && template?.matches(data)) {
      this.templateMisses = 0;
      this.frame ??= new FrameTemplate(template, name);
      if (reply.budget.open) this.readEvent(template.fill(template.fragmentIn(data)));
      else this.noteEvent();
      return;
    }
    this.template = this.frame = undefined;
    if (data.startsWith('[DONE]')) {
      reply.terminated = true;
      reply.brokenOff = this.mapper.streamEnd === 'event' && reply.choices.length > 0;
      return;
    }
    const event = parseJson(data);
    // Plain text is a whole event, unlike JSON that broke off.
    if (event === undefined && /^\s*[^\s{]/.test(data)) reply.hasEvents = true;
    this.readEvent(event ?? (name === 'error' ? data : undefined), name);
    const misses = this.templateMisses++;
    if (misses < 8 || misses % TEMPLATE_RETRY_INTERVAL === 0) {
      this.template = EventTemplate.of(data, event, this.mapper.fragmentPaths);
    }
  }

  private readEvent(event: unknown, name?: string): void {
    const { reply } = this;
    if (reply.terminated || event === undefined) return;
    reply.hasEvents = true;
    this.mapper.readEvent(event, reply);
    this.noteEvent();
    if (name === 'error' || (this.options.failed && fields(event).error)) reply.error ??= readError(event);
  }

  private readBareError({ value }: JsonDocument): void {
    if (!fields(value).error) return;
    this.readEvent(value, 'error');
    this.reply.terminated = true;
  }

  private noteEvent(): void {
    if (!this.options.failed) this.options.onEvent?.();
  }

  private readEventDocument(document: JsonDocument, name?: string): void {
    this.template = undefined;
    if (document.complete) this.withoutSkimmedContent(document, () => this.readEvent(document.value, name));
  }

  private readBody(document: JsonDocument): void {
    this.withoutSkimmedContent(document, () => {
      if (this.options.failed) this.reply.error = readError(document.value);
      this.mapper.readResponse(document.value, this.reply);
    });
    this.reply.concluded = document.complete;
    if (!this.options.failed) return;
    // An error's body may report usage, but its id and status are not those of a generation.
    this.reply.id = this.reply.status = undefined;
    this.reply.choices.length = 0;
  }

  private withoutSkimmedContent({ skimmed }: JsonDocument, read: () => void): void {
    const { budget } = this.reply;
    const wasOpen = budget.open;
    budget.open &&= !skimmed;
    budget.exceeded ||= skimmed;
    read();
    budget.open = wasOpen;
  }
}
