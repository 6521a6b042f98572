import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { z } from 'zod';
import { readYamlFile } from '../load/yaml-file';
import type { DeadEntry } from './audit';

export const PARKED_FILE = 'parked.yaml';

const HEADER = `# Written by \`npm run pin -- --park\`. An overlay entry that is dead for one of these causes has no effect
# and is no error. Delete this file to have \`npm run generate\` list them; a move that revives them all deletes it.
`;

/** The causes for which an overlay entry may be dead. */
export function readParked(overlayFolder: string): ReadonlySet<string> {
  const file = join(overlayFolder, PARKED_FILE);
  return new Set(existsSync(file) ? readYamlFile(file, z.array(z.string()).nullish()).data : []);
}

export function parkedText(dead: readonly DeadEntry[]): string | undefined {
  const causes = [...new Set(dead.map(({ cause }) => cause))].sort();
  return causes.length > 0 ? HEADER + stringify(causes, { lineWidth: 0 }) : undefined;
}
