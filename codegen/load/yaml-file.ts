import { readFileSync } from 'node:fs';
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
} from 'yaml';
import type { ZodType } from 'zod';
import type { Location } from '../resolve/facts';
import { SpecError } from '../spec-error';
import { type Locate, type Path, validate } from './validate';

export interface YamlFile<T> {
  readonly data: T;
  /** The line of the key or list item at `path`; if there is none, of its nearest ancestor. */
  readonly locate: Locate;
}

/** Reads a YAML or JSON file and checks its shape. Any fault is a `SpecError`. */
export function readYamlFile<T>(file: string, schema: ZodType<T>): YamlFile<T> {
  const lineCounter = new LineCounter();
  const dialect = file.endsWith('.json') ? { schema: 'json' } : { merge: true };
  const document = parseDocument(readText(file), { ...dialect, lineCounter, prettyErrors: false });
  const at = (offset: number): Location => ({ file, line: Math.max(1, lineCounter.linePos(offset).line) });

  const [fault] = document.errors;
  if (fault) {
    throw new SpecError(at(fault.pos[0]), `invalid ${dialect.merge ? 'YAML' : 'JSON'}: ${fault.message}`);
  }
  const locate: Locate = (path) => at(offsetOf(document, path));
  return { data: validate(schema, toData(document, at), locate), locate };
}

/** The text of a UTF-8 file, without its byte order mark and with LF line ends. */
export function readText(file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)).replace(/\r\n?/g, '\n');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new SpecError({ file, line: 1 }, READ_FAULTS[code] ?? `cannot be read: ${message}`);
  }
}

const READ_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'the file does not exist',
  EISDIR: 'expected a file, found a folder',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'the file is not UTF-8; save it as UTF-8',
};

function toData(document: Document, at: (offset: number) => Location): unknown {
  // The parser reports these two faults only while it converts, and without a position.
  const anchors = new Set<string>();
  visit(document, {
    Node(_, node, ancestors) {
      if (!isAlias(node)) {
        if (node.anchor) anchors.add(node.anchor);
      } else if (!anchors.has(node.source)) {
        throw new SpecError(at(startOf(node) ?? 0), `the alias *${node.source} has no anchor before it`);
      } else if (ancestors.some((ancestor) => isNode(ancestor) && ancestor.anchor === node.source)) {
        throw new SpecError(
          at(startOf(node) ?? 0),
          `cycle: the alias *${node.source} is inside its own anchor`,
        );
      }
    },
  });
  try {
    return document.toJS({ maxAliasCount: 10_000 });
  } catch (error) {
    throw new SpecError(at(0), `invalid YAML: ${(error as Error).message}`);
  }
}

const startOf = (node: unknown): number | undefined => (isNode(node) ? node.range?.[0] : undefined);

function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = startOf(node) ?? 0;
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document);
    if (isSeq(node)) {
      node = node.items[Number(step)];
      offset = startOf(node) ?? offset;
    } else if (isMap(node)) {
      const pair = node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step));
      node = pair?.value;
      offset = startOf(pair?.key) ?? offset;
    } else break;
  }
  return offset;
}
