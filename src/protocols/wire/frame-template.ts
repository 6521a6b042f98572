import { type EventTemplate, type Gap, MAX_TEMPLATE_LENGTH } from './event-template';
import { decodeRange } from './utf8';

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const SPACE = 0x20;
const ZERO = 0x30;
const NINE = 0x39;
const WORD_BYTES = 8;

/** Each gives the position after what it skips, or -1. */
type Skip = (bytes: Uint8Array, from: number) => number;

/** A string that has no escapes. */
const skipString: Skip = (bytes, from) => {
  if (bytes[from] !== QUOTE) return -1;
  for (let at = from + 1; ; at++) {
    const byte = bytes[at] ?? 0;
    if (byte === QUOTE) return at + 1;
    if (byte < SPACE || byte === BACKSLASH) return -1;
  }
};

function skipRange(bytes: Uint8Array, from: number, lowest: number, highest: number): number {
  let at = from;
  while ((bytes[at] ?? 0) >= lowest && (bytes[at] ?? 0) <= highest) at++;
  return at;
}

function skip(gap: Gap | undefined, bytes: Uint8Array, from: number): number {
  if (gap === undefined) return from;
  if (gap === 'padding') return skipRange(bytes, from, SPACE, SPACE);
  const isNumber = gap === 'noise' && (bytes[from] ?? 0) > ZERO && (bytes[from] ?? 0) <= NINE;
  return isNumber ? skipRange(bytes, from, ZERO, NINE) : skipString(bytes, from);
}

interface Segment {
  readonly literal: DataView;
  readonly length: number;
  readonly gap: Gap | undefined;
}

/** Copying a chunk here costs far less than making a `DataView` of it. */
let scratch: { readonly bytes: Uint8Array; readonly view: DataView } | undefined;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function copyOf(chunk: Uint8Array): DataView {
  if (!scratch) {
    const bytes = new Uint8Array(MAX_TEMPLATE_LENGTH);
    scratch = { bytes, view: viewOf(bytes) };
  }
  scratch.bytes.set(chunk);
  return scratch.view;
}

/** Compares eight bytes at a time. Text has no zero bytes, so doubles that are equal have the same bits. */
function hasAt(view: DataView, from: number, { literal, length }: Segment): boolean {
  let at = 0;
  for (; at + WORD_BYTES <= length; at += WORD_BYTES) {
    if (view.getFloat64(from + at, true) !== literal.getFloat64(at, true)) return false;
  }
  for (; at < length; at++) if (view.getUint8(from + at) !== literal.getUint8(at)) return false;
  return true;
}

/**
 * An `EventTemplate` as the bytes of a whole server-sent event, which spares decoding and framing too.
 * It knows only the plainest form; an event that it refuses is read as text.
 */
export class FrameTemplate {
  private readonly segments: readonly Segment[];
  private fragmentStart = 0;
  private fragmentEnd = 0;

  constructor(template: EventTemplate, eventName: string | undefined) {
    const head = `${eventName === undefined ? '' : `event: ${eventName}\n`}data: `;
    const tail = [
      { literal: '}', gap: 'padding' as const },
      { literal: '\n\n', gap: undefined },
    ];
    this.segments = [...template.segments, ...tail].map(({ literal, gap }, index) => {
      const bytes = new TextEncoder().encode(index === 0 ? head + literal : literal);
      return { literal: viewOf(bytes), length: bytes.length, gap };
    });
  }

  /** Whether `bytes` are one whole event, and the template's. */
  matches(bytes: Uint8Array): boolean {
    const { length } = bytes;
    if (length > MAX_TEMPLATE_LENGTH) return false;
    const view = copyOf(bytes);
    let at = 0;
    for (const segment of this.segments) {
      const start = at + segment.length;
      if (start > length || !hasAt(view, at, segment)) return false;
      at = skip(segment.gap, bytes, start);
      if (at < 0) return false;
      if (segment.gap === 'fragment') {
        this.fragmentStart = start + 1;
        this.fragmentEnd = at - 1;
      }
    }
    return at === length;
  }

  /** The fragment of the event that just matched. */
  fragmentIn(bytes: Uint8Array): string {
    return decodeRange(bytes, this.fragmentStart, this.fragmentEnd);
  }
}
