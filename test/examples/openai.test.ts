import { instrumentFetch } from 'genai-conventions/fetch';
import OpenAI from 'openai';
import { describe, expect, test } from 'vitest';
import { instrumentOpenAI } from '../../examples/openai/instrument';
import { chatEvents, collect, outcomeOf, outputOf, serveEvents, serveJson, WHOLE } from '../stream/replies';
import { expectConforms } from '../support/conforms';
import { sendJson, startLoopback } from '../support/loopback';
import { createTelemetry } from '../support/telemetry';

const usage = { prompt_tokens: 7, completion_tokens: 2 };
const chat = { model: 'm', messages: [{ role: 'user', content: 'Hi' }] };
const completion = (finish_reason = 'stop') => ({
  id: 'c1',
  model: 'm1',
  choices: [{ index: 0, finish_reason, message: { role: 'assistant', content: 'Hello' } }],
  usage,
});
const response = {
  id: 'c1',
  object: 'response',
  model: 'm1',
  status: 'completed',
  output: [{ type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Hello' }] }],
  usage: { input_tokens: 7, output_tokens: 2 },
};
const responseEvents = [
  { type: 'response.created', response: { ...response, status: 'in_progress', output: [], usage: null } },
  { type: 'response.completed', response },
];
const text = { id: 'c1', model: 'm1', choices: [{ index: 0, text: 'Hello', finish_reason: 'stop' }], usage };

async function connect(serving, optionsOf = () => ({})) {
  const telemetry = createTelemetry({ captureContent: true });
  const server = await serving;
  const { genai } = telemetry;
  const client = instrumentOpenAI(
    genai,
    new OpenAI({ baseURL: server.url, apiKey: 'my-key', ...optionsOf(genai) }),
  );
  return { ...telemetry, server, client };
}

describe.each([
  ['chat', (client) => client.chat.completions, chat, completion(), [...chatEvents, '[DONE]']],
  ['chat', (client) => client.responses, { model: 'm', input: 'Hi' }, response, responseEvents],
  ['text_completion', (client) => client.completions, { model: 'm', prompt: 'Hi' }, text, [text, '[DONE]']],
])('%s, %#', (operation, resourceOf, body, reply, events) => {
  async function expectTraced(serving, use) {
    const run = await connect(serving);
    await use(resourceOf(run.client));
    const span = run.onlySpan();
    expect([span.name, outcomeOf(span)]).toEqual([`${operation} m`, WHOLE]);
    expect(span.attributes).toMatchObject({
      'server.port': run.server.port,
      'gen_ai.input.messages': expect.stringContaining('Hi'),
    });
    expect(outputOf(span)).toEqual([{ type: 'text', content: 'Hello' }]);
    await expectConforms(run);
  }
  const streamed = { ...body, stream: true };

  test.each([
    ['awaited', (promise) => promise],
    ['awaited twice', (promise) => promise.then(() => promise)],
    ['withResponse()', async (promise) => (await promise.withResponse()).data],
    ['asResponse()', async (promise) => (await promise.asResponse()).json()],
    ['asResponse(), then awaited', (promise) => promise.asResponse().then(() => promise)],
    ['both at once', async (promise) => (await Promise.all([promise, promise.asResponse()]))[0]],
  ])('%s', (_, read) =>
    expectTraced(serveJson(reply), async (resource) =>
      expect(await read(resource.create(body))).toMatchObject(reply),
    ),
  );

  test.each([
    ['awaited', async (promise) => collect(await promise)],
    ['withResponse()', async (promise) => collect((await promise.withResponse()).data)],
    ["withResponse()'s body", async (promise) => collect((await promise.withResponse()).response.body)],
    ['asResponse()', async (promise) => collect((await promise.asResponse()).body)],
    [
      'asResponse(), then awaited',
      async (promise) => collect(await promise.asResponse().then(() => promise)),
    ],
    [
      'awaited, then asResponse()',
      async (promise) => (await promise.then(() => promise.asResponse())).text(),
    ],
  ])('streamed, %s', (_, read) =>
    expectTraced(serveEvents(events), (resource) => read(resource.create(streamed))),
  );

  if (operation !== 'chat') return;
  test('parse()', () => expectTraced(serveJson(reply), (resource) => resource.parse(body)));
  test('parse().withResponse()', () =>
    expectTraced(serveJson(reply), (resource) => resource.parse(body).withResponse()));
  test('stream()', () => expectTraced(serveEvents(events), (resource) => resource.stream(body).done()));
});

test('embeddings', async () => {
  const embedding = Buffer.from(Float32Array.of(1, 2).buffer).toString('base64');
  const run = await connect(serveJson({ model: 'm1', data: [{ embedding }], usage: { prompt_tokens: 7 } }));
  expect((await run.client.embeddings.create({ model: 'm', input: 'Hi' })).data).toEqual([
    { embedding: [1, 2] },
  ]);
  expect([run.onlySpan().name, outcomeOf(run.onlySpan()).input]).toEqual(['embeddings m', 7]);
  await expectConforms(run);
});

test('a reply that parse() refuses is still counted', async () => {
  const { client, onlySpan } = await connect(serveJson(completion('length')));
  await expect(client.chat.completions.parse(chat)).rejects.toThrow('length limit');
  expect(outcomeOf(onlySpan())).toEqual(WHOLE);
});

test('retries, an instrumented fetch and a second instrumentation add no span', async () => {
  const flaky = startLoopback((out, _, n) =>
    sendJson(out, completion(), n < 2 ? 503 : 200, { 'retry-after-ms': '1' }),
  );
  const { genai, client, server, onlySpan } = await connect(flaky, (genai) => ({
    fetch: instrumentFetch(genai),
  }));
  await instrumentOpenAI(genai, client).chat.completions.create(chat);
  expect([server.requests.length, outcomeOf(onlySpan())]).toEqual([3, WHOLE]);
});

test("an error has the provider's code, and never the key", async () => {
  const run = await connect(serveJson({ error: { code: 'invalid_api_key', message: 'Bad my-key' } }, 401));
  await expect(run.client.chat.completions.create(chat)).rejects.toBeInstanceOf(OpenAI.AuthenticationError);
  expect([outcomeOf(run.onlySpan()).error, run.onlySpan().status.message]).toEqual([
    'invalid_api_key',
    '401 Bad REDACTED',
  ]);
  await expectConforms(run);
});

test('an abort before the reply is no error, and a timeout is', async () => {
  const controller = new AbortController();
  const { client, spans } = await connect(
    startLoopback(() => controller.abort()),
    () => ({ maxRetries: 0 }),
  );
  await expect(client.chat.completions.create(chat, { signal: controller.signal })).rejects.toThrow(
    'aborted',
  );
  await expect(client.chat.completions.create(chat, { timeout: 5 })).rejects.toThrow('timed out');
  expect(spans().map((span) => outcomeOf(span).error)).toEqual([undefined, 'APIConnectionTimeoutError']);
});
