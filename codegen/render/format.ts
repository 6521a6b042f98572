import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Files } from '.';

/** Lays the TypeScript files out as Biome does the handwritten ones. */
export function format(files: Files): Files {
  const folder = mkdtempSync(join(tmpdir(), 'genai-conventions-'));
  try {
    const { formatter, javascript } = JSON.parse(
      readFileSync(new URL('../../biome.json', import.meta.url), 'utf8'),
    );
    writeFileSync(
      join(folder, 'biome.json'),
      JSON.stringify({ files: { includes: ['**/*.ts'] }, formatter, javascript, linter: { enabled: false } }),
    );
    for (const [path, text] of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');
    const run = spawnSync(process.execPath, [biome, 'check', '--write', '--files-max-size=100000000'], {
      cwd: folder,
      encoding: 'utf8',
    });
    if (run.status !== 0) throw new Error(`Biome could not format the output:\n${run.stderr}`);
    return new Map([...files.keys()].map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
