import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { specFiles } from '../../codegen/pin/spec-files';
import { readPin, readUpstream, resolveSpec, resolveUpstream } from '../../codegen/resolve';
import { hasShared, sharedPath } from '../support/shared';
import { folder, levels, plain, resolution } from './fixtures';

const SPEC = fileURLToPath(new URL('../../spec', import.meta.url));
const pinned = (upstream) => Object.fromEntries(specFiles(upstream, readPin(SPEC)));

const EVERYTHING = `
attributes:
  - key: demo.content
    type: any
    brief: PROSE
    examples: [PROSE]
    annotations: { type: { json_schema: model/content.json }, future: PROSE }
  - key: demo.mode
    deprecated: { reason: renamed, renamed_to: demo.a, note: PROSE }
    type: { members: [{ id: a, brief: PROSE }, { id: b, value: "true", deprecated: PROSE }] }
attribute_groups:
  - { id: common, brief: PROSE, attributes: [{ ref: demo.a, note: PROSE, requirement_level: { recommended: PROSE } }] }
  - { id: measured, attributes: [{ ref: demo.mode, requirement_level: { conditionally_required: PROSE } }] }
spans:
  - type: s
    kind: client
    note: PROSE
    name: { note: PROSE, templates: [{ pattern: "{demo.a}", note: PROSE }] }
    attributes: [{ ref_group: common }, { ref_group: span.http.server }, { ref: demo.content, examples: PROSE }]
span_refinements: [{ id: s.x, ref: s, brief: PROSE, attributes: [{ unref: demo.content }] }]
metrics:
  - name: m
    instrument: counter
    unit: "1"
    annotations: { code_generation: { metric_value_type: int } }
    attributes: [{ ref_group: measured }]
metric_refinements: [{ id: m.x, ref: m, stability: stable }]
events: [{ name: e, deprecated: { reason: obsoleted, note: PROSE }, attributes: [{ ref_group: span.s.x }] }]
event_refinements: [{ id: e.x, ref: e, attributes: [{ ref: server.address, sampling_relevant: true }] }]
entities: [{ type: n, brief: PROSE, identity: [{ ref: demo.a }], description: [{ ref: demo.b, brief: PROSE }] }]
entity_refinements: [{ id: n.x, ref: n, description: [{ ref: demo.c }] }]`;
const everything = () =>
  resolution(EVERYTHING, { 'model/content.json': '{"title":"PROSE","type":"object"}' });

describe('the pinned files', () => {
  it('resolve to the facts that they were written from', () => {
    const upstream = everything();
    expect(plain(resolveSpec(folder(pinned(upstream))))).toEqual(plain(upstream.facts));
  });

  it('hold none of the prose', () => {
    expect(JSON.stringify(pinned(everything()))).not.toContain('PROSE');
  });

  it('do not change when upstream moves or reorders its definitions', () => {
    const together = resolution('\nevents: [{ name: a }, { name: b }]');
    const apart = resolution('\nevents: [{ name: b }]', {
      'model/z/events.yaml': 'file_format: definition/2\nevents: [{ name: a }]',
    });
    expect(pinned(apart)).toEqual(pinned(together));
  });

  it('refuse a file beside them, which would be ignored', () => {
    const root = folder({ ...pinned(everything()), 'mine.yaml': 'file_format: definition/2' });
    expect(() => resolveSpec(root)).toThrow('mine.yaml:1: this file would not be read');
  });

  it('accept an attribute added by hand, with its prose', () => {
    const files = pinned(everything());
    files['registry.yaml'] += '  - key: demo.mine\n    type: double\n    brief: Mine.\n    examples: [0.5]\n';
    expect(resolveSpec(folder(files)).attributes.get('demo.mine').type).toBe('double');
  });
});

describe.skipIf(!hasShared)("upstream's own files", () => {
  const at = (name) => sharedPath(`upstream/${name}`);

  it('resolve to the same facts as spec/', () => {
    expect(plain(resolveSpec(SPEC))).toEqual(plain(resolveUpstream(at('genai-pin'), at('core-1.44.0'))));
  });

  it('resolve to what upstream documents', () => {
    const { attributes, spans, metrics, events } = resolveUpstream(at('genai-pin'), at('core-1.44.0'));
    const count = (items, test) => [...items.values()].filter(test).length;
    expect(count(attributes, ({ origin }) => origin === 'registry')).toBe(89);
    expect(count(attributes, ({ origin }) => origin === 'core')).toBe(18);
    expect(count(attributes, ({ deprecated }) => deprecated)).toBe(0);
    expect([spans, metrics, events].map((items) => count(items, ({ refines }) => !refines))).toEqual([
      13, 23, 3,
    ]);
    expect(levels(spans.get('openai.gen_ai.client.inference'))).toMatchObject({
      'gen_ai.request.model': 'required!',
      'gen_ai.input.messages': 'opt_in',
      'server.port': 'conditionally_required!',
    });
  });

  it.each(['core-1.44.0', 'core-1.41.1'])('of an older revision survive pinning against %s', (core) => {
    const upstream = readUpstream(at('genai-2026-05'), at(core));
    expect(upstream.facts.attributes.get('gen_ai.input.messages').schema.type).toBe('array');
    expect(plain(resolveSpec(folder(pinned(upstream))))).toEqual(plain(upstream.facts));
  });
});
