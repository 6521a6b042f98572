import { Ollama } from 'ollama';
import { expect, test } from 'vitest';
import { instrumentOllama } from '../../examples/ollama/instrument';
import {
  collect,
  jsonLine,
  ollamaEvents,
  outcomeOf,
  outputOf,
  serveEvents,
  serveJson,
  WHOLE,
} from '../stream/replies';
import { expectConforms } from '../support/conforms';
import { createTelemetry } from '../support/telemetry';

async function connect(serving, options = { captureContent: true }) {
  const telemetry = createTelemetry(options);
  const { url, port } = await serving;
  const client = new Ollama({ host: url });
  instrumentOllama(telemetry.genai, client, url);
  return { ...telemetry, client, port };
}

const call = { function: { name: 'add', arguments: { a: 1 } } };
const reply = {
  ...ollamaEvents.at(-1),
  message: { role: 'assistant', content: 'Hello', thinking: 'Hm', tool_calls: [call] },
};

test('a chat with tools and an image', async () => {
  const run = await connect(serveJson(reply));
  const messages = [
    { role: 'user', content: 'Hi', images: [Uint8Array.of(1)] },
    { role: 'tool', content: '2' },
  ];
  const tools = [{ type: 'function', function: { name: 'add' } }];
  expect(await run.client.chat({ model: 'm', messages, tools, options: { temperature: 0 } })).toEqual(reply);
  const span = run.onlySpan();
  expect([span.name, outcomeOf(span)]).toEqual(['chat m', WHOLE]);
  expect(span.attributes).toMatchObject({
    'gen_ai.provider.name': 'ollama',
    'gen_ai.request.temperature': 0,
    'gen_ai.tool.definitions': '[{"type":"function","name":"add"}]',
    'server.port': run.port,
  });
  expect(outputOf(span).map(({ type }) => type)).toEqual(['reasoning', 'text', 'tool_call']);
  await expectConforms(run);
});

test('a stream records no content by default', async () => {
  const run = await connect(serveEvents(ollamaEvents, undefined, jsonLine), {});
  expect(await collect(await run.client.chat({ model: 'm', messages: [], stream: true }))).toEqual(
    ollamaEvents,
  );
  expect(outcomeOf(run.onlySpan())).toEqual(WHOLE);
  expect(JSON.stringify(run.onlySpan().attributes)).not.toContain('Hel');
  await expectConforms(run);
});

test('embeddings', async () => {
  const run = await connect(serveJson({ model: 'm1', embeddings: [[1, 2]], prompt_eval_count: 7 }));
  await run.client.embed({ model: 'm', input: 'Hi' });
  expect(run.onlySpan().attributes).toMatchObject({
    'gen_ai.usage.input_tokens': 7,
    'gen_ai.embeddings.dimension.count': 2,
  });
  await expectConforms(run);
});

test('an error', async () => {
  const run = await connect(serveJson({ error: 'no such model' }, 404));
  await expect(run.client.chat({ model: 'm' })).rejects.toThrow('no such model');
  expect(outcomeOf(run.onlySpan())).toMatchObject({ error: 'ResponseError', isCut: false });
  await expectConforms(run);
});

test('null stands for an absent member', async () => {
  const run = await connect(
    serveJson({ ...reply, message: { role: 'assistant', content: 'a', thinking: null } }),
  );
  await run.client.chat({
    model: 'm',
    messages: [{ role: 'user', content: 'Hi', images: null }],
    options: null,
  });
  expect([outcomeOf(run.onlySpan()), outputOf(run.onlySpan())]).toEqual([
    WHOLE,
    [{ type: 'text', content: 'a' }],
  ]);
});
