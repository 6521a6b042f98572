import { isObject } from './guard';

/** What an option must be, in words, and the test for it. */
export type OptionRule = readonly [expected: string, accepts: (value: unknown) => boolean];

/** Throws on an option that is unknown or breaks its rule. `undefined` counts as not given. */
export function checkOptions(
  owner: string,
  options: unknown,
  rules: Readonly<Record<string, OptionRule>>,
): void {
  if (!isObject(options) || Array.isArray(options))
    throw new TypeError(`${owner}: the argument must be an object`);
  for (const [name, value] of Object.entries(options)) {
    const rule = Object.hasOwn(rules, name) ? rules[name] : undefined;
    if (!rule)
      throw new TypeError(`${owner}: there is no "${name}"; there are ${Object.keys(rules).join(', ')}`);
    if (value !== undefined && !rule[1](value)) throw new TypeError(`${owner}: "${name}" must be ${rule[0]}`);
  }
}

export const A_STRING: OptionRule = ['a string', (value) => typeof value === 'string'];
export const A_FUNCTION: OptionRule = ['a function', (value) => typeof value === 'function'];
export const A_POSITIVE_INTEGER: OptionRule = [
  'a positive integer below 2^31',
  (value) => Number.isInteger(value) && Number(value) > 0 && Number(value) < 2 ** 31,
];
export const oneOf = (...allowed: unknown[]): OptionRule => [
  `one of ${allowed.join(', ')}`,
  (value) => allowed.includes(value),
];
export const A_BOOLEAN: OptionRule = /* @__PURE__ */ oneOf(true, false);
