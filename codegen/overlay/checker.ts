import { z } from 'zod';
import { nameTemplate } from '../load/format';
import { readYamlFile } from '../load/yaml-file';
import type { Audit } from './audit';

const key = z.string();
const keys = z.array(key).default([]);
/** From a name to the attribute that takes its place. */
const replacements = z.record(key, key).default({});

const names = z.array(nameTemplate).default([]);
const types = z.record(key, z.enum(['string', 'int', 'double', 'boolean'])).default({});

const signals = z
  .record(
    key,
    z.strictObject({
      /** Attributes that the signal may have beside its own. */
      allowed: keys,
      /** Required attributes that it may lack. */
      optional: keys,
      /** Span names that are right too. */
      names,
      /** Conditions that the builders' types leave open: `needs` goes with each of these values of `given`. */
      rules: z.array(z.strictObject({ given: key, values: keys, needs: key })).default([]),
      /** For a metric: the only span types whose operations it measures, and those whose operations it never does. */
      only_for: keys,
      never_for: keys,
    }),
  )
  .default({});

const checkerSchema = z.strictObject({
  /** A name that starts so must be in the conventions. */
  namespaces: keys,
  /** Shared with a vendor's own keys, so an unknown one is only a warning. */
  vendor_namespaces: keys,
  /** Attributes that applications copy onto every span. They do not make it a GenAI span. */
  context: keys,
  usage: z.strictObject({
    totals: keys,
    /** The same on two spans that describe one call. */
    call_id: key,
    /** Shares that some libraries leave out of their total. */
    left_out: keys,
    /** Counts that cannot overlap, beside those by which a metric is split. */
    disjoint: z.array(z.strictObject({ total: key, parts: keys })).default([]),
  }),
  signals,
  outdated: z.strictObject({
    attributes: replacements,
    values: z.record(key, replacements).default({}),
    events: replacements,
  }),
  mistaken: replacements,
  /** By translation: what those conventions allow and the pin does not, in the pin's keys. */
  older: z
    .record(
      key,
      z.strictObject({
        types,
        without_schema: keys,
        signals,
      }),
    )
    .default({}),
  gateway: z.strictObject({
    namespace: key,
    /** Under another namespace, one of these and one more of the gateway's keys mark its spans. */
    markers: keys,
    types,
    /** By span kind: names that are right beside those of the gateway's own overlay. */
    names: z.record(key, names),
  }),
});

export type CheckerOverlay = z.infer<typeof checkerSchema>;

/** Reads the file, and notes as dead each id in it that is none of the `known` ones. */
export function readCheckerOverlay(file: string, known: ReadonlySet<string>, audit: Audit): CheckerOverlay {
  const { data, locate } = readYamlFile(file, checkerSchema);
  const expect = (ids: readonly string[], ...path: string[]): void => {
    for (const id of ids.filter((candidate) => !known.has(candidate))) {
      audit.noteDead({ at: locate(path), cause: `the checker's overlay names ${id}, which does not exist` });
    }
  };
  const idsOf = (table: CheckerOverlay['signals']): string[] =>
    Object.entries(table).flatMap(([id, entry]) => [
      id,
      ...entry.allowed,
      ...entry.optional,
      ...entry.only_for,
      ...entry.never_for,
      ...entry.rules.flatMap(({ given, needs }) => [given, needs]),
    ]);

  const { totals, call_id, left_out, disjoint } = data.usage;
  expect(data.context, 'context');
  expect(
    [...totals, call_id, ...left_out, ...disjoint.flatMap(({ total, parts }) => [total, ...parts])],
    'usage',
  );
  expect(idsOf(data.signals), 'signals');
  expect(Object.values(data.outdated.attributes), 'outdated', 'attributes');
  expect(Object.keys(data.outdated.values), 'outdated', 'values');
  expect(Object.values(data.outdated.events), 'outdated', 'events');
  expect(Object.values(data.mistaken), 'mistaken');
  for (const [name, older] of Object.entries(data.older)) {
    expect([...Object.keys(older.types), ...older.without_schema, ...idsOf(older.signals)], 'older', name);
  }
  expect([...data.gateway.markers, ...Object.keys(data.gateway.types)], 'gateway');
  return data;
}
