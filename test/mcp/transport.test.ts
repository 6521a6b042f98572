import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import fc from 'fast-check';
import { createGenAI } from 'genai-conventions';
import { instrumentTransport } from 'genai-conventions/mcp';
import { expect, test, vi } from 'vitest';
import { createServer } from './server';
import { connectClient, createMcpTelemetry } from './support';

class Wire {
  #sent = [];
  async start() {}
  async send(...args) {
    this.#sent.push(args);
  }
  async close() {}
  get sent() {
    return this.#sent;
  }
  last() {
    return this.#sent.at(-1)[0];
  }
}

function wired(options, role = 'client') {
  const mcp = createMcpTelemetry(options);
  const wire = new Wire();
  const transport = instrumentTransport(mcp.genai, wire, { role });
  const delivered = [];
  transport.onmessage = (message) => delivered.push(message);
  return { ...mcp, wire, transport, delivered };
}

const request = (id, method = 'ping') => ({ jsonrpc: '2.0', id, method });
const response = (id) => ({ jsonrpc: '2.0', id, result: {} });

test('members, private fields and further arguments keep working', async () => {
  const { wire, transport } = wired();
  const options = { relatedRequestId: 1 };
  await transport.send(Object.freeze(request(1)), options);
  transport.sessionId = 's';
  expect(transport).toBeInstanceOf(Wire);
  expect(transport.sent[0][1]).toBe(options);
  expect(transport.last()).toMatchObject(request(1));
  expect([wire.sessionId, transport.setProtocolVersion, transport.onclose]).toEqual([
    's',
    undefined,
    undefined,
  ]);
  expect(transport.send).toBe(transport.send);
});

test('callbacks set before and after wrapping all run, and a message counts once', async () => {
  const mcp = createMcpTelemetry();
  const [near, far] = InMemoryTransport.createLinkedPair();
  const [before, after, closed] = [vi.fn(), vi.fn(), vi.fn()];
  far.onmessage = before;
  const wrapped = instrumentTransport(mcp.genai, far, { role: 'server' });
  expect(wrapped.onmessage).toBe(before);
  const previous = far.onmessage;
  far.onmessage = (...args) => after(previous(...args));
  far.onclose = closed;
  await createServer().connect(instrumentTransport(mcp.genai, wrapped, { role: 'server' }));
  await (await connectClient(mcp.genai, near)).close();

  expect([before.mock.calls.length, after.mock.calls.length, closed.mock.calls.length]).toEqual([2, 2, 1]);
  expect(mcp.spans()).toHaveLength(4);
  expect(await mcp.points('mcp.server.session.duration')).toMatchObject([{ value: { count: 1 } }]);
});

test('messages wait for a callback, as they do unwrapped', async () => {
  const mcp = createMcpTelemetry();
  const [near, far] = InMemoryTransport.createLinkedPair();
  const wrapped = instrumentTransport(mcp.genai, far, { role: 'server' });
  const connecting = connectClient(mcp.genai, near);
  await new Promise(setImmediate);
  await createServer().connect(wrapped);
  await connecting;
  expect(mcp.received('initialize').ended).toBe(true);
});

test('a replaced send() may call the one it replaces', async () => {
  const { transport, wire, openSpans } = wired();
  const { send } = transport;
  transport.send = (message) => send(message);
  await transport.send(request(1));
  expect([wire.sent.length, openSpans().length]).toEqual([1, 1]);
});

test('a failed send rejects with the same error, and fails the span', async () => {
  const { wire, transport, sent, received } = wired();
  const error = new RangeError('full');
  wire.send = () => Promise.reject(error);
  wire.onmessage(request(1, 'roots/list'));
  await expect(transport.send(request(1))).rejects.toBe(error);
  await expect(transport.send(response(1))).rejects.toBe(error);
  expect(sent('ping').attributes['error.type']).toBe('RangeError');
  expect(received('roots/list').attributes['error.type']).toBe('RangeError');
});

test('an error counts for the session only if nothing follows it', async () => {
  const errorTypeAfter = async (...messages) => {
    const { wire, transport, points } = wired();
    await transport.start();
    wire.onerror(new SyntaxError('junk'));
    for (const message of messages) wire.onmessage(message);
    wire.onclose();
    return (await points('mcp.client.session.duration'))[0].attributes['error.type'];
  };
  expect([await errorTypeAfter(), await errorTypeAfter(request(1))]).toEqual(['SyntaxError', undefined]);
});

test('ids keep their type, and batches are paired', async () => {
  const { wire, transport, spans, openSpans } = wired();
  await transport.send([request(0, 'a'), request('0', 'b'), request(7, 'c')]);
  wire.onmessage([response('0'), response('7'), response(null), response(0)]);
  expect(spans().map(({ name }) => name)).toEqual(['b', 'c', 'a']);
  expect(openSpans()).toEqual([]);
});

test('what is pending is bounded, and ends on close', async () => {
  const { wire, transport, spans, openSpans } = wired({ metrics: false });
  for (let id = 0; id < 10_002; id++) wire.onmessage(request(id));
  expect(spans().map(({ attributes }) => attributes['jsonrpc.request.id'])).toEqual(['0', '1']);
  await transport.close();
  expect(openSpans()).toEqual([]);
});

test.each([
  [`00-${'1'.repeat(32)}-${'2'.repeat(16)}-01`, true],
  [`01-${'1'.repeat(32)}-${'2'.repeat(16)}-01-more`, true],
  [`00-${'1'.repeat(32)}-${'2'.repeat(16)}-01-more`, false],
  [`ff-${'1'.repeat(32)}-${'2'.repeat(16)}-01`, false],
  [`00-${'0'.repeat(32)}-${'2'.repeat(16)}-01`, false],
  [7, false],
])('the traceparent %s is followed: %s', (traceparent, isFollowed) => {
  const { wire, onlySpan } = wired();
  wire.onmessage({ jsonrpc: '2.0', method: 'note', params: { _meta: { traceparent } } });
  expect(onlySpan().parentSpanContext?.spanId).toBe(isFollowed ? '2'.repeat(16) : undefined);
});

test('any traffic passes unchanged but for the trace context, and leaves no span open', async () => {
  const method = fc.constantFrom('initialize', 'tools/call', 'prompts/get', 'notifications/cancelled', 7);
  const id = fc.constantFrom(0, 1, '1', null);
  const junk = fc.jsonValue({ maxDepth: 2 });
  const params = fc.record({ name: junk, arguments: junk, requestId: id, _meta: junk }, { requiredKeys: [] });
  const shaped = fc.record(
    { id, method, params: fc.oneof(params, junk), result: junk, error: junk },
    { requiredKeys: [] },
  );
  const traffic = fc.array(fc.tuple(fc.boolean(), fc.oneof(shaped, shaped, junk)));
  const withoutContext = (message) =>
    JSON.stringify(message, (key, value) =>
      key === 'traceparent' || key === '_meta' ? undefined : value,
    )?.replaceAll(/,?"params":\{\},?/g, '');
  await fc.assert(
    fc.asyncProperty(traffic, async (messages) => {
      const { wire, transport, delivered, openSpans } = wired({ captureContent: true });
      for (const [isSent, message] of messages) {
        const before = JSON.stringify(message);
        if (isSent) await transport.send(message);
        else wire.onmessage(message);
        expect(withoutContext(isSent ? wire.last() : delivered.at(-1))).toBe(withoutContext(message));
        expect(JSON.stringify(message)).toBe(before);
      }
      await transport.close();
      expect(openSpans()).toEqual([]);
    }),
  );
});

test('with no SDK, a message passes as it is', async () => {
  const transport = instrumentTransport(createGenAI({ name: 'idle' }), new Wire(), { role: 'client' });
  const message = request(1);
  await transport.send(message);
  expect(transport.last()).toBe(message);
});

test('options describe a transport of your own, and a bad one throws with its name', () => {
  const { genai, onlySpan } = createMcpTelemetry();
  const wire = Object.assign(new Wire(), { onmessage() {} });
  instrumentTransport(genai, wire, {
    role: 'server',
    networkTransport: 'unix',
    peerAddress: 'peer',
    peerPort: 9,
  });
  wire.onmessage({ jsonrpc: '2.0', method: 'note' });
  expect(onlySpan().attributes).toMatchObject({
    'network.transport': 'unix',
    'client.address': 'peer',
    'client.port': 9,
  });
  expect(() => instrumentTransport(genai, wire, {})).toThrow('"role" is required');
  expect(() => instrumentTransport(genai, wire, { role: 'host' })).toThrow('"role" must be');
  expect(() => instrumentTransport(genai, {}, { role: 'client' })).toThrow('"transport" must be');
});
