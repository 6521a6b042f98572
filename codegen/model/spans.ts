import type { Entry } from '../overlay/read';
import type { SpanOverlay } from '../overlay/schema';
import type { Facts, Location, SpanFact } from '../resolve/facts';
import type { Attribute, Builder, Case, Event, FixedValue, Metric, NameTemplate, Rule, Span } from './model';
import { camelName, capitalise, Names } from './names';
import { attributeOn, findUse, fixedValues, isDefined, pairRules, type Scope, usesOf } from './scope';

interface Signals {
  readonly metrics: readonly Metric[];
  readonly events: readonly Event[];
}

/** One span's facts beside its overlay, which for a refinement lies over that of the span it refines. */
class SpanSource {
  readonly own: Entry<SpanOverlay> | undefined;
  readonly overlay: SpanOverlay;

  constructor(
    readonly scope: Scope,
    readonly fact: SpanFact,
    readonly base: SpanSource | undefined,
  ) {
    this.own = scope.overlay.spans.get(fact.id);
    this.overlay = { ...base?.overlay, ...this.own?.value };
  }

  at(member: keyof SpanOverlay, ...path: PropertyKey[]): Location {
    if (this.own?.value[member] !== undefined) return this.own.at(member, ...path);
    return this.base?.at(member, ...path) ?? this.fact.at;
  }

  has(key: string | undefined): Attribute | undefined {
    return this.fact.attributes.some((use) => use.key === key)
      ? this.scope.attributes.get(key ?? '')
      : undefined;
  }

  /** An inherited member may name an attribute that the refinement dropped; only its own members can be dead. */
  attribute(key: string, member: keyof SpanOverlay, ...path: PropertyKey[]): Attribute | undefined {
    if (this.own?.value[member] === undefined) return this.has(key);
    return attributeOn(this.scope, this.fact, key, this.at(member, ...path));
  }

  attributes(member: 'optional' | 'owns'): Attribute[] {
    return (this.overlay[member] ?? []).map((key, i) => this.attribute(key, member, i)).filter(isDefined);
  }
}

function buildNames(source: SpanSource, operation: Attribute | undefined): NameTemplate[] {
  const { fact, own, overlay } = source;
  const patterns = own?.value.names ?? fact.nameTemplates ?? overlay.names ?? [];
  const templates = patterns.flatMap((pattern, i) => {
    const parts = pattern
      .split(/(\{[^{}]+\})/)
      .filter(Boolean)
      .map((part) => (/^\{.+\}$/.test(part) ? source.attribute(part.slice(1, -1), 'names', i) : part));
    return parts.every(isDefined) ? [parts] : [];
  });
  const last = templates.at(-1);
  const isBare =
    last !== undefined && last.length === 1 && (typeof last[0] === 'string' || isRequired(source, last[0]));
  return isBare ? templates : [...templates, [operation ?? fact.id]];
}

const isRequired = (source: SpanSource, attribute: Attribute | undefined): boolean =>
  source.fact.attributes.some(({ key, level }) => key === attribute?.id && level === 'required');

function buildBuilders(
  source: SpanSource,
  base: Span | undefined,
  names: Names,
  signals: Signals,
): Builder[] {
  const { scope, fact, own, overlay } = source;
  const { prefixes, operation: operationKey } = scope.overlay.settings.value;
  const operation = source.has(operationKey);
  const fixed = fixedValues(overlay.fixed, (key) => source.attribute(key, 'fixed', key));

  const builders = Object.entries(own?.value.builders ?? {}).flatMap(([name, builder]): Builder[] => {
    const at = source.at('builders', name);
    const common = { name: names.claim(name, `a builder of ${fact.id}`, at), doc: builder.doc };
    if (builder.operation === undefined) return [{ ...common, fixed, deprecated: fact.deprecated }];
    const member = scope.audit.expect(
      operation?.members?.find(({ value }) => value === builder.operation),
      at,
      `${fact.id} has no operation ${builder.operation}`,
    );
    if (!operation || !member) return [];
    const operationValue = { attribute: operation, value: builder.operation };
    return [
      { ...common, fixed: [operationValue, ...fixed], deprecated: fact.deprecated ?? member.deprecated },
    ];
  });
  if (builders.length > 0) return builders;

  // With no overlay the caller names the operation, unless the refined span has only one.
  const inherited = base?.builders.length === 1 ? (base.builders[0]?.fixed ?? []) : [];
  const unfixed = inherited.filter(({ attribute }) => !fixed.some((value) => value.attribute === attribute));
  // The plain name may be an event's, or that of the builder of a deprecated span that this one replaces.
  const isTaken = (name: string): boolean =>
    !names.isFree(name) ||
    [...signals.metrics, ...signals.events].some((signal) => signal.name === name) ||
    [...scope.overlay.spans.values()].some(({ value }) => Object.hasOwn(value.builders ?? {}, name));
  const plain = camelName(fact.id, prefixes);
  const name = names.claim(isTaken(plain) ? plain + capitalise(fact.kind) : plain, fact.id, fact.at);
  return [{ name, fixed: [...unfixed, ...fixed], deprecated: fact.deprecated }];
}

function buildCases(source: SpanSource): { cases: Case[]; rules: Rule[] } {
  const cases: Case[] = [];
  const rules: Rule[] = [];
  (source.overlay.cases ?? []).forEach((entry, i) => {
    const lookUp = (key: string): Attribute | undefined => source.attribute(key, 'cases', i);
    const [when] = fixedValues(entry.when, lookUp);
    const needed = entry.needs === undefined ? undefined : lookUp(entry.needs);
    const fixed = fixedValues(entry.fixed, lookUp);
    if (when && needed) rules.push({ given: when.attribute, value: when.value, needs: [needed] });
    if (when && (fixed.length > 0 || entry.role)) cases.push({ when, fixed, role: entry.role });
  });
  return { cases, rules };
}

function buildMetricTies(source: SpanSource, fixed: readonly FixedValue[], all: readonly Metric[]): Metric[] {
  const { audit } = source.scope;
  const isFixed = ({ attribute, value }: FixedValue): boolean =>
    fixed.some((other) => other.attribute === attribute && other.value === value);

  return (source.overlay.metrics ?? []).flatMap((id, i) => {
    const at = source.at('metrics', i);
    const metric = audit.expect(
      all.find((candidate) => candidate.id === id),
      at,
      `there is no metric ${id}`,
    );
    const from = metric && audit.expect(metric.from, at, `${id} has no \`from\` in the overlay`);
    if (!metric || !from || (typeof from !== 'string' && !source.attribute(from.id, 'metrics', i))) return [];
    return [
      all.find(({ refines, when }) => refines === metric && when.length > 0 && when.every(isFixed)) ?? metric,
    ];
  });
}

function buildSpan(
  source: SpanSource,
  refines: Span | undefined,
  signals: Signals,
  builderNames: Names,
): Span {
  const { scope, fact, overlay } = source;
  const settings = scope.overlay.settings.value;
  for (const key of Object.keys(overlay.conditions ?? {})) source.attribute(key, 'conditions', key);

  const uses = usesOf(scope, fact, overlay.conditions);
  const operation = source.has(settings.operation);
  const names = buildNames(source, isRequired(source, operation) ? operation : undefined);
  const builders = buildBuilders(source, refines, builderNames, signals);
  const { cases, rules: caseRules } = buildCases(source);
  const optional = source.attributes('optional');
  const owns = source.attributes('owns');
  const fixed = [...builders, ...cases].flatMap((holder) => holder.fixed);
  const event = (member: 'details' | 'exception'): Event | undefined => {
    const id = overlay.events?.[member];
    if (id === undefined) return undefined;
    const found = signals.events.find((candidate) => candidate.id === id);
    return scope.audit.expect(found, source.at('events', member), `there is no event ${id}`);
  };
  const isMentioned = (attribute: Attribute): boolean =>
    findUse(uses, attribute.id)?.level === 'conditionally_required' &&
    names.some((template) => template.includes(attribute)) &&
    !optional.includes(attribute) &&
    !caseRules.some(({ needs }) => needs.includes(attribute));
  const attributes = uses.map((use) => use.attribute);

  return {
    id: fact.id,
    stability: fact.stability,
    deprecated: fact.deprecated,
    at: fact.at,
    name: builders[0]?.name ?? fact.id,
    refines,
    uses,
    rules: [
      ...pairRules(uses).filter(({ needs }) => !needs.some((need) => optional.includes(need))),
      ...caseRules,
    ],
    builders,
    kinds: [...new Set([fact.kind, ...(overlay.kinds ?? [])])],
    names,
    role: overlay.role,
    cases,
    managed: attributes.filter(
      (attribute) =>
        attribute.id === settings.failure || fixed.some((value) => value.attribute === attribute),
    ),
    mentioned: attributes.filter(isMentioned),
    inherits: attributes.filter((attribute) => attribute.inherited && !owns.includes(attribute)),
    metrics: buildMetricTies(source, fixed, signals.metrics),
    detailsEvent: event('details'),
    exceptionEvent: event('exception'),
  };
}

export function buildSpans(scope: Scope, facts: Facts, signals: Signals): Span[] {
  scope.audit.compare('span', facts.spans, scope.overlay.spans);
  const builderNames = new Names({
    metrics: 'the metric instruments',
    events: 'the event emitters',
    field: 'an import',
    metric: 'an import',
    event: 'an import',
  });
  const built = new Map<string, { source: SpanSource; span: Span }>();
  for (const fact of facts.spans.values()) {
    const base = built.get(fact.refines ?? '');
    const source = new SpanSource(scope, fact, base?.source);
    built.set(fact.id, { source, span: buildSpan(source, base?.span, signals, builderNames) });
  }
  return [...built.values()].map(({ span }) => span);
}
