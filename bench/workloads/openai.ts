import type OpenAI from 'openai';
import { fragments, INPUT_TOKENS, OUTPUT_TOKENS, REPLY, type Size, toolsOf, turnsOf } from './conversation';
import { type Exchange, jsonBody, sseBody } from './wire';

export const BASE_URL = 'https://api.openai.com/v1';

const HEAD = {
  id: 'chatcmpl-C7q2mXk9TzR4vB1nL8sW5yHd3EfGa',
  created: 1_767_225_600,
  model: 'gpt-4o-2024-08-06',
  service_tier: 'default',
  system_fingerprint: 'fp_5c1d9e07ab',
};

const USAGE = {
  prompt_tokens: INPUT_TOKENS,
  completion_tokens: OUTPUT_TOKENS,
  total_tokens: INPUT_TOKENS + OUTPUT_TOKENS,
  prompt_tokens_details: { cached_tokens: 0, audio_tokens: 0 },
  completion_tokens_details: { reasoning_tokens: 0, audio_tokens: 0 },
};

/** The API pads each event to a random length. */
const obfuscation = (index: number): string => (index * 2_654_435_761).toString(36).slice(index % 7);

function chunksOf(object: string, choices: readonly object[]): (object | string)[] {
  const events = choices.map((choice, index) => ({
    ...HEAD,
    object,
    choices: [{ index: 0, logprobs: null, finish_reason: null, ...choice }],
    usage: null,
    obfuscation: obfuscation(index),
  }));
  return [...events, { ...HEAD, object, choices: [], usage: USAGE }, '[DONE]'];
}

export function chat(size: Size): Exchange<OpenAI.ChatCompletionCreateParams> {
  const tools = toolsOf(size).map((tool) => ({ type: 'function' as const, function: tool }));
  const url = `${BASE_URL}/chat/completions`;
  const request = {
    model: 'gpt-4o',
    temperature: 0.2,
    max_completion_tokens: 4096,
    messages: turnsOf(size).map(({ role, text }) => ({ role, content: text })),
    ...(tools.length > 0 && { tools }),
  };
  if (size.chunks === 0) {
    const message = { role: 'assistant', content: REPLY, refusal: null, annotations: [] };
    const choices = [{ index: 0, message, logprobs: null, finish_reason: 'stop' }];
    return { url, request, ...jsonBody({ ...HEAD, object: 'chat.completion', choices, usage: USAGE }) };
  }
  const choices = [
    { delta: { role: 'assistant', content: '', refusal: null } },
    ...fragments(size.chunks).map((content) => ({ delta: { content } })),
    { delta: {}, finish_reason: 'stop' },
  ];
  return {
    url,
    request: { ...request, stream: true, stream_options: { include_usage: true } },
    ...sseBody(chunksOf('chat.completion.chunk', choices)),
  };
}

export function completions(size: Size): Exchange {
  const prompt = turnsOf(size).reduce((all, { text }) => all + text, '');
  const choices = [...fragments(size.chunks).map((text) => ({ text })), { text: '', finish_reason: 'stop' }];
  return {
    url: `${BASE_URL}/completions`,
    request: { model: 'gpt-3.5-turbo-instruct', prompt, stream: true },
    ...sseBody(chunksOf('text_completion', choices)),
  };
}

export function responses(size: Size): Exchange {
  const parts = fragments(size.chunks);
  const item = { id: 'msg_1', type: 'message', role: 'assistant', status: 'in_progress', content: [] };
  const part = { type: 'output_text', text: parts.join(''), annotations: [] };
  const done = { ...item, status: 'completed', content: [part] };
  const response = { id: 'resp_1', object: 'response', model: HEAD.model, status: 'in_progress', output: [] };
  const at = { item_id: item.id, output_index: 0, content_index: 0 };
  const usage = { input_tokens: INPUT_TOKENS, output_tokens: OUTPUT_TOKENS };
  const events = [
    { type: 'response.created', response },
    { type: 'response.output_item.added', output_index: 0, item },
    ...parts.map((delta, index) => ({
      type: 'response.output_text.delta',
      ...at,
      delta,
      logprobs: [],
      obfuscation: obfuscation(index),
    })),
    { type: 'response.output_text.done', ...at, text: part.text },
    { type: 'response.output_item.done', output_index: 0, item: done },
    { type: 'response.completed', response: { ...response, status: 'completed', output: [done], usage } },
  ];
  return {
    url: `${BASE_URL}/responses`,
    request: {
      model: 'gpt-4o',
      stream: true,
      input: turnsOf(size).map(({ role, text }) => ({ role, content: text })),
      tools: toolsOf(size).map((tool) => ({ type: 'function', ...tool })),
    },
    ...sseBody(events.map((event, index) => ({ ...event, sequence_number: index }))),
  };
}

export const vectorsOf = (size: Size): number[][] =>
  turnsOf(size).map(() => Array.from({ length: 256 }, (_, index) => Math.round(Math.sin(index) * 1e8) / 1e9));

export function embeddings(size: Size): Exchange {
  const model = 'text-embedding-3-small';
  const data = vectorsOf(size).map((embedding, index) => ({ object: 'embedding', index, embedding }));
  return {
    url: `${BASE_URL}/embeddings`,
    request: { model, input: turnsOf(size).map(({ text }) => text) },
    ...jsonBody({ object: 'list', data, model, usage: { prompt_tokens: INPUT_TOKENS } }),
  };
}
