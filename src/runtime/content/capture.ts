import type { AttributeValue } from '@opentelemetry/api';
import { guarded, isObject, resultOf } from '../guard';
import { asType, isTemplate, type Layout, type Slot, templateEntries } from '../layout';
import { MAX_HELD_BYTES } from '../limits';
import type { Runtime } from '../runtime';
import { cutToBytes } from '../text';
import type { Content, ContentSource, Values } from '../types/content';
import { conform, isObjectShape, parseObjectText } from './conform';
import { isJsonObject, type Json, type JsonObject, SafeCopy } from './copy';
import { fitJson } from './fit';
import type { Placeholder } from './hygiene';

/** The content of one span, event or metric point, from the caller's functions to what may be written. */
export class Capture {
  readonly #runtime: Runtime;
  readonly #layout: Layout;
  readonly #maxLength: number;
  readonly #placeholder: Placeholder | undefined;
  #content: JsonObject = {};
  #partial: string[] | undefined;

  constructor(runtime: Runtime, layout: Layout, maxLength: number, placeholder?: Placeholder) {
    this.#placeholder = placeholder;
    this.#runtime = runtime;
    this.#layout = layout;
    // A pattern that `redact` looks for must not have been cut in two.
    this.#maxLength = runtime.settings.redact ? MAX_HELD_BYTES : maxLength;
  }

  /** Copies at once: applications go on to change their message lists. */
  add({ content }: Values): this {
    if (typeof content === 'function') this.#merge(resultOf(content));
    return this;
  }

  addErrorMessage(message: string | undefined): this {
    if (message) this.#content.errorMessage = message;
    return this;
  }

  /** False if some of an attribute was left out for its size. */
  isWhole(name: string): boolean {
    return !this.#partial?.includes(name);
  }

  /** The content, redacted. */
  finish(source: ContentSource): JsonObject {
    const { redact } = this.#runtime.settings;
    if (redact && Object.keys(this.#content).length > 0) {
      const redacted = resultOf(() => redact(this.#content as Content, source));
      this.#content = {};
      this.#merge(redacted);
    }
    return this.#content;
  }

  #merge(given: unknown): void {
    if (!isObject(given)) return;
    for (const [name, { field, type }] of this.#layout.optIn) {
      const copy = guarded(() => {
        const value = given[name];
        if (value === undefined || value === null) return undefined;
        const mustBeObject = isObjectShape(field.shape);
        const safe = new SafeCopy(this.#maxLength, this.#placeholder);
        const json = safe.of(mustBeObject ? parseObjectText(value) : value, field.keep === 'newest');
        if (!safe.isWhole) this.#partial = [...(this.#partial ?? []), name];
        const wrapped = mustBeObject && json !== undefined && !isJsonObject(json) ? { value: json } : json;
        return conform(wrapped, field.shape ?? (type === 'string' ? type : 'any'));
      });
      if (copy !== undefined) this.#content[name] = copy;
    }
    guarded(() => typeof given.errorMessage === 'string' && this.addErrorMessage(given.errorMessage));
  }
}

/** One attribute's text within `maxBytes`: JSON for a structured attribute. */
export function contentText(value: Json, slot: Slot, maxBytes: number): string | undefined {
  if (slot.type === 'any') return fitJson(value, maxBytes, slot.field);
  return cutToBytes(typeof value === 'string' ? value : JSON.stringify(value), maxBytes);
}

/** Hands `write` each content attribute's value. Templates come last: they are the ones to lose to a limit. */
export function writeContent(
  content: JsonObject,
  { optIn }: Layout,
  maxBytes: number,
  write: (key: string, written: AttributeValue, slot: Slot, value: Json) => void,
): void {
  const writeOne = (key: string, value: Json, slot: Slot): void => {
    const isText = slot.type === 'any' || slot.itemType === 'string';
    const written = isText ? contentText(value, slot, maxBytes) : asType(value, slot.itemType);
    if (written !== undefined && written !== '' && written !== '[]') write(key, written, slot, value);
  };
  for (const [name, slot] of optIn) {
    const value = content[name];
    if (value !== undefined && !isTemplate(slot)) writeOne(slot.key, value, slot);
  }
  for (const [name, slot] of optIn) {
    const entries = content[name];
    if (!isJsonObject(entries) || !isTemplate(slot)) continue;
    for (const [key, value] of templateEntries(slot, entries)) writeOne(key, value as Json, slot);
  }
}
