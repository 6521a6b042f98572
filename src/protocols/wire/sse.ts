import { createParser, type EventSourceParser } from 'eventsource-parser';
import { MAX_HELD_BYTES } from '../../runtime/limits';
import { type JsonDocument, JsonText } from './json-text';

export interface SseListener {
  onData(data: string, eventName: string | undefined): void;
  /** An event too large to hold. */
  onOversized(document: JsonDocument, eventName: string | undefined): void;
}

/** Server-sent events in bounded memory. Write pieces that are small beside the limit on one event. */
export class SseReader {
  private readonly parser: EventSourceParser;
  /** The characters written since the last event. */
  private held = 0;
  private oversized: JsonText | undefined;
  private oversizedName: string | undefined;
  private draining = false;

  constructor(private readonly listener: SseListener) {
    this.parser = createParser({ onEvent: ({ data, event }) => this.dispatch(data, event) });
  }

  write(text: string): void {
    this.held += text.length;
    this.parser.feed(text);
    if (this.held > MAX_HELD_BYTES) this.drain(/[\r\n]/.test(text.slice(-1)));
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
    if (this.oversized) this.parser.feed(atLineStart ? 'data: \n' : 'data: ');
    else if (!atLineStart) this.parser.feed(':');
  }

  private dispatch(data: string, eventName: string | undefined): void {
    this.held = 0;
    if (!this.draining && !this.oversized && data.length <= MAX_HELD_BYTES) {
      this.listener.onData(data, eventName);
      return;
    }
    this.oversized ??= new JsonText();
    this.oversizedName ??= eventName;
    this.oversized.write(data);
    if (this.draining) return;
    const { oversized, oversizedName } = this;
    this.oversized = this.oversizedName = undefined;
    this.listener.onOversized(oversized.end(), oversizedName);
  }
}
