import type { Item, Location } from '../resolve/facts';
import type { Entries } from './read';

export type ItemKind = 'attribute' | 'span' | 'metric' | 'event' | 'entity';

export interface DeadEntry {
  readonly at: Location;
  readonly cause: string;
}

export interface MissingEntry {
  readonly kind: ItemKind;
  readonly id: string;
  readonly at: Location;
}

/** Collects where the overlay and the facts do not meet, so that one run can list them all. */
export class Audit {
  readonly dead: DeadEntry[] = [];
  readonly missing: MissingEntry[] = [];

  /** Notes the entries that match no item, and the items that have no entry. */
  compare(kind: ItemKind, items: ReadonlyMap<string, Item>, entries: Entries<unknown>): void {
    for (const [id, entry] of entries) this.expect(items.get(id), entry.at(), `there is no ${kind} ${id}`);
    for (const { id, at } of items.values()) {
      if (!entries.has(id)) this.missing.push({ kind, id, at });
    }
  }

  /** Passes on what an overlay entry refers to; where there is nothing, notes the entry as dead. */
  expect<T>(found: T | undefined, at: Location, cause: string): T | undefined {
    const isNoted = (entry: DeadEntry): boolean =>
      entry.cause === cause && entry.at.file === at.file && entry.at.line === at.line;
    if (found === undefined && !this.dead.some(isNoted)) this.dead.push({ at, cause });
    return found;
  }
}
