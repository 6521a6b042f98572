import { alternatives, catchAll, follow, type SchemaNode } from './json-schema';

/** As `Shape` in the generated definitions. */
type Shape =
  string | { items: Shape } | { required?: Record<string, Shape>; optional?: Record<string, Shape> };

const SCALARS: Readonly<Record<string, string>> = {
  string: 'string',
  number: 'number',
  integer: 'number',
  boolean: 'boolean',
};

/** The least that a value must have to pass a schema: small enough to ship, and to check on every call. */
export function shapeOf(node: SchemaNode, root: SchemaNode, ancestors: readonly SchemaNode[] = []): Shape {
  const target = follow(node, root);
  if (ancestors.includes(target)) return 'any';
  const inner = (child: SchemaNode): Shape => shapeOf(child, root, [...ancestors, target]);

  const members = alternatives(target)?.filter((member) => member.type !== 'null');
  if (members) {
    const widest = catchAll(members, root);
    if (widest) return inner(widest);
    const [first = 'any', ...others] = members.map(inner);
    return others.every((other) => other === first) ? first : 'any';
  }
  if (target.type === 'array') return { items: inner(target.items ?? {}) };
  if (target.type !== 'object') return SCALARS[String(target.type)] ?? 'any';

  const required: Record<string, Shape> = {};
  const optional: Record<string, Shape> = {};
  for (const [name, property] of Object.entries(target.properties ?? {})) {
    (target.required?.includes(name) ? required : optional)[name] = inner(property);
  }
  return Object.fromEntries(
    Object.entries({ required, optional }).filter(([, map]) => Object.keys(map).length > 0),
  );
}
