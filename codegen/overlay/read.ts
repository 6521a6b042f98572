import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type ZodType, z } from 'zod';
import { readYamlFile } from '../load/yaml-file';
import type { Location } from '../resolve/facts';
import { readParked } from './parked';
import * as schemas from './schema';

/** One item of the overlay, and the way to the line of any of its members. */
export interface Entry<T> {
  readonly value: T;
  at(...path: readonly PropertyKey[]): Location;
}

export type Entries<T> = ReadonlyMap<string, Entry<T>>;

export interface Overlay {
  readonly settings: Entry<schemas.Settings>;
  readonly attributes: Entries<schemas.AttributeOverlay>;
  readonly spans: Entries<schemas.SpanOverlay>;
  readonly metrics: Entries<schemas.MetricOverlay>;
  readonly events: Entries<schemas.EventOverlay>;
  readonly entities: Entries<schemas.EntityOverlay>;
  readonly translations: Entries<schemas.TranslationOverlay>;
  /** The causes for which an entry may be dead. */
  readonly parked: ReadonlySet<string>;
}

function readEntries<T>(file: string, schema: ZodType<T>): Entries<T> {
  if (!existsSync(file)) return new Map();
  const { data, locate } = readYamlFile(file, z.record(z.string(), schema).nullish());
  return new Map(
    Object.entries(data ?? {}).map(([id, value]) => [id, { value, at: (...path) => locate([id, ...path]) }]),
  );
}

export function readOverlay(folder: string): Overlay {
  const settings = readYamlFile(join(folder, 'settings.yaml'), schemas.settingsSchema);
  return {
    settings: { value: settings.data, at: (...path) => settings.locate(path) },
    attributes: readEntries(join(folder, 'attributes.yaml'), schemas.attributeSchema),
    spans: readEntries(join(folder, 'spans.yaml'), schemas.spanSchema),
    metrics: readEntries(join(folder, 'metrics.yaml'), schemas.metricSchema),
    events: readEntries(join(folder, 'events.yaml'), schemas.eventSchema),
    entities: readEntries(join(folder, 'entities.yaml'), schemas.entitySchema),
    translations: readEntries(join(folder, 'translations.yaml'), schemas.translationSchema),
    parked: readParked(folder),
  };
}
