// One agent run through the given copies of the package, on the real SDK's global providers. Uses no Node API.

import * as api from '@opentelemetry/api';
import { InMemoryLogRecordExporter, LoggerProvider, SimpleLogRecordProcessor } from '@opentelemetry/sdk-logs';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { InMemorySpanExporter, SimpleSpanProcessor, TracerProvider } from '@opentelemetry/sdk-trace';
import OpenAI from 'openai';

class OnDemandReader extends MetricReader {
  async onForceFlush() {}
  async onShutdown() {}
}

function expectEqual(actual, expected) {
  const [a, b] = [actual, expected].map((value) => JSON.stringify(value));
  if (a !== b) throw new Error(`expected ${b}, got ${a}`);
}

async function modelServer(_url, { body }) {
  const reply = { id: 'c1', model: 'm1', usage: { prompt_tokens: 12, completion_tokens: 3 } };
  const said = { role: 'assistant', content: 'né🙂' };
  if (!JSON.parse(body).stream)
    return Response.json({ ...reply, choices: [{ index: 0, message: said, finish_reason: 'stop' }] });
  const chunk = JSON.stringify({ ...reply, choices: [{ index: 0, delta: said, finish_reason: 'stop' }] });
  return new Response(`data: ${chunk}\n\ndata: [DONE]\n\n`, {
    headers: { 'content-type': 'text/event-stream' },
  });
}

/** `outer` makes the agent and `inner` its calls, so that two module formats can be tried together. */
export async function tracedCall(outer, inner, logsApi) {
  const options = { name: 'smoke', captureContent: 'span_and_event' };
  const genai = outer.createGenAI(options);
  const spans = new InMemorySpanExporter();
  const records = new InMemoryLogRecordExporter();
  const reader = new OnDemandReader();
  api.trace.setGlobalTracerProvider(
    new TracerProvider({ spanProcessors: [new SimpleSpanProcessor({ exporter: spans })] }),
  );
  api.metrics.setGlobalMeterProvider(new MeterProvider({ readers: [reader] }));
  logsApi.setGlobalLoggerProvider(
    new LoggerProvider({ processors: [new SimpleLogRecordProcessor({ exporter: records })] }),
  );

  const client = new OpenAI({ apiKey: 'none', fetch: inner.instrumentFetch(genai, { fetch: modelServer }) });
  const request = { model: 'm', messages: [{ role: 'user', content: 'Hi' }] };
  const completion = await client.chat.completions.create(request);
  let streamed = '';
  for await (const chunk of await client.chat.completions.create({ ...request, stream: true }))
    streamed += chunk.choices[0].delta.content;
  expectEqual([completion.choices[0].message.content, streamed], ['né🙂', 'né🙂']);

  const agent = genai.invokeAgent.start({ agentName: 'a' });
  inner.createGenAI(options).executeTool.start({ toolName: 't' }, { context: agent.context }).end();
  agent.end();
  genai.embeddings.start({ providerName: 'p', requestModel: 'e' }).fail(new RangeError());

  const finished = spans.getFinishedSpans();
  expectEqual(
    finished.map(({ name }) => name),
    ['chat m', 'chat m', 'execute_tool t', 'invoke_agent a', 'embeddings e'],
  );
  expectEqual(finished[1].attributes['gen_ai.usage.input_tokens'], 12);
  expectEqual(JSON.parse(finished[1].attributes['gen_ai.output.messages'])[0].parts[0].content, 'né🙂');
  expectEqual(finished[2].attributes['gen_ai.agent.name'], 'a');

  const events = records.getFinishedLogRecords();
  expectEqual(
    events.map(({ severityNumber }) => severityNumber),
    [5, 5, 13],
  );
  expectEqual(events[0].attributes['gen_ai.input.messages'][0].role, 'user');
  expectEqual(events[2].spanContext.spanId, finished[4].spanContext().spanId);

  const metrics = (await reader.collect()).resourceMetrics.scopeMetrics.flatMap((scope) => scope.metrics);
  const pointValue = (name) => metrics.find(({ descriptor }) => descriptor.name === name).dataPoints[0].value;
  expectEqual(pointValue('gen_ai.client.inference.usage.input_tokens'), 24);
  expectEqual(pointValue('gen_ai.invoke_agent.tool_calls').sum, 1);
  console.log('traced');
}
