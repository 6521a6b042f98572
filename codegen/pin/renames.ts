import { quote } from '../load/validate';
import type { Facts } from '../resolve/facts';
import { type Digests, OWN_TEXT } from './digests';
import { type AnyItem, byKind, ITEM_KINDS, itemsOf, type Kind } from './items';

// Upstream rarely links an old name to a new one, so a rename is told from a removal by likeness.

export class Renames {
  private readonly reversed: Record<Kind, ReadonlyMap<string, string>>;

  /** For each kind, the new id by the old one. */
  constructor(readonly pairs: Record<Kind, ReadonlyMap<string, string>>) {
    this.reversed = byKind((kind) => new Map([...pairs[kind]].map(([from, to]) => [to, from])));
  }

  current(kind: Kind, id: string): string {
    return this.pairs[kind].get(id) ?? id;
  }

  former(kind: Kind, id: string): string {
    return this.reversed[kind].get(id) ?? id;
  }
}

export interface Side {
  readonly facts: Facts;
  readonly digests: Digests;
}

export interface RenameHints {
  /** The maintainer's word: the new id by the old one, or an empty string where there is none. */
  readonly stated: ReadonlyMap<string, string>;
  /** Namespaces that say nothing about likeness. */
  readonly prefixes: readonly string[];
}

interface Candidate {
  readonly item: AnyItem;
  readonly words: ReadonlySet<string>;
  readonly keys: ReadonlySet<string>;
  readonly digest: string | undefined;
}

export function findRenames(before: Side, after: Side, { stated, prefixes }: RenameHints): Renames {
  const only = (side: Side, other: Side, kind: Kind): Candidate[] =>
    [...itemsOf(side.facts, kind).values()]
      .filter(({ id }) => !itemsOf(other.facts, kind).has(id))
      .map((item) => ({
        item,
        words: wordsOf(item, prefixes),
        keys: new Set(item.attributes?.map(({ key }) => key)),
        digest: side.digests[kind]?.[item.id]?.[OWN_TEXT],
      }));

  const understood = new Set<string>();
  const pairs = byKind((kind) => {
    const [gone, added] = [only(before, after, kind), only(after, before, kind)];
    const addedIds = new Set(added.map(({ item }) => item.id));
    const found = new Map<string, string>();
    for (const { item } of gone) {
      const to = stated.get(item.id) ?? item.deprecated?.renamedTo;
      if (to !== undefined && addedIds.delete(to)) found.set(item.id, to);
      if (to === '' || found.has(item.id)) understood.add(item.id);
    }
    const open = gone.filter(({ item }) => !understood.has(item.id));
    return new Map([
      ...found,
      ...bestPairs(
        open,
        added.filter(({ item }) => addedIds.has(item.id)),
      ),
    ]);
  });

  for (const [from, to] of stated) {
    if (understood.has(from)) continue;
    const isGone = ITEM_KINDS.some(
      (kind) => itemsOf(before.facts, kind).has(from) && !itemsOf(after.facts, kind).has(from),
    );
    const cause = isGone
      ? `${quote(to)} is not a new item of the same kind`
      : `${quote(from)} is not an item that this move removes`;
    throw new Error(`--rename: ${cause}`);
  }
  return new Renames(pairs);
}

/** The pairs in which each is the other's one best match, so that a move back finds the same pairs. */
function bestPairs(gone: readonly Candidate[], added: readonly Candidate[]): [string, string][] {
  const best = (one: Candidate, others: readonly Candidate[]): Candidate | undefined => {
    let [top, winner]: [number, Candidate | undefined] = [0, undefined];
    for (const other of others) {
      const score = likeness(one, other);
      if (score >= top) [top, winner] = [score, score > top ? other : undefined];
    }
    return winner;
  };
  return gone.flatMap((from) => {
    const to = best(from, added);
    return to && best(to, gone) === from ? [[from.item.id, to.item.id] as [string, string]] : [];
  });
}

/** Zero for two items that are not the same thing under two names. */
function likeness(a: Candidate, b: Candidate): number {
  const [x, y] = [a.item, b.item];
  if (x.kind !== y.kind || x.instrument !== y.instrument || !x.refines !== !y.refines) return 0;
  const name = overlap(a.words, b.words);
  if (a.digest && a.digest === b.digest) return 1 + name;
  if (name === 1) return name;
  return name > 0.6 && x.type === y.type && x.unit === y.unit && overlap(a.keys, b.keys) >= 0.5 ? name : 0;
}

function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const item of a) if (b.has(item)) shared++;
  return a.size + b.size === 0 ? 1 : shared / (a.size + b.size - shared);
}

/** Without namespaces, plurals and a span's kind, which upstream adds to ids and drops again. */
function wordsOf({ id, kind }: AnyItem, prefixes: readonly string[]): Set<string> {
  const words = prefixes.reduce((rest, prefix) => rest.replaceAll(prefix, ''), id).split(/[._-]/);
  return new Set(words.filter((word) => word !== kind).map((word) => word.replace(/s$/, '')));
}
