import type { Attribute, FixedValue, Metric, Model, Rule, Signal, Span, Translation } from '../model/model';
import type { CheckerOverlay } from '../overlay/checker';
import { entryTypeOf, type Item } from '../resolve/facts';
import type { Models } from '.';
import { dataSource, SchemaConstants } from './model-schemas';

const byId = <T extends { id: string }>(items: readonly T[], data: (item: T) => unknown): object =>
  Object.fromEntries(items.map((item) => [item.id, data(item)]));
const filled = <T>(items: readonly T[] | undefined): readonly T[] | undefined =>
  items?.length ? items : undefined;
const valuesData = (values: readonly FixedValue[]): object =>
  Object.fromEntries(values.map(({ attribute, value }) => [attribute.id, value]));
const successorOf = ({ deprecated }: Item): string | undefined => deprecated && (deprecated.renamedTo ?? '');
const uses = (signal: Signal | undefined, attribute: Attribute): boolean =>
  signal?.uses.some((use) => use.attribute === attribute) ?? false;

function typeData({ type }: Attribute): object {
  const entryType = entryTypeOf(type);
  return entryType ? { type: entryType, isTemplate: true } : { type };
}

function attributesData(attributes: readonly Attribute[], schemas: SchemaConstants): object {
  return byId(attributes, (attribute) => ({
    ...typeData(attribute),
    values: attribute.origin === 'core' ? undefined : attribute.members?.map(({ value }) => value),
    within: filled(attribute.within),
    schema: attribute.schema && schemas.add(attribute.property, attribute.schema),
    deprecated: successorOf(attribute),
  }));
}

const ruleData = ({ given, value, needs }: Rule): object => ({
  given: given?.id,
  value,
  needs: needs.map(({ id }) => id),
});

function signalData(signal: Signal, overlay: CheckerOverlay, base?: Signal): object {
  const entry = overlay.signals[signal.id];
  const levelIn = (holder: Signal | undefined, attribute: Attribute): string | undefined =>
    holder?.uses.find((use) => use.attribute === attribute)?.level;
  const levels = [...new Set([...(base?.uses ?? []), ...signal.uses].map((use) => use.attribute))]
    .filter((attribute) => levelIn(signal, attribute) !== levelIn(base, attribute))
    .map((attribute) => [
      attribute.id,
      entry?.optional.includes(attribute.id) ? 'opt_in' : (levelIn(signal, attribute) ?? 'opt_in'),
    ]);
  const checkerRules = [...(overlay.signals[base?.id ?? '']?.rules ?? []), ...(entry?.rules ?? [])]
    .filter(({ needs }) => signal.uses.some(({ attribute }) => attribute.id === needs))
    .flatMap(({ given, values, needs }) => values.map((value) => ({ given, value, needs: [needs] })));
  return {
    refines: base?.id,
    attributes: Object.fromEntries(levels),
    allowed: filled(entry?.allowed),
    rules: filled([...signal.rules.map(ruleData), ...checkerRules]),
    deprecated: successorOf(signal),
  };
}

/** The operations that a span's builders fix, or else the required attribute that its bare name consists of. */
function selectorOf(span: Span): { key: string; values: string[] } | undefined {
  const [bare] = span.names.at(-1) ?? [];
  const attribute =
    typeof bare === 'object'
      ? bare
      : (span.builders[0]?.fixed[0] ?? span.uses.find(({ level }) => level === 'required'))?.attribute;
  const fixed = span.builders
    .flatMap((builder) => builder.fixed)
    .filter((one) => one.attribute === attribute);
  return attribute && { key: attribute.id, values: [...new Set(fixed.map(({ value }) => value))] };
}

const namesOf = ({ names }: Span): string[] =>
  names.map((parts) => parts.map((part) => (typeof part === 'string' ? part : `{${part.id}}`)).join(''));

function spanData(span: Span, overlay: CheckerOverlay): object {
  const selector = selectorOf(span);
  const fixed = (span.builders[0]?.fixed ?? []).filter(({ attribute }) => attribute.id !== selector?.key);
  // A value for an attribute of the refined span says when the refinement applies; any other follows from it.
  const when = fixed.filter(({ attribute }) => uses(span.refines, attribute));
  const cases = [
    { when, values: fixed.filter((value) => !when.includes(value)) },
    ...span.cases.map((entry) => ({ when: [entry.when], values: entry.fixed })),
  ].filter(({ values }) => values.length > 0);
  return {
    selector: span.refines ? undefined : selector,
    when: when.length > 0 ? valuesData(when) : undefined,
    kinds: span.kinds,
    names: namesOf(span),
    otherNames: filled(overlay.signals[span.id]?.names),
    role: span.role,
    ...signalData(span, overlay, span.refines),
    fixed: filled(cases.map((entry) => ({ when: valuesData(entry.when), values: valuesData(entry.values) }))),
    metrics: span.refines ? undefined : filled(span.metrics.map(({ metricName }) => metricName)),
  };
}

/** A metric's refinements only add attributes, so the checker needs them as no more than allowed ones. */
function metricData(metric: Metric, { metrics, spans }: Model, overlay: CheckerOverlay): object {
  const entry = overlay.signals[metric.id];
  // A parked entry has no effect.
  const living = (ids: readonly string[] = []): readonly string[] | undefined =>
    filled(ids.filter((id) => spans.some((span) => span.id === id)));
  const added = metrics
    .filter(({ metricName }) => metricName === metric.id)
    .flatMap((refinement) => refinement.uses)
    .flatMap(({ attribute }) => (uses(metric, attribute) ? [] : [attribute.id]));
  return {
    instrument: metric.instrument,
    unit: metric.unit,
    buckets: metric.buckets,
    ...signalData(metric, overlay),
    allowed: filled([...new Set([...added, ...(entry?.allowed ?? [])])]),
    onlyFor: living(entry?.only_for),
    neverFor: living(entry?.never_for),
  };
}

function olderData(translation: Translation, overlay: CheckerOverlay): object {
  const entry = overlay.older[translation.id];
  return {
    schemaUrl: translation.schemaUrl,
    keys: Object.fromEntries(translation.attributes.map(({ attribute, key }) => [attribute.id, key])),
    types: entry?.types ?? {},
    withoutSchema: entry?.without_schema ?? [],
    requiredMembers: Object.fromEntries(
      translation.requiredMembers.map(({ attribute, members }) => [attribute.id, members]),
    ),
    metrics: Object.fromEntries(
      translation.metrics.map(({ metric, name, labels }) => [metric.id, { name, labels }]),
    ),
    droppedMetrics: translation.droppedMetrics.map(({ id }) => id),
    signals: Object.fromEntries(
      Object.entries(entry?.signals ?? {}).map(([id, { allowed, optional }]) => [id, { allowed, optional }]),
    ),
  };
}

function disjointData({ metrics }: Model, overlay: CheckerOverlay): object[] {
  const splits = metrics.flatMap(({ refines, from, split }) =>
    !refines && typeof from === 'object' && split?.parts.length
      ? [{ total: from.id, parts: split.parts.map(({ attribute }) => attribute.id) }]
      : [],
  );
  return [...overlay.usage.disjoint, ...splits];
}

function gatewayData({ attributes, spans }: Model, overlay: CheckerOverlay, operation?: string): object {
  const { namespace, markers, types, names } = overlay.gateway;
  const server = spans.find(({ kinds }) => kinds[0] === 'server');
  const carrier = spans.find((span) => span.uses.some(({ attribute }) => attribute.id === operation));
  const requiredOn = (span: Span | undefined): string[] =>
    (span?.uses ?? []).filter(({ level }) => level === 'required').map(({ attribute }) => attribute.id);
  // The last resort of the generator, a span's id, is no name that a gateway writes.
  const namesOn = (span: Span | undefined, kind: string): string[] => [
    ...(span ? namesOf(span).filter((name) => name !== span.id) : []),
    ...(names[kind] ?? []),
  ];
  return {
    namespace,
    markers,
    attributes: {
      ...byId(attributes, typeData),
      ...Object.fromEntries(Object.entries(types).map(([key, type]) => [key, { type }])),
    },
    required: {
      all: requiredOn(spans[0]).filter((key) => spans.every((span) => requiredOn(span).includes(key))),
      server: requiredOn(server),
      carrier: requiredOn(carrier),
    },
    rules: (carrier?.rules ?? []).map(ruleData),
    names: { server: namesOn(server, 'server'), client: namesOn(carrier, 'client') },
  };
}

export function modelView({ pin, settings, checker: overlay, conventions, gateway }: Models): object {
  const schemas = new SchemaConstants();
  const { attributes, spans, metrics, events, entities, translations } = conventions;
  const living = (table: Record<string, string>): object =>
    Object.fromEntries(
      Object.entries(table).map(([name, key]) => [name, attributes.some(({ id }) => id === key) ? key : '']),
    );

  const source = dataSource({
    schemaUrl: pin.schemaUrl,
    namespaces: overlay.namespaces,
    vendorNamespaces: overlay.vendor_namespaces,
    context: overlay.context,
    operation: settings.operation ?? '',
    failure: settings.failure ?? '',
    usage: {
      totals: overlay.usage.totals,
      callId: overlay.usage.call_id,
      leftOut: overlay.usage.left_out,
      disjoint: disjointData(conventions, overlay),
    },
    attributes: attributesData(attributes, schemas),
    spans: byId(spans, (span) => spanData(span, overlay)),
    metrics: byId(metrics, (metric) =>
      metric.refines ? undefined : metricData(metric, conventions, overlay),
    ),
    events: byId(events, (event) => (event.eventName === event.id ? signalData(event, overlay) : undefined)),
    entities: byId(entities, (entity) => signalData(entity, overlay)),
    outdated: {
      attributes: living(overlay.outdated.attributes),
      values: overlay.outdated.values,
      events: living(overlay.outdated.events),
    },
    mistaken: living(overlay.mistaken),
    older: byId(translations, (translation) => olderData(translation, overlay)),
    gateway: gatewayData(gateway, overlay, settings.operation),
  });
  return { constants: schemas.constants, source };
}
