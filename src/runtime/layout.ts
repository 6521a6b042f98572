import { type Attributes, type AttributeValue, diag } from '@opentelemetry/api';
import { type Field, propertyOf, type SignalDefinition } from '../../generated/definitions';
import { isObject } from './guard';
import { MAX_TEMPLATE_ENTRIES } from './limits';
import { scrubUrls } from './secrets';

/** An attribute's place in one signal. */
export interface Slot {
  readonly field: Field;
  readonly key: string;
  readonly index: number;
  readonly type: string;
  readonly omit: unknown;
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

/** `value` if it is of the attribute type; of a list, a copy with the items that are. */
export function asType(value: unknown, type: string): AttributeValue | undefined {
  switch (type) {
    case 'string':
      return typeof value === 'string' ? value : undefined;
    case 'int':
      return Number.isInteger(value) ? (value as number) : undefined;
    case 'double':
      return Number.isFinite(value) ? (value as number) : undefined;
    case 'boolean':
      return typeof value === 'boolean' ? value : undefined;
    default: {
      if (!type.endsWith('[]') || !Array.isArray(value)) return undefined;
      const itemType = type.slice(0, -2);
      return value.filter((item) => asType(item, itemType) !== undefined);
    }
  }
}

/** Turns the properties that a caller passes into one signal's attributes. */
export class Layout {
  readonly slots: readonly Slot[];
  /** By property name. */
  readonly optIn: ReadonlyMap<string, Slot>;
  readonly #offered: ReadonlyMap<string, Slot>;

  /** Attributes among `managed` have a slot, but no caller can set them. */
  constructor(definition: SignalDefinition, keyOf: (field: Field) => string, managed: readonly Field[] = []) {
    const toSlot = (field: Field, index: number): Slot => ({
      field,
      key: keyOf(field),
      index,
      type: field.type ?? 'string',
      omit: field.omit,
      isUrl: field.sensitive === 'url',
      isWatched: field.inherited === true,
    });
    const byProperty = (slots: readonly Slot[]): Map<string, Slot> =>
      new Map(slots.map((slot) => [propertyOf(slot.field), slot]));
    this.slots = definition.attributes.map(toSlot);
    this.optIn = byProperty((definition.optIn ?? []).map(toSlot));
    this.#offered = byProperty(this.slots.filter(({ field }) => !managed.includes(field)));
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
      if (given === undefined || given === null || given === '') continue;
      const slot = this.#offered.get(name);
      if (slot === undefined || given === slot.omit) continue;

      let value = asType(given, slot.type);
      if (value === undefined) {
        encodeComposite(slot, given, sink);
      } else if (typeof value !== 'object' || value.length > 0) {
        if (slot.isUrl) value = scrubUrls(value as string);
        held[slot.index] = value;
        sink?.setAttribute(slot.key, value);
        isNoteworthy ||= slot.isWatched;
      }
    }
    return isNoteworthy;
  }
}

export const isTemplate = ({ type }: Slot): boolean => type.startsWith('template');

/** The attributes that a template stands for, one for each entry. */
export const templateEntries = ({ key }: Slot, entries: object): [key: string, value: unknown][] =>
  Object.entries(entries)
    .filter(([, value]) => value !== undefined && value !== null)
    .slice(0, MAX_TEMPLATE_ENTRIES)
    .map(([name, value]) => [`${key}.${name}`, value]);

function encodeComposite(slot: Slot, given: unknown, sink: AttributeSink | undefined): void {
  if (slot.type === 'any') {
    sink?.setAttribute(slot.key, JSON.stringify(given));
  } else if (isTemplate(slot) && isObject(given)) {
    for (const [key, entry] of templateEntries(slot, given)) {
      const value = asType(entry, slot.type.slice('template['.length, -1));
      if (value !== undefined) sink?.setAttribute(key, value);
    }
  } else {
    diag.warn(`genai-conventions: ${slot.key} must be of the type ${slot.type}`);
  }
}
