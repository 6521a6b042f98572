/** One top-level JSON value, or why there is none, with the line on which it starts. */
export type JsonDocument = { readonly line: number } & (
  | { readonly value: unknown }
  | { readonly error: string }
);

/** Of one value. It is parsed whole, which takes several times as much memory. */
export const MAX_DOCUMENT_LENGTH = 256 * 2 ** 20;

/** A line that opens an export request, which cannot be part of another one. */
const REQUEST_START = /^\{\s*"resource(Spans|Metrics|Logs|_)/;

function parse(text: string, line: number): JsonDocument {
  try {
    return { line, value: JSON.parse(text) };
  } catch (error) {
    // The parser's own message can quote the input, which may be a prompt.
    const position = Number(/position (\d+)/.exec(String(error))?.[1] ?? Number.NaN);
    if (Number.isNaN(position)) {
      const cause = /token '(.)'/.exec(String(error))?.[1];
      return { line, error: `the JSON that starts here is invalid${cause ? ` at a "${cause}"` : ''}` };
    }
    const before = text.slice(0, position);
    const column = position - before.lastIndexOf('\n');
    return { line: line + (before.match(/\n/g)?.length ?? 0), error: `invalid JSON at column ${column}` };
  }
}

/** Where the string that opens at `start` closes; -1 if it does not. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return -1;
}

/**
 * Splits text into top-level JSON values: one a line, one over many lines, or any run of both.
 * After a broken value it goes on with the next one.
 */
export class JsonDocuments {
  #line = 0;
  /** The line so far. */
  #partial = '';
  /** The lines of the value that is open. */
  #open: string[] = [];
  #openLength = 0;
  #depth = 0;
  /** After an error, lines are passed over until one opens a value. */
  #isLost = false;
  #isLineTooLong = false;

  constructor(
    readonly onDocument: (document: JsonDocument) => void,
    readonly maxLength = MAX_DOCUMENT_LENGTH,
  ) {}

  write(chunk: string): void {
    let start = 0;
    for (let end = chunk.indexOf('\n'); end >= 0; end = chunk.indexOf('\n', start)) {
      this.#extendLine(chunk.slice(start, end));
      this.#endLine();
      start = end + 1;
    }
    this.#extendLine(chunk.slice(start));
  }

  end(): void {
    this.#endLine();
    if (this.#open.length > 0) this.#fail('the JSON that starts here is cut off', this.#line + 1);
  }

  #extendLine(text: string): void {
    if (this.#isLineTooLong) return;
    this.#partial += text;
    if (this.#openLength + this.#partial.length <= this.maxLength) return;
    this.#fail(
      `one JSON value is over ${this.maxLength / 2 ** 20} MiB; write JSON Lines instead`,
      this.#line + 1,
    );
    this.#partial = '';
    this.#isLineTooLong = true;
  }

  #endLine(): void {
    // Files that were joined have a byte order mark at the start of a line.
    const text = this.#partial.startsWith('\uFEFF') ? this.#partial.slice(1) : this.#partial;
    this.#partial = '';
    this.#isLineTooLong = false;
    this.#line++;
    if (this.#isLost && !REQUEST_START.test(text) && text.trimEnd() !== '{') return;
    this.#isLost = false;
    if (this.#open[0]?.startsWith('{') && REQUEST_START.test(text)) {
      this.#fail('the JSON that starts here is cut off');
      this.#isLost = false;
    }
    if (this.#open.length === 0 && text.startsWith('{') && text.trimEnd().endsWith('}')) {
      const document = parse(text, this.#line);
      if ('value' in document) {
        this.onDocument(document);
        return;
      }
    }
    this.#scan(text);
  }

  /** Follows the brackets of a line that is not one whole value. */
  #scan(text: string): void {
    let start = 0;
    for (let i = 0; i < text.length; i++) {
      const character = text.charAt(i);
      if (character === '{' || character === '[') {
        if (this.#depth++ === 0) start = i;
      } else if (this.#depth === 0) {
        if (character.trim() === '') continue;
        this.#fail('this is not JSON');
        return;
      } else if (character === '"') {
        i = endOfString(text, i);
        if (i >= 0) continue;
        this.#fail('the JSON that starts here is cut off, or has a line break in a string');
        return;
      } else if ((character === '}' || character === ']') && --this.#depth === 0) {
        const document = parse(
          [...this.#open, text.slice(start, i + 1)].join('\n'),
          this.#line - this.#open.length,
        );
        this.#close();
        this.onDocument(document);
        this.#isLost = 'error' in document;
        if (this.#isLost) return;
      }
    }
    if (this.#depth === 0) return;
    this.#open.push(text.slice(start));
    this.#openLength += text.length + 1;
  }

  #fail(error: string, currentLine = this.#line): void {
    const line = currentLine - this.#open.length;
    this.#close();
    this.#isLost = true;
    this.onDocument({ line, error });
  }

  #close(): void {
    this.#open = [];
    this.#openLength = 0;
    this.#depth = 0;
  }
}
