import { setTimeout as sleep } from 'node:timers/promises';
import { type Context, Hono } from 'hono';
import { streamSSE } from 'hono/streaming';

const WORDS = ['A ', 'gateway ', 'routes ', 'model ', 'calls.'];
const TEXT = WORDS.join('');
const PAUSE_MS = 8;

function sendEvents(
  c: Context,
  events: readonly ({ type?: string; [member: string]: unknown } | string)[],
): Response {
  return streamSSE(c, async (stream) => {
    for (const event of events) {
      await stream.writeSSE(
        typeof event === 'string' ? { data: event } : { event: event.type, data: JSON.stringify(event) },
      );
      await sleep(PAUSE_MS);
    }
  });
}

/** Stand-ins for the providers: one that is down, one that works, and an MCP server. */
export const upstreams = new Hono()
  .use(async (c, next) => {
    await sleep(2 * PAUSE_MS);
    c.header('x-request-id', crypto.randomUUID());
    await next();
  })
  .post('/down/*', (c) => c.json({ error: { type: 'overloaded_error', message: 'Overloaded.' } }, 503))
  .post('/up/v1/chat/completions', async (c) => {
    const { model, stream } = await c.req.json();
    const head = { id: 'chatcmpl-1', model: `${model}-2024-07-18` };
    const usage = { prompt_tokens: 24, completion_tokens: 6, total_tokens: 30 };
    const message = { role: 'assistant', content: TEXT };
    if (!stream) return c.json({ ...head, choices: [{ index: 0, message, finish_reason: 'stop' }], usage });
    return sendEvents(c, [
      ...WORDS.map((content) => ({ ...head, choices: [{ index: 0, delta: { content } }] })),
      { ...head, choices: [{ index: 0, delta: {}, finish_reason: 'stop' }] },
      { ...head, choices: [], usage },
      '[DONE]',
    ]);
  })
  .post('/up/v1/messages', async (c) => {
    const { model, stream } = await c.req.json();
    const usage = { input_tokens: 11, cache_read_input_tokens: 900, output_tokens: 1 };
    const message = { id: 'msg_1', type: 'message', role: 'assistant', model, content: [], usage };
    const content = [{ type: 'text', text: TEXT }];
    if (!stream)
      return c.json({ ...message, content, stop_reason: 'end_turn', usage: { ...usage, output_tokens: 7 } });
    return sendEvents(c, [
      { type: 'message_start', message },
      { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
      ...WORDS.map((text) => ({
        type: 'content_block_delta',
        index: 0,
        delta: { type: 'text_delta', text },
      })),
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage: { output_tokens: 7 } },
      { type: 'message_stop' },
    ]);
  })
  .post('/mcp', async (c) => {
    const { id } = await c.req.json();
    return c.json({ jsonrpc: '2.0', id, result: { content: [{ type: 'text', text: 'notes.txt' }] } });
  });
