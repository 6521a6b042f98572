// Starts the gateway and its upstreams on loopback, sends a few requests, and prints their traces.
// With OTEL_EXPORTER_OTLP_ENDPOINT set, the traces and the metrics also go to that receiver.

import Anthropic from '@anthropic-ai/sdk';
import { InMemorySpanExporter, SimpleSpanProcessor } from '@opentelemetry/sdk-trace';
import OpenAI from 'openai';
import { printTraces } from '../support/print';
import { createApp } from './app';
import { DEMO_KEY, demoConfig } from './config';
import { listen } from './listen';
import { startTelemetry } from './sdk';
import { upstreams } from './upstreams';

const exporter = new InMemorySpanExporter();
const telemetry = startTelemetry({
  otlpEndpoint: process.env.OTEL_EXPORTER_OTLP_ENDPOINT,
  spanProcessors: [new SimpleSpanProcessor({ exporter })],
});
const providers = await listen(upstreams);
const server = await listen(createApp(telemetry.gateway, demoConfig(providers.url)));

const openai = new OpenAI({ baseURL: `${server.url}/v1`, apiKey: DEMO_KEY, maxRetries: 0 });
const anthropic = new Anthropic({ baseURL: server.url, apiKey: DEMO_KEY, maxRetries: 0 });
const messages = [{ role: 'user' as const, content: 'What does a gateway do?' }];

const steps: Record<string, () => Promise<unknown>> = {
  'A retry, then a failover': () => openai.chat.completions.create({ model: 'fast', messages }),
  'The same request again, from the cache': () => openai.chat.completions.create({ model: 'fast', messages }),
  'A stream, after a failover': () =>
    anthropic.messages.stream({ model: 'smart', max_tokens: 64, messages }).finalMessage(),
  'A model that does not exist': () =>
    openai.chat.completions.create({ model: 'nope', messages }).catch(() => {}),
  'An MCP tool call': async () => {
    const body = JSON.stringify({
      jsonrpc: '2.0',
      id: 1,
      method: 'tools/call',
      params: { name: 'files__list' },
    });
    await (
      await fetch(`${server.url}/mcp`, { method: 'POST', headers: { 'x-api-key': DEMO_KEY }, body })
    ).json();
  },
};

for (const [title, send] of Object.entries(steps)) {
  await send();
  console.log(`# ${title}`);
  printTraces(exporter.getFinishedSpans());
  exporter.reset();
}

server.close();
providers.close();
await telemetry.shutdown();
