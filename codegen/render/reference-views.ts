import type { Attribute, Event, Metric, Model, Signal, Span, Use } from '../model/model';
import { kebabCase } from '../model/names';
import { code } from './escape';
import { isStartOnly, kindsText, namesText } from './span-views';
import { isOptIn } from './value-types';
import { deprecationText, keyText, LEVEL_TITLES, omissionText } from './wording';

export const spanPage = (span: Span): string => `${kebabCase(span.name)}.md`;

const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');
const deprecation = ({ deprecated }: Pick<Signal, 'deprecated'>): string | undefined =>
  deprecated && `Deprecated. ${deprecationText(deprecated)}`;

function propertyText(use: Use, span?: Span): string {
  if (span?.managed.includes(use.attribute)) return 'set for you';
  return code(isOptIn(use) ? `content().${use.attribute.property}` : use.attribute.property);
}

function levelsView(signal: Signal, span?: Span): object[] {
  return Object.entries(LEVEL_TITLES)
    .map(([level, title]) => ({
      title,
      rows: signal.uses
        .filter((use) => use.level === level)
        .map((use) => ({
          property: propertyText(use, span),
          key: keyText(use.attribute),
          type: use.attribute.type,
          text: sentences(
            use.attribute.doc,
            use.condition && `Required ${use.condition}.`,
            omissionText(use.attribute),
            span && !span.managed.includes(use.attribute) && isStartOnly(span, use) && 'At `start` only.',
            deprecation(use.attribute),
          ),
        })),
    }))
    .filter(({ rows }) => rows.length > 0);
}

const builderRows = (span: Span): object[] =>
  span.builders.map((builder) => ({
    name: builder.name,
    page: spanPage(span),
    text: sentences(builder.doc, deprecation(builder)),
    names: namesText(span, builder),
    kinds: kindsText(span),
    fixed: builder.fixed.map(({ attribute, value }) => code(`${attribute.id}=${value}`)).join(', '),
  }));

export function spanPageView(span: Span): object {
  return {
    id: span.id,
    refines: span.refines && { id: span.refines.id, page: spanPage(span.refines) },
    builders: builderRows(span),
    levels: levelsView(span, span),
    metrics: span.metrics.map(({ metricName, doc }) => ({ name: metricName, text: doc })),
    events: [
      { event: span.detailsEvent, when: 'When content goes to events.' },
      { event: span.exceptionEvent, when: 'When the span fails.' },
    ].flatMap(({ event, when }) => (event ? [{ name: event.eventName, when }] : [])),
  };
}

function signalSection(signal: Signal, accessor: string, ...facts: (string | false | undefined)[]): object {
  return {
    id: signal.id,
    accessor,
    text: sentences(signal.doc, ...facts, deprecation(signal)),
    levels: levelsView(signal),
  };
}

const metricSection = (metric: Metric): object =>
  signalSection(
    metric,
    `genai.metrics.${metric.name}`,
    metric.refines && `Refines ${code(metric.metricName)}.`,
    `A ${metric.instrument} of ${metric.valueType} values in ${code(metric.unit)}.`,
    metric.buckets && `Buckets: ${metric.buckets.join(', ')}.`,
  );

const eventSection = (event: Event): object =>
  signalSection(event, `genai.events.${event.name}`, event.severity && `Severity ${event.severity.text}.`);

export const metricsPageView = (model: Model): object => ({
  title: 'Metrics',
  sections: model.metrics.map(metricSection),
});

export const eventsPageView = (model: Model): object => ({
  title: 'Events and entities',
  sections: [
    ...model.events.map(eventSection),
    ...model.entities.map((entity) => signalSection(entity, `resourceAttributes.${entity.name}`)),
  ],
});

const enumRow = (attribute: Attribute): object => ({
  key: keyText(attribute),
  values: attribute.members?.map(({ value }) => code(value)).join(', '),
});

export const indexPageView = (model: Model): object => ({
  builders: model.spans.flatMap(builderRows),
  enums: model.attributes.filter(({ members }) => members).map(enumRow),
});
