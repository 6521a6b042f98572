import { MAX_DEPTH, MAX_HELD_BYTES } from '../../runtime/limits';

/** Longer strings and numbers are content, not ids or counts. */
const MAX_SCALAR_LENGTH = 2048;
const MIN_BUDGET = 256;

interface Container {
  readonly value: unknown[] | Record<string, unknown>;
  /** How large the container may grow. A child gets a quarter, so that what follows a huge one still fits. */
  readonly budget: number;
  size: number;
  key: string | undefined;
}

/**
 * Reads JSON of any length in bounded memory, and keeps its outline: ids, counts and reasons survive,
 * wherever they stand. Long strings read as empty, lists lose their numbers, and large containers lose members.
 * It checks no syntax, and text that breaks off gives what was read.
 */
export class JsonSkimmer {
  private readonly open: Container[] = [];
  /** Levels entered past the limit on nesting. */
  private ignoredDepth = 0;
  private root: unknown;
  private scalar = '';
  private inString = false;
  private escaped = false;

  /** The outermost container has closed. */
  get complete(): boolean {
    return this.root !== undefined;
  }

  write(text: string): void {
    let at = 0;
    while (at < text.length && !this.complete)
      at = this.inString ? this.readString(text, at) : this.readStructure(text, at);
  }

  end(): unknown {
    while (this.open.length > 0) this.close();
    return this.root;
  }

  private readString(text: string, from: number): number {
    const stop = this.escaped ? from : find(QUOTE_OR_ESCAPE, text, from);
    const closes = !this.escaped && text[stop] === '"';
    this.escaped = !this.escaped && text[stop] === '\\';
    this.collect(text, from, closes ? stop : stop + 1);
    if (closes) {
      this.inString = false;
      this.endScalar(true);
    }
    return stop + 1;
  }

  private readStructure(text: string, from: number): number {
    const top = this.open.at(-1);
    const inObject = top !== undefined && !Array.isArray(top.value) && this.ignoredDepth === 0;
    const stop = find(inObject ? ANY_MARK : OPEN_OR_CLOSE, text, from);
    if (inObject && top.key !== undefined) this.collect(text, from, stop);
    const mark = text[stop];
    if (mark === undefined) return stop;
    if (this.scalar !== '') this.endScalar(false);
    if (mark === '"') this.inString = true;
    else if (mark === '{' || mark === '[') this.enter(mark === '[' ? [] : Object.create(null));
    else if (mark === '}' || mark === ']') this.close();
    return stop + 1;
  }

  private collect(text: string, from: number, to: number): void {
    if (this.scalar.length <= MAX_SCALAR_LENGTH) this.scalar += text.slice(from, to);
  }

  private endScalar(quoted: boolean): void {
    const raw = this.scalar;
    this.scalar = '';
    const top = this.open.at(-1);
    if (!top || this.ignoredDepth > 0 || (!quoted && raw.trim() === '')) return;
    const fits = raw.length <= MAX_SCALAR_LENGTH;
    const value = quoted
      ? (fits && parseScalar(JSON_STRING, `"${raw}"`)) || ''
      : parseScalar(JSON_LITERAL, raw);
    if (!Array.isArray(top.value) && top.key === undefined) top.key = String(value);
    else this.add(value, fits ? raw.length : 0);
  }

  private enter(value: Container['value']): void {
    if (this.open.length >= MAX_DEPTH) {
      this.ignoredDepth++;
      return;
    }
    const budget = Math.max(MIN_BUDGET, (this.open.at(-1)?.budget ?? 2 * MAX_HELD_BYTES) / 4);
    this.open.push({ value, budget, size: 0, key: undefined });
  }

  private close(): void {
    if (this.ignoredDepth > 0) {
      if (--this.ignoredDepth === 0) this.add(null, 0);
      return;
    }
    const closed = this.open.pop();
    if (this.open.length === 0) this.root = closed?.value;
    else this.add(closed?.value, closed?.size ?? 0);
  }

  private add(value: unknown, valueSize: number): void {
    const top = this.open.at(-1);
    if (!top) return;
    const { key = '' } = top;
    const size = top.size + key.length + valueSize + 8;
    top.key = undefined;
    if (size > top.budget) return;
    top.size = size;
    if (Array.isArray(top.value)) top.value.push(value);
    else top.value[key] = value;
  }
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids them in strings
export const JSON_STRING = /"[^"\\\x00-\x1f]*(?:\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})[^"\\\x00-\x1f]*)*"/y;
const JSON_LITERAL = /[ \t\r\n]*(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)[ \t\r\n]*/y;

/** Tests before it parses: an exception for each scalar would make malformed text very slow to read. */
function parseScalar(pattern: RegExp, text: string): unknown {
  pattern.lastIndex = 0;
  return pattern.test(text) && pattern.lastIndex === text.length ? JSON.parse(text) : undefined;
}

export const QUOTE_OR_ESCAPE = /["\\]/g;
export const OPEN_OR_CLOSE = /["{}[\]]/g;
const ANY_MARK = /["{}[\]:,]/g;

/** Where the next character of a class stands, or the text's length. */
export function find(characters: RegExp, text: string, from: number): number {
  characters.lastIndex = from;
  return characters.test(text) ? characters.lastIndex - 1 : text.length;
}
