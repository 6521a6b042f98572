import { model, type RuleModel, type SpanModel, type Table } from '../../generated/model';
import type { Dialect, Shape } from './dialect';
import type { Attributes } from './telemetry';

type Entry = readonly [id: string, span: SpanModel];

/** A span type as it applies to one span: by itself, or with a provider's refinement laid over it. */
export interface SpanType {
  readonly id: string;
  readonly span: SpanModel;
  readonly shape: Shape;
  /** What only the refinement requires. A span may describe a provider's call in general terms. */
  readonly expected: readonly string[];
  /** The conditions that the refinement lifts, on the span and on its metrics and events. */
  readonly lifted: readonly RuleModel[];
  /** Lists of templates. From each, the first that can be filled is a right name. */
  readonly names: readonly (readonly string[])[];
}

interface Family {
  readonly general: SpanType;
  readonly refined: readonly SpanType[];
}

export const isSameRule = (a: RuleModel, b: RuleModel): boolean =>
  a.given === b.given && a.value === b.value && a.needs.join() === b.needs.join();

function familyOf(base: Entry, dialect: Dialect): Family {
  const [id, { selector }] = base;
  const refinements = Object.entries(model.spans).filter(([, span]) => span.refines === id);
  const label = `a span of the type ${id}`;
  const { required, rules } = dialect.shapeOf(label, [base]);
  const { allowed } = dialect.shapeOf(label, [base, ...refinements]);
  const alternatives = refinements.filter(([, span]) => !span.when).map(([, span]) => span.names);

  const typeOf = (...layers: Entry[]): SpanType => {
    const [, span] = layers.at(-1) ?? base;
    const shape = dialect.shapeOf(label, layers);
    return {
      id,
      span: { ...span, selector },
      shape: { ...shape, allowed, required: shape.required.filter((key) => required.includes(key)) },
      expected: shape.required.filter((key) => !required.includes(key)),
      lifted: rules.filter((rule) => !shape.rules.some((other) => isSameRule(rule, other))),
      names: [span.names, ...alternatives, ...(span.otherNames ?? []).map((name) => [name])],
    };
  };
  return {
    general: typeOf(base),
    refined: refinements.filter(([, span]) => span.when).map((refinement) => typeOf(base, refinement)),
  };
}

const families = new Map<Dialect, readonly Family[]>();

function familiesOf(dialect: Dialect): readonly Family[] {
  const known =
    families.get(dialect) ??
    Object.entries(model.spans)
      .filter(([, span]) => !span.refines)
      .map((base) => familyOf(base, dialect));
  families.set(dialect, known);
  return known;
}

export function holds(values: Table<string> | undefined, attributes: Attributes): boolean {
  for (const key in values) if (attributes.get(key) !== values[key]) return false;
  return true;
}

/** The types that a span with these attributes can be of. One that names its operation comes before one that takes any. */
export function typesOf(attributes: Attributes, dialect: Dialect): SpanType[] {
  const named: SpanType[] = [];
  const open: SpanType[] = [];
  for (const { general, refined } of familiesOf(dialect)) {
    const { selector } = general.span;
    const value = selector && attributes.get(selector.key);
    if (!selector || typeof value !== 'string' || value === '') continue;
    if (selector.values.length > 0 && !selector.values.includes(value)) continue;
    const type = refined.find(({ span }) => holds(span.when, attributes)) ?? general;
    // A type that upstream has just added has no operations yet, and stands for those that no other has.
    if (selector.values.length === 0 && selector.key === model.operation) open.push(type);
    else named.push(type);
  }
  return named.length > 0 ? named : open;
}

/** The attribute that would give a span its type, by the first word of its name. */
export function selectorByName(name: string): [key: string, value: string] | undefined {
  const [word = ''] = name.split(' ', 1);
  const key = Object.values(model.spans).find(
    ({ selector }) => selector && model.attributes[selector.key]?.values?.includes(word),
  )?.selector?.key;
  return key === undefined ? undefined : [key, word];
}
