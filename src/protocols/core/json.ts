import { isRecord } from '../../runtime/guard';

/** Wire data is `unknown` until one of these has checked it. A value of the wrong type reads as absent. */
export type JsonObject = Readonly<Record<string, unknown>>;

const NO_FIELDS: JsonObject = {};
const NO_ITEMS: readonly unknown[] = [];

export function fields(value: unknown): JsonObject {
  return isRecord(value) ? value : NO_FIELDS;
}

export function items(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : NO_ITEMS;
}

/** For fields that take one value or a list of them. */
export function oneOrMany(value: unknown): readonly unknown[] {
  if (value === undefined || value === null) return NO_ITEMS;
  return Array.isArray(value) ? value : [value];
}

/** A string that is not empty: vendors send `""` for what they do not know. */
export function text(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}

export function texts(value: unknown): string[] | undefined {
  if (value === undefined) return undefined;
  const found = oneOrMany(value).filter((item) => typeof item === 'string');
  return found.length > 0 ? found : undefined;
}

export function number(value: unknown): number | undefined {
  return typeof value === 'number' && Number.isFinite(value) ? value : undefined;
}

export function integer(value: unknown): number | undefined {
  return typeof value === 'number' && Number.isInteger(value) ? value : undefined;
}

export function count(value: unknown): number | undefined {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0 ? value : undefined;
}

/** Adds counts. The sum is unknown only when both are. */
export function plus(a: number | undefined, b: number | undefined): number | undefined {
  return a === undefined ? b : a + (b ?? 0);
}

/** The value of JSON text, or `undefined` when it is not JSON. */
export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Tool arguments: parsed when they are JSON text, else as they are. */
export function parseArguments(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const parsed = parseJson(value);
  return parsed === undefined ? value : parsed;
}

export function decodeSegment(segment: string | undefined): string | undefined {
  try {
    return segment && decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
