import { createGateway } from 'genai-conventions/gateway';
import { checkSpans } from 'genai-conventions/testing';
import { describe, expect, it } from 'vitest';
import { findingsOf } from '../support/conforms';
import { createTelemetry } from '../support/telemetry';
import { CHAT, chat, findingsOn, nestedSpans, TOKENS, verdicts } from './samples';

describe.each(['aisix', 'acme.gateway'])("a gateway's spans under %s", (namespace) => {
  const own = (values) =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [`${namespace}.${key}`, value]));
  const joined = own({ request_id: 'r', exporter_name: 'otlp', operation: 'chat' });
  const carried = { ...joined, ...own({ attempt_index: 0 }), 'http.response.status_code': 200 };
  const http = {
    'http.request.method': 'POST',
    'http.route': '/v1/messages',
    'url.path': '/v1/messages',
    'url.scheme': 'http',
    'http.response.status_code': 200,
  };
  const server = (attributes = {}, name = 'POST /v1/messages') => ({
    name,
    kind: 'SERVER',
    attributes: { ...joined, ...http, ...attributes },
  });
  const attempt = (attributes = {}, rest = {}) => chat({ ...carried, ...TOKENS, ...attributes }, rest);
  const call = (name, operation, attributes) => ({
    name,
    attributes: { ...carried, 'gen_ai.operation.name': operation, ...attributes },
  });

  it('passes what our own gateway writes for a fallback', async () => {
    const telemetry = createTelemetry({ captureContent: true });
    const request = createGateway(telemetry.genai, { exporterName: 'otlp', namespace }).startRequest({
      method: 'POST',
      url: 'http://localhost/v1/chat/completions',
      headers: new Headers(),
      body: JSON.stringify({ model: 'alias', top_k: 0.5, messages: [{ role: 'user', content: 'Hi' }] }),
    });
    const reply = () =>
      Response.json({
        choices: [{ index: 0, message: { role: 'assistant', content: 'Hello' }, finish_reason: 'stop' }],
        usage: { prompt_tokens: 12, completion_tokens: 3 },
      });
    request.startAttempt({ provider: 'openai', model: 'a' }).fail(new Error('down'));
    await request.startAttempt({ provider: 'groq', model: 'b' }).observe(reply()).text();
    await request.observe(reply()).text();
    expect(telemetry.spans()).toHaveLength(4);
    expect(await findingsOf(telemetry)).toEqual([]);
  });

  it("passes a request beneath a client's own span", () => {
    const logical = { name: 'chat m', attributes: joined };
    expect(checkSpans(nestedSpans(chat(TOKENS), server(), logical, attempt()))).toEqual([]);
  });

  it.each([
    ['a cache hit', server({ ...carried, ...CHAT, ...TOKENS })],
    ['a refusal', server({ ...carried, 'gen_ai.operation.name': 'chat', 'http.response.status_code': 429 })],
    ['an odd method', server({ 'http.request.method': '_OTHER', 'http.route': undefined }, 'HTTP')],
    ['a wildcard model', attempt({}, { name: 'chat' })],
    ['a fractional top_k', attempt({ 'gen_ai.request.top_k': 0.5 })],
    ['tags and keys of its own', attempt(own({ 'tags.a': 'x', region: 'eu' }))],
    [
      'MCP',
      call('tools/call t', 'execute_tool', { 'mcp.method.name': 'tools/call', 'gen_ai.tool.name': 't' }),
    ],
    [
      'A2A',
      call('invoke_agent a', 'invoke_agent', { 'gen_ai.agent.name': 'a', 'gen_ai.provider.name': 'a2a' }),
    ],
    ['passthrough', call('passthrough files', 'passthrough', own({ 'passthrough.route_name': 'files' }))],
  ])('passes %s', (_, span) => expect(findingsOn(span, { conventions: 'pin' })).toEqual([]));

  it("passes AISIX's spelling, which has no schema URL", () => {
    const span = attempt({ 'gen_ai.usage.cache_creation.input_tokens': 1 });
    expect(verdicts(findingsOn(span))).toEqual(['warning older-conventions']);
  });

  it.each([
    ['violation span-name', attempt({}, { name: 'chat.completions' })],
    ['violation missing-conditional', attempt({ 'server.address': 'a' })],
    ['violation missing-error-type', attempt({}, { failed: true })],
    ['violation outdated-attribute', attempt({ 'gen_ai.system': 'groq' })],
    ['violation content-schema', attempt({ 'gen_ai.input.messages': '[{}]' })],
    ['violation token-subset', attempt({ 'gen_ai.usage.cache_read.input_tokens': 13 })],
    ['warning unknown-attribute', attempt(own({ requested_modl: 'm' }))],
  ])('has the %s, case %#', (verdict, span) => expect(verdicts(findingsOn(span))).toEqual([verdict]));

  it.each([
    ['violation span-name', server({}, 'chat m')],
    ['violation span-kind', attempt({}, { kind: 'INTERNAL' })],
    ['violation missing-required', server({ 'url.path': undefined })],
    ['violation missing-required', attempt(own({ attempt_index: undefined }))],
    ['violation wrong-type', attempt(own({ upstream_ttft_ms: '3' }))],
  ])('has the %s only under aisix, being right as an ordinary span, case %#', (verdict, span) => {
    expect(verdicts(findingsOn(span, { allowEmpty: true }))).toEqual(namespace === 'aisix' ? [verdict] : []);
  });

  it('does not take a client that copies the request id for a gateway', () => {
    const span = chat({ ...own({ request_id: 'r' }), 'gen_ai.provider.name': undefined });
    expect(findingsOn(span)).toMatchObject([{ attribute: 'gen_ai.provider.name' }]);
  });
});

describe("an application's keys that look like a gateway's", () => {
  const keys = { 'myapp.attempt_index': 1, 'myapp.request_id': 'r' };

  it('change no verdict', () => {
    expect(findingsOn(chat(keys))).toEqual([]);
    expect(findingsOn(chat({ ...keys, 'gen_ai.provider.name': undefined }))).toMatchObject([
      { attribute: 'gen_ai.provider.name' },
    ]);
    expect(verdicts(findingsOn({ name: 'job', kind: 'INTERNAL', attributes: keys }))).toEqual([
      'violation no-telemetry',
    ]);
  });
});
