// What holds for the conventions' spans and for a gateway's alike.

import { model } from '../../../generated/model';
import { type Fault, violation, warning } from '../finding';
import type { Attributes, SpanData } from '../telemetry';
import { quoted } from '../words';
import { isSet } from './attributes';

/** A name template filled in; nothing if one of its attributes is missing. */
export function fill(template: string, attributes: Attributes): string | undefined {
  let name = '';
  for (const [index, part] of template.split(/[{}]/).entries()) {
    const text = index % 2 === 0 ? part : attributes.get(part);
    if (typeof text !== 'string' || (index % 2 === 1 && text === '')) return undefined;
    name += text;
  }
  return name;
}

export const wrongName = (template: string, expected: string): Fault =>
  violation(
    'span-name',
    `the span's name does not follow "${template}"`,
    'Rename the span; if its name is right, set the attribute that the name shows.',
    {
      detail: `expected ${quoted(expected)}`,
    },
  );

export function checkKind(span: SpanData, kinds: readonly string[], label: string, faults: Fault[]): void {
  if (kinds.includes(span.kind)) return;
  const message = `${label} has the kind ${span.kind.toUpperCase()}`;
  faults.push(
    violation('span-kind', message, `Make it ${kinds.map((kind) => kind.toUpperCase()).join(' or ')}.`),
  );
}

export function checkStatus({ attributes, failed }: SpanData, faults: Fault[]): void {
  const attribute = model.failure;
  if (failed === isSet(attributes, attribute)) return;
  faults.push(
    failed
      ? violation(
          'missing-error-type',
          `the status is ERROR, but ${attribute} is missing`,
          "Set it to the error's code or class.",
          {
            attribute,
          },
        )
      : warning('error-status', `${attribute} is set, but the status is not ERROR`, 'Set both or neither.', {
          attribute,
        }),
  );
}
