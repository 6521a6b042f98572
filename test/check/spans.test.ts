import { checkSpans } from 'genai-conventions/testing';
import { describe, expect, it } from 'vitest';
import { model } from '../../generated/model';
import { chat, findingsOn, nestedSpans, TOKENS, verdicts } from './samples';

const tool = (attributes = {}, rest = {}) => ({
  name: 'execute_tool t',
  kind: 'INTERNAL',
  attributes: { 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': 't', ...attributes },
  ...rest,
});
const mcp = (name, attributes = {}, kind = 'CLIENT') => ({
  name,
  kind,
  attributes: { 'mcp.method.name': name.split(' ')[0], ...attributes },
});
const agent = (kind, attributes = {}) => ({
  name: 'invoke_agent',
  kind,
  attributes: { 'gen_ai.operation.name': 'invoke_agent', ...attributes },
});
const embeddings = (attributes) =>
  chat({ 'gen_ai.operation.name': 'embeddings', ...attributes }, { name: 'embeddings m' });
const retrieval = (attributes) => ({
  name: 'retrieval',
  attributes: { 'gen_ai.operation.name': 'retrieval', ...attributes },
});
const input = (value) => chat({ 'gen_ai.input.messages': JSON.stringify(value) });
const PIN = { conventions: 'pin' };

describe('spans that conform', () => {
  it.each([
    ['a chat', chat(TOKENS)],
    ['a chat in this process', chat({}, { kind: 'INTERNAL' })],
    ['a chat with no model', chat({ 'gen_ai.request.model': undefined }, { name: 'chat' })],
    ['foreign attributes', chat({ 'app.user': 1, constructor: 'x', 'aws.region': 'eu' })],
    ['a whole double', chat({ 'gen_ai.request.temperature': 1 })],
    ['a provider of its own', chat({ 'gen_ai.provider.name': 'acme' })],
    ['a template attribute', chat({ 'gen_ai.prompt.variable.user.city': 'Oslo' })],
    ['a failure', chat({ 'error.type': '500' }, { failed: true })],
    ['Bedrock without a guardrail', chat({ 'gen_ai.provider.name': 'aws.bedrock' })],
    ['Azure without a port', chat({ 'gen_ai.provider.name': 'azure.ai.inference', 'server.address': 'a' })],
    ["OpenAI's attributes from another provider", chat({ 'openai.api.type': 'responses' })],
    ['a part of its own type', input([{ role: 'user', parts: [{ type: 'chart', data: 1 }] }])],
    ['shares that fill their total', chat({ ...TOKENS, 'gen_ai.usage.cache_read.input_tokens': 12 })],
    ['a local agent', agent('INTERNAL')],
    ['a skill', tool({ 'gen_ai.skill.name': 's' }, { name: 'execute_tool t s' })],
    [
      'a tool span that an MCP client added to',
      tool({ 'mcp.method.name': 'tools/call', 'mcp.session.id': 's' }),
    ],
    ['an MCP server', mcp('tools/call t', tool().attributes, 'SERVER')],
    ['an MCP method of its own', mcp('acme/sync')],
    ['a resource in the name', mcp('resources/read file:///a', { 'mcp.resource.uri': 'file:///a' })],
  ])('%s', (_, span) => expect(findingsOn(span, PIN)).toEqual([]));
});

describe('violations', () => {
  it.each([
    ['missing-required', chat({ 'gen_ai.provider.name': undefined }), 'Set gen_ai.provider.name'],
    ['missing-required', chat({ 'gen_ai.provider.name': '' }), 'Set gen_ai.provider.name'],
    ['missing-required', chat({ 'gen_ai.operation.name': undefined }), 'Set gen_ai.operation.name'],
    ['missing-required', tool({ 'gen_ai.tool.name': undefined }), 'Set gen_ai.tool.name'],
    ['missing-required', agent('CLIENT'), 'Set gen_ai.provider.name'],
    ['missing-required', { name: 'ping', attributes: { 'mcp.session.id': 's' } }, 'Set mcp.method.name'],
    ['missing-conditional', chat({ 'server.address': 'a' }), 'Set server.port'],
    ['missing-conditional', chat({ 'gen_ai.prompt.version': '1' }), 'Set gen_ai.prompt.name'],
    ['missing-conditional', mcp('tools/call t'), 'Set gen_ai.tool.name'],
    ['wrong-type', chat({ 'gen_ai.usage.input_tokens': '12' }), 'as int'],
    ['wrong-type', chat({ 'gen_ai.request.max_tokens': 1.5 }), 'as int'],
    ['wrong-type', chat({ 'gen_ai.request.model': 4 }), 'as string'],
    ['wrong-type', chat({ 'gen_ai.response.finish_reasons': 'stop' }), 'as string[]'],
    ['wrong-type', chat({ 'gen_ai.request.stop_sequences': [1] }), 'as string[]'],
    ['wrong-type', chat({ 'gen_ai.prompt.variable.n': 1 }), 'as string'],
    ['wrong-type', chat({ 'gen_ai.prompt.variable': '{}' }), 'gen_ai.prompt.variable.NAME'],
    ['wrong-value', chat({ 'gen_ai.provider.name': 'OpenAI' }), '"openai"'],
    ['wrong-value', chat({ 'gen_ai.provider.name': 'az.ai.openai' }), '"azure.ai.openai"'],
    ['wrong-value', chat({ 'gen_ai.usage.input_tokens': -1 }), 'unknown count'],
    [
      'wrong-value',
      mcp('tools/call t', { 'gen_ai.tool.name': 't', 'gen_ai.operation.name': 'call' }),
      'execute_tool',
    ],
    ['unknown-attribute', chat({ 'gen_ai.request.temprature': 1 }), 'Use gen_ai.request.temperature'],
    [
      'unknown-attribute',
      chat({ 'gen_ai.usage.reasoning_tokens': 1 }),
      'Use gen_ai.usage.reasoning.output_tokens',
    ],
    ['unknown-attribute', chat({ 'gen_ai.usage.total_tokens': 1 }), 'namespace of your own'],
    ['outdated-attribute', chat({ 'gen_ai.system': 'groq' }), 'Use gen_ai.provider.name'],
    ['outdated-attribute', chat({ 'gen_ai.usage.prompt_tokens': 1 }), 'Use gen_ai.usage.input_tokens'],
    ['outdated-attribute', chat({ 'gen_ai.completion.0.content': 'x' }), 'Use gen_ai.output.messages'],
    ['outdated-attribute', chat({ 'gen_ai.usage.cache_creation.input_tokens': 1 }), 'cache_write'],
    ['misplaced-attribute', embeddings(TOKENS), 'Remove it'],
    ['misplaced-attribute', retrieval({ 'gen_ai.request.top_k': 1 }), 'Use gen_ai.retrieval.top_k'],
    ['span-name', chat({}, { name: 'llm.call' }), 'Rename'],
    ['span-name', chat({}, { name: 'chat' }), 'Rename'],
    ['span-kind', chat({}, { kind: 'SERVER' }), 'CLIENT or INTERNAL'],
    ['span-kind', tool({}, { kind: 'CLIENT' }), 'INTERNAL'],
    ['missing-error-type', chat({}, { failed: true }), 'code or class'],
    ['content-schema', input([{ role: 'user', content: 'Hi' }]), 'schema'],
    ['content-schema', input({ role: 'user', parts: [] }), 'schema'],
    ['content-schema', chat({ 'gen_ai.system_instructions': 'Be brief' }), 'Write JSON'],
    ['content-schema', chat({ 'gen_ai.tool.definitions': '[{"type":"function"}]' }), 'schema'],
    ['token-subset', chat({ ...TOKENS, 'gen_ai.usage.reasoning.output_tokens': 4 }), 'output_tokens'],
    [
      'token-subset',
      chat({ ...TOKENS, 'gen_ai.usage.text.cache_read.input_tokens': 13 }),
      'usage.input_tokens',
    ],
    [
      'token-subset',
      chat({
        ...TOKENS,
        'gen_ai.usage.cache_read.input_tokens': 7,
        'gen_ai.usage.cache_write.input_tokens': 7,
      }),
      'usage.input_tokens',
    ],
    [
      'token-subset',
      chat({ ...TOKENS, 'gen_ai.usage.text.input_tokens': 7, 'gen_ai.usage.audio.input_tokens': 7 }),
      'usage.input_tokens',
    ],
  ])('%s, case %#', (id, span, fix) => {
    expect(findingsOn(span, PIN)).toMatchObject([
      {
        id,
        level: 'violation',
        name: span.name,
        spanId: expect.any(String),
        fix: expect.stringContaining(fix),
      },
    ]);
  });

  it('says where content fails, and quotes none of it', () => {
    const [finding] = findingsOn(input([{ role: 'user', parts: [{ content: 'secret' }] }]));
    expect(finding.detail).toMatch(/^at \/0\/parts\/0: .*"type"/);
    expect(JSON.stringify(finding)).not.toContain('secret');
  });
});

describe('warnings and advice', () => {
  it.each([
    ['unknown-operation', chat({ 'gen_ai.operation.name': 'rerank' })],
    ['error-status', chat({ 'error.type': '500' })],
    ['content-part', input([{ role: 'user', parts: [{ type: 'text', text: 'Hi' }] }])],
    ['misplaced-attribute', chat({ 'gen_ai.agent.name': 'from baggage' })],
    ['unknown-attribute', chat({ 'openai.request.user': 'u' })],
    [
      'missing-required',
      chat({ 'gen_ai.provider.name': 'openai', 'gen_ai.request.model': undefined }, { name: 'chat' }),
    ],
  ])('%s', (id, span) => expect(verdicts(findingsOn(span))).toEqual([`warning ${id}`]));

  it('lists missing recommended attributes on request', () => {
    const findings = findingsOn(embeddings({ 'gen_ai.response.model': 'm' }), { advice: true });
    expect(new Set(verdicts(findings))).toEqual(new Set(['advice missing-recommended']));
    expect(findings.map(({ attribute }) => attribute)).toContain('gen_ai.usage.input_tokens');
    expect(findings.map(({ attribute }) => attribute)).not.toContain('gen_ai.response.model');
  });
});

describe('v1.41', () => {
  const OLDER = { conventions: 'v1.41' };
  const creation = { 'gen_ai.usage.cache_creation.input_tokens': 1 };
  const write = { 'gen_ai.usage.cache_write.input_tokens': 1 };

  it.each([
    chat(creation),
    chat({ 'gen_ai.request.top_k': 0.5 }),
    retrieval({ 'gen_ai.request.top_k': 3 }),
    agent('INTERNAL', { 'gen_ai.provider.name': 'groq' }),
    tool({ 'gen_ai.tool.call.result': 'sunny' }),
  ])('allows $attributes, unless the pin is asked for or declared', (span) => {
    expect(findingsOn(span, OLDER)).toEqual([]);
    expect(findingsOn({ ...span, schemaUrl: model.older['v1.41'].schemaUrl })).toEqual([]);
    expect(verdicts(findingsOn(span))).toEqual(['warning older-conventions']);
    expect(findingsOn(span, PIN)).toMatchObject([{ level: 'violation' }]);
    expect(findingsOn({ ...span, schemaUrl: model.schemaUrl })).toMatchObject([{ level: 'violation' }]);
  });

  it.each([
    ['unknown-attribute', chat(write)],
    ['content-schema', chat({ 'gen_ai.output.messages': '[{"role":"assistant","parts":[]}]' })],
    ['token-subset', chat({ ...TOKENS, 'gen_ai.usage.cache_creation.input_tokens': 13 })],
  ])('has the violation %s', (id, span) =>
    expect(verdicts(findingsOn(span, OLDER))).toEqual([`violation ${id}`]),
  );

  it('excuses neither both spellings at once nor what is outdated there too', () => {
    for (const span of [chat({ ...creation, ...write }), chat({ 'gen_ai.system': 'groq' })]) {
      expect(verdicts(findingsOn(span))).toEqual(['violation outdated-attribute']);
    }
  });
});

describe('tokens on nested spans', () => {
  const call = (attributes = {}) => chat({ ...TOKENS, ...attributes });
  const plain = (kind) => ({ name: 'POST', kind, attributes: {} });
  const id = (value) => ({ 'gen_ai.response.id': value });

  it.each([
    ['directly', [call(), call()]],
    ['with other spans between', [call(), plain('INTERNAL'), plain('CLIENT'), call()]],
    [
      'when only one counts the cache',
      [call(), call({ 'gen_ai.usage.input_tokens': 99, 'gen_ai.usage.cache_read.input_tokens': 87 })],
    ],
    ['when only one has an id', [call(id('r')), call()]],
    ['by the response id', [call(id('r')), chat({ ...id('r'), 'gen_ai.usage.input_tokens': 99 })]],
  ])('are found %s, in either order', (_, chain) => {
    const spans = nestedSpans(...chain);
    for (const ordered of [spans, spans.toReversed()]) {
      expect(checkSpans(ordered)).toMatchObject([
        {
          id: 'nested-tokens',
          spanId: spans.at(-1).spanContext().spanId,
          detail: expect.stringContaining(spans[0].spanContext().spanId),
        },
      ]);
    }
  });

  it.each([
    ["an agent's sum", [agent('INTERNAL', TOKENS), call()]],
    ["a tool's own call", [call(), tool(), call()]],
    ['another service', [call(), plain('SERVER'), call()]],
    ['another call', [call(id('a')), call({ ...id('b'), 'gen_ai.usage.input_tokens': 99 })]],
    ['a call with the same output count', [call(), call({ 'gen_ai.usage.input_tokens': 55 })]],
    ['a call with the same input count', [call(), call({ 'gen_ai.usage.output_tokens': 55 })]],
    ['usage on one span only', [chat(), call()]],
  ])('are not seen in %s', (_, chain) => expect(checkSpans(nestedSpans(...chain))).toEqual([]));

  it('are a warning where the ids differ, which hides no violation further up', () => {
    const found = (...ids) => verdicts(checkSpans(nestedSpans(...ids.map((value) => call(id(value))))));
    expect(found('a', 'b')).toEqual(['warning nested-tokens']);
    expect(found('a', 'b', 'a')).toContain('violation nested-tokens');
  });
});

describe.each(['CLIENT', 'SERVER'])('an MCP %s span', (kind) => {
  it.each([
    'resources/read',
    'resources/subscribe',
    'resources/unsubscribe',
    'notifications/resources/updated',
  ])('needs the URI of %s', (method) => {
    expect(findingsOn(mcp(method, {}, kind))).toMatchObject([
      { id: 'missing-conditional', level: 'violation', attribute: 'mcp.resource.uri' },
    ]);
    expect(findingsOn(mcp(method, { 'mcp.resource.uri': 'file:///a' }, kind))).toEqual([]);
  });

  it.each(['execute_tool', 'list'])('has no operation %s unless it calls a tool', (operation) => {
    expect(findingsOn(mcp('tools/list', { 'gen_ai.operation.name': operation }, kind))).toMatchObject([
      { id: 'misplaced-attribute', level: 'violation', attribute: 'gen_ai.operation.name' },
    ]);
  });
});
