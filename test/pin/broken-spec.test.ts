import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readPin, resolveSpec, resolveUpstream } from '../../codegen/resolve';
import { SpecError } from '../../codegen/spec-error';
import { CORE, folder, MANIFEST, resolved, upstream } from './fixtures';

function fault(run) {
  try {
    run();
  } catch (error) {
    expect(error).toBeInstanceOf(SpecError);
    return error.message;
  }
  throw new Error('nothing was refused');
}

const attribute = (lines) => `\nattributes:\n  - key: x\n    ${lines}`;
const span = (lines) => `\nspans:\n  - type: s\n    kind: client\n    attributes:\n      - ${lines}`;
const withSchema = (path) => attribute(`type: any\n    annotations: { type: { json_schema: ${path} } }`);

describe('a broken definition', () => {
  it.each([
    ['bad YAML', attribute('type: string\n   brief: x'), '5: invalid YAML'],
    ['a tab as indent', '\nattributes:\n\t- key: x', '3: invalid YAML: Tabs'],
    [
      'a key given twice',
      attribute('type: string\n    type: int'),
      '5: invalid YAML: Map keys must be unique',
    ],
    ['a second document', '\n---\nspans: []', '2: invalid YAML: Source contains multiple documents'],
    ['an alias without anchor', attribute('type: *nothing'), '4: the alias *nothing has no anchor'],
    ['an alias in its own anchor', '\nimports: &a\n  - *a', '3: cycle: the alias *a'],
    ['an unknown section', '\nspanz: []', '2: unknown key "spanz"'],
    ['a misspelt key', attribute('tpye: string'), '4: unknown key "tpye"'],
    ['a missing type', attribute('brief: x'), '3: "type" is missing'],
    ['an unknown type', attribute('type: integer'), '4: unknown type "integer"; expected string, int'],
    ['an unknown stability', attribute('type: int\n    stability: solid'), '5: unknown stability "solid"'],
    ['a key with a quote', `\nattributes:\n  - { key: "a'b", type: int }`, `3: "key" is "a'b": a name is`],
    ['a mapping for a list', '\nattributes:\n  key: x', '2: "attributes" must be a list'],
    ['an empty enum', attribute('type:\n      members: []'), '5: "members": an enum needs a member'],
    [
      'a bad member',
      attribute('type:\n      members:\n        - { id: a, valeu: b }'),
      '6: unknown key "valeu"',
    ],
    ['a member twice', attribute('type:\n      members:\n        - id: a\n        - id: a'), '7: x has two'],
    [
      'a mixed enum',
      attribute('type: { members: [{ id: a }, { id: b, value: 1 }] }'),
      '4: the values of x mix',
    ],
    ['an unknown kind', '\nspans:\n  - type: s\n    kind: CLIENT', '4: unknown kind "CLIENT"'],
    [
      'an unknown instrument',
      '\nmetrics:\n  - { name: m, unit: s, instrument: x }',
      '3: unknown instrument "x"',
    ],
    [
      'an unknown level',
      span('ref: demo.a\n        requirement_level: must'),
      '7: unknown requirement_level "must"',
    ],
    [
      'an unknown conditional level',
      span('ref: demo.a\n        requirement_level:\n          maybe: If so.'),
      '7: unknown requirement_level "maybe"',
    ],
    [
      'two levels',
      span('{ ref: demo.a, requirement_level: { required: a, opt_in: b } }'),
      '6: "requirement_level": give',
    ],
    [
      'a ref that is two things',
      span('{ ref: demo.a, ref_group: g }'),
      '6: an item of "attributes": give exactly one',
    ],
    [
      'a level on a group',
      span('{ ref_group: g, requirement_level: required }'),
      '6: an item of "attributes": requ',
    ],
    ['a dangling ref', span('ref: demo.a\n      - ref: demo.z'), '7: ref to the unknown attribute demo.z'],
    ["a ref to core's retired copy", span('ref: demo.moved'), '6: ref to the unknown attribute demo.moved'],
    ['a dangling ref_group', span('ref_group: g'), '6: ref_group to the unknown group g'],
    ['a dangling span group', span('ref_group: span.t'), '6: ref_group to the unknown group span.t'],
    ['a dangling unref', span('unref: demo.a'), '6: unref demo.a: s does not have'],
    [
      'a dangling ref in an unused group',
      '\nattribute_groups:\n  - { id: g, attributes: [{ ref: z }] }',
      '3: ref to',
    ],
    [
      'a dangling refinement',
      '\nspan_refinements:\n  - id: r\n    ref: t',
      '4: r refines the unknown span t',
    ],
    [
      'a cycle of groups',
      '\nattribute_groups:\n  - { id: a, attributes: [{ ref_group: b }] }\n  - { id: b, attributes: [{ ref_group: a }] }',
      '4: cycle: a → b → a',
    ],
    ['a span that includes itself', span('ref_group: span.s'), '6: cycle: s → s'],
    [
      'a cycle of refinements',
      '\nevent_refinements:\n  - { id: a, ref: b }\n  - { id: b, ref: a }',
      '4: cycle: a → b → a',
    ],
    [
      'a key from another file',
      '\nattributes:\n  - { key: demo.b, type: int }',
      '3: demo.b is already defined at ',
    ],
    ['an event twice', '\nevents:\n  - name: e\n  - name: e', '4: e is already defined at '],
    [
      "a refinement with its span's id",
      `${span('ref: demo.a')}\nspan_refinements:\n  - { id: s, ref: s }`,
      '8: s is already',
    ],
    [
      'a name from an absent attribute',
      `${span('ref: demo.a')}\n    name: { templates: ["{demo.b}"] }`,
      '7: the name uses {demo.b}',
    ],
    ['a missing schema', withSchema('model/x.json'), '5: the JSON schema "model/x.json" does not exist'],
    ['a schema outside the folder', withSchema('../x.json'), '5: the JSON schema "../x.json" is outside'],
  ])('names the line and the cause of %s', (_, body, message) => {
    expect(fault(() => resolved(body))).toContain(`demo.yaml:${message}`);
  });

  it.each([
    ['empty', '', '1: the file is empty'],
    ['of another format', 'file_format: definition/3\n', '1: unknown file_format "definition/3"'],
    ['not UTF-8', Buffer.from('\uFEFFspans: []', 'utf16le'), '1: the file is not UTF-8'],
  ])('refuses a file that is %s', (_, text, message) => {
    expect(fault(() => resolved('', { 'model/demo.yaml': text }))).toContain(`demo.yaml:${message}`);
  });

  it('refuses aliases that multiply', () => {
    const rows = Array.from({ length: 12 }, (_, n) => `  - &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);
    expect(fault(() => resolved(`\nimports:\n  - &a0 x\n${rows.join('\n')}`))).toContain(
      'Excessive alias count',
    );
  });

  it('keeps control characters out of its message', () => {
    const message = fault(() => resolved(attribute('type: "\\e[2J\\x9b\\n"')));
    expect(message).toContain('unknown type');
    expect(message).not.toMatch(/\p{Cc}/u);
  });

  it('checks a core attribute once it is referred to', () => {
    expect(fault(() => resolved(span('ref: unused.odd')))).toContain('older.yaml:9: unknown type');
  });
});

describe('a broken JSON schema', () => {
  it.each([
    ['cut short', '{\n  "type": "array",\n  "items": {', '3: invalid JSON'],
    ['with a bare word', '{\n  "type": array\n}', '2: invalid JSON'],
    ['that is a list', '[]', '1: the file must be a mapping'],
    ['with an unknown type', '{\n  "items": {\n    "type": "text"\n  }\n}', '3: unknown type "text"'],
    ['with a number as a schema', '{\n  "properties": {\n    "a": 1\n  }\n}', '3: "a" must be a mapping'],
    [
      'with a dangling $ref',
      '{\n  "items": { "$ref": "#/$defs/Gone" }\n}',
      '2: $ref "#/$defs/Gone" points at nothing',
    ],
  ])('is refused: %s', (_, text, message) => {
    expect(fault(() => resolved(withSchema('model/x.json'), { 'model/x.json': text }))).toContain(
      `x.json:${message}`,
    );
  });

  it('is not read through a link that leaves the folder', () => {
    const root = upstream(withSchema('model/x.json'));
    symlinkSync(join(folder({ 'x.json': '{}' }), 'x.json'), join(root, 'model/x.json'));
    expect(fault(() => resolveUpstream(root, folder(CORE)))).toContain('is outside');
  });
});

describe('a wrong folder', () => {
  it.each([
    ['missing', () => join(folder(), 'nowhere'), 'nowhere:1: the folder does not exist'],
    ['empty', () => folder(), 'found no definitions in model/'],
    ['only a manifest', () => folder({ 'model/manifest.yaml': MANIFEST }), 'found no definitions in model/'],
    ['model/ itself', () => join(upstream(''), 'model'), 'give the folder that holds model/'],
  ])('is refused as upstream and as core: %s', (_, make, message) => {
    expect(fault(() => resolveUpstream(make(), folder(CORE)))).toContain(message);
    expect(fault(() => resolveUpstream(upstream(''), make()))).toContain(message);
  });

  it('names the file that spec/ lacks', () => {
    expect(fault(() => resolveSpec(folder()))).toContain('registry.yaml:1: the file does not exist');
    expect(fault(() => readPin(folder({ 'pin.json': '{}' })))).toContain(
      'pin.json:1: "repository" is missing',
    );
  });
});
