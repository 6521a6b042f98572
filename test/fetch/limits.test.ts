import { SpanStatusCode } from '@opentelemetry/api';
import { describe, expect, it } from 'vitest';
import {
  anthropic,
  awsFrame,
  bedrock,
  chat,
  chatChunk,
  expectedUsage,
  framesOf,
  gemini,
  geminiArray,
  leadingFrames,
  responses,
  SAMPLE,
  WIRES,
} from '../protocols/wires';
import { sseFrame } from '../support/loopback';
import { cutEvery, streamOf, toBytes } from '../support/traffic';
import {
  answering,
  CAPTURE,
  contentOf,
  exchange,
  finishOf,
  instrumented,
  outputParts,
  post,
  usageOf,
} from './harness';

const MB = 2 ** 20;

function memory() {
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** Yields `head`, `filler` until `size` bytes have passed, then `tail`, and notes how far memory grew. */
function* padded(head, filler, size, tail, growth) {
  const bytes = toBytes(filler);
  const before = memory();
  yield* head;
  for (let sent = 0; sent < size; sent += bytes.length) yield bytes;
  growth.bytes = memory() - before;
  yield* tail;
}

describe('memory stays flat', () => {
  it.each([
    [chat, 100, {}],
    [chat, 100, CAPTURE],
    [geminiArray, 30, CAPTURE],
    [bedrock, 30, CAPTURE],
  ])('in a long stream (%#)', async (wire, megabytes, options) => {
    const frames = framesOf(wire, { ...SAMPLE, text: ['x'.repeat(500)] });
    const at = frames.findIndex((frame) => frame.length > 500);
    const filler = Buffer.concat(Array(50).fill(toBytes(frames[at])));
    const growth = {};
    const { span } = await exchange(
      wire,
      padded(frames.slice(0, at), filler, megabytes * MB, frames.slice(at), growth),
      options,
    );
    expect(growth.bytes).toBeLessThan(3 * MB);
    expect([usageOf(span), finishOf(span)]).toEqual([expectedUsage(wire), [wire.finish]]);
    if (options === CAPTURE)
      expect(outputParts(span).map((part) => part.type)).toEqual(['reasoning', 'text', 'tool_call']);
  });

  it.each([
    ['one endless line', 'data: {"a":"', 'x'.repeat(65_536)],
    ['one endless event', 'data: [', '\ndata: 1,'.repeat(8000)],
    ['one endless comment', ': ', 'x'.repeat(65_536)],
    ['endless nesting', 'data: ', '['.repeat(65_536)],
  ])('in %s, and the events after it are read', async (_, head, filler) => {
    const growth = {};
    const { span } = await exchange(
      chat,
      padded([head], filler, 17 * MB, ['\n\n', ...framesOf(chat)], growth),
    );
    expect(growth.bytes).toBeLessThan(10 * MB);
    expect(usageOf(span)).toEqual(expectedUsage(chat));
  });

  it('over 10,000 concurrent streams, which hold no request body', async () => {
    const delta = toBytes(sseFrame(chatChunk({ content: 'x'.repeat(200) })).repeat(10));
    const chunks = [delta, delta, delta, delta, toBytes(framesOf(chat).slice(-3).join(''))];
    const { fetch, spans, openSpans } = instrumented(answering(chunks), { metrics: false });
    const request = { model: 'm', messages: [{ role: 'user', content: 'x'.repeat(20_000) }] };
    const before = memory();
    const readers = [];
    for (let n = 0; n < 10_000; n++) readers.push((await fetch(chat.url, post(request))).body.getReader());
    const readAll = async (times) => {
      for (let n = 0; n < times; n++) await Promise.all(readers.map((reader) => reader.read()));
    };
    await readAll(1);
    const started = memory();
    await readAll(3);
    expect(openSpans()).toHaveLength(10_000);
    expect((started - before) / 10_000).toBeLessThan(20_000);
    expect((memory() - started) / 10_000).toBeLessThan(500);
    await readAll(1);
    expect(spans().filter((span) => usageOf(span).out === 25)).toHaveLength(10_000);
  });
});

describe('past 8 MiB, content goes and the counts stay', () => {
  const vector = `{"object":"embedding","embedding":[${Array(3072).fill('-0.0123456789')}]},`;
  const embeddings = { url: 'https://api.openai.com/v1/embeddings', request: { model: 'e' } };
  const tail = '{}],"model":"e1","usage":{"prompt_tokens":77}}';
  const huge = 'x'.repeat(9 * MB);

  it('in a 40 MB embeddings reply that is streamed', async () => {
    const growth = {};
    const { span } = await exchange(embeddings, padded(['{"data":['], vector, 40 * MB, [tail], growth));
    expect([usageOf(span), span.attributes['gen_ai.response.model'], span.status.code]).toEqual([
      { in: 77 },
      'e1',
      SpanStatusCode.UNSET,
    ]);
    expect(growth.bytes).toBeLessThan(3 * MB);
  });

  it.each(['json', 'text', 'arrayBuffer'])('in one that is read by %s()', async (method) => {
    const { fetch, onlySpan } = instrumented(answering(`{"data":[${vector.repeat(1000)}${tail}`));
    await (await fetch(embeddings.url, post(embeddings.request)))[method]();
    expect(usageOf(onlySpan())).toEqual({ in: 77 });
  });

  it.each(WIRES)('in a plain body of $name', async (wire) => {
    const { span } = await exchange(wire, JSON.stringify(wire.plain({ ...SAMPLE, text: [huge] })), CAPTURE);
    expect([usageOf(span), finishOf(span), outputParts(span)]).toEqual([
      expectedUsage(wire),
      [wire.finish],
      [],
    ]);
  });

  it.each([responses, gemini, geminiArray])('in the last event of $name', async (wire) => {
    const body = framesOf(wire, { ...SAMPLE, args: { huge } }).join('');
    const { span } = await exchange(wire, cutEvery(body, 50_001), CAPTURE);
    expect([usageOf(span), finishOf(span)]).toEqual([expectedUsage(wire), [wire.finish]]);
    expect(outputParts(span)[1]).toEqual({ type: 'text', content: SAMPLE.text.join('') });
  });

  it('in an AWS message', async () => {
    const frames = framesOf(bedrock).toSpliced(
      1,
      0,
      awsFrame({ contentBlockDelta: { delta: { text: huge } } }),
    );
    expect(usageOf(await exchange(bedrock, frames))).toEqual(expectedUsage(bedrock));
  });

  it('in a request', async () => {
    const request = { messages: [{ role: 'user', content: huge }], model: 'm', temperature: 1 };
    const { span } = await exchange({ ...chat, request }, framesOf(chat), CAPTURE);
    expect([
      span.name,
      span.attributes['gen_ai.request.temperature'],
      contentOf(span, 'input.messages'),
    ]).toEqual(['chat m', 1, undefined]);
  });
});

it('keeps 128 choices', async () => {
  const choices = Array.from({ length: 500 }, (_, n) => ({
    index: n === 499 ? 2 ** 40 : n,
    finish_reason: 'stop',
  }));
  const { span } = await exchange(chat, JSON.stringify({ ...chat.plain(SAMPLE), choices }));
  expect([finishOf(span).length, usageOf(span)]).toEqual([128, expectedUsage(chat)]);
});

it('keeps 1,024 parts', async () => {
  const content = Array(3000).fill({ type: 'text', text: 'a' });
  const { span } = await exchange(
    anthropic,
    JSON.stringify({ ...anthropic.plain(SAMPLE), content }),
    CAPTURE,
  );
  expect([outputParts(span).length, usageOf(span)]).toEqual([1024, expectedUsage(anthropic)]);
});

it.each([chat, anthropic, gemini])(
  'keeps the call and the counts of $name when arguments nest 20,000 levels',
  async (wire) => {
    const deep = `${'['.repeat(20_000)}${']'.repeat(20_000)}`;
    const body = JSON.stringify(wire.plain({ ...SAMPLE, args: { a: 987654 } })).replace('987654', deep);
    const { span } = await exchange(wire, body, CAPTURE);
    expect([usageOf(span), outputParts(span).at(-1).name]).toEqual([expectedUsage(wire), 'add']);
    expect(span.attributes['gen_ai.output.messages']).not.toContain('['.repeat(65));
  },
);

it('reads an endless stream only as fast as its reader, and cancels it', async () => {
  let sent = 0;
  const reasons = [];
  function* endless() {
    for (;;) yield leadingFrames(chat)[Math.min(sent++, 3)];
  }
  const { fetch, onlySpan } = instrumented(
    async () => new Response(streamOf(endless(), (reason) => reasons.push(reason))),
  );
  const reader = (await fetch(chat.url, post(chat.request))).body.getReader();
  for (let read = 1; read <= 5; read++) {
    await reader.read();
    await new Promise((resolve) => setTimeout(resolve, 2));
    expect(sent).toBe(read);
  }
  await reader.cancel('enough');
  expect([reasons, finishOf(onlySpan())]).toEqual([['enough'], ['error']]);
});
