import { SpanStatusCode } from '@opentelemetry/api';
import { describe, expect, it } from 'vitest';
import { exchange, finishOf, usageOf } from '../fetch/harness';
import { anthropic, bedrock, chat, chatChunk, completions, gemini, interactions, responses } from './wires';

const plain = (wire, body) => exchange(wire, JSON.stringify(body));
const streamed = (wire, events) => exchange(wire, events.map(wire.frame));

describe('cache counts that come on top of the input', () => {
  const expected = { in: 1007, read: 900, write: 100 };

  it('are added for Anthropic', async () => {
    const usage = { input_tokens: 7, cache_read_input_tokens: 900, cache_creation_input_tokens: 100 };
    expect(usageOf(await plain(anthropic, { usage }))).toEqual(expected);
    expect(usageOf(await streamed(anthropic, [{ type: 'message_start', message: { usage } }]))).toEqual(
      expected,
    );
  });

  it('are added for Bedrock', async () => {
    const usage = { inputTokens: 7, cacheReadInputTokens: 900, cacheWriteInputTokens: 100 };
    expect(usageOf(await plain(bedrock, { usage }))).toEqual(expected);
    expect(usageOf(await streamed(bedrock, [{ metadata: { usage } }]))).toEqual(expected);
  });
});

describe('in a stream, the latest number of each counter wins', () => {
  it.each([
    [
      anthropic,
      [
        { type: 'message_start', message: { usage: { input_tokens: 30, output_tokens: 1 } } },
        { type: 'message_delta', usage: { output_tokens: 9 } },
        { type: 'message_delta', usage: { output_tokens: 14, input_tokens: null } },
      ],
    ],
    [
      chat,
      [
        { usage: { prompt_tokens: 30, completion_tokens: 20 } },
        { usage: { completion_tokens: 14 } },
        chatChunk({}),
      ],
    ],
    [
      gemini,
      [
        { usageMetadata: { promptTokenCount: 30, candidatesTokenCount: 9 } },
        { usageMetadata: { candidatesTokenCount: 14 } },
      ],
    ],
    [
      interactions,
      [
        {
          event_type: 'step.delta',
          metadata: { total_usage: { total_input_tokens: 30, total_output_tokens: 9 } },
        },
        {
          event_type: 'step.stop',
          usage: { total_output_tokens: 14 },
          step_usage: { total_output_tokens: 5 },
        },
      ],
    ],
  ])('case %#', async (wire, events) => {
    expect(usageOf(await streamed(wire, events))).toEqual({ in: 30, out: 14 });
  });
});

describe('Gemini', () => {
  it('adds thoughts to the output', async () => {
    const usageMetadata = {
      promptTokenCount: 50,
      cachedContentTokenCount: 40,
      candidatesTokenCount: 8,
      thoughtsTokenCount: 120,
    };
    expect(usageOf(await plain(gemini, { usageMetadata }))).toEqual({
      in: 50,
      read: 40,
      out: 128,
      think: 120,
    });
  });

  it('does not add them again when the total shows that they are included', async () => {
    const usageMetadata = {
      promptTokenCount: 5,
      candidatesTokenCount: 30,
      thoughtsTokenCount: 20,
      totalTokenCount: 35,
    };
    expect(usageOf(await plain(gemini, { usageMetadata }))).toEqual({ in: 5, out: 30, think: 20 });
  });

  it('splits by modality, with tool prompts and integer enums', async () => {
    const { attributes } = await plain(gemini, {
      usageMetadata: {
        promptTokenCount: 300,
        toolUsePromptTokenCount: 7,
        promptTokensDetails: [
          { modality: 1, tokenCount: 40 },
          { modality: 'IMAGE', tokenCount: 200 },
          { modality: 'VIDEO', tokenCount: 60 },
        ],
        toolUsePromptTokensDetails: [{ modality: 'TEXT', tokenCount: 7 }],
        cacheTokensDetails: [{ modality: 'IMAGE', tokenCount: 150 }],
        candidatesTokensDetails: [{ modality: 'AUDIO', tokenCount: 9 }],
      },
    });
    expect(attributes).toMatchObject({
      'gen_ai.usage.input_tokens': 307,
      'gen_ai.usage.text.input_tokens': 47,
      'gen_ai.usage.image.input_tokens': 200,
      'gen_ai.usage.image.cache_read.input_tokens': 150,
      'gen_ai.usage.audio.output_tokens': 9,
    });
  });
});

describe.each([chat, completions])('$name', (wire) => {
  it('records no usage, not zeros, for a stream without any', async () => {
    const { span, metrics } = await streamed(wire, [chatChunk({ content: 'a' }, 'stop'), '[DONE]']);
    expect(Object.keys(span.attributes).filter((key) => key.includes('usage'))).toEqual([]);
    expect((await metrics()).filter(({ descriptor }) => descriptor.name.includes('token'))).toEqual([]);
  });

  it.each([
    [
      'reasoning that the total shows to be left out',
      {
        usage: {
          prompt_tokens: 10,
          completion_tokens: 2,
          total_tokens: 82,
          completion_tokens_details: { reasoning_tokens: 70 },
        },
      },
      { in: 10, out: 72, think: 70 },
    ],
    [
      "DeepSeek's cache hits",
      { usage: { prompt_tokens: 80, prompt_cache_hit_tokens: 64 } },
      { in: 80, read: 64 },
    ],
    [
      'cache hits beside a zero in the usual place',
      {
        usage: {
          prompt_tokens: 80,
          prompt_cache_hit_tokens: 64,
          prompt_tokens_details: { cached_tokens: 0 },
        },
      },
      { in: 80, read: 64 },
    ],
    [
      "Groq's own field",
      { x_groq: { usage: { prompt_tokens: 3, completion_tokens: 4 } } },
      { in: 3, out: 4 },
    ],
    [
      'usage on the choice',
      { choices: [{ usage: { prompt_tokens: 3, cached_tokens: 2 } }] },
      { in: 3, read: 2 },
    ],
    ['null details', { usage: { prompt_tokens: 3, prompt_tokens_details: null } }, { in: 3 }],
    ['no count that is impossible', { usage: { prompt_tokens: -1, completion_tokens: '4' } }, {}],
  ])('reads %s', async (_, body, expected) => {
    expect(usageOf(await plain(wire, body))).toEqual(expected);
    expect(usageOf(await streamed(wire, [body, '[DONE]']))).toEqual(expected);
  });
});

it('takes an incomplete response for no error, with its usage', async () => {
  const response = {
    status: 'incomplete',
    incomplete_details: { reason: 'max_output_tokens' },
    usage: { input_tokens: 12, output_tokens: 16 },
  };
  for (const { span } of [
    await streamed(responses, [{ type: 'response.incomplete', response }]),
    await plain(responses, response),
  ]) {
    expect([usageOf(span), finishOf(span), span.status.code]).toEqual([
      { in: 12, out: 16 },
      ['length'],
      SpanStatusCode.UNSET,
    ]);
  }
});

it("adds Anthropic's billed compaction, and leaves out an advisor's tokens", async () => {
  const iterations = [
    { type: 'compaction', input_tokens: 5000, output_tokens: 100, cache_read_input_tokens: 50 },
    { type: 'advisor_message', input_tokens: 999, output_tokens: 999 },
    { type: 'message', input_tokens: 200, output_tokens: 8 },
  ];
  const { span } = await plain(anthropic, {
    content: [{ type: 'compaction', content: 'So far' }],
    usage: { input_tokens: 200, output_tokens: 8, iterations },
  });
  expect(usageOf(span)).toEqual({ in: 5250, out: 108, read: 50 });
  expect(span.attributes['gen_ai.conversation.compacted']).toBe(true);
});

it.each([
  ['https://api.openai.com/v1/embeddings', { model: 'e', dimensions: 8 }, { usage: { prompt_tokens: 9 } }],
  [
    'https://api.voyageai.com/v1/embeddings',
    { model: 'e', output_dimension: 8 },
    { usage: { total_tokens: 9 } },
  ],
  [
    'https://generativelanguage.googleapis.com/v1beta/models/e:batchEmbedContents',
    { requests: [{ outputDimensionality: 8 }] },
    { usageMetadata: { promptTokenCount: 9 } },
  ],
  [
    'https://us-central1-aiplatform.googleapis.com/v1/projects/p/locations/l/publishers/google/models/text-embedding-005:predict',
    { parameters: { outputDimensionality: 8 } },
    {
      predictions: [4, 5].map((token_count) => ({
        embeddings: { values: [0.1], statistics: { token_count } },
      })),
    },
  ],
])('counts the input of embeddings at %s', async (url, request, body) => {
  const { span } = await plain({ url, request }, body);
  expect(span.attributes).toMatchObject({
    'gen_ai.operation.name': 'embeddings',
    'gen_ai.embeddings.dimension.count': 8,
  });
  expect([usageOf(span), span.status.code]).toEqual([{ in: 9 }, SpanStatusCode.UNSET]);
});
