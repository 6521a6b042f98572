import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

/** What each layer may import, beside itself. */
const MAY_IMPORT = {
  codegen: [],
  generated: [],
  'src/runtime': ['generated'],
  'src/protocols': ['generated', 'src/runtime'],
  'src/tap': ['src/runtime', 'src/protocols'],
  'src/fetch': ['generated', 'src/runtime', 'src/protocols', 'src/tap'],
  'src/stream': ['generated', 'src/runtime', 'src/protocols', 'src/tap'],
  'src/mcp': ['generated', 'src/runtime', 'src/protocols'],
  'src/gateway': ['generated', 'src/runtime', 'src/protocols', 'src/tap'],
  'src/check': ['generated', 'src/runtime'],
  'src/testing': ['generated', 'src/runtime', 'src/check'],
  'src/cli': ['generated', 'src/runtime', 'src/check'],
};

const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `${folder}/${name}`)
    .map((path) => ({ path, text: readFileSync(path, 'utf8') }));
const importsOf = ({ text }) => ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
const pathsWhere = (sources, isWrong) => sources.filter(isWrong).map(({ path }) => path);

test('every folder of src/ is a layer', () => {
  const folders = readdirSync('src').filter((name) => name !== 'index.ts');
  expect(Object.keys(MAY_IMPORT)).toEqual(expect.arrayContaining(folders.map((name) => `src/${name}`)));
});

test.each(Object.entries(MAY_IMPORT))('%s imports only %j', (layer, allowed) => {
  const wrong = sourcesIn(layer).flatMap((source) =>
    importsOf(source)
      .filter((name) => name.startsWith('.'))
      .map((name) => posix.join(posix.dirname(source.path), name))
      .filter(
        (target) =>
          target.endsWith('.json') === false &&
          ![layer, ...allowed].some((folder) => `${target}/`.startsWith(`${folder}/`)),
      )
      .map((target) => `${source.path} → ${target}`),
  );
  expect(wrong).toEqual([]);
});

test('only the command line uses Node', () => {
  const portable = sourcesIn('src').filter(({ path }) => !path.startsWith('src/cli/'));
  const usesNode = (source) =>
    importsOf(source).some((name) => name.startsWith('node:')) ||
    /(?<![.\w])(Buffer|process)\.\w/.test(source.text);
  expect(pathsWhere(portable, usesNode)).toEqual([]);
});

test('no key of the conventions is spelled in src/ or codegen/', () => {
  const spellsKey = ({ text }) =>
    /['"`](gen_ai|mcp|aisix)\.[a-z]/.test(text.replace(/^\s*(\/\/|\/?\*).*$/gm, ''));
  expect(pathsWhere([...sourcesIn('src'), ...sourcesIn('codegen')], spellsKey)).toEqual([]);
});

test('the examples import only public entries', () => {
  expect(
    pathsWhere(sourcesIn('examples'), (source) =>
      importsOf(source).some((name) => /\.\.\/(src|generated)\b/.test(name)),
    ),
  ).toEqual([]);
});
