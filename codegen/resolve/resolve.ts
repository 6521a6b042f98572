import type { Written } from '../load/format';
import type { SchemaReader } from '../load/json-schema';
import { type Definition, refuseDuplicate } from '../load/registry';
import { SpecError } from '../spec-error';
import { attributeFact, itemFact } from './attributes';
import type { AttributeFact, Facts, MetricFact, Signal, SpanFact } from './facts';
import { attributeUses, References, type Scope, SIGNAL_KINDS, type SignalKind } from './references';

/** A registry's facts, with the definitions that they came from. */
export interface Resolution extends Scope {
  readonly facts: Facts;
  readonly references: References;
}

type Base<K extends SignalKind> = Definition<Written<(typeof SIGNAL_KINDS)[K]['section']>>;
type Refinement<K extends SignalKind> = Definition<Written<(typeof SIGNAL_KINDS)[K]['refinements']>>;

export function resolve(scope: Scope, readSchema: SchemaReader): Resolution {
  const { registry, core, base } = scope;
  const references = new References(scope);

  /** `own` gives the members that a kind of signal adds, and `refined` those that its refinements may change. */
  function signals<K extends SignalKind, Own>(
    kind: K,
    own: (definition: Base<K>) => Own,
    refined?: (definition: Refinement<K>) => Partial<Own>,
  ): Map<string, Signal & Own> {
    const { section, refinements: refinementSection } = SIGNAL_KINDS[kind];
    const definitions = registry[section] as ReadonlyMap<string, Base<K>>;
    const refinements = registry[refinementSection] as ReadonlyMap<string, Refinement<K>>;
    const inherited = base?.[section] as ReadonlyMap<string, Signal & Own> | undefined;
    const facts = new Map<string, Signal & Own>();
    const attributesOf = (definition: Base<K> | Refinement<K>) =>
      attributeUses(references.usesOf(definition, kind));

    for (const definition of definitions.values()) {
      refuseDuplicate(definition, inherited?.get(definition.id));
      facts.set(definition.id, {
        ...itemFact(definition),
        ...own(definition),
        attributes: attributesOf(definition),
      });
    }
    const refine = (definition: Refinement<K>): void => {
      if (facts.has(definition.id)) return;
      // This also proves that the target exists and that no cycle leads here.
      const attributes = attributesOf(definition);
      const refines = definition.written.ref;
      const target = refinements.get(refines);
      if (target) refine(target);
      const parent = (facts.get(refines) ?? inherited?.get(refines)) as Signal & Own;
      const changes = { ...itemFact(definition, parent), ...refined?.(definition), refines, attributes };
      facts.set(definition.id, { ...parent, ...changes });
    };
    for (const refinement of refinements.values()) {
      refuseDuplicate(refinement, definitions.get(refinement.id) ?? inherited?.get(refinement.id));
      refine(refinement);
    }
    return facts;
  }

  const groups = new Map(
    [...registry.attribute_groups].map(([id, group]) => [id, attributeUses(references.usesOf(group))]),
  );
  const spans: Map<string, SpanFact> = signals(
    'span',
    (span) => ({ kind: span.written.kind, ...nameTemplates(span) }),
    nameTemplates,
  );
  const metrics: Map<string, MetricFact> = signals('metric', ({ written }) => ({
    instrument: written.instrument,
    unit: written.unit,
    valueType: written.annotations?.code_generation?.metric_value_type ?? 'double',
  }));
  const events = signals('event', () => ({}));
  const entities = signals('entity', () => ({}));

  const attributes = new Map<string, AttributeFact>();
  for (const [key, definition] of registry.attributes) {
    const inBase = base?.attributes.get(key);
    // An extension declares the core attributes that it needs; the base may come to use one of them too.
    if (inBase?.origin === 'registry') refuseDuplicate(definition, inBase);
    attributes.set(key, attributeFact(definition, 'registry', readSchema(definition)));
  }
  for (const key of [...references.coreKeys].sort()) {
    const definition = core?.attribute(key);
    if (definition) attributes.set(key, attributeFact(definition, 'core', undefined));
  }
  for (const span of [...registry.spans.values(), ...registry.span_refinements.values()]) {
    checkNameTemplates(span, spans.get(span.id) as SpanFact);
  }
  return {
    ...scope,
    references,
    facts: { attributes, spans, metrics, events, entities, groups, dangling: references.dangling },
  };
}

type NamedSpan = Base<'span'> | Refinement<'span'>;

function nameTemplates({ written }: NamedSpan): Pick<SpanFact, 'nameTemplates'> {
  return written.name?.templates?.length ? { nameTemplates: written.name.templates } : {};
}

function checkNameTemplates({ id, written, locate }: NamedSpan, span: SpanFact): void {
  written.name?.templates?.forEach((template, index) => {
    for (const [, key] of template.matchAll(/\{([^{}]+)\}/g)) {
      if (span.attributes.some((use) => use.key === key)) continue;
      throw new SpecError(
        locate(['name', 'templates', index]),
        `the name uses {${key}}, which ${id} does not have`,
      );
    }
  });
}
