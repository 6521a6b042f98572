import type { Models } from '../render';
import { code, markdownText } from '../render/escape';
import type { Pin } from '../resolve';
import type { Location } from '../resolve/facts';
import type { ApiBreak } from './api-surface';
import { arrow, type Change, codeList, type Heading } from './diff';
import { collect, ITEM_SECTIONS } from './items';
import { type Outcome, OVERLAY_FOLDER, type Plan, SPEC_FOLDER } from './plan';
import type { Renames } from './renames';

const HEADINGS: readonly Heading[] = ['Deprecated', 'Added', 'Changed'];

const place = ({ file, line }: Location): string => code(`${file}:${line}`);

/** A heading, a sentence and a list; nothing where the list is empty. */
function section(heading: string, lines: readonly string[], lead?: string): string[] {
  if (lines.length === 0) return [];
  return [`### ${heading}`, ...(lead ? [lead] : []), lines.map((line) => `- ${line}`).join('\n')];
}

/** The report in Markdown: first what goes into the changelog, then what is left for the maintainer. */
export function report(plan: Plan): string {
  const outcome = plan.outcome instanceof Error ? undefined : plan.outcome;
  const under = (heading: Heading): string[] =>
    (plan.changes ?? []).filter((change) => change.heading === heading).map(changeLine);
  const todo = [
    ...section('Warnings', plan.warnings.map(markdownText)),
    ...section(
      'Renames followed',
      plan.respelt.map(code),
      'The renamed ids are respelt in these files. Correct a pair with `--rename OLD=NEW`, or deny it with `--rename OLD=`. ' +
        'Where an older spelling of the conventions has the old name, add it to `translations.yaml`.',
    ),
    ...(outcome ? overlaySections(plan, outcome) : []),
    ...section(
      'Notes that changed',
      noteLines(plan),
      "Read upstream's text again, and check the overlay against it.",
    ),
  ];
  return [
    `## Conventions ${revisions(plan.from, plan.to)}`,
    ...(plan.changes?.length === 0 ? ['The model has not changed.'] : []),
    ...section('Breaking changes', under('Breaking changes')),
    ...section('TypeScript names affected', (outcome?.breaks ?? []).map(breakLine)),
    ...HEADINGS.flatMap((heading) => section(heading, under(heading))),
    ...(todo.length > 0 ? ['## For the maintainer', ...todo] : []),
  ].join('\n\n');
}

function revisions(from: Pin | undefined, to: Pin): string {
  const name = ({ schemaUrl, commit, coreVersion }: Pin): string =>
    `${schemaUrl.split('/').slice(-2).join('/')} at ${commit.slice(0, 8)}, core ${coreVersion}`;
  return from && name(from) !== name(to) ? arrow(name(from), name(to)) : code(name(to));
}

function changeLine({ text, names }: Change): string {
  if (names.length === 0) return text;
  return `${text}${/ (on|from)$/.test(text) ? '' : ':'} ${codeList(names)}`;
}

const breakLine = ({ what, owners, names }: ApiBreak): string =>
  `${what}${owners.length > 0 ? ` in ${codeList(owners)}` : ''}: ${codeList(names)}`;

function overlaySections({ overlay, renames }: Plan, { dead, missing, models }: Outcome): string[] {
  const places = new Map<string, Location[]>();
  for (const { cause, at } of dead) collect(places, cause, at);
  const file = (kind: keyof typeof ITEM_SECTIONS): string => code(`${ITEM_SECTIONS[kind]}.yaml`);

  const { attributes, spans } = models.conventions;
  const operation = attributes.find(({ id }) => id === overlay.settings.value.operation);
  const fixed = spans.flatMap(({ builders }) => builders.flatMap((builder) => builder.fixed));
  const unbuilt = (operation?.members ?? []).filter(
    (member) =>
      !member.deprecated &&
      !fixed.some(({ attribute, value }) => attribute === operation && value === member.value),
  );

  return [
    ...section(
      'Overlay entries that died',
      [...places].map(([cause, ats]) => `${[...new Set(ats.map(place))].join(', ')}: ${markdownText(cause)}`),
      'Delete each, or point it at what replaces it. With `--park` they stay as they are, without effect.',
    ),
    ...section(
      'Overlay entries needed',
      [
        ...missing.map(({ kind, id, at }) => `${code(id)} in ${file(kind)}, from ${place(at)}`),
        ...unbuilt.map(({ value }) => `A builder for the operation ${code(value)} in ${file('span')}`),
        ...outdatedLines(renames, models),
      ],
      `These generate without docs, span names, buckets, ties to metrics or the checker's hints until ${code(`${SPEC_FOLDER}/${OVERLAY_FOLDER}/`)} has them.`,
    ),
  ];
}

/** The old keys of renamed attributes, which the checker would call unknown instead of outdated. */
function outdatedLines({ pairs }: Renames, { checker, conventions }: Models): string[] {
  const known = new Set([
    ...Object.keys(checker.outdated.attributes),
    ...conventions.translations.flatMap(({ attributes }) => attributes.map(({ key }) => key)),
  ]);
  const checked = [...checker.namespaces, ...checker.vendor_namespaces];
  return [...pairs.attribute]
    .filter(([from]) => !known.has(from) && checked.some((prefix) => from.startsWith(prefix)))
    .map(
      ([from, to]) =>
        `${code(`${from}: ${to}`)} under ${code('outdated.attributes')} in ${code('checker.yaml')}`,
    );
}

/** One line for each overlay entry to check, with the places of the texts that it was written from. */
function noteLines({ notes, overlay, renames }: Plan): string[] {
  const sources = new Map<string, string[]>();
  for (const { kind, id, at } of notes) {
    const entries = overlay[ITEM_SECTIONS[kind]];
    const entry = entries.get(id) ?? entries.get(renames.former(kind, id));
    if (entry) collect(sources, `${code(id)} at ${place(entry.at())}`, place(at));
  }
  return [...sources].map(([entry, places]) => `${entry}, from ${[...new Set(places)].join(', ')}`);
}
