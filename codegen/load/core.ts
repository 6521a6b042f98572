import { z } from 'zod';
import { attribute, attributeGroup, type Written } from './format';
import { type Definition, define } from './registry';
import { validate } from './validate';
import { readYamlFile } from './yaml-file';

/** The core conventions. They are large and not ours, so an item is checked only when it is asked for. */
export interface Core {
  attribute(key: string): Definition<Written<'attributes'>> | undefined;
  group(id: string): Definition<Written<'attribute_groups'>> | undefined;
}

const entry = z.looseObject({
  annotations: z
    .looseObject({ dependency_resolution: z.looseObject({ exclude: z.boolean().optional() }).optional() })
    .nullish(),
});
const entries = z.array(entry).nullish();
const holders = z.array(entry.extend({ attributes: entries })).nullish();
const coreFile = z.looseObject({
  attributes: entries,
  attribute_groups: holders,
  spans: holders,
  groups: holders,
});

type Entry = z.infer<typeof entry>;

/** Core keeps deprecated copies of what moved to other registries, and marks them so. */
const isExcluded = (item: Entry): boolean => item.annotations?.dependency_resolution?.exclude === true;

/** Reads both of core's formats: `definition/2`, and the older `groups:` with `id` and `extends`. */
export function readCore(files: readonly string[]): Core {
  const attributes = new Map<string, Definition<unknown>>();
  const groups = new Map<string, Definition<unknown>>();

  for (const { data, locate } of files.map((file) => readYamlFile(file, coreFile))) {
    const add = (to: typeof groups, id: unknown, written: unknown, ...path: PropertyKey[]): void => {
      if (typeof id === 'string') to.set(id, define(id, written, locate, path));
    };
    data.attributes?.forEach((item, index) => {
      if (!isExcluded(item)) add(attributes, item.key, item, 'attributes', index);
    });
    data.attribute_groups?.forEach((group, index) => {
      add(groups, group.id, group, 'attribute_groups', index);
    });
    data.spans?.forEach((span, index) => {
      const id = `span.${span.type}`;
      add(groups, id, { id, attributes: span.attributes }, 'spans', index);
    });
    data.groups?.forEach((group, index) => {
      if (isExcluded(group)) return;
      const members = group.attributes ?? [];
      members.forEach((item, position) => {
        if (!isExcluded(item))
          add(attributes, item.id, asAttribute(item), 'groups', index, 'attributes', position);
      });
      const references = [
        ...members.map(asReference),
        ...(group.extends ? [{ ref_group: group.extends }] : []),
      ];
      add(groups, group.id, { id: group.id, attributes: references }, 'groups', index);
    });
  }

  return {
    attribute: (key) => checked(attribute, attributes.get(key)),
    group: (id) => checked(attributeGroup, groups.get(id)),
  };
}

function asAttribute({ id, type, brief, note, stability, deprecated, annotations }: Entry): Entry {
  return { key: id, type, brief, note, stability, deprecated, annotations };
}

function asReference({ id, ref = id, requirement_level, sampling_relevant }: Entry): Entry {
  return { ref, requirement_level, sampling_relevant };
}

function checked<T>(schema: z.ZodType<T>, item: Definition<unknown> | undefined): Definition<T> | undefined {
  return item && { ...item, written: validate(schema, item.written, item.locate) };
}
