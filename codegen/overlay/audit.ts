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
  private readonly parked = new Set<string>();
  private readonly noted = new Set<string>();

  /** Entries that are dead for one of these causes are left out without being listed. */
  park(causes: Iterable<string>): void {
    for (const cause of causes) this.parked.add(cause);
  }

  /** Notes the entries that match no item, and the items that have no entry. */
  compare(kind: ItemKind, items: ReadonlyMap<string, Item>, entries: Entries<unknown>): void {
    for (const [id, entry] of entries) this.expect(items.get(id), entry.at(), `there is no ${kind} ${id}`);
    for (const { id, at } of items.values()) {
      if (!entries.has(id)) this.missing.push({ kind, id, at });
    }
  }

  /** Passes on what an overlay entry refers to; where there is nothing, notes the entry as dead. */
  expect<T>(found: T | undefined, at: Location, cause: string): T | undefined {
    if (found === undefined) this.noteDead({ at, cause });
    return found;
  }

  noteDead(entry: DeadEntry): void {
    const line = `${entry.at.file}:${entry.at.line}: ${entry.cause}`;
    if (!this.parked.has(entry.cause) && !this.noted.has(line)) this.dead.push(entry);
    this.noted.add(line);
  }
}
