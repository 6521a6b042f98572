import { AlwaysOffSampler } from '@opentelemetry/sdk-trace';
import { describe, expect, test } from 'vitest';
import { createTelemetry } from '../support/telemetry';

const chat = { providerName: 'openai', requestModel: 'm' };
const T = 1_700_000_000_000;
const INFERENCE = 'gen_ai.client.inference';

const namesOf = async ({ metrics }) => (await metrics()).map(({ descriptor }) => descriptor.name).sort();
const byModality = async ({ points }, name) =>
  Object.fromEntries(
    (await points(`${INFERENCE}.usage.${name}`)).map(({ attributes, value }) => [
      attributes['gen_ai.token.modality'],
      value,
    ]),
  );

test('times come from the clock of the span', async () => {
  const { genai, points, onlySpan } = createTelemetry();
  const span = genai.chat.start(chat, { startTime: T });
  for (const offset of [250, 375, 875]) span.chunk(T + offset);
  span.end({ responseModel: 'm1' }, { endTime: T + 1000 });

  expect(onlySpan().attributes).toMatchObject({
    'gen_ai.response.time_to_first_chunk': 0.25,
    'gen_ai.request.stream': true,
  });
  for (const [name, value] of [
    ['duration', { count: 1, sum: 1 }],
    ['time_to_first_chunk', { count: 1, sum: 0.25 }],
    ['time_per_output_chunk', { count: 2, min: 0.125, max: 0.5 }],
  ]) {
    expect(await points(`${INFERENCE}.${name}`)).toMatchObject([
      { value, attributes: { 'gen_ai.response.model': 'm1' } },
    ]);
  }
});

test('a long stream has every gap recorded, and nothing else early', async () => {
  const { genai, points } = createTelemetry();
  const span = genai.chat.start({ ...chat, usageTextInputTokens: 5, usageInputTokens: 5 });
  for (let i = 0; i < 1000; i++) span.chunk();
  expect(await points(`${INFERENCE}.usage.input_tokens`)).toEqual([]);
  span.end();
  expect(await points(`${INFERENCE}.time_per_output_chunk`)).toMatchObject([{ value: { count: 999 } }]);
  expect(await points(`${INFERENCE}.time_to_first_chunk`)).toMatchObject([{ value: { count: 1 } }]);
});

describe('token counters', () => {
  test.each([
    [{ usageInputTokens: 10 }, { unknown: 10 }],
    [
      { usageInputTokens: 300, usageTextInputTokens: 100, usageImageInputTokens: 150 },
      { text: 100, image: 150, unknown: 50 },
    ],
    [
      { usageInputTokens: 9, usageTextInputTokens: 4, usageAudioInputTokens: 5 },
      { text: 4, audio: 5 },
    ],
    [
      { usageInputTokens: 5, usageTextInputTokens: 4, usageAudioInputTokens: 4 },
      { text: 4, audio: 1 },
    ],
    [{ usageAudioInputTokens: 4 }, { audio: 4 }],
    [{ usageInputTokens: -1 }, {}],
    [{}, {}],
  ])('%j counts as %j', async (usage, expected) => {
    const telemetry = createTelemetry();
    telemetry.genai.chat.start(chat).end(usage);
    expect(await byModality(telemetry, 'input_tokens')).toEqual(expected);
  });

  test('each share has its own counter, whatever the outcome and the sampler', async () => {
    const telemetry = createTelemetry({}, { sampler: new AlwaysOffSampler() });
    telemetry.genai.chat.start(chat).fail(new Error(), {
      usageOutputTokens: 20,
      usageReasoningOutputTokens: 8,
      usageCacheReadInputTokens: 40,
      usageTextCacheReadInputTokens: 30,
      usageCacheWriteInputTokens: 7,
    });
    expect(telemetry.spans()).toEqual([]);
    expect(await byModality(telemetry, 'output_tokens')).toEqual({ unknown: 20 });
    expect(await byModality(telemetry, 'reasoning.output_tokens')).toEqual({ unknown: 8 });
    expect(await byModality(telemetry, 'cache_read.input_tokens')).toEqual({ text: 30, unknown: 10 });
    expect(await byModality(telemetry, 'cache_write.input_tokens')).toEqual({ unknown: 7 });
  });
});

test.each([
  [
    'chat',
    [`${INFERENCE}.duration`, `${INFERENCE}.operation.input_tokens`, `${INFERENCE}.usage.input_tokens`],
  ],
  ['embeddings', ['gen_ai.client.operation.duration']],
  ['fetchResponse', ['gen_ai.client.operation.duration']],
  ['searchMemory', ['gen_ai.client.operation.duration']],
  ['invokeRemoteAgent', ['gen_ai.client.operation.duration']],
  ['invokeAgent', ['duration', 'inference_calls', 'tool_calls'].map((name) => `gen_ai.invoke_agent.${name}`)],
  ['invokeWorkflow', ['gen_ai.invoke_workflow.duration']],
  ['loadSkill', ['gen_ai.execute_tool.duration']],
  ['mcpServer', ['mcp.server.operation.duration']],
  ['plan', []],
])('%s records %j', async (builder, names) => {
  const telemetry = createTelemetry();
  telemetry.genai[builder].start(chat).end({ usageInputTokens: 1 });
  expect(await namesOf(telemetry)).toEqual(names);
});

test('metrics can be turned off one by one, with their refinements, or all at once', async () => {
  const one = createTelemetry({
    metrics: { clientInferenceDuration: false, clientInferenceTimePerOutputChunk: false },
  });
  const all = createTelemetry({ metrics: false });
  for (const { genai } of [one, all]) {
    const span = genai.openaiChat.start({ requestModel: 'm' });
    span.chunk();
    span.chunk();
    span.end();
    genai.metrics.clientInferenceDuration.record(1, { ...chat, operationName: 'chat' });
  }
  expect(await namesOf(one)).toEqual([`${INFERENCE}.time_to_first_chunk`]);
  expect(await namesOf(all)).toEqual([]);
});

test('a label is cut to 256 bytes, and past 500 values reads _OTHER', async () => {
  const { genai, points } = createTelemetry();
  const models = ['🙂'.repeat(1000), ...Array.from({ length: 700 }, (_, i) => `m${i}`), 'm0'];
  for (const requestModel of models) genai.chat.start({ ...chat, requestModel }).end();
  const counts = new Map(
    (await points(`${INFERENCE}.duration`)).map(({ attributes, value }) => [
      attributes['gen_ai.request.model'],
      value.count,
    ]),
  );
  expect(counts.size).toBe(501);
  expect([counts.get('🙂'.repeat(64)), counts.get('m0'), counts.get('_OTHER')]).toEqual([1, 2, 201]);
});

test("conventions: 'v1.41' has one token histogram, by token type", async () => {
  const telemetry = createTelemetry({ conventions: 'v1.41' });
  telemetry.genai.chat
    .start(chat)
    .end({ usageInputTokens: 110, usageCacheWriteInputTokens: 100, usageOutputTokens: 3 });
  telemetry.genai.embeddings.start(chat).end({ usageInputTokens: 8 });

  expect(telemetry.spans()[0].attributes['gen_ai.usage.cache_creation.input_tokens']).toBe(100);
  expect(await namesOf(telemetry)).toEqual(['gen_ai.client.operation.duration', 'gen_ai.client.token.usage']);
  const usage = await telemetry.points('gen_ai.client.token.usage');
  expect(
    usage.map(({ attributes, value }) => [
      attributes['gen_ai.operation.name'],
      attributes['gen_ai.token.type'],
      value.sum,
    ]),
  ).toEqual([
    ['chat', 'input', 110],
    ['chat', 'output', 3],
    ['embeddings', 'input', 8],
  ]);
});
