import {
  type AttributeModel,
  type Level,
  type MetricModel,
  model,
  type OlderModel,
  type RuleModel,
  type SignalModel,
  type Table,
} from '../../generated/model';

export interface AttributeSpec extends AttributeModel {
  /** Members that each item of the value needs, beyond what the schema asks. */
  readonly requiredMembers?: readonly string[] | undefined;
}

/** The attributes of one kind of span, metric or event, keyed as on the wire. */
export interface Shape {
  /** How a message names it. */
  readonly label: string;
  readonly required: readonly string[];
  readonly recommended: readonly string[];
  readonly allowed: ReadonlySet<string>;
  readonly rules: readonly RuleModel[];
}

export interface MetricSpec extends Omit<MetricModel, 'attributes'> {
  /** The pinned metrics that have this name. */
  readonly ids: readonly string[];
  readonly shape: Shape;
  /** Required keys that an operation may lack if its span may. */
  readonly requiredAsOnSpan: readonly string[];
}

const entries = <T>(table: Table<T> | undefined): [string, T][] => Object.entries(table ?? {});

/** One spelling of the conventions: the pin, or the pin seen through an older version's table. */
export class Dialect {
  readonly attributes = new Map<string, AttributeSpec>();
  readonly metrics = new Map<string, MetricSpec>();
  readonly events = new Map<string, { shape: Shape; deprecated: string | undefined }>();
  /** From a key or a metric of another version to this one's; to nothing where none takes its place. */
  readonly otherKeys = new Map<string, string>();
  readonly otherMetrics = new Map<string, string[]>();
  readonly #keys: ReadonlyMap<string, string>;

  constructor(
    /** As the `conventions` option names it. */
    readonly name: string,
    readonly older?: OlderModel,
  ) {
    this.#keys = new Map(entries(older?.keys));
    this.#addAttributes();
    this.#addMetrics();
    for (const [id, event] of entries(model.events)) {
      this.events.set(id, {
        shape: this.shapeOf(`the event ${id}`, [[id, event]]),
        deprecated: event.deprecated,
      });
    }
    if (!older) for (const other of Object.values(model.older)) this.#addOlderNames(other);
  }

  get label(): string {
    return this.older ? this.name : 'the pinned conventions';
  }

  get schemaUrl(): string {
    return (this.older ?? model).schemaUrl;
  }

  /** This dialect's spelling of a pinned key. */
  spell(key: string): string {
    return this.#keys.get(key) ?? key;
  }

  /** Lays signals over each other: a later one's levels and rules win. */
  shapeOf(label: string, signals: readonly (readonly [string, SignalModel])[]): Shape {
    const levels = new Map<string, Level>();
    const allowed = new Set<string>();
    for (const [id, signal] of signals) {
      const leeway = this.older?.signals[id];
      for (const [key, level] of entries(signal.attributes)) {
        levels.set(this.spell(key), leeway?.optional.includes(key) ? 'opt_in' : level);
      }
      for (const key of [...(signal.allowed ?? []), ...(leeway?.allowed ?? [])]) allowed.add(this.spell(key));
    }
    const at = (wanted: Level): string[] => [...levels.keys()].filter((key) => levels.get(key) === wanted);
    return {
      label,
      required: at('required'),
      recommended: at('recommended'),
      allowed: new Set([...levels.keys(), ...allowed]),
      rules: signals.at(-1)?.[1].rules ?? [],
    };
  }

  #addAttributes(): void {
    const { older } = this;
    for (const [key, attribute] of entries(model.attributes)) {
      const spelling = this.spell(key);
      if (spelling !== key) this.otherKeys.set(key, spelling);
      this.attributes.set(spelling, {
        ...attribute,
        type: older?.types[spelling] ?? attribute.type,
        within: totalsOf(key).map((total) => this.spell(total)),
        schema: older?.withoutSchema.includes(key) ? undefined : attribute.schema,
        requiredMembers: older?.requiredMembers[key],
      });
    }
    for (const [key, value] of Object.values(older?.metrics ?? {}).flatMap(({ labels }) => entries(labels))) {
      this.attributes.set(key, {
        type: 'string',
        values: [...(this.attributes.get(key)?.values ?? []), value],
      });
    }
  }

  #addMetrics(): void {
    for (const [id, metric] of entries(model.metrics)) {
      if (this.older?.droppedMetrics.includes(id)) {
        this.otherMetrics.set(id, []);
        continue;
      }
      const { name = id, labels = {} } = this.older?.metrics[id] ?? {};
      if (name !== id) this.otherMetrics.set(id, [name]);
      const shape = this.shapeOf(`the metric ${name}`, [[id, metric]]);
      // Where two metrics share an older name, it has the attributes of both, and needs what either needs.
      const twin = this.metrics.get(name)?.shape ?? shape;
      const either = [...new Set([...shape.required, ...twin.required])];
      this.metrics.set(name, {
        ...metric,
        ids: [...(this.metrics.get(name)?.ids ?? []), id],
        // Under its older name, a metric was not yet kept for some operations.
        onlyFor: name === id ? metric.onlyFor : undefined,
        shape: {
          ...shape,
          required: [...new Set([...either, ...Object.keys(labels)])],
          allowed: new Set([...shape.allowed, ...twin.allowed, ...Object.keys(labels)]),
        },
        requiredAsOnSpan: either.filter(
          (key) =>
            !Object.hasOwn(labels, key) && shape.required.includes(key) !== twin.required.includes(key),
        ),
      });
    }
  }

  #addOlderNames(other: OlderModel): void {
    for (const [key, spelling] of entries(other.keys)) this.otherKeys.set(spelling, key);
    for (const [id, { name, labels }] of entries(other.metrics)) {
      if (name !== id) this.otherMetrics.set(name, [...(this.otherMetrics.get(name) ?? []), id]);
      for (const key of Object.keys(labels)) this.otherKeys.set(key, '');
    }
  }
}

/** The totals of which a count is a share, the nearest first. */
function totalsOf(key: string): string[] {
  const totals = new Set(model.attributes[key]?.within);
  for (const total of totals) for (const above of model.attributes[total]?.within ?? []) totals.add(above);
  return [...totals];
}

let dialects: readonly [Dialect, ...Dialect[]] | undefined;

/** The pin comes first. */
export function allDialects(): readonly [Dialect, ...Dialect[]] {
  dialects ??= [new Dialect('pin'), ...entries(model.older).map(([name, older]) => new Dialect(name, older))];
  return dialects;
}

export const isOurs = (name: string): boolean => model.namespaces.some((prefix) => name.startsWith(prefix));

/** Looks up a name from the input, which may be one such as `constructor`. */
export const lookUp = <T>(table: Table<T> | undefined, name: string): T | undefined =>
  table && Object.hasOwn(table, name) ? table[name] : undefined;
