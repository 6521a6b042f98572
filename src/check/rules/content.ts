import { type OutputUnit, type Schema, Validator } from '@cfworker/json-schema';
import type { JsonSchema } from '../../../generated/model';
import { isObject } from '../../runtime/guard';
import type { AttributeSpec } from '../dialect';
import { type Fault, violation, warning } from '../finding';
import { shown } from '../words';

/** A span may hold content as JSON text; a log record must hold the structure itself. */
export type ContentForm = 'text-or-structure' | 'structure';

/**
 * Upstream's unions of parts end in a generic member, which accepts a malformed known part too.
 * This makes a part's tag choose its member, which also gives an error that names the cause.
 */
function byTag(node: Schema, root: Schema): Schema {
  const follow = (member: Schema): Schema => root.$defs?.[member.$ref?.split('/').at(-1) ?? ''] ?? member;
  const tagOf = (member: Schema): [name: string, tag: unknown] | undefined => {
    for (const [name, property] of Object.entries(follow(member).properties ?? {})) {
      if (typeof property === 'object' && property.const !== undefined) return [name, property.const];
    }
    return undefined;
  };
  const { anyOf: members = [], ...rest } = node;
  const generic = members.filter((member) => !tagOf(member));
  if (generic.length === members.length || generic.length !== 1) return node;
  const chain = members.reduceRight<Schema>((otherwise, member) => {
    const [name, tag] = tagOf(member) ?? [];
    if (!name) return otherwise;
    const condition: Schema = { required: [name], properties: { [name]: { const: tag } } };
    // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword
    return { if: condition, then: member, else: otherwise };
  }, generic[0] ?? {});
  return { ...rest, ...chain };
}

const validators = new Map<JsonSchema, { published: Validator; tagged: Validator }>();

function validatorsOf(schema: JsonSchema): { published: Validator; tagged: Validator } {
  let pair = validators.get(schema);
  if (!pair) {
    // Each validator gets a copy, since it writes into its schema.
    const text = JSON.stringify(schema);
    const root: Schema = JSON.parse(text);
    const tagged: Schema = JSON.parse(text, (_, node) => (node?.anyOf ? byTag(node, root) : node));
    pair = {
      published: new Validator(JSON.parse(text), '2020-12'),
      tagged: new Validator(tagged, '2020-12'),
    };
    validators.set(schema, pair);
  }
  return pair;
}

/** Of a chain of errors, the one that lies deepest in the value. Its text names no value, only types and members. */
function causeOf(errors: readonly OutputUnit[]): string {
  const depth = ({ instanceLocation }: OutputUnit): number => instanceLocation.split('/').length;
  const deepest = errors.reduce((best, error) => (depth(error) >= depth(best) ? error : best));
  return shown(`at ${deepest.instanceLocation.slice(1) || '/'}: ${deepest.error}`);
}

/** A structure is copied, because an SDK's may hold what JSON cannot, such as `undefined`. */
function asJson(value: unknown): unknown {
  try {
    return JSON.parse(typeof value === 'string' ? value : JSON.stringify(value));
  } catch {
    return undefined;
  }
}

export function checkContent(
  attribute: string,
  value: unknown,
  { schema, requiredMembers = [] }: AttributeSpec,
  form: ContentForm,
  faults: Fault[],
): void {
  if (!schema) return;
  const content = asJson(value);
  if (content === undefined) {
    const fix = 'Write JSON in its schema. If a length limit cut it, shorten the text inside it instead.';
    faults.push(violation('content-schema', `${attribute} is not JSON`, fix, { attribute }));
    return;
  }
  if (form === 'structure' && typeof value === 'string') {
    const message = `${attribute} is JSON text, but on an event it must be structured`;
    faults.push(violation('content-encoding', message, 'Write the value itself.', { attribute }));
  }

  const { published, tagged } = validatorsOf(schema);
  const { valid, errors } = tagged.validate(content);
  if (!valid) {
    const particulars = { attribute, detail: causeOf(errors) };
    faults.push(
      published.validate(content).valid
        ? warning(
            'content-part',
            `${attribute} has an item of a known type without that type's members`,
            'Give it those members, or a type of your own.',
            particulars,
          )
        : violation(
            'content-schema',
            `${attribute} fails its JSON schema`,
            'Convert it to that schema.',
            particulars,
          ),
    );
  }
  for (const member of requiredMembers) {
    const index = Array.isArray(content)
      ? content.findIndex((item) => isObject(item) && item[member] == null)
      : -1;
    if (index < 0) continue;
    const particulars = { attribute, detail: `at /${index}` };
    faults.push(
      violation(
        'content-schema',
        `${attribute} has an item without ${member}`,
        `Add ${member}.`,
        particulars,
      ),
    );
  }
}
