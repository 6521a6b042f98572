import { capitalise, pascalCase } from '../model/names';
import type { JsonSchema } from '../resolve/facts';
import { literal, memberName } from './escape';

/** Stands in data for the constant that holds it. */
class Reference {
  constructor(readonly name: string) {}
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Plain data as source, without its undefined members. The formatter breaks the lines. */
export function dataSource(value: unknown): string {
  if (value instanceof Reference) return value.name;
  if (Array.isArray(value)) return `[${value.map(dataSource).join(', ')}]`;
  if (!isRecord(value)) return literal(value);
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  return `{${members.map(([name, member]) => `${memberName(name)}: ${dataSource(member)}`).join(', ')}}`;
}

const mapValues = (record: object, map: (value: unknown, name: string) => unknown): JsonSchema =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, map(value, name)]));

/** Keeps what decides validity. The checker fetches nothing, so another document allows any schema. */
function essentials(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(essentials);
  if (!isRecord(node)) return node;
  if (typeof node.$ref === 'string' && !node.$ref.startsWith('#')) {
    return node.$ref.includes('json-schema.org') ? { type: ['object', 'boolean'] } : {};
  }
  return mapValues(node, (value, keyword) => {
    if (/^(default|format|deprecated|\$id|\$schema)$/.test(keyword)) return undefined;
    if (keyword === 'additionalProperties' && value === true) return undefined;
    if (keyword === 'const' || keyword === 'enum') return value;
    const holdsNames = /^(properties|patternProperties|\$defs|definitions)$/.test(keyword);
    return holdsNames && isRecord(value) ? mapValues(value, essentials) : essentials(value);
  });
}

/** Writes each schema, and each definition that schemas share, once. */
export class SchemaConstants {
  readonly constants: { name: string; source: string }[] = [];

  add(property: string, schema: JsonSchema): Reference {
    const { $defs, ...root } = essentials(schema) as JsonSchema;
    const shared = isRecord($defs)
      ? mapValues($defs, (definition, name) => this.constant(`of${pascalCase(name)}`, definition))
      : undefined;
    return this.constant(`schema${capitalise(property)}`, { ...root, $defs: shared });
  }

  private constant(wanted: string, value: unknown): Reference {
    const source = dataSource(value);
    const namesakes = this.constants.filter(({ name }) => name.split('_')[0] === wanted);
    const same = namesakes.find((constant) => constant.source === source);
    const name = same?.name ?? (namesakes.length === 0 ? wanted : `${wanted}_${namesakes.length + 1}`);
    if (!same) this.constants.push({ name, source });
    return new Reference(name);
  }
}
