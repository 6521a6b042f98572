// How levels, conditions and deprecations are put, in hover text and on the reference pages alike.

import type { Attribute, NameTemplate, Use } from '../model/model';
import { type Deprecation, entryTypeOf, type Level } from '../resolve/facts';
import { code, type Doc } from './escape';

export const LEVEL_TITLES: Readonly<Record<Level, string>> = {
  required: 'Required',
  conditionally_required: 'Conditionally required',
  recommended: 'Recommended',
  opt_in: 'Opt-in',
};

export function deprecationText(deprecated: Deprecation | undefined): string | undefined {
  if (!deprecated) return undefined;
  return deprecated.renamedTo ? `Use ${code(deprecated.renamedTo)}.` : 'The conventions name no replacement.';
}

export const itemDoc = (
  item: { doc?: string; deprecated?: Deprecation },
  ...more: (string | undefined)[]
): Doc => ({
  paragraphs: [item.doc, ...more],
  deprecated: deprecationText(item.deprecated),
});

export const keyText = ({ id, type }: Attribute): string => code(entryTypeOf(type) ? `${id}.<name>` : id);

export const omissionText = ({ omit }: Attribute): string | undefined =>
  omit === undefined ? undefined : `${code(omit)} is not written.`;

export function useDoc({ attribute, level, condition }: Use): Doc {
  const requirement = condition ? `Required ${condition}.` : `${LEVEL_TITLES[level]}.`;
  return itemDoc(attribute, [`${keyText(attribute)}:`, requirement, omissionText(attribute)].join(' '));
}

export const templateText = (template: NameTemplate, fixed: ReadonlyMap<Attribute, string>): string =>
  code(
    template.map((part) => (typeof part === 'string' ? part : (fixed.get(part) ?? `{${part.id}}`))).join(''),
  );
