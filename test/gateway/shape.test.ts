import { context, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import { instrumentFetch } from 'genai-conventions/fetch';
import { forwardHeaders } from 'genai-conventions/gateway';
import { describe, expect, test } from 'vitest';
import { expectConforms } from '../support/conforms';
import {
  ANTHROPIC,
  ASK,
  answer,
  begin,
  CHAT_EVENTS,
  chatReply,
  fakeClock,
  millisecondsOf,
  nanosecondsOf,
  OPENAI,
  setUp,
  under,
} from './harness';

const idOf = (span) => span.spanContext().spanId;
const parentOf = (span) => span.parentSpanContext?.spanId;

function failOver(t) {
  const request = t.start();
  answer(request.startAttempt(ANTHROPIC), { error: { message: 'Down' } }, 503);
  answer(request.startAttempt(OPENAI), chatReply());
  answer(request, chatReply());
}

describe('the spans of a request', () => {
  test('a failover is a SERVER span, a logical span, and one sibling for each attempt', async () => {
    const t = setUp();
    failOver(t);
    expect(t.spans().map(({ name, kind }) => [name, kind])).toEqual([
      ['chat claude', SpanKind.CLIENT],
      ['chat gpt-4o', SpanKind.CLIENT],
      ['chat gpt-4o', SpanKind.CLIENT],
      ['POST /v1/chat/completions', SpanKind.SERVER],
    ]);
    expect(t.carriers().map(parentOf)).toEqual([idOf(t.logical()), idOf(t.logical())]);
    expect([parentOf(t.logical()), parentOf(t.server())]).toEqual([idOf(t.server()), undefined]);
    expect(new Set(t.spans().map((span) => span.spanContext().traceId)).size).toBe(1);
    await expectConforms(t);
  });

  test('only carriers have gen_ai attributes and content, and the logical span only the join keys', () => {
    const t = setUp({ captureContent: true });
    failOver(t);
    expect(under(t.server().attributes, 'gen_ai.')).toEqual({});
    expect(t.logical().attributes).toEqual({
      'aisix.request_id': t.server().attributes['aisix.request_id'],
      'aisix.exporter_name': 'otlp',
      'aisix.operation': 'chat',
    });
    for (const span of t.spans()) expect(span.attributes).toMatchObject(t.logical().attributes);
  });

  test('an earlier attempt is written when the next begins, and the rest once, when the request ends', () => {
    const t = setUp();
    const request = t.start();
    answer(request.startAttempt(ANTHROPIC), '', 503);
    answer(request.startAttempt(OPENAI), chatReply());
    expect(t.spans().map(({ name }) => name)).toEqual(['chat claude']);
    request.end();
    expect(t.spans().map(({ status }) => status.code === SpanStatusCode.ERROR)).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });

  test('the last attempt gives its failure to all three spans', async () => {
    const t = setUp();
    const request = t.start();
    request.startAttempt(OPENAI).fail(new DOMException('Late', 'TimeoutError'));
    request.end();
    expect(t.spans().map(({ status, attributes }) => [status, attributes['error.type']])).toEqual(
      Array(3).fill([{ code: SpanStatusCode.ERROR }, 'timeout']),
    );
    expect(t.server().attributes['http.response.status_code']).toBe(504);
    await expectConforms(t);
  });

  test('a cache hit and a refusal are the SERVER span alone, with both sets of attributes', async () => {
    const t = setUp();
    const request = t.start();
    request.cacheHit({ provider: 'openai', model: 'gpt-4o' });
    answer(request, chatReply());
    t.refuse({ status: 422, values: { errorClass: 'content_filter' } });
    expect(t.spans().map(({ name, kind }) => [name, kind])).toEqual(
      Array(2).fill(['POST /v1/chat/completions', SpanKind.SERVER]),
    );
    for (const { attributes } of t.spans()) {
      expect(attributes).toMatchObject({
        'http.route': '/v1/chat/completions',
        'gen_ai.operation.name': 'chat',
        'aisix.attempt_index': 0,
      });
    }
    await expectConforms(t);
  });

  test.each([
    ['/v1/files', { provider: 'openai' }, 'files'],
    ['/v1/realtime', { provider: 'openai', model: 'gpt-realtime' }, 'realtime gpt-realtime'],
    ['/anything', { route: 'search' }, 'passthrough search'],
  ])(
    'a call to %s that is not tracked by attempt is one CLIENT span under SERVER',
    async (path, call, name) => {
      const t = setUp();
      t.serve({ path, call, reply: {} });
      expect(t.spans().map((span) => span.name)).toEqual([name, t.server().name]);
      expect(parentOf(t.carrier())).toBe(idOf(t.server()));
      await expectConforms(t);
    },
  );

  test('every request that is started has a SERVER span, even with no method, URL or body', () => {
    const t = setUp();
    t.refuse({ status: 401, body: '{"model":' });
    t.gateway.startRequest({}).end();
    expect(t.servers().map(({ name }) => name)).toEqual(['POST /v1/chat/completions', 'HTTP']);
  });

  test('of two racing attempts, the one that answered carries the request', () => {
    const t = setUp({ captureContent: true });
    const request = t.start();
    const first = request.startAttempt(OPENAI);
    request.startAttempt(ANTHROPIC);
    answer(first, chatReply());
    answer(request, chatReply());
    const outcomes = t
      .carriers()
      .map(({ name, attributes }) => [
        name,
        attributes['http.response.status_code'],
        'gen_ai.output.messages' in attributes,
      ]);
    expect(outcomes).toEqual([
      ['chat claude', 499, false],
      ['chat gpt-4o', 200, true],
    ]);
    expect(t.logical().name).toBe('chat gpt-4o');
  });

  test('usage with no live request is one root CLIENT span that ends when it occurred', async () => {
    const t = setUp();
    const occurredAt = new Date('2026-05-01T12:00:00Z');
    t.providers.tracerProvider.getTracer('app').startActiveSpan('poll', (span) => {
      t.gateway.recordEvent({
        operation: 'batch_completion',
        ...OPENAI,
        apiKeyId: 'k',
        occurredAt,
        upstreamLatencyMs: 90_000,
        usageInputTokens: 800,
        usageOutputTokens: 60,
      });
      span.end();
    });
    const span = t.carrier();
    expect([span.name, span.kind, parentOf(span)]).toEqual([
      'batch_completion gpt-4o',
      SpanKind.CLIENT,
      undefined,
    ]);
    expect([millisecondsOf(span.endTime), millisecondsOf(span.duration)]).toEqual([
      occurredAt.getTime(),
      90_000,
    ]);
    expect(span.attributes).toMatchObject({
      'aisix.operation': 'batch_completion',
      'aisix.api_key_id': 'k',
      'gen_ai.usage.input_tokens': 800,
    });
    expect(await t.sum('gen_ai.client.inference.usage.output_tokens')).toBe(60);
    await expectConforms(t);
  });
});

describe('times', () => {
  test('the logical span runs from the first attempt to the end of the last stream', () => {
    const wait = fakeClock();
    const t = setUp();
    const request = t.start();
    wait(5);
    const first = request.startAttempt(OPENAI);
    wait(10);
    first.fail(new Error('reset'));
    wait(20);
    const second = begin(request.startAttempt(OPENAI), CHAT_EVENTS);
    wait(100);
    second.end();
    wait(7);
    request.end();
    const origin = millisecondsOf(t.server().startTime);
    const periods = t
      .spans()
      .map(({ startTime, endTime }) =>
        [startTime, endTime].map((time) => Math.round(millisecondsOf(time) - origin)),
      );
    expect(periods).toEqual([
      [5, 15],
      [35, 135],
      [5, 135],
      [0, 142],
    ]);
  });

  test('children never outlast their parents', () => {
    const t = setUp();
    for (let n = 0; n < 300; n++) {
      const request = t.start();
      const attempt = n % 2 ? request.startAttempt(OPENAI) : request.startCall({ route: 'r' });
      t.genai.executeTool.start({ toolName: 'guardrail' }, { context: request.context }).end();
      if (n % 3) attempt.end();
      request.end();
    }
    const byId = new Map(t.spans().map((span) => [idOf(span), span]));
    const outside = t.spans().filter((span) => {
      const parent = byId.get(parentOf(span)) ?? span;
      return (
        nanosecondsOf(span.startTime) < nanosecondsOf(parent.startTime) ||
        nanosecondsOf(span.endTime) > nanosecondsOf(parent.endTime)
      );
    });
    expect(outside).toEqual([]);
  });

  test('a request that nobody ends is ended as abandoned, dated at its last activity', () => {
    const wait = fakeClock();
    const t = setUp({}, { idleTimeoutMs: 1000 });
    const attempt = t.start().startAttempt(OPENAI);
    wait(900);
    begin(attempt, CHAT_EVENTS.slice(0, 1));
    wait(900);
    expect(t.spans()).toEqual([]);
    wait(200);
    expect(t.openSpans()).toEqual([]);
    expect(t.server().attributes['http.response.status_code']).toBe(499);
    expect(millisecondsOf(t.server().duration)).toBeCloseTo(900);
  });
});

describe('trace context', () => {
  const TRACE_ID = '4bf92f3577b34da6a3ce929d0e0e4736';
  const SPAN_ID = '00f067aa0ba902b7';
  const traceparent = `00-${TRACE_ID}-${SPAN_ID}-01`;

  test('a valid traceparent gives the trace and a remote parent', () => {
    const t = setUp();
    t.serve({ headers: { traceparent } });
    expect(t.server().parentSpanContext).toMatchObject({
      traceId: TRACE_ID,
      spanId: SPAN_ID,
      isRemote: true,
    });
    expect(t.spans().map((span) => span.spanContext().traceId)).toEqual(Array(3).fill(TRACE_ID));
    expect(t.carrier().parentSpanContext.isRemote).toBeFalsy();
  });

  test('the flags of a traceparent reach the SDK as they were sent', () => {
    const t = setUp();
    t.serve({ headers: { traceparent: `00-${TRACE_ID}-${SPAN_ID}-03` } });
    expect(t.server().parentSpanContext.traceFlags).toBe(3);
  });

  test.each([
    ['repeated', [traceparent, traceparent]],
    ['of another version', [`01${traceparent.slice(2)}`]],
    ['in upper case', [traceparent.toUpperCase()]],
    ['too long', [`${traceparent}-00`]],
    ['without a trace id', [traceparent.replace(TRACE_ID, '0'.repeat(32))]],
    ['without a span id', [traceparent.replace(SPAN_ID, '0'.repeat(16))]],
  ])('a traceparent that is %s starts a new trace, without the tracestate', (_, values) => {
    const t = setUp();
    t.serve({ headers: [...values.map((value) => ['traceparent', value]), ['tracestate', 'a=1']] });
    expect(t.server().parentSpanContext).toBeUndefined();
    expect(t.server().spanContext().traceState).toBeUndefined();
  });

  test('a request does not join a span that happens to be active', () => {
    const t = setUp();
    t.providers.tracerProvider.getTracer('app').startActiveSpan('listen', (span) => {
      t.refuse();
      span.end();
    });
    expect(t.server().parentSpanContext).toBeUndefined();
  });

  test.each([
    ['joins repeats', ['a=1', 'b=2'], 'a=1,b=2'],
    ['is not checked for grammar', ['Not A List'], 'Not A List'],
    ['may have 512 bytes', [`a=${'x'.repeat(510)}`], `a=${'x'.repeat(510)}`],
    ['is dropped whole at 513', [`a=${'x'.repeat(511)}`], undefined],
    ['is dropped for a character outside ASCII', ['a=é'], undefined],
    ['is dropped when empty', [''], undefined],
  ])('a tracestate %s', (_, values, expected) => {
    const t = setUp();
    t.serve({ headers: [['traceparent', traceparent], ...values.map((value) => ['tracestate', value])] });
    expect(t.server().spanContext().traceState?.serialize()).toBe(expected);
  });

  test('under an attempt, an instrumented fetch starts no span and counts nothing', async () => {
    const t = setUp();
    const traced = instrumentFetch(t.genai, { fetch: async () => Response.json(chatReply()) });
    const request = t.start();
    const attempt = request.startAttempt(OPENAI);
    const response = await context.with(attempt.context, () =>
      traced(`${OPENAI.baseUrl}/chat/completions`, { method: 'POST', body: JSON.stringify(ASK) }),
    );
    await request.observe(attempt.observe(response)).json();
    expect(t.spans()).toHaveLength(3);
    expect(trace.getSpanContext(attempt.context).spanId).toBe(idOf(t.carrier()));
    expect(await t.sum('gen_ai.client.inference.usage.input_tokens')).toBe(10);
  });
});

describe('forwardHeaders', () => {
  const headers = {
    traceparent: 't',
    tracestate: 's',
    Authorization: 'a',
    'x-api-key': 'k',
    'x-amz-date': 'd',
    host: 'h',
    'X-Team-Id': '7',
    'x-other': 'o',
  };
  const forwarded = (...patterns) => [...forwardHeaders(new Headers(headers), patterns).keys()];

  test('forwards nothing unless asked', () => expect(forwarded()).toEqual([]));

  test('a pattern never matches trace context, a credential or the host', () => {
    expect(forwarded('*', 'trace*', 'x-*')).toEqual(['x-other', 'x-team-id']);
  });

  test('an exact name forwards any header, in any case', () => {
    expect(forwarded('TraceParent', 'tracestate', 'authorization')).toEqual([
      'authorization',
      'traceparent',
      'tracestate',
    ]);
  });

  test('a pattern has one star, anywhere', () => {
    expect([
      forwarded('X-*-ID'),
      forwarded('*-other'),
      forwarded('x-*-*'),
      forwarded('x-other*other'),
    ]).toEqual([['x-team-id'], ['x-other'], [], []]);
  });

  test("takes Node's headers, and drops a value that cannot be sent", () => {
    expect([...forwardHeaders({ 'x-a': ['1', '2'], 'x-b': 'a\nb', 'x-c': undefined }, ['x-*'])]).toEqual([
      ['x-a', '1, 2'],
    ]);
  });
});
