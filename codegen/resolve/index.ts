import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { readCore } from '../load/core';
import { schemaReader } from '../load/json-schema';
import { isManifest, modelFiles, readRegistry } from '../load/registry';
import { readYamlFile } from '../load/yaml-file';
import { SpecError } from '../spec-error';
import type { Facts } from './facts';
import { type Resolution, resolve } from './resolve';

/** The files of `spec/` that hold upstream's own definitions. */
export const REGISTRY_FILES = [
  'registry.yaml',
  'spans.yaml',
  'metrics.yaml',
  'events.yaml',
  'entities.yaml',
] as const;
export const CORE_FILE = 'core.yaml';
export const PIN_FILE = 'pin.json';

const word = z.string().regex(/^[\w:/.@+~%-]+$/, 'expected a URL, a commit or a version, without spaces');
export const pinSchema = z.strictObject({
  repository: word,
  commit: word,
  schemaUrl: word,
  coreVersion: word,
});

/** Which revision of upstream `spec/` holds. */
export type Pin = Readonly<z.infer<typeof pinSchema>>;

export const readPin = (specDir: string): Pin => readYamlFile(join(specDir, PIN_FILE), pinSchema).data;

/** Resolves the pinned files of `spec/`. */
export function resolveSpec(specDir: string): Facts {
  const registry = readRegistry(REGISTRY_FILES.map((name) => join(specDir, name)));
  const known: readonly string[] = [...REGISTRY_FILES, CORE_FILE];
  const stray = readdirSync(specDir).find((name) => /^[^.].*\.ya?ml$/.test(name) && !known.includes(name));
  if (stray) {
    throw new SpecError(
      { file: join(specDir, stray), line: 1 },
      `this file would not be read; move its definitions to one of ${known.join(', ')}`,
    );
  }
  return resolve({ registry, core: readCore([join(specDir, CORE_FILE)]) }, schemaReader(specDir)).facts;
}

/** Resolves a checkout of upstream against one of the core conventions. Each holds `model/`. */
export const resolveUpstream = (upstreamDir: string, coreDir: string): Facts =>
  readUpstream(upstreamDir, coreDir).facts;

export function readUpstream(upstreamDir: string, coreDir: string): Resolution {
  const definitionsIn = (checkout: string) => modelFiles(checkout).filter((file) => !isManifest(file));
  const registry = readRegistry(definitionsIn(upstreamDir));
  return resolve({ registry, core: readCore(definitionsIn(coreDir)) }, schemaReader(upstreamDir));
}

/**
 * Resolves a registry that builds on `base`: it may refer to the base's attributes, groups and signals.
 * The result holds its own items only. Its JSON schemas are relative to the first file's folder.
 */
export function resolveExtension(files: readonly string[], base: Facts): Facts {
  return resolve({ registry: readRegistry(files), base }, schemaReader(dirname(files[0] ?? '.'))).facts;
}
