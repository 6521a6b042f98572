import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:http2';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { OTLPLogExporter } from '@opentelemetry/exporter-logs-otlp-http';
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { createTelemetry } from '../support/telemetry';
import { chat, nestedSpans, otlpLine, otlpRequest, TOKENS } from './samples';

const folder = mkdtempSync(join(tmpdir(), 'genai-check-'));
const bin = join(folder, 'cli.mjs');
beforeAll(() => {
  buildSync({
    entryPoints: ['src/cli/main.ts'],
    outfile: bin,
    bundle: true,
    platform: 'node',
    format: 'esm',
  });
});
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return name;
}

function start(args, { node = [], env = {} } = {}) {
  const child = spawn(process.execPath, [...node, bin, ...args], {
    cwd: folder,
    env: { ...process.env, ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const done = once(child, 'close').then(([code]) => ({ code, ...output }));
  const says = (pattern) => vi.waitUntil(() => output.stderr.match(pattern), { timeout: 60_000 });
  return { child, done, says };
}

function check(args, input?) {
  const { child, done } = start(['check', ...args]);
  child.stdin.end(input);
  return done;
}

const outdated = chat({ 'gen_ai.system': 'groq' });

describe('check FILE', () => {
  it('exits with 0 on telemetry that conforms, in either spelling', async () => {
    const older = chat({ 'gen_ai.usage.cache_creation.input_tokens': 1 });
    const { code, stdout } = await check([file('good.json', otlpLine(chat())), '-'], otlpLine(older));
    expect(stdout).toContain(
      'Checked 2 GenAI spans, 0 metric points and 0 events: no violations, 1 warning.',
    );
    expect(code).toBe(0);
    expect((await check(['--conventions', 'pin'], otlpLine(older))).code).toBe(1);
  });

  it('groups equal findings and exits with 1', async () => {
    const name = file('bad.jsonl', otlpLine(chat()) + otlpLine(outdated, outdated));
    expect(await check([name])).toEqual({
      code: 1,
      stderr: '',
      stdout: `violation outdated-attribute (2 times): gen_ai.system is outdated
  first: span "chat m" (trace ${'a'.repeat(32)}, span ${'b'.repeat(16)}) at bad.jsonl:2
  fix:   Use gen_ai.provider.name.

Checked 3 GenAI spans, 0 metric points and 0 events: 2 violations.
`,
    });
    const report = JSON.parse((await check(['--json', '--advice', name])).stdout);
    expect(report).toMatchObject({ ok: false, checked: { spans: 3 }, counts: { violation: 2 }, errors: [] });
    expect(report.findings[0]).toMatchObject({
      id: 'outdated-attribute',
      count: 2,
      attribute: 'gen_ai.system',
    });
    expect(report.findings[1]).toMatchObject({ id: 'missing-recommended', level: 'advice' });
  });

  it('reads a file with a BOM, CRLF, tabs and blank lines as a clean one', async () => {
    const indented = JSON.stringify(otlpRequest(outdated), null, '\t');
    const saved = await check([], `\uFEFF${indented.replaceAll('\n', '\r\n\r\n')}\r\n`);
    expect(saved).toEqual(await check([], otlpLine(outdated)));
  });

  it.each([otlpLine({ name: 'GET', attributes: {} }), ''])(
    'fails on input with no GenAI telemetry, case %#',
    async (input) => {
      expect(await check([], input)).toMatchObject({
        code: 1,
        stdout: expect.stringContaining('no GenAI telemetry'),
      });
      expect(await check(['--allow-empty'], input)).toMatchObject({
        code: 0,
        stdout: 'No GenAI telemetry was found.\n',
      });
    },
  );

  it('names all that it cannot read, checks the rest and exits with 2', async () => {
    const line = otlpLine(outdated);
    const { code, stdout, stderr } = await check([
      'absent.json',
      '.',
      file('other.json', '{"data": []}'),
      file('text.txt', 'Hello\nagain\n'),
      file('zipped.gz', gzipSync(line)),
      file('wide.json', Buffer.from(`\uFEFF${line}`, 'utf16le')),
      file('cut.jsonl', line + line.slice(0, 60)),
    ]);
    expect(stderr.trim().split('\n')).toEqual(
      [
        'absent.json: there is no such file',
        '.: this is a folder',
        'other.json:1: this is not OTLP',
        'text.txt:1: this is not JSON',
        'zipped.gz: this is gzip',
        'wide.json: this is UTF-16',
        'cut.jsonl:2: the JSON that starts here is cut off',
      ].map((start) => expect.stringContaining(start)),
    );
    expect(stdout).toContain('1 violation. 7 parts of the input could not be read.');
    expect(code).toBe(2);
  });

  it.each([
    [['--nope'], "'--nope'"],
    [['--conventions', 'v9'], 'one of auto, pin, v1.41'],
    [['--listen', '70000'], 'takes a port'],
    [['--listen', '0', 'a.json'], 'takes no files'],
  ])('exits with 2 on %j', async (args, cause) => {
    expect(await check(args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });

  it('has help', async () => {
    expect(await check(['--help'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('--listen PORT'),
    });
  });

  it.each([[[]], [['--json']]])('prints no control character from the input, with %j', async (args) => {
    const text = '\u001b[2J\u009b\r\u202e';
    const span = chat({ [`gen_ai.${text}`]: 1, 'gen_ai.request.model': text }, { name: text, spanId: text });
    const { stdout, stderr } = await check([...args, '-', `${text}.json`], otlpLine(span));
    expect(stdout).toContain('span-name');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  });

  it('counts findings past the limit on groups without listing them', async () => {
    const spans = Array.from({ length: 600 }, (_, n) => chat({ [`gen_ai.extra_${n}`]: 1 }));
    const { counts, findings } = JSON.parse((await check(['--json'], otlpLine(...spans))).stdout);
    expect([counts.violation, counts.unlisted, findings.length]).toEqual([600, 100, 500]);
  });

  it('joins spans at the two ends of a file that is far larger than its heap, and leaves no file behind', async () => {
    const name = file('large.jsonl', otlpLine(chat(TOKENS, { spanId: 'inner', parentSpanId: 'outer' })));
    const call = chat(
      { ...TOKENS, 'gen_ai.response.id': 'r'.repeat(150) },
      { spanId: 'ID', parentSpanId: 'other' },
    );
    const line = otlpLine(...Array(50).fill(call));
    let id = 0;
    for (let n = 0; n < 1500; n++)
      appendFileSync(
        join(folder, name),
        line.replaceAll('ID', () => id++),
      );
    appendFileSync(join(folder, name), otlpLine(chat(TOKENS, { spanId: 'outer' })));
    const TMPDIR = join(folder, 'scratch');
    mkdirSync(TMPDIR);

    const { stdout } = await start(['check', '--json', name], {
      node: ['--max-old-space-size=32'],
      env: { TMPDIR },
    }).done;
    expect(JSON.parse(stdout)).toMatchObject({
      checked: { spans: 75_002 },
      findings: [{ id: 'nested-tokens', count: 1, examples: [{ spanId: 'inner', source: 'large.jsonl:1' }] }],
    });
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  it('shows progress on a terminal, and on Ctrl-C reports what it has read', async () => {
    const { child, done, says } = start(['check'], {
      node: ['--import', 'data:text/javascript,process.stderr.isTTY=true'],
    });
    child.stdin.write(otlpLine(outdated));
    await says(/0 MB, 1 GenAI span/);
    child.kill('SIGINT');
    expect(await done).toMatchObject({
      code: 130,
      stdout: expect.stringContaining('1 violation. Interrupted'),
    });
  });
});

describe('check --listen', () => {
  async function listen() {
    const { child, done, says } = start(['check', '--listen', '0', '--json']);
    const [url, port] = await says(/http:\/\/127\.0\.0\.1:(\d+)/);
    const stop = async () => {
      child.kill('SIGINT');
      const { code, stdout } = await done;
      return { code, ...JSON.parse(stdout) };
    };
    return { url, port, stop };
  }

  async function send(exporter, items) {
    expect(await new Promise((resolve) => exporter.export(items, resolve))).toEqual({ code: 0 });
    await exporter.shutdown();
  }

  it("receives the SDK's JSON and protobuf, gzipped or not, and reports on Ctrl-C", async () => {
    const { url, stop } = await listen();
    const spans = nestedSpans(chat(TOKENS), outdated, chat(), chat(TOKENS));
    for (const [n, Exporter] of [JsonExporter, JsonExporter, ProtobufExporter, ProtobufExporter].entries()) {
      await send(new Exporter({ url: `${url}/v1/traces`, compression: n % 2 ? 'gzip' : 'none' }), [spans[n]]);
    }
    expect(await stop()).toMatchObject({
      code: 1,
      checked: { spans: 4 },
      findings: [{ id: 'outdated-attribute' }, { id: 'nested-tokens' }],
    });
  });

  it('exits with 0 when all conformed, whatever a browser asked for', async () => {
    const { url, stop } = await listen();
    const telemetry = createTelemetry();
    telemetry.genai.events.evaluationResult.emit({ evaluationName: 'relevance' });
    await send(new OTLPLogExporter({ url: `${url}/v1/logs` }), telemetry.logs());
    expect((await fetch(url)).status).toBe(404);
    expect(await stop()).toMatchObject({ code: 0, checked: { events: 1 } });
  });

  it('refuses what it cannot read, says why, and goes on', async () => {
    const { url, stop } = await listen();
    const json = { 'content-type': 'application/json; charset=utf-8' };
    const gzip = { ...json, 'content-encoding': 'gzip' };
    const huge = Buffer.alloc(65 * 2 ** 20);
    for (const [status, cause, headers, body, path = '/v1/traces'] of [
      [404, 'no path', json, '{}', '/traces'],
      [415, 'content type', { 'content-type': 'text/plain' }, '{}'],
      [415, 'encoding', { ...json, 'content-encoding': 'br' }, '{}'],
      [400, 'not JSON', json, '{'],
      [400, 'not gzip', gzip, '{}'],
      [400, 'not OTLP protobuf', { 'content-type': 'application/x-protobuf' }, '\n\u007f'],
      [413, '64 MiB', gzip, gzipSync(huge, { level: 1 })],
      [413, '64 MiB', json, huge],
      [200, '{}', json, otlpLine(chat())],
    ]) {
      const response = await fetch(url + path, { method: 'POST', headers, body });
      expect([response.status, await response.text()]).toEqual([status, expect.stringContaining(cause)]);
    }
    expect(await stop()).toMatchObject({ code: 2, checked: { spans: 1 }, counts: { unreadable: 8 } });
  });

  it('tells a gRPC exporter which protocol to use', async () => {
    const { url, stop } = await listen();
    const session = connect(url).on('error', () => {});
    await new Promise((resolve) => session.once('close', resolve));
    expect(await stop()).toMatchObject({
      code: 2,
      errors: [{ message: expect.stringContaining('http/protobuf') }],
    });
  });

  it('says that its port is in use, and that nothing came', async () => {
    const { port, stop } = await listen();
    expect(await check(['--listen', port])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('in use'),
    });
    expect(await stop()).toMatchObject({ code: 1, findings: [{ id: 'no-telemetry' }] });
  });
});
