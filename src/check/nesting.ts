import { model } from '../../generated/model';
import { allDialects } from './dialect';
import { type Fault, type Finding, isViolation, violation, warning } from './finding';
import { countOf } from './rules/usage';
import { typesOf } from './span-types';
import type { SpanData } from './telemetry';
import { quoted, shown } from './words';

/** Puts a text away, and returns the way to get it back. */
export type Stash = (text: string) => () => string;

const BUCKETS = 256;
const BLOCK_LENGTH = 64;
/** How far up a call is looked for. It also ends a cycle of parents. */
const MAX_DISTANCE = 16;

/** Records sorted into buckets by key, so that a join holds one bucket at a time. */
class Buckets<T> {
  readonly #buckets = new Map<number, { open: string[]; blocks: (() => string)[] }>();

  constructor(readonly stash: Stash) {}

  add(key: string, record: T): void {
    let hash = 0x811c9dc5;
    for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), 0x01000193);
    const index = (hash >>> 16) % BUCKETS;
    const bucket = this.#buckets.get(index) ?? { open: [], blocks: [] };
    this.#buckets.set(index, bucket);
    if (bucket.open.push(JSON.stringify(record)) < BLOCK_LENGTH) return;
    bucket.blocks.push(this.stash(bucket.open.join()));
    bucket.open = [];
  }

  get indexes(): number[] {
    return [...this.#buckets.keys()];
  }

  *read(index: number): Generator<T> {
    const { open = [], blocks = [] } = this.#buckets.get(index) ?? {};
    for (const block of blocks) yield* JSON.parse(`[${block()}]`);
    yield* JSON.parse(`[${open.join()}]`);
  }
}

// Tuples, because a large input puts millions of them away.
type Call = [name: string, callId: string, counts: (number | null)[], leftOut: number];
type Link = [key: string, parentSpanId: string, call?: Call];
type Search = [traceId: string, ancestorSpanId: string, spanId: string, source: string, call: Call];

/** Says whether two nested spans count one call. */
function doubleCount(
  [, innerId, inner, innerLeftOut]: Call,
  [, outerId, outer, outerLeftOut]: Call,
): Fault | undefined {
  const gaps = inner.flatMap((count, i) => (count && outer[i] ? [Math.abs(count - outer[i])] : []));
  if (gaps.length === 0) return undefined;
  if (innerId && innerId === outerId) return countedTwice();
  // Two libraries may disagree on one total, by just the tokens that one of them leaves out of it.
  const [gap, ...others] = gaps.filter(Boolean);
  const isExplained =
    gap === undefined || (others.length === 0 && (gap === innerLeftOut || gap === outerLeftOut));
  if (!isExplained) return undefined;
  return innerId && outerId ? perhapsCountedTwice() : countedTwice();
}

function rolesOf({ attributes }: SpanData): (string | undefined)[] {
  return typesOf(attributes, allDialects()[0]).map(({ span }) => span.role);
}

/** Finds one call's tokens on a span and on one above it, however far apart the two arrive. */
export class Nesting {
  readonly #links: Buckets<Link>;
  #searches: Buckets<Search>;
  readonly #leftOutKeys = [
    ...new Set(allDialects().flatMap((dialect) => model.usage.leftOut.map((key) => dialect.spell(key)))),
  ];

  constructor(readonly stash: Stash = (text) => () => text) {
    this.#links = new Buckets(stash);
    this.#searches = new Buckets(stash);
  }

  add(span: SpanData, isGenAI: boolean, source = ''): void {
    const { traceId, spanId, attributes } = span;
    // Where a request arrives, another service starts to count for itself.
    const parentSpanId = span.kind === 'server' || span.kind === 'consumer' ? '' : span.parentSpanId;
    // An agent's counts are the sum of its calls, and what a tool calls is a call of its own.
    if (!spanId || (isGenAI && rolesOf(span).some((role) => role === 'agent' || role === 'tool'))) return;

    const key = traceId + spanId;
    const counts = model.usage.totals.map((total) => countOf(attributes, total) ?? null);
    if (!counts.some(Boolean)) {
      if (parentSpanId) this.#links.add(key, [key, parentSpanId]);
      return;
    }
    const callId = attributes.get(model.usage.callId);
    const leftOut = this.#leftOutKeys.reduce((sum, share) => sum + (countOf(attributes, share) ?? 0), 0);
    const call: Call = [shown(span.name), typeof callId === 'string' ? shown(callId) : '', counts, leftOut];
    this.#links.add(key, [key, parentSpanId, call]);
    if (parentSpanId)
      this.#searches.add(traceId + parentSpanId, [traceId, parentSpanId, spanId, source, call]);
  }

  /** Each round takes every search one span further up. */
  *findings(): Generator<Finding> {
    for (let distance = 0; distance < MAX_DISTANCE; distance++) {
      const searches = this.#searches;
      this.#searches = new Buckets(this.stash);
      for (const index of searches.indexes) {
        const links = new Map<string, Link>();
        for (const link of this.#links.read(index)) links.set(link[0], link);
        for (const [traceId, ancestor, spanId, source, call] of searches.read(index)) {
          const [, next, outer] = (ancestor !== spanId && links.get(traceId + ancestor)) || [];
          const fault = outer && doubleCount(call, outer);
          if (fault) {
            const place = {
              name: call[0],
              traceId: shown(traceId),
              spanId: shown(spanId),
              source: source || undefined,
            };
            const detail = `also on ${quoted(outer[0])} (span ${shown(ancestor)})`;
            yield { ...fault, detail, signal: 'span', ...place };
            if (isViolation(fault)) continue;
          }
          if (next) this.#searches.add(traceId + next, [traceId, next, spanId, source, call]);
        }
      }
    }
  }
}

const countedTwice = (): Fault =>
  violation(
    'nested-tokens',
    "one call's tokens are on two nested spans, so every sum counts them twice",
    'Turn one of the two instrumentations off, or record usage on one span only.',
  );

const perhapsCountedTwice = (): Fault =>
  warning(
    'nested-tokens',
    'two nested spans have the same token counts, but different response ids',
    'If they describe one call, record usage on one span only.',
  );
