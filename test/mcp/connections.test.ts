import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { instrumentTransport } from 'genai-conventions/mcp';
import { describe, expect, onTestFinished, test } from 'vitest';
import { expectConforms } from '../support/conforms';
import { sendJson, startLoopback } from '../support/loopback';
import { createServer } from './server';
import { connectClient, createMcpTelemetry, idOf, whoami } from './support';

const sessionsOf = async ({ points }, side) =>
  (await points(`mcp.${side}.session.duration`)).map(({ attributes }) => attributes);

describe('stdio', () => {
  const spawnServer = () =>
    new StdioClientTransport({
      command: process.execPath,
      args: ['--import', 'tsx', fileURLToPath(new URL('stdio-server.ts', import.meta.url))],
      stderr: 'pipe',
    });

  test('one trace spans both processes', async () => {
    const mcp = createMcpTelemetry();
    const transport = spawnServer();
    const printed = text(transport.stderr);
    const client = await connectClient(mcp.genai, transport);
    const { spanId } = await whoami(client);
    await client.callTool({ name: 'ask' });
    expect(client.transport.pid).toBe(transport.pid);
    await client.close();

    const child = JSON.parse(await printed);
    expect(child.spans.find(({ name }) => name === 'tools/call whoami')).toMatchObject({
      spanId,
      parent: idOf(mcp.sent('tools/call whoami')),
      attributes: { 'network.transport': 'pipe' },
    });
    const notification = child.spans.find(({ name }) => name === 'notifications/message');
    expect(mcp.received('notifications/message').parentSpanContext.spanId).toBe(notification.spanId);
    expect(child.sessions).toHaveLength(1);
    expect(await sessionsOf(mcp, 'client')).toEqual([
      { 'network.transport': 'pipe', 'mcp.protocol.version': expect.any(String) },
    ]);
    await expectConforms(mcp);
  });

  test('a server that dies fails the call and the session', async () => {
    const mcp = createMcpTelemetry();
    const client = await connectClient(mcp.genai, spawnServer());
    await expect(client.callTool({ name: 'exit' })).rejects.toThrow('Connection closed');
    expect(mcp.sent('tools/call exit').attributes['error.type']).toBe('connection_closed');
    expect(await sessionsOf(mcp, 'client')).toMatchObject([{ 'error.type': 'connection_closed' }]);
  });

  test('a server that cannot start fails the session', async () => {
    const mcp = createMcpTelemetry();
    const transport = new StdioClientTransport({
      command: fileURLToPath(new URL('absent', import.meta.url)),
    });
    await expect(connectClient(mcp.genai, transport)).rejects.toMatchObject({ code: 'ENOENT' });
    expect(await sessionsOf(mcp, 'client')).toMatchObject([{ 'error.type': 'ENOENT' }]);
  });
});

describe('Streamable HTTP', () => {
  async function connect(mcp, handle) {
    const tracer = mcp.providers.tracerProvider.getTracer('http');
    const http = createHttpServer((request, response) =>
      tracer.startActiveSpan('http', (span) => handle(request, response).finally(() => span.end())),
    );
    await once(http.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => http.close().closeAllConnections());
    const { port } = http.address();
    const transport = new StreamableHTTPClientTransport(new URL(`http://127.0.0.1:${port}/mcp`));
    return { port, client: await connectClient(mcp.genai, transport) };
  }

  async function serve({ genai }, options) {
    const transport = instrumentTransport(genai, new StreamableHTTPServerTransport(options), {
      role: 'server',
    });
    await createServer().connect(transport);
    return transport;
  }

  test.each([false, true])('a session, with JSON responses: %s', async (enableJsonResponse) => {
    const mcp = createMcpTelemetry();
    const transport = await serve(mcp, { sessionIdGenerator: () => 's-1', enableJsonResponse });
    const { client, port } = await connect(mcp, (request, response) =>
      transport.handleRequest(request, response),
    );
    const { spanId } = await whoami(client);
    const version = client.transport.protocolVersion;
    await client.transport.terminateSession();
    await client.close();

    const network = {
      'network.transport': 'tcp',
      'network.protocol.name': 'http',
      'mcp.protocol.version': version,
    };
    const server = { 'server.address': '127.0.0.1', 'server.port': port };
    for (const name of ['initialize', 'tools/call whoami']) {
      expect(mcp.sent(name).attributes).toMatchObject({ ...network, ...server, 'mcp.session.id': 's-1' });
      expect(mcp.received(name).attributes).toMatchObject({ ...network, 'mcp.session.id': 's-1' });
      expect(mcp.received(name).parentSpanContext.spanId).toBe(idOf(mcp.sent(name)));
    }
    const handled = mcp.received('tools/call whoami');
    expect(idOf(handled)).toBe(spanId);
    expect(mcp.spans().find((span) => idOf(span) === handled.links[0].context.spanId).name).toBe('http');
    expect(await sessionsOf(mcp, 'client')).toEqual([{ ...network, ...server }]);
    expect(await sessionsOf(mcp, 'server')).toEqual([network]);
    await expectConforms(mcp);
  });

  test('a server without sessions knows the version, and records no session', async () => {
    const mcp = createMcpTelemetry();
    const { client } = await connect(mcp, async (request, response) => {
      const transport = await serve(mcp, {});
      response.once('close', () => transport.close());
      await transport.handleRequest(request, response);
    });
    await client.listTools();
    expect(mcp.received('tools/list').attributes['mcp.protocol.version']).toBe(
      client.transport.protocolVersion,
    );
    await client.close();
    expect(await sessionsOf(mcp, 'server')).toEqual([]);
  });

  test('a refused connection fails the request and the session', async () => {
    const mcp = createMcpTelemetry();
    const { url } = await startLoopback((response) => sendJson(response, {}, 503));
    const connecting = connectClient(mcp.genai, new StreamableHTTPClientTransport(new URL(url)));
    await expect(connecting).rejects.toMatchObject({ code: 503 });
    expect(mcp.onlySpan().attributes['error.type']).toBe('StreamableHTTPError');
    expect(await sessionsOf(mcp, 'client')).toMatchObject([{ 'error.type': 'StreamableHTTPError' }]);
  });
});
