import { basename } from 'node:path';
import { isMap, isPair, isScalar, parseDocument, visit } from 'yaml';
import type { Facts } from '../resolve/facts';
import { ITEM_KINDS, ITEM_SECTIONS, itemsOf } from './items';
import type { Renames } from './renames';

/** By file, where it holds other revisions' names, which stay as they are. `path` is the keys that lead there. */
const OTHER_SPELLINGS: Readonly<Record<string, (position: unknown, path: string) => boolean>> = {
  'translations.yaml': (position, path) => position === 'value' || path.includes('/labels/'),
  'checker.yaml': (position, path) =>
    position === 'key' && /^(mistaken|outdated\/(attributes|events))\//.test(path),
};

/**
 * Makes a function that respells renamed ids in a handwritten YAML file. Only the ids change:
 * comments, anchors, quoting and line numbers stay, so a move back restores the same bytes.
 */
export function respeller(
  renames: Renames,
  before: Facts,
  after: Facts,
): (file: string, text: string) => string {
  const kindsWith = (facts: Facts, id: string) => ITEM_KINDS.filter((kind) => itemsOf(facts, kind).has(id));
  const anywhere = new Map<string, string>();
  for (const kind of ITEM_KINDS) {
    for (const [from, to] of renames.pairs[kind]) {
      if (kind !== 'attribute') anywhere.set(`${kind}.${from}`, `${kind}.${to}`);
      // A bare word, or an id that two kinds share, could mean something else where it stands.
      const isPlain =
        from.includes('.') && kindsWith(before, from).length === 1 && kindsWith(after, from).length === 0;
      if (isPlain) anywhere.set(from, to);
    }
  }

  return (file, text) => {
    const kind = ITEM_KINDS.find((candidate) => basename(file) === `${ITEM_SECTIONS[candidate]}.yaml`);
    const pieces: string[] = [];
    let done = 0;
    visit(parseDocument(text), {
      Scalar(position, node, ancestors) {
        if (typeof node.value !== 'string' || !node.range) return;
        const path = ancestors.filter(isPair).map(({ key }) => String(key));
        const isEntry = position === 'key' && ancestors.length === 3;
        let to = (isEntry && kind ? renames.pairs[kind] : anywhere).get(node.value);
        if (OTHER_SPELLINGS[basename(file)]?.(position, path.join('/'))) {
          // Where a wrong name has become the right one, the two change places.
          const pair = ancestors.at(-1);
          to = position === 'key' && isPair(pair) && isScalar(pair.value) ? String(pair.value.value) : '';
          if (anywhere.get(to) !== node.value) return;
        }
        const holder = ancestors.at(-2);
        // The maintainer has already written the new entry, so the old one is left to be reported.
        if (position === 'key' && isMap(holder) && to !== undefined && holder.has(to)) return;

        const source = text.slice(node.range[0], node.range[1]);
        const respelt = to === undefined ? withPlaceholders(source, renames) : source.replace(node.value, to);
        pieces.push(text.slice(done, node.range[0]), respelt);
        done = node.range[1];
      },
    });
    return pieces.join('') + text.slice(done);
  };
}

const withPlaceholders = (source: string, renames: Renames): string =>
  source.replace(/\{([\w.-]+)\}/g, (_, key: string) => `{${renames.current('attribute', key)}}`);
