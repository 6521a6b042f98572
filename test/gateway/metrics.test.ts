import { AlwaysOffSampler } from '@opentelemetry/sdk-trace';
import { describe, expect, test } from 'vitest';
import { expectConforms } from '../support/conforms';
import {
  ASK,
  answer,
  begin,
  CHAT_EVENTS,
  chatReply,
  chunk,
  fakeClock,
  OPENAI,
  PATHS,
  setUp,
} from './harness';

const CLIENT = 'gen_ai.client.inference';
const REQUESTS = 'gen_ai.server.request.duration';

const labels = async (t, metric, key) => (await t.points(metric)).map(({ attributes }) => attributes[key]);
const count = async (t, metric) => (await t.points(metric)).reduce((sum, { value }) => sum + value.count, 0);

test.each([
  ['sampled', {}],
  ['not sampled', { sampler: new AlwaysOffSampler() }],
])(
  'a failover that is %s is two attempts and one request, with the tokens counted once',
  async (_, tracing) => {
    const t = setUp({}, {}, tracing);
    const request = t.start();
    answer(request.startAttempt(OPENAI), '', 503);
    answer(request.startAttempt(OPENAI), chatReply());
    answer(request, chatReply());
    expect(await labels(t, `${CLIENT}.duration`, 'error.type')).toEqual(['upstream_status', undefined]);
    expect(await count(t, `${CLIENT}.operation.input_tokens`)).toBe(1);
    expect([
      await t.sum(`${CLIENT}.usage.input_tokens`),
      await t.sum(`${CLIENT}.usage.output_tokens`),
    ]).toEqual([10, 5]);
    expect((await t.points(REQUESTS)).map(({ attributes }) => attributes)).toEqual([
      {
        'gen_ai.operation.name': 'chat',
        'gen_ai.provider.name': 'openai',
        'gen_ai.request.model': 'gpt-4o',
        'gen_ai.response.model': 'gpt-4o-2024',
        'server.address': 'openai.example',
        'server.port': 443,
      },
    ]);
    await expectConforms(t);
  },
);

test('a cache hit and a refusal are requests, but no calls and no tokens', async () => {
  const t = setUp();
  const request = t.start();
  request.cacheHit(OPENAI);
  answer(request, chatReply());
  t.refuse({ status: 429, values: { errorClass: 'rate_limit_exceeded' } });
  expect((await t.metrics()).map(({ descriptor }) => descriptor.name)).toEqual([REQUESTS]);
  expect(await labels(t, REQUESTS, 'error.type')).toEqual([undefined, 'rate_limit_exceeded']);
  await expectConforms(t);
});

test('a stream has its first chunk and its pace measured, for the upstream and for the caller', async () => {
  const wait = fakeClock();
  const t = setUp();
  const request = t.start();
  wait(10);
  const attempt = request.startAttempt(OPENAI);
  wait(190);
  for (const event of [...Array(597).fill(chunk({ content: 'a' })), ...CHAT_EVENTS.slice(1)]) {
    begin(attempt, [event]);
    begin(request, [event]);
    if (event !== '[DONE]') wait(1);
  }
  attempt.end();
  request.end();
  expect(await count(t, `${CLIENT}.time_per_output_chunk`)).toBe(599);
  expect(await t.points(`${CLIENT}.time_per_output_chunk`)).toHaveLength(1);
  expect(await t.sum(`${CLIENT}.time_to_first_chunk`)).toBeCloseTo(0.19);
  expect(await t.sum('gen_ai.server.time_to_first_token')).toBeCloseTo(0.2);
  expect(await t.sum('gen_ai.server.time_per_output_token')).toBeCloseTo(0.15);
  expect(await t.sum(REQUESTS)).toBeCloseTo(0.8);
});

test('other calls have the duration metric of their kind', async () => {
  const t = setUp();
  t.serve({ path: PATHS.embeddings, reply: {} });
  t.serve({ path: '/a2a/x', call: { agentName: 'x' } });
  t.serve({
    path: '/mcp',
    call: { mcpServer: 's' },
    body: { method: 'tools/call', params: { name: 'read' } },
  });
  expect(await labels(t, 'gen_ai.client.operation.duration', 'gen_ai.operation.name')).toEqual([
    'embeddings',
    'invoke_agent',
  ]);
  expect(await labels(t, 'mcp.client.operation.duration', 'gen_ai.tool.name')).toEqual(['read']);
  expect(await count(t, REQUESTS)).toBe(3);
  await expectConforms(t);
});

test('v1.41 has its own metric names, and `metrics: false` none', async () => {
  const old = setUp({ conventions: 'v1.41' });
  const off = setUp({ metrics: false });
  old.serve();
  off.serve();
  expect(await labels(old, 'gen_ai.client.token.usage', 'gen_ai.token.type')).toEqual(['input', 'output']);
  expect(await off.metrics()).toEqual([]);
});

describe('names that callers choose', () => {
  const FLOOD = Array.from({ length: 600 }, (_, n) => `junk-${n}`);
  const ask = (t, model, more = {}) =>
    t.serve({
      body: { ...ASK, model },
      target: { ...OPENAI, model },
      reply: chatReply({}, { model }),
      ...more,
    });
  const models = (t) => labels(t, REQUESTS, 'gen_ai.request.model');

  test('never reach a label from a refusal or a wildcard model, whose pattern may stand in', async () => {
    const t = setUp();
    t.refuse({ body: { model: 'junk' }, path: `${PATHS.chat}?junk`, method: 'junk' });
    ask(t, 'junk', { target: { model: 'junk', wildcard: true } });
    ask(t, 'junk', { target: { model: 'junk', wildcard: 'openai/*' } });
    expect(JSON.stringify(await t.metrics())).not.toContain('junk');
    expect(await models(t)).toContain('openai/*');
  });

  test('that no upstream knows are bounded, and displace no model that is served later', async () => {
    const t = setUp();
    for (const model of FLOOD) ask(t, model, { status: 404, reply: '' });
    ask(t, 'real');
    ask(t, 'real', { status: 503, reply: '' });
    expect((await models(t)).length).toBeLessThan(60);
    expect((await models(t)).slice(-3)).toEqual(['_OTHER', 'real', 'real']);
  });

  test("that an upstream accepts still leave room for the gateway's own models", async () => {
    const t = setUp();
    for (const model of FLOOD) ask(t, model);
    t.serve();
    ask(t, 'direct', { target: { ...OPENAI, model: 'direct', modelId: 'm1' } });
    expect((await models(t)).slice(-2)).toEqual(['gpt-4o', 'direct']);
    expect((await labels(t, REQUESTS, 'gen_ai.response.model')).at(-2)).toBe('gpt-4o-2024');
  });

  test('for tools and MCP methods are bounded in the same way', async () => {
    const t = setUp();
    const call = (method, name, reply) =>
      t.serve({
        path: '/mcp',
        call: { mcpServer: 's' },
        body: { id: 1, method, params: { name } },
        reply: { id: 1, ...reply },
      });
    for (const name of FLOOD) {
      call('tools/call', name, { error: { code: -32602 } });
      call(name, name, { error: { code: -32601 } });
    }
    call('tools/call', 'read', { result: {} });
    const points = await t.points('mcp.client.operation.duration');
    expect(points.length).toBeLessThan(110);
    expect(points.at(-1).attributes).toMatchObject({
      'mcp.method.name': 'tools/call',
      'gen_ai.tool.name': 'read',
    });
  });
});

test('the models that a passthrough upstream echoes cannot flood a label', async () => {
  const t = setUp();
  for (let n = 0; n < 250; n++) {
    const reply = chatReply(undefined, { model: `m${n}` });
    t.serve({ path: '/passthrough/v1/chat/completions', call: { route: 'r' }, reply });
  }
  const points = await t.points('gen_ai.server.request.duration');
  expect(points).toHaveLength(201);
  expect(points.at(-1).attributes['gen_ai.response.model']).toBe('_OTHER');
});
