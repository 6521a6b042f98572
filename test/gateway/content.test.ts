import { describe, expect, test } from 'vitest';
import { expectConforms } from '../support/conforms';
import {
  ASK,
  answer,
  CHAT_EVENTS,
  chatReply,
  chunk,
  everything,
  messageReply,
  OPENAI,
  PATHS,
  responsesReply,
  setUp,
} from './harness';

const text = (content) => ({ type: 'text', content });
const reasoning = (content) => ({ type: 'reasoning', content });
const call = (id, name, args) => ({ type: 'tool_call', ...(id && { id }), name, arguments: args });
const marker = (length) => `[aisix: base64 data uri omitted, ${length} bytes]`;

const parsed = (attributes, key) => attributes[key] && JSON.parse(attributes[key]);
const captured = (exchange) => setUp({ captureContent: true }).serve(exchange);
const inputOf = (kind, body) => parsed(captured({ path: PATHS[kind], body }), 'gen_ai.input.messages');
const outputOf = (kind, reply) => parsed(captured({ path: PATHS[kind], reply }), 'gen_ai.output.messages');
const partsOf = (kind, reply) => outputOf(kind, reply)[0].parts;

test('nothing of a prompt, a reply or an error is written unless content is captured', async () => {
  const t = setUp();
  const body = { model: 'm', messages: [{ role: 'user', content: 'CANARY' }] };
  t.serve({ body, reply: chatReply({ content: 'CANARY' }) });
  t.serve({ body, status: 400, reply: { error: { message: 'CANARY', code: 'CANARY' } } });
  t.serve({ path: '/x', body: 'CANARY', call: { route: 'r' }, reply: 'CANARY' });
  t.serve({
    path: '/mcp',
    call: { mcpServer: 's' },
    body: { id: 1, method: 'tools/call', params: { arguments: { a: 'CANARY' } } },
    reply: { id: 1, error: { code: 1, message: 'CANARY' } },
  });
  t.refuse({ values: { errorMessage: 'CANARY' } });
  const request = t.start();
  request.startAttempt(OPENAI).fail(new Error('CANARY'));
  request.fail(new Error('CANARY'));
  expect(await everything(t)).not.toContain('CANARY');
});

test('content is compact JSON with sorted keys', async () => {
  const t = setUp({ captureContent: true });
  expect(
    t.serve({
      reply: chatReply({
        tool_calls: [{ function: { name: 'f', arguments: '{"b":1, "a":2}' } }],
      }),
    }),
  ).toMatchObject({
    'gen_ai.input.messages': '[{"parts":[{"content":"Hi","type":"text"}],"role":"user"}]',
    'gen_ai.output.messages':
      '[{"finish_reason":"stop","parts":[{"arguments":{"a":2,"b":1},"name":"f","type":"tool_call"}],"role":"assistant"}]',
  });
  await expectConforms(t);
});

test('every attempt has the prompt, and only the last the output', () => {
  const t = setUp({ captureContent: true });
  const request = t.start();
  answer(request.startAttempt(OPENAI), '', 503);
  answer(request.startAttempt(OPENAI), chatReply());
  answer(request, chatReply());
  expect(
    t
      .carriers()
      .map(({ attributes }) => ['input', 'output'].map((side) => `gen_ai.${side}.messages` in attributes)),
  ).toEqual([
    [true, false],
    [true, true],
  ]);
});

describe('the prompt', () => {
  test("system instructions are Anthropic's system or Responses' instructions; chat's stay messages", () => {
    const instructionsOf = (kind, body) =>
      parsed(captured({ path: PATHS[kind], body }), 'gen_ai.system_instructions');
    const chat = { messages: [{ role: 'system', content: 'Be brief' }] };
    expect(instructionsOf('messages', { ...ASK, system: [{ type: 'text', text: 'Be brief' }] })).toEqual([
      text('Be brief'),
    ]);
    expect(instructionsOf('responses', { input: 'Hi', instructions: 'Be brief' })).toEqual([
      text('Be brief'),
    ]);
    expect([instructionsOf('chat', chat), inputOf('chat', chat)]).toEqual([
      undefined,
      [{ role: 'system', parts: [text('Be brief')] }],
    ]);
  });

  const schema = { type: 'object' };
  const flat = [{ type: 'function', name: 'f', description: 'd', parameters: schema }];
  test.each([
    [
      'chat',
      [
        { type: 'function', function: { name: 'f', description: 'd', parameters: schema } },
        { function: { name: 'untyped' } },
      ],
      flat,
    ],
    ['responses', [...flat, { type: 'web_search' }], flat],
    ['messages', [{ name: 'f', description: 'd', input_schema: schema }], flat],
    [
      'messages',
      [{ type: 'custom', name: 'f', description: null, input_schema: null }],
      [{ type: 'function', name: 'f' }],
    ],
    ['chat', [], undefined],
  ])('tool definitions of %s are flat, and need a name (%#)', (kind, tools, expected) => {
    expect(
      parsed(
        captured({ path: PATHS[kind], body: { ...ASK, input: 'Hi', tools } }),
        'gen_ai.tool.definitions',
      ),
    ).toEqual(expected);
  });

  test('a chat message has its reasoning, content and calls in that order, and a tool its response', () => {
    const calls = [
      { id: 'c1', function: { name: 'f', arguments: '{"a":1}' } },
      { function: { name: 'g', arguments: 'no JSON' } },
      { function: { name: 'h' } },
    ];
    const messages = [
      { role: 'assistant', name: 'bot', tool_calls: calls, content: 'So', reasoning_content: 'Hm' },
      { role: 'tool', tool_call_id: 'c1', content: [{ type: 'text', text: '2' }] },
      { role: 'developer', content: null },
    ];
    expect(inputOf('chat', { messages })).toEqual([
      {
        role: 'assistant',
        name: 'bot',
        parts: [
          reasoning('Hm'),
          text('So'),
          call('c1', 'f', { a: 1 }),
          call('', 'g', 'no JSON'),
          call('', 'h', null),
        ],
      },
      {
        role: 'tool',
        parts: [{ type: 'tool_call_response', id: 'c1', response: [{ type: 'text', text: '2' }] }],
      },
      { role: 'developer', parts: [] },
    ]);
  });

  test("OpenAI's media become blobs with a marker, URIs and files; any other part is copied whole", () => {
    const url = 'data:image/png;base64,AAAA';
    const file = { type: 'file', file: { file_id: 'f2' } };
    const content = [
      { type: 'image_url', image_url: { url } },
      { type: 'input_image', image_url: 'https://a.example/i.png' },
      { type: 'input_image', file_id: 'f1' },
      { type: 'input_audio', input_audio: { data: 'AAAA', format: 'wav' } },
      file,
    ];
    expect(inputOf('chat', { messages: [{ role: 'user', content }] })[0].parts).toEqual([
      { type: 'blob', modality: 'image', mime_type: 'image/png', content: marker(url.length) },
      { type: 'uri', modality: 'image', uri: 'https://a.example/i.png' },
      { type: 'file', modality: 'image', file_id: 'f1' },
      { type: 'blob', modality: 'audio', mime_type: 'audio/wav', content: marker(4) },
      file,
    ]);
  });

  test("Anthropic's blocks become parts, and a tool's result stays the user's", () => {
    const content = [
      { type: 'thinking', thinking: 'Hm', signature: 's' },
      { type: 'tool_use', id: 'c1', name: 'f', input: { a: 1 } },
      { type: 'tool_result', tool_use_id: 'c1' },
      { type: 'document', source: { type: 'base64', media_type: 'application/pdf', data: 'AAAA' } },
      { type: 'image', source: { type: 'url', url: 'https://a.example/i.png' } },
      { type: 'image', source: { type: 'file', file_id: 'f1' } },
    ];
    expect(inputOf('messages', { messages: [{ role: 'user', content }] })).toEqual([
      {
        role: 'user',
        parts: [
          reasoning('Hm'),
          call('c1', 'f', { a: 1 }),
          { type: 'tool_call_response', id: 'c1', response: null },
          { type: 'blob', modality: 'document', mime_type: 'application/pdf', content: marker(4) },
          { type: 'uri', modality: 'image', uri: 'https://a.example/i.png' },
          content[5],
        ],
      },
    ]);
  });

  test('each item of a Responses input is a message', () => {
    const search = { type: 'web_search_call', id: 'w1' };
    const input = [
      { role: 'user', content: [{ type: 'input_text', text: 'Hi' }] },
      { type: 'function_call', call_id: 'c1', name: 'f', arguments: '{}' },
      { type: 'function_call_output', call_id: 'c1', output: '2' },
      search,
    ];
    expect(inputOf('responses', { input })).toEqual([
      { role: 'user', parts: [text('Hi')] },
      { role: 'assistant', parts: [call('c1', 'f', {})] },
      { role: 'tool', parts: [{ type: 'tool_call_response', id: 'c1', response: '2' }] },
      { role: 'assistant', parts: [search] },
    ]);
  });

  test.each([
    ['responses', { input: 'Hi' }],
    ['completions', { prompt: 'Hi' }],
  ])('one string in %s is one user message', (kind, body) => {
    expect(inputOf(kind, body)).toEqual([{ role: 'user', parts: [text('Hi')] }]);
  });

  test("a stored prompt's variables are content", () => {
    const body = { input: 'Hi', prompt: { id: 'p', variables: { city: 'Oslo' } } };
    expect(captured({ path: PATHS.responses, body })['gen_ai.prompt.variable.city']).toBe('Oslo');
  });

  test('a parsed body is captured as it arrived, whatever the gateway then does to it', () => {
    const t = setUp({ captureContent: true });
    const body = structuredClone(ASK);
    const request = t.gateway.startRequest({ method: 'POST', url: PATHS.chat, body });
    body.messages[0].content = 'rewritten';
    request.end();
    expect(parsed(t.server().attributes, 'gen_ai.input.messages')[0].parts).toEqual([text('Hi')]);
  });
});

describe('the output', () => {
  test('is what the caller received, after masking and translation', () => {
    const attributes = captured({
      target: { protocol: 'messages' },
      reply: messageReply(),
      sent: chatReply({ content: '*****' }, {}, 'length'),
    });
    expect(parsed(attributes, 'gen_ai.output.messages')).toEqual([
      { role: 'assistant', parts: [text('*****')], finish_reason: 'length' },
    ]);
  });

  test('is the first choice alone; of completions, one text', () => {
    const choices = [1, 0].map((index) => ({ index, text: `choice ${index}`, finish_reason: 'stop' }));
    expect(outputOf('completions', { choices })).toEqual([
      { role: 'assistant', parts: [text('choice 0')], finish_reason: 'stop' },
    ]);
  });

  test.each([
    [{ reasoning: 'Hm', content: 'So' }],
    [
      {
        content: [
          { type: 'thinking', thinking: [{ type: 'text', text: 'Hm' }] },
          { type: 'text', text: 'So' },
        ],
      },
    ],
    [
      {
        content: [
          { type: 'reasoning', summary: [{ text: 'Hm' }] },
          { type: 'text', text: 'So' },
        ],
      },
    ],
  ])("has each vendor's reasoning as reasoning (%#)", (message) => {
    expect(partsOf('chat', chatReply(message))).toEqual([reasoning('Hm'), text('So')]);
  });

  test('leaves out refusals, audio, encrypted reasoning, server tools, empty text and nameless calls', () => {
    const chat = chatReply({
      content: '',
      refusal: 'No',
      audio: { data: 'AAAA', transcript: 'Hi' },
      tool_calls: [
        { id: 'c', function: {} },
        { id: '', function: { name: 'f', arguments: '{}' } },
      ],
    });
    const blocks = [
      { type: 'redacted_thinking', data: 'x' },
      { type: 'server_tool_use', id: 's', name: 'web_search' },
      { type: 'text', text: 'So' },
    ];
    const items = [
      { type: 'reasoning', encrypted_content: 'x', summary: [] },
      { type: 'web_search_call' },
      { type: 'message', content: [{ type: 'refusal', refusal: 'No' }] },
    ];
    expect(partsOf('chat', chat)).toEqual([call('', 'f', {})]);
    expect(partsOf('messages', messageReply({ content: blocks }))).toEqual([text('So')]);
    expect(partsOf('responses', responsesReply({ output: items }))).toEqual([{ type: 'text', content: '' }]);
  });

  test('of a chat stream merges runs of one kind, and calls by index', () => {
    const fragment = (index, id, name, args) =>
      chunk({ tool_calls: [{ index, id, function: { name, arguments: args } }] });
    const events = [
      chunk({ reasoning_content: 'H' }),
      chunk({ reasoning_content: 'm', content: 'S' }),
      chunk({ content: 'o' }),
      chunk({ reasoning_content: 'Or' }),
      fragment(0, 'c1', 'f', '{"a":'),
      fragment(1, 'c2', 'g', '{broken'),
      fragment(0, undefined, undefined, '1}'),
      chunk({}, 'tool_calls'),
    ];
    expect(partsOf('chat', events)).toEqual([
      reasoning('Hm'),
      text('So'),
      reasoning('Or'),
      call('c1', 'f', { a: 1 }),
      call('c2', 'g', '{broken'),
    ]);
  });

  test('of an Anthropic stream goes by block, and empty input stands until a delta replaces it', () => {
    const start = (index, name) => ({
      type: 'content_block_start',
      index,
      content_block: { type: 'tool_use', id: name, name, input: {} },
    });
    const events = [
      start(0, 'f'),
      start(1, 'g'),
      { type: 'content_block_delta', index: 0, delta: { type: 'input_json_delta', partial_json: '{"a":1}' } },
      { type: 'message_delta', delta: { stop_reason: 'tool_use' } },
    ];
    expect(partsOf('messages', events)).toEqual([call('f', 'f', { a: 1 }), call('g', 'g', {})]);
  });

  test('of a Responses stream goes by item, and a finished item replaces its deltas', () => {
    const done = (index, item) => ({ type: 'response.output_item.done', output_index: index, item });
    const events = [
      { type: 'response.output_text.delta', output_index: 1, delta: 'draft' },
      done(1, { type: 'message', content: [{ type: 'output_text', text: 'So' }] }),
      done(0, { type: 'reasoning', content: [{ text: 'Long' }], summary: [{ text: 'Short' }] }),
      done(2, { type: 'function_call', id: 'item', call_id: 'c1', name: 'f', arguments: '{}' }),
      { type: 'response.completed', response: { status: 'completed' } },
    ];
    expect(partsOf('responses', events)).toEqual([
      reasoning('Short'),
      reasoning('Long'),
      text('So'),
      call('c1', 'f', {}),
    ]);
  });

  test.each(
    Object.entries({
      tool_call: 'tool_calls tool_call function_call TOOL_USE',
      length: 'length MAX_TOKENS max_output_tokens model_context_window_exceeded',
      content_filter:
        'content_filter content_filtered refusal guardrail_intervened SAFETY recitation blocklist prohibited_content spii image_safety language',
      error: 'error malformed_function_call unexpected_tool_call too_many_tool_calls',
      stop: 'stop end_turn eos pause_turn',
    }),
  )('has the finish reason %s for each word that means it', (meaning, words) => {
    for (const word of words.split(' '))
      expect(outputOf('chat', chatReply({ content: 'x' }, {}, word))[0].finish_reason, word).toBe(meaning);
  });

  test.each([
    ['a cancelled Responses call', PATHS.responses, responsesReply({ status: 'cancelled' })],
    ['a stream that was cut off', PATHS.chat, CHAT_EVENTS.slice(0, 2)],
  ])('of %s has no finish reason, so its text goes raw', (_, path, reply) => {
    const attributes = captured({ path, reply });
    expect([
      attributes['gen_ai.output.messages'],
      attributes['aisix.content.response'],
      attributes['aisix.content_truncated'],
    ]).toEqual([undefined, 'Hello', undefined]);
  });
});

describe('error text', () => {
  test('loses line breaks and credentials, and is cut to 2048 characters', () => {
    const message = `Bad\n\u2028 key caller-key at https://h.example?key=SECRET ${'🙂'.repeat(3000)}`;
    const written = captured({
      headers: { authorization: 'Bearer caller-key' },
      status: 401,
      reply: { error: { message } },
    })['aisix.error_message'];
    expect(written).toMatch(/^Bad key REDACTED at https:\/\/h.example\?key=REDACTED 🙂/u);
    expect([...written]).toHaveLength(2048);
  });

  test('comes from what was thrown, or from what a refused caller was told, and is never a status message', () => {
    const t = setUp({ captureContent: true });
    t.start().fail(new Error('Bug'));
    t.refuse();
    expect(
      t.spans().map(({ attributes, status }) => [attributes['aisix.error_message'], status.message]),
    ).toEqual([
      ['Bug', undefined],
      ['No.', undefined],
    ]);
  });
});

test('keys that look like integers are sorted as text', () => {
  const tools = [{ type: 'function', function: { name: 'f', parameters: { b: 1, 9: 1, 10: 1, $a: 1 } } }];
  const attributes = setUp({ captureContent: true }).serve({ body: { messages: [], tools } });
  expect(attributes['gen_ai.tool.definitions']).toBe(
    '[{"name":"f","parameters":{"$a":1,"10":1,"9":1,"b":1},"type":"function"}]',
  );
});
