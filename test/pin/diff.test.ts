import { describe, expect, it } from 'vitest';
import { diffFacts } from '../../codegen/pin/diff';
import { changedNotes, digestsOf, upstreamNotes } from '../../codegen/pin/digests';
import { findRenames } from '../../codegen/pin/renames';
import { resolution } from './fixtures';

function compare(from, to, stated = {}) {
  const [before, after] = [from, to].map((body) => {
    const upstream = Array.isArray(body) ? resolution(...body) : resolution(body);
    const notes = upstreamNotes(upstream);
    return { facts: upstream.facts, notes, digests: digestsOf(notes) };
  });
  const renames = findRenames(before, after, { stated: new Map(Object.entries(stated)), prefixes: ['ai.'] });
  return {
    renames: Object.fromEntries(Object.values(renames.pairs).flatMap((pairs) => [...pairs])),
    changes: diffFacts(before.facts, after.facts, renames).map(({ heading, text, names }) =>
      [`${heading}:`, text.replaceAll('`', ''), ...names].join(' '),
    ),
    notes: changedNotes(before, after.notes, renames).map(({ kind, id, at }) => `${kind} ${id}:${at.line}`),
  };
}

const attributes = (...items) => `\nattributes:\n${items.map((item) => `  - { key: ${item} }`).join('\n')}`;
const span = (type, refs = '{ ref: demo.a }', more = 'kind: client') =>
  `\nspans:\n  - { type: ${type}, ${more}, attributes: [${refs}] }`;

describe('renames', () => {
  it.each([
    [
      'a word that changed',
      'ai.usage.cache_creation.input_tokens, type: int',
      'ai.usage.cache_write.input_tokens, type: int',
    ],
    ['a plural, whatever the type', 'ai.prompt.variable, type: string', 'ai.prompt.variables, type: any'],
    [
      'the same text',
      'ai.seed, type: int, brief: Fixes chance.',
      'ai.random.start, type: int, brief: Fixes chance.',
    ],
  ])('are told from %s, in both directions', (_, old, now) => {
    const [from, to] = [old, now].map((item) => item.split(',')[0]);
    expect(compare(attributes(old), attributes(now)).renames).toEqual({ [from]: to });
    expect(compare(attributes(now), attributes(old)).renames).toEqual({ [to]: from });
  });

  it.each([
    ['siblings', ['ai.request.top_k, type: int'], ['ai.request.top_n, type: int']],
    [
      'two modalities',
      ['ai.usage.image.input_tokens, type: int'],
      ['ai.usage.video.input_tokens, type: int'],
    ],
    ['other types', ['ai.request.max_tokens, type: int'], ['ai.request.max_tokens.unit, type: string']],
    [
      'a split',
      ['ai.usage.all_tokens, type: int'],
      ['ai.usage.all_in_tokens, type: int', 'ai.usage.all_out_tokens, type: int'],
    ],
  ])('are not seen in %s', (_, old, now) => {
    expect(compare(attributes(...old), attributes(...now)).renames).toEqual({});
  });

  it('follow a span that loses its kind suffix, but not to another kind', () => {
    expect(compare(span('ai.embed.client'), span('ai.embed')).changes).toEqual([
      'Breaking changes: Renamed span ai.embed.client → ai.embed',
    ]);
    expect(compare(span('ai.embed.client'), span('ai.embed', undefined, 'kind: server')).renames).toEqual({});
  });

  it("take the maintainer's word, and refuse one that fits nothing", () => {
    const [old, now] = [
      attributes('x, type: int', 'a.b, type: int'),
      attributes('y, type: int', 'a.bs, type: int'),
    ];
    expect(compare(old, now, { x: 'y', 'a.b': '' }).renames).toEqual({ x: 'y' });
    expect(() => compare(old, now, { z: 'y' })).toThrow('"z" is not an item that this move removes');
    expect(() => compare(old, now, { x: 'demo.a' })).toThrow('"demo.a" is not a new item');
  });
});

describe('changes', () => {
  it('are none where only prose and grouping differ', () => {
    const grouped = `${span('s', '{ ref_group: g }')}\nattribute_groups: [{ id: g, attributes: [{ ref: demo.a, note: x }] }]`;
    expect(compare(span('s'), grouped).changes).toEqual([]);
  });

  it('cover attributes and their values', () => {
    const { changes } = compare(
      attributes(
        'gone, type: int',
        'k, type: double',
        'e, type: { members: [{ id: a }, { id: b }, { id: c }, { id: d }] }',
      ),
      attributes(
        'fresh, type: string',
        'k, type: int, stability: stable, deprecated: { reason: renamed, renamed_to: fresh }',
        'e, type: { members: [{ id: b, value: B }, { id: c, deprecated: { reason: obsoleted } }, { id: d }, { id: f }] }',
      ),
    );
    expect(changes.sort()).toEqual([
      'Added: New attribute fresh',
      'Added: New value of e f',
      'Breaking changes: Removed attribute gone',
      'Breaking changes: Removed from the values of e a',
      'Breaking changes: Renamed a value of e: b → B',
      'Breaking changes: Retyped attribute k: double → int',
      'Changed: Stability development → stable k',
      'Deprecated: Deprecated attribute k; use fresh',
      'Deprecated: Deprecated value c of e',
    ]);
  });

  it('cover levels, once for a span and its refinements', () => {
    const refined =
      '\nspan_refinements: [{ id: r, ref: s }]\nevents: [{ name: e, attributes: [{ ref: error.type }] }]';
    const { changes } = compare(
      span('s', '{ ref: demo.a }, { ref: demo.b, requirement_level: required }, { ref: error.type }') +
        refined,
      span(
        's',
        '{ ref: demo.a, requirement_level: required }, { ref: demo.b, sampling_relevant: true }, { ref: demo.c }',
      ) + refined,
    );
    expect(changes).toEqual([
      'Breaking changes: Level of demo.a recommended → required on s',
      'Changed: Level of demo.b required → recommended on s',
      'Breaking changes: demo.b is now sampling-relevant on s',
      'Added: Added demo.c as recommended on s',
      'Breaking changes: Removed error.type from s',
    ]);
  });

  it("cover a metric's instrument and unit", () => {
    const metric = (rest) => `\nmetrics: [{ name: m, ${rest} }]`;
    expect(
      compare(metric('instrument: histogram, unit: s'), metric('instrument: gauge, unit: ms')).changes,
    ).toEqual([
      'Breaking changes: Changed the instrument of metric m: histogram → gauge',
      'Breaking changes: Changed the unit of metric m: s → ms',
    ]);
  });

  it('cover a JSON schema, whatever the order of its keys', () => {
    const revision = ($defs) => [attributes('x, type: any'), { 'docs/x.json': JSON.stringify({ $defs }) }];
    const [A, B] = [{ type: 'string' }, { type: 'number' }];
    expect(compare(revision({ A, B }), revision({ B, A })).changes).toEqual([]);
    expect(compare(revision({ A, B }), revision({ A, B: A })).changes).toEqual([
      'Breaking changes: Changed B in the JSON schema of attribute x',
    ]);
  });

  const a = { type: 'string' };
  it.each([
    ['Changed', 'an optional property', { properties: { a, b: a } }],
    ['Changed', 'one more alternative', { anyOf: [a, { type: 'null' }] }],
    ['Changed', 'a property that is no longer required', { required: [] }],
    ['Breaking changes', 'a required property', { properties: { a, b: a }, required: ['a', 'b'] }],
    ['Breaking changes', 'a removed property', { properties: {} }],
    ['Breaking changes', 'a retyped property', { properties: { a: { type: 'number' } } }],
  ])('list under "%s" a JSON schema with %s', (heading, _, change) => {
    const revision = (A) => [attributes('x, type: any'), { 'docs/x.json': JSON.stringify({ $defs: { A } }) }];
    const old = { properties: { a }, required: ['a'], anyOf: [a] };
    expect(compare(revision(old), revision({ ...old, ...change })).changes).toEqual([
      `${heading}: Changed A in the JSON schema of attribute x`,
    ]);
  });
});

describe('notes', () => {
  const noted = (type, note, condition) =>
    `${span(type, `{ ref: demo.a, requirement_level: { conditionally_required: ${condition} } }`, `kind: client, name: { note: "${note}" }`)}
span_refinements: [{ id: r, ref: ${type} }]`;

  it('are reported once where they changed, also across a rename', () => {
    expect(compare(noted('s.client', 'One.', 'If so.'), noted('s', 'Two.', 'If not.')).notes).toEqual([
      'span s:3',
      'attribute demo.a:3',
    ]);
  });

  it('are the same when only wrapping and link targets differ', () => {
    expect(
      compare(noted('s', 'See [it](v1).', 'If so.'), noted('s', 'See\\n[it](v2).', 'If  so.')).notes,
    ).toEqual([]);
  });

  it('are reported when they appear or vanish', () => {
    const [bare, worded] = [attributes('x, type: int'), attributes('x, type: int, note: Mind this.')];
    expect(compare(bare, worded).notes).toEqual(['attribute x:3']);
    expect(compare(worded, bare).notes).toEqual(['attribute x:3']);
  });
});
