import { context, ROOT_CONTEXT, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import { resourceAttributes } from 'genai-conventions';
import { describe, expect, test } from 'vitest';
import { createTelemetry } from '../support/telemetry';

const chat = { providerName: 'openai', requestModel: 'm' };
const REASONS = 'gen_ai.response.finish_reasons';
const nanoseconds = ([seconds, rest]) => BigInt(seconds) * 1_000_000_000n + BigInt(rest);

function spanOf(act, values = chat) {
  const telemetry = createTelemetry();
  act(telemetry.genai.chat.start(values));
  return telemetry.onlySpan();
}

describe('values', () => {
  test('later values win, and absent ones change nothing', () => {
    const { attributes } = spanOf((span) => {
      span.set({ responseId: 'first', responseModel: 'kept' });
      span.end({ responseId: 'second', responseModel: null, usageInputTokens: undefined });
    });
    expect(attributes).toEqual({
      'gen_ai.operation.name': 'chat',
      'gen_ai.provider.name': 'openai',
      'gen_ai.request.model': 'm',
      'gen_ai.response.id': 'second',
      'gen_ai.response.model': 'kept',
    });
  });

  test('zeros are written; defaults, empty, mistyped and foreign values are not', () => {
    const { attributes } = spanOf((span) => span.end(), {
      ...chat,
      requestTemperature: 0,
      requestSeed: 0,
      requestStream: false,
      conversationCompacted: false,
      requestChoiceCount: 1,
      responseId: '',
      requestStopSequences: [],
      requestTopP: Number.NaN,
      requestMaxTokens: '12',
      requestTopK: 1.5,
      toolName: 'foreign',
      errorType: 'forged',
      operationName: 'forged',
    });
    expect(attributes).toEqual({
      'gen_ai.operation.name': 'chat',
      'gen_ai.provider.name': 'openai',
      'gen_ai.request.model': 'm',
      'gen_ai.request.temperature': 0,
      'gen_ai.request.seed': 0,
    });
  });

  test.each([
    ['chat', { providerName: 'p', requestModel: undefined }, 'chat'],
    ['invokeAgent', { agentName: '' }, 'invoke_agent'],
    ['loadSkill', { toolName: 't' }, 'execute_tool t'],
    ['readSkillResource', { toolName: 't', skillName: 's' }, 'execute_tool t'],
    ['readSkillResource', { toolName: 't', skillResourceName: 'r' }, 'execute_tool t r'],
    ['executeCommand', { toolName: 't', skillName: 's', processExecutableName: 'sh' }, 'execute_tool t sh'],
    [
      'executeCommand',
      { toolName: 't', skillResourceName: 'r', processExecutableName: 'sh' },
      'execute_tool t r',
    ],
    ['mcpClient', { mcpMethodName: 'prompts/get', promptName: 'p' }, 'prompts/get p'],
    ['mcpServer', { mcpMethodName: 'resources/read', mcpResourceUri: 'file:///a' }, 'resources/read'],
  ])('%s with %j is named "%s"', (builder, values, name) => {
    const { genai, onlySpan } = createTelemetry();
    genai[builder].start(values).end();
    expect(onlySpan().name).toBe(name);
  });

  test('a part of the name that comes late renames the span', () => {
    const { genai, onlySpan } = createTelemetry();
    genai.invokeWorkflow.start({ workflowName: undefined }).end({ workflowName: 'w' });
    expect(onlySpan().name).toBe('invoke_workflow w');
  });

  test('only tools/call is an execute_tool operation', () => {
    const { genai, spans } = createTelemetry();
    genai.mcpClient.start({ mcpMethodName: 'tools/call', toolName: 't' }).end();
    genai.mcpClient.start({ mcpMethodName: 'tools/list' }).end();
    expect(spans().map(({ attributes }) => attributes['gen_ai.operation.name'])).toEqual([
      'execute_tool',
      undefined,
    ]);
  });

  test('credentials in a URI attribute are redacted', () => {
    const { genai, onlySpan } = createTelemetry();
    genai.loadSkill
      .start({ toolName: 't', skillSourceUri: 'https://me:SEC@RET@host/a?v=1&token=SECRET' })
      .end();
    expect(onlySpan().attributes['gen_ai.skill.source.uri']).toBe(
      'https://REDACTED@host/a?v=1&token=REDACTED',
    );
  });

  test.each([
    [`data:text/plain;base64,${'QUJD'.repeat(9000)}`, 'data:text/plain;base64,[omitted: 36023 bytes]'],
    ['data:image/svg+xml;utf8,<svg/>', 'data:image/svg+xml;utf8,[omitted: 30 bytes]'],
    ['db:main?api_token=SECRET&pwd=SECRET&page=2', 'db:main?api_token=REDACTED&pwd=REDACTED&page=2'],
    [`file:///${'a/'.repeat(9000)}`, `file:///${'a/'.repeat(1020)}`],
  ])('a URI attribute holds no payload or credential (%#)', (mcpResourceUri, expected) => {
    const { genai, onlySpan } = createTelemetry();
    genai.mcpClient.start({ mcpMethodName: 'resources/read', mcpResourceUri }).end();
    expect(onlySpan().attributes['mcp.resource.uri']).toBe(expected);
  });

  test('the main agent is described only with its id', () => {
    expect(resourceAttributes.mainAgent({ mainAgentId: 'a', mainAgentName: 'Tutor' })).toEqual({
      'gen_ai.main_agent.id': 'a',
      'gen_ai.main_agent.name': 'Tutor',
    });
    expect(resourceAttributes.mainAgent({ mainAgentId: '', mainAgentName: 'Tutor' })).toEqual({});
  });
});

describe('options of start and end', () => {
  test('parent, times, links, kind and extra attributes reach the span', () => {
    const { genai, spans } = createTelemetry();
    const parent = genai.plan.start({ agentName: 'a' });
    const links = [{ context: parent.otelSpan.spanContext() }];
    genai.chat
      .start(chat, {
        context: parent.context,
        startTime: new Date(1_700_000_000_000),
        links,
        kind: SpanKind.INTERNAL,
        attributes: { a: 1 },
      })
      .end(undefined, { endTime: [1_700_000_002, 0], attributes: { b: 2 } });
    expect(spans()[0]).toMatchObject({
      parentSpanContext: parent.otelSpan.spanContext(),
      startTime: [1_700_000_000, 0],
      duration: [2, 0],
      links,
      kind: SpanKind.INTERNAL,
      attributes: { a: 1, b: 2 },
    });
  });

  test('a kind that the conventions forbid is not used', () => {
    const { genai, onlySpan } = createTelemetry();
    genai.embeddings.start(chat, { kind: SpanKind.SERVER }).end();
    expect(onlySpan().kind).toBe(SpanKind.CLIENT);
  });

  test('hundreds of extra attributes and variables push out neither the error nor the tokens', () => {
    const { genai, onlySpan } = createTelemetry({ captureContent: true });
    const many = Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`k${i}`, 'v']));
    genai.chat
      .start({ ...chat, content: () => ({ promptVariable: many }) }, { attributes: many })
      .fail(new TypeError(), { usageInputTokens: 3 });
    expect(onlySpan().attributes).toMatchObject({
      'error.type': 'TypeError',
      'gen_ai.usage.input_tokens': 3,
    });
  });
});

describe('outcomes', () => {
  test.each(['end', 'fail', 'cancel'])('only the first ending counts: %s', async (first) => {
    const { genai, onlySpan, points } = createTelemetry();
    const span = genai.chat.start(chat);
    span[first]();
    span.set({ responseId: 'late' });
    span.chunk();
    span.fail(new Error());
    span.cancel();
    span.end();
    expect(onlySpan().status.code).toBe(first === 'fail' ? SpanStatusCode.ERROR : SpanStatusCode.UNSET);
    expect(onlySpan().attributes['gen_ai.response.id']).toBeUndefined();
    expect((await points('gen_ai.client.inference.duration')).map(({ value }) => value.count)).toEqual([1]);
  });

  class RateLimitError extends Error {}
  test.each([
    [
      Object.assign(new RateLimitError(), { code: 'rate_limit_exceeded', status: 429 }),
      'rate_limit_exceeded',
    ],
    [Object.assign(new RateLimitError(), { code: 'Too many requests from you' }), 'RateLimitError'],
    [Object.assign(new RateLimitError(), { code: 'sk-abcdef0123456789' }), 'RateLimitError'],
    [
      Object.assign(new Error(), { error: { type: 'error', error: { type: 'overloaded_error' } } }),
      'overloaded_error',
    ],
    [new DOMException('late', 'TimeoutError'), 'TimeoutError'],
    [new Error(), 'Error'],
    [{ status: 503 }, '503'],
    ['a sentence', '_OTHER'],
    [undefined, '_OTHER'],
  ])('the error type of %o is %s', (error, type) => {
    expect(spanOf((span) => span.fail(error)).attributes['error.type']).toBe(type);
  });

  test('the methods can be passed on as callbacks', async () => {
    const { genai, onlySpan, logs } = createTelemetry();
    const { chunk, set, fail } = genai.chat.start(chat);
    const { emit } = genai.events.evaluationResult;
    chunk(Buffer.from('data'));
    set({ responseId: 'r' });
    await Promise.reject(new RangeError()).catch(fail);
    emit({ evaluationName: 'e' });
    expect(onlySpan().attributes).toMatchObject({ 'gen_ai.response.id': 'r', 'error.type': 'RangeError' });
    expect(logs()).toHaveLength(2);
  });

  test('a given error type wins, and known tokens are kept', () => {
    const { attributes } = spanOf((span) =>
      span.fail(new Error(), { errorType: '429', usageInputTokens: 30 }),
    );
    expect(attributes).toMatchObject({ 'error.type': '429', 'gen_ai.usage.input_tokens': 30 });
  });

  test('a failure has finish reasons only once a generation began', () => {
    expect(spanOf((span) => span.fail(new Error())).attributes[REASONS]).toBeUndefined();
    expect(spanOf((span) => span.fail(new Error(), { responseId: 'r' })).attributes[REASONS]).toEqual([
      'error',
    ]);
    const afterChunk = spanOf((span) => {
      span.chunk();
      span.fail(new Error());
    });
    expect(afterChunk.attributes[REASONS]).toEqual(['error']);
  });

  test('a cancelled span is no error, and each unfinished choice reads error', () => {
    const span = spanOf((started) => started.cancel({ responseFinishReasons: [null, 'stop'] }), {
      ...chat,
      requestChoiceCount: 3,
    });
    expect(span.status.code).toBe(SpanStatusCode.UNSET);
    expect(span.attributes['error.type']).toBeUndefined();
    expect(span.attributes[REASONS]).toEqual(['error', 'stop', 'error']);
  });
});

describe('run', () => {
  const tool = { toolName: 't' };

  test('a synchronous function stays synchronous, with its span active', () => {
    const { genai, onlySpan } = createTelemetry();
    expect(genai.executeTool.run(tool, () => trace.getActiveSpan())).toBe(onlySpan());
    expect(trace.getActiveSpan()).toBeUndefined();
  });

  test('an asynchronous function ends its span when it settles', async () => {
    const { genai, spans } = createTelemetry();
    const result = genai.executeTool.run(tool, async () => 42);
    expect(spans()).toHaveLength(0);
    expect(await result).toBe(42);
    expect(spans()).toHaveLength(1);
  });

  test('what is thrown or rejected is recorded, and reaches the caller as it is', async () => {
    const { genai, spans } = createTelemetry();
    const error = new RangeError();
    expect(() =>
      genai.executeTool.run(tool, () => {
        throw error;
      }),
    ).toThrow(error);
    await expect(genai.executeTool.run(tool, () => Promise.reject('bye'))).rejects.toBe('bye');
    expect(spans().map(({ attributes }) => attributes['error.type'])).toEqual(['RangeError', '_OTHER']);
  });

  test('children lie within their parents', () => {
    const { genai, spans } = createTelemetry();
    for (let i = 0; i < 2000; i++) genai.plan.run({ agentName: 'a' }, () => genai.chat.run(chat, () => {}));
    const outside = spans().filter((child, i, all) => {
      const parent = all[i + 1];
      return (
        i % 2 === 0 &&
        (nanoseconds(child.startTime) < nanoseconds(parent.startTime) ||
          nanoseconds(child.endTime) > nanoseconds(parent.endTime))
      );
    });
    expect(outside).toHaveLength(0);
  });
});

describe('through the context', () => {
  const countsOf = async (points, name) =>
    Object.fromEntries(
      (await points(name)).map(({ attributes, value }) => [attributes['gen_ai.agent.name'], value.sum]),
    );

  test('each agent counts its own calls, failed ones too, and each call once', async () => {
    const { genai, points } = createTelemetry();
    const mcpCall = () => genai.mcpClient.start({ mcpMethodName: 'tools/call', toolName: 'm' }).end();
    await genai.invokeAgent.run({ agentName: 'lead' }, async () => {
      genai.plan.run({ agentName: undefined }, () => genai.chat.start(chat).fail(new Error()));
      genai.chat.run(chat, () => genai.openaiChat.start({ requestModel: 'm' }).end());
      genai.embeddings.start(chat).end();
      genai.executeTool.run({ toolName: 'm' }, mcpCall);
      mcpCall();
      await genai.executeTool.run({ toolName: 'delegate' }, () =>
        genai.invokeAgent.run({ agentName: 'helper' }, async () => genai.chat.start(chat).end()),
      );
    });
    expect(await countsOf(points, 'gen_ai.invoke_agent.inference_calls')).toEqual({ lead: 2, helper: 1 });
    expect(await countsOf(points, 'gen_ai.invoke_agent.tool_calls')).toEqual({ lead: 3, helper: 0 });
  });

  test("the conversation and the agent's name reach the spans that have them", () => {
    const { genai, spans } = createTelemetry();
    genai.invokeAgent.run({ agentName: 'lead' }, (agent) => {
      agent.set({ conversationId: 'c' });
      genai.retrieval.run({ dataSourceId: 'd' }, () => genai.executeTool.start({ toolName: 'deep' }).end());
      genai.plan.start({ agentName: undefined }).end();
      genai.chat.start({ ...chat, conversationId: 'own' }).end();
      genai.invokeAgent.run({ agentName: undefined }, () =>
        genai.executeTool.start({ toolName: 'nameless' }).end(),
      );
    });
    expect(
      spans().map(({ name, attributes }) => [
        name,
        attributes['gen_ai.conversation.id'],
        attributes['gen_ai.agent.name'],
      ]),
    ).toEqual([
      ['execute_tool deep', 'c', 'lead'],
      ['retrieval d', undefined, undefined],
      ['plan lead', undefined, 'lead'],
      ['chat m', 'own', undefined],
      ['execute_tool nameless', 'c', undefined],
      ['invoke_agent', 'c', undefined],
      ['invoke_agent lead', 'c', 'lead'],
    ]);
  });

  test('a span that the caller makes active by hand works as its context does', async () => {
    const { genai, points } = createTelemetry();
    const agent = genai.invokeAgent.start({ agentName: 'a' });
    context.with(trace.setSpan(ROOT_CONTEXT, agent.otelSpan), () => genai.chat.start(chat).end());
    agent.end();
    expect(await countsOf(points, 'gen_ai.invoke_agent.inference_calls')).toEqual({ a: 1 });
  });
});
