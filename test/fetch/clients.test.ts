import Anthropic from '@anthropic-ai/sdk';
import { GoogleGenAI } from '@google/genai';
import { SpanStatusCode } from '@opentelemetry/api';
import OpenAI from 'openai';
import { describe, expect, it, vi } from 'vitest';
import {
  anthropic,
  chat,
  expectedUsage,
  framesOf,
  gemini,
  interactions,
  leadingFrames,
  responses,
  SAMPLE,
} from '../protocols/wires';
import { sendFrames, sendJson, startLoopback } from '../support/loopback';
import { finishOf, instrumented, usageOf } from './harness';

const openai = (url, fetch) => new OpenAI({ apiKey: 'test-key', baseURL: `${url}/v1`, fetch });
const claude = (url, fetch, openTelemetry) =>
  new Anthropic({ apiKey: 'test-key', baseURL: url, fetch, openTelemetry });
const google = (baseUrl, fetch) =>
  new GoogleGenAI({
    apiKey: 'test-key',
    vertexai: false,
    httpOptions: { baseUrl, fetch, retryOptions: { attempts: 2, initialDelay: 0.001 } },
  });

const CLIENTS = [
  {
    wire: chat,
    call: (url, fetch, stream, signal) =>
      openai(url, fetch).chat.completions.create({ ...chat.request, stream }, { signal }),
  },
  {
    wire: responses,
    call: (url, fetch, stream, signal) =>
      openai(url, fetch).responses.create({ ...responses.request, stream }, { signal }),
  },
  {
    wire: anthropic,
    call: (url, fetch, stream, signal) =>
      claude(url, fetch, false).messages.create({ ...anthropic.request, stream }, { signal }),
  },
  {
    wire: gemini,
    call: (url, fetch, stream, abortSignal) =>
      google(url, fetch).models[stream ? 'generateContentStream' : 'generateContent']({
        model: 'm',
        contents: 'Hi',
        config: { abortSignal },
      }),
  },
  {
    wire: interactions,
    call: (url, fetch, stream, signal) =>
      google(url, fetch).interactions.create({ ...interactions.request, stream }, { signal }),
  },
];

const FIXED_HEADERS = { date: 'then' };
const plain = (wire) => (response) => sendJson(response, wire.plain(SAMPLE), 200, FIXED_HEADERS);
const streaming = (frames, close) => async (response) => {
  response.writeHead(200, { 'content-type': 'text/event-stream', ...FIXED_HEADERS });
  await sendFrames(response, frames);
  close?.(response);
};
const whole = (wire) => streaming(framesOf(wire), (response) => response.end());
const limitedOnce = (wire) => (response, _, n) =>
  n % 2 === 0
    ? sendJson(response, { error: { type: 'rate_limit_error' } }, 429, {
        'retry-after-ms': '1',
        ...FIXED_HEADERS,
      })
    : plain(wire)(response);

async function collect(stream, seen = [], afterEach = () => false) {
  for await (const event of stream) {
    seen.push(event);
    if (afterEach()) break;
  }
  return seen;
}

/** Runs `use` without and with us against one server, and requires the same results, errors and requests. */
async function compare(answer, use) {
  const { url, requests } = await startLoopback(answer);
  const telemetry = instrumented(fetch);
  const run = async (send) => {
    const seen = [];
    const result = await use(url, send, seen).catch((error) => ({
      thrown: [error.constructor.name, error.message],
    }));
    const sent = requests.map(({ method, url: path, headers, body }) => ({ method, path, headers, body }));
    const closed = requests.splice(0).map((request) => request.closed);
    return [JSON.parse(JSON.stringify({ result, seen, sent })), closed];
  };
  const [bare] = await run(fetch);
  const [ours, closed] = await run(telemetry.fetch);
  expect(ours).toEqual(bare);
  await vi.waitFor(() => expect(telemetry.openSpans()).toEqual([]), 10_000);
  return { ...telemetry, ...ours, closed };
}

describe.each(CLIENTS)('the client of $wire.name behaves as without us', ({ wire, call }) => {
  it('plain', async () => {
    const { onlySpan, result } = await compare(plain(wire), (url, send) => call(url, send, false));
    expect([result.thrown, usageOf(onlySpan()), finishOf(onlySpan())]).toEqual([
      undefined,
      expectedUsage(wire),
      [wire.finish],
    ]);
  });

  it('streamed', async () => {
    const { onlySpan, result } = await compare(whole(wire), async (url, send) =>
      collect(await call(url, send, true)),
    );
    expect(result.length).toBeGreaterThan(5);
    expect([usageOf(onlySpan()), finishOf(onlySpan())]).toEqual([expectedUsage(wire), [wire.finish]]);
  });

  it('on a break', async () => {
    const { onlySpan, closed } = await compare(streaming(leadingFrames(wire)), async (url, send, seen) =>
      collect(await call(url, send, true), seen, () => true),
    );
    expect([onlySpan().status.code, finishOf(onlySpan())]).toEqual([SpanStatusCode.UNSET, ['error']]);
    // This one client leaves the connection open.
    if (wire !== gemini) await closed[0];
  });

  it('on an abort', async () => {
    const frames = leadingFrames(wire);
    const { onlySpan } = await compare(streaming(frames), async (url, send, seen) => {
      const controller = new AbortController();
      return collect(
        await call(url, send, true, controller.signal),
        seen,
        () => seen.length === frames.length && controller.abort(),
      );
    });
    expect([onlySpan().status.code, finishOf(onlySpan())]).toEqual([SpanStatusCode.UNSET, ['error']]);
  });

  it('on a 429 and its retry', async () => {
    const { spans } = await compare(limitedOnce(wire), (url, send) => call(url, send, false));
    const outcomes = spans().map((span) => [span.status.code, usageOf(span).in]);
    expect(outcomes.sort()).toEqual([
      [SpanStatusCode.UNSET, 60],
      [SpanStatusCode.ERROR, undefined],
    ]);
  });

  it('on a socket reset', async () => {
    const frames = leadingFrames(wire);
    let socket;
    const { onlySpan, result } = await compare(
      (response) => {
        socket = response.socket;
        return streaming(frames)(response);
      },
      async (url, send, seen) =>
        collect(await call(url, send, true), seen, () => {
          if (seen.length === frames.length) socket.resetAndDestroy();
        }),
    );
    expect(result.thrown).toBeDefined();
    expect([onlySpan().status.code, finishOf(onlySpan())]).toEqual([SpanStatusCode.ERROR, ['error']]);
  });
});

it.each(
  Object.entries({
    withResponse: [plain, async (api) => (await api.create(chat.request).withResponse()).data],
    asResponse: [plain, async (api) => (await api.create(chat.request).asResponse()).text()],
    parse: [plain, (api) => api.parse(chat.request)],
    stream: [whole, (api) => api.stream(chat.request).finalChatCompletion()],
    tee: [
      whole,
      async (api) =>
        Promise.all((await api.create({ ...chat.request, stream: true })).tee().map((half) => collect(half))),
    ],
  }),
)("OpenAI's %s() gives the same result and one span", async (_, [answer, use]) => {
  const { onlySpan, result } = await compare(answer(chat), (url, send) =>
    use(openai(url, send).chat.completions),
  );
  expect([result.thrown, usageOf(onlySpan())]).toEqual([undefined, expectedUsage(chat)]);
});

it.each([
  ['OpenAI', responses, (url, send) => openai(url, send).responses.retrieve('r1')],
  ['Google', interactions, (url, send) => google(url, send).interactions.get('r1')],
])("%s's fetch of a stored response is a fetch_response", async (_, wire, use) => {
  expect((await compare(plain(wire), use)).onlySpan().name).toBe('fetch_response');
});

it("Google's bare error in a stream fails the span before the client throws", async () => {
  const { url } = await startLoopback(async (response) => {
    await sendFrames(response, leadingFrames(gemini));
    setTimeout(() => response.write('{"error":{"code":503,"status":"UNAVAILABLE"}}'), 50);
  });
  const telemetry = instrumented(fetch);
  const stream = await google(url, telemetry.fetch).models.generateContentStream({
    model: 'm',
    contents: 'Hi',
  });
  await expect(collect(stream)).rejects.toThrow('UNAVAILABLE');
  expect(telemetry.onlySpan().attributes['error.type']).toBe('UNAVAILABLE');
});

it("Google's embeddings give an embeddings span", async () => {
  const { onlySpan } = await compare(
    (response) => sendJson(response, { embeddings: [{ values: [0.5] }] }, 200, FIXED_HEADERS),
    (url, send) =>
      google(url, send).models.embedContent({
        model: 'e',
        contents: 'Hi',
        config: { outputDimensionality: 1 },
      }),
  );
  expect([onlySpan().name, onlySpan().attributes['gen_ai.embeddings.dimension.count']]).toEqual([
    'embeddings e',
    1,
  ]);
});

it.each([
  ['plain', plain],
  ['streamed', whole],
  ['retried', limitedOnce],
])("with Anthropic's own tracing on, a %s call has its span and our metrics", async (name, answer) => {
  const { url } = await startLoopback(answer(anthropic));
  const telemetry = instrumented(fetch);
  const { messages } = claude(url, telemetry.fetch, { tracerProvider: telemetry.providers.tracerProvider });
  await (name === 'streamed'
    ? messages.stream(anthropic.request).finalMessage()
    : messages.create(anthropic.request));
  expect(telemetry.onlySpan().instrumentationScope.name).not.toBe('test');
  const tokens = await telemetry.points('gen_ai.client.inference.operation.input_tokens');
  expect(tokens.map((point) => point.value.sum)).toEqual([60]);
});
