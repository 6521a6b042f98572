import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

export const BENCH = fileURLToPath(new URL('..', import.meta.url));
export const ROOT = join(BENCH, '..');
export const INSTALLED = join(BENCH, 'node_modules/genai-conventions');
export const BUILT = join(BENCH, 'dist');

/**
 * Installs the built package beside the peers, and compiles what the measured processes run. A link would load
 * a second copy of the API, and a TypeScript loader would add its helpers to the hand-written code.
 */
export function stage(dist: string): void {
  for (const folder of [INSTALLED, BUILT]) rmSync(folder, { recursive: true, force: true });
  cpSync(dist, join(INSTALLED, 'dist'), { recursive: true });
  cpSync(join(ROOT, 'package.json'), join(INSTALLED, 'package.json'));
  buildSync({
    absWorkingDir: BENCH,
    entryPoints: ['harness/worker.ts', 'harness/usage.ts', 'trials/*.ts'],
    outdir: BUILT,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    bundle: true,
    splitting: true,
    // Without the repository's `paths`, the package's name means the installed copy.
    tsconfigRaw: {},
  });
}
