import type { ErrorClass } from '../../../generated/gateway/enums';
import type { Mapper } from '../core/mapper';
import { Reply } from '../core/reply';
import { BodyReader } from '../wire/body-reader';
import { type Body, BodyCollector } from './body';
import type { CarrierValues, Side } from './subject';

export interface ReadingOptions {
  /** The response has an error status. */
  readonly failed: boolean;
  /** How many characters of each text to keep; 0 for no content. */
  readonly contentLimit: number;
  readonly contentType?: string | undefined;
  readonly onEvent?: () => void;
}

export type Folder = Pick<Mapper, 'readResponse' | 'readEvent' | 'fragmentPaths'>;

/** An error that a reply reports, although its HTTP status does not. */
export interface Fault {
  readonly errorClass: ErrorClass;
  /** The peer did answer: the error is that of one call, and the HTTP status stands. */
  readonly isAnswer: boolean;
  readonly message: string | undefined;
}

/** A folder for a protocol whose whole responses and stream events look alike. */
export const folding = (fold: Folder['readEvent']): Folder => ({ readResponse: fold, readEvent: fold });

/** One reply, read as it passes. By itself it knows no protocol, and gives the body as its content. */
export class Reading {
  protected readonly reply: Reply;
  protected readonly reader: BodyReader;
  private collector: BodyCollector | undefined;
  private parsed: Body | undefined;
  private readonly isReadable: boolean;

  constructor(
    folder: Folder,
    protected readonly options: ReadingOptions,
    keepsBody: boolean,
  ) {
    const { contentLimit, contentType } = options;
    this.reply = new Reply({ contentLimit, corePartsOnly: true });
    this.reader = new BodyReader(folder, this.reply, options);
    this.isReadable = !/^(?:audio|image|video)\//.test(contentType ?? '');
    if (keepsBody && contentLimit > 0) this.collector = new BodyCollector(contentLimit, contentType);
  }

  write(chunk: Uint8Array | string): void {
    if (this.isReadable) this.reader.write(chunk);
    this.collector?.write(chunk);
  }

  writeParsed(value: unknown): void {
    this.reader.writeParsed(value);
    // The application owns the value, and may go on to change it.
    if (this.collector) this.parsed = { value: structuredClone(value) };
  }

  end(): void {
    this.reader.end();
  }

  /** The stream's terminal event has passed. */
  get isOver(): boolean {
    return this.reply.terminated;
  }

  /** After `end`: whether the reply reached its finish; `undefined` where the protocol does not show that. */
  get isFinished(): boolean | undefined {
    return undefined;
  }

  /** The events were those of a stream, and not the items of a list. */
  get isStream(): boolean {
    return this.reader.format === 'sse';
  }

  /** The text of the error in a response with an error status. */
  get errorMessage(): string | undefined {
    return this.reply.error?.message;
  }

  fault(): Fault | undefined {
    return undefined;
  }

  values(): CarrierValues {
    return {};
  }

  content(): Side {
    return { body: this.parsed ?? this.collector?.end() };
  }
}
