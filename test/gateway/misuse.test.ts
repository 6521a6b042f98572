import fc from 'fast-check';
import { createGenAI } from 'genai-conventions';
import { createGateway } from 'genai-conventions/gateway';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { sseFrame } from '../support/loopback';
import { cutEvery, streamOf } from '../support/traffic';
import {
  ASK,
  answer,
  begin,
  CHAT_EVENTS,
  chatReply,
  chunk,
  nanosecondsOf,
  OPENAI,
  PATHS,
  setUp,
} from './harness';

test('only the first ending counts, and nothing after it', async () => {
  const t = setUp();
  const request = t.start();
  const attempt = request.startAttempt(OPENAI);
  for (const watcher of [attempt, request]) {
    answer(watcher, chatReply());
    watcher.fail(new Error('late'));
    answer(watcher, chatReply({}, { usage: { prompt_tokens: 99 } }), 500);
    watcher.cancel();
  }
  request.set({ userId: 'late' });
  answer(request.startAttempt(OPENAI), chatReply());
  expect(t.spans().map(({ attributes }) => attributes['http.response.status_code'])).toEqual([
    200,
    undefined,
    200,
  ]);
  expect([t.openSpans(), await t.sum('gen_ai.client.inference.usage.input_tokens')]).toEqual([[], 10]);
});

test('attempts that are left open end with their request, as what they had come to', () => {
  const t = setUp();
  const request = t.start();
  begin(request.startAttempt(OPENAI), '', 503);
  request.startAttempt(OPENAI);
  begin(request.startAttempt(OPENAI), chatReply());
  answer(request, chatReply());
  expect(
    t
      .carriers()
      .map(({ attributes }) => [
        attributes['http.response.status_code'],
        attributes['gen_ai.usage.input_tokens'],
      ]),
  ).toEqual([
    [502, 0],
    [499, 0],
    [200, 10],
  ]);
  expect(t.openSpans()).toEqual([]);
});

test('any calls in any order, with any arguments, never throw and give one closed tree', () => {
  const hostile = new Proxy({}, { get: () => expect.unreachable(), ownKeys: () => expect.unreachable() });
  const anything = fc.anything({
    withBigInt: true,
    withTypedArray: true,
    withNullPrototype: true,
    maxDepth: 2,
  });
  const names = [
    'status',
    'headers',
    'model',
    'provider',
    'baseUrl',
    'protocol',
    'wildcard',
    'mcpServer',
    'agentName',
    'route',
    'url',
    'operation',
    'errorClass',
    'errorMessage',
    'tags',
    'authHeader',
    'gatewayEmbeddingCalls',
    'usageInputTokens',
    'attemptKind',
  ];
  const argument = fc.oneof(
    anything,
    fc.dictionary(fc.constantFrom(...names), anything),
    fc.constantFrom(OPENAI, { status: 503 }, sseFrame(CHAT_EVENTS[0]), Symbol.iterator, 'hostile'),
  );
  const step = fc.tuple(
    fc.nat(3),
    fc.constantFrom(
      'respond',
      'write',
      'end',
      'fail',
      'cancel',
      'observe',
      'set',
      'startAttempt',
      'startCall',
      'cacheHit',
    ),
    argument,
    argument,
  );
  const incoming = fc.record(
    {
      method: argument,
      url: fc.oneof(argument, fc.constantFrom('/mcp', '/a2a/x', ...Object.values(PATHS))),
      headers: argument,
      body: fc.oneof(argument, fc.json()),
      signal: argument,
      clientAddress: argument,
    },
    { requiredKeys: [] },
  );
  const given = (value) => (value === 'hostile' ? hostile : value);

  fc.assert(
    fc.property(
      fc.oneof(incoming, argument),
      fc.array(step, { maxLength: 12 }),
      fc.boolean(),
      (first, steps, captureContent) => {
        const t = setUp({ captureContent });
        const watchers = [t.gateway.startRequest(given(first))];
        for (const [index, method, a, b] of steps) {
          const result = watchers[index % watchers.length][method]?.(given(a), given(b));
          if (method.startsWith('start') && result) watchers.push(result);
        }
        watchers[0].end();
        expect([t.servers().length, t.openSpans().length]).toEqual([1, 0]);
        expect(t.server().attributes['http.response.status_code']).toBeTypeOf('number');
        for (const { endTime } of t.spans())
          expect(nanosecondsOf(endTime)).toBeLessThanOrEqual(nanosecondsOf(t.server().endTime));
        t.gateway.recordEvent(given(steps[0]?.[2]));
        expect(t.openSpans()).toEqual([]);
      },
    ),
    { numRuns: 600 },
  );
});

test('a body nested too deep to write again does no harm', () => {
  const deep = `${'['.repeat(20_000)}${']'.repeat(20_000)}`;
  const attributes = setUp({ captureContent: true }).serve({
    body: `{"model":"m","messages":${deep}}`,
    reply: `{"usage":{"prompt_tokens":3},"x":${deep}}`,
  });
  expect(attributes).toMatchObject({ 'aisix.requested_model': 'm', 'gen_ai.usage.input_tokens': 3 });
});

test.each(['onStart', 'onEnd'])("a span processor's fault in %s stays inside", async (hook) => {
  const processor = { onStart() {}, onEnd() {}, [hook]: () => expect.unreachable() };
  const t = setUp({}, {}, { spanProcessors: [processor] });
  const request = t.start();
  answer(request.startAttempt(OPENAI), chatReply());
  answer(request, chatReply());
  expect(await t.sum('gen_ai.client.inference.usage.input_tokens')).toBe(10);
});

test('with no SDK, no body is parsed', () => {
  const gateway = createGateway(createGenAI({ name: 'test' }));
  const body = JSON.stringify(ASK);
  const parse = vi.spyOn(JSON, 'parse');
  onTestFinished(() => parse.mockRestore());
  const request = gateway.startRequest({ method: 'POST', url: PATHS.chat, body });
  answer(request.startAttempt(OPENAI), CHAT_EVENTS);
  answer(request, CHAT_EVENTS);
  expect(parse).not.toHaveBeenCalled();
});

test('a stream gives the same span wherever it is cut into chunks', () => {
  const stream = [chunk({ content: 'né🙂' }), ...CHAT_EVENTS].map(sseFrame).join('');
  const traced = (size) => {
    const t = setUp({ captureContent: true });
    const request = t.start();
    for (const watcher of [request.startAttempt(OPENAI), request]) {
      for (const bytes of cutEvery(stream, size)) watcher.write(bytes);
      watcher.end();
    }
    return Object.entries(t.carrier().attributes).filter(([key]) => !/_ms$|first_chunk|request_id/.test(key));
  };
  const whole = traced(10_000);
  expect(JSON.stringify(whole)).toContain('né🙂Hello');
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 200 }), (size) => void expect(traced(size)).toEqual(whole)),
    { numRuns: 30 },
  );
});

describe('observe', () => {
  test.each(['json', 'text', 'arrayBuffer'])(
    'returns the same response, and sees it read by %s',
    async (method) => {
      const t = setUp({ captureContent: true });
      const request = t.start();
      const response = Response.json(chatReply());
      expect(request.observe(request.startAttempt(OPENAI).observe(response))).toBe(response);
      expect(await response[method]()).toEqual(await Response.json(chatReply())[method]());
      expect(t.carrier().attributes).toMatchObject({
        'gen_ai.usage.input_tokens': 10,
        'gen_ai.output.messages': expect.stringContaining('Hello'),
      });
    },
  );

  test('ends at once on a response without a body', () => {
    const t = setUp();
    t.start().observe(new Response(null, { status: 204 }));
    expect(t.server().attributes['http.response.status_code']).toBe(204);
  });

  test('passes a cancel on to the upstream, and reads nothing ahead', async () => {
    const t = setUp();
    const onCancel = vi.fn();
    const request = t.start();
    const upstream = request
      .startAttempt(OPENAI)
      .observe(new Response(streamOf(CHAT_EVENTS.map(sseFrame), onCancel)));
    const reader = request.observe(new Response(upstream.body)).body.getReader();
    await reader.read();
    await reader.cancel('bye');
    expect(onCancel).toHaveBeenCalledWith('bye');
    expect(t.carrier().attributes).toMatchObject({
      'http.response.status_code': 499,
      'gen_ai.usage.output_tokens': 0,
    });
  });

  test('gives a runtime that reads bodies natively a response whose own body is watched', async () => {
    vi.stubGlobal('navigator', { userAgent: 'Deno/2' });
    onTestFinished(() => vi.unstubAllGlobals());
    const t = setUp();
    const served = t.start().observe(new Response('No', { status: 403, headers: { 'x-a': '1' } }));
    expect([served.status, served.headers.get('x-a'), await Response.prototype.text.call(served)]).toEqual([
      403,
      '1',
      'No',
    ]);
    expect(t.servers()).toHaveLength(1);
  });
});
