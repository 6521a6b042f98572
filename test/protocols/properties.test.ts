import { DiagLogLevel, diag } from '@opentelemetry/api';
import fc from 'fast-check';
import { allMappers, callTarget, recognise, startModelCall } from 'genai-conventions/protocols';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { parseJson } from '../../src/protocols/core/json';
import { EventTemplate } from '../../src/protocols/wire/event-template';
import { JsonSkimmer } from '../../src/protocols/wire/skim';
import { CAPTURE, contentOf, exchange, factsOf, outputParts, usageOf } from '../fetch/harness';
import { hasShared } from '../support/shared';
import { createTelemetry } from '../support/telemetry';
import { toBytes } from '../support/traffic';
import { upstreamSchemaErrors } from '../support/upstream-schemas';
import { expectedParts, expectedUsage, framesOf, SAMPLE, SSE_WIRES, WIRES } from './wires';

const RUNS = { numRuns: Number(process.env.FUZZ_RUNS ?? 40) };

const awkward = fc.constantFrom(
  '"',
  '\\',
  '\n',
  '\r',
  '}',
  ']',
  '","content":"',
  '"finish_reason":"stop"',
  'data: ',
  '\uFEFF',
);
const fragment = fc.oneof(fc.string({ unit: 'binary', maxLength: 6 }), awkward);
const generations = fc
  .record({
    reasoning: fc.array(fragment, { maxLength: 5 }),
    text: fc.array(fragment, { maxLength: 12 }),
    args: fc.record({ a: fragment, b: fc.integer() }, { noNullPrototype: true }),
    cached: fc.nat(999),
    thought: fc.nat(999),
  })
  .map((g) => ({ ...g, input: g.cached + 7, output: g.thought + 3 }));
const options = fc.constantFrom({}, CAPTURE);

const concat = (frames) => Buffer.concat(frames.map(toBytes));
const bodyOf = (wire, g, isStream) => concat(isStream ? framesOf(wire, g) : [JSON.stringify(wire.plain(g))]);

function cutAt(whole, points) {
  const cuts = [0, ...points.map((point) => point % (whole.length + 1)).sort((a, b) => a - b), whole.length];
  return cuts.slice(1).map((end, n) => whole.slice(cuts[n], end));
}

/** A copy of `root` in which the nth field, counted through all levels, holds `replacement`. */
function withField(root, n, replacement) {
  const box = [JSON.parse(JSON.stringify(root))];
  const slots = [];
  const visit = (holder) => {
    for (const [key, value] of Object.entries(holder)) {
      slots.push([holder, key]);
      if (typeof value === 'object' && value !== null) visit(value);
    }
  };
  visit(box);
  const [holder, key] = slots[n % slots.length];
  holder[key] = replacement;
  return box[0];
}

// Our own faults are swallowed by design, so "throws nothing" also means that none was reported.
let faults = [];
beforeEach(() => {
  faults = [];
  diag.setLogger({ error: (...args) => faults.push(args) }, DiagLogLevel.ERROR);
});
afterEach(() => {
  diag.disable();
  expect(faults).toEqual([]);
});

describe.each(WIRES)('$name', (wire) => {
  it('gives the same span for any cut of the bytes', () =>
    fc.assert(
      fc.asyncProperty(
        generations,
        fc.boolean(),
        options,
        fc.array(fc.nat(), { maxLength: 40 }),
        async (g, isStream, given, points) => {
          const body = bodyOf(wire, g, isStream);
          const whole = await exchange(wire, [body], given);
          expect(factsOf((await exchange(wire, cutAt(body, points), given)).span)).toEqual(
            factsOf(whole.span),
          );
        },
      ),
      RUNS,
    ));

  it('gives the same usage and parts for a stream and its plain form', () =>
    fc.assert(
      fc.asyncProperty(generations, async (g) => {
        for (const isStream of [true, false]) {
          const { span } = await exchange(wire, [bodyOf(wire, g, isStream)], CAPTURE);
          expect([usageOf(span), outputParts(span)]).toEqual([
            expectedUsage(wire, g),
            expectedParts(wire, g),
          ]);
        }
      }),
      RUNS,
    ));

  it('ends one span for any truncation', () =>
    fc.assert(
      fc.asyncProperty(fc.boolean(), options, fc.nat(), async (isStream, given, point) => {
        const { span } = await exchange(
          wire,
          cutAt(bodyOf(wire, SAMPLE, isStream), [point]).slice(0, 1),
          given,
        );
        expect(span.attributes['gen_ai.request.model']).toBe('m');
      }),
      RUNS,
    ));

  it('ends one span with valid content for any JSON value in any field', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(), fc.jsonValue({ maxDepth: 2 }), fc.boolean(), async (n, value, isStream) => {
        const request = withField(wire.rich('Hi', 'QUJD'), n, value);
        const events = withField(wire.events(SAMPLE), n, value);
        const framed = Array.isArray(events) && events.filter((event) => Object.keys(event ?? {}).length > 0);
        const body =
          isStream && framed
            ? framed.map(wire.frame)
            : JSON.stringify(withField(wire.plain(SAMPLE), n, value));
        const { span } = await exchange({ url: wire.url, request }, body, CAPTURE);
        for (const name of ['input.messages', 'output.messages', 'system_instructions', 'tool.definitions']) {
          if (hasShared)
            expect(upstreamSchemaErrors(`gen_ai.${name}`, contentOf(span, name) ?? [])).toEqual([]);
        }
        expect(span.ended).toBe(true);
      }),
      { numRuns: RUNS.numRuns * 4 },
    ));
});

it.each(SSE_WIRES)('$name gives the same span as parsing every event, whatever one field holds', (wire) =>
  fc.assert(
    fc.asyncProperty(
      generations,
      options,
      fc.nat(),
      fc.jsonValue({ maxDepth: 1 }),
      async (g, given, n, value) => {
        const events = wire.events(g).filter((event) => event !== '[DONE]');
        const odd = n % events.length;
        events[odd] = withField(events[odd], n, value);
        const texts = events.map((event) => JSON.stringify(event));
        const url = new URL(wire.url);
        const { mapper, route } = recognise(allMappers, 'POST', url);
        const { genai, onlySpan } = createTelemetry(given);
        const call = startModelCall(genai, callTarget(mapper, { url, route }), wire.request);
        for (const text of texts) call.event(JSON.parse(text));
        call.end();
        const { span } = await exchange(
          wire,
          texts.map((text) => `data: ${text}\n\n`),
          given,
        );
        expect(factsOf(span)).toEqual(factsOf(onlySpan()));
      },
    ),
    RUNS,
  ),
);

it('matches a template only to text that parses to the same event', () => {
  const eventText = (text, noise, padding) =>
    `{"n":1,"delta":{"text":${JSON.stringify(text)}},"obfuscation":"${noise}"${padding}}`;
  const first = eventText('a', 'x', '');
  const template = EventTemplate.of(first, JSON.parse(first), [['delta', 'text']]);
  fc.assert(
    fc.property(
      fragment,
      fc.nat(),
      fc.oneof(awkward, fc.string({ maxLength: 2 })),
      fc.nat(2),
      (text, n, inserted, removed) => {
        const clean = eventText(text, 'yz', '  ');
        expect(template.matches(clean)).toBe(true);
        const data = clean.slice(0, n % clean.length) + inserted + clean.slice((n % clean.length) + removed);
        if (template.matches(data))
          expect(template.fill(template.fragmentIn(data))).toEqual({ ...parseJson(data), obfuscation: 'x' });
      },
    ),
    { numRuns: 2000 },
  );
});

it('skims JSON to its outline for any cut of the text', () => {
  const outline = (value) => {
    if (Array.isArray(value))
      return value
        .filter((item) => typeof item === 'string' || (item && typeof item === 'object'))
        .map(outline);
    return value && typeof value === 'object'
      ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, outline(item)]))
      : value;
  };
  fc.assert(
    fc.property(
      fc.jsonValue({ maxDepth: 3, stringUnit: 'binary' }),
      fragment,
      fc.nat(2),
      fc.array(fc.nat()),
      (value, text, indent, points) => {
        const json = JSON.stringify({ text, value }, null, indent);
        const skimmer = new JsonSkimmer();
        for (const piece of cutAt(json, points)) skimmer.write(piece);
        expect(skimmer.complete).toBe(true);
        expect(JSON.stringify(skimmer.end())).toBe(JSON.stringify(outline(JSON.parse(json))));
      },
    ),
    { numRuns: 500 },
  );
});
