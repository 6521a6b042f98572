import type { AttributeValue } from '@opentelemetry/api';
import type { MetricDefinition } from '../../../generated/definitions';
import { Capture, writeContent } from '../content/capture';
import { guarded } from '../guard';
import { AttributeBag, type Held, isTemplate, Layout, type Slot } from '../layout';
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
  const templates = layout.slots.filter(isTemplate);

  const write: Write = (value, values) =>
    guarded(() => {
      const meter = runtime.providers.meter();
      if (!recorder || !meter || !Number.isFinite(value)) return;
      const held: Held = [];
      const bag = templates.length > 0 ? new AttributeBag() : undefined;
      layout.encode(values, held, bag);
      let labels = labeller.labelsOf(held);
      const addLabel = (key: string, label: AttributeValue, { field }: Slot): void => {
        labels = new Labels({ ...labels.attributes, [key]: runtime.labelPool(field).admit(label) });
      };
      for (const slot of templates) {
        for (const [key, label] of Object.entries(bag?.attributes ?? {})) {
          if (label !== undefined && key.startsWith(`${slot.key}.`)) addLabel(key, label, slot);
        }
      }
      if (values?.content && (contentToSpans || contentToEvents)) {
        const content = new Capture(runtime, layout, MAX_LABEL_BYTES)
          .add(values)
          .finish({ name: definition.name });
        writeContent(content, layout, MAX_LABEL_BYTES, addLabel);
      }
      recorder.record(meter, value, labels);
    });
  return { [definition.instrument?.endsWith('counter') ? 'add' : 'record']: write };
}
