import type { Fault, Finding, FindingLevel, Place } from './finding';
import { counted } from './words';

export interface Example extends Place {
  readonly detail?: string | undefined;
}

/** Findings that say the same, with the first few places. */
export interface Group extends Omit<Fault, 'detail'> {
  count: number;
  readonly examples: Example[];
}

const MAX_GROUPS_OF_A_LEVEL = 500;
const MAX_EXAMPLES = 3;
const LEVELS: readonly FindingLevel[] = ['violation', 'warning', 'advice'];

/** Counts findings without keeping them. */
export class Report {
  readonly counts: Record<FindingLevel, number> = { violation: 0, warning: 0, advice: 0 };
  /** Counted, but in no group, because there are too many groups. */
  unlisted = 0;
  readonly #groups: Record<FindingLevel, Map<string, Group>> = {
    violation: new Map(),
    warning: new Map(),
    advice: new Map(),
  };

  add({ id, level, message, fix, attribute, ...example }: Finding): void {
    this.counts[level]++;
    const groups = this.#groups[level];
    let group = groups.get(message);
    if (!group) {
      if (groups.size >= MAX_GROUPS_OF_A_LEVEL) {
        this.unlisted++;
        return;
      }
      group = { id, level, message, fix, attribute, count: 0, examples: [] };
      groups.set(message, group);
    }
    group.count++;
    if (group.examples.length < MAX_EXAMPLES) group.examples.push(example);
  }

  /** The gravest first, then the most frequent. */
  groups(levels = LEVELS): Group[] {
    return levels.flatMap((level) => [...this.#groups[level].values()].sort((a, b) => b.count - a.count));
  }

  /** A paragraph for each group. */
  paragraphs(levels = LEVELS): string[] {
    const rest = this.unlisted > 0 ? [`… and ${counted(this.unlisted, 'finding')} of other kinds.`] : [];
    return [...this.groups(levels).map(describe), ...rest];
  }
}

function describe({ id, level, message, fix, count, examples: [first] }: Group): string {
  const { signal, name, traceId, spanId, source, detail } = first ?? {};
  const place = [
    signal && (name ? `${signal} "${name}"` : signal),
    spanId && `(trace ${traceId}, span ${spanId})`,
    source && `at ${source}`,
  ].filter(Boolean);
  return [
    `${level} ${id}${count > 1 ? ` (${counted(count, 'time')})` : ''}: ${message}`,
    place.length > 0 && `  ${count > 1 ? 'first' : 'where'}: ${place.join(' ')}`,
    detail && `  found: ${detail}`,
    `  fix:   ${fix}`,
  ]
    .filter(Boolean)
    .join('\n');
}
