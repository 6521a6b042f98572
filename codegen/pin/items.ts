import type { AttributeFact, Facts, Item, MetricFact, Signal, SpanFact } from '../resolve/facts';

/** Each kind of item, and its member of `Facts`; its overlay file has the same name. */
export const ITEM_SECTIONS = {
  attribute: 'attributes',
  span: 'spans',
  metric: 'metrics',
  event: 'events',
  entity: 'entities',
} as const;

export type Kind = keyof typeof ITEM_SECTIONS;
export const ITEM_KINDS = Object.keys(ITEM_SECTIONS) as Kind[];

/** An item of any kind, for code that compares them all alike. */
export type AnyItem = Item & Partial<AttributeFact & Signal & SpanFact & MetricFact>;

export const itemsOf = (facts: Facts, kind: Kind): ReadonlyMap<string, AnyItem> => facts[ITEM_SECTIONS[kind]];

export const byKind = <T>(make: (kind: Kind) => T): Record<Kind, T> =>
  Object.fromEntries(ITEM_KINDS.map((kind) => [kind, make(kind)])) as Record<Kind, T>;

/** Adds `value` to the list under `key`. */
export function collect<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
