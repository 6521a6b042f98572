import type { ObjectShape, Shape } from '../../../generated/definitions';
import { isJsonObject, type Json } from './copy';

/** Makes a copy of ours fit its schema by removing what does not; `undefined` if nothing of it can stay. */
export function conform(value: Json | undefined, shape: Shape): Json | undefined {
  if (typeof shape === 'string') return shape === 'any' || typeof value === shape ? value : undefined;
  if ('items' in shape) {
    if (!Array.isArray(value)) return undefined;
    let length = 0;
    for (const item of value) {
      if (conform(item, shape.items) !== undefined) value[length++] = item;
    }
    if (length < value.length) value.length = length;
    return value;
  }
  if (!isJsonObject(value)) return undefined;
  const { required, optional } = shape;
  for (const name in required) {
    if (conform(value[name], required[name] as Shape) === undefined) return undefined;
  }
  for (const name in optional) {
    if (name in value && conform(value[name], optional[name] as Shape) === undefined) delete value[name];
  }
  return value;
}

export const isObjectShape = (shape: Shape | undefined): shape is ObjectShape =>
  typeof shape === 'object' && !('items' in shape);

/** A list's shape whose items must have some members that `shape` leaves optional. */
export function requiring(shape: Shape, members: readonly string[]): Shape {
  if (typeof shape === 'string' || !('items' in shape) || !isObjectShape(shape.items)) return shape;
  const { required, optional } = shape.items;
  const added = Object.fromEntries(members.map((name) => [name, optional?.[name] ?? 'any']));
  return { items: { required: { ...required, ...added }, optional } };
}

/** The object that a text is the JSON of; any other value as it is. */
export function parseObjectText(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*\{/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}
