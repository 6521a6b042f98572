import { isDeepStrictEqual } from 'node:util';
import { code } from '../render/escape';
import type { AttributeUse, Deprecation, EnumMember, Facts, JsonSchema } from '../resolve/facts';
import { type AnyItem, collect, ITEM_KINDS, itemsOf, type Kind } from './items';
import type { Renames } from './renames';
import { isWidened } from './schema-diff';

export type Heading = 'Breaking changes' | 'Deprecated' | 'Added' | 'Changed';

/** One line of the report: `text`, then the names that it holds for. */
export interface Change {
  readonly heading: Heading;
  readonly text: string;
  readonly names: readonly string[];
}

type Note = (heading: Heading, text: string, name?: string) => void;

const BREAKING = 'Breaking changes';
export const arrow = (from: string | number, to: string | number): string => `${code(from)} → ${code(to)}`;
export const codeList = (names: readonly string[]): string => names.map(code).join(', ');

/** What differs between two resolved models. Equal changes to several items share a line. */
export function diffFacts(before: Facts, after: Facts, renames: Renames): Change[] {
  const lines = new Map<string, { heading: Heading; text: string; name?: string }[]>();
  const note: Note = (heading, text, name) => collect(lines, heading + text, { heading, text, name });

  const useChanges: Parameters<Note>[] = [];
  for (const kind of ITEM_KINDS) {
    const [olds, news] = [itemsOf(before, kind), itemsOf(after, kind)];
    for (const [from, to] of renames.pairs[kind]) note(BREAKING, `Renamed ${kind} ${arrow(from, to)}`);
    for (const id of olds.keys()) {
      if (!news.has(renames.current(kind, id))) note(BREAKING, `Removed ${kind}`, id);
    }
    const noted = new Map<string, Set<string>>();
    for (const [id, item] of news) {
      const old = olds.get(renames.former(kind, id));
      if (!old) {
        note('Added', `New ${kind}`, id);
        continue;
      }
      diffItem(kind, old, item, note);
      const changes = diffUses(old.attributes ?? [], item.attributes ?? [], renames, after);
      noted.set(id, new Set(changes.map(([, text]) => text)));
      // A refinement follows the signal that it refines without saying.
      const inherited = noted.get(item.refines ?? '');
      for (const [heading, text] of changes) if (!inherited?.has(text)) useChanges.push([heading, text, id]);
    }
  }
  for (const change of useChanges) note(...change);

  return [...lines.values()].flatMap((same) =>
    same[0]
      ? [{ heading: same[0].heading, text: same[0].text, names: same.flatMap(({ name }) => name ?? []) }]
      : [],
  );
}

const BREAKING_MEMBERS = {
  type: 'type',
  kind: 'kind',
  instrument: 'instrument',
  unit: 'unit',
  valueType: 'value type',
} as const;

function diffItem(kind: Kind, old: AnyItem, item: AnyItem, note: Note): void {
  const subject = `${kind} ${code(item.id)}`;
  for (const [member, name] of Object.entries(BREAKING_MEMBERS) as [
    keyof typeof BREAKING_MEMBERS,
    string,
  ][]) {
    const [from = '', to = ''] = [old[member], item[member]];
    if (from !== to)
      note(
        BREAKING,
        `${member === 'type' ? 'Retyped' : `Changed the ${name} of`} ${subject}: ${arrow(from, to)}`,
      );
  }
  if (!isDeepStrictEqual(old.schema, item.schema)) {
    note(
      isWidened(old.schema, item.schema) ? 'Changed' : BREAKING,
      `${schemaChange(old.schema, item.schema)} ${subject}`,
    );
  }
  if (!isDeepStrictEqual(old.nameTemplates, item.nameTemplates)) {
    note('Changed', `Name templates of ${subject}: ${codeList(item.nameTemplates ?? []) || 'none'}`);
  }
  if (old.stability !== item.stability)
    note('Changed', `Stability ${arrow(old.stability, item.stability)}`, item.id);
  diffDeprecation(subject, old.deprecated, item.deprecated, note);
  diffMembers(item.id, old.members ?? [], item.members ?? [], note);
}

function schemaChange(old: JsonSchema | undefined, schema: JsonSchema | undefined): string {
  if (!old || !schema) return schema ? 'Gave a JSON schema to' : 'Removed the JSON schema of';
  const [olds = {}, news = {}] = [old.$defs, schema.$defs] as (JsonSchema | undefined)[];
  const changed = Object.keys({ ...olds, ...news }).filter(
    (name) => !isDeepStrictEqual(olds[name], news[name]),
  );
  return `Changed ${changed.length > 0 ? `${codeList(changed)} in ` : ''}the JSON schema of`;
}

function diffDeprecation(
  subject: string,
  old: Deprecation | undefined,
  now: Deprecation | undefined,
  note: Note,
): void {
  if (isDeepStrictEqual(old, now)) return;
  if (!now) note('Changed', `No longer deprecated: ${subject}`);
  else note('Deprecated', `Deprecated ${subject}${now.renamedTo ? `; use ${code(now.renamedTo)}` : ''}`);
}

function diffMembers(
  key: string,
  olds: readonly EnumMember[],
  news: readonly EnumMember[],
  note: Note,
): void {
  const counterpart = (member: EnumMember, among: readonly EnumMember[]) =>
    among.find(({ id }) => id === member.id) ?? among.find(({ value }) => value === member.value);
  for (const old of olds) {
    if (!counterpart(old, news)) note(BREAKING, `Removed from the values of ${code(key)}`, String(old.value));
  }
  for (const member of news) {
    const old = counterpart(member, olds);
    if (!old) note('Added', `New value of ${code(key)}`, String(member.value));
    else if (old.value !== member.value)
      note(BREAKING, `Renamed a value of ${code(key)}: ${arrow(old.value, member.value)}`);
    else if (old.id === member.id)
      diffDeprecation(`value ${code(member.id)} of ${code(key)}`, old.deprecated, member.deprecated, note);
  }
}

/** An attribute that left the registry is reported once, and not again for each signal. */
function diffUses(
  olds: readonly AttributeUse[],
  news: readonly AttributeUse[],
  renames: Renames,
  after: Facts,
): [Heading, string][] {
  const left = new Map(olds.map((use) => [renames.current('attribute', use.key), use]));
  const changes: [Heading, string][] = [];
  for (const { key, level, samplingRelevant } of news) {
    const old = left.get(key);
    left.delete(key);
    if (!old) {
      changes.push([level === 'required' ? BREAKING : 'Added', `Added ${code(key)} as ${code(level)} on`]);
      continue;
    }
    if (old.level !== level) {
      // Opt-in attributes are passed inside `content`, so either direction moves a property.
      const breaks = level === 'required' || level === 'opt_in' || old.level === 'opt_in';
      changes.push([breaks ? BREAKING : 'Changed', `Level of ${code(key)} ${arrow(old.level, level)} on`]);
    }
    if (old.samplingRelevant !== samplingRelevant) {
      const text = `${code(key)} is ${samplingRelevant ? 'now' : 'no longer'} sampling-relevant on`;
      changes.push([samplingRelevant ? BREAKING : 'Changed', text]);
    }
  }
  for (const key of left.keys())
    if (after.attributes.has(key)) changes.push([BREAKING, `Removed ${code(key)} from`]);
  return changes;
}
