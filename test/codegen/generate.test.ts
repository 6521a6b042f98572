import { join } from 'node:path';
import fc from 'fast-check';
import { ts } from 'ts-morph';
import { describe, expect, test } from 'vitest';
import { build } from '../../codegen/build';
import { assertCompiles } from '../../codegen/compile';
import { docComment, literal, markdownText } from '../../codegen/render/escape';
import { propertyOf } from '../../generated/definitions';
import * as fields from '../../generated/fields';
import * as gatewayFields from '../../generated/gateway/fields';
import { scratchProject } from './project';

const attribute = (key, type = 'string') =>
  `  - { key: ${JSON.stringify(key)}, type: ${type}, stability: development }`;

test('a spec saved with CRLF and a BOM generates the committed bytes, and --check finds what is stale', () => {
  const project = scratchProject();
  const committed = project.output();
  for (const path of project.filesIn('spec'))
    project.write(path, `\uFEFF${project.read(path).replaceAll('\n', '\r\n')}\r\n`);
  project.append('generated/fields.ts', '// edited');
  project.write('generated/left-over.ts', '');

  const check = project.generate('--check');
  expect(check.status).toBe(1);
  expect(check.stderr.trim().split('\n').slice(1)).toEqual(['generated/fields.ts', 'generated/left-over.ts']);
  expect(project.generate()).toMatchObject({ status: 0, stderr: '' });
  expect(project.output()).toEqual(committed);
});

describe('a broken spec gives file, line and cause, and changes nothing', () => {
  test.each([
    ['bad YAML', 'spec/overlay/events.yaml', 'key: "unclosed', /invalid YAML/],
    ['an unknown type', 'spec/registry.yaml', attribute('gen_ai.new', 'text'), /text/],
    ['a name clash', 'spec/registry.yaml', attribute('gen_ai.request_model'), /name clash.*requestModel/],
    [
      'a dead overlay entry',
      'spec/overlay/attributes.yaml',
      'gen_ai.gone: { doc: Gone. }',
      /dead overlay entry.*gen_ai\.gone/,
    ],
    [
      'a dead member of an entry',
      'spec/overlay/spans.yaml',
      '  owns: [gen_ai.request.seed]',
      /mcp\.server has no gen_ai\.request\.seed/,
    ],
    ['an unknown overlay key', 'spec/overlay/entities.yaml', '  colour: red', /colour/],
  ])('%s', (_, file, text, cause) => {
    const project = scratchProject();
    const before = project.output();
    const line = project.append(file, text);
    const { status, stderr } = project.generate();
    expect(status).toBe(1);
    expect(stderr).toMatch(new RegExp(`^${file}:(${line}|${line + 1}): `));
    expect(stderr).toMatch(cause);
    expect(stderr).not.toContain('    at ');
    expect(project.output()).toEqual(before);
  });
});

test('an item without an overlay entry generates, with a warning', () => {
  const project = scratchProject();
  const line = project.append('spec/registry.yaml', attribute('gen_ai.request.cache_key'));
  const { status, stderr } = project.generate();
  expect(status).toBe(0);
  expect(stderr).toContain(`spec/registry.yaml:${line}: warning`);
  expect(project.read('generated/attributes.ts')).toContain(
    "ATTR_GEN_AI_REQUEST_CACHE_KEY = 'gen_ai.request.cache_key'",
  );
});

test("an id in the checker's overlay that the pin lacks is a dead entry", () => {
  const project = scratchProject();
  const file = 'spec/overlay/checker.yaml';
  project.write(file, project.read(file).replace('call_id: gen_ai.response.id', 'call_id: gen_ai.gone'));
  expect(build(join(project.root, 'spec')).dead).toMatchObject([
    { cause: expect.stringContaining('gen_ai.gone') },
  ]);
});

describe('a slip in the overlay gives its line and cause', () => {
  test.each([
    ['spans', "{gen_ai.workflow.name}'", "{gen_ai.workflow.name'", /brace/],
    ['spans', "{gen_ai.workflow.name}'", "gen_ai.workflow.name}'", /brace/],
    ['checker', '{mcp.resource.uri}', '{}', /brace/],
    [
      'metrics',
      'from: gen_ai.usage.input_tokens',
      'from: gen_ai.request.model',
      /string, which is no number/,
    ],
    [
      'metrics',
      'text: gen_ai.usage.text.input_tokens',
      'text: gen_ai.request.stream',
      /boolean, which is no number/,
    ],
    ['attributes', 'within: [gen_ai.usage.input_tokens', 'within: [gen_ai.response.id', /no number/],
  ])('in %s.yaml: %s as %s', (name, right, wrong, cause) => {
    const project = scratchProject();
    const file = `spec/overlay/${name}.yaml`;
    const text = project.read(file);
    project.write(file, text.replace(right, wrong));
    const { status, stderr } = project.generate();
    expect(status).toBe(1);
    expect(stderr).toContain(`${file}:${text.slice(0, text.indexOf(right)).split('\n').length}: `);
    expect(stderr).toMatch(cause);
  });
});

test("an attribute may have the name of one of the gateway's, except on the same signal", () => {
  const project = scratchProject();
  const spec = join(project.root, 'spec');
  project.append('spec/registry.yaml', attribute('a2a.task.id'));
  project.append('spec/registry.yaml', attribute('a2a.task.state', '{ members: [{ id: done }] }'));
  const { files } = build(spec);
  assertCompiles(files);
  expect(files.get('generated/fields.ts')).toContain("a2aTaskId: Field = { key: 'a2a.task.id' }");
  expect(propertyOf({ key: 'a2a.task.id' })).toBe('a2aTaskId');
  for (const [path, text] of files) if (path.includes('/gateway/')) expect(text).toBe(project.read(path));

  const ref = '      - ref: aisix.a2a.task_id\n';
  const spans = 'spec/gateway/spans.yaml';
  project.write(spans, project.read(spans).replace(ref, `${ref}      - ref: a2a.task.id\n`));
  expect(() => build(spec)).toThrow(/name clash: .* are both called a2aTaskId/);
});

test('the runtime derives the names that the types offer', () => {
  for (const [name, field] of [fields, gatewayFields].flatMap(Object.entries))
    expect(propertyOf(field)).toBe(name);
});

describe('text from the spec stays text', () => {
  const pieces = [
    '*/',
    '/*',
    '*',
    '/',
    '\n',
    '\u2028',
    '\\',
    "'",
    '"',
    '`',
    '${',
    '@ts-ignore',
    '|',
    '<b>',
    '\u202e',
    'a',
    ' ',
  ];
  const text = fc.array(fc.constantFrom(...pieces), { minLength: 1 }).map((parts) => parts.join(''));
  const statementsOf = (source) => ts.createSourceFile('a.ts', source, ts.ScriptTarget.Latest).statements;

  test('in comments, strings and table cells', () => {
    fc.assert(
      fc.property(text, (value) => {
        const source = `${docComment({ paragraphs: [value, value], deprecated: value })}\nconst a = ${literal(value)};`;
        expect(
          statementsOf(source).map(
            ({ declarationList }) => declarationList?.declarations[0].initializer.text,
          ),
        ).toEqual([value]);
        expect(source.slice(0, source.indexOf('*/'))).not.toMatch(/\s@ts-ignore/);
        expect(markdownText(value)).not.toMatch(/(^|[^\\])\||\n/);
      }),
    );
  });

  test('through the whole generator', () => {
    const project = scratchProject();
    const attack = JSON.stringify("*/ globalThis.escaped = '`'; /*\n'; globalThis.escaped = 1; //");
    project.append(
      'spec/registry.yaml',
      `  - key: gen_ai.odd\n    stability: development\n    type: { members: [{ id: a, value: ${attack}, stability: development }] }`,
    );
    project.append('spec/overlay/attributes.yaml', `gen_ai.odd: { doc: ${attack}, omit: ${attack} }`);
    const sources = [...build(join(project.root, 'spec')).files]
      .filter(([path]) => path.endsWith('.ts'))
      .map(([, source]) => source);
    expect(sources.join('')).toContain('globalThis.escaped');
    expect(sources.flatMap((source) => [...statementsOf(source)]).filter(ts.isExpressionStatement)).toEqual(
      [],
    );
  });
});
