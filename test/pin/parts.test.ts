import { describe, expect, it } from 'vitest';
import { projectOf } from '../../codegen/compile';
import { apiBreaks, surfaceOf } from '../../codegen/pin/api-surface';
import { respeller } from '../../codegen/pin/carry-over';
import { applyEdits } from '../../codegen/pin/files';
import { byKind } from '../../codegen/pin/items';
import { Renames } from '../../codegen/pin/renames';
import { contents, folder, resolved } from './fixtures';

describe('respelling', () => {
  const respell = (file, text, alsoMetric = false) => {
    const facts = (key, type) =>
      resolved(`
attributes: [{ key: ${key}, type: int }]
spans: [{ type: ${type}, kind: client }]
metrics: [{ name: ${alsoMetric ? 'old.key' : 'm'}, instrument: counter, unit: s }]`);
    const pairs = { attribute: [['old.key', 'new.key']], span: [['old.span', 'new.span']] };
    const renames = new Renames(byKind((kind) => new Map(pairs[kind])));
    return respeller(renames, facts('old.key', 'old.span'), facts('new.key', 'new.span'))(file, text);
  };

  it('changes ids and nothing else', () => {
    const text = (key, type) =>
      `\uFEFF# old.key\r\n${type}: &a # kept\r\n  names: ['x {${key}}']\r\n  doc: See old.key.\r\n` +
      `  fixed: { "${key}": old.key.more }\r\n  refs: [${key}, span.${type}]\r\nother: *a\r\n`;
    expect(respell('spans.yaml', text('old.key', 'old.span'))).toBe(text('new.key', 'new.span'));
  });

  it("keeps a translation's older names", () => {
    const text = (key) =>
      `v1:\n  attributes: { ${key}: old.key }\n  metrics: { m: { labels: { old.key: x } } }\n`;
    expect(respell('translations.yaml', text('old.key'))).toBe(text('new.key'));
  });

  it("keeps the checker's outdated and mistaken names", () => {
    const text = (key) =>
      `outdated:\n  attributes: { old.key: ${key} }\n  values: { ${key}: {} }\nmistaken: { old.key: ${key} }\n`;
    expect(respell('checker.yaml', text('old.key'))).toBe(text('new.key'));
  });

  it('leaves an entry whose successor is already written', () => {
    const text = 'old.key: { doc: a }\nnew.key: { doc: b }\n';
    expect(respell('attributes.yaml', text)).toBe(text);
  });

  it('respells only the entry itself where another kind of item has the same id', () => {
    expect(respell('attributes.yaml', 'old.key: {}\n', true)).toBe('new.key: {}\n');
    expect(respell('metrics.yaml', 'old.key: {}\n', true)).toBe('old.key: {}\n');
  });
});

describe('the API comparison', () => {
  const breaks = (before, after, file = 'spans.ts') =>
    apiBreaks(
      ...[before, after].map((text) => surfaceOf(projectOf(new Map([[`generated/${file}`, text]])))),
    ).map(({ what, owners, names }) => `${what} ${owners} ${names}`);

  it('finds what was removed, narrowed or made required', () => {
    expect(
      breaks(
        `export type E = 'a' | 'b'; export interface Gone { x: 1 }
         export interface S { a?: string; b?: string; c?: string }
         export interface BuilderDefinitions { chat: 1; plan: 1 }`,
        `export type E = 'a'; export interface S { b: string; c?: number; d: string }
         export interface BuilderDefinitions { chat: 1; rerank: 1 }`,
      ),
    ).toEqual(['Removed  Gone,genai.plan', 'Removed S a', 'Changed  E', 'Changed S c', 'Now required S b,d']);
  });

  it('lets types widen and members move to a base', () => {
    expect(
      breaks(
        `export type E = 'a'; export interface U { z?: 1 } export interface S extends U { a: string }`,
        `export type E = 'a' | 'b'; export interface U { z?: 1; a?: string | null } export interface S extends U {}
         export interface Fresh { x: string }`,
      ),
    ).toEqual([]);
  });

  it("finds a constant's new value", () => {
    expect(breaks(`export const A = 'a';`, `export const A = 'b';`, 'attributes.ts')).toEqual(['Changed  A']);
  });
});

describe('writing', () => {
  it('undoes every edit when one fails', () => {
    const files = { blocker: 'a file', changed: 'old', deleted: 'old' };
    const root = folder(files);
    const edits = { changed: 'new', deleted: undefined, 'new/file': 'new', 'blocker/file': 'new' };
    expect(() => applyEdits(root, new Map(Object.entries(edits)))).toThrow('blocker');
    expect(contents(root)).toEqual(files);
  });
});
