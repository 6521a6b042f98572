import { diag, metrics, trace } from '@opentelemetry/api';
import { logs } from '@opentelemetry/api-logs';
import fc from 'fast-check';
import { createGenAI } from 'genai-conventions';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createSdk, createTelemetry } from '../support/telemetry';

const chat = { providerName: 'openai', requestModel: 'm' };
const explode = () => {
  throw new Error('boom');
};

afterEach(() => {
  for (const api of [trace, metrics, logs, diag]) api.disable();
});

describe('global providers', () => {
  test('with no SDK, work runs and content is never read', async () => {
    const genai = createGenAI({ name: 'test', captureContent: 'span_and_event' });
    const content = vi.fn();
    const answer = await genai.chat.run({ ...chat, content }, async (span) => {
      span.chunk();
      genai.events.evaluationResult.emit({ evaluationName: 'e' });
      return span.otelSpan.isRecording();
    });
    expect(answer).toBe(false);
    expect(content).not.toHaveBeenCalled();
  });

  test('are followed when they arrive after the first call, and when they change', async () => {
    const genai = createGenAI({ name: 'test' });
    genai.chat.start(chat).fail(new Error());
    for (const sdk of [createSdk(), createSdk()]) {
      trace.setGlobalTracerProvider(sdk.providers.tracerProvider);
      metrics.setGlobalMeterProvider(sdk.providers.meterProvider);
      logs.setGlobalLoggerProvider(sdk.providers.loggerProvider);
      genai.chat.start(chat).fail(new Error());
      expect(sdk.onlySpan().instrumentationScope).toMatchObject({
        name: 'test',
        schemaUrl: expect.stringContaining('gen-ai'),
      });
      expect(await sdk.points('gen_ai.client.inference.duration')).toHaveLength(1);
      expect(sdk.logs()).toHaveLength(1);
      for (const api of [trace, metrics, logs]) api.disable();
    }
  });
});

describe('telemetry never harms the call', () => {
  test.each(['onStart', 'onEnd'])(
    'a span processor that throws in %s costs no metric, and is reported',
    async (hook) => {
      const logger = { error: vi.fn(), warn() {}, info() {}, debug() {}, verbose() {} };
      diag.setLogger(logger);
      const processor = { onStart() {}, onEnd() {}, [hook]: explode };
      const { genai, points } = createTelemetry({}, { spanProcessors: [processor] });
      expect(genai.chat.run(chat, () => 'result')).toBe('result');
      expect(await points('gen_ai.client.inference.duration')).toHaveLength(1);
      expect(logger.error).toHaveBeenCalledOnce();
    },
  );

  test('broken providers, callbacks and diagnostic logger change nothing', async () => {
    diag.setLogger({ error: explode, warn: explode, info() {}, debug() {}, verbose() {} });
    const { genai, onlySpan } = createTelemetry({
      captureContent: 'span_and_event',
      meterProvider: { getMeter: explode },
      loggerProvider: { getLogger: () => ({ emit: explode }) },
      onContent: async () => explode(),
    });
    const error = new Error('mine');
    await expect(
      genai.chat.run({ ...chat, requestSeed: 'mistyped', content: explode }, () => Promise.reject(error)),
    ).rejects.toBe(error);
    expect(onlySpan().attributes['error.type']).toBe('Error');
  });

  test('any argument to any method throws nothing, and the span ends once', () => {
    const revoked = Proxy.revocable({}, {});
    revoked.revoke();
    const hostile = new Proxy(
      {},
      {
        get: explode,
        ownKeys: () => ['responseId'],
        getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
      },
    );
    const anything = fc.anything({ withBigInt: true, withDate: true, withNullPrototype: true, maxDepth: 2 });
    const names = [
      'requestModel',
      'responseFinishReasons',
      'requestChoiceCount',
      'usageInputTokens',
      'content',
      'errorType',
      'context',
      'startTime',
      'endTime',
      'links',
      'attributes',
      'kind',
    ];
    const argument = fc.oneof(
      anything,
      fc.dictionary(fc.constantFrom(...names), anything),
      fc.nat(2).map((i) => () => [revoked.proxy, hostile, Symbol('s')][i]),
    );
    fc.assert(
      fc.property(
        fc.array(argument, { minLength: 7, maxLength: 7 }),
        fc.constantFrom('end', 'fail', 'cancel'),
        (lazy, ending) => {
          const args = lazy.map((value) => (typeof value === 'function' ? value() : value));
          const { genai, spans, openSpans } = createTelemetry({ captureContent: 'span_and_event' });
          const span = genai.chat.start(args[0], args[1]);
          span.set(args[2]);
          span.chunk(args[3]);
          span[ending](...args.slice(4));
          genai.events.evaluationResult.emit(args[0], args[1]);
          genai.metrics.serverRequestDuration.record(args[2], args[3]);
          expect(genai.plan.run(args[0], () => 'result', args[1])).toBe('result');
          expect([spans().length, openSpans().length]).toEqual([2, 0]);
        },
      ),
      { numRuns: 1000 },
    );
  });
});

test.each([
  [undefined, 'must be an object'],
  [{}, '"name"'],
  [{ name: 'n', captureContent: 'yes' }, '"captureContent"'],
  [{ name: 'n', maxContentBytes: 0 }, '"maxContentBytes"'],
  [{ name: 'n', metrics: { clientInferenceDuraton: false } }, '"clientInferenceDuraton"'],
  [{ name: 'n', conventions: 'v1.40' }, '"conventions"'],
  [{ name: 'n', meterProvider: {} }, '"meterProvider"'],
  [{ name: 'n', redact: true }, '"redact"'],
  [{ name: 'n', captureContents: true }, '"captureContents"'],
])('the options %j are refused, naming %s', (options, name) => {
  expect(() => createGenAI(options)).toThrow(name);
});
