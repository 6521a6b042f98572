import { SpanStatusCode } from '@opentelemetry/api';
import { describe, expect, test } from 'vitest';
import { expectConforms } from '../support/conforms';
import { sseFrame } from '../support/loopback';
import { streamOf } from '../support/traffic';
import { answer, begin, CHAT_EVENTS, chatReply, OPENAI, PATHS, responsesReply, setUp } from './harness';

const ERROR = { code: SpanStatusCode.ERROR };
const UNSET = { code: SpanStatusCode.UNSET };
const outcomeOf = ({ status, attributes }) => [
  status,
  attributes['error.type'],
  attributes['http.response.status_code'],
];

describe('names', () => {
  test.each([
    ['/mcp', 'mcp'],
    ['/livez', undefined],
    ['/readyz', undefined],
    ['/v1/models', undefined],
    ['/v1/chat/completions', 'chat', 'chat'],
    ['/v1/completions', 'completions', 'text_completion'],
    ['/v1/embeddings', 'embeddings', 'embeddings'],
    ['/v1/messages', 'messages', 'chat'],
    ['/v1/messages/count_tokens', 'count_tokens'],
    ['/v1/responses', 'responses', 'chat'],
    ['/v1/rerank', 'rerank'],
    ['/v1/images/generations', 'image_generation'],
    ['/v1/images/edits', 'image_edit'],
    ['/v1/audio/transcriptions', 'transcription'],
    ['/v1/audio/translations', 'translation'],
    ['/v1/audio/speech', 'speech'],
    ['/v1/videos', 'video_generation'],
    ['/v1/realtime', 'realtime'],
    ['/v1/files', 'files'],
    ['/v1/batches', 'batches'],
    ['/v1/fine_tuning/jobs', 'fine_tuning'],
  ])(
    '%s is a fixed route of the kind %s',
    (path, kind, operation = kind === 'mcp' ? 'execute_tool' : kind) => {
      const { name, attributes } = setUp().refuse({ path });
      expect([name, attributes['http.route']]).toEqual([`POST ${path}`, path]);
      expect([attributes['aisix.operation'], attributes['gen_ai.operation.name']]).toEqual([kind, operation]);
    },
  );

  test.each([
    ['/mcp/', 'mcp'],
    ['/mcp/x', 'mcp'],
    ['/a2a/x', 'a2a'],
    ['/v1/videos/v1', 'video_generation'],
    ['/openai/v1/chat/completions', 'chat'],
    ['/V1/models', undefined],
  ])('%s is no route, so the method alone names the span', (path, kind) => {
    const { name, attributes } = setUp().refuse({ path });
    expect([name, attributes['http.route'], attributes['aisix.operation']]).toEqual([
      'POST',
      undefined,
      kind,
    ]);
  });

  test('routes can be added, with or without a kind', () => {
    const t = setUp({}, { routes: { '/v1/decisions': 'decisions', '/llm': 'messages' } });
    expect(t.serve({ path: '/v1/decisions' })['gen_ai.operation.name']).toBe('decisions');
    expect(t.server().name).toBe('POST /v1/decisions');
    expect(t.serve({ path: '/llm', body: { max_tokens: 9 } })['gen_ai.request.max_tokens']).toBe(9);
    expect(setUp({}, { routes: ['/healthz'] }).refuse({ path: '/healthz' }).name).toBe('POST /healthz');
  });

  test('a request can state its own kind', () => {
    expect(setUp().serve({ path: '/x', operation: 'systemone' })).toMatchObject({
      'aisix.operation': 'systemone',
      'gen_ai.operation.name': 'systemone',
    });
  });

  test.each(['CONNECT', 'DELETE', 'GET', 'HEAD', 'OPTIONS', 'PATCH', 'POST', 'PUT', 'QUERY', 'TRACE'])(
    '%s is a standard method',
    (method) => {
      const { name, attributes } = setUp().refuse({ method, path: '/x' });
      expect([name, attributes['http.request.method'], attributes['http.request.method_original']]).toEqual([
        method,
        method,
        undefined,
      ]);
    },
  );

  test.each(['post', 'PURGE', 'X'.repeat(70)])('%s is written HTTP, and kept up to 64 bytes', (method) => {
    const { name, attributes } = setUp().refuse({ method });
    expect(name).toBe('HTTP /v1/chat/completions');
    expect(attributes).toMatchObject({
      'http.request.method': '_OTHER',
      'http.request.method_original': method.slice(0, 64),
    });
  });

  test.each([
    ['of 64 bytes stays in', { model: 'é'.repeat(32) }, `chat ${'é'.repeat(32)}`],
    ['of 65 bytes is dropped from', { model: `${'é'.repeat(32)}x` }, 'chat'],
    ['served by a wildcard is dropped from', { model: 'gpt-x', wildcard: true }, 'chat'],
  ])('a model %s the name, and is always an attribute', (_, target, name) => {
    const t = setUp();
    expect(t.serve({ target })['gen_ai.request.model']).toBe(target.model);
    expect([t.carrier().name, t.logical().name]).toEqual([name, name]);
  });

  test('an empty model leaves the operation, and no operation reads unknown', () => {
    const t = setUp();
    t.serve({ target: { model: '' }, path: PATHS.completions });
    t.serve({ path: '/x' });
    expect(t.carriers().map(({ name }) => name)).toEqual(['text_completion', 'unknown']);
  });
});

describe('status', () => {
  test.each([
    [200, [UNSET, undefined, 200], [UNSET, undefined, 200]],
    [429, [ERROR, 'upstream_status', 429], [UNSET, undefined, 429]],
    [503, [ERROR, 'upstream_status', 502], [ERROR, 'upstream_status', 503]],
  ])("an upstream's %i, passed on", async (status, client, server) => {
    const t = setUp();
    t.serve({ status });
    expect([outcomeOf(t.carrier()), outcomeOf(t.server())]).toEqual([client, server]);
    expect(outcomeOf(t.logical())).toEqual([client[0], client[1], undefined]);
    await expectConforms(t);
  });

  test('a refusal below 500 is no error, but keeps its class', () => {
    const span = setUp().refuse({ status: 429, values: { errorClass: 'rate_limit_exceeded' } });
    expect([...outcomeOf(span), span.attributes['aisix.error_class']]).toEqual([
      UNSET,
      undefined,
      429,
      'rate_limit_exceeded',
    ]);
  });

  test('error.type is the error class, which may be any string, or else the status', () => {
    const t = setUp();
    expect(outcomeOf(t.refuse({ status: 503 }))).toEqual([ERROR, '503', 503]);
    expect(outcomeOf(t.refuse({ status: 503, values: { errorClass: 'maintenance' } }))).toEqual([
      ERROR,
      'maintenance',
      503,
    ]);
    t.start().fail(new TypeError('bug'));
    expect(outcomeOf(t.server())).toEqual([ERROR, '500', 500]);
  });

  const half = CHAT_EVENTS.slice(0, 2);
  const connectTimeout = new TypeError('fetch failed', { cause: { code: 'UND_ERR_CONNECT_TIMEOUT' } });
  test.each([
    ['a refused connection', (attempt) => attempt.fail(new TypeError('fetch failed')), 'transport', 502],
    ['a timeout, even as a cause', (attempt) => attempt.fail(connectTimeout), 'timeout', 504],
    ["a client library's error response", (attempt) => attempt.fail({ status: 401 }), 'upstream_status', 401],
    ['a body that is no JSON', (attempt) => answer(attempt, '<html>'), 'upstream_decode', 502],
    ['JSON that breaks off', (attempt) => answer(attempt, '{"id":"c1","choi'), 'upstream_decode', 502],
    [
      'an error inside a 200',
      (attempt) => answer(attempt, [...half, { error: { message: 'x' } }]),
      'upstream_in_band',
      502,
    ],
    ['a stream that closes early', (attempt) => answer(attempt, half), 'stream_aborted', 502],
    [
      'a stream that breaks',
      (attempt) => begin(attempt, half).fail(new Error('reset')),
      'stream_aborted',
      502,
    ],
    [
      "the author's own class",
      (attempt) => attempt.fail(null, { errorClass: 'invalid_credentials', status: 500 }),
      'invalid_credentials',
      500,
    ],
  ])('%s fails the attempt', async (_, act, errorClass, status) => {
    const t = setUp();
    const request = t.start();
    act(request.startAttempt(OPENAI));
    request.end();
    expect(outcomeOf(t.carrier())).toEqual([ERROR, errorClass, status]);
    expect(t.carrier().attributes['aisix.error_class']).toBe(errorClass);
    await expectConforms(t);
  });

  test('a Responses call that failed is an error inside a 200', () => {
    const reply = responsesReply({ status: 'failed', error: { code: 'server_error' } });
    expect(setUp().serve({ path: PATHS.responses, reply })['error.type']).toBe('upstream_in_band');
  });

  test('a stream that closes after its finish reason has succeeded', () => {
    expect(setUp().serve({ reply: CHAT_EVENTS.slice(0, 3) })['http.response.status_code']).toBe(200);
  });

  test('a stream that breaks after the caller had its 200 is a 502 on all three spans', async () => {
    const t = setUp();
    const request = t.start();
    const upstream = new Response(streamOf([sseFrame(CHAT_EVENTS[0]), new Error('reset')]));
    const response = request.observe(request.startAttempt(OPENAI).observe(upstream));
    await expect(response.body.pipeTo(new WritableStream())).rejects.toThrow('reset');
    expect(t.spans().map(({ status }) => status)).toEqual([ERROR, ERROR, ERROR]);
    expect(outcomeOf(t.server())).toEqual([ERROR, 'stream_aborted', 502]);
  });

  test("the gateway's own answer after failed attempts leaves SERVER without an error", () => {
    const t = setUp();
    const request = t.start();
    answer(request.startAttempt(OPENAI), '', 503);
    request.cacheHit(OPENAI);
    answer(request, chatReply());
    expect(t.spans().map(({ status }) => status)).toEqual([ERROR, ERROR, UNSET]);
    expect(t.server().attributes['gen_ai.usage.input_tokens']).toBe(10);
  });

  test.each([
    ['cancel', (request) => request.cancel()],
    ['an abort error', (request) => request.fail(new DOMException('Gone', 'AbortError'))],
    ['its signal', (_, controller) => controller.abort('gone')],
  ])('a hang-up that shows by %s is 499 and no error', async (_, hangUp) => {
    const t = setUp();
    const controller = new AbortController();
    const request = t.start({ signal: controller.signal });
    begin(request.startAttempt(OPENAI), half);
    hangUp(begin(request, half), controller);
    expect(t.spans().map(outcomeOf)).toEqual([
      [UNSET, undefined, 499],
      [UNSET, undefined, undefined],
      [UNSET, undefined, 499],
    ]);
    expect(t.carrier().attributes['aisix.error_class']).toBe('client_disconnected');
    await expectConforms(t);
  });

  test.each([false, true])(
    'a caller that cancels at the terminal event has not hung up, with capture %s',
    (captureContent) => {
      const t = setUp({ captureContent });
      const request = t.start();
      begin(request.startAttempt(OPENAI), CHAT_EVENTS).cancel();
      begin(request, CHAT_EVENTS).cancel();
      expect([outcomeOf(t.carrier()), outcomeOf(t.server())]).toEqual(Array(2).fill([UNSET, undefined, 200]));
    },
  );

  test('a caller that hangs up after the upstream has finished is 499, and the tokens still count', () => {
    const t = setUp();
    const request = t.start();
    answer(request.startAttempt(OPENAI), CHAT_EVENTS);
    begin(request, half).cancel();
    expect([outcomeOf(t.carrier()), outcomeOf(t.server())]).toEqual(Array(2).fill([UNSET, undefined, 499]));
    expect(t.carrier().attributes).toMatchObject({
      'aisix.error_class': 'client_disconnected',
      'gen_ai.usage.output_tokens': 5,
    });
  });

  test("a refusal of the upstream's answer shows on all three spans, and is no error of the upstream's", async () => {
    const t = setUp();
    const request = t.start();
    answer(request.startAttempt(OPENAI), chatReply());
    request.set({ errorClass: 'content_filter' });
    answer(request, {}, 422);
    expect(t.spans().map(outcomeOf)).toEqual([
      [ERROR, 'content_filter', 422],
      [ERROR, 'content_filter', undefined],
      [UNSET, undefined, 422],
    ]);
    expect(t.carrier().attributes).toMatchObject({
      'gen_ai.response.id': 'c1',
      'gen_ai.usage.input_tokens': 10,
    });
    const errorTypes = async (name) =>
      (await t.points(name)).map(({ attributes }) => attributes['error.type']);
    expect(await errorTypes('gen_ai.client.inference.duration')).toEqual([undefined]);
    expect(await errorTypes('gen_ai.server.request.duration')).toEqual(['content_filter']);
    expect(await t.sum('gen_ai.client.inference.usage.input_tokens')).toBe(10);
    expect(t.logs()).toEqual([]);
    await expectConforms(t);
  });

  test.each([
    [200, [UNSET, undefined, 200]],
    [504, [ERROR, '504', 504]],
  ])(
    'an attempt that nobody watched has the %i that the caller was sent, and is no hang-up',
    (status, outcome) => {
      const t = setUp();
      const request = t.start();
      request.startAttempt(OPENAI);
      answer(request, {}, status);
      expect([outcomeOf(t.carrier()), outcomeOf(t.server())]).toEqual([outcome, outcome]);
      expect(t.carrier().attributes).not.toHaveProperty(['aisix.error_class']);
    },
  );
});
