import type { Audit } from '../overlay/audit';
import type { Overlay } from '../overlay/read';
import type { AttributeFact, Location, Signal as SignalFact } from '../resolve/facts';
import { SpecError } from '../spec-error';
import type { Attribute, FixedValue, Rule, Use } from './model';
import { Names } from './names';

/** What every step that builds the model works from. */
export interface Scope {
  readonly overlay: Overlay;
  readonly audit: Audit;
  readonly attributes: ReadonlyMap<string, Attribute>;
}

export const isDefined = <T>(value: T | undefined): value is T => value !== undefined;

export const attributeNamed = (scope: Scope, key: string, at: Location): Attribute | undefined =>
  scope.audit.expect(scope.attributes.get(key), at, `there is no attribute ${key}`);

/** Passes on an attribute that an overlay entry counts with. A move that retypes it kills the entry. */
export function numeric<T extends AttributeFact>(
  audit: Audit,
  attribute: T | undefined,
  at: Location,
): T | undefined {
  if (!attribute || attribute.type === 'int' || attribute.type === 'double') return attribute;
  audit.noteDead({ at, cause: `${attribute.id} has the type ${attribute.type}, which is no number` });
  return undefined;
}

export const findUse = (uses: readonly Use[], key: string | undefined): Use | undefined =>
  uses.find((use) => use.attribute.id === key);

/** The attribute of a signal that an overlay entry names. */
export function attributeOn(
  scope: Scope,
  signal: SignalFact,
  key: string,
  at: Location,
): Attribute | undefined {
  const isUsed = signal.attributes.some((use) => use.key === key);
  return scope.audit.expect(isUsed ? scope.attributes.get(key) : undefined, at, `${signal.id} has no ${key}`);
}

export function fixedValues(
  values: Readonly<Record<string, string>> | undefined,
  lookUp: (key: string) => Attribute | undefined,
): FixedValue[] {
  return Object.entries(values ?? {}).flatMap(([key, value]) => {
    const attribute = lookUp(key);
    return attribute ? [{ attribute, value }] : [];
  });
}

export function usesOf(
  scope: Scope,
  signal: SignalFact,
  conditions: Readonly<Record<string, string>> = {},
): Use[] {
  // An extension and its base may give out the same name, as long as no signal has both attributes.
  const names = new Names();
  return signal.attributes.map(({ key, level, samplingRelevant }) => {
    const attribute = scope.attributes.get(key);
    if (!attribute) throw new SpecError(signal.at, `${signal.id} refers to the unknown attribute ${key}`);
    names.claim(attribute.property, key, signal.at);
    const condition =
      level === 'conditionally_required' ? (conditions[key] ?? attribute.condition) : undefined;
    return { attribute, level, samplingRelevant, condition };
  });
}

/** The rules that follow from the attributes' own `needs`. */
export function pairRules(uses: readonly Use[]): Rule[] {
  return uses.flatMap(({ attribute }) => {
    const needed = findUse(uses, attribute.needs);
    return needed?.level === 'conditionally_required'
      ? [{ given: attribute, needs: [needed.attribute] }]
      : [];
  });
}
