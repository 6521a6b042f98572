import { allMappers, providerOf, recognise } from 'genai-conventions/protocols';
import { describe, expect, it } from 'vitest';
import { CAPTURE, contentOf, exchange, outputParts, usageOf } from '../fetch/harness';
import {
  anthropic,
  bedrock,
  chat,
  completions,
  expectedParts,
  framesOf,
  gemini,
  interactions,
  responses,
  SAMPLE,
  WIRES,
} from './wires';

const VERTEX = 'https://us-east5-aiplatform.googleapis.com/v1/projects/p/locations/l';
const requestAttributes = async (wire, request, url = wire.url) =>
  Object.fromEntries(
    Object.entries((await exchange({ url, request }, '{}')).attributes).map(([key, value]) => [
      key.replace(/^gen_ai\.(request\.)?/, ''),
      value,
    ]),
  );

it.each([
  ['POST', 'https://h.test/v1/chat/completions/', 'openai-chat', undefined],
  ['post', 'https://h.test/openai/deployments/d%201/chat/completions?api-version=1', 'openai-chat', 'd 1'],
  ['POST', 'https://h.test/v1/responses/compact', 'openai-responses', undefined],
  [
    'POST',
    `${VERTEX}/publishers/anthropic/models/claude@1:streamRawPredict`,
    'anthropic-messages',
    'claude@1',
  ],
  ['POST', `${VERTEX}/endpoints/12:generateContent`, 'gemini', 'endpoints/12'],
  ['POST', `${VERTEX}/publishers/google/models/e:embedContent`, 'gemini-embeddings', 'e'],
  ['POST', `${VERTEX}/interactions`, 'gemini-interactions', undefined],
  ['POST', 'https://h.test/model/%E0%A4%A/converse', 'bedrock-converse', '%E0%A4%A'],
  ['GET', 'https://h.test/v1/chat/completions', undefined, undefined],
  ['POST', 'https://h.test/v1/messages/count_tokens', undefined, undefined],
  ['POST', 'https://h.test/v1/threads/t/messages', undefined, undefined],
  ['POST', 'https://h.test/v1/responses/input_tokens', undefined, undefined],
  ['POST', 'https://h.test/v1/responses/resp_1/cancel', undefined, undefined],
  ['GET', 'https://h.test/v1/responses/resp_1/input_items', undefined, undefined],
  ['DELETE', 'https://h.test/v1/responses/resp_1', undefined, undefined],
  ['GET', 'https://h.test/forms/7/responses/12', undefined, undefined],
  ['POST', `${VERTEX}/publishers/anthropic/models/count-tokens:rawPredict`, undefined, undefined],
  ['POST', `${VERTEX}/publishers/google/models/imagen:predict`, undefined, undefined],
  ['POST', `${VERTEX}/publishers/google/models/m:countTokens`, undefined, undefined],
])('recognises %s %s as %s', (method, url, name, model) => {
  const found = recognise(allMappers, method, new URL(url));
  expect([found?.mapper.name, found?.route.model]).toEqual([name, model]);
});

it.each([
  ['eu.api.openai.com', 'openai'],
  ['r.openai.azure.com', 'azure.ai.openai'],
  ['r.services.ai.azure.com/openai/v1', 'azure.ai.openai'],
  ['r.services.ai.azure.com/models', 'azure.ai.inference'],
  ['aiplatform.googleapis.com', 'gcp.vertex_ai'],
  ['europe-west4-aiplatform.googleapis.com', 'gcp.vertex_ai'],
  ['bedrock-mantle.us-east-1.api.aws', 'aws.bedrock'],
  ['api.x.ai', 'x_ai'],
  ['openrouter.ai', 'openrouter'],
  ['minimax.ai', undefined],
  ['api.openai.com.example.test', undefined],
])('takes %s for %s', (host, provider) => {
  expect(providerOf(new URL(`https://${host}/`))).toBe(provider);
});

describe('request parameters', () => {
  const sampling = { max_tokens: 9, temperature: 0.5, top_p: 0.9, stop_sequences: ['x'] };
  const penalties = { frequency_penalty: 1, presence_penalty: 2, seed: 3, 'choice.count': 2 };
  const openai = {
    model: 'm',
    ...sampling,
    ...penalties,
    stop: 'x',
    n: 2,
    stream: true,
    service_tier: 'flex',
  };

  it('of Chat Completions', async () => {
    const request = {
      ...openai,
      max_completion_tokens: 8,
      reasoning_effort: 'low',
      response_format: { type: 'json_object' },
    };
    expect(await requestAttributes(chat, request)).toEqual({
      ...sampling,
      ...penalties,
      max_tokens: 8,
      model: 'm',
      stream: true,
      'operation.name': 'chat',
      'provider.name': 'openai',
      'reasoning.level': 'low',
      'output.type': 'json',
      'openai.api.type': 'chat_completions',
      'openai.request.service_tier': 'flex',
      'server.address': 'api.openai.com',
      'server.port': 443,
    });
  });

  it('of Completions', async () => {
    expect(await requestAttributes(completions, openai)).toMatchObject({
      ...sampling,
      ...penalties,
      'operation.name': 'text_completion',
    });
  });

  it('of Responses', async () => {
    const request = {
      model: 'm',
      max_output_tokens: 9,
      reasoning: { effort: 'high' },
      previous_response_id: 'r0',
      conversation: { id: 'c1' },
      prompt: { id: 'p', version: '2' },
      text: { format: { type: 'text' } },
      input: [{ type: 'compaction' }],
    };
    expect(await requestAttributes(responses, request)).toMatchObject({
      max_tokens: 9,
      'reasoning.level': 'high',
      'previous_response.id': 'r0',
      'conversation.id': 'c1',
      'conversation.compacted': true,
      'prompt.name': 'p',
      'prompt.version': '2',
      'output.type': 'text',
      'openai.api.type': 'responses',
    });
  });

  it('of Anthropic on Vertex AI', async () => {
    const request = {
      ...sampling,
      top_k: 4,
      output_config: { effort: 'max', format: { type: 'json_schema' } },
    };
    expect(
      await requestAttributes(anthropic, request, `${VERTEX}/publishers/anthropic/models/c:rawPredict`),
    ).toMatchObject({
      ...sampling,
      top_k: 4,
      model: 'c',
      'provider.name': 'gcp.vertex_ai',
      'reasoning.level': 'max',
      'output.type': 'json',
    });
  });

  it('of Gemini, in either case', async () => {
    const generation_config = {
      maxOutputTokens: 9,
      temperature: 0.5,
      top_p: 0.9,
      topK: 4,
      stopSequences: ['x'],
      frequencyPenalty: 1,
      presencePenalty: 2,
      seed: 3,
      candidate_count: 2,
      thinkingConfig: { thinking_level: 'LOW' },
      responseModalities: ['TEXT', 'IMAGE'],
    };
    expect(await requestAttributes(gemini, { generation_config })).toMatchObject({
      ...sampling,
      ...penalties,
      top_k: 4,
      stream: true,
      'reasoning.level': 'LOW',
      'output.type': 'image',
      'provider.name': 'gcp.gemini',
      'operation.name': 'generate_content',
    });
  });

  it('of Interactions', async () => {
    const request = {
      model: 'm',
      previous_interaction_id: 'r0',
      response_format: { type: 'text', mime_type: 'application/json' },
      generation_config: { ...sampling, max_output_tokens: 9, thinking_level: 'low' },
    };
    expect(await requestAttributes(interactions, request)).toMatchObject({
      ...sampling,
      'reasoning.level': 'low',
      'previous_response.id': 'r0',
      'output.type': 'json',
    });
  });

  it('of Bedrock, with an effort, template variables and a document given as text', async () => {
    const request = {
      outputConfig: { effort: 'high' },
      promptVariables: { city: { text: 'Porto' } },
      messages: [{ role: 'user', content: [{ document: { name: 'n', source: { text: 'Notes' } } }] }],
    };
    const { attributes } = await exchange({ ...bedrock, request }, framesOf(bedrock), {
      captureContent: true,
    });
    expect(attributes).toMatchObject({
      'gen_ai.request.reasoning.level': 'high',
      'gen_ai.prompt.variable.city': 'Porto',
      'gen_ai.input.messages': '[{"role":"user","parts":[{"type":"text","content":"Notes"}]}]',
    });
  });

  it('of Bedrock, with a guardrail and an encoded ARN', async () => {
    const arn = 'arn:aws:bedrock:us-east-1:1:application-inference-profile/abc';
    const request = {
      inferenceConfig: { maxTokens: 9, temperature: 0.5, topP: 0.9, stopSequences: ['x'] },
      additionalModelRequestFields: { top_k: 4, reasoning_effort: 'low' },
      guardrailConfig: { guardrailIdentifier: 'g1' },
    };
    const url = bedrock.url.replace('/m/', `/${encodeURIComponent(arn)}/`);
    expect(await requestAttributes(bedrock, request, url)).toMatchObject({
      ...sampling,
      top_k: 4,
      model: arn,
      'reasoning.level': 'low',
      'aws.bedrock.guardrail.id': 'g1',
    });
    expect(usageOf(await exchange({ url, request }, framesOf(bedrock))).in).toBe(60);
  });

  it.each(WIRES)('keep their zeros in $name', async (wire) => {
    const request = wire.rich('Hi', '');
    const { temperature, seed } = await requestAttributes(wire, request);
    expect([temperature, seed]).toEqual([0, JSON.stringify(request).includes('"seed"') ? 0 : undefined]);
  });
});

it("writes OpenAI's own attributes only for OpenAI, and Azure's only for Azure", async () => {
  const body = JSON.stringify({ service_tier: 'flex', system_fingerprint: 'fp' });
  const at = async (base) =>
    (await exchange({ ...chat, url: `https://${base}/chat/completions` }, body)).attributes;
  expect(await at('api.openai.com')).toMatchObject({
    'openai.response.service_tier': 'flex',
    'openai.response.system_fingerprint': 'fp',
  });
  expect(Object.keys(await at('api.groq.com')).filter((key) => /^(openai|azure)/.test(key))).toEqual([]);
  expect(await at('r.services.ai.azure.com/models')).toHaveProperty(['azure.resource_provider.namespace']);
});

describe.each([
  { wire: responses, cursor: 'starting_after', setup: { instructions: 'Be brief' } },
  { wire: interactions, cursor: 'last_event_id', setup: { system_instruction: 'Be brief' } },
])('a GET of $wire.name', ({ wire, cursor, setup }) => {
  it('is a fetch with content and no tokens', async () => {
    const body = { ...wire.plain(SAMPLE), ...setup, status: 'completed' };
    const { span } = await exchange({ url: `${wire.url}/r1` }, JSON.stringify(body), CAPTURE);
    expect([span.name, usageOf(span), outputParts(span)]).toEqual([
      'fetch_response',
      {},
      expectedParts(wire),
    ]);
    expect(span.attributes).toMatchObject({
      'gen_ai.response.id': 'r1',
      'gen_ai.response.status': 'completed',
    });
    expect(contentOf(span, 'system_instructions')).toEqual([{ type: 'text', content: 'Be brief' }]);
  });

  it('resumes a stream from a cursor', async () => {
    const { attributes } = await exchange(
      { url: `${wire.url}/r1?stream=true&${cursor}=7` },
      framesOf(wire).slice(7),
    );
    expect(attributes).toMatchObject({
      'gen_ai.request.stream_cursor': '7',
      'gen_ai.response.finish_reasons': ['tool_calls'],
    });
  });
});
