import { type Attributes, type Meter, ValueType } from '@opentelemetry/api';
import type { Field, MetricDefinition, TranslatedMetric } from '../../../generated/definitions';
import type { Held, Layout } from '../layout';
import type { Runtime } from '../runtime';
import { type LabelPool, Labels } from './labels';

/** Picks a metric's attributes from the values of a span, or of a direct call. */
export class Labeller {
  readonly #labels: { key: string; index: number; pool: LabelPool; last?: Held[number] }[];
  #last: Labels | undefined;

  constructor(runtime: Runtime, layout: Layout, fields: readonly Field[]) {
    this.#labels = layout.slots
      .filter(({ field }) => fields.includes(field))
      .map(({ key, index, field }) => ({ key, index, pool: runtime.labelPool(field) }));
  }

  /** One call mostly has the labels of the call before, and then shares its object. */
  labelsOf(held: Held): Labels {
    if (this.#last && this.#labels.every(({ index, last }) => held[index] === last)) return this.#last;
    const attributes: Attributes = {};
    for (const label of this.#labels) {
      const value = held[label.index];
      label.last = value === undefined ? value : label.pool.admit(value);
      if (value !== undefined) attributes[label.key] = label.last;
    }
    this.#last = new Labels(attributes);
    return this.#last;
  }
}

const FACTORIES = {
  histogram: 'createHistogram',
  counter: 'createCounter',
  updowncounter: 'createUpDownCounter',
  gauge: 'createGauge',
} as const;

/** One metric, as the chosen conventions spell it, on whichever meter is current. */
export class Recorder {
  readonly #definition: MetricDefinition & TranslatedMetric;
  #meter: Meter | undefined;
  #write: ((value: number, attributes: Attributes) => void) | undefined;

  /** `undefined` for a metric that is turned off, or that the chosen conventions drop. */
  static of({ settings }: Runtime, definition: MetricDefinition): Recorder | undefined {
    const { translation, disabledMetrics } = settings;
    const isSame = ({ name }: MetricDefinition): boolean => name === definition.name;
    if (disabledMetrics.has(definition.name) || translation?.droppedMetrics.some(isSame)) return undefined;
    return new Recorder({ ...definition, ...translation?.metrics.find(([pinned]) => isSame(pinned))?.[1] });
  }

  private constructor(definition: MetricDefinition & TranslatedMetric) {
    this.#definition = definition;
  }

  record(meter: Meter, value: number, labels: Labels): void {
    if (meter !== this.#meter) this.#bind(meter);
    const added = this.#definition.labels;
    this.#write?.(value, (added ? labels.with(added) : labels).attributes);
  }

  #bind(meter: Meter): void {
    const { name, description, unit, valueType, buckets, instrument: kind = 'histogram' } = this.#definition;
    const instrument = meter[FACTORIES[kind]](name, {
      description,
      unit,
      valueType: valueType ? ValueType.INT : ValueType.DOUBLE,
      advice: buckets && { explicitBucketBoundaries: [...buckets] },
    });
    this.#write = ('add' in instrument ? instrument.add : instrument.record).bind(instrument);
    this.#meter = meter;
  }
}
