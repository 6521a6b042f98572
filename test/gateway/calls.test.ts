import { SpanStatusCode } from '@opentelemetry/api';
import { describe, expect, test } from 'vitest';
import { expectConforms } from '../support/conforms';
import { CHAT_EVENTS, setUp, under } from './harness';

const rpc = (members) => ({ jsonrpc: '2.0', id: 7, ...members });

describe('MCP', () => {
  const result = { content: [{ type: 'text', text: 'notes' }] };
  const toolCall = (more = {}, name = 'files__read__all') => ({
    path: '/mcp',
    body: rpc({ method: 'tools/call', params: { name, arguments: { path: 'a' } } }),
    call: { mcpServer: 'files', url: 'http://files.example:8080/mcp' },
    reply: rpc({ result }),
    ...more,
  });

  test('a tool call has its bare tool and its server, and no provider or usage', async () => {
    const t = setUp();
    const attributes = t.serve(toolCall({ headers: { 'mcp-session-id': 's1' } }));
    expect(t.carrier().name).toBe('tools/call read__all');
    expect(under(attributes, 'gen_ai.')).toEqual({
      'operation.name': 'execute_tool',
      'tool.name': 'read__all',
    });
    expect(attributes).toMatchObject({
      'aisix.operation': 'mcp',
      'aisix.mcp.server_name': 'files',
      'aisix.attempt_index': 0,
      'mcp.method.name': 'tools/call',
      'mcp.session.id': 's1',
      'jsonrpc.request.id': '7',
      'server.address': 'files.example',
      'server.port': 8080,
    });
    await expectConforms(t);
  });

  test('a long tool name leaves the span name, and is cut to 256 bytes', () => {
    const t = setUp();
    expect(t.serve(toolCall({}, 'x'.repeat(300)))['gen_ai.tool.name']).toBe('x'.repeat(256));
    expect(t.carrier().name).toBe('tools/call');
  });

  test('a refused tool call is told by the SERVER span', () => {
    const { path, body } = toolCall();
    expect(setUp().refuse({ path, body, status: 403 }).attributes).toMatchObject({
      'gen_ai.tool.name': 'read__all',
      'aisix.mcp.server_name': 'files',
    });
  });

  test('another method is no tool call', async () => {
    const t = setUp();
    expect(under(t.serve(toolCall({ body: rpc({ method: 'tools/list' }) })), 'gen_ai.')).toEqual({});
    expect(t.carrier().name).toBe('tools/list');
    await expectConforms(t);
  });

  test.each([
    ['one message', rpc({ result })],
    ['a stream', [{ method: 'notifications/progress' }, rpc({ result }), rpc({ id: 8, result: {} })]],
    ['a batch', JSON.stringify([rpc({ id: 6, error: { code: 1 } }), rpc({ result })])],
  ])('arguments and result are captured from %s', async (_, reply) => {
    const t = setUp({ captureContent: true });
    expect(under(t.serve(toolCall({ reply })), 'gen_ai.tool.call.')).toEqual({
      arguments: '{"path":"a"}',
      result: '{"content":[{"text":"notes","type":"text"}]}',
    });
    expect(t.carrier().status.code).toBe(SpanStatusCode.UNSET);
    await expectConforms(t);
  });

  test.each([
    ['a JSON-RPC error', rpc({ error: { code: -32602, message: 'Bad path' } }), 200, '-32602'],
    [
      'an isError result',
      rpc({ result: { isError: true, content: [{ type: 'text', text: 'Bad path' }] } }),
      200,
      'tool_error',
    ],
    ['an HTTP error', 'Bad path', 403, 'upstream_status'],
  ])('%s fails the carrier but not SERVER, and is captured raw', async (_, reply, status, errorType) => {
    const t = setUp({ captureContent: true });
    const attributes = t.serve(toolCall({ reply, status }));
    expect(attributes).toMatchObject({
      'error.type': errorType,
      'http.response.status_code': status,
      'aisix.content.response': expect.stringContaining('Bad path'),
    });
    expect(attributes).not.toHaveProperty(['gen_ai.tool.call.result']);
    expect(t.spans().map((span) => span.status.code)).toEqual([SpanStatusCode.ERROR, SpanStatusCode.UNSET]);
    await expectConforms(t);
  });

  test('a result over the cap goes raw, as JSON that fits', () => {
    const reply = rpc({ result: { content: [{ type: 'text', text: 'word '.repeat(900) }] } });
    const attributes = setUp({ captureContent: true, maxContentBytes: 300 }).serve(toolCall({ reply }));
    expect(JSON.parse(attributes['aisix.content.response']).content[0].text).toMatch(/^word word/);
    expect(attributes['aisix.content_truncated']).toBe(true);
    expect(Object.keys(under(attributes, 'gen_ai.tool.call.'))).toEqual(['arguments']);
  });
});

describe('A2A', () => {
  const send = (method, reply, params = { message: { parts: [{ kind: 'text', text: 'Plan a trip' }] } }) => ({
    path: '/a2a/planner',
    body: rpc({ method, params }),
    call: { agentName: 'planner', agentId: 'a1', url: 'https://agent.example' },
    reply,
  });
  const parts = (text) => ({ parts: [{ text }] });

  test('a message in version 0.3 has its agent, context and task, and its text goes raw', async () => {
    const t = setUp({ captureContent: true });
    const task = {
      kind: 'task',
      id: 't1',
      contextId: 'c1',
      status: { state: 'completed' },
      artifacts: [parts('Go west')],
    };
    const attributes = t.serve(send('message/send', rpc({ result: task })));
    expect(t.carrier().name).toBe('invoke_agent planner');
    expect(under(attributes, 'gen_ai.')).toEqual({
      'operation.name': 'invoke_agent',
      'provider.name': 'a2a',
      'agent.name': 'planner',
      'agent.id': 'a1',
      'conversation.id': 'c1',
      'usage.input_tokens': 0,
      'usage.output_tokens': 0,
    });
    expect(under(attributes, 'aisix.a2a.')).toEqual({
      operation: 'message/send',
      method: 'message/send',
      protocol_version: '0.3',
      task_id: 't1',
      task_state: 'completed',
    });
    expect(under(attributes, 'aisix.content.')).toEqual({ prompt: 'Plan a trip', response: 'Go west' });
    await expectConforms(t);
  });

  test.each([
    ['0.3', 'message/stream', (_, result) => result, 'input-required'],
    ['1.0', 'SendStreamingMessage', (kind, result) => ({ [kind]: result }), 'TASK_STATE_INPUT_REQUIRED'],
  ])(
    'a stream in version %s has its last state, its events counted and its text joined',
    async (version, method, wrap, state) => {
      const t = setUp({ captureContent: true });
      const events = [
        wrap('task', { id: 't1', contextId: 'c1', status: { state: 'working', message: parts('Thinking') } }),
        wrap('artifactUpdate', { taskId: 't1', artifact: parts('Go ') }),
        wrap('artifactUpdate', { taskId: 't1', artifact: parts('west'), append: true }),
        wrap('statusUpdate', { taskId: 't1', status: { state } }),
      ];
      const attributes = t.serve(
        send(
          method,
          events.map((result) => rpc({ result })),
        ),
      );
      expect(under(attributes, 'aisix.a2a.')).toEqual({
        operation: 'message/stream',
        method,
        protocol_version: version,
        task_id: 't1',
        task_state: 'input-required',
        stream_event_count: 4,
      });
      expect(attributes['aisix.content.response']).toBe('Go west');
      await expectConforms(t);
    },
  );

  test.each([
    ['SendMessage', 'message/send'],
    ['GetTask', 'tasks/get'],
    ['ListTasks', 'tasks/list'],
    ['CancelTask', 'tasks/cancel'],
    ['SubscribeToTask', 'tasks/resubscribe'],
    ['CreateTaskPushNotificationConfig', 'tasks/pushNotificationConfig/set'],
    ['GetTaskPushNotificationConfig', 'tasks/pushNotificationConfig/get'],
    ['DeleteTaskPushNotificationConfig', 'tasks/pushNotificationConfig/delete'],
    ['ListTaskPushNotificationConfigs', 'tasks/pushNotificationConfig/list'],
    ['GetExtendedAgentCard', 'agent/getAuthenticatedExtendedCard'],
    ['tasks/cancel', 'tasks/cancel'],
    ['tasks/list', 'unknown'],
    ['constructor', 'unknown'],
  ])('the method %s is the operation %s', (method, operation) => {
    expect(under(setUp().serve(send(method, rpc({ result: {} }), { id: 't9' })), 'aisix.a2a.')).toMatchObject(
      { method, operation, task_id: 't9' },
    );
  });

  test.each([
    ['TASK_STATE_AUTH_REQUIRED', 'auth-required'],
    ['canceled', 'canceled'],
    ['TASK_STATE_UNSPECIFIED', 'unknown'],
    [3, 'unknown'],
  ])('the state %s is %s', (state, expected) => {
    expect(
      setUp().serve(send('GetTask', rpc({ result: { status: { state } } })))['aisix.a2a.task_state'],
    ).toBe(expected);
  });

  test('what the caller and the agent choose is cut to 256 bytes', () => {
    const long = 'x'.repeat(300);
    const attributes = setUp().serve(send(long, rpc({ result: { taskId: long, contextId: long } })));
    for (const key of ['aisix.a2a.method', 'aisix.a2a.task_id', 'gen_ai.conversation.id'])
      expect(attributes[key]).toHaveLength(256);
  });

  test('a JSON-RPC error fails the carrier', () => {
    expect(setUp().serve(send('GetTask', rpc({ error: { code: -32001 } })))).toMatchObject({
      'error.type': '-32001',
      'http.response.status_code': 200,
    });
  });
});

describe('passthrough', () => {
  const call = {
    route: 'vendor',
    provider: 'xai',
    url: 'https://vendor.example',
    clientIdentity: 'é'.repeat(200),
  };

  test("it has its route, the route's provider and the caller's identity", async () => {
    const t = setUp();
    expect(t.serve({ path: '/vendor/search', call, reply: 'plain text' })).toMatchObject({
      'aisix.operation': 'passthrough',
      'aisix.passthrough.route_name': 'vendor',
      'aisix.client_identity': 'é'.repeat(128),
      'gen_ai.provider.name': 'x_ai',
      'server.address': 'vendor.example',
      'http.response.status_code': 200,
    });
    expect(t.spans().map(({ name }) => name)).toEqual(['passthrough vendor', 'POST']);
    await expectConforms(t);
  });

  test('a route that preserves the host names no server', () => {
    expect(under(setUp().serve({ call: { ...call, preserveHost: true } }), 'server.')).toEqual({});
  });

  test('a model call that passes through is counted, and its content is raw', async () => {
    const t = setUp({ captureContent: true });
    const attributes = t.serve({ path: '/vendor/v1/chat/completions', call, reply: CHAT_EVENTS });
    expect(Object.keys(under(attributes, 'aisix.content.'))).toEqual(['prompt', 'response']);
    expect([
      attributes['gen_ai.usage.input_tokens'],
      await t.sum('gen_ai.client.inference.usage.input_tokens'),
    ]).toEqual([10, 10]);
  });
});
