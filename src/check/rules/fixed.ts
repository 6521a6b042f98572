import { type Fault, violation } from '../finding';
import { holds, type SpanType } from '../span-types';
import type { Attributes } from '../telemetry';
import { quoted } from '../words';
import { isSet } from './attributes';

/** An attribute that follows from another's value has its one value there, and is absent elsewhere. */
export function checkFixed(attributes: Attributes, { span }: SpanType, label: string, faults: Fault[]): void {
  const { fixed = [] } = span;
  const isFixedHere = (key: string): boolean =>
    fixed.some(({ when, values }) => key in values && holds(when, attributes));

  for (const { when, values } of fixed) {
    for (const [attribute, value] of Object.entries(values)) {
      if (!attributes.has(attribute)) continue;
      if (holds(when, attributes)) {
        if (attributes.get(attribute) === value) continue;
        const message = `${attribute} can only be ${quoted(value)} on ${label}`;
        faults.push(violation('wrong-value', message, `Write ${quoted(value)}.`, { attribute }));
      } else if (!isFixedHere(attribute) && Object.keys(when).every((key) => isSet(attributes, key))) {
        const condition = Object.entries(when).map(([key, wanted]) => `${key} is ${quoted(wanted)}`);
        const message = `${attribute} belongs on ${label} only when ${condition.join(' and ')}`;
        faults.push(violation('misplaced-attribute', message, 'Remove it.', { attribute }));
      }
    }
  }
}
