import { instrumentFetch } from 'genai-conventions/fetch';
import { describe, expect, test } from 'vitest';
import { expectConforms, findingsOf } from '../support/conforms';
import { hasShared } from '../support/shared';
import { createTelemetry } from '../support/telemetry';
import { recordedExchanges, replayFetch, requestOf } from '../support/traffic';
import { upstreamSchemaErrors } from '../support/upstream-schemas';
import {
  answer,
  CHAT_EVENTS,
  chatReply,
  messageReply,
  OPENAI,
  PATHS,
  responsesReply,
  setUp,
  under,
} from './harness';

const usageOf = (attributes) => under(attributes, 'gen_ai.usage.');
const chat = (usage) => ({ reply: chatReply({}, { usage }) });
const messages = (usage) => ({ path: PATHS.messages, reply: messageReply({ usage }) });
const gemini = (usageMetadata) => ({
  target: { protocol: 'gemini' },
  reply: { candidates: [{ finishReason: 'STOP' }], usageMetadata },
});

test.each([
  [
    'chat has its cache, reasoning and modalities inside its totals',
    chat({
      prompt_tokens: 60,
      completion_tokens: 25,
      total_tokens: 85,
      prompt_tokens_details: { cached_tokens: 32, cache_write_tokens: 8, audio_tokens: 0, image_tokens: 4 },
      completion_tokens_details: { reasoning_tokens: 16, audio_tokens: 3 },
    }),
    {
      input_tokens: 60,
      output_tokens: 25,
      'cache_read.input_tokens': 32,
      'cache_write.input_tokens': 8,
      'reasoning.output_tokens': 16,
      'audio.input_tokens': 0,
      'image.input_tokens': 4,
      'audio.output_tokens': 3,
    },
  ],
  [
    'no cache reads and no reasoning are left out, but a reported cache write of 0 is kept',
    chat({
      prompt_tokens: 1,
      completion_tokens: 1,
      prompt_tokens_details: { cached_tokens: 0, cache_write_tokens: 0 },
      completion_tokens_details: { reasoning_tokens: 0 },
    }),
    { input_tokens: 1, output_tokens: 1, 'cache_write.input_tokens': 0 },
  ],
  [
    "DeepSeek's hits are cache reads, and its misses nothing",
    chat({
      prompt_tokens: 80,
      completion_tokens: 1,
      prompt_cache_hit_tokens: 64,
      prompt_cache_miss_tokens: 16,
    }),
    { input_tokens: 80, output_tokens: 1, 'cache_read.input_tokens': 64 },
  ],
  [
    'reasoning is added where the total shows that it was left out',
    chat({
      prompt_tokens: 10,
      completion_tokens: 2,
      total_tokens: 82,
      completion_tokens_details: { reasoning_tokens: 70 },
    }),
    { input_tokens: 10, output_tokens: 72, 'reasoning.output_tokens': 70 },
  ],
  [
    "Anthropic's cache counts come on top of its input",
    messages({
      input_tokens: 7,
      output_tokens: 3,
      cache_read_input_tokens: 900,
      cache_creation_input_tokens: 100,
    }),
    { input_tokens: 1007, output_tokens: 3, 'cache_read.input_tokens': 900, 'cache_write.input_tokens': 100 },
  ],
  [
    "Anthropic's zeros for the cache are left out",
    messages({
      input_tokens: 7,
      output_tokens: 3,
      cache_read_input_tokens: 0,
      cache_creation_input_tokens: 0,
    }),
    { input_tokens: 7, output_tokens: 3 },
  ],
  [
    'Gemini adds tool input and thoughts',
    gemini({
      promptTokenCount: 50,
      toolUsePromptTokenCount: 5,
      cachedContentTokenCount: 40,
      candidatesTokenCount: 8,
      thoughtsTokenCount: 120,
      promptTokensDetails: [{ modality: 'AUDIO', tokenCount: 9 }],
    }),
    {
      input_tokens: 55,
      output_tokens: 128,
      'cache_read.input_tokens': 40,
      'reasoning.output_tokens': 120,
      'audio.input_tokens': 9,
    },
  ],
  [
    'embeddings have no output',
    { path: PATHS.embeddings, reply: { usage: { prompt_tokens: 8, total_tokens: 8 } } },
    { input_tokens: 8 },
  ],
  [
    'the counts of a chat stream are running totals',
    { reply: [{ choices: [], usage: { prompt_tokens: 10, completion_tokens: 1 } }, ...CHAT_EVENTS] },
    { input_tokens: 10, output_tokens: 5 },
  ],
  [
    'the counts of an Anthropic stream are running totals',
    {
      path: PATHS.messages,
      reply: [
        { type: 'message_start', message: { usage: { input_tokens: 30, output_tokens: 1 } } },
        { type: 'message_delta', delta: {}, usage: { output_tokens: 9 } },
        {
          type: 'message_delta',
          delta: { stop_reason: 'end_turn' },
          usage: { output_tokens: 14, input_tokens: null },
        },
      ],
    },
    { input_tokens: 30, output_tokens: 14 },
  ],
  [
    'a Responses stream has its counts in its terminal event',
    {
      path: PATHS.responses,
      reply: [{ type: 'response.incomplete', response: responsesReply({ status: 'incomplete' }) }],
    },
    { input_tokens: 10, output_tokens: 5 },
  ],
  ['a failed attempt reports zeros', { status: 500, reply: '' }, { input_tokens: 0, output_tokens: 0 }],
  ['nothing is estimated for a reply without counts', chat(null), { input_tokens: 0, output_tokens: 0 }],
  [
    'a stream that fails keeps what it had reported',
    {
      path: PATHS.messages,
      reply: [
        { type: 'message_start', message: { usage: { input_tokens: 30 } } },
        { type: 'error', error: { type: 'overloaded_error' } },
      ],
    },
    { input_tokens: 30, output_tokens: 0 },
  ],
  [
    'an image has the tokens that its API reports',
    { path: '/v1/images/generations', reply: { data: [], usage: { input_tokens: 50, output_tokens: 4160 } } },
    { input_tokens: 50, output_tokens: 4160 },
  ],
  [
    'a reranker has only input',
    { path: '/v1/rerank', reply: { usage: { total_tokens: 38 } } },
    { input_tokens: 38, output_tokens: 0 },
  ],
  [
    'counting tokens uses none',
    { path: '/v1/messages/count_tokens', reply: { input_tokens: 14 } },
    { input_tokens: 0, output_tokens: 0 },
  ],
  [
    "looking at a batch does not count the batch's tokens",
    { method: 'GET', path: '/v1/batches/b1', call: OPENAI, reply: { usage: { input_tokens: 900 } } },
    { input_tokens: 0, output_tokens: 0 },
  ],
])('%s', async (_, exchange, expected) => {
  const t = setUp();
  expect(usageOf(t.serve(exchange))).toEqual(expected);
  await expectConforms(t);
});

test('v1.41 spells a cache write as AISIX does', async () => {
  const t = setUp({ conventions: 'v1.41' });
  const attributes = t.serve(
    messages({ input_tokens: 7, output_tokens: 3, cache_creation_input_tokens: 100 }),
  );
  expect(usageOf(attributes)).toEqual({
    input_tokens: 107,
    output_tokens: 3,
    'cache_creation.input_tokens': 100,
  });
  await expectConforms(t, { conventions: 'v1.41' });
});

test.each([
  [
    100,
    { ephemeral_5m_input_tokens: 60, ephemeral_1h_input_tokens: 40 },
    { '5m_tokens': 60, '1h_tokens': 40 },
  ],
  [100, { ephemeral_1h_input_tokens: 100 }, { '5m_tokens': 0, '1h_tokens': 100 }],
  [100, { ephemeral_5m_input_tokens: 60 }, {}],
  [100, undefined, {}],
  [0, { ephemeral_5m_input_tokens: 0, ephemeral_1h_input_tokens: 0 }, {}],
])('cache writes of %i split as %j are a pair only if they add up', (total, split, expected) => {
  const attributes = setUp().serve(messages({ cache_creation_input_tokens: total, cache_creation: split }));
  expect(under(attributes, 'aisix.cache_creation_')).toEqual(expected);
});

test("Bedrock's cache writes are split by lifetime", () => {
  const usage = {
    inputTokens: 1,
    outputTokens: 1,
    cacheWriteInputTokens: 9,
    cacheDetails: [{ ttl: '1h', inputTokens: 9 }],
  };
  const attributes = setUp().serve({
    target: { protocol: 'bedrock' },
    reply: { stopReason: 'end_turn', usage },
  });
  expect(under(attributes, 'aisix.cache_creation_')).toEqual({ '5m_tokens': 0, '1h_tokens': 9 });
});

test('a cache hit repeats the counts of the stored response, streamed too', () => {
  const t = setUp();
  const request = t.start();
  request.cacheHit(OPENAI);
  answer(request, CHAT_EVENTS);
  expect(usageOf(t.server().attributes)).toEqual({ input_tokens: 10, output_tokens: 5 });
});

test.each([
  [{ text: 'Hi', usage: { type: 'duration', seconds: 9 } }, 9],
  [{ text: 'Hi', duration: 8.5 }, 8.5],
  [{ text: 'Hi', duration: 0 }, undefined],
])('a transcription of %j has its length in seconds', (reply, seconds) => {
  expect(setUp().serve({ path: '/v1/audio/transcriptions', reply })['aisix.audio.duration_seconds']).toBe(
    seconds,
  );
});

test('usage that cannot be read can be set, and is counted once', async () => {
  const t = setUp();
  const request = t.start({ method: 'GET', path: '/v1/realtime' });
  request.startCall(OPENAI).fail(null);
  const session = request.startCall(OPENAI);
  session.set({ usageInputTokens: 90, usageOutputTokens: 40, audioDurationSeconds: 12.5 });
  session.end();
  request.end();
  expect(t.carrier().attributes).toMatchObject({
    'gen_ai.usage.input_tokens': 90,
    'aisix.audio.duration_seconds': 12.5,
  });
  expect(await t.sum('gen_ai.client.inference.usage.input_tokens')).toBe(90);
});

describe.skipIf(!hasShared)('recorded traffic', () => {
  const TOTALS = [
    'input_tokens',
    'output_tokens',
    'cache_read.input_tokens',
    'cache_write.input_tokens',
    'reasoning.output_tokens',
  ];
  const totalsOf = ({ attributes }) => TOTALS.map((name) => attributes[`gen_ai.usage.${name}`] ?? 0);

  const violationsOf = async (t) =>
    (await findingsOf(t)).filter(({ level }) => level === 'violation').map(({ id, name }) => [id, name]);
  // This reply itself reports more reasoning than output.
  const VENDORS_OWN = [['token-subset', 'chat minimax/minimax-m2:free']];

  async function throughGateway(t, exchange) {
    const { method, url, request: body } = exchange;
    const request = t.gateway.startRequest({ method, url, body });
    const attempt = request.startAttempt({
      provider: 'vendor',
      model: exchange.expect.requestModel,
      baseUrl: url,
    });
    await request
      .observe(attempt.observe(await replayFetch(exchange, 97)()))
      .body.pipeTo(new WritableStream());
    return t.carrier();
  }

  test('every exchange gives the same tokens as through fetch, on spans and in metrics', async () => {
    const t = setUp();
    const client = createTelemetry();
    for (const exchange of recordedExchanges()) {
      const carrier = await throughGateway(t, exchange);
      await (
        await instrumentFetch(client.genai, { fetch: replayFetch(exchange) })(...requestOf(exchange))
      ).arrayBuffer();
      expect(totalsOf(carrier), exchange.id).toEqual(totalsOf(client.spans().at(-1)));
      expect('error.type' in carrier.attributes, exchange.id).toBe(exchange.expect.error === true);
    }
    expect(t.carriers().length).toBeGreaterThan(200);
    for (const name of TOTALS.map((total) => `gen_ai.client.inference.usage.${total}`)) {
      expect(await t.sum(name)).toBe((await client.points(name)).reduce((sum, { value }) => sum + value, 0));
    }
    expect(await violationsOf(t)).toEqual(VENDORS_OWN);
  });

  test("captured content is valid against AISIX's version of the schemas, and has the reply's text", async () => {
    const t = setUp({ captureContent: true, conventions: 'v1.41', maxContentBytes: 1_048_576 });
    for (const exchange of recordedExchanges().filter(({ protocol }) => /openai|anthropic/.test(protocol))) {
      const { attributes } = await throughGateway(t, exchange);
      for (const key of ['input.messages', 'output.messages', 'system_instructions', 'tool.definitions'].map(
        (name) => `gen_ai.${name}`,
      )) {
        if (key in attributes)
          expect(upstreamSchemaErrors(key, JSON.parse(attributes[key]), 'v1.41'), exchange.id).toEqual([]);
      }
      const parts = JSON.parse(attributes['gen_ai.output.messages'] ?? '[]').flatMap(
        (message) => message.parts,
      );
      const text = parts.flatMap(({ type, content }) => (type === 'text' ? content : [])).join('');
      expect(attributes['aisix.content.response'] ?? text, exchange.id).toBe(exchange.expect.text ?? '');
    }
    expect(await violationsOf(t)).toEqual(VENDORS_OWN);
  });
});
