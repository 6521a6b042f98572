import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { resolveExtension } from '../../codegen/resolve';
import { definitions, folder, levels, plain, resolved } from './fixtures';

describe('references', () => {
  it('follows groups through groups and across files, with recommended as the default level', () => {
    const facts = resolved(
      `
spans:
  - { type: s, kind: client, attributes: [{ ref_group: outer }] }
attribute_groups:
  - { id: inner, attributes: [{ ref: demo.a, requirement_level: required }] }`,
      {
        'model/deep/er/groups.yml': definitions(`
attribute_groups:
  - { id: outer, attributes: [{ ref_group: inner }, { ref: demo.b }] }`),
      },
    );
    expect(levels(facts.spans.get('s'))).toEqual({ 'demo.a': 'required', 'demo.b': 'recommended' });
  });

  it('merges refs field by field, and lets a ref win over a group that is listed after it', () => {
    const facts = resolved(`
attribute_groups:
  - id: g
    attributes:
      - { ref: demo.a, requirement_level: required }
      - { ref: demo.b, requirement_level: opt_in, sampling_relevant: true }
      - { ref: demo.c, sampling_relevant: true }
spans:
  - type: s
    kind: client
    attributes:
      - { ref: demo.a, sampling_relevant: true, note: only a note }
      - { ref: demo.b, requirement_level: { conditionally_required: If so. } }
      - { ref: demo.c, sampling_relevant: false, requirement_level: { recommended: If known. } }
      - ref_group: g
  - { type: t, kind: client, attributes: [{ ref_group: g }] }`);
    expect(levels(facts.spans.get('s'))).toEqual({
      'demo.a': 'required!',
      'demo.b': 'conditionally_required!',
      'demo.c': 'recommended',
    });
    expect(levels(facts.spans.get('t'))['demo.b']).toBe('opt_in!');
  });

  it("gives an event a span's attributes through the span. prefix", () => {
    const facts = resolved(`
events:
  - { name: e, attributes: [{ ref_group: span.s }, { ref: demo.b }] }
spans:
  - { type: s, kind: client, attributes: [{ ref: demo.a, requirement_level: required }] }`);
    expect(levels(facts.events.get('e'))).toEqual({ 'demo.a': 'required', 'demo.b': 'recommended' });
  });

  it('reads anchors and merge keys', () => {
    const facts = resolved(`
metrics:
  - &first { name: m, instrument: counter, unit: "{token}", attributes: &refs [{ ref: demo.a }] }
  - { <<: *first, name: n }
events:
  - { name: e, attributes: *refs }`);
    expect(facts.metrics.get('n')).toMatchObject({
      instrument: 'counter',
      unit: '{token}',
      valueType: 'double',
    });
    expect(levels(facts.events.get('e'))).toEqual({ 'demo.a': 'recommended' });
  });

  it("makes an entity's identity required", () => {
    const facts = resolved(`
entities:
  - { type: agent, identity: [{ ref: demo.a }], description: [{ ref: demo.b }] }`);
    expect(levels(facts.entities.get('agent'))).toEqual({ 'demo.a': 'required', 'demo.b': 'recommended' });
  });
});

describe('refinements', () => {
  it('inherit, override and unref, and come after what they refine', () => {
    const facts = resolved(`
spans:
  - type: z
    kind: server
    stability: stable
    name: { templates: ["{demo.c}", { pattern: bare }] }
    attributes: [{ ref: demo.a, sampling_relevant: true }, { ref: demo.b }, { ref: demo.c }]
span_refinements:
  - { id: a, ref: b, name: { templates: ["{demo.a}"] }, attributes: [{ unref: demo.b }] }
  - { id: b, ref: z, name: { note: prose }, attributes: [{ ref: demo.a, requirement_level: required }] }`);
    expect([...facts.spans.keys()]).toEqual(['z', 'b', 'a']);
    expect(facts.spans.get('b')).toMatchObject({
      refines: 'z',
      kind: 'server',
      stability: 'stable',
      nameTemplates: ['{demo.c}', 'bare'],
    });
    expect(facts.spans.get('a').nameTemplates).toEqual(['{demo.a}']);
    expect(levels(facts.spans.get('a'))).toEqual({ 'demo.a': 'required!', 'demo.c': 'recommended' });
    expect(levels(facts.spans.get('z'))['demo.b']).toBe('recommended');
  });

  it('exist for metrics, events and entities, and are deprecated with their target', () => {
    const facts = resolved(`
imports: { metrics: ["http.*"] }
metrics:
  - name: m
    instrument: histogram
    unit: 1
    deprecated: { reason: renamed, renamed_to: m2, note: prose }
    annotations: { code_generation: { metric_value_type: int }, future: { x: 1 } }
metric_refinements: [{ id: m.x, ref: m, attributes: [{ ref: demo.a, annotations: { markdown: {} } }] }]
events: [{ name: e }]
event_refinements: [{ id: e.x, ref: e, attributes: [{ ref: demo.b }] }]
entities: [{ type: n, identity: [{ ref: demo.a }] }]
entity_refinements: [{ id: n.x, ref: n, description: [{ ref: demo.c }] }]`);
    expect(facts.metrics.get('m').deprecated).toEqual({ reason: 'renamed', renamedTo: 'm2' });
    expect(facts.metrics.get('m.x')).toMatchObject({ unit: '1', valueType: 'int', refines: 'm' });
    expect(facts.metrics.get('m.x').deprecated).toEqual({ reason: 'renamed' });
    expect(levels(facts.events.get('e.x'))).toEqual({ 'demo.b': 'recommended' });
    expect(levels(facts.entities.get('n.x'))).toEqual({ 'demo.a': 'required', 'demo.c': 'recommended' });
  });
});

describe('attributes', () => {
  it('reads templates and enums, whose values default to their ids', () => {
    const { attributes } = resolved(`
attributes:
  - { key: t, type: "template[string]" }
  - key: e
    type: { members: [{ id: one }, { id: two, value: "2", deprecated: { reason: renamed, renamed_to: one } }] }
  - { key: n, type: { members: [{ id: ok, value: 0 }] } }`);
    expect(attributes.get('t').type).toBe('template[string]');
    expect(attributes.get('n').type).toBe('int');
    expect(attributes.get('e')).toMatchObject({
      type: 'string',
      members: [
        { id: 'one', value: 'one' },
        { id: 'two', value: '2', deprecated: { reason: 'renamed', renamedTo: 'one' } },
      ],
    });
  });

  it("drops a schema's prose, but not a property or a value that looks like it", () => {
    const schema = {
      title: 'PROSE',
      $defs: { title: { description: 'PROSE', const: { title: 'kept' } } },
      properties: {
        description: { examples: ['PROSE'], anyOf: [{ $ref: '#/$defs/title', $comment: 'PROSE' }] },
      },
      additionalProperties: true,
    };
    const { attributes } = resolved(
      '\nattributes: [{ key: x, type: any, annotations: { type: { json_schema: model/x.json } } }]',
      { 'model/x.json': JSON.stringify(schema, null, '\t') },
    );
    expect(attributes.get('x').schema).toEqual({
      $defs: { title: { const: { title: 'kept' } } },
      properties: { description: { anyOf: [{ $ref: '#/$defs/title' }] } },
      additionalProperties: true,
    });
  });

  it('finds a schema under docs/ by its name, and allows `any` without one', () => {
    const { attributes } = resolved(
      '\nattributes: [{ key: my_ai.docs, type: any }, { key: free, type: any }]',
      {
        'docs/ai/my-ai-docs.json': '{"type":"array"}',
      },
    );
    expect(attributes.get('my_ai.docs').schema).toEqual({ type: 'array' });
    expect(attributes.get('free').schema).toBeUndefined();
  });
});

describe('core', () => {
  it('gives only the attributes referred to, from both formats, and loses to our own definition', () => {
    const { attributes } = resolved(`
attributes: [{ key: demo.shared, type: int }, { key: demo.moved, type: string }]
events:
  - { name: e, attributes: [{ ref: server.address }, { ref: error.type }, { ref: demo.shared }] }`);
    const fromCore = [...attributes.values()].filter(({ origin }) => origin === 'core');
    expect(fromCore.map(({ id }) => id)).toEqual(['error.type', 'server.address']);
    expect(attributes.get('error.type').members).toEqual([{ id: 'other', value: '_OTHER' }]);
    expect(attributes.get('demo.shared').type).toBe('int');
    expect(attributes.get('demo.moved').deprecated).toBeUndefined();
  });

  it('resolves `extends` within core, though we have a group of the same id', () => {
    const facts = resolved(`
attribute_groups: [{ id: common, attributes: [{ ref: demo.a }] }]
events:
  - { name: theirs, attributes: [{ ref_group: span.http.server }] }
  - { name: ours, attributes: [{ ref_group: common }] }`);
    expect(levels(facts.events.get('theirs'))).toEqual({
      'error.type': 'conditionally_required',
      'server.port': 'required!',
    });
    expect(levels(facts.events.get('ours'))).toEqual({ 'demo.a': 'recommended' });
  });
});

describe('an extension', () => {
  const BASE = `
attribute_groups: [{ id: g, attributes: [{ ref: demo.b, requirement_level: opt_in }] }]
spans: [{ type: s, kind: client, attributes: [{ ref: demo.a, requirement_level: required }] }]`;
  const extend = (body) =>
    resolveExtension([join(folder({ 'x.yaml': definitions(body) }), 'x.yaml')], resolved(BASE));

  it("refers to its base's items and holds only its own", () => {
    const facts = extend(`
attributes: [{ key: x.id, type: string }]
spans:
  - type: x
    kind: server
    attributes: [{ ref_group: span.s }, { ref_group: g }, { ref: demo.a, sampling_relevant: true }, { ref: x.id }]
span_refinements: [{ id: y, ref: s, attributes: [{ ref: demo.c }] }]`);
    expect([...facts.attributes.keys(), ...facts.spans.keys()]).toEqual(['x.id', 'x', 'y']);
    expect(levels(facts.spans.get('x'))).toEqual({
      'demo.a': 'required!',
      'demo.b': 'opt_in',
      'x.id': 'recommended',
    });
    expect(facts.spans.get('y').kind).toBe('client');
  });

  it('lists its references that lead nowhere, and goes on without them', () => {
    const facts = extend(
      '\nspans:\n  - { type: x, kind: server, attributes: [{ ref: gone }, { ref: demo.a }] }',
    );
    expect(levels(facts.spans.get('x'))).toEqual({ 'demo.a': 'recommended' });
    expect(facts.dangling).toMatchObject([{ at: { line: 3 }, cause: 'ref to the unknown attribute gone' }]);
  });

  it("may not redefine its base's items", () => {
    expect(() => extend('\nattributes: [{ key: demo.a, type: int }]')).toThrow(
      /x\.yaml:2: demo\.a is already/,
    );
    expect(() => extend('\nspans: [{ type: s, kind: client }]')).toThrow(/x\.yaml:2: s is already/);
  });
});

describe('a file as people save it', () => {
  const CLEAN = definitions(`
attributes:
  - key: x
    type: any
    brief: >
      Café.
    annotations:
      type:
        json_schema: model/x.json
events:
  - name: e
    attributes:
      - ref: x`);
  const SCHEMA = '{\n  "type": "array"\n}\n';

  it.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['a BOM', (text) => `\uFEFF${text}`],
    ['blank lines and trailing spaces', (text) => text.replaceAll('\n', '  \n\n')],
    [
      'a deeper indent',
      (text) => text.replace(/^( *)(- )?/gm, (_, pad, dash) => pad + pad + (dash ? '-   ' : '')),
    ],
    ['no last newline', (text) => text.trimEnd()],
  ])('gives the same facts with %s', (_, save) => {
    const read = (as) => plain(resolved('', { 'model/demo.yaml': as(CLEAN), 'model/x.json': as(SCHEMA) }));
    expect(read(save)).toEqual(read(String));
  });

  it('may have comments, a document marker, empty sections and hidden files beside it', () => {
    const facts = resolved('', {
      'model/demo.yaml': `# head\n---\n${definitions(' # why\nspans:\nevents:\n  - name: e\n    attributes:')}`,
      'model/._demo.yaml': '\0',
    });
    expect(facts.events.get('e').attributes).toEqual([]);
  });
});
