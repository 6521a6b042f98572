import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';

const run = (env = {}) =>
  promisify(execFile)('node_modules/.bin/tsx', ['examples/quickstart/main.ts'], {
    env: { ...process.env, ...env },
  });

test('the quickstart prints its span tree and its metrics', async () => {
  const { stdout, stderr } = await run();
  expect(stderr).toBe('');
  expect(stdout.match(/^.*(?= (CLIENT|INTERNAL) )/gm).map((line) => line.trimEnd())).toEqual([
    'invoke_workflow plan_trip',
    '└─ invoke_agent planner',
    '   ├─ search_memory',
    '   ├─ retrieval city-guides',
    '   ├─ plan planner',
    '   │  └─ chat gpt-4o',
    '   ├─ execute_tool get_weather',
    '   └─ chat gpt-4o',
  ]);
  expect(stdout).toMatch(/ms {2}1302 in, 17 out/);
  expect(stdout).toMatch(/usage\.input_tokens +2512 /);
  expect(stdout).toMatch(/invoke_agent\.inference_calls +2 /);
});

test('it exports over OTLP when an endpoint is set', async () => {
  const received = {};
  const server = createServer(async (request, response) => {
    received[request.url] = await json(request);
    response.end('{}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());

  await run({
    OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${server.address().port}`,
    OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: 'EVENT_ONLY',
  });
  expect(received['/v1/traces'].resourceSpans[0].scopeSpans[0].spans).toHaveLength(8);
  expect(received['/v1/logs'].resourceLogs[0].scopeLogs[0].logRecords).toHaveLength(2);
  expect(JSON.stringify(received['/v1/metrics'])).toContain('gen_ai.client.inference.time_to_first_chunk');
});
