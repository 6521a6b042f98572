import { type Attributes, type Meter, ValueType } from '@opentelemetry/api';
import type { Field, MetricDefinition, TranslatedMetric } from '../../../generated/definitions';
import type { Held, Layout } from '../layout';
import type { Runtime } from '../runtime';
import type { LabelPool } from './labels';

/** Picks a metric's attributes from the values of a span, or of a direct call. */
export class Labeller {
  readonly #labels: { key: string; index: number; pool: LabelPool }[];

  constructor(runtime: Runtime, layout: Layout, fields: readonly Field[]) {
    this.#labels = layout.slots
      .filter(({ field }) => fields.includes(field))
      .map(({ key, index, field }) => ({ key, index, pool: runtime.labelPool(field) }));
  }

  attributesOf(held: Held): Attributes {
    const attributes: Attributes = {};
    for (const { key, index, pool } of this.#labels) {
      const value = held[index];
      if (value !== undefined) attributes[key] = pool.admit(value);
    }
    return attributes;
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

  record(meter: Meter, value: number, attributes: Attributes): void {
    if (meter !== this.#meter) this.#bind(meter);
    const { labels } = this.#definition;
    this.#write?.(value, labels ? { ...attributes, ...labels } : attributes);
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
