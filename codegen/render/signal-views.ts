import type { Event, Metric, Model, Signal } from '../model/model';
import { capitalise } from '../model/names';
import { code, literal } from './escape';
import type { Imports } from './imports';
import {
  attributesSource,
  filledList,
  listSource,
  objectSource,
  optInSource,
  optionalLiteral,
  plainAttributes,
} from './source';
import { spanConstant, spanModule } from './span-views';
import { contentView, isOptIn, memberOf, presenceOf, rulesType } from './value-types';
import { itemDoc } from './wording';

/** A revision may have no signal of a kind, and then nothing uses the type. */
const definitionName = (name: string, signals: readonly Signal[], imports: Imports): string =>
  signals.length > 0 ? imports.definitionType(name) : name;

function valuesView(signal: Signal, imports: Imports): object {
  imports.definitionType('Typed');
  return {
    name: signal.name,
    type: capitalise(signal.name),
    isBare: signal.uses.length === 0,
    content: contentView(signal.uses, imports),
    values: signal.uses.filter((use) => !isOptIn(use)).map((use) => memberOf(use, presenceOf(use), imports)),
    rules: rulesType(signal.rules, imports),
  };
}

/** Many metrics have the same buckets or attributes: the first states them, and the others point to it. */
function metricSource(metric: Metric, earlier: readonly Metric[], imports: Imports): string {
  if (metric.refines) {
    const base = metric.refines.name;
    const attributes = attributesSource(metric, imports, { signal: metric.refines, source: base });
    const optIn = optInSource(metric, imports);
    return `{...${base}, attributes: ${attributes}${optIn ? `, optIn: ${optIn}` : ''}}`;
  }
  const firstWith = (partOf: (candidate: Metric) => unknown): Metric | undefined =>
    earlier.find((other) => literal(partOf(other) ?? null) === literal(partOf(metric) ?? null));
  const sameBuckets = firstWith(({ buckets }) => buckets);
  const sameAttributes = firstWith((other) => plainAttributes(other).map(({ id }) => id));
  const { from, split } = metric;

  return objectSource(
    {
      name: literal(metric.metricName),
      description: optionalLiteral(metric.doc),
      instrument: metric.instrument === 'histogram' ? undefined : literal(metric.instrument),
      unit: literal(metric.unit),
      valueType: metric.valueType === 'double' ? undefined : literal(metric.valueType),
      buckets: metric.buckets && (sameBuckets ? `${sameBuckets.name}.buckets` : literal(metric.buckets)),
      attributes: attributesSource(
        metric,
        imports,
        sameAttributes && { signal: sameAttributes, source: sameAttributes.name },
      ),
      optIn: optInSource(metric, imports),
      from: typeof from === 'object' ? imports.field(from) : optionalLiteral(from),
      split:
        split &&
        objectSource({
          by: imports.field(split.by),
          parts: filledList(
            split.parts.map(({ label, attribute }) => listSource([literal(label), imports.field(attribute)])),
          ),
          rest: literal(split.rest),
        }),
    },
    true,
  );
}

export function metricsView(model: Model, imports: Imports): object {
  return {
    kind: 'metric',
    definition: definitionName('MetricDefinition', model.metrics, imports),
    signals: model.metrics.map((metric, index) => ({
      ...valuesView(metric, imports),
      doc: itemDoc(metric, `${code(metric.metricName)}: a ${metric.instrument} in ${code(metric.unit)}.`),
      instrument: metric.instrument,
      source: metricSource(metric, model.metrics.slice(0, index), imports),
    })),
  };
}

const eventSource = (event: Event, imports: Imports): string =>
  objectSource(
    {
      name: literal(event.eventName),
      severity: optionalLiteral(event.severity),
      attributes: attributesSource(event, imports),
      optIn: optInSource(event, imports),
    },
    true,
  );

export function eventsView(model: Model, imports: Imports): object {
  return {
    kind: 'event',
    definition: definitionName('EventDefinition', model.events, imports),
    signals: model.events.map((event) => ({
      ...valuesView(event, imports),
      doc: itemDoc(event, `${code(event.eventName)}.`),
      source: eventSource(event, imports),
    })),
  };
}

export function entitiesView(model: Model, imports: Imports): object {
  return {
    kind: 'entity',
    definition: definitionName('EntityDefinition', model.entities, imports),
    signals: model.entities.map((entity) => ({
      ...valuesView(entity, imports),
      doc: itemDoc(entity, `${code(entity.id)}.`),
      source: objectSource(
        {
          identity: listSource(
            entity.uses
              .filter(({ level }) => level === 'required')
              .map((use) => imports.field(use.attribute)),
          ),
          attributes: attributesSource(entity, imports),
        },
        true,
      ),
    })),
  };
}

export function translationsView(model: Model, imports: Imports): object {
  imports.definitionType('Translation');
  const metricList = (metrics: readonly Metric[]): string =>
    listSource(metrics.map((item) => imports.signal('metric', item)));
  const table = (rows: readonly (readonly [string, string])[]): string => listSource(rows.map(listSource));
  return {
    names: model.translations.map(({ id }) => literal(id)).join(' | ') || 'never',
    translations: model.translations.map((translation) => ({
      id: translation.id,
      source: objectSource(
        {
          schemaUrl: literal(translation.schemaUrl),
          keys: table(
            translation.attributes.map(({ attribute, key }) => [imports.field(attribute), literal(key)]),
          ),
          metrics: table(
            translation.metrics.map(({ metric, name, doc, labels }) => [
              imports.signal('metric', metric),
              literal({
                name,
                description: doc,
                labels: Object.keys(labels).length > 0 ? labels : undefined,
              }),
            ]),
          ),
          droppedMetrics: metricList(translation.droppedMetrics),
          addedMetrics: table(
            translation.addedMetrics.map(({ span, metrics }) => [
              imports.value(spanModule(span), spanConstant(span)),
              metricList(metrics),
            ]),
          ),
          requiredMembers: table(
            translation.requiredMembers.map(({ attribute, members }) => [
              imports.field(attribute),
              literal(members),
            ]),
          ),
        },
        true,
      ),
    })),
  };
}
