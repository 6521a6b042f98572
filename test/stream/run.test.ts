import OpenAI, { APIPromise } from 'openai';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createTelemetry } from '../support/telemetry';
import { outcomeOf, serveJson } from './replies';

async function ask(status = 200) {
  const telemetry = createTelemetry();
  const { url } = await serveJson({ id: 'c1' }, status);
  const client = new OpenAI({ baseURL: url, apiKey: 'k', maxRetries: 0 });
  const create = () => client.chat.completions.create({ model: 'm', messages: [] });
  return {
    ...telemetry,
    promise: telemetry.genai.chat.run({ providerName: 'openai', requestModel: 'm' }, create),
  };
}

const forms = [
  ['await', async (promise) => await promise],
  ['finally', (promise) => promise.finally(() => {})],
  ['withResponse', async (promise) => (await promise.withResponse()).data],
  ['asResponse', async (promise) => (await promise.asResponse()).json()],
];

test.each(forms)("run keeps a promise subclass's %s, which ends the span", async (_, read) => {
  const { promise, onlySpan } = await ask();
  expect(promise).toBeInstanceOf(APIPromise);
  expect(await read(promise)).toEqual({ id: 'c1' });
  expect(outcomeOf(onlySpan()).error).toBeUndefined();
});

test.each(forms)('a rejection through %s fails the span', async (_, read) => {
  const { promise, onlySpan } = await ask(429);
  await expect(read(promise)).rejects.toBeInstanceOf(OpenAI.RateLimitError);
  expect(outcomeOf(onlySpan()).error).toBe('RateLimitError');
});

test('a lazy promise that nobody awaits ends its span after five minutes', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  class Lazy extends Promise {}
  Object.defineProperty(Lazy.prototype, 'then', { value: vi.fn() });
  const { genai, spans, onlySpan } = createTelemetry();
  genai.executeTool.run({ toolName: 't' }, () => new Lazy(() => {}));
  expect(spans()).toEqual([]);
  vi.advanceTimersByTime(300_000);
  expect(onlySpan().status.code).toBe(0);
  expect(Lazy.prototype.then).not.toHaveBeenCalled();
});
