import { createReadStream, statSync } from 'node:fs';
import { addAbortSignal, type Readable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { JsonDocuments } from '../check/json-documents';
import { InputError } from '../check/otlp-json';
import { printable } from '../check/words';
import { showProgress } from './output';
import type { Run } from './run';

export const STANDARD_INPUT = '-';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder; name the files in it',
  EACCES: 'there is no permission to read it',
};

/** By their first two bytes. UTF-16 is what Windows PowerShell's `>` writes. */
const OTHER_FORMATS: Readonly<Record<string, string>> = {
  '1f8b': 'this is gzip; pipe it through `gunzip -c`',
  '28b5': 'this is zstd; pipe it through `zstd -dc`',
  fffe: 'this is UTF-16; save it as UTF-8',
  feff: 'this is UTF-16; save it as UTF-8',
};

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(0);

async function checkStream(run: Run, name: string, stream: Readable, size: number): Promise<void> {
  const documents = new JsonDocuments((document) => {
    const source = `${name}:${document.line}`;
    if ('error' in document) run.refuse(source, document.error);
    else run.check(source, () => document.value);
  });
  const decoder = new StringDecoder();
  let read = 0;
  const hideProgress = showProgress(
    () => `${megabytes(read)}${size > 0 ? ` of ${megabytes(size)}` : ''} MB, ${run.amounts}: ${name}`,
  );
  try {
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      const otherFormat = read === 0 && OTHER_FORMATS[chunk.toString('hex', 0, 2)];
      if (otherFormat) throw new InputError(otherFormat);
      read += chunk.length;
      documents.write(decoder.write(chunk));
    }
    documents.write(decoder.end());
    documents.end();
  } finally {
    hideProgress();
  }
}

/** A file that cannot be read is noted, and the others are still checked. */
export async function checkFiles(run: Run, paths: readonly string[], interrupt: AbortSignal): Promise<void> {
  for (const path of paths) {
    const isFile = path !== STANDARD_INPUT;
    const name = isFile ? printable(path) : 'stdin';
    try {
      const size = isFile ? statSync(path).size : 0;
      const stream = isFile ? createReadStream(path) : process.stdin;
      await checkStream(run, name, addAbortSignal(interrupt, stream), size);
    } catch (error) {
      run.isInterrupted = interrupt.aborted;
      if (run.isInterrupted) return;
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === undefined && !(error instanceof InputError)) throw error;
      run.refuse(name, CAUSES[code ?? ''] ?? message);
    }
  }
}
