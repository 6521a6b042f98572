// The pin has no attribute of these types and levels, but a later one may, with no edit to the runtime.

import { expect, test } from 'vitest';
import { EventWriter } from '../../src/runtime/events';
import { createInstrument } from '../../src/runtime/metrics/instrument';
import { runtimeOf } from '../../src/runtime/runtime';
import { createBuilder } from '../../src/runtime/span/builder';
import { createTelemetry } from '../support/telemetry';

const header = { key: 'demo.header', type: 'template[string[]]' };
const mode = { key: 'demo.mode' };
const signal = {
  attributes: [header, mode, { key: 'demo.any', type: 'any' }],
  optIn: [
    { key: 'demo.count', type: 'int' },
    { key: 'demo.flag', type: 'boolean' },
    { key: 'demo.tags', type: 'string[]' },
  ],
};
const values = {
  demoHeader: { a: ['1'] },
  demoMode: '_OTHER',
  demoAny: { n: 1 },
  content: () => ({ demoCount: 0, demoFlag: false, demoTags: ['t'] }),
};
const expected = {
  'demo.header.a': ['1'],
  'demo.mode': '_OTHER',
  'demo.any': '{"n":1}',
  'demo.count': 0,
  'demo.flag': false,
  'demo.tags': ['t'],
};

test('attributes of every type reach a span, a metric and an event', async () => {
  const { genai, onlySpan, points, logs } = createTelemetry({ captureContent: 'span_and_event' });
  const runtime = runtimeOf(genai);
  createBuilder(runtime, { span: { ...signal, kinds: ['client'], names: [[mode], ['demo']] } })
    .start(values)
    .end();
  createInstrument(runtime, { ...signal, name: 'demo.metric', unit: '1' }).record(1, values);
  new EventWriter(runtime, { ...signal, name: 'demo.event' }).emit(values);

  expect(onlySpan().name).toBe('demo');
  expect(
    [onlySpan(), ...(await points('demo.metric')), ...logs()].map(({ attributes }) => attributes),
  ).toEqual([expected, expected, expected]);
});
