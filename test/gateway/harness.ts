import { SpanKind } from '@opentelemetry/api';
import { createGateway } from 'genai-conventions/gateway';
import { expect, onTestFinished, vi } from 'vitest';
import { sseFrame } from '../support/loopback';
import { createTelemetry } from '../support/telemetry';

export const OPENAI = { provider: 'openai', model: 'gpt-4o', baseUrl: 'https://openai.example/v1' };
export const ANTHROPIC = { provider: 'anthropic', model: 'claude', baseUrl: 'https://anthropic.example' };
export const PATHS = {
  chat: '/v1/chat/completions',
  messages: '/v1/messages',
  responses: '/v1/responses',
  completions: '/v1/completions',
  embeddings: '/v1/embeddings',
};

export const ASK = { model: 'fast', messages: [{ role: 'user', content: 'Hi' }] };
export const USAGE = { prompt_tokens: 10, completion_tokens: 5, total_tokens: 15 };
export const chatReply = (message = { content: 'Hello' }, more = {}, reason = 'stop') => ({
  id: 'c1',
  model: 'gpt-4o-2024',
  choices: [{ index: 0, message: { role: 'assistant', ...message }, finish_reason: reason }],
  usage: USAGE,
  ...more,
});
export const chunk = (delta, reason = null) => ({
  id: 'c1',
  model: 'gpt-4o-2024',
  choices: [{ index: 0, delta, finish_reason: reason }],
});
export const CHAT_EVENTS = [
  chunk({ content: 'Hel' }),
  chunk({ content: 'lo' }),
  chunk({}, 'stop'),
  { choices: [], usage: USAGE },
  '[DONE]',
];
export const messageReply = (more = {}) => ({
  id: 'msg_1',
  model: 'claude-1',
  content: [{ type: 'text', text: 'Hello' }],
  stop_reason: 'end_turn',
  usage: { input_tokens: 7, output_tokens: 3 },
  ...more,
});
export const responsesReply = (more = {}) => ({
  id: 'resp_1',
  status: 'completed',
  output: [{ type: 'message', content: [{ type: 'output_text', text: 'Hello' }] }],
  usage: { input_tokens: 10, output_tokens: 5, total_tokens: 15 },
  ...more,
});

export const asBody = (body) =>
  typeof body === 'string' || body instanceof Uint8Array || body === undefined ? body : JSON.stringify(body);

/** Shows a watcher a response without ending it. A list is a stream of events. */
export function begin(watcher, body, status = 200, headers = {}) {
  const isStream = Array.isArray(body);
  const type = isStream ? 'text/event-stream' : 'application/json';
  watcher.respond({ status, headers: new Headers({ 'content-type': type, ...headers }) });
  for (const piece of isStream ? body.map(sseFrame) : [asBody(body) ?? '']) watcher.write(piece);
  return watcher;
}

export const answer = (...args) => begin(...args).end();

export const millisecondsOf = ([seconds, nanoseconds]) => seconds * 1e3 + nanoseconds / 1e6;
export const nanosecondsOf = ([seconds, nanoseconds]) =>
  BigInt(seconds) * 1_000_000_000n + BigInt(nanoseconds);

export function fakeClock() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  return (milliseconds) => vi.advanceTimersByTime(milliseconds);
}

export function setUp(options = {}, gatewayOptions = {}, tracing = {}) {
  const telemetry = createTelemetry(options, tracing);
  const gateway = createGateway(telemetry.genai, { exporterName: 'otlp', ...gatewayOptions });
  const isCarrier = ({ attributes }) => Object.keys(attributes).some((key) => key.endsWith('.attempt_index'));
  const carriers = () => telemetry.spans().filter(isCarrier);
  const servers = () => telemetry.spans().filter(({ kind }) => kind === SpanKind.SERVER);

  const start = ({ path = PATHS.chat, body = ASK, headers = {}, ...more } = {}) =>
    gateway.startRequest({
      method: 'POST',
      url: `https://gateway.example${path}`,
      headers: new Headers(headers),
      body: asBody(body),
      ...more,
    });

  return {
    ...telemetry,
    gateway,
    start,
    carriers,
    servers,
    server: () => servers().at(-1),
    carrier: () => carriers().at(-1),
    logical: () => telemetry.spans().findLast((span) => span.kind === SpanKind.CLIENT && !isCarrier(span)),

    /** One request with one attempt, or one call. Returns the carrier's attributes. */
    serve({
      target = OPENAI,
      call,
      reply = chatReply(),
      status = 200,
      sent = reply,
      values,
      ...request
    } = {}) {
      const started = start(request);
      started.set(values);
      answer(call ? started.startCall(call) : started.startAttempt(target), reply, status);
      answer(started, sent, status);
      expect(telemetry.openSpans()).toEqual([]);
      return carriers().at(-1).attributes;
    },

    /** One request that reaches no upstream. Returns its SERVER span. */
    refuse({ status = 400, values, ...request } = {}) {
      const started = start(request);
      started.set(values);
      answer(started, { error: { message: 'No.' } }, status);
      return servers().at(-1);
    },

    /** The sum of a metric over its series. */
    async sum(name) {
      return (await telemetry.points(name)).reduce((sum, { value }) => sum + (value.sum ?? value), 0);
    },
  };
}

/** The attributes under a prefix, without it. */
export const under = (attributes, prefix) =>
  Object.fromEntries(
    Object.entries(attributes)
      .filter(([key]) => key.startsWith(prefix))
      .map(([key, value]) => [key.slice(prefix.length), value]),
  );

export const everything = async (telemetry) =>
  JSON.stringify([
    telemetry.spans().map(({ name, attributes, status, events }) => [name, attributes, status, events]),
    telemetry.logs().map(({ attributes }) => attributes),
    (await telemetry.metrics()).map(({ dataPoints }) => dataPoints),
  ]);
