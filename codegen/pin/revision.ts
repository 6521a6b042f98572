import { z } from 'zod';
import { isManifest, modelFiles } from '../load/registry';
import { readYamlFile } from '../load/yaml-file';
import { type Pin, pinSchema } from '../resolve';
import { SpecError } from '../spec-error';

const REPOSITORY = 'https://github.com/open-telemetry/semantic-conventions-genai';

const schemaUrl = pinSchema.shape.schemaUrl;
const manifestSchema = z.looseObject({
  schema_url: schemaUrl,
  dependencies: z.array(z.looseObject({ schema_url: schemaUrl.optional() })).nullish(),
});

export interface Revision {
  readonly pin: Pin;
  /** The core version that upstream asks for. */
  readonly wantedCore: string | undefined;
}

/** Reads which revision two checkouts hold. Their files cannot tell the repository or the commit. */
export function readRevision(upstreamDir: string, coreDir: string, known: Partial<Pin>): Revision {
  const manifest = readManifest(upstreamDir);
  if (!manifest) {
    const cause = 'there is no model/manifest.yaml; give a checkout of the GenAI conventions';
    throw new SpecError({ file: upstreamDir, line: 1 }, cause);
  }
  const wantedCore = manifest.dependencies
    ?.map((dependency) => coreVersion(dependency.schema_url))
    .find(Boolean);
  const pin = {
    repository: known.repository ?? REPOSITORY,
    commit: known.commit ?? 'unknown',
    schemaUrl: manifest.schema_url,
    // Older tags of core have no manifest.
    coreVersion: coreVersion(readManifest(coreDir)?.schema_url) ?? wantedCore ?? 'unknown',
  };
  return { pin, wantedCore };
}

function readManifest(checkout: string): z.infer<typeof manifestSchema> | undefined {
  const file = modelFiles(checkout).find(isManifest);
  return file === undefined ? undefined : readYamlFile(file, manifestSchema).data;
}

const coreVersion = (url: string | undefined): string | undefined => url?.match(/\/schemas\/(\d[^/]*)$/)?.[1];
