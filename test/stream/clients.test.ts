import Anthropic from '@anthropic-ai/sdk';
import { GoogleGenAI } from '@google/genai';
import {
  anthropicMessages,
  callTarget,
  geminiGenerateContent,
  openaiChat,
  startModelCall,
} from 'genai-conventions/protocols';
import { traceCall } from 'genai-conventions/stream';
import { Ollama } from 'ollama';
import OpenAI from 'openai';
import { describe, expect, test, vi } from 'vitest';
import { instrumentOllama } from '../../examples/ollama/instrument';
import { expectConforms } from '../support/conforms';
import { createTelemetry } from '../support/telemetry';
import {
  chatEvents,
  collect,
  geminiEvents,
  jsonLine,
  messageEvents,
  ollamaEvents,
  outcomeOf,
  outputOf,
  serveEvents,
  stayOpen,
  WALKED_AWAY,
  WHOLE,
} from './replies';

const body = { model: 'm', max_tokens: 9, stream: true, messages: [{ role: 'user', content: 'Hi' }] };
const mapped = (mapper, send) => (genai, url, options) =>
  traceCall(
    startModelCall(genai, callTarget(mapper, { url }), body),
    () => send(url, options?.signal),
    options,
  );

const clients = {
  openai: {
    events: chatEvents,
    open: mapped(openaiChat, (baseURL, signal) =>
      new OpenAI({ baseURL, apiKey: 'k' }).chat.completions.create(body, { signal }),
    ),
  },
  anthropic: {
    events: messageEvents,
    open: mapped(anthropicMessages, (baseURL, signal) =>
      new Anthropic({ baseURL, apiKey: 'k', openTelemetry: false }).messages.create(body, { signal }),
    ),
  },
  google: {
    events: geminiEvents,
    open: mapped(geminiGenerateContent, (baseUrl, abortSignal) =>
      new GoogleGenAI({
        apiKey: 'k',
        vertexai: false,
        httpOptions: { baseUrl },
      }).models.generateContentStream({ model: 'm', contents: 'Hi', config: { abortSignal } }),
    ),
  },
  ollama: {
    events: ollamaEvents,
    frame: jsonLine,
    open(genai, host) {
      const client = new Ollama({ host });
      instrumentOllama(genai, client, host);
      return client.chat({ ...body });
    },
  },
};

/** With `after`, the server sends only the first two events. */
async function open(name, after, options) {
  const { events, frame, open } = clients[name];
  const telemetry = createTelemetry({ captureContent: true });
  const server = await serveEvents(after ? events.slice(0, 2) : events, after, frame);
  const stream = await open(telemetry.genai, server.url, options);
  return { ...telemetry, server, stream, outcome: () => outcomeOf(telemetry.onlySpan()) };
}

describe.each(Object.keys(clients))('%s', (name) => {
  const { events } = clients[name];

  test('a whole stream', async () => {
    const run = await open(name);
    expect(run.spans()).toEqual([]);
    expect(await collect(run.stream)).toMatchObject(JSON.parse(JSON.stringify(events)));
    expect(run.outcome()).toEqual(WHOLE);
    expect(outputOf(run.onlySpan())).toEqual([{ type: 'text', content: 'Hello' }]);
    expect(run.onlySpan().attributes['gen_ai.response.time_to_first_chunk']).toBeGreaterThan(0);
    const gaps = (await run.metrics()).find(({ descriptor }) =>
      descriptor.name.endsWith('time_per_output_chunk'),
    );
    expect(gaps.dataPoints[0].value.count).toBe(events.length - 1);
    await expectConforms(run);
  });

  test('a break keeps what came', async () => {
    const run = await open(name, stayOpen);
    let count = 0;
    for await (const _ of run.stream) if (++count === 2) break;
    expect(run.outcome()).toMatchObject(WALKED_AWAY);
    expect(outputOf(run.onlySpan())[0].content).toMatch(/^Hel/);
    await expectConforms(run);
  });

  test('a stream that stops early is an error', async () => {
    const run = await open(name, (response) => response.end());
    await Promise.allSettled([collect(run.stream)]);
    expect(run.outcome()).toMatchObject({
      error: name === 'ollama' ? 'Error' : 'incomplete_response',
      isCut: true,
    });
  });

  test('a broken connection is an error, which the reader gets', async () => {
    let socket;
    const run = await open(name, (response) => (socket = response));
    const read = async () => {
      for await (const _ of run.stream) await vi.waitFor(() => socket.destroy());
    };
    await expect(read()).rejects.toThrow();
    expect(run.outcome()).toMatchObject({ error: expect.any(String), isCut: true });
  });

  test('an iterator that is closed before its first read', async () => {
    const run = await open(name, stayOpen);
    await run.stream[Symbol.asyncIterator]().return();
    expect(run.outcome()).toMatchObject(WALKED_AWAY);
  });
});

describe.each(['openai', 'anthropic', 'google'])('%s', (name) => {
  test('a stream that nobody reads ends its span, and stays readable', async () => {
    const run = await open(name, undefined, { idleTimeoutMs: 5 });
    await vi.waitFor(() => expect(run.outcome()).toMatchObject(WALKED_AWAY));
    expect(await collect(run.stream)).toHaveLength(clients[name].events.length);
    expect(run.spans()).toHaveLength(1);
  });

  test.each([
    ['bye', undefined],
    [new DOMException('late', 'TimeoutError'), 'TimeoutError'],
  ])("the caller's signal aborts with %s", async (reason, error) => {
    const controller = new AbortController();
    const run = await open(name, stayOpen, { signal: controller.signal });
    const reading = Promise.allSettled([collect(run.stream)]);
    setTimeout(() => controller.abort(reason), 10);
    await reading;
    expect(run.outcome()).toMatchObject({ error, isCut: true });
  });
});

describe.each(['openai', 'anthropic', 'ollama'])('%s', (name) => {
  const abort = (stream) => (stream.controller ?? stream).abort();

  test('its own abort ends an unread stream at once', async () => {
    const run = await open(name, stayOpen);
    abort(run.stream);
    expect(run.outcome()).toMatchObject(WALKED_AWAY);
    await run.server.requests[0].closed;
  });

  test('its own abort during a read is no error', async () => {
    const run = await open(name, stayOpen);
    setTimeout(abort, 10, run.stream);
    await Promise.allSettled([collect(run.stream)]);
    expect(run.outcome()).toMatchObject(WALKED_AWAY);
  });
});

describe.each(['openai', 'anthropic'])('%s', (name) => {
  const { events } = clients[name];

  test('tee() gives both halves everything, and counts it once', async () => {
    const run = await open(name);
    expect(await Promise.all(run.stream.tee().map(collect))).toEqual([events, events]);
    expect(run.outcome()).toEqual(WHOLE);
    expect(outputOf(run.onlySpan())).toEqual([{ type: 'text', content: 'Hello' }]);
  });

  test('toReadableStream(), read or cancelled', async () => {
    const whole = await open(name);
    expect(await new Response(whole.stream.toReadableStream()).text()).toBe(events.map(jsonLine).join(''));
    expect(whole.outcome()).toEqual(WHOLE);

    const cut = await open(name, stayOpen);
    await cut.stream.toReadableStream().cancel();
    expect(cut.outcome()).toMatchObject(WALKED_AWAY);
  });

  test('a refused second iteration does not fail the first', async () => {
    const run = await open(name);
    for await (const _ of run.stream) await expect(collect(run.stream)).rejects.toThrow('consumed');
    expect(run.outcome()).toEqual(WHOLE);
  });

  test('an error event keeps its type, although the client aborts as it throws', async () => {
    const error = { type: 'error', error: { type: 'overloaded_error', message: 'Busy' } };
    const { genai, onlySpan } = createTelemetry();
    const { url } = await serveEvents([events[0], error], stayOpen);
    await expect(collect(await clients[name].open(genai, url))).rejects.toThrow('Busy');
    expect(outcomeOf(onlySpan())).toMatchObject({ error: 'overloaded_error', isCut: true });
  });

  test('withResponse() gives a traced stream', async () => {
    const { genai, onlySpan } = createTelemetry();
    const { data, response } = await clients[name]
      .open(genai, (await serveEvents(events)).url)
      .withResponse();
    expect([response.status, await collect(data)]).toEqual([200, events]);
    expect(outcomeOf(onlySpan())).toEqual(WHOLE);
  });
});
