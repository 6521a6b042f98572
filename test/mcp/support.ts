import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { SpanKind } from '@opentelemetry/api';
import { instrumentTransport } from 'genai-conventions/mcp';
import { expect } from 'vitest';
import { createTelemetry } from '../support/telemetry';
import { createServer } from './server';

export async function connectClient(genai, transport) {
  const client = new Client({ name: 'client', version: '1' });
  await client.connect(instrumentTransport(genai, transport, { role: 'client' }));
  return client;
}

/** `createTelemetry`, with a way to find the one span of a name on the sending or the receiving side. */
export function createMcpTelemetry(options, tracing) {
  const telemetry = createTelemetry(options, tracing);
  const only = (kind) => (name) => {
    const found = telemetry.spans().filter((span) => span.kind === kind && span.name === name);
    expect(found).toHaveLength(1);
    return found[0];
  };
  return {
    ...telemetry,
    sent: only(SpanKind.CLIENT),
    received: only(SpanKind.SERVER),
    own: only(SpanKind.INTERNAL),
  };
}

export async function connectInMemory(options, tracing) {
  const telemetry = createMcpTelemetry(options, tracing);
  const [near, far] = InMemoryTransport.createLinkedPair();
  const server = createServer();
  await server.connect(instrumentTransport(telemetry.genai, far, { role: 'server' }));
  return { ...telemetry, server, client: await connectClient(telemetry.genai, near) };
}

export const idOf = (span) => span.spanContext().spanId;
export const whoami = async (client, more) =>
  JSON.parse((await client.callTool({ name: 'whoami', ...more })).content[0].text);
