import type { Mapper } from '../core/mapper';
import { JSON_STRING } from './skim';

/** Longer events gain little, and would strain the patterns below. */
export const MAX_TEMPLATE_LENGTH = 4096;

const PLAIN_SCALAR = /"[\w .:+/=-]*"|0|[1-9]\d*/y;
const CLOSING = /[ \t]*\}[ \t]*$/y;
/** Fields that change from event to event, and that no mapper reads. */
const NOISE = ['obfuscation', 'sequence_number', 'created', 'event_id', 'p'];

/** `padding` stands before the closing brace: Anthropic puts a varying number of spaces there. */
export type Gap = 'fragment' | 'noise' | 'padding';

const PATTERNS: Readonly<Record<Gap, RegExp>> = {
  fragment: JSON_STRING,
  noise: PLAIN_SCALAR,
  padding: CLOSING,
};

interface Segment {
  readonly literal: string;
  /** What follows the literal. */
  readonly gap: Gap;
  readonly pattern: RegExp;
}

/**
 * Most of a stream is one event repeated with another fragment of text. A template is such an event's JSON
 * with gaps for what varies; comparing against it costs a fraction of parsing.
 */
export class EventTemplate {
  private fragmentStart = 0;
  private fragmentEnd = 0;

  private constructor(
    readonly segments: readonly Segment[],
    private readonly event: unknown,
    private readonly holder: Record<string, unknown>,
    private readonly key: string,
  ) {}

  /** The template of `event`, the value of the JSON text `data`, if it holds a fragment at one of `paths`. */
  static of(data: string, event: unknown, paths: Mapper['fragmentPaths'] = []): EventTemplate | undefined {
    if (data.length > MAX_TEMPLATE_LENGTH || data.includes('\n')) return undefined;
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
    for (const { literal, gap, pattern } of this.segments) {
      const start = at + literal.length;
      pattern.lastIndex = start;
      if (data.slice(at, start) !== literal || !pattern.test(data)) return false;
      at = pattern.lastIndex;
      if (gap === 'fragment') {
        this.fragmentStart = start;
        this.fragmentEnd = at;
      }
    }
    return true;
  }

  /** The fragment of the `data` that just matched. */
  fragmentIn(data: string): string {
    return JSON.parse(data.slice(this.fragmentStart, this.fragmentEnd));
  }

  /** The parsed event with another fragment. The same object is returned every time. */
  fill(fragment: string): unknown {
    this.holder[this.key] = fragment;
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
    const gap = name === key ? 'fragment' : NOISE.includes(name) ? 'noise' : undefined;
    if (!gap) continue;
    const start = found.index + whole.length;
    const pattern = PATTERNS[gap];
    pattern.lastIndex = start;
    if (!pattern.test(data)) continue;
    if (gap === 'fragment') fragments++;
    segments.push({ literal: data.slice(from, start), gap, pattern });
    from = pattern.lastIndex;
  }
  const end = data.slice(0, data.lastIndexOf('}')).trimEnd().length;
  segments.push({ literal: data.slice(from, end), gap: 'padding', pattern: CLOSING });
  return fragments === 1 ? segments : undefined;
}
