import { type Attributes, type AttributeValue, diag } from '@opentelemetry/api';
import { type Field, propertyOf, type SignalDefinition } from '../../generated/definitions';
import { omitted, safeData } from './content/hygiene';
import { isObject } from './guard';
import { MAX_TEMPLATE_ENTRIES, MAX_URI_BYTES } from './limits';
import { scrubUrls } from './secrets';
import { cutToBytes } from './text';

/** An attribute's place in one signal. */
export interface Slot {
  readonly field: Field;
  readonly key: string;
  readonly index: number;
  readonly type: string;
  /** For a template, the type of its entries; otherwise `type`. */
  readonly itemType: string;
  readonly omit: unknown;
  readonly gap: string | undefined;
  readonly isUrl: boolean;
  /** Something else follows from the value: the span's name, or what the spans beneath inherit. */
  isWatched: boolean;
}

/** The values that a signal has so far, by slot index. */
export type Held = (AttributeValue | undefined)[];

/** A span, or an `AttributeBag`. */
export interface AttributeSink {
  setAttribute(key: string, value: AttributeValue): unknown;
}

export class AttributeBag implements AttributeSink {
  readonly attributes: Attributes = {};

  setAttribute(key: string, value: AttributeValue): void {
    this.attributes[key] = value;
  }
}

function isOfType(value: unknown, type: string): value is string | number | boolean {
  if (typeof value === 'string') return type === 'string';
  if (typeof value === 'boolean') return type === 'boolean';
  return type === 'int' ? Number.isInteger(value) : type === 'double' && Number.isFinite(value);
}

const ITEM_TYPES: Readonly<Record<string, string>> = {
  'string[]': 'string',
  'int[]': 'int',
  'double[]': 'double',
  'boolean[]': 'boolean',
};

/** `value` if it is of the attribute type; of a list, a copy with the items that are, and `gap` for absent ones. */
export function asType(value: unknown, type: string, gap?: string): AttributeValue | undefined {
  if (!Array.isArray(value)) return isOfType(value, type) ? value : undefined;
  const itemType = ITEM_TYPES[type];
  if (!itemType) return undefined;
  const items: unknown[] = [];
  for (const given of value) {
    const item: unknown = gap ? given || gap : given;
    if (isOfType(item, itemType)) items.push(item);
  }
  return items as AttributeValue;
}

/** Turns the properties that a caller passes into one signal's attributes. */
export class Layout {
  readonly slots: readonly Slot[];
  /** By property name. */
  readonly optIn: ReadonlyMap<string, Slot>;
  /** By property name. An object's keys are interned, so it finds them faster than a `Map`. */
  readonly #offered: Record<string, Slot | undefined> = Object.create(null);
  readonly #nothingHeld: Held;

  /** Attributes among `managed` have a slot, but no caller can set them. */
  constructor(definition: SignalDefinition, keyOf: (field: Field) => string, managed: readonly Field[] = []) {
    const toSlot = (field: Field, index: number): Slot => ({
      field,
      key: keyOf(field),
      index,
      type: field.type ?? 'string',
      itemType: field.type?.match(/^template\[(.+)\]$/)?.[1] ?? field.type ?? 'string',
      omit: field.omit,
      gap: field.gap,
      isUrl: field.sensitive === 'url',
      isWatched: field.inherited === true,
    });
    this.slots = definition.attributes.map(toSlot);
    this.#nothingHeld = this.slots.map(() => undefined);
    this.optIn = new Map(definition.optIn?.map((field, index) => [propertyOf(field), toSlot(field, index)]));
    for (const slot of this.slots)
      if (!managed.includes(slot.field)) this.#offered[propertyOf(slot.field)] = slot;
  }

  newHeld(): Held {
    return this.#nothingHeld.slice();
  }

  slotOf(field: Field): Slot | undefined {
    return this.slots.find((slot) => slot.field === field);
  }

  /**
   * Puts each usable value into `held` and `sink`; whatever is absent, empty or mistyped is left out.
   * Returns whether a watched slot was set.
   */
  encode(values: object | null | undefined, held: Held, sink?: AttributeSink): boolean {
    let isNoteworthy = false;
    for (const name in values) {
      const given: unknown = values[name as keyof object];
      // Comparing values of unknown types is a call, which the two tests before the comparisons spare.
      if (given === undefined || given === null || (typeof given === 'string' && given === '')) continue;
      const slot = this.#offered[name];
      if (slot === undefined || (slot.omit !== undefined && given === slot.omit)) continue;

      let value = asType(given, slot.type, slot.gap);
      if (value === undefined) {
        encodeComposite(slot, given, held, sink);
      } else if (typeof value !== 'object' || value.length > 0) {
        if (slot.isUrl) value = safeUri(value as string);
        held[slot.index] = value;
        sink?.setAttribute(slot.key, value);
        isNoteworthy ||= slot.isWatched;
      }
    }
    return isNoteworthy;
  }
}

const safeUri = (uri: string): string => cutToBytes(scrubUrls(safeData(uri, omitted)), MAX_URI_BYTES);

export const isTemplate = ({ type, itemType }: Slot): boolean => type !== itemType;

/** The attributes that a template stands for, one for each entry. */
export const templateEntries = ({ key }: Slot, entries: object): [key: string, value: unknown][] =>
  Object.entries(entries)
    .filter(([, value]) => value !== undefined && value !== null)
    .slice(0, MAX_TEMPLATE_ENTRIES)
    .map(([name, value]) => [`${key}.${name}`, value]);

function encodeComposite(slot: Slot, given: unknown, held: Held, sink: AttributeSink | undefined): void {
  if (slot.type === 'any') {
    const json = JSON.stringify(given);
    held[slot.index] = json;
    sink?.setAttribute(slot.key, json);
  } else if (isTemplate(slot) && isObject(given)) {
    for (const [key, entry] of templateEntries(slot, given)) {
      const value = asType(entry, slot.itemType);
      if (value !== undefined) sink?.setAttribute(key, value);
    }
  } else {
    diag.warn(`genai-conventions: ${slot.key} must be of the type ${slot.type}`);
  }
}
