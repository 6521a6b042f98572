// A child process. When its client leaves, it prints what it recorded to standard error.

import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { context } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { instrumentTransport } from 'genai-conventions/mcp';
import { createTelemetry } from '../support/telemetry';
import { createServer } from './server';

context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
const { genai, spans, points } = createTelemetry();
await createServer().connect(instrumentTransport(genai, new StdioServerTransport(), { role: 'server' }));

process.once('beforeExit', async () => {
  const recorded = spans().map((span) => ({
    name: span.name,
    attributes: span.attributes,
    spanId: span.spanContext().spanId,
    parent: span.parentSpanContext?.spanId,
  }));
  process.stderr.write(
    JSON.stringify({ spans: recorded, sessions: await points('mcp.server.session.duration') }),
  );
});
