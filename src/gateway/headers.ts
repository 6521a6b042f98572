import { isObject } from '../runtime/guard';
import { CREDENTIAL_NAME } from '../runtime/secrets';
import { cleaned } from './text';
import type { HeaderSource } from './types';

/** The SDK drops a span's 129th attribute. */
const MAX_RECORDED_HEADERS = 32;

/** With the rest of a signed AWS request, these two can be replayed. */
const isCredential = (name: string): boolean =>
  CREDENTIAL_NAME.test(name) || /^x-amz-(?:date|content-sha256)$/.test(name);

/** The trace's own headers, and those that describe one connection or one body. */
const NOT_BY_PATTERN =
  /^(?:trace(?:parent|state)|host|connection|keep-alive|te|trailer|upgrade|expect|transfer-encoding|content-(?:length|encoding))$/;

/** Reads a header by its lower-case name. Repeats are joined by `, `. */
export type HeaderReader = (name: string) => string | undefined;

const isHeaders = (source: object): source is Headers => typeof (source as Headers).get === 'function';

function entriesOf(source: unknown): [name: string, value: string][] {
  if (!isObject(source)) return [];
  const entries: [string, unknown][] =
    Symbol.iterator in source ? [...(source as unknown as Headers)] : Object.entries(source);
  return entries.flatMap(([name, given]) =>
    [given]
      .flat()
      .flatMap<[string, string]>((value) =>
        value === undefined || value === null ? [] : [[name.toLowerCase(), String(value)]],
      ),
  );
}

export function headerReader(source: unknown): HeaderReader {
  if (isObject(source) && isHeaders(source)) return (name) => source.get(name) ?? undefined;
  const values = new Map<string, string>();
  for (const [name, value] of entriesOf(source))
    values.set(name, values.has(name) ? `${values.get(name)}, ${value}` : value);
  return (name) => values.get(name);
}

/** The names in an option, in lower case. Throws on one that must not be recorded: nothing is masked. */
export function recordableHeaders(option: string, given: readonly unknown[] = []): string[] {
  const refuse = (reason: string): never => {
    throw new TypeError(`createGateway: "${option}" ${reason}`);
  };
  if (given.length > MAX_RECORDED_HEADERS) refuse(`may list at most ${MAX_RECORDED_HEADERS} headers`);
  const names: string[] = [];
  for (const entry of given) {
    const name = typeof entry === 'string' ? entry.toLowerCase() : '';
    if (!/^[\w!#$%&'+.^`|~-]+$/.test(name))
      refuse(`must list exact header names, not ${JSON.stringify(entry)}`);
    if (isCredential(name)) refuse(`must not list ${name}, which carries a credential`);
    if (names.includes(name)) refuse(`lists ${name} twice`);
    names.push(name);
  }
  return names;
}

/** The values of a header template attribute. */
export function recordedHeaders(
  names: readonly string[],
  header: HeaderReader,
): Record<string, string[]> | undefined {
  if (names.length === 0) return undefined;
  return Object.fromEntries(
    names.flatMap((name) => {
      const value = cleaned(header(name));
      return value ? [[name, [value]]] : [];
    }),
  );
}

function matches(pattern: string, name: string): boolean {
  const [head = '', tail, ...more] = pattern.toLowerCase().split('*');
  if (tail === undefined) return name === head;
  if (more.length > 0 || isCredential(name) || NOT_BY_PATTERN.test(name)) return false;
  return name.length >= head.length + tail.length && name.startsWith(head) && name.endsWith(tail);
}

/**
 * The caller's headers that may go to an upstream. A pattern ignores case and may hold one `*`, which never
 * matches `traceparent`, `tracestate`, a credential or a header of the connection: list those by name.
 *
 * @example
 * const headers = forwardHeaders(incoming.headers, ['x-team-*', 'traceparent']);
 */
export function forwardHeaders(
  headers: HeaderSource | null | undefined,
  patterns: readonly string[] = [],
): Headers {
  const forwarded = new Headers();
  for (const [name, value] of entriesOf(headers)) {
    try {
      if (patterns.some((pattern) => matches(pattern, name))) forwarded.append(name, value);
    } catch {
      // A name or a value that HTTP does not allow cannot be sent on.
    }
  }
  return forwarded;
}
