import type { Entry } from '../overlay/read';
import { MEASURES, type MetricOverlay } from '../overlay/schema';
import type { Facts, Location, MetricFact, Signal as SignalFact } from '../resolve/facts';
import type { Attribute, Entity, Event, Metric, Signal, Split } from './model';
import { camelName, Names } from './names';
import {
  attributeNamed,
  attributeOn,
  fixedValues,
  isDefined,
  numeric,
  pairRules,
  type Scope,
  usesOf,
} from './scope';

const SEVERITY_NUMBERS = { trace: 1, debug: 5, info: 9, warn: 13, error: 17, fatal: 21 };

function buildSignal(scope: Scope, fact: SignalFact, names: Names, doc: string | undefined): Signal {
  const { id, stability, deprecated, at } = fact;
  const uses = usesOf(scope, fact);
  const name = names.claim(camelName(id, scope.overlay.settings.value.prefixes), id, at);
  return { id, stability, deprecated, at, name, doc, uses, rules: pairRules(uses) };
}

const countNamed = (scope: Scope, key: string, at: Location): Attribute | undefined =>
  numeric(scope.audit, attributeNamed(scope, key, at), at);

function sourceOf(scope: Scope, entry: Entry<MetricOverlay> | undefined): Metric['from'] {
  const from = entry?.value.from;
  if (!entry || from === undefined) return undefined;
  return MEASURES.find((measure) => measure === from) ?? countNamed(scope, from, entry.at('from'));
}

function splitOf(scope: Scope, fact: MetricFact, entry: Entry<MetricOverlay> | undefined): Split | undefined {
  const split = entry?.value.split;
  if (!entry || !split) return undefined;
  const by = attributeOn(scope, fact, split.by, entry.at('split', 'by'));
  const parts = Object.entries(split.parts).flatMap(([label, key]) => {
    const attribute = countNamed(scope, key, entry.at('split', 'parts', label));
    return attribute ? [{ label, attribute }] : [];
  });
  return by && { by, parts, rest: split.rest };
}

export function buildMetrics(scope: Scope, facts: Facts): Metric[] {
  scope.audit.compare('metric', facts.metrics, scope.overlay.metrics);
  const names = new Names();
  const metrics = new Map<string, Metric>();
  for (const fact of facts.metrics.values()) {
    const entry = scope.overlay.metrics.get(fact.id);
    const refines = metrics.get(fact.refines ?? '');
    metrics.set(fact.id, {
      ...buildSignal(scope, fact, names, entry?.value.doc ?? refines?.doc),
      refines,
      metricName: refines?.metricName ?? fact.id,
      instrument: fact.instrument,
      unit: fact.unit,
      valueType: fact.valueType,
      buckets: entry?.value.buckets ?? refines?.buckets,
      from: sourceOf(scope, entry) ?? refines?.from,
      split: splitOf(scope, fact, entry) ?? refines?.split,
      when: fixedValues(
        entry?.value.when,
        (key) => entry && attributeOn(scope, fact, key, entry.at('when', key)),
      ),
    });
  }
  return [...metrics.values()];
}

export function buildEvents(scope: Scope, facts: Facts): Event[] {
  scope.audit.compare('event', facts.events, scope.overlay.events);
  const names = new Names();
  const events = new Map<string, Event>();
  for (const fact of facts.events.values()) {
    const entry = scope.overlay.events.get(fact.id);
    const refines = events.get(fact.refines ?? '');
    const signal = buildSignal(scope, fact, names, entry?.value.doc ?? refines?.doc);
    const oneOf = (entry?.value.one_of ?? [])
      .map((key) => entry && attributeOn(scope, fact, key, entry.at('one_of')))
      .filter(isDefined);
    const severity = entry?.value.severity;
    events.set(fact.id, {
      ...signal,
      eventName: refines?.eventName ?? fact.id,
      rules: oneOf.length > 0 ? [...signal.rules, { needs: oneOf }] : signal.rules,
      severity: severity
        ? { number: SEVERITY_NUMBERS[severity], text: severity.toUpperCase() }
        : refines?.severity,
    });
  }
  return [...events.values()];
}

export function buildEntities(scope: Scope, facts: Facts): Entity[] {
  scope.audit.compare('entity', facts.entities, scope.overlay.entities);
  const names = new Names();
  return [...facts.entities.values()].map((fact) =>
    buildSignal(scope, fact, names, scope.overlay.entities.get(fact.id)?.value.doc),
  );
}
