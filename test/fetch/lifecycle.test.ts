import { context, metrics, SpanStatusCode, trace } from '@opentelemetry/api';
import { createGenAI } from 'genai-conventions';
import { instrumentFetch } from 'genai-conventions/fetch';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { chat, expectedUsage, framesOf, leadingFrames, SAMPLE, WIRES } from '../protocols/wires';
import { createSdk, createTelemetry } from '../support/telemetry';
import { toBytes } from '../support/traffic';
import {
  answering,
  CAPTURE,
  drain,
  everythingIn,
  finishOf,
  instrumented,
  outputParts,
  post,
  usageOf,
} from './harness';

const DURATION = 'gen_ai.client.inference.duration';
const INPUT_TOKENS = 'gen_ai.client.inference.operation.input_tokens';
const PLAIN = JSON.stringify(chat.plain(SAMPLE));
const callChat = async (fetch, init) => (await fetch(chat.url, post(chat.request, init))).json();
const useFakeClock = () =>
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'] });
const seconds = ({ duration }) => duration[0] + duration[1] / 1e9;

afterEach(() => vi.useRealTimers());

describe.each(WIRES)('$name', (wire) => {
  it('ends once and without error on a break and an abort, keeping what it saw', async () => {
    const { fetch, onlySpan, points } = instrumented(answering(framesOf(wire)), CAPTURE);
    const controller = new AbortController();
    let left = leadingFrames(wire).length;
    for await (const _ of (await fetch(wire.url, post(wire.request, { signal: controller.signal }))).body) {
      if (--left === 0) break;
    }
    controller.abort();
    const span = onlySpan();
    expect([span.status.code, finishOf(span), outputParts(span).at(-1)?.content]).toEqual([
      SpanStatusCode.UNSET,
      ['error'],
      'né',
    ]);
    if (!wire.isAnonymous)
      expect(span.attributes).toMatchObject({ 'gen_ai.response.id': 'r1', 'gen_ai.response.model': 'm1' });
    expect((await points(DURATION)).map((point) => point.value.count)).toEqual([1]);
  });

  if (!wire.hasNoTerminalEvent)
    it('ends at the terminal event, and not before', async () => {
      const frames = framesOf(wire);
      const { fetch, onlySpan, spans } = instrumented(answering(frames));
      const reader = (await fetch(wire.url, post(wire.request))).body.getReader();
      for (const _ of frames) {
        expect(spans()).toEqual([]);
        await reader.read();
      }
      expect([usageOf(onlySpan()), finishOf(onlySpan())]).toEqual([expectedUsage(wire), [wire.finish]]);
    });

  it('times each event, however the network groups them', async () => {
    const { fetch, points } = instrumented(answering([Buffer.concat(framesOf(wire).map(toBytes))]));
    await drain(await fetch(wire.url, post(wire.request)));
    const gaps = await points('gen_ai.client.inference.time_per_output_chunk');
    expect(gaps.map((point) => point.value.count)).toEqual([
      wire.events(SAMPLE).filter((event) => event !== '[DONE]').length - 1,
    ]);
  });
});

describe('a reply that nobody reads', () => {
  it('ends its span after the timeout, dated at the last activity, and stays readable', async () => {
    useFakeClock();
    const { fetch, onlySpan, spans } = instrumented(answering(framesOf(chat)));
    const reader = (await fetch(chat.url, post(chat.request))).body.getReader();
    vi.advanceTimersByTime(200_000);
    await reader.read();
    vi.advanceTimersByTime(299_000);
    expect(spans()).toEqual([]);
    vi.advanceTimersByTime(2000);
    expect([seconds(onlySpan()), onlySpan().status.code, finishOf(onlySpan())]).toEqual([
      200,
      SpanStatusCode.UNSET,
      ['error'],
    ]);
    expect(Buffer.from((await reader.read()).value).toString()).toBe(framesOf(chat)[1]);
  });

  it('holds no process open', async () => {
    const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;
    const { fetch, openSpans } = instrumented(answering(PLAIN));
    const before = timers();
    await fetch(chat.url, post(chat.request));
    expect([timers(), openSpans().length]).toEqual([before, 1]);
  });

  it('ends it within a second if the status is an error', async () => {
    useFakeClock();
    const { fetch, onlySpan } = instrumented(answering('{}', { status: 503 }));
    await fetch(chat.url, post(chat.request));
    vi.advanceTimersByTime(1000);
    expect([onlySpan().attributes['error.type'], seconds(onlySpan())]).toEqual(['503', 0]);
  });

  it('ends it on an abort, with one listener for all the calls that share a signal', async () => {
    const { fetch, spans } = instrumented(answering(PLAIN));
    const controller = new AbortController();
    const listen = vi.spyOn(controller.signal, 'addEventListener');
    for (let n = 0; n < 20; n++) await fetch(chat.url, post(chat.request, { signal: controller.signal }));
    controller.abort();
    expect([spans().length, listen.mock.calls.length]).toEqual([20, 1]);
  });

  it('is not one whose reader waits for a slow server', async () => {
    useFakeClock();
    const { readable, writable } = new TransformStream();
    const { fetch, onlySpan } = instrumented(async () => new Response(readable), {}, { idleTimeoutMs: 50 });
    const reading = drain(await fetch(chat.url, post(chat.request)));
    const writer = writable.getWriter();
    for (const frame of framesOf(chat)) {
      await vi.advanceTimersByTimeAsync(500);
      await writer.write(toBytes(frame));
    }
    await Promise.all([writer.close(), reading]);
    expect(usageOf(onlySpan())).toEqual(expectedUsage(chat));
    expect(onlySpan().attributes['gen_ai.response.time_to_first_chunk']).toBeCloseTo(0.5);
  });
});

it('takes a timeout for an error, and a throw for a throw', async () => {
  const timeout = new DOMException('Too slow', 'TimeoutError');
  const slow = instrumented(() => Promise.reject(timeout));
  await expect(callChat(slow.fetch, { signal: AbortSignal.abort(timeout) })).rejects.toBe(timeout);
  expect(slow.onlySpan().attributes['error.type']).toBe('TimeoutError');
  const broken = instrumented(() => {
    throw new RangeError('no');
  });
  expect(() => broken.fetch(chat.url, post(chat.request))).toThrow(RangeError);
  expect(broken.onlySpan().attributes['error.type']).toBe('RangeError');
});

describe('credentials stay out, even with capture on', () => {
  const url = 'https://user:SECRET-1@h.test/v1/chat/completions?key=SECRET%2F2';
  const headers = {
    Authorization: 'Bearer SECRET-3',
    'x-vendor-key': 'SECRET_4',
    cookie: 'a=b; session=SECRET-5',
  };
  const quote = `Refused ${url}: SECRET-1, SECRET/2, SECRET-3, SECRET_4, SECRET-5`;
  class VendorError extends Error {}

  it.each([
    ['a rejection', () => Promise.reject(new VendorError(quote)), 'VendorError'],
    [
      'an error body',
      answering(JSON.stringify({ error: { message: quote, code: 'SECRET_4' } }), { status: 401 }),
      '401',
    ],
    [
      'an error event',
      answering(`data: ${JSON.stringify({ error: { message: quote, code: 'denied' } })}\n\n`),
      'denied',
    ],
  ])('of %s', async (_, inner, errorType) => {
    for (const given of [headers, new Headers(headers), Object.entries(headers)]) {
      const telemetry = instrumented(inner, { captureContent: 'span_and_event' });
      const error = await telemetry
        .fetch(url, post(chat.request, { headers: given }))
        .then(drain)
        .catch((thrown) => thrown);
      if (error instanceof Error) expect(error.message).toBe(quote);
      expect(telemetry.onlySpan().status.message).toMatch(/^Refused https/);
      expect(telemetry.onlySpan().attributes['error.type']).toBe(errorType);
      expect(await everythingIn(telemetry)).not.toContain('SECRET');
    }
  });
});

describe('metrics', () => {
  it('start with the first call after a global provider is set', async () => {
    const { providers, points } = createSdk();
    const fetch = instrumentFetch(createGenAI({ name: 'test' }), { fetch: answering(PLAIN) });
    await callChat(fetch);
    metrics.setGlobalMeterProvider(providers.meterProvider);
    onTestFinished(() => metrics.disable());
    await callChat(fetch);
    expect((await points(DURATION)).map((point) => point.value.count)).toEqual([1]);
  });

  it('are in seconds and tokens, with buckets to match', async () => {
    useFakeClock();
    const { fetch, points } = instrumented(async () => {
      vi.advanceTimersByTime(300);
      return Response.json(chat.plain({ ...SAMPLE, input: 40_000 }));
    });
    await callChat(fetch);
    const [[duration], [tokens]] = [await points(DURATION), await points(INPUT_TOKENS)];
    expect(duration.value.sum).toBeCloseTo(0.3);
    expect([
      duration.value.buckets.boundaries.at(-1),
      tokens.value.sum,
      tokens.value.buckets.boundaries.at(-1),
    ]).toEqual([81.92, 40_000, 67_108_864]);
  });

  it('have one series for successes and one for an error, whatever the ids and messages', async () => {
    let n = 0;
    const { fetch, points } = instrumented(async () =>
      n % 2
        ? Response.json({ error: { code: 'rate_limit_exceeded', message: `Wait ${n}` } }, { status: 429 })
        : Response.json({ id: `r${n}`, model: 'm1', status: 'completed', usage: { input_tokens: 1 } }),
    );
    for (; n < 100; n++) {
      await (
        await fetch(
          'https://api.openai.com/v1/responses',
          post({ model: 'm', user: `u${n}`, conversation: `c${n}` }),
        )
      ).json();
    }
    const summary = async (name) =>
      (await points(name)).map(({ attributes, value }) => [attributes['error.type'], value.count]);
    expect(await summary(DURATION)).toEqual([
      [undefined, 50],
      ['rate_limit_exceeded', 50],
    ]);
    expect(await summary(INPUT_TOKENS)).toEqual([[undefined, 50]]);
  });
});

describe('context', () => {
  const under = (span, work) => context.with(trace.setSpan(context.active(), span), work);

  it('is the one where the call began, and the reader keeps its own', async () => {
    const active = [];
    const { fetch, providers, spans } = instrumented(() => {
      active.push(trace.getActiveSpan());
      return answering(framesOf(chat))();
    });
    const [a, b, c] = ['a', 'b', 'c'].map((name) =>
      providers.tracerProvider.getTracer('app').startSpan(name),
    );
    const responses = await Promise.all(
      [a, b].map((span) => under(span, () => fetch(chat.url, post(chat.request)))),
    );
    await under(c, async () => {
      for (const response of responses)
        for await (const _ of response.body) expect(trace.getActiveSpan()).toBe(c);
    });
    expect(spans().map((span) => span.parentSpanContext.spanId)).toEqual(
      [a, b].map((span) => span.spanContext().spanId),
    );
    expect(active).toEqual(spans());
  });

  it.each([
    (inner) => inner,
    (inner) =>
      async (...args) =>
        (await 0) || inner(...args),
  ])('gives one span when wrapped twice (%#)', async (between) => {
    const { fetch, genai, onlySpan, points } = instrumented(answering(PLAIN));
    await callChat(instrumentFetch(genai, { fetch: between(fetch) }));
    expect([usageOf(onlySpan()).in, (await points(INPUT_TOKENS))[0].value.sum]).toEqual([60, 60]);
  });

  it('stands down inside our own inference span, but not beside it', async () => {
    const { fetch, genai, spans } = instrumented(answering(PLAIN));
    await Promise.all([
      genai.chat.run({ providerName: 'openai', requestModel: 'own' }, () => callChat(fetch)),
      callChat(fetch),
    ]);
    expect(
      spans()
        .map((span) => span.name)
        .sort(),
    ).toEqual(['chat m', 'chat own']);
  });

  it("records only metrics under another library's inference span", async () => {
    const { fetch, providers, onlySpan, points } = instrumented(answering(PLAIN));
    const theirs = providers.tracerProvider
      .getTracer('lib')
      .startSpan('theirs', { attributes: { 'gen_ai.operation.name': 'chat' } });
    await under(theirs, () => callChat(fetch));
    theirs.end();
    expect([onlySpan().name, (await points(INPUT_TOKENS))[0].value.sum]).toEqual(['theirs', 60]);
  });
});

describe('goes through untouched', () => {
  async function expectUntouched(genai, ...args) {
    const sent = Promise.resolve(new Response('{}'));
    const inner = vi.fn(() => sent);
    expect(instrumentFetch(genai, { fetch: inner })(...args)).toBe(sent);
    expect(inner.mock.calls[0].map((arg, n) => arg === args[n])).toEqual(args.map(() => true));
    expect(Object.getPrototypeOf(await sent)).toBe(Response.prototype);
  }

  it.each([
    ['https://api.openai.com/v1/models'],
    ['not a url', post(chat.request)],
    [undefined],
    ['https://sms.test/v1/messages', post({ to: '1', text: 'Hi' })],
    ['https://forms.test/7/responses', { method: 'POST', body: 'a=1' }],
    ['https://forms.test/7/responses', { method: 'POST', body: new URLSearchParams('a=1') }],
  ])('a request to %s', async (...args) => {
    const { genai, openSpans } = createTelemetry();
    await expectUntouched(genai, ...args);
    expect(openSpans()).toEqual([]);
  });

  it('a model call while no SDK is registered', async () => {
    const init = {
      method: 'POST',
      get body() {
        throw new Error('The body was read');
      },
    };
    const read = vi.spyOn(init, 'body', 'get');
    await expectUntouched(createGenAI({ name: 'test' }), chat.url, init);
    expect(read).not.toHaveBeenCalled();
  });
});

describe('options', () => {
  it.each([
    [undefined, 'openai'],
    ['vllm', 'vllm'],
    [(url) => `port-${url.port}`, 'port-8000'],
    [() => undefined, 'openai'],
    [
      () => {
        throw new Error('no');
      },
      'openai',
    ],
  ])('name the provider of an unknown host (%#)', async (providerName, expected) => {
    const { fetch, onlySpan } = instrumented(answering(PLAIN), {}, { providerName });
    await (await fetch('http://[::1]:8000/v1/chat/completions', post(chat.request))).json();
    expect(onlySpan().attributes).toMatchObject({
      'gen_ai.provider.name': expected,
      'server.address': '::1',
      'server.port': 8000,
    });
  });

  it.each([{ fetch: 1 }, { providerName: '' }, { idleTimeoutMs: 0 }, { idleTimeout: 5 }])(
    'refuse %o by name',
    (options) => {
      expect(() => instrumentFetch(createTelemetry().genai, options)).toThrow(Object.keys(options)[0]);
    },
  );
});
