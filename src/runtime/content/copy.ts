import { isRecord } from '../guard';
import { MAX_CONTENT_NODES, MAX_DEPTH } from '../limits';
import { CREDENTIAL_NAME, REDACTED, scrubSecrets } from '../secrets';
import { cutToLength } from '../text';
import { holdsCredentials, NO_HOLDER, omitted, type Placeholder, safeText } from './hygiene';

export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [name: string]: Json };

export const isJsonObject = isRecord as (value: unknown) => value is JsonObject;

export function setMember(object: JsonObject, name: string, value: Json): void {
  // Assigning to `__proto__` would set the prototype.
  if (name === '__proto__')
    Object.defineProperty(object, name, { value, enumerable: true, configurable: true, writable: true });
  else object[name] = value;
}

/** Texts up to this length are tags, names and ids more often than not. */
const SHORT_TEXT = 256;

export const shorten = (text: string, length: number): string => `${cutToLength(text, length)}…`;

const UNREADABLE = '[unreadable]';

function readMember(object: Record<string, unknown>, name: string): unknown {
  try {
    return object[name];
  } catch {
    return UNREADABLE;
  }
}

/** How many times the longest text all texts together may be, before the rest is not worth copying. */
const TEXTS_PER_COPY = 8;

/** Makes a plain JSON copy of any value, safe to write. One instance copies one attribute. */
export class SafeCopy {
  /** False once something was left out for its size. */
  isWhole = true;
  readonly #maxLength: number;
  readonly #placeholder: Placeholder;
  readonly #ancestors: object[] = [];
  #nodesLeft = MAX_CONTENT_NODES;
  #lengthLeft: number;

  constructor(maxLength: number, placeholder: Placeholder = omitted) {
    this.#maxLength = maxLength;
    this.#placeholder = placeholder;
    this.#lengthLeft = Math.max(maxLength * TEXTS_PER_COPY, 65_536);
  }

  /** With `fromEnd`, a list that is too long to copy loses its first items. */
  of(value: unknown, fromEnd = false): Json | undefined {
    const isReversed = fromEnd && Array.isArray(value);
    const copy = this.#copy(isReversed ? value.slice(-MAX_CONTENT_NODES).reverse() : value, '', NO_HOLDER);
    return isReversed && Array.isArray(copy) ? copy.reverse() : copy;
  }

  #hasRoom(): boolean {
    if (this.#nodesLeft > 0 && this.#lengthLeft > 0) return true;
    this.isWhole = false;
    return false;
  }

  #copy(value: unknown, name: string, holder: Record<string, unknown>): Json | undefined {
    this.#nodesLeft--;
    switch (typeof value) {
      case 'string':
        return this.#copyText(safeText(value, name, holder, this.#placeholder));
      case 'number':
        if (holdsCredentials(value, name, holder)) return REDACTED;
        return Number.isFinite(value) ? value : null;
      case 'boolean':
        return value;
      case 'bigint':
        return String(value);
      case 'object':
        if (value === null) return null;
        if (this.#ancestors.includes(value)) return '[circular]';
        if (this.#ancestors.length >= MAX_DEPTH - 1) return '[too deep]';
        this.#ancestors.push(value);
        try {
          return this.#copyObject(value, name, holder);
        } catch {
          return UNREADABLE;
        } finally {
          this.#ancestors.pop();
        }
      default:
        // A tool's response must be there, even if the tool returned nothing.
        return name === 'response' && holder.type ? null : undefined;
    }
  }

  #copyText(text: string | undefined): string | undefined {
    if (text === undefined) return undefined;
    const room = Math.max(Math.min(this.#maxLength, this.#lengthLeft), SHORT_TEXT);
    this.#lengthLeft -= Math.min(text.length, room);
    if (text.length <= room) return text;
    this.isWhole = false;
    return shorten(text, room);
  }

  #copyObject(value: object, name: string, holder: Record<string, unknown>): Json | undefined {
    if (holdsCredentials(value, name, holder)) return REDACTED;
    if (Array.isArray(value)) {
      // A header, as `Headers` and `Map` list their entries.
      const isCredential =
        value.length === 2 &&
        typeof value[0] === 'string' &&
        name === 'headers' &&
        CREDENTIAL_NAME.test(value[0]);
      return this.#copyItems(isCredential ? [value[0], REDACTED] : value, name, holder);
    }
    if (Object.getPrototypeOf(value) !== Object.prototype) {
      if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer)
        return this.#placeholder(value.byteLength);
      if (value instanceof Set) return this.#copyItems(value, name, holder);
      if (value instanceof Map) return this.#copyMembers(Object.fromEntries(value));
      if (value instanceof Error)
        return this.#copyMembers({ name: value.name, message: scrubSecrets(value.message) });
    }
    const { toJSON } = value as { toJSON?: unknown };
    return typeof toJSON === 'function'
      ? this.#copy(toJSON.call(value), name, holder)
      : this.#copyMembers(value as Record<string, unknown>);
  }

  #copyItems(items: Iterable<unknown>, name: string, holder: Record<string, unknown>): Json[] {
    const copy: Json[] = [];
    for (const item of items) {
      if (!this.#hasRoom()) break;
      copy.push(this.#copy(item, name, holder) ?? null);
    }
    return copy;
  }

  #copyMembers(object: Record<string, unknown>): JsonObject {
    const copy: JsonObject = {};
    for (const name of Object.keys(object)) {
      // Running out of length does not stop here, so that a message keeps the `role` after its long `parts`.
      if (this.#nodesLeft <= 0 && !this.#hasRoom()) break;
      const member = this.#copy(readMember(object, name), name, object);
      if (member !== undefined) setMember(copy, name, member);
    }
    return copy;
  }
}
