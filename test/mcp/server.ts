import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { propagation, trace } from '@opentelemetry/api';
import { z } from 'zod';

const text = (value) => ({ content: [{ type: 'text', text: value }] });

/** A server with one tool for each way that a call can go. */
export function createServer() {
  const server = new McpServer({ name: 'server', version: '1' }, { capabilities: { logging: {} } });
  server.registerTool('echo', { inputSchema: { word: z.string() } }, ({ word }) => text(word));
  server.registerTool('broken', {}, () => {
    throw new Error('CANARY broke');
  });
  server.registerTool(
    'hang',
    {},
    ({ signal }) => new Promise((end) => signal.addEventListener('abort', end)),
  );
  server.registerTool('exit', {}, () => process.exit(1));
  server.registerTool('whoami', {}, async ({ _meta }) => {
    await new Promise(setImmediate);
    const spanId = trace.getActiveSpan()?.spanContext().spanId;
    return text(
      JSON.stringify({ spanId, _meta, user: propagation.getActiveBaggage()?.getEntry('user')?.value }),
    );
  });
  server.registerTool('ask', {}, async ({ sendRequest, sendNotification }) => {
    await sendNotification({ method: 'notifications/message', params: { level: 'info', data: 'asking' } });
    await sendRequest({ method: 'ping' }, z.object({}));
    await sendRequest({ method: 'ping' }, z.object({}));
    return text('asked');
  });
  server.registerPrompt('greet', { argsSchema: { who: z.string() } }, ({ who }) => ({
    messages: [{ role: 'user', content: { type: 'text', text: who } }],
  }));
  server.registerResource('notes', 'file:///notes.txt', {}, (uri) => ({
    contents: [{ uri: uri.href, text: 'n' }],
  }));
  return server;
}
