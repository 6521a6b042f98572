import { MAX_HELD_BYTES } from '../../runtime/limits';
import { parseJson } from '../core/json';
import { find, JsonSkimmer, OPEN_OR_CLOSE, QUOTE_OR_ESCAPE } from './skim';

export interface JsonDocument {
  /** `undefined` when the text was not JSON. */
  readonly value: unknown;
  /** The text was over the limit or broke off, so `value` is only its outline and holds no usable content. */
  readonly skimmed: boolean;
  /** False when the text broke off or was not JSON. */
  readonly complete: boolean;
}

/** Collects the text of one JSON document: whole up to the limit, and as an outline beyond it. */
export class JsonText {
  private text = '';
  private skimmer: JsonSkimmer | undefined;

  write(piece: string): void {
    if (this.skimmer) this.skimmer.write(piece);
    else this.text += piece;
    if (this.text.length > MAX_HELD_BYTES) this.skim();
  }

  end(): JsonDocument {
    const value = this.skimmer ? undefined : parseJson(this.text);
    if (value !== undefined) return { value, skimmed: false, complete: true };
    const oversized = this.skimmer !== undefined;
    const skimmer = this.skimmer ?? this.skim();
    const complete = oversized && skimmer.complete;
    return { value: skimmer.end(), skimmed: true, complete };
  }

  private skim(): JsonSkimmer {
    this.skimmer = new JsonSkimmer();
    this.skimmer.write(this.text);
    this.text = '';
    return this.skimmer;
  }
}

/** Parses a body that is already in memory, under the same limit as one that is streamed. */
export function readJson(text: string): JsonDocument {
  const json = new JsonText();
  json.write(text.charCodeAt(0) === 0xfeff ? text.slice(1) : text);
  return json.end();
}

/** Splits a JSON array, as it arrives, into the objects that it lists. */
export class JsonArraySplitter {
  private element: JsonText | undefined;
  private depth = 0;
  private inString = false;
  private escaped = false;

  constructor(private readonly onElement: (element: JsonDocument) => void) {}

  write(text: string): void {
    let start = 0;
    for (let at = 0; at < text.length; at++) {
      if (this.escaped) {
        this.escaped = false;
        continue;
      }
      at = find(this.inString ? QUOTE_OR_ESCAPE : OPEN_OR_CLOSE, text, at);
      const mark = text[at];
      if (mark === '\\') this.escaped = true;
      else if (mark === '"') this.inString = !this.inString;
      else if (mark === '{' || mark === '[') {
        if (++this.depth !== 2) continue;
        this.element = new JsonText();
        start = at;
      } else if (mark !== undefined && --this.depth <= 1) {
        this.element?.write(text.slice(start, at + 1));
        if (this.element) this.onElement(this.element.end());
        this.element = undefined;
      }
    }
    this.element?.write(text.slice(start));
  }
}
