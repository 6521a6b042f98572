import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** New contents by path; `undefined` deletes. */
export type Edits = ReadonlyMap<string, string | Buffer | undefined>;

const current = (file: string): Buffer | undefined => (existsSync(file) ? readFileSync(file) : undefined);

/** Makes all of the edits below `root` or, if one fails, none. Returns the paths that changed. */
export function applyEdits(root: string, edits: Edits): string[] {
  const undo: (() => void)[] = [];
  const changed: string[] = [];
  try {
    for (const [path, content] of edits) {
      const file = join(root, path);
      const old = current(file);
      if (old && content !== undefined ? old.equals(Buffer.from(content)) : old === content) continue;
      const folder = mkdirSync(dirname(file), { recursive: true });
      if (folder) undo.push(() => rmSync(folder, { recursive: true }));
      // A write that was refused has changed nothing, and would be refused again.
      undo.push(() => (old && current(file)?.equals(old)) || put(file, old));
      put(file, content);
      changed.push(path);
    }
  } catch (error) {
    for (const step of undo.reverse()) step();
    throw error;
  }
  return changed;
}

function put(file: string, content: string | Buffer | undefined): void {
  if (content === undefined) rmSync(file, { force: true });
  else writeFileSync(file, content);
}
