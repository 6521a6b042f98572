import type { Mapper } from '../core/mapper';

/** Longer events gain little, and would strain the patterns below. */
const MAX_TEMPLATE_LENGTH = 4096;

// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids them in strings
const STRING = /"[^"\\\x00-\x1f]*(?:\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})[^"\\\x00-\x1f]*)*"/y;
const PLAIN_SCALAR = /"[\w .:+/=-]*"|0|[1-9]\d*/y;
const CLOSING = /[ \t]*\}[ \t]*$/y;
/** Fields that change from event to event, and that no mapper reads. */
const NOISE = ['obfuscation', 'sequence_number', 'created', 'event_id', 'p'];

interface Segment {
  readonly literal: string;
  /** What follows the literal. */
  readonly gap: RegExp;
}

/**
 * Most of a stream is one event repeated with another fragment of text. A template is such an event's JSON
 * with gaps for what varies; comparing against it costs a fraction of parsing.
 */
export class EventTemplate {
  private fragmentStart = 0;
  private fragmentEnd = 0;

  private constructor(
    private readonly segments: readonly Segment[],
    private readonly event: unknown,
    private readonly holder: object,
    private readonly key: string,
  ) {}

  /** The template of `event`, the value of the JSON text `data`, if it holds a fragment at one of `paths`. */
  static of(data: string, event: unknown, paths: Mapper['fragmentPaths'] = []): EventTemplate | undefined {
    if (data.length > MAX_TEMPLATE_LENGTH) return undefined;
    for (const path of paths) {
      let holder: unknown;
      let value = event;
      for (const step of path) {
        holder = value;
        value = typeof holder === 'object' && holder !== null ? Reflect.get(holder, step) : undefined;
      }
      if (typeof value !== 'string' || value === '') continue;
      const key = String(path.at(-1));
      const segments = split(data, key);
      return segments && new EventTemplate(segments, event, Object(holder), key);
    }
    return undefined;
  }

  /** Whether `data` is the template's event but for its fragment and its noise. */
  matches(data: string): boolean {
    if (data.length > MAX_TEMPLATE_LENGTH) return false;
    let at = 0;
    for (const { literal, gap } of this.segments) {
      const start = at + literal.length;
      gap.lastIndex = start;
      if (data.slice(at, start) !== literal || !gap.test(data)) return false;
      at = gap.lastIndex;
      if (gap === STRING) {
        this.fragmentStart = start;
        this.fragmentEnd = at;
      }
    }
    return true;
  }

  /** The parsed form of the `data` that just matched. The same object is returned every time. */
  fill(data: string): unknown {
    Reflect.set(this.holder, this.key, JSON.parse(data.slice(this.fragmentStart, this.fragmentEnd)));
    return this.event;
  }
}

/** A name and the start of its value. The scan also passes over every other string, so it never starts inside one. */
const NAME_OR_STRING = /"((?:[^"\\]|\\.)*)"(\s*:\s*)?/g;

function split(data: string, key: string): Segment[] | undefined {
  const segments: Segment[] = [];
  let from = 0;
  let fragments = 0;
  for (const found of data.matchAll(NAME_OR_STRING)) {
    const [whole, name = '', colon] = found;
    if (colon === undefined) continue;
    // An escaped name could be the fragment's in disguise.
    if (name.includes('\\')) return undefined;
    const gap = name === key ? STRING : NOISE.includes(name) ? PLAIN_SCALAR : undefined;
    if (!gap) continue;
    const start = found.index + whole.length;
    gap.lastIndex = start;
    if (!gap.test(data)) continue;
    if (gap === STRING) fragments++;
    segments.push({ literal: data.slice(from, start), gap });
    from = gap.lastIndex;
  }
  // Anthropic pads the closing brace with a varying number of spaces.
  const end = data.slice(0, data.lastIndexOf('}')).trimEnd().length;
  segments.push({ literal: data.slice(from, end), gap: CLOSING });
  return fragments === 1 ? segments : undefined;
}
