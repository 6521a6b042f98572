import { existsSync, realpathSync } from 'node:fs';
import { basename, isAbsolute, join, relative, sep } from 'node:path';
import { z } from 'zod';
import type { JsonSchema, Location } from '../resolve/facts';
import { SpecError } from '../spec-error';
import type { Written } from './format';
import { type Definition, filesUnder } from './registry';
import { type Path, quote, validate } from './validate';
import { readYamlFile } from './yaml-file';

export type SchemaReader = (attribute: Definition<Written<'attributes'>>) => JsonSchema | undefined;

/** Finds an attribute's schema below `root`: by its annotation, or else in `docs/` by its name. */
export function schemaReader(root: string): SchemaReader {
  let documented: string[] | undefined;
  return ({ id, written, locate }) => {
    const path = written.annotations?.type?.json_schema;
    if (path !== undefined)
      return readSchema(within(root, path, locate(['annotations', 'type', 'json_schema'])));
    if (written.type !== 'any') return undefined;
    documented ??= filesUnder(join(root, 'docs'), /\.json$/);
    const file = documented.find((candidate) => basename(candidate) === schemaFileName(id));
    return file === undefined ? undefined : readSchema(file);
  };
}

/** As upstream names its schemas: the attribute's key, with hyphens. */
export const schemaFileName = (key: string): string => `${key.replace(/[._]/g, '-')}.json`;

function within(root: string, path: string, at: Location): string {
  const file = join(root, path);
  const exists = existsSync(file);
  const route = exists ? relative(realpathSync(root), realpathSync(file)) : relative(root, file);
  if (isAbsolute(route) || route.split(sep)[0] === '..') {
    throw new SpecError(at, `the JSON schema ${quote(path)} is outside ${root}`);
  }
  if (!exists) throw new SpecError(at, `the JSON schema ${quote(path)} does not exist in ${root}`);
  return file;
}

const PROSE = new Set(['title', 'description', 'examples', '$comment']);
/** Keywords whose value is a schema or a list of schemas, and those whose value names schemas. */
const HOLD_SCHEMAS = new Set(
  `items prefixItems additionalItems unevaluatedItems contains additionalProperties unevaluatedProperties
   propertyNames anyOf oneOf allOf not if then else contentSchema`.split(/\s+/),
);
const NAME_SCHEMAS = new Set(['properties', 'patternProperties', 'dependentSchemas', '$defs', 'definitions']);

const anyMapping = z.record(z.string(), z.unknown());
const jsonType = z.enum(['object', 'array', 'string', 'number', 'integer', 'boolean', 'null']);
const alternatives = z.array(z.unknown()).min(1).optional();
const keywords = z.looseObject({
  type: z.union([jsonType, z.array(jsonType)]).optional(),
  $ref: z.string().optional(),
  required: z.array(z.string()).optional(),
  enum: alternatives,
  anyOf: alternatives,
  oneOf: alternatives,
  allOf: alternatives,
});

function readSchema(file: string): JsonSchema {
  const { data: root, locate } = readYamlFile(file, anyMapping);

  const child = (value: unknown, path: Path): unknown => {
    if (Array.isArray(value)) return value.map((item, index) => child(item, [...path, index]));
    return typeof value === 'boolean' ? value : withoutProse(value, path);
  };
  const entriesAt = (value: unknown, path: Path): [string, unknown][] =>
    Object.entries(validate(anyMapping, value, locate, path));

  const withoutProse = (schema: unknown, path: Path): JsonSchema => {
    const { $ref } = validate(keywords, schema, locate, path);
    if ($ref?.startsWith('#/') && !pointsAtSomething($ref, root)) {
      throw new SpecError(locate([...path, '$ref']), `$ref ${quote($ref)} points at nothing`);
    }
    // Only keywords are prose: a property may well be called `description`.
    const facts = entriesAt(schema, path).filter(([keyword]) => !PROSE.has(keyword));
    return Object.fromEntries(
      facts.map(([keyword, value]) => {
        const here = [...path, keyword];
        if (HOLD_SCHEMAS.has(keyword)) return [keyword, child(value, here)];
        if (!NAME_SCHEMAS.has(keyword)) return [keyword, value];
        const named = entriesAt(value, here).map(([name, item]) => [name, child(item, [...here, name])]);
        return [keyword, Object.fromEntries(named)];
      }),
    );
  };
  return withoutProse(root, []);
}

function pointsAtSomething(pointer: string, root: unknown): boolean {
  let node = root;
  for (const step of pointer.split('/').slice(1)) {
    const name = step.replaceAll('~1', '/').replaceAll('~0', '~');
    if (typeof node !== 'object' || node === null || !Object.hasOwn(node, name)) return false;
    node = (node as Record<string, unknown>)[name];
  }
  return true;
}
