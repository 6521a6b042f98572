import { sendFrames, sendJson, sseFrame, startLoopback } from '../support/loopback';

const chunk = (choices, usage) => ({
  id: 'c1',
  object: 'chat.completion.chunk',
  model: 'm1',
  choices,
  usage,
});

/** Each says "Hello" for 7 tokens in and 2 out. */
export const chatEvents = [
  chunk([{ index: 0, delta: { role: 'assistant', content: 'Hel' } }]),
  chunk([{ index: 0, delta: { content: 'lo' } }]),
  chunk([{ index: 0, delta: {}, finish_reason: 'stop' }]),
  chunk([], { prompt_tokens: 7, completion_tokens: 2 }),
];

export const messageEvents = [
  {
    type: 'message_start',
    message: { id: 'c1', model: 'm1', content: [], usage: { input_tokens: 7, output_tokens: 1 } },
  },
  { type: 'content_block_start', index: 0, content_block: { type: 'text', text: 'Hel' } },
  { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: 'lo' } },
  { type: 'content_block_stop', index: 0 },
  { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage: { output_tokens: 2 } },
  { type: 'message_stop' },
];

const candidate = (text, finishReason) => ({
  responseId: 'c1',
  modelVersion: 'm1',
  candidates: [{ content: { role: 'model', parts: [{ text }] }, finishReason }],
});
export const geminiEvents = [
  candidate('Hel'),
  candidate('l'),
  { ...candidate('o', 'STOP'), usageMetadata: { promptTokenCount: 7, candidatesTokenCount: 2 } },
];

const line = (content) => ({ model: 'm1', message: { role: 'assistant', content }, done: false });
export const ollamaEvents = [
  line('Hel'),
  line('lo'),
  { ...line(''), done: true, done_reason: 'stop', prompt_eval_count: 7, eval_count: 2 },
];
export const jsonLine = (event) => `${JSON.stringify(event)}\n`;

/** A server that streams `events`, and then does `after` with the response. */
export const serveEvents = (events, after = (response) => response.end(), frame = sseFrame) =>
  startLoopback(async (response) => {
    await sendFrames(response, events.map(frame));
    after(response);
  });
export const stayOpen = () => {};
export const serveJson = (body, status) => startLoopback((response) => sendJson(response, body, status));

export async function collect(stream) {
  const events = [];
  for await (const event of stream) events.push(event);
  return events;
}

export const outcomeOf = ({ attributes }) => ({
  input: attributes['gen_ai.usage.input_tokens'],
  output: attributes['gen_ai.usage.output_tokens'],
  error: attributes['error.type'],
  isCut: attributes['gen_ai.response.finish_reasons']?.[0] === 'error',
});
export const WHOLE = { input: 7, output: 2, error: undefined, isCut: false };
export const WALKED_AWAY = { error: undefined, isCut: true };
export const outputOf = ({ attributes }) => JSON.parse(attributes['gen_ai.output.messages'])[0].parts;
