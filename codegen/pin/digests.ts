import { createHash } from 'node:crypto';
import { z } from 'zod';
import { readYamlFile } from '../load/yaml-file';
import type { Location } from '../resolve/facts';
import { findSignal, type Holder, type SignalKind } from '../resolve/references';
import type { Resolution } from '../resolve/resolve';
import { byKind, ITEM_KINDS, itemsOf, type Kind } from './items';
import type { Renames, Side } from './renames';

// The overlay is written from upstream's prose, which we do not store. Its digests tell when to read it again.

export const DIGESTS_FILE = 'digests.json';

/** An item's own text is under these two names; what a signal says of an attribute is under that one's key. */
export const OWN_TEXT = '(text)';
const NAME_TEXT = '(name)';

/** By kind, id and part. */
export type Digests = Readonly<Record<string, Record<string, Record<string, string>> | undefined>>;

export const readDigests = (file: string): Digests =>
  readYamlFile(file, z.record(z.string(), z.record(z.string(), z.record(z.string(), z.string())))).data;

interface Note {
  readonly digest: string;
  readonly at: Location;
}

export type Notes = Record<Kind, Map<string, Map<string, Note>>>;

/** Wrapping and link targets, which carry version numbers, change without a change of meaning. */
function digestOf(texts: readonly (string | null | undefined)[]): string {
  const text = texts
    .join(' ')
    .replace(/\]\([^)\s]*\)/g, ']')
    .replace(/\s+/g, ' ')
    .trim();
  return text && createHash('sha256').update(text).digest('hex').slice(0, 12);
}

export function upstreamNotes({ facts, registry, core, references }: Resolution): Notes {
  const usesOf = (kind: SignalKind, id: string) =>
    references.usesOf(findSignal(registry, kind, id) as Holder, kind);

  const notesOf = (kind: Kind, id: string, at: Location): Map<string, Note> => {
    const definition =
      kind === 'attribute'
        ? (registry.attributes.get(id) ?? core?.attribute(id))
        : findSignal(registry, kind, id);
    const { brief, note, name } = (definition?.written ?? {}) as {
      brief?: string;
      note?: string;
      name?: string | { note?: string };
    };
    const notes: [string, Note][] = [
      [OWN_TEXT, { digest: digestOf([brief, note]), at }],
      [NAME_TEXT, { digest: digestOf([typeof name === 'object' ? name.note : '']), at }],
    ];
    for (const [key, use] of kind === 'attribute' ? [] : usesOf(kind, id)) {
      notes.push([
        key,
        { digest: digestOf([use.requirement_level?.condition, use.brief, use.note]), at: use.at ?? at },
      ]);
    }
    return new Map(notes);
  };

  return byKind((kind) => {
    const items = itemsOf(facts, kind);
    const all = new Map([...items].map(([id, { at }]) => [id, notesOf(kind, id, at)]));
    // What a refinement only inherits is noted once, with the signal that it refines.
    const isOwn = (id: string, [part, { digest }]: [string, Note]): boolean =>
      all.get(items.get(id)?.refines ?? '')?.get(part)?.digest !== digest;
    return new Map(
      [...all].map(([id, notes]) => [id, new Map([...notes].filter((note) => isOwn(id, note)))]),
    );
  });
}

export function digestsOf(notes: Notes): Digests {
  const written = (parts: Map<string, Note>) =>
    Object.fromEntries(
      [...parts].filter(([, { digest }]) => digest).map(([part, { digest }]) => [part, digest]),
    );
  return byKind((kind) => Object.fromEntries([...notes[kind]].map(([id, parts]) => [id, written(parts)])));
}

/** A text of upstream's that changed, and the item that it is about. */
export interface ChangedNote {
  readonly kind: Kind;
  readonly id: string;
  readonly at: Location;
}

export function changedNotes(before: Side, after: Notes, renames: Renames): ChangedNote[] {
  return ITEM_KINDS.flatMap((kind) =>
    [...after[kind]].flatMap(([id, notes]) => {
      const formerId = renames.former(kind, id);
      const digests = before.digests[kind]?.[formerId];
      const keys = new Set(
        itemsOf(before.facts, kind)
          .get(formerId)
          ?.attributes?.map(({ key }) => key),
      );
      return [...notes].flatMap(([part, { digest, at }]): ChangedNote[] => {
        const formerPart = renames.former('attribute', part);
        if (!digests || (digests[formerPart] ?? '') === digest) return [];
        if (part === OWN_TEXT || part === NAME_TEXT) return [{ kind, id, at }];
        // An attribute that is new on a signal is in the report already.
        return keys.has(formerPart) ? [{ kind: 'attribute', id: part, at }] : [];
      });
    }),
  );
}
