import { isDeepStrictEqual } from 'node:util';
import type { JsonSchema } from '../resolve/facts';

const isSchema = (value: unknown): value is JsonSchema =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const listOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

/** Whether a schema only gained optional properties, definitions or alternatives, or requires less. */
export function isWidened(old: unknown, now: unknown): boolean {
  if (!isSchema(old) || !isSchema(now)) return isDeepStrictEqual(old, now);
  return Object.keys({ ...old, ...now }).every((keyword) => {
    const [before, after] = [old[keyword], now[keyword]];
    switch (keyword) {
      case '$defs':
      case 'properties':
        return Object.entries(before ?? {}).every(
          ([name, part]) => isSchema(after) && isWidened(part, after[name]),
        );
      case 'anyOf':
      case 'oneOf':
      case 'enum':
        return (
          before !== undefined &&
          listOf(before).every((one) => listOf(after).some((other) => isWidened(one, other)))
        );
      case 'required':
        return listOf(after).every((name) => listOf(before).includes(name));
      case 'items':
      case 'additionalProperties':
        return isWidened(before, after);
      default:
        return isDeepStrictEqual(before, after);
    }
  });
}
