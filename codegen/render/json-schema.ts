import type { JsonSchema } from '../resolve/facts';

/** The keywords of a JSON schema that types and shapes are made from. */
export interface SchemaNode {
  readonly $ref?: string;
  readonly $defs?: Readonly<Record<string, SchemaNode>>;
  readonly anyOf?: readonly SchemaNode[];
  readonly oneOf?: readonly SchemaNode[];
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly type?: string | readonly string[];
  readonly items?: SchemaNode;
  readonly properties?: Readonly<Record<string, SchemaNode>>;
  readonly required?: readonly string[];
  readonly deprecated?: boolean;
}

export const asNode = (schema: JsonSchema): SchemaNode => schema;

export const definitionName = (node: SchemaNode): string | undefined =>
  node.$ref?.match(/^#\/\$defs\/(.+)$/)?.[1];

/** What a node refers to; a reference to another document allows anything. */
export function follow(node: SchemaNode, root: SchemaNode): SchemaNode {
  return node.$ref === undefined ? node : (root.$defs?.[definitionName(node) ?? ''] ?? {});
}

export function alternatives(node: SchemaNode): readonly SchemaNode[] | undefined {
  return (
    node.anyOf ??
    node.oneOf ??
    (typeof node.type === 'object' ? node.type.map((type) => ({ ...node, type })) : undefined)
  );
}

/** Among objects that a constant member tells apart, the one that has none and so takes all others. */
export function catchAll(members: readonly SchemaNode[], root: SchemaNode): SchemaNode | undefined {
  const isObject = (member: SchemaNode): boolean => follow(member, root).properties !== undefined;
  const isTagged = (member: SchemaNode): boolean =>
    Object.values(follow(member, root).properties ?? {}).some((property) => property.const !== undefined);
  return members.some(isTagged) ? members.find((member) => isObject(member) && !isTagged(member)) : undefined;
}
