import { stringify } from 'yaml';
import type { Reference, Section, Written } from '../load/format';
import { schemaFileName } from '../load/json-schema';
import { type Definition, refuseDuplicate, sortedById } from '../load/registry';
import { CORE_FILE, PIN_FILE, type Pin, type REGISTRY_FILES } from '../resolve';
import type { AttributeFact } from '../resolve/facts';
import type { Holder } from '../resolve/references';
import type { Resolution } from '../resolve/resolve';

// Every field is copied by name, so no prose of upstream's can reach the repository, whatever key it is under.

export const SCHEMA_FOLDER = 'schemas';
const CORE_REPOSITORY = 'https://github.com/open-telemetry/semantic-conventions';

type Lifecycle = Pick<Written<'attributes'>, 'stability' | 'deprecated'>;
type AnySignal = Written<Exclude<Section, 'attributes' | 'attribute_groups'>>;

/** The facts-only files of `spec/`, by their path in it. */
export function specFiles(upstream: Resolution, pin: Pin): Map<string, string> {
  const { registry, references, facts, core } = upstream;
  const attributeOf = ({ id, written }: Definition<Written<'attributes'>>) =>
    attribute(written, facts.attributes.get(id));
  const signals = <T extends AnySignal>(
    items: ReadonlyMap<string, Definition<T>>,
    head: (item: T) => object,
  ) => [...items.values()].map(({ written }) => ({ ...head(written), ...signal(written) }));
  const refinement = ({ id, ref }: { id: string; ref: string }) => ({ id, ref });

  const forMetrics = metricGroups(upstream);
  const groups = (wanted: boolean) =>
    [...registry.attribute_groups.values()]
      .filter(({ id }) => forMetrics.has(id) === wanted)
      .map(({ id, written }) => group(id, written.attributes, written.visibility));

  const own: Record<(typeof REGISTRY_FILES)[number], Sections> = {
    'registry.yaml': { attributes: [...registry.attributes.values()].map(attributeOf) },
    'spans.yaml': {
      attribute_groups: groups(false),
      spans: signals(registry.spans, (span) => ({ type: span.type, kind: span.kind, ...spanName(span) })),
      span_refinements: signals(registry.span_refinements, (span) => ({
        ...refinement(span),
        ...spanName(span),
      })),
    },
    'metrics.yaml': {
      attribute_groups: groups(true),
      metrics: signals(registry.metrics, metric),
      metric_refinements: signals(registry.metric_refinements, refinement),
    },
    'events.yaml': {
      events: signals(registry.events, ({ name }) => ({ name })),
      event_refinements: signals(registry.event_refinements, refinement),
    },
    'entities.yaml': {
      entities: signals(registry.entities, ({ type }) => ({ type })),
      entity_refinements: signals(registry.entity_refinements, refinement),
    },
  };
  const fromCore: Sections = {
    attribute_groups: [...sortedById(references.coreGroups)].map(([id, uses]) =>
      group(id, [...uses.values()]),
    ),
    attributes: [...references.coreKeys]
      .sort()
      .flatMap((key) => core?.attribute(key) ?? [])
      .map(attributeOf),
  };

  return new Map([
    [PIN_FILE, json(pin)],
    ...Object.entries(own).map(([name, sections]) => [name, yaml(sections, pin.repository)] as const),
    [CORE_FILE, yaml(fromCore, CORE_REPOSITORY)],
    ...schemaFiles([...facts.attributes.values()]),
  ]);
}

type Sections = Partial<Record<Section, readonly object[]>>;

export const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

function yaml(sections: Sections, source: string): string {
  const filled = Object.entries(sections).filter(([, items]) => items.length > 0);
  const body = { file_format: 'definition/2', ...Object.fromEntries(filled) };
  return [
    `# The facts of ${source}, without its prose.`,
    '# Copyright The OpenTelemetry Authors. Licensed under Apache-2.0.',
    '# Written by `npm run pin`, which replaces this file; pin.json names the revision.',
    stringify(body, { aliasDuplicateObjects: false, lineWidth: 0 }),
  ].join('\n');
}

const schemaPath = (key: string): string => `${SCHEMA_FOLDER}/${schemaFileName(key)}`;

function schemaFiles(attributes: readonly AttributeFact[]): [string, string][] {
  const owners = new Map<string, AttributeFact>();
  for (const fact of attributes.filter(({ schema }) => schema)) {
    const path = schemaPath(fact.id);
    refuseDuplicate({ id: path, at: fact.at }, owners.get(path));
    owners.set(path, fact);
  }
  return [...owners].map(([path, { schema }]) => [path, json(schema)]);
}

/** The groups that only metrics use, which stand beside them. */
function metricGroups({ registry }: Resolution): Set<string> {
  const reachedFrom = (...sections: ReadonlyMap<string, Holder>[]): Set<string> => {
    const reached = new Set<string>();
    const follow = (holder: Holder | undefined): void => {
      for (const { ref_group: id } of holder?.written.attributes ?? []) {
        if (id === undefined || reached.has(id)) continue;
        reached.add(id);
        follow(registry.attribute_groups.get(id));
      }
    };
    for (const section of sections) section.forEach(follow);
    return reached;
  };
  const others = reachedFrom(registry.spans, registry.span_refinements, registry.events);
  return new Set(
    [...reachedFrom(registry.metrics, registry.metric_refinements)].filter((id) => !others.has(id)),
  );
}

function lifecycle({ stability, deprecated }: Lifecycle): object {
  return {
    stability,
    deprecated: deprecated && { reason: deprecated.reason, renamed_to: deprecated.renamed_to },
  };
}

function attribute(written: Written<'attributes'>, fact: AttributeFact | undefined): object {
  const { key, type } = written;
  return {
    key,
    type:
      typeof type === 'string'
        ? type
        : {
            members: type.members.map((member) => ({
              id: member.id,
              value: member.value,
              ...lifecycle(member),
            })),
          },
    ...lifecycle(written),
    annotations: fact?.schema && { type: { json_schema: schemaPath(key) } },
  };
}

function group(id: string, attributes: readonly Reference[], visibility = 'internal'): object {
  return { id, visibility, attributes: referenceList(attributes) };
}

function spanName({ name }: Written<'spans' | 'span_refinements'>): object {
  return { name: name?.templates && { templates: name.templates } };
}

function metric({ name, instrument, unit, annotations }: Written<'metrics'>): object {
  const valueType = annotations?.code_generation?.metric_value_type;
  return {
    name,
    instrument,
    unit,
    annotations: valueType && { code_generation: { metric_value_type: valueType } },
  };
}

function signal(written: AnySignal): object {
  return {
    ...lifecycle(written),
    requirement_level: level(written.requirement_level),
    ...('identity' in written && {
      identity: referenceList(written.identity),
      description: referenceList(written.description),
    }),
    attributes: referenceList(written.attributes),
  };
}

function referenceList(references: readonly Reference[]): object[] | undefined {
  if (references.length === 0) return undefined;
  return references.map(({ ref, ref_group, unref, requirement_level, sampling_relevant }) => ({
    ref,
    ref_group,
    unref,
    requirement_level: level(requirement_level),
    sampling_relevant,
  }));
}

/** The format wants a condition's wording here, which is prose: it stays empty. */
function level(requirement: Reference['requirement_level']): string | object | undefined {
  return requirement?.level === 'conditionally_required' ? { [requirement.level]: '' } : requirement?.level;
}
