import type { Attributes, Meter } from '@opentelemetry/api';
import type { Field, Measure, MetricDefinition } from '../../../generated/definitions';
import type { Held, Layout } from '../layout';
import type { Runtime } from '../runtime';
import type { Labels } from './labels';
import { Labeller, Recorder } from './recorder';

/** What a span has measured itself. */
export type Measures = { readonly [Name in Measure]?: number | readonly number[] | undefined };

interface Split {
  readonly parts: readonly { readonly label: Attributes; readonly index: number }[];
  readonly rest: Attributes;
}

interface Tie {
  readonly recorder: Recorder;
  /** A measure's name, or an index into the span's values. */
  readonly from: Measure | number;
  readonly split: Split | undefined;
}

/** Metrics with the same attributes, which therefore share one attribute object. */
interface Group {
  readonly labeller: Labeller;
  readonly ties: Tie[];
}

const countAt = (held: Held, index: number): number | undefined => {
  const value = held[index];
  return typeof value === 'number' && value >= 0 ? value : undefined;
};

/** The metrics that the conventions tie to one span. */
export class SpanMetrics {
  readonly isEmpty: boolean;
  readonly timesChunks: boolean;
  readonly #groups: readonly Group[];

  constructor(runtime: Runtime, layout: Layout, definitions: readonly MetricDefinition[]) {
    const indexOf = (field: Field): number => layout.slotOf(field)?.index ?? layout.slots.length;
    const labelOf = (field: Field, value: string): Attributes => ({ [runtime.keyOf(field)]: value });
    const groups = new Map<string, Group>();
    for (const definition of definitions) {
      const { from, split, attributes } = definition;
      const recorder = Recorder.of(runtime, definition);
      if (!recorder || !from) continue;

      const signature = attributes.flatMap((field) => layout.slotOf(field)?.index ?? []).join();
      const group = groups.get(signature) ?? {
        labeller: new Labeller(runtime, layout, attributes),
        ties: [],
      };
      groups.set(signature, group);
      group.ties.push({
        recorder,
        from: typeof from === 'string' ? from : indexOf(from),
        split: split && {
          parts: (split.parts ?? []).map(([part, field]) => ({
            label: labelOf(split.by, part),
            index: indexOf(field),
          })),
          rest: labelOf(split.by, split.rest),
        },
      });
    }
    this.#groups = [...groups.values()];
    this.isEmpty = groups.size === 0;
    this.timesChunks = this.#groups.some(({ ties }) => ties.some(({ from }) => from === 'chunk_gaps'));
  }

  /** Records the measures. Once the span has its duration it is over, and its values are recorded too. */
  record(meter: Meter, held: Held, measures: Measures): void {
    for (const { labeller, ties } of this.#groups) {
      let labels: Labels | undefined;
      for (const { recorder, from, split } of ties) {
        if (typeof from === 'number' && measures.duration === undefined) continue;
        const value = typeof from === 'number' ? countAt(held, from) : measures[from];
        if (value === undefined && !split) continue;

        labels ??= labeller.labelsOf(held);
        if (typeof value === 'object') for (const item of value) recorder.record(meter, item, labels);
        else if (split) recordSplit(recorder, meter, split, value, held, labels);
        else if (value !== undefined) recorder.record(meter, value, labels);
      }
    }
  }
}

/** The points add up to the total, even if the parts claim more. A zero would change no sum, and is skipped. */
function recordSplit(
  recorder: Recorder,
  meter: Meter,
  { parts, rest }: Split,
  total: number | undefined,
  held: Held,
  labels: Labels,
): void {
  let left = total ?? Number.POSITIVE_INFINITY;
  for (const { label, index } of parts) {
    const count = Math.min(countAt(held, index) ?? 0, left);
    if (count > 0) recorder.record(meter, count, labels.with(label));
    left -= count;
  }
  if (total !== undefined && left > 0) recorder.record(meter, left, labels.with(rest));
}
