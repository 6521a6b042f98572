import { model } from '../../../generated/model';
import { type AttributeSpec, type Dialect, isOurs, lookUp, type Shape } from '../dialect';
import { advice, type Fault, violation, warning } from '../finding';
import type { Attributed, Attributes } from '../telemetry';
import { letters, nearest, quoted, shown } from '../words';
import { type ContentForm, checkContent } from './content';

/** What the rules share while they look at one item. */
export interface Inspection {
  readonly dialect: Dialect;
  readonly wantsAdvice: boolean;
  readonly faults: Fault[];
}

export const isSet = (attributes: Attributes, key: string): boolean => (attributes.get(key) ?? '') !== '';

/** Whether the attribute is set, which a template is by any of its entries. */
export const isPresent = (attributes: Attributes, key: string, dialect: Dialect): boolean =>
  isSet(attributes, key) ||
  (dialect.attributes.get(key)?.isTemplate === true &&
    [...attributes.keys()].some((other) => other.startsWith(`${key}.`)));

export const deprecation = (name: string, successor: string): Fault =>
  warning('deprecated', `${name} is deprecated`, successor ? `Use ${successor}.` : 'Stop writing it.');

function hasType(value: unknown, type: string, isDouble: boolean): boolean {
  switch (type) {
    case 'int':
      return Number.isInteger(value) && !isDouble;
    case 'double':
      return typeof value === 'number';
    case 'string':
    case 'boolean':
      return typeof value === type;
    case 'any':
      return true;
    default:
      // OpenTelemetry lets an array hold nulls.
      return (
        Array.isArray(value) && value.every((item) => item == null || hasType(item, type.slice(0, -2), false))
      );
  }
}

function typeOf(value: unknown, isDouble = false): string {
  if (typeof value === 'number') return isDouble || !Number.isInteger(value) ? 'double' : 'int';
  if (value instanceof Uint8Array) return 'bytes';
  if (!Array.isArray(value)) return typeof value === 'object' ? 'map' : typeof value;
  const types = new Set(value.map((item) => (Array.isArray(item) ? 'array' : typeOf(item))));
  return types.size === 1 ? `${[...types][0]}[]` : 'array';
}

/** Whether the value has its type; if not, says so. */
export function checkType(item: Attributed, key: string, type: string, faults: Fault[], name = key): boolean {
  const value = item.attributes.get(key);
  const isDouble = item.doubles?.has(key) ?? false;
  if (hasType(value, type, isDouble)) return true;
  const message = `${name} has the type ${typeOf(value, isDouble)}, not ${type}`;
  faults.push(violation('wrong-type', message, `Write it as ${type}.`, { attribute: name }));
  return false;
}

/** Any value is allowed in an enum, but where a well-known one applies, it must be used. */
function checkEnum(key: string, value: unknown, values: readonly unknown[], faults: Fault[]): void {
  if (typeof value !== 'string' || values.includes(value)) return;
  const bare = letters(value);
  const meant =
    lookUp(model.outdated.values[key], value) ?? values.find((known) => letters(String(known)) === bare);
  if (meant === undefined) return;
  const message = `${key} is ${quoted(value)}, which the conventions spell ${quoted(meant)}`;
  faults.push(violation('wrong-value', message, `Write ${quoted(meant)}.`, { attribute: key }));
}

function strangerFault(wireKey: string, dialect: Dialect): Fault {
  // Lists flattened into numbered keys would otherwise make a finding for each item.
  const key = shown(wireKey.replace(/\.\d+(\..*)?$/s, '.*'));
  const particulars = { attribute: key };
  const other = dialect.otherKeys.get(key);
  if (other !== undefined && dialect.older) {
    return violation('unknown-attribute', `${key} is not in ${dialect.label}`, `Use ${other}.`, particulars);
  }
  const successor = other ?? lookUp(model.outdated.attributes, key.replace(/\.\*$/, ''));
  if (successor !== undefined) {
    const fix = successor ? `Use ${dialect.spell(successor)}.` : 'Remove it.';
    return violation('outdated-attribute', `${key} is outdated`, fix, particulars);
  }
  const meant =
    lookUp(model.mistaken, key) || nearest(key, [...dialect.attributes.keys(), ...dialect.otherKeys.keys()]);
  const spelt = meant && (dialect.attributes.has(meant) ? meant : dialect.otherKeys.get(meant));
  const fix = spelt ? `Use ${spelt}.` : 'Remove it, or move it to a namespace of your own.';
  return (isOurs(key) ? violation : warning)(
    'unknown-attribute',
    `${key} is not in the conventions`,
    fix,
    particulars,
  );
}

const MAX_REMEMBERED = 1000;
const remembered = new Map<string, Fault>();

/** The search for the key that was meant is slow, and a file repeats its mistakes. */
function rememberedStrangerFault(key: string, dialect: Dialect): Fault {
  const id = `${dialect.name} ${shown(key)}`;
  const fault = remembered.get(id) ?? strangerFault(key, dialect);
  if (remembered.size < MAX_REMEMBERED) remembered.set(id, fault);
  return fault;
}

function misplacement(key: string, shape: Shape, dialect: Dialect): Fault {
  const meant = dialect.otherKeys.get(key);
  const fix =
    meant && shape.allowed.has(meant) ? `Use ${meant}.` : 'Remove it, or write it where it belongs.';
  const fault = model.context.includes(key) ? warning : violation;
  return fault('misplaced-attribute', `${key} does not belong on ${shape.label}`, fix, { attribute: key });
}

/** The attribute that a key stands for, which for a template is the start of the key. */
function definitionOf(key: string, dialect: Dialect): [name: string, spec: AttributeSpec] | undefined {
  for (let end = key.length; end > 0; end = key.lastIndexOf('.', Math.min(end - 1, 100))) {
    const name = key.slice(0, end);
    const spec = dialect.attributes.get(name);
    if (spec?.isTemplate) return [name, spec];
  }
  return undefined;
}

/** Each attribute by itself: its key, type and value, and, given a shape, its place. */
export function checkKeys(
  item: Attributed,
  shape: Shape | undefined,
  form: ContentForm,
  { dialect, faults }: Inspection,
): void {
  for (const [key, value] of item.attributes) {
    let name = key;
    let spec = dialect.attributes.get(key);
    if (!spec) {
      if (!isOurs(key) && !model.vendorNamespaces.some((prefix) => key.startsWith(prefix))) continue;
      [name, spec] = definitionOf(key, dialect) ?? [key, undefined];
    }
    if (!spec) {
      faults.push(rememberedStrangerFault(key, dialect));
      continue;
    }
    if (shape && !shape.allowed.has(name) && isOurs(name)) faults.push(misplacement(name, shape, dialect));
    if (spec.deprecated !== undefined) faults.push(deprecation(name, spec.deprecated));
    if (spec.isTemplate && name === key) {
      const fix = `Write one attribute for each entry, as ${name}.NAME.`;
      faults.push(violation('wrong-type', `${name} is only the start of a key`, fix, { attribute: name }));
    } else if (checkType(item, key, spec.type, faults, name)) {
      if (spec.values) checkEnum(key, value, spec.values, faults);
      if (spec.type === 'any') checkContent(key, value, spec, form, faults);
    }
  }
}

export const missingRequired = (key: string, label: string): Fault =>
  violation('missing-required', `${key} is required on ${label}`, `Set ${key}.`, { attribute: key });

/** What a shape asks for. */
export function checkPresence({ attributes }: Attributed, shape: Shape, inspection: Inspection): void {
  const { dialect, faults } = inspection;
  for (const key of shape.required) {
    if (!isPresent(attributes, key, dialect)) faults.push(missingRequired(key, shape.label));
  }
  for (const { given, value, needs } of shape.rules) {
    const applies =
      !given ||
      (value === undefined ? isPresent(attributes, given, dialect) : attributes.get(given) === value);
    if (!applies || needs.some((key) => isPresent(attributes, key, dialect))) continue;
    const wanted = needs.join(' or ');
    const condition = given ? ` when ${given} is ${value === undefined ? 'set' : quoted(value)}` : '';
    const message = `${wanted} is required on ${shape.label}${condition}`;
    faults.push(violation('missing-conditional', message, `Set ${wanted}.`, { attribute: needs[0] }));
  }
  if (!inspection.wantsAdvice) return;
  for (const key of shape.recommended) {
    if (attributes.has(key) || isPresent(attributes, key, dialect)) continue;
    const message = `${key} is recommended on ${shape.label}`;
    faults.push(
      advice('missing-recommended', message, 'Set it where its value is known.', { attribute: key }),
    );
  }
}
