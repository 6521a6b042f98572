export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Throws on a member that is unknown or fails its test. `undefined` counts as not given. */
export function checkMembers(
  what: string,
  given: unknown,
  rules: Readonly<Record<string, readonly [expected: string, accepts: (value: unknown) => boolean]>>,
): void {
  const shape = `{ ${Object.keys(rules).join(', ')} }`;
  if (!isObject(given) || Array.isArray(given) || 'then' in given) {
    throw new TypeError(`the ${what} must be an object: ${shape}`);
  }
  const stranger = Object.keys(given).find((name) => !Object.hasOwn(rules, name));
  if (stranger !== undefined) throw new TypeError(`there is no "${stranger}" in the ${what}: ${shape}`);
  for (const [name, [expected, accepts]] of Object.entries(rules)) {
    if (given[name] !== undefined && !accepts(given[name]))
      throw new TypeError(`"${name}" must be ${expected}`);
  }
}
