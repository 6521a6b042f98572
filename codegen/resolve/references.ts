import type { Core } from '../load/core';
import type { Reference } from '../load/format';
import { type Definition, type Registry, sortedById } from '../load/registry';
import { SpecError } from '../spec-error';
import type { AttributeUse, Facts, Location } from './facts';

/** Each kind of signal: its section (and its member of `Facts`), its refinements, and its `ref_group` prefix. */
export const SIGNAL_KINDS = {
  span: { section: 'spans', refinements: 'span_refinements' },
  metric: { section: 'metrics', refinements: 'metric_refinements' },
  event: { section: 'events', refinements: 'event_refinements' },
  entity: { section: 'entities', refinements: 'entity_refinements' },
} as const;

export type SignalKind = keyof typeof SIGNAL_KINDS;
export const KINDS = Object.keys(SIGNAL_KINDS) as SignalKind[];

const LISTS = ['attributes', 'description', 'identity'] as const;

/** Anything that lists attributes: a group, a signal or a refinement (which has `ref`). */
export type Holder = Definition<
  { readonly [List in (typeof LISTS)[number]]?: readonly Reference[] } & { readonly ref?: string }
>;

/** What a holder says of each attribute, by key: every ref to it, merged field by field. */
export type Uses = ReadonlyMap<string, Reference & { readonly at?: Location }>;

export interface Scope {
  readonly registry: Registry;
  readonly core?: Core;
  /** The resolved registry that this one extends. */
  readonly base?: Facts;
}

export const findSignal = (registry: Registry, kind: SignalKind, id: string): Holder | undefined =>
  registry[SIGNAL_KINDS[kind].section].get(id) ?? registry[SIGNAL_KINDS[kind].refinements].get(id);

/** Follows `ref`, `ref_group`, `unref` and refinements, and remembers what it took from core. */
export class References {
  readonly coreKeys = new Set<string>();
  readonly coreGroups = new Map<string, Uses>();
  readonly dangling: { at: Location; cause: string }[] = [];
  readonly #resolved = new Map<Holder, Uses>();
  readonly #open: Holder[] = [];
  readonly #coreHolders = new Map<string, Holder | undefined>();

  constructor(private readonly scope: Scope) {}

  /** `kind` says where a refinement's target is; `from` is the reference that led here. */
  usesOf(holder: Holder, kind?: SignalKind, from: Location = holder.at): Uses {
    const known = this.#resolved.get(holder);
    if (known) return known;
    if (this.#open.includes(holder)) {
      const cycle = [...this.#open.slice(this.#open.indexOf(holder)), holder];
      throw new SpecError(from, `cycle: ${cycle.map(({ id }) => id).join(' → ')}`);
    }
    this.#open.push(holder);
    const uses = this.#merge(holder, kind);
    this.#open.pop();
    this.#resolved.set(holder, uses);
    return uses;
  }

  #merge(holder: Holder, kind: SignalKind | undefined): Uses {
    const uses = new Map(kind && this.#inherited(holder, kind));
    const add = (key: string, use: Reference & { at?: Location }): void => {
      const stated = Object.entries(use).filter(([, value]) => value !== undefined);
      uses.set(key, { ...uses.get(key), ...Object.fromEntries(stated) });
    };
    const entries = LISTS.flatMap((list) =>
      (holder.written[list] ?? []).map((entry, index) => ({ entry, list, at: holder.locate([list, index]) })),
    );
    const inCore = this.#coreHolders.get(holder.id) === holder;

    // Groups go first wherever they stand in the list: what a holder says itself always wins.
    for (const { entry, at } of entries) {
      if (entry.ref_group) for (const [key, use] of this.#group(entry.ref_group, at, inCore)) add(key, use);
    }
    for (const { entry, list, at } of entries) {
      if (entry.ref) {
        if (!this.#findAttribute(entry.ref, at)) continue;
        add(entry.ref, { ...entry, at, ...(list === 'identity' && { requirement_level: REQUIRED }) });
      } else if (entry.unref && !uses.delete(entry.unref)) {
        this.#dangle(at, `unref ${entry.unref}: ${holder.id} does not have that attribute`);
      }
    }
    return sortedById(uses);
  }

  #inherited({ id, written, locate }: Holder, kind: SignalKind): Uses | undefined {
    if (written.ref === undefined) return undefined;
    const uses = this.#signal(kind, written.ref, locate(['ref']));
    if (!uses) throw new SpecError(locate(['ref']), `${id} refines the unknown ${kind} ${written.ref}`);
    return uses;
  }

  #signal(kind: SignalKind, id: string, from: Location): Uses | undefined {
    const own = findSignal(this.scope.registry, kind, id);
    if (own) return this.usesOf(own, kind, from);
    return asUses(this.scope.base?.[SIGNAL_KINDS[kind].section].get(id)?.attributes);
  }

  /** Core has groups with the same ids as ours, and its own references mean its own. */
  #group(id: string, from: Location, inCore: boolean): Uses {
    const own = inCore ? undefined : this.#ownGroup(id, from);
    const uses = own ?? this.#coreGroup(id, from);
    if (!uses) this.#dangle(from, `ref_group to the unknown group ${id}`);
    else if (!own && !inCore) this.coreGroups.set(id, uses);
    return uses ?? new Map();
  }

  #ownGroup(id: string, from: Location): Uses | undefined {
    const group = this.scope.registry.attribute_groups.get(id);
    if (group) return this.usesOf(group, undefined, from);
    const kind = KINDS.find((prefix) => id.startsWith(`${prefix}.`));
    return (
      (kind && this.#signal(kind, id.slice(kind.length + 1), from)) ??
      asUses(this.scope.base?.groups?.get(id))
    );
  }

  #coreGroup(id: string, from: Location): Uses | undefined {
    if (!this.#coreHolders.has(id)) this.#coreHolders.set(id, this.scope.core?.group(id));
    const group = this.#coreHolders.get(id);
    return group && this.usesOf(group, undefined, from);
  }

  #findAttribute(key: string, at: Location): boolean {
    const { registry, core, base } = this.scope;
    if (registry.attributes.has(key) || base?.attributes.has(key) || this.coreKeys.has(key)) return true;
    if (core?.attribute(key)) this.coreKeys.add(key);
    else
      this.#dangle(
        at,
        `ref to the unknown attribute ${key}${core ? ': neither this registry nor core defines it' : ''}`,
      );
    return this.coreKeys.has(key);
  }

  #dangle(at: Location, cause: string): void {
    if (!this.scope.base) throw new SpecError(at, cause);
    this.dangling.push({ at, cause });
  }
}

const REQUIRED = { level: 'required', condition: '' } as const;

export const attributeUses = (uses: Uses): AttributeUse[] =>
  [...uses].map(([key, use]) => ({
    key,
    level: use.requirement_level?.level ?? 'recommended',
    samplingRelevant: use.sampling_relevant ?? false,
  }));

const asUses = (attributes: readonly AttributeUse[] | undefined): Uses | undefined =>
  attributes &&
  new Map(
    attributes.map(({ key, level, samplingRelevant }) => [
      key,
      { ref: key, requirement_level: { level, condition: '' }, sampling_relevant: samplingRelevant },
    ]),
  );
