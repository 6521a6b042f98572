import { context, propagation, SpanKind, SpanStatusCode } from '@opentelemetry/api';
import { CompositePropagator, W3CBaggagePropagator, W3CTraceContextPropagator } from '@opentelemetry/core';
import { AlwaysOffSampler } from '@opentelemetry/sdk-trace';
import { describe, expect, onTestFinished, test } from 'vitest';
import { expectConforms } from '../support/conforms';
import { connectInMemory, idOf, whoami } from './support';

const echo = { name: 'echo', arguments: { word: 'CANARY' } };
const TRACE_ID = '1'.repeat(32);
const traceparent = `00-${TRACE_ID}-${'2'.repeat(16)}-01`;

describe('operations', () => {
  test('each has a span on both sides, named and described by its target', async () => {
    const mcp = await connectInMemory();
    const { client, sent, received } = mcp;
    await client.callTool(echo);
    await client.getPrompt({ name: 'greet', arguments: { who: 'CANARY' } });
    await client.readResource({ uri: 'file:///notes.txt' });
    await client.close();

    for (const side of [sent, received]) {
      const version = side('initialize').attributes['mcp.protocol.version'];
      expect(version).toMatch(/^\d{4}-/);
      expect(side('tools/call echo').attributes).toEqual({
        'gen_ai.operation.name': 'execute_tool',
        'gen_ai.tool.name': 'echo',
        'jsonrpc.request.id': '1',
        'mcp.method.name': 'tools/call',
        'mcp.protocol.version': version,
      });
      expect(side('prompts/get greet').attributes).not.toHaveProperty('gen_ai.operation.name');
      expect(side('resources/read').attributes['mcp.resource.uri']).toBe('file:///notes.txt');
      expect(side('notifications/initialized').attributes).not.toHaveProperty('jsonrpc.request.id');
    }
    for (const side of ['client', 'server']) {
      expect(await mcp.points(`mcp.${side}.operation.duration`)).toHaveLength(5);
      const [session, ...others] = await mcp.points(`mcp.${side}.session.duration`);
      expect([session.value.count, session.attributes['error.type'], others]).toEqual([1, undefined, []]);
    }
    expect(mcp.openSpans()).toEqual([]);
    await expectConforms(mcp);
  });

  test('ids are paired for each direction', async () => {
    const { client, spans, sent, received, openSpans } = await connectInMemory();
    await client.callTool({ name: 'ask' });
    const pings = spans().filter(({ name, kind }) => name === 'ping' && kind === SpanKind.CLIENT);
    expect(pings.map(({ attributes }) => attributes['jsonrpc.request.id'])).toEqual(['0', '1']);
    expect(sent('tools/call ask').attributes['jsonrpc.request.id']).toBe('1');
    for (const span of [...pings, sent('notifications/message')]) {
      expect(span.parentSpanContext.spanId).toBe(idOf(received('tools/call ask')));
      expect(spans().indexOf(span)).toBeLessThan(spans().indexOf(sent('tools/call ask')));
    }
    expect(openSpans()).toEqual([]);
  });

  test('content and error text are recorded only on request', async () => {
    const use = async (options) => {
      const mcp = await connectInMemory(options);
      await mcp.client.callTool(echo);
      await mcp.client.callTool({ name: 'broken' });
      await mcp.client.getPrompt({ name: 'greet', arguments: { who: 'CANARY' } });
      return mcp;
    };
    const off = await use();
    const recorded = [
      off.spans().map(({ attributes, status, events }) => [attributes, status, events]),
      await off.metrics(),
    ];
    expect(JSON.stringify(recorded)).not.toContain('CANARY');

    const on = await use({ captureContent: true });
    for (const side of [on.sent, on.received]) {
      expect(side('tools/call echo').attributes).toMatchObject({
        'gen_ai.tool.call.arguments': '{"word":"CANARY"}',
        'gen_ai.tool.call.result': '{"content":[{"type":"text","text":"CANARY"}]}',
      });
      expect(side('prompts/get greet').attributes['gen_ai.prompt.variable.who']).toBe('CANARY');
      expect(side('tools/call broken').status).toEqual({
        code: SpanStatusCode.ERROR,
        message: 'CANARY broke',
      });
      expect(side('tools/call broken').attributes['error.type']).toBe('tool_error');
      expect(side('tools/call broken').attributes).not.toHaveProperty('gen_ai.tool.call.result');
    }
    await expectConforms(on);
  });

  test.each([
    [-32700, false],
    [-32600, false],
    [-32601, false],
    [-32602, false],
    [-32002, false],
    [-32603, true],
    [42, true],
  ])('the code %i is an error of the sender, and of the receiver: %s', async (code, isReceivers) => {
    const mcp = await connectInMemory();
    mcp.server.server.fallbackRequestHandler = () => Promise.reject(Object.assign(new Error('no'), { code }));
    await expect(mcp.client.request({ method: 'custom' })).rejects.toMatchObject({ code });
    expect(mcp.sent('custom').attributes).toMatchObject({
      'error.type': `${code}`,
      'rpc.response.status_code': `${code}`,
    });
    const { attributes, status } = mcp.received('custom');
    expect(attributes['rpc.response.status_code']).toBe(`${code}`);
    expect(attributes['error.type']).toBe(isReceivers ? `${code}` : undefined);
    expect(status.code).toBe(isReceivers ? SpanStatusCode.ERROR : SpanStatusCode.UNSET);
    await expectConforms(mcp);
  });

  test.each([
    ['an abort', undefined, (_, call) => call({ signal: abortSoon() })],
    ['a timeout', 'timeout', (_, call) => call({ timeout: 5 })],
    ['closing', undefined, (mcp, call) => Promise.all([call(), mcp.client.close()])],
    ["the peer's closing", 'connection_closed', (mcp, call) => Promise.all([call(), mcp.server.close()])],
  ])('%s ends both spans', async (_, errorType, interrupt) => {
    const mcp = await connectInMemory();
    const call = (options) => mcp.client.callTool({ name: 'hang' }, undefined, options);
    await expect(interrupt(mcp, call)).rejects.toThrow();
    await new Promise(setImmediate);
    expect(mcp.sent('tools/call hang').attributes['error.type']).toBe(errorType);
    expect(mcp.received('tools/call hang').status.code).toBe(SpanStatusCode.UNSET);
    expect(mcp.openSpans()).toEqual([]);
    await expectConforms(mcp);
  });
});

function abortSoon() {
  const controller = new AbortController();
  setTimeout(() => controller.abort());
  return controller.signal;
}

describe('trace context', () => {
  test('travels without a propagator, and the handler runs in its server span', async () => {
    const { client, sent, received } = await connectInMemory();
    const { spanId, _meta } = await whoami(client, { _meta: Object.freeze({ mine: 1 }) });
    const { traceId } = sent('tools/call whoami').spanContext();
    expect(_meta).toEqual({ mine: 1, traceparent: `00-${traceId}-${idOf(sent('tools/call whoami'))}-01` });
    expect(spanId).toBe(idOf(received('tools/call whoami')));
    expect(received('tools/call whoami').parentSpanContext).toMatchObject({ traceId, isRemote: true });
    expect(received('tools/call whoami').links).toEqual([]);
  });

  test('continues one that the caller wrote by hand', async () => {
    const { client, received } = await connectInMemory();
    const { _meta } = await whoami(client, { _meta: { traceparent, tracestate: 'a=1' } });
    expect(_meta.tracestate).toBe('a=1');
    expect(received('tools/call whoami').spanContext().traceId).toBe(TRACE_ID);
  });

  test("uses the application's propagator too", async () => {
    const propagators = [new W3CTraceContextPropagator(), new W3CBaggagePropagator()];
    propagation.setGlobalPropagator(new CompositePropagator({ propagators }));
    onTestFinished(() => propagation.disable());
    const { client } = await connectInMemory();
    const baggage = propagation.createBaggage({ user: { value: 'u1' } });
    const seen = await context.with(propagation.setBaggage(context.active(), baggage), () => whoami(client));
    expect(seen).toMatchObject({ user: 'u1', _meta: { baggage: 'user=u1' } });
  });
});

describe("under a tool's span", () => {
  const asTool = ({ genai }, toolName, work) =>
    genai.invokeAgent.run({ agentName: 'a' }, () => genai.executeTool.run({ toolName }, work));
  const toolPoints = async ({ points }) => ({
    calls: (await points('gen_ai.invoke_agent.tool_calls')).map(({ value }) => value.sum),
    durations: (await points('gen_ai.execute_tool.duration')).map(({ value, attributes }) => [
      value.count,
      attributes['error.type'],
    ]),
  });
  const sentCalls = ({ spans }) =>
    spans().filter(({ kind, name }) => kind === SpanKind.CLIENT && name.startsWith('tools/'));

  test.each(['echo', 'mcp__files__echo', 'mcp_files_echo', 'files.echo', 'server_echo'])(
    '%s gains the attributes, and the call counts once',
    async (toolName) => {
      const mcp = await connectInMemory({ captureContent: true });
      await asTool(mcp, toolName, () => mcp.client.callTool(echo));
      const tool = mcp.own(`execute_tool ${toolName}`);
      expect(tool.attributes).toMatchObject({
        'gen_ai.tool.name': toolName,
        'mcp.method.name': 'tools/call',
        'jsonrpc.request.id': '1',
        'gen_ai.tool.call.arguments': '{"word":"CANARY"}',
        'gen_ai.tool.call.result': expect.stringContaining('CANARY'),
      });
      expect(sentCalls(mcp)).toEqual([]);
      expect(mcp.received('tools/call echo').parentSpanContext.spanId).toBe(idOf(tool));
      expect(await toolPoints(mcp)).toEqual({ calls: [1], durations: [[1, undefined]] });
      const operations = await mcp.points('mcp.client.operation.duration');
      expect(operations.filter(({ attributes }) => attributes['gen_ai.tool.name'] === 'echo')).toHaveLength(
        1,
      );
      await expectConforms(mcp);
    },
  );

  test.each([
    ['sampled', {}],
    ['not sampled', { sampler: new AlwaysOffSampler() }],
  ])('an error result fails the tool, %s', async (_, tracing) => {
    const mcp = await connectInMemory({}, tracing);
    await asTool(mcp, 'broken', () => mcp.client.callTool({ name: 'broken' }));
    expect(await toolPoints(mcp)).toEqual({ calls: [1], durations: [[1, 'tool_error']] });
    if (!tracing.sampler)
      expect(mcp.own('execute_tool broken').status).toEqual({ code: SpanStatusCode.ERROR });
  });

  test('a thrown error keeps the type that the request gave it', async () => {
    const mcp = await connectInMemory();
    const call = () => mcp.client.callTool({ name: 'hang' }, undefined, { timeout: 1 });
    await expect(asTool(mcp, 'hang', call)).rejects.toThrow();
    expect(mcp.own('execute_tool hang').attributes['error.type']).toBe('timeout');
  });

  test('a retry has its own span, and decides the outcome', async () => {
    const mcp = await connectInMemory();
    await asTool(mcp, 'echo', async () => {
      expect(await mcp.client.callTool({ name: 'echo', arguments: {} })).toMatchObject({ isError: true });
      await mcp.client.callTool(echo);
    });
    expect(sentCalls(mcp)).toHaveLength(1);
    expect(await toolPoints(mcp)).toEqual({ calls: [1], durations: [[1, undefined]] });
  });

  test.each(['research', 'check_not_broken', 'is-broken', 'unbroken'])(
    'a call under %s, another tool, has its own span',
    async (name) => {
      const mcp = await connectInMemory();
      await asTool(mcp, name, () => mcp.client.callTool({ name: 'broken' }));
      expect(mcp.sent('tools/call broken').parentSpanContext.spanId).toBe(
        idOf(mcp.own(`execute_tool ${name}`)),
      );
      expect(await toolPoints(mcp)).toEqual({ calls: [1], durations: [[1, undefined]] });
    },
  );

  test("another library's span gains the attributes too", async () => {
    const mcp = await connectInMemory();
    const attributes = { 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': 'broken' };
    await mcp.providers.tracerProvider
      .getTracer('other')
      .startActiveSpan('tool', { attributes }, async (span) => {
        await mcp.client.callTool({ name: 'broken' });
        span.end();
      });
    expect(mcp.own('tool').attributes).toMatchObject({
      'mcp.method.name': 'tools/call',
      'error.type': 'tool_error',
    });
    expect(sentCalls(mcp)).toEqual([]);
  });

  test("a bare call counts for the agent, and the server's own work does not", async () => {
    const mcp = await connectInMemory();
    mcp.server.registerTool('nested', {}, () =>
      mcp.genai.executeTool.run({ toolName: 'inner' }, () => ({ content: [] })),
    );
    await mcp.genai.invokeAgent.run({ agentName: 'a' }, () => mcp.client.callTool({ name: 'nested' }));
    expect((await toolPoints(mcp)).calls).toEqual([1]);
  });
});
