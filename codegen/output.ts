import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CODE_FOLDER, type Files, PAGES_FOLDER } from './render';

function filesUnder(root: string, folder: string): string[] {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((path) => statSync(join(root, path)).isFile());
}

/** The paths under `root` that are missing, differ from `files`, or are left over. */
export function stalePaths(root: string, files: Files): string[] {
  const present = new Set([CODE_FOLDER, PAGES_FOLDER].flatMap((folder) => filesUnder(root, folder)));
  const isCurrent = (path: string): boolean =>
    present.has(path) && readFileSync(join(root, path), 'utf8') === files.get(path);
  return [...new Set([...files.keys(), ...present])].filter((path) => !isCurrent(path)).sort();
}

/** Brings `root` up to date, and returns the paths that changed. */
export function writeOutput(root: string, files: Files): string[] {
  const stale = stalePaths(root, files);
  for (const path of stale) {
    const text = files.get(path);
    mkdirSync(dirname(join(root, path)), { recursive: true });
    if (text === undefined) rmSync(join(root, path));
    else writeFileSync(join(root, path), text);
  }
  return stale;
}
