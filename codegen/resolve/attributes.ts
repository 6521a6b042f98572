import type { Written } from '../load/format';
import type { Definition } from '../load/registry';
import { quote } from '../load/validate';
import { SpecError } from '../spec-error';
import type { AttributeFact, Deprecation, EnumMember, Item, JsonSchema, ScalarType } from './facts';

type Attribute = Definition<Written<'attributes'>>;
type Lifecycle = Pick<Written<'attributes'>, 'stability' | 'deprecated'>;

/** What every kind of item has. A refinement inherits what it does not state from `parent`. */
export function itemFact({ id, at, written }: Definition<Lifecycle>, parent?: Item): Item {
  return {
    id,
    stability: written.stability ?? parent?.stability ?? 'development',
    // The parent's replacement is not the refinement's.
    ...(parent?.deprecated && { deprecated: { reason: parent.deprecated.reason } }),
    ...deprecation(written),
    at,
  };
}

function deprecation({ deprecated }: Lifecycle): { deprecated?: Deprecation } {
  if (!deprecated) return {};
  const { reason, renamed_to: renamedTo } = deprecated;
  return { deprecated: renamedTo === undefined ? { reason } : { reason, renamedTo } };
}

export function attributeFact(
  attribute: Attribute,
  origin: AttributeFact['origin'],
  schema: JsonSchema | undefined,
): AttributeFact {
  const { type } = attribute.written;
  const fact = { ...itemFact(attribute), origin, ...(schema && { schema }) };
  if (typeof type === 'string') return { ...fact, type };
  const members = type.members.map((member) => ({
    id: member.id,
    value: member.value ?? member.id,
    ...deprecation(member),
  }));
  return { ...fact, type: enumType(attribute, members), members };
}

function enumType({ id, locate }: Attribute, members: readonly EnumMember[]): ScalarType {
  const seen = new Set<string>();
  const kind = typeof members[0]?.value;
  members.forEach((member, index) => {
    const fault = (cause: string) => new SpecError(locate(['type', 'members', index]), cause);
    if (seen.has(member.id)) throw fault(`${id} has two members ${quote(member.id)}`);
    if (typeof member.value !== kind) throw fault(`the values of ${id} mix strings and numbers`);
    seen.add(member.id);
  });
  if (kind === 'string') return 'string';
  return members.every(({ value }) => Number.isInteger(value)) ? 'int' : 'double';
}
