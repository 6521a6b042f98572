// Small pieces of TypeScript source that several files need.

import type { Attribute, FixedValue, Signal } from '../model/model';
import { literal } from './escape';
import type { Imports } from './imports';
import { isOptIn } from './value-types';

/** An object literal of the members that have a value. */
export function objectSource(
  members: Readonly<Record<string, string | undefined>>,
  onePerLine = false,
): string {
  const present = Object.entries(members).filter(([, source]) => source !== undefined);
  return `{${onePerLine ? '\n' : ''}${present.map(([name, source]) => `${name}: ${source}`).join(', ')}}`;
}

export const listSource = (items: readonly string[]): string => `[${items.join(', ')}]`;

export const filledList = (items: readonly string[]): string | undefined =>
  items.length > 0 ? listSource(items) : undefined;

export const optionalLiteral = (value: unknown): string | undefined =>
  value === undefined ? undefined : literal(value);

export const fixedSource = (values: readonly FixedValue[], imports: Imports): string | undefined =>
  filledList(values.map(({ attribute, value }) => `[${imports.field(attribute)}, ${literal(value)}]`));

export const plainAttributes = ({ uses }: Signal): Attribute[] =>
  uses.filter((use) => !isOptIn(use)).map((use) => use.attribute);

export const optInSource = ({ uses }: Signal, imports: Imports): string | undefined =>
  filledList(uses.filter(isOptIn).map((use) => imports.field(use.attribute)));

/** A signal's attributes that are not opt-in, starting from those of `base` where it keeps them all. */
export function attributesSource(
  signal: Signal,
  imports: Imports,
  base?: { signal: Signal; source: string },
): string {
  const own = plainAttributes(signal);
  const inherited = base ? plainAttributes(base.signal) : [];
  const sourcesOf = (attributes: readonly Attribute[]): string[] =>
    attributes.map((item) => imports.field(item));
  if (!base || !inherited.every((attribute) => own.includes(attribute))) return listSource(sourcesOf(own));
  const added = own.filter((attribute) => !inherited.includes(attribute));
  return added.length === 0
    ? `${base.source}.attributes`
    : listSource([`...${base.source}.attributes`, ...sourcesOf(added)]);
}
