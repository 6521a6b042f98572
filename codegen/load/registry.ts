import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Location } from '../resolve/facts';
import { SpecError } from '../spec-error';
import { definitionFile, SECTIONS, type Section, type Written } from './format';
import type { Locate } from './validate';
import { readYamlFile } from './yaml-file';

/** One item as its file states it, with no reference followed. */
export interface Definition<T> {
  readonly id: string;
  readonly written: T;
  readonly at: Location;
  /** Paths start at the item. */
  readonly locate: Locate;
}

/** The definitions of some `definition/2` files: for each section by id, in the order of the ids. */
export type Registry = { readonly [S in Section]: ReadonlyMap<string, Definition<Written<S>>> };

const ID_FIELDS: Readonly<Record<Section, string>> = {
  attributes: 'key',
  attribute_groups: 'id',
  spans: 'type',
  span_refinements: 'id',
  metrics: 'name',
  metric_refinements: 'id',
  events: 'name',
  event_refinements: 'id',
  entities: 'type',
  entity_refinements: 'id',
};

export function readRegistry(files: readonly string[]): Registry {
  const parsed = files.map((file) => readYamlFile(file, definitionFile));
  const readSection = (section: Section): ReadonlyMap<string, Definition<unknown>> => {
    const definitions = new Map<string, Definition<unknown>>();
    for (const { data, locate } of parsed) {
      data[section].forEach((written: Record<string, unknown>, index) => {
        const definition = define(String(written[ID_FIELDS[section]]), written, locate, [section, index]);
        refuseDuplicate(definition, definitions.get(definition.id));
        definitions.set(definition.id, definition);
      });
    }
    return sortedById(definitions);
  };
  return Object.fromEntries(SECTIONS.map((section) => [section, readSection(section)])) as Registry;
}

export function define<T>(
  id: string,
  written: T,
  locate: Locate,
  path: readonly PropertyKey[],
): Definition<T> {
  return { id, written, at: locate(path), locate: (rest) => locate([...path, ...rest]) };
}

export function refuseDuplicate(
  item: { id: string; at: Location },
  first: { at: Location } | undefined,
): void {
  if (first)
    throw new SpecError(item.at, `${item.id} is already defined at ${first.at.file}:${first.at.line}`);
}

/** By code unit, so that the order is the same in every locale. */
export const sortedById = <T>(items: Iterable<readonly [string, T]>): Map<string, T> =>
  new Map([...items].sort(([a], [b]) => (a < b ? -1 : 1)));

/** The files below `folder` whose name matches, in a fixed order. Hidden files are editors' and archivers'. */
export function filesUnder(folder: string, name: RegExp): string[] {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return [];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => name.test(path) && !/(^|[\\/])\./.test(path))
    .sort()
    .map((path) => join(folder, path));
}

export const isManifest = (file: string): boolean => /^(registry_)?manifest\.ya?ml$/.test(basename(file));

/** The YAML files of a checkout of semantic conventions, with its manifest. */
export function modelFiles(checkout: string): string[] {
  const files = filesUnder(join(checkout, 'model'), /\.ya?ml$/);
  if (!files.every(isManifest)) return files;
  const cause = existsSync(checkout)
    ? 'found no definitions in model/; give the folder that holds model/'
    : 'the folder does not exist';
  throw new SpecError({ file: checkout, line: 1 }, cause);
}
