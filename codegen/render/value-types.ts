// The interfaces through which a signal's attributes are passed.

import type { Attribute, Rule, Use } from '../model/model';
import { capitalise } from '../model/names';
import { entryTypeOf } from '../resolve/facts';
import { takesCustom } from './content-types';
import { type Doc, literal } from './escape';
import type { Imports } from './imports';
import { useDoc } from './wording';

export interface Member {
  readonly doc: Doc;
  readonly name: string;
  readonly optional: boolean;
  readonly type: string;
}

export type Presence = 'required' | 'mentioned' | 'optional';

function plainType(type: string): string {
  if (type.endsWith('[]')) return `readonly ${plainType(type.slice(0, -2))}[]`;
  return { int: 'number', double: 'number', any: 'unknown' }[type] ?? type;
}

function typeOf(attribute: Attribute, imports: Imports): string {
  const name = capitalise(attribute.property);
  if (attribute.members) return imports.enumType(attribute, name);
  if (attribute.schema)
    return imports.contentType(attribute, name) + (takesCustom(attribute) ? '<Custom>' : '');
  if (attribute.gap !== undefined) return 'readonly (string | null | undefined)[]';
  const entry = entryTypeOf(attribute.type);
  return entry
    ? `Readonly<Record<string, ${plainType(entry)} | null | undefined>>`
    : plainType(attribute.type);
}

export function memberOf(use: Use, presence: Presence, imports: Imports): Member {
  const type = typeOf(use.attribute, imports);
  return {
    doc: useDoc(use),
    name: use.attribute.property,
    optional: presence === 'optional',
    type: presence === 'required' || type === 'unknown' ? type : `${type} | null | undefined`,
  };
}

export const isOptIn = (use: Use): boolean => use.level === 'opt_in';
export const presenceOf = (use: Use): Presence => (use.level === 'required' ? 'required' : 'optional');

/** A signal's opt-in attributes. `parameter` and `argument` are empty unless they can hold custom parts. */
export interface ContentView {
  readonly members: readonly Member[];
  readonly parameter: string;
  readonly argument: string;
  readonly loose: string;
}

export function contentView(uses: readonly Use[], imports: Imports): ContentView {
  const optIn = uses.filter(isOptIn);
  const open = optIn.some(({ attribute }) => takesCustom(attribute));
  return {
    members: optIn.map((use) => memberOf(use, 'optional', imports)),
    parameter: open ? '<Custom = never>' : '',
    argument: open ? '<Custom>' : '',
    loose: open ? '<unknown>' : '',
  };
}

export function rulesType(rules: readonly Rule[], imports: Imports): string {
  const types = rules.map(({ given, value, needs }) => {
    const needed = needs.map(({ property }) => literal(property)).join(' | ');
    if (!given) return `${imports.definitionType('OneOf')}<${needed}>`;
    const parameters = [literal(given.property), needed, ...(value === undefined ? [] : [literal(value)])];
    return `${imports.definitionType('Needs')}<${parameters.join(', ')}>`;
  });
  return types.join(' | ') || 'never';
}
