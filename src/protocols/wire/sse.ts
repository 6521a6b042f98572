import { createParser, type EventSourceParser } from 'eventsource-parser';

import { JsonArraySplitter, type JsonDocument, JsonText } from './json-text';

/** The parser would hold an event of any length, so a long one is taken out of it in portions of about this size. */
const PORTION_LENGTH = 262_144;

export interface SseListener {
  onData(data: string, eventName: string | undefined): void;
  /** An event that was read in portions. */
  onLong(document: JsonDocument, eventName: string | undefined): void;
  /** A JSON object that stands between the events, with no `data:`. Gemini reports an error so. */
  onBare(document: JsonDocument): void;
}

/** Where a line after the first begins with a brace, or -1. */
function bareStartIn(text: string): number {
  const afterLineFeed = text.indexOf('\n{');
  const lineEnd = afterLineFeed < 0 ? text.indexOf('\r{') : afterLineFeed;
  return lineEnd < 0 ? -1 : lineEnd + 1;
}

/** Server-sent events in bounded memory. Write pieces of at most 64 KiB. */
export class SseReader {
  private readonly parser: EventSourceParser;
  /** The characters written since the last event. */
  private held = 0;
  private long: JsonText | undefined;
  private longName: string | undefined;
  private draining = false;
  private isAtLineStart = true;
  private bare: JsonArraySplitter | undefined;

  constructor(private readonly listener: SseListener) {
    this.parser = createParser({ onEvent: ({ data, event }) => this.dispatch(data, event) });
  }

  write(text: string): void {
    if (text === '') return;
    this.bare?.write(text);
    const start = this.isAtLineStart && text[0] === '{' ? 0 : bareStartIn(text);
    const last = text[text.length - 1];
    this.isAtLineStart = last === '\n' || last === '\r';
    if (start > 0) this.feed(text.slice(0, start));
    const rest = start > 0 ? text.slice(start) : text;
    if (start >= 0 && !this.bare) this.readBare(rest);
    this.feed(rest);
  }

  /** Such an object may span lines, and have no line end. The parser sees it too, in case it is no JSON. */
  private readBare(text: string): void {
    const bare = new JsonArraySplitter((document) => {
      if (this.bare !== bare) return;
      this.bare = undefined;
      this.listener.onBare(document);
    });
    this.bare = bare;
    bare.write(`[${text}`);
  }

  private feed(text: string): void {
    this.held += text.length;
    if (this.held <= PORTION_LENGTH) {
      this.parser.feed(text);
      return;
    }
    const lineStart = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
    this.parser.feed(text.slice(0, lineStart));
    if (lineStart > 0 && this.held > 0) this.drain(true);
    this.parser.feed(text.slice(lineStart));
    // A whole portion has passed without a line end, so this is well past the line's field name.
    if (this.held > 2 * PORTION_LENGTH) this.drain(false);
  }

  /** Reads a last event that lacks its blank line. */
  end(): void {
    this.parser.feed('\n\n');
  }

  /** Takes an unfinished event's data out of the parser, by ending the event and reopening it. */
  private drain(atLineStart: boolean): void {
    this.draining = true;
    this.parser.feed('\n\n');
    this.draining = false;
    this.held = 0;
    if (this.long) this.parser.feed(atLineStart ? 'data: \n' : 'data: ');
    else if (!atLineStart) this.parser.feed(':');
  }

  private dispatch(data: string, eventName: string | undefined): void {
    this.held = 0;
    this.bare = undefined;
    if (!this.draining && !this.long) {
      this.listener.onData(data, eventName);
      return;
    }
    this.long ??= new JsonText();
    this.longName ??= eventName;
    // The search also joins the string's many pieces, which take far more room than its characters.
    if (data.search(/./s) >= 0) this.long.write(data);
    if (this.draining) return;
    const { long, longName } = this;
    this.long = this.longName = undefined;
    this.listener.onLong(long.end(), longName);
  }
}
