// A plain reading of upstream's own files that shares no code with the generator, so that it can judge it.

import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { sharedPath } from '../support/shared';

function documentsOf(folder) {
  const root = sharedPath(`upstream/${folder}/model`);
  return readdirSync(root, { recursive: true })
    .filter((name) => name.endsWith('.yaml') && !name.includes('deprecated'))
    .map((name) => parse(readFileSync(`${root}/${name}`, 'utf8')));
}

const indexBy = (items, name) => new Map(items.map((item) => [item[name], item]));

function merged(lists) {
  const uses = new Map();
  for (const use of lists.flat()) uses.set(use.ref, { ...uses.get(use.ref), ...use });
  return [...uses.values()];
}

export function levelOf({ requirement_level: level = 'recommended' }) {
  return typeof level === 'string' ? level : Object.keys(level)[0];
}

export function readPinnedModel() {
  const documents = documentsOf('genai-pin');
  const all = (section) => documents.flatMap((document) => document[section] ?? []);
  const core = documentsOf('core-1.44.0').flatMap((document) => [
    ...(document.attributes ?? []),
    ...(document.groups ?? []).flatMap((group) =>
      (group.attributes ?? []).map((item) => ({ ...item, key: item.id })),
    ),
  ]);
  const groups = indexBy(
    [...all('attribute_groups'), ...all('spans').map((span) => ({ ...span, id: `span.${span.type}` }))],
    'id',
  );
  const usesOf = ({ attributes = [] }) =>
    merged([
      ...attributes.filter((use) => use.ref_group).map((use) => usesOf(groups.get(use.ref_group))),
      attributes.filter((use) => use.ref),
    ]);

  const resolved = (section, name) => {
    const bases = indexBy(
      all(`${section}s`).map((item) => ({ ...item, id: item[name], uses: usesOf(item) })),
      'id',
    );
    const refinements = all(`${section}_refinements`).map((item) => {
      const base = bases.get(item.ref);
      return { ...base, id: item.id, uses: merged([base.uses, usesOf(item)]) };
    });
    return indexBy([...bases.values(), ...refinements], 'id');
  };
  return {
    ownKeys: all('attributes').map(({ key }) => key),
    attributes: indexBy([...core, ...all('attributes')], 'key'),
    spans: resolved('span', 'type'),
    metrics: resolved('metric', 'name'),
    events: resolved('event', 'name'),
  };
}

export function readOlderModel() {
  const groups = documentsOf('core-1.41.1').flatMap((document) => document.groups ?? []);
  const byId = indexBy(groups, 'id');
  const usesOf = (group) =>
    merged([
      group.extends ? usesOf(byId.get(group.extends)) : [],
      (group.attributes ?? []).filter((use) => use.ref),
    ]);
  return {
    keys: new Set(groups.flatMap((group) => (group.attributes ?? []).map(({ id }) => id))),
    metrics: indexBy(
      groups.filter((group) => group.metric_name).map((group) => ({ ...group, uses: usesOf(group) })),
      'metric_name',
    ),
  };
}

export const propertyOf = (key) =>
  key.replace(/^gen_ai\./, '').replace(/[._](.)/g, (_, letter) => letter.toUpperCase());

const message = { role: 'user', parts: [{ type: 'text', content: 'Hi' }] };
const CONTENT_SAMPLES = {
  'gen_ai.input.messages': [message],
  'gen_ai.output.messages': [message],
  'gen_ai.system_instructions': message.parts,
  'gen_ai.tool.definitions': [{ type: 'function', name: 'add' }],
  'gen_ai.retrieval.documents': [{ id: 'd', score: 0.5 }],
  'gen_ai.memory.records': [{ content: 'c' }],
};

/** A value of the attribute's type, and the attributes that it must become on a span. */
export function sampleOf({ key, type }) {
  if (type === 'template[string]') return { value: { user: 'Ada' }, written: { [`${key}.user`]: 'Ada' } };
  if (type === 'any') {
    const value = CONTENT_SAMPLES[key] ?? { a: 1 };
    return { value, written: { [key]: JSON.stringify(value) } };
  }
  const value =
    { int: 7, double: 0.5, boolean: true, 'string[]': ['a', 'b'] }[type] ?? `<${propertyOf(key)}>`;
  return { value, written: { [key]: value } };
}

/** Values for every attribute of a signal, but for the keys in `except`. */
export function fullValues(model, uses, except = []) {
  const values = {};
  const content = {};
  const written = {};
  for (const use of uses.filter(({ ref }) => !except.includes(ref))) {
    const sample = sampleOf(model.attributes.get(use.ref));
    (levelOf(use) === 'opt_in' ? content : values)[propertyOf(use.ref)] = sample.value;
    Object.assign(written, sample.written);
  }
  return { values: { ...values, content: () => content }, written };
}
