import { SpanStatusCode } from '@opentelemetry/api';
import { describe, expect, it } from 'vitest';
import { CAPTURE, exchange, factsOf, finishOf, outputParts, usageOf } from '../fetch/harness';
import { sseFrame } from '../support/loopback';
import { cutEvery } from '../support/traffic';
import {
  anthropic,
  bedrock,
  chat,
  chatChunk,
  expectedParts,
  expectedUsage,
  framesOf,
  gemini,
  interactions,
  leadingFrames,
  responses,
  SAMPLE,
  SSE_WIRES,
  WIRES,
} from './wires';

const streamed = (wire, events) => exchange(wire, events.map(wire.frame), CAPTURE);
const toolDelta = (call) => chatChunk({ tool_calls: [call] });

describe.each(WIRES)('$name', (wire) => {
  it('gives equal usage and parts, plain and streamed, whatever the content type says', async () => {
    for (const body of [JSON.stringify(wire.plain(SAMPLE)), framesOf(wire)]) {
      for (const type of ['application/json', 'text/event-stream', 'application/octet-stream']) {
        const { span } = await exchange(wire, body, CAPTURE, { headers: { 'content-type': type } });
        expect(outputParts(span)).toEqual(expectedParts(wire));
        expect(usageOf(span)).toEqual(expectedUsage(wire));
        expect([finishOf(span), span.status.code]).toEqual([[wire.finish], SpanStatusCode.UNSET]);
      }
    }
  });

  it('fails on an error inside a 200 stream, and keeps what came before', async () => {
    const code = wire === bedrock ? 'throttlingException' : 'overloaded_error';
    const before = wire.events(SAMPLE).slice(0, leadingFrames(wire).length);
    const { span } = await streamed(wire, [...before, wire.errorEvent(code, 'Busy')]);
    expect(span.status).toEqual({ code: SpanStatusCode.ERROR, message: 'Busy' });
    expect([span.attributes['error.type'], finishOf(span)]).toEqual([code, ['error']]);
    expect(outputParts(span).at(-1)).toEqual({ type: 'text', content: 'né' });
    if (wire === anthropic) expect(usageOf(span).in).toBe(60);
  });

  it('fails when the stream closes before its finish', async () => {
    const { span } = await exchange(wire, leadingFrames(wire));
    expect([span.status.code, span.attributes['error.type'], finishOf(span)]).toEqual([
      SpanStatusCode.ERROR,
      'incomplete_response',
      ['error'],
    ]);
  });
});

it.each([chat, anthropic, bedrock])(
  '$name succeeds when only the terminal event is missing',
  async (wire) => {
    const { span } = await exchange(wire, framesOf(wire).slice(0, -1));
    expect([span.status.code, finishOf(span)]).toEqual([SpanStatusCode.UNSET, [wire.finish]]);
  },
);

describe.each(SSE_WIRES)('$name framing', (wire) => {
  it.each(['\n', '\r\n', '\r'])(
    'reads %j line ends, a BOM, comments and junk, cut at every byte',
    async (end) => {
      const frames = wire.events(SAMPLE).map(sseFrame);
      const expected = factsOf((await exchange(wire, frames, CAPTURE)).span);
      const odd = `\uFEFF${frames.join(': ping\n\ndata: not json\n\n')}`
        .replaceAll('data: ', 'data:')
        .replaceAll('\n', end);
      expect(factsOf((await exchange(wire, cutEvery(odd, 1), CAPTURE)).span)).toEqual(expected);
    },
  );
});

it('reads the events after a damaged AWS message', async () => {
  const frames = framesOf(bedrock);
  frames[1][20] ^= 1;
  expect(usageOf(await exchange(bedrock, frames))).toEqual(expectedUsage(bedrock));
});

describe('chat chunks', () => {
  it('ignore an empty id and model, first or last', async () => {
    const blank = { id: '', model: '', choices: [] };
    const { attributes } = await streamed(chat, [blank, chatChunk({}, 'stop'), blank]);
    expect(attributes).toMatchObject({ 'gen_ai.response.id': 'r1', 'gen_ai.response.model': 'm1' });
  });

  it('make one call of deltas that repeat its name', async () => {
    const deltas = [null, '{"a":', '1}'].map((args) =>
      toolDelta({ index: 0, function: { name: 'add', arguments: args } }),
    );
    expect(outputParts(await streamed(chat, deltas))).toEqual([
      { type: 'tool_call', name: 'add', arguments: { a: 1 } },
    ]);
  });

  it.each([undefined, 0])('make two of whole calls with the index %s', async (index) => {
    const deltas = ['t1', 't2'].map((id) =>
      toolDelta({ index, id, function: { name: 'add', arguments: '{}' } }),
    );
    expect(outputParts(await streamed(chat, deltas)).map((part) => [part.id, part.arguments])).toEqual([
      ['t1', {}],
      ['t2', {}],
    ]);
  });

  it('make two of whole calls with neither an index nor an id', async () => {
    const deltas = [1, 2].map((a) =>
      toolDelta({ id: '', function: { name: 'add', arguments: `{"a":${a}}` } }),
    );
    expect(outputParts(await streamed(chat, deltas)).map((part) => part.arguments)).toEqual([
      { a: 1 },
      { a: 2 },
    ]);
  });

  it('keep interleaved calls apart', async () => {
    const deltas = [
      [0, 'f', '['],
      [1, 'g', '"'],
      [0, undefined, ']'],
      [1, undefined, '"'],
    ].map(([index, name, args]) => toolDelta({ index, function: { name, arguments: args } }));
    expect(outputParts(await streamed(chat, deltas)).map((part) => [part.name, part.arguments])).toEqual([
      ['f', []],
      ['g', ''],
    ]);
  });

  it('fail when a requested choice never appeared', async () => {
    const { span } = await streamed({ ...chat, request: { model: 'm', n: 2 } }, [chatChunk({}, 'length', 1)]);
    expect([span.status.code, finishOf(span)]).toEqual([SpanStatusCode.ERROR, ['error', 'length']]);
  });
});

it.each([
  [chat, (index, content, reason) => chatChunk({ content }, reason, index)],
  [
    gemini,
    (index, text, finishReason) => ({
      candidates: [{ index: index || undefined, content: { parts: [{ text }] }, finishReason }],
    }),
  ],
])('keeps interleaved choices unmixed and in order (%#)', async (wire, chunk) => {
  const { span } = await streamed(wire, [
    chunk(1, 'b'),
    chunk(0, 'a'),
    chunk(1, 'B', 'length'),
    chunk(0, 'A', 'stop'),
  ]);
  expect([outputParts(span, 0)[0].content, outputParts(span, 1)[0].content]).toEqual(['aA', 'bB']);
  expect(finishOf(span)).toEqual(['stop', 'length']);
});

it.each([responses, interactions])(
  '$name holds each part once when its last event renumbers them',
  async (wire) => {
    const events = wire
      .events(SAMPLE)
      .map((event) => ({ ...event, index: event.index + 5, output_index: event.output_index + 5 }));
    events.at(-1).interaction &&= wire.plain(SAMPLE);
    expect(outputParts(await streamed(wire, events))).toEqual(expectedParts(wire));
  },
);

it('takes a blocked Gemini prompt for a finished reply', async () => {
  const { span } = await streamed(gemini, [
    { promptFeedback: { blockReason: 'SAFETY' }, usageMetadata: { promptTokenCount: 4 } },
  ]);
  expect([span.status.code, usageOf(span)]).toEqual([SpanStatusCode.UNSET, { in: 4 }]);
});

it.each([
  [responses, { status: 'failed', error: { code: 'server_error', message: 'x' } }],
  [interactions, { status: 'failed', errors: [{ code: 'server_error', message: 'x' }] }],
])('takes a failed generation for an error, but not the fetch of one (%#)', async (wire, body) => {
  const created = await exchange(wire, JSON.stringify(body));
  expect([created.attributes['error.type'], finishOf(created)]).toEqual(['server_error', ['error']]);
  const fetched = await exchange({ url: `${wire.url}/r1` }, JSON.stringify(body));
  expect([fetched.span.status.code, finishOf(fetched)]).toEqual([SpanStatusCode.UNSET, ['error']]);
  expect(fetched.attributes['gen_ai.response.status']).toBe('failed');
});

it.each([
  [429, '{"error":{"code":"rate_limit_exceeded","type":"requests"}}', {}, 'rate_limit_exceeded'],
  [400, '{"error":{"code":"Ask Jane about it","type":"invalid_request_error"}}', {}, 'invalid_request_error'],
  [404, '[{"error":{"code":404,"status":"NOT_FOUND"}}]', {}, 'NOT_FOUND'],
  [
    400,
    '{"message":"no"}',
    { 'x-amzn-errortype': 'ValidationException:http://example.test/' },
    'ValidationException',
  ],
  [502, '<html>Bad gateway</html>', {}, '502'],
  [500, '', {}, '500'],
  [503, '{"id":"trace-1","error":{"type":"unavailable"}}', {}, 'unavailable'],
])('names an HTTP %i with %s', async (status, body, headers, errorType) => {
  const { span } = await exchange(chat, body, {}, { status, headers });
  expect([span.status, span.attributes['error.type'], finishOf(span)]).toEqual([
    { code: SpanStatusCode.ERROR },
    errorType,
    undefined,
  ]);
});
