import { execFile } from 'node:child_process';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { promisify } from 'node:util';
import Anthropic from '@anthropic-ai/sdk';
import { SpanKind } from '@opentelemetry/api';
import { TracerProvider } from '@opentelemetry/sdk-trace';
import fc from 'fast-check';
import { createGenAI } from 'genai-conventions';
import { createGateway } from 'genai-conventions/gateway';
import OpenAI from 'openai';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createApp } from '../../examples/gateway/app';
import { DEMO_KEY, demoConfig } from '../../examples/gateway/config';
import { listen } from '../../examples/gateway/listen';
import { startTelemetry } from '../../examples/gateway/sdk';
import { upstreams } from '../../examples/gateway/upstreams';
import { sendFrames, sendJson, sseFrame, startLoopback } from '../support/loopback';
import { createSdk } from '../support/telemetry';
import { answer, begin, CHAT_EVENTS, chatReply, chunk, OPENAI, PATHS } from './harness';

const messages = [{ role: 'user', content: 'Hi' }];

async function serve(app) {
  const server = await listen(app);
  onTestFinished(server.close);
  return server.url;
}

/** Counts spans without keeping them. */
function tally() {
  const counts = { open: 0, input: 0, output: 0, statuses: {}, servers: 0 };
  const processor = {
    onStart: () => counts.open++,
    onEnd({ kind, attributes }) {
      counts.open--;
      counts.input += attributes['gen_ai.usage.input_tokens'] ?? 0;
      counts.output += attributes['gen_ai.usage.output_tokens'] ?? 0;
      if (kind !== SpanKind.SERVER) return;
      const status = attributes['http.response.status_code'];
      counts.servers++;
      counts.statuses[status] = (counts.statuses[status] ?? 0) + 1;
    },
    forceFlush: async () => {},
    shutdown: async () => {},
  };
  return { counts, processor };
}

function heapUsed() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

describe('real clients, through the example, to an OTLP receiver', () => {
  async function startAll(options = {}, upstreamUrl = undefined) {
    const receiver = await startLoopback((response) => sendJson(response, {}));
    const { counts, processor } = tally();
    const telemetry = startTelemetry({ otlpEndpoint: receiver.url, spanProcessors: [processor], ...options });
    const url = await serve(
      createApp(telemetry.gateway, demoConfig(upstreamUrl ?? (await serve(upstreams)))),
    );
    const received = (path) =>
      receiver.requests.filter((request) => request.url === path).map(({ body }) => JSON.parse(body));
    const byKey = (attributes) => Object.fromEntries(attributes.map(({ key, value }) => [key, value]));
    return {
      url,
      openai: new OpenAI({ baseURL: `${url}/v1`, apiKey: DEMO_KEY, maxRetries: 0 }),
      anthropic: new Anthropic({ baseURL: url, apiKey: DEMO_KEY, maxRetries: 0, openTelemetry: false }),
      async exported() {
        await vi.waitFor(() => expect(counts.open).toBe(0), { timeout: 10_000 });
        await telemetry.shutdown();
        const resources = received('/v1/traces').flatMap(({ resourceSpans }) => resourceSpans);
        const spans = resources.flatMap(({ scopeSpans }) => scopeSpans.flatMap((scope) => scope.spans));
        return {
          text: receiver.requests.map(({ body }) => body).join(),
          resource: resources[0] && byKey(resources[0].resource.attributes),
          spans: spans.map((span) => ({ ...span, attributes: byKey(span.attributes) })),
          metrics: received('/v1/metrics').at(-1).resourceMetrics[0].scopeMetrics[0].metrics,
        };
      },
    };
  }
  const int = (attributes, key) => attributes[key] && Number(attributes[key].intValue);
  const summary = ({ name, kind, status, attributes }) => [
    name,
    kind,
    status.code,
    int(attributes, 'http.response.status_code'),
    int(attributes, 'gen_ai.usage.input_tokens'),
  ];

  test("OpenAI's client: a retry, a failover and then a cache hit, inside the caller's trace", async () => {
    const { openai, exported } = await startAll();
    const traceId = '4bf92f3577b34da6a3ce929d0e0e4736';
    const headers = { traceparent: `00-${traceId}-00f067aa0ba902b7-00`, tracestate: 'a=1' };
    const first = await openai.chat.completions.create({ model: 'fast', messages }, { headers });
    expect(first.choices[0].message.content).toBe('A gateway routes model calls.');
    expect(await openai.chat.completions.create({ model: 'fast', messages })).toEqual(first);

    const { spans, resource, metrics, text } = await exported();
    expect(spans.map(summary)).toEqual([
      ['chat gpt-4o-mini', 3, 2, 502, 0],
      ['chat gpt-4o-mini', 3, 2, 502, 0],
      ['chat gpt-4o-mini', 3, 0, 200, 24],
      ['chat gpt-4o-mini', 3, 0, undefined, undefined],
      ['POST /v1/chat/completions', 2, 0, 200, undefined],
      ['POST /v1/chat/completions', 2, 0, 200, 24],
    ]);
    const [, , attempt, logical, server] = spans;
    expect(spans.slice(0, 5).map(({ parentSpanId }) => parentSpanId)).toEqual([
      ...Array(3).fill(logical.spanId),
      server.spanId,
      '00f067aa0ba902b7',
    ]);
    expect([server.traceId, server.traceState, server.flags, attempt.flags]).toEqual([
      traceId,
      'a=1',
      0x301,
      0x101,
    ]);
    expect(server.attributes['client.address']).toEqual({ stringValue: '127.0.0.1' });
    expect(attempt.attributes).toMatchObject({
      'aisix.attempt_kind': { stringValue: 'fallback' },
      'aisix.api_key_id': { stringValue: 'key-1' },
      'gen_ai.response.finish_reasons': { arrayValue: { values: [{ stringValue: 'stop' }] } },
    });
    expect(resource['service.name']).toEqual({ stringValue: 'example-gateway' });
    expect(
      metrics
        .find(({ name }) => name === 'gen_ai.client.token.usage')
        .histogram.dataPoints.map(({ sum }) => sum),
    ).toEqual([24, 6]);
    expect(text).not.toMatch(/demo-key|upstream-key|routes model calls/);
  });

  test("Anthropic's client: a stream after a failover, with its content", async () => {
    const { anthropic, exported } = await startAll({ captureContent: true });
    const reply = await anthropic.messages.stream({ model: 'smart', max_tokens: 64, messages }).finalText();
    const { spans } = await exported();
    expect(spans.map(summary)).toEqual([
      ['chat claude-sonnet-4-5', 3, 2, 502, 0],
      ['chat claude-sonnet-4-5', 3, 0, 200, 911],
      ['chat claude-sonnet-4-5', 3, 0, undefined, undefined],
      ['POST /v1/messages', 2, 0, 200, undefined],
    ]);
    expect(spans[0].attributes['aisix.error_message']).toEqual({ stringValue: 'Overloaded.' });
    expect(JSON.parse(spans[1].attributes['gen_ai.output.messages'].stringValue)).toEqual([
      { role: 'assistant', parts: [{ type: 'text', content: reply }], finish_reason: 'stop' },
    ]);
    expect(int(spans[1].attributes, 'aisix.upstream_ttft_ms')).toBeGreaterThan(0);
  });

  test('a caller that hangs up in mid-stream is 499, closes the upstream, and keeps the tokens known so far', async () => {
    const start = {
      type: 'message_start',
      message: { id: 'm', content: [], usage: { input_tokens: 30, output_tokens: 1 } },
    };
    const upstream = await startLoopback((response, { url }) =>
      url.startsWith('/down') ? sendJson(response, {}, 503) : sendFrames(response, [sseFrame(start)]),
    );
    const { anthropic, exported } = await startAll({}, upstream.url);
    for await (const _ of await anthropic.messages.create({
      model: 'smart',
      max_tokens: 64,
      messages,
      stream: true,
    }))
      break;
    await upstream.requests[1].closed;
    const { spans } = await exported();
    expect(spans.slice(1).map(summary)).toEqual([
      ['chat claude-sonnet-4-5', 3, 0, 499, 30],
      ['chat claude-sonnet-4-5', 3, 0, undefined, undefined],
      ['POST /v1/messages', 2, 0, 499, undefined],
    ]);
    expect(spans[1].attributes['aisix.error_class']).toEqual({ stringValue: 'client_disconnected' });
  });

  test("requests that are not sampled export no span, whatever the caller's flag, but are counted", async () => {
    const { openai, url, exported } = await startAll({ sampleRate: 0 });
    const headers = { traceparent: '00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01' };
    await openai.chat.completions.create({ model: 'fast', messages }, { headers });
    await (await fetch(`${url}/livez`)).text();
    const { spans, metrics } = await exported();
    expect(spans).toEqual([]);
    expect(
      metrics.find(({ name }) => name === 'gen_ai.server.request.duration').histogram.dataPoints,
    ).toHaveLength(1);
  });
});

test('200 concurrent callers with random faults and hang-ups: one SERVER span each, exact tokens, flat memory', async () => {
  const CALLERS = 200;
  const ROUNDS = 3;
  const FAULTS = ['none', 'none', 'none', '503', '429', 'reset', 'break', 'in-band', 'stall'];
  const faults = fc.sample(fc.constantFrom(...FAULTS), { numRuns: 1009, unbiased: true });
  const served = { input: 0, output: 0, calls: 0 };
  const stalled = new Map();

  const upstream = await startLoopback(async (response, { body }) => {
    const { stream, user } = JSON.parse(body);
    const fault = faults[served.calls++ % faults.length];
    if (fault === '503' || fault === '429')
      return sendJson(response, { error: { message: 'Busy' } }, Number(fault));
    if (fault === 'reset') return response.destroy();
    if (stream) await sendFrames(response, CHAT_EVENTS.slice(0, 2).map(sseFrame));
    if (fault === 'stall') return stalled.get(user).abort();
    if (fault === 'break') return response.destroy();
    if (fault === 'in-band')
      return response.end(stream ? sseFrame({ error: { message: 'Busy' } }) : '{"error":{"message":"Busy"}}');
    const usage = { prompt_tokens: served.calls, completion_tokens: served.calls % 17 };
    served.input += usage.prompt_tokens;
    served.output += usage.completion_tokens;
    if (!stream) return sendJson(response, chatReply({ content: 'Hello' }, { usage }));
    response.end([chunk({}, 'stop'), { choices: [], usage }, '[DONE]'].map(sseFrame).join(''));
  });

  const { counts, processor } = tally();
  const sdk = createSdk();
  const tracerProvider = new TracerProvider({ spanProcessors: [processor] });
  const genai = createGenAI({
    name: 'test',
    tracerProvider,
    meterProvider: sdk.providers.meterProvider,
    captureContent: true,
  });
  const gateway = createGateway(genai);
  const live = [];
  const startRequest = (incoming) => {
    const request = gateway.startRequest(incoming);
    live.push(new WeakRef(request));
    return request;
  };
  const url = await serve(createApp({ startRequest }, demoConfig(upstream.url)));

  async function call(user, stream) {
    const controller = new AbortController();
    stalled.set(user, controller);
    const body = JSON.stringify({
      model: 'fast',
      user,
      stream,
      messages: [{ role: 'user', content: 'word '.repeat(2000) }],
    });
    await fetch(url + PATHS.chat, {
      method: 'POST',
      headers: { 'x-api-key': DEMO_KEY },
      body,
      signal: controller.signal,
    })
      .then((response) => response.arrayBuffer())
      .catch(() => {});
    stalled.delete(user);
  }

  // The server logs each stream that breaks.
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  for (let round = 0; round < ROUNDS; round++) {
    await Promise.all(Array.from({ length: CALLERS }, (_, n) => call(`${round}-${n}`, n % 2 === 0)));
    await vi.waitFor(() => expect(counts.open).toBe(0), { timeout: 10_000 });
  }

  expect(counts).toMatchObject({ servers: CALLERS * ROUNDS, input: served.input, output: served.output });
  expect(Object.keys(counts.statuses)).toEqual(['200', '499', '502']);
  const sum = async (name) =>
    (await sdk.points(`gen_ai.client.inference.usage.${name}`)).reduce(
      (total, { value }) => total + value,
      0,
    );
  expect([await sum('input_tokens'), await sum('output_tokens')]).toEqual([served.input, served.output]);

  // An open connection may remember its last request; nothing else may.
  log.mockClear();
  await vi.waitFor(
    async () => {
      await nextTurn();
      heapUsed();
      expect(live.filter((request) => request.deref()).length).toBeLessThanOrEqual(CALLERS);
    },
    { timeout: 10_000, interval: 100 },
  );
});

test('memory grows neither with the number of requests nor with the length of a stream', () => {
  const tracerProvider = new TracerProvider({ spanProcessors: [tally().processor] });
  const gateway = createGateway(
    createGenAI({
      name: 'test',
      tracerProvider,
      meterProvider: createSdk().providers.meterProvider,
      captureContent: true,
    }),
  );
  const start = (n) =>
    gateway.startRequest({
      method: 'POST',
      url: PATHS.chat,
      body: JSON.stringify({ model: `m${n}`, messages }),
    });
  const serveMany = (from) => {
    for (let n = from; n < from + 2000; n++) {
      const request = start(n);
      answer(request.startAttempt({ ...OPENAI, model: `m${n}` }), chatReply());
      answer(request, chatReply());
    }
  };
  serveMany(0);
  const request = start(0);
  const watchers = [request.startAttempt(OPENAI), request];
  const before = heapUsed();
  serveMany(2000);
  const events = Array(1000).fill(chunk({ content: 'word '.repeat(40) }));
  for (let n = 0; n < 25; n++) for (const watcher of watchers) begin(watcher, events);
  expect(heapUsed() - before).toBeLessThan(1_500_000);
  request.end();
});

test('one command starts the example and prints its traces', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--import',
    'tsx',
    'examples/gateway/main.ts',
  ]);
  expect(stdout.match(/SERVER/g)).toHaveLength(5);
  expect(stdout).toMatch(
    /├─ chat gpt-4o-mini .* ERROR upstream_status\n.*└─ chat gpt-4o-mini .* 24 in, 6 out/,
  );
  expect(stdout).toContain('tools/call list');
});
