import { model } from '../../../generated/model';
import { type Dialect, isOurs, lookUp, type MetricSpec, type Shape } from '../dialect';
import { advice, type Fault, violation } from '../finding';
import { isSameRule, type SpanType, typesOf } from '../span-types';
import type { EventData, MetricData, ResourceData } from '../telemetry';
import { nearest, quoted, shown } from '../words';
import { checkKeys, checkPresence, deprecation, type Inspection } from './attributes';
import { checkFixed } from './fixed';
import { checkUsage } from './usage';

function renameOrMove(name: string, known: Iterable<string>): string {
  const meant = nearest(name, [...known]);
  return meant ? `Use ${meant}.` : 'Move it to a namespace of your own.';
}

function strangeMetric(name: string, dialect: Dialect): Fault {
  const others = dialect.otherMetrics.get(name);
  if (!others) {
    const fix = renameOrMove(name, dialect.metrics.keys());
    return violation('unknown-metric', `the metric ${shown(name)} is not in the conventions`, fix);
  }
  const fix =
    others.length > 0 ? `Use ${others.join(' and ')}.` : 'Remove it, or its tokens are counted twice.';
  return dialect.older
    ? violation('unknown-metric', `the metric ${name} is not in ${dialect.label}`, fix)
    : violation('outdated-metric', `the metric ${name} is outdated`, fix);
}

const metricsOf = ({ id }: SpanType): readonly string[] => model.spans[id]?.metrics ?? [];

/** A metric can keep its name for some operations, while others have moved to one of their own. */
function checkMove(
  { name, attributes }: MetricData,
  types: readonly SpanType[],
  { dialect, faults }: Inspection,
): void {
  const successors = dialect.otherMetrics.get(name);
  if (!successors) return;
  const tied = types.flatMap(metricsOf);
  const successor = successors.find((id) => tied.includes(id));
  if (!successor || tied.includes(name)) return;
  const message = `the metric ${name} is outdated for ${quoted(attributes.get(model.operation))}`;
  faults.push(violation('outdated-metric', message, `Use ${successor}.`));
}

/** An operation that is not a well-known one may have any metric. */
function checkOperation(
  { attributes }: MetricData,
  { onlyFor, neverFor, shape }: MetricSpec,
  types: readonly SpanType[],
  faults: Fault[],
): void {
  const known = types.filter(
    ({ span }) => span.selector?.key === model.operation && span.selector.values.length > 0,
  );
  const isMeasured = ({ id }: SpanType): boolean =>
    (onlyFor?.includes(id) ?? true) && !neverFor?.includes(id);
  if (known.length === 0 || known.some(isMeasured)) return;
  const own = [...new Set(known.flatMap(metricsOf))].join(', ');
  const message = `${shape.label} is not for the operation ${quoted(attributes.get(model.operation))}`;
  const fix = `Do not record it for this operation${own && `, which has ${own}`}.`;
  faults.push(violation('wrong-value', message, fix, { attribute: model.operation }));
}

function shapeFor({ shape, requiredAsOnSpan }: MetricSpec, types: readonly SpanType[]): Shape {
  if (requiredAsOnSpan.length === 0) return shape;
  const isExcused = (key: string): boolean =>
    requiredAsOnSpan.includes(key) && types.some((type) => !type.shape.required.includes(key));
  return { ...shape, required: shape.required.filter((key) => !isExcused(key)) };
}

function withoutLifted(shape: Shape, types: readonly SpanType[]): Shape {
  const lifted = types.flatMap((type) => type.lifted);
  if (lifted.length === 0) return shape;
  return { ...shape, rules: shape.rules.filter((rule) => !lifted.some((other) => isSameRule(rule, other))) };
}

export function checkMetric(point: MetricData, inspection: Inspection): void {
  const { dialect, faults } = inspection;
  const { name, instrument, unit, buckets } = point;
  const spec = dialect.metrics.get(name);
  if (!spec) {
    faults.push(strangeMetric(name, dialect));
    return;
  }
  const { label } = spec.shape;
  if (spec.deprecated !== undefined) faults.push(deprecation(label, spec.deprecated));
  if (instrument !== spec.instrument) {
    faults.push(
      violation(
        'metric-instrument',
        `${label} comes from the instrument ${instrument}`,
        `Use a ${spec.instrument}.`,
      ),
    );
  }
  if (unit !== spec.unit) {
    faults.push(
      violation('metric-unit', `${label} has the unit ${quoted(unit)}`, `Record it in ${quoted(spec.unit)}.`),
    );
  }
  if (inspection.wantsAdvice && buckets && spec.buckets && buckets.join() !== spec.buckets.join()) {
    faults.push(
      advice('metric-buckets', `${label} has buckets of its own`, `Use ${spec.buckets.join(', ')}.`),
    );
  }
  const types = typesOf(point.attributes, dialect);
  const sources = types.filter((type) => metricsOf(type).some((id) => spec.ids.includes(id)));
  checkMove(point, types, inspection);
  checkOperation(point, spec, types, faults);
  for (const type of sources) checkFixed(point.attributes, type, label, faults);
  checkPresence(point, withoutLifted(shapeFor(spec, types), sources), inspection);
  checkKeys(point, spec.shape, 'text-or-structure', inspection);
}

export function checkEvent(event: EventData, inspection: Inspection): void {
  const { dialect, faults } = inspection;
  const spec = dialect.events.get(event.name);
  if (spec) {
    if (spec.deprecated !== undefined) faults.push(deprecation(spec.shape.label, spec.deprecated));
    checkPresence(event, withoutLifted(spec.shape, typesOf(event.attributes, dialect)), inspection);
    checkKeys(event, spec.shape, event.isOnSpan ? 'text-or-structure' : 'structure', inspection);
    checkUsage(event.attributes, inspection);
    return;
  }
  const label = `the event ${shown(event.name)}`;
  const successor = lookUp(model.outdated.events, event.name);
  faults.push(
    successor === undefined
      ? violation(
          'unknown-event',
          `${label} is not in the conventions`,
          renameOrMove(event.name, dialect.events.keys()),
        )
      : violation(
          'outdated-event',
          `${label} is outdated`,
          successor ? `Use the attribute ${successor}.` : 'Remove it.',
        ),
  );
}

/** Of a resource, only the entities of the conventions are ours to check. */
export function checkResource({ attributes, doubles }: ResourceData, inspection: Inspection): void {
  for (const [id, entity] of Object.entries(model.entities)) {
    const own = [...attributes].filter(([key]) => isOurs(key) && key.startsWith(`${id}.`));
    if (own.length === 0) continue;
    const shape = inspection.dialect.shapeOf(`the entity ${id}`, [[id, entity]]);
    checkPresence({ attributes }, shape, inspection);
    checkKeys({ attributes: new Map(own), doubles }, shape, 'text-or-structure', inspection);
  }
}
