// Templates spare the reader most parsing. Without `fragmentPaths` it parses every event, and must read the same.

import fc from 'fast-check';
import { allMappers, BodyReader, Reply, recognise, replyValues } from 'genai-conventions/protocols';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { FrameTemplate } from '../../src/protocols/wire/frame-template';
import { readJson } from '../../src/protocols/wire/json-text';
import { hasShared } from '../support/shared';
import { recordedExchanges, toBytes } from '../support/traffic';
import { framesOf, SAMPLE, SSE_WIRES } from './wires';

afterEach(() => vi.restoreAllMocks());

function read(mapper, chunks, contentLimit) {
  const reply = new Reply({ contentLimit });
  let events = 0;
  const reader = new BodyReader(mapper, reply, { onEvent: () => events++ });
  for (const chunk of chunks) reader.write(chunk);
  reader.end();
  const { content, ...values } = replyValues(reply);
  const { error, finished, truncated } = reply;
  return { events, values, content: content(), error, finished, truncated };
}

function expectSameReading({ method = 'POST', url }, chunks) {
  const { mapper } = recognise(allMappers, method, new URL(url));
  for (const limit of [0, 40, 100_000])
    expect(read(mapper, chunks, limit)).toEqual(read({ ...mapper, fragmentPaths: [] }, chunks, limit));
}

function countFrameMatches() {
  const matches = vi.spyOn(FrameTemplate.prototype, 'matches');
  return () => matches.mock.results.filter(({ value }) => value).length;
}

const fragment = fc.oneof(fc.string({ maxLength: 6 }), fc.string({ unit: 'binary', maxLength: 4 }));
const insertion = fc.oneof(
  fc.constantFrom('"', '\\', '\n', '\n\n', '\r', '}', ' ', '0', '","id":"', 'data: ', ': ').map(toBytes),
  fc.uint8Array({ maxLength: 2 }),
);
const damage = fc.record({
  frame: fc.nat(),
  at: fc.nat(),
  removed: fc.nat(2),
  insertion,
  splits: fc.boolean(),
});

function damaged(frames, damages) {
  const chunks = frames.map(toBytes);
  for (const { frame, at, removed, insertion, splits } of damages) {
    const index = frame % chunks.length;
    const bytes = chunks[index];
    const cut = at % (bytes.length + 1);
    const pieces = [Buffer.concat([bytes.subarray(0, cut), insertion]), bytes.subarray(cut + removed)];
    chunks.splice(index, 1, ...(splits ? pieces : [Buffer.concat(pieces)]));
  }
  return chunks;
}

it('reads any stream the same with templates as without, also a damaged one', () => {
  const frameMatches = countFrameMatches();
  fc.assert(
    fc.property(
      fc.constantFrom(...SSE_WIRES),
      fc.array(fragment, { minLength: 8, maxLength: 20 }),
      fc.array(damage, { maxLength: 4 }),
      (wire, text, damages) => expectSameReading(wire, damaged(framesOf(wire, { ...SAMPLE, text }), damages)),
    ),
    { numRuns: 1000 },
  );
  expect(frameMatches()).toBeGreaterThan(1000);
});

describe.skipIf(!hasShared)('recorded traffic', () => {
  it('reads the same with templates as without, one event a chunk', () => {
    const frameMatches = countFrameMatches();
    for (const exchange of recordedExchanges().filter(({ stream, response }) => stream && response))
      expectSameReading(exchange, exchange.response.split(/(?<=\n\n)/).map(toBytes));
    expect(frameMatches()).toBeGreaterThan(100);
  });
});

it('skims malformed JSON without an exception for each scalar', () => {
  const parse = vi.spyOn(JSON, 'parse');
  expect(readJson(`{"id":"r1",${'"a":x,"b":"\\q",'.repeat(100)}"n":-1.5e3}`).value).toMatchObject({
    id: 'r1',
    b: '',
    n: -1500,
  });
  expect(parse.mock.results.filter(({ type }) => type === 'throw')).toHaveLength(1);
});
