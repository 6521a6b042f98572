import type { MetricDefinition } from '../../../generated/definitions';
import { Capture, writeContent } from '../content/capture';
import { guarded } from '../guard';
import { type Held, Layout } from '../layout';
import { MAX_LABEL_BYTES } from '../limits';
import type { Runtime } from '../runtime';
import type { Values } from '../types/content';
import { Labels } from './labels';
import { Labeller, Recorder } from './recorder';

type Write = (value: number, values?: Values) => void;

/** A metric for recording by hand. */
export function createInstrument(runtime: Runtime, definition: MetricDefinition): Record<string, Write> {
  const { contentToSpans, contentToEvents } = runtime.settings;
  const recorder = Recorder.of(runtime, definition);
  const layout = new Layout(definition, (field) => runtime.keyOf(field));
  const labeller = new Labeller(runtime, layout, definition.attributes);

  const write: Write = (value, values) =>
    guarded(() => {
      const meter = runtime.providers.meter();
      if (!recorder || !meter || !Number.isFinite(value)) return;
      const held: Held = [];
      layout.encode(values, held);
      let labels = labeller.labelsOf(held);
      if (values?.content && (contentToSpans || contentToEvents)) {
        const content = new Capture(runtime, layout, MAX_LABEL_BYTES)
          .add(values)
          .finish({ name: definition.name });
        labels = new Labels({ ...labels.attributes });
        writeContent(content, layout, MAX_LABEL_BYTES, (key, text, { field }) => {
          labels.attributes[key] = runtime.labelPool(field).admit(text);
        });
      }
      recorder.record(meter, value, labels);
    });
  return { [definition.instrument?.endsWith('counter') ? 'add' : 'record']: write };
}
