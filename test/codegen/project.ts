import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

/** A scratch copy of the spec and its output, for one test to change. */
export function scratchProject() {
  const root = mkdtempSync(join(tmpdir(), 'generate-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const folder of ['spec', 'generated', 'docs/reference'])
    cpSync(folder, join(root, folder), { recursive: true });

  const read = (path) => readFileSync(join(root, path), 'utf8');
  const filesIn = (folder) =>
    readdirSync(join(root, folder), { recursive: true })
      .map((name) => join(folder, name))
      .filter((path) => statSync(join(root, path)).isFile());
  return {
    root,
    read,
    filesIn,
    write: (path, text) => writeFileSync(join(root, path), text),
    /** Appends lines to a file, and returns the number of the first. */
    append(path, text) {
      const before = read(path);
      writeFileSync(join(root, path), `${before}${text}\n`);
      return before.split('\n').length;
    },
    output: () =>
      Object.fromEntries(['generated', 'docs'].flatMap(filesIn).map((path) => [path, read(path)])),
    generate: (...args) =>
      spawnSync(resolve('node_modules/.bin/tsx'), [resolve('codegen/generate.ts'), ...args], {
        cwd: root,
        encoding: 'utf8',
      }),
  };
}
