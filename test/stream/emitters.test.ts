import Anthropic from '@anthropic-ai/sdk';
import { anthropicMessages, callTarget, openaiChat, startModelCall } from 'genai-conventions/protocols';
import { traceCall } from 'genai-conventions/stream';
import OpenAI from 'openai';
import { describe, expect, test } from 'vitest';
import { sendJson, startLoopback } from '../support/loopback';
import { createTelemetry } from '../support/telemetry';
import {
  chatEvents,
  collect,
  messageEvents,
  outcomeOf,
  outputOf,
  serveEvents,
  serveJson,
  stayOpen,
  WALKED_AWAY,
  WHOLE,
} from './replies';

const body = { model: 'm', max_tokens: 9, messages: [{ role: 'user', content: 'Hi' }] };
const completions = (baseURL) => new OpenAI({ baseURL, apiKey: 'k' }).chat.completions;
const messages = (baseURL) => new Anthropic({ baseURL, apiKey: 'k', openTelemetry: false }).messages;

async function traced(mapper, serving, open) {
  const telemetry = createTelemetry({ captureContent: true });
  const { url } = await serving;
  const call = startModelCall(telemetry.genai, callTarget(mapper), body);
  return { ...telemetry, stream: traceCall(call, () => open(url)) };
}

describe.each([
  ['Anthropic', anthropicMessages, messageEvents, (url) => messages(url).stream(body)],
  ['OpenAI', openaiChat, chatEvents, (url) => completions(url).stream(body)],
])("%s's stream()", (_, mapper, events, open) => {
  test.each([(stream) => stream.finalMessage(), collect])(
    'is counted once, iterated or not (%#)',
    async (use) => {
      const { stream, onlySpan } = await traced(mapper, serveEvents(events), open);
      await use(stream);
      expect([outcomeOf(onlySpan()), outputOf(onlySpan())]).toEqual([
        WHOLE,
        [{ type: 'text', content: 'Hello' }],
      ]);
    },
  );

  test('is cancelled by a break', async () => {
    const { stream, onlySpan } = await traced(mapper, serveEvents(events.slice(0, 2), stayOpen), open);
    for await (const _ of stream) break;
    await expect(stream.done()).rejects.toThrow('aborted');
    expect(outcomeOf(onlySpan())).toMatchObject(WALKED_AWAY);
  });

  test('fails with its request', async () => {
    const { stream, onlySpan } = await traced(mapper, serveJson({ error: { type: 'bad' } }, 400), open);
    await expect(stream.done()).rejects.toThrow('400');
    expect(outcomeOf(onlySpan()).error).toBe('bad');
  });
});

test('runTools() sums the tokens of its calls', async () => {
  const tool_calls = [{ id: 't', type: 'function', function: { name: 'f', arguments: '{}' } }];
  const serving = startLoopback((response, _, n) =>
    sendJson(response, {
      choices: [
        { finish_reason: 'stop', message: { role: 'assistant', ...(n ? { content: 'a' } : { tool_calls }) } },
      ],
      usage: { prompt_tokens: 7, completion_tokens: 2, total_tokens: 9 },
    }),
  );
  const tools = [{ type: 'function', function: { name: 'f', function: () => 'ok', parameters: {} } }];
  const { stream, onlySpan } = await traced(openaiChat, serving, (url) =>
    completions(url).runTools({ ...body, tools }),
  );
  await stream.done();
  expect(outcomeOf(onlySpan())).toEqual({ ...WHOLE, input: 14, output: 4 });
});
