import type { Location } from '../resolve/facts';
import type { Metric, Span, Translation } from './model';
import { attributeNamed, isDefined, type Scope } from './scope';

/** Maps the entries of a table, leaving out those for which `build` finds nothing. */
const fromTable = <V, T>(table: Record<string, V>, build: (id: string, value: V) => T | undefined): T[] =>
  Object.entries(table)
    .map(([id, value]) => build(id, value))
    .filter(isDefined);

export function buildTranslations(
  scope: Scope,
  spans: readonly Span[],
  metrics: readonly Metric[],
): Translation[] {
  const find = <T extends Metric | Span>(
    items: readonly T[],
    kind: string,
    id: string,
    at: Location,
  ): T | undefined =>
    scope.audit.expect(
      items.find((item) => item.id === id),
      at,
      `there is no ${kind} ${id}`,
    );
  const metricsNamed = (ids: readonly string[], at: (i: number) => Location): Metric[] =>
    ids.map((id, i) => find(metrics, 'metric', id, at(i))).filter(isDefined);

  return [...scope.overlay.translations].map(([id, { value, at }]) => ({
    id,
    schemaUrl: value.schema_url,
    attributes: fromTable(value.attributes, (pinned, key) => {
      const attribute = attributeNamed(scope, pinned, at('attributes', pinned));
      return attribute && { attribute, key };
    }),
    metrics: fromTable(value.metrics, (pinned, { name, doc, labels = {} }) => {
      const metric = find(metrics, 'metric', pinned, at('metrics', pinned));
      return metric && { metric, name, doc, labels };
    }),
    droppedMetrics: metricsNamed(value.dropped_metrics, (i) => at('dropped_metrics', i)),
    addedMetrics: fromTable(value.added_metrics, (type, ids) => {
      const span = find(spans, 'span', type, at('added_metrics', type));
      return span && { span, metrics: metricsNamed(ids, (i) => at('added_metrics', type, i)) };
    }),
    requiredMembers: fromTable(value.required_members, (key, members) => {
      const attribute = attributeNamed(scope, key, at('required_members', key));
      return attribute && { attribute, members };
    }),
  }));
}
