import type { Attribute } from '../model/model';
import { capitalise, Names, pascalCase } from '../model/names';
import { type Doc, literal, memberName } from './escape';
import { alternatives, asNode, catchAll, definitionName, follow, type SchemaNode } from './json-schema';
import { itemDoc, keyText } from './wording';

export interface Declaration {
  readonly name: string;
  readonly doc?: Doc;
  /** Takes the `Custom` parameter, because a catch-all lies somewhere inside. */
  readonly open: boolean;
  readonly alias?: string;
  readonly members?: readonly { readonly doc?: Doc; readonly source: string }[];
}

const SCALARS: Readonly<Record<string, string>> = {
  string: 'string',
  number: 'number',
  integer: 'number',
  boolean: 'boolean',
  null: 'null',
  object: 'object',
};

export const OPEN_STRING = '(string & {})';

/** Any string. `Lowercase` makes the compiler keep a caller's literal, by which a custom item is told. */
const ANY_TAG = `Lowercase<string> | ${OPEN_STRING}`;

function isOpen(node: SchemaNode, root: SchemaNode, seen = new Set<SchemaNode>()): boolean {
  const target = follow(node, root);
  if (seen.has(target)) return false;
  seen.add(target);
  const members = alternatives(target) ?? [];
  const children = [
    ...members,
    ...Object.values(target.properties ?? {}),
    ...(target.items ? [target.items] : []),
  ];
  return catchAll(members, root) !== undefined || children.some((child) => isOpen(child, root, seen));
}

/** Turns the content attributes' JSON schemas into declarations, and declares once what several share. */
export class ContentTypes {
  readonly declarations: Declaration[] = [];
  private readonly names = new Names();
  private readonly bodies = new Map<string, string>();

  private readonly attributeTypes: ReadonlySet<string>;

  constructor(attributes: readonly Attribute[]) {
    const typed = attributes.filter(({ members, schema }) => members || schema);
    this.attributeTypes = new Set(typed.map(({ property }) => capitalise(property)));
    for (const attribute of attributes) {
      if (attribute.schema) this.declareAttribute(attribute, asNode(attribute.schema));
    }
  }

  private declareAttribute(attribute: Attribute, root: SchemaNode): void {
    const name = this.names.claim(capitalise(attribute.property), attribute.id, attribute.at);
    const isFreeForm = root.type === 'object' && !root.properties;
    const note = isFreeForm ? ' What is not an object is written as `{ value }`.' : '';
    const alias = isFreeForm ? 'unknown' : this.typeOf(root, { root, attribute, named: new Map() });
    const doc = itemDoc(attribute, `${keyText(attribute)}.${note}`);
    this.declarations.push({ name, doc, open: isOpen(root, root), alias });
  }

  private typeOf(node: SchemaNode, schema: SchemaScope, isCatchAll = false): string {
    const definition = definitionName(node);
    if (definition !== undefined)
      return this.reference(definition, follow(node, schema.root), schema, isCatchAll);
    if (node.const !== undefined) return literal(node.const);
    if (node.enum) return node.enum.map(literal).join(' | ');
    const members = alternatives(node);
    if (members) return this.union(members, schema);
    if (node.type === 'array') return `readonly (${this.typeOf(node.items ?? {}, schema)})[]`;
    if (node.properties)
      return `{ ${this.membersOf(node, schema)
        .map(({ source }) => source)
        .join(' ')} }`;
    return SCALARS[String(node.type)] ?? 'unknown';
  }

  private union(members: readonly SchemaNode[], schema: SchemaScope): string {
    const widest = catchAll(members, schema.root);
    const hasEnum = members.some((member) => follow(member, schema.root).enum);
    const types = members.map((member) => {
      if (member === widest) return `(${this.typeOf(member, schema, true)} & Custom)`;
      const type = this.typeOf(member, schema);
      return hasEnum && type === 'string' ? OPEN_STRING : type;
    });
    return types.includes('unknown') ? 'unknown' : types.join(' | ');
  }

  private membersOf(
    node: SchemaNode,
    schema: SchemaScope,
    isCatchAll = false,
  ): { doc?: Doc; source: string }[] {
    return Object.entries(node.properties ?? {}).map(([name, property], index) => {
      const declared = this.typeOf(property, schema);
      const type = isCatchAll && index === 0 && declared === 'string' ? ANY_TAG : declared;
      const isRequired = node.required?.includes(name) ?? false;
      const suffix = isRequired || type === 'unknown' ? '' : ' | undefined';
      return {
        doc: property.deprecated
          ? { paragraphs: [], deprecated: 'The conventions no longer ask for it.' }
          : undefined,
        source: `${memberName(name)}${isRequired ? '' : '?'}: ${type}${suffix};`,
      };
    });
  }

  private reference(definition: string, node: SchemaNode, schema: SchemaScope, isCatchAll: boolean): string {
    const open = isOpen(node, schema.root);
    let name = schema.named.get(definition);
    if (name === undefined) {
      const body = JSON.stringify(node);
      name = pascalCase(definition);
      const isTaken = this.attributeTypes.has(name) || (this.bodies.get(name) ?? body) !== body;
      if (isTaken) name = capitalise(schema.attribute.property) + name;
      schema.named.set(definition, name);
      if (!this.bodies.has(name)) {
        this.bodies.set(
          this.names.claim(name, `${definition} in ${schema.attribute.id}`, schema.attribute.at),
          body,
        );
        this.declarations.push({ name, open, ...this.bodyOf(node, schema, isCatchAll) });
      }
    }
    return open ? `${name}<Custom>` : name;
  }

  private bodyOf(
    node: SchemaNode,
    schema: SchemaScope,
    isCatchAll: boolean,
  ): Pick<Declaration, 'alias' | 'members'> {
    if (!node.properties) return { alias: this.typeOf(node, schema) };
    const members = this.membersOf(node, schema, isCatchAll);
    // An object that states only its tag exists to carry other members. A catch-all gets them from `Custom`.
    const isCarrier = members.length === 1 && !isCatchAll;
    return { members: isCarrier ? [...members, { source: '[member: string]: unknown;' }] : members };
  }
}

interface SchemaScope {
  readonly root: SchemaNode;
  readonly attribute: Attribute;
  /** This schema's definitions, and the names that they were given. */
  readonly named: Map<string, string>;
}

export const takesCustom = ({ schema }: Attribute): boolean =>
  schema !== undefined && isOpen(asNode(schema), asNode(schema));
