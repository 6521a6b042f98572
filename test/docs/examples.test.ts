import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import ts from 'typescript';
import { afterAll, beforeAll, expect, test } from 'vitest';

const FOLDER = resolve('.scratch/doc-examples');
const pages = [
  ...readdirSync('.').filter((name) => name.endsWith('.md')),
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];
const read = (page) => readFileSync(page, 'utf8');

// A block opened with `ts no-run` is only compiled. The text after `@ts-expect-error` must be the compiler's own.
const blocks = pages.flatMap((page) =>
  [...read(page).matchAll(/^ *```(?:ts|typescript)( no-run)?\n([\s\S]*?)^ *```/gm)].map(
    ([, noRun, source], index) => ({
      title: `${page}, example ${index + 1}`,
      file: join(FOLDER, `${page.replace(/\W/g, '-')}-${index}.ts`),
      source,
      isRun: !noRun,
      errors: [...source.matchAll(/^\s*\/\/ @ts-expect-error (.+)$/gm)].map(([, text]) => text),
    }),
  ),
);

let program;
beforeAll(() => {
  mkdirSync(FOLDER, { recursive: true });
  for (const { file, source } of blocks)
    writeFileSync(file, `${source.replaceAll('@ts-expect-error', '')}\nexport {};\n`);
  const { options } = ts.parseJsonConfigFileContent(JSON.parse(read('tsconfig.json')), ts.sys, resolve('.'));
  program = ts.createProgram(
    blocks.map(({ file }) => file),
    { ...options, noUnusedLocals: false, noUnusedParameters: false },
  );
});
afterAll(() => rmSync(FOLDER, { recursive: true, force: true }));

test.each(blocks)('$title compiles as shown', ({ file, errors }) => {
  const source = program.getSourceFile(file);
  const messages = [
    ...program.getSyntacticDiagnostics(source),
    ...program.getSemanticDiagnostics(source),
  ].map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '));
  expect(messages).toHaveLength(errors.length);
  errors.forEach((text, index) => {
    for (const piece of text.split('…')) expect(messages[index]).toContain(piece.trim());
  });
});

test.concurrent.each(blocks.filter(({ isRun }) => isRun))('$title runs', async ({ file }) => {
  // The paths of tsconfig.json reach only the files that it includes.
  const tsconfig = `${file}.json`;
  writeFileSync(
    tsconfig,
    JSON.stringify({
      extends: resolve('tsconfig.json'),
      include: [file, resolve('src'), resolve('generated'), resolve('examples')],
    }),
  );
  const { stderr } = await promisify(execFile)('node_modules/.bin/tsx', ['--tsconfig', tsconfig, file], {
    timeout: 60_000,
  });
  expect(stderr).toBe('');
});

test.each(pages)('the links of %s lead somewhere', (page) => {
  const targets = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) =>
    join(dirname(page), path),
  );
  expect(targets.filter((path) => !existsSync(path))).toEqual([]);
});
