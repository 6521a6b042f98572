import { randomUUID } from 'node:crypto';
import { openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Stash } from '../check/nesting';

/** Up to here, blocks stay in memory, so that an ordinary input needs no disk. */
const MEMORY_BYTES = 2 ** 20;

/** The file loses its name at once, so it goes with the process, however that ends. */
function openNamelessFile(): number {
  const path = join(tmpdir(), `genai-conventions-${randomUUID()}`);
  const file = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return file;
}

/** A function of its own, so that the closure cannot hold on to the text. */
function fileReader(file: number, position: number, length: number): () => string {
  return () => {
    const bytes = Buffer.allocUnsafe(length);
    readSync(file, bytes, 0, length, position);
    return bytes.toString();
  };
}

export function createDiskStash(): Stash {
  let held = 0;
  let file: number | undefined;
  let size = 0;
  return (text) => {
    held += text.length;
    if (held <= MEMORY_BYTES) return () => text;
    file ??= openNamelessFile();
    const bytes = Buffer.from(text);
    writeFileSync(file, bytes);
    size += bytes.length;
    return fileReader(file, size - bytes.length, bytes.length);
  };
}
