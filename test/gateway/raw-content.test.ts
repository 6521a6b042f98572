import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { expectConforms } from '../support/conforms';
import { ASK, answer, chatReply, chunk, everything, messageReply, OPENAI, PATHS, setUp } from './harness';

const RAW_PROMPT = 'aisix.content.prompt';
const RAW_RESPONSE = 'aisix.content.response';
const TRUNCATED = 'aisix.content_truncated';
const INPUT = 'gen_ai.input.messages';
const OUTPUT = 'gen_ai.output.messages';

const contentOf = (attributes) =>
  Object.fromEntries(
    Object.entries(attributes).filter(([key]) =>
      /messages|instructions|definitions|^aisix\.content/.test(key),
    ),
  );
const captured = (exchange, maxContentBytes = undefined) =>
  contentOf(setUp({ captureContent: true, maxContentBytes }).serve(exchange));
const saying = (content) => ({ messages: [{ role: 'user', content }] });
const words = (bytes) => 'word '.repeat(bytes / 5);

describe('a prompt that does not convert goes raw as a whole, and leaves the reply structured', () => {
  test.each([
    ['it is no object', 'chat', [1]],
    ['messages are missing', 'chat', { model: 'm' }],
    ['input is mistyped', 'responses', { input: 5 }],
    ['a message has no role', 'chat', { messages: [{ content: 'Hi' }] }],
    ['content is a number', 'chat', saying(5)],
    ['content is null for Anthropic', 'messages', { system: 'Be brief', ...saying(null) }],
    ['a part has no type', 'chat', saying([{ text: 'Hi' }])],
    ['a text part has no text', 'chat', saying([{ type: 'text' }])],
    ['an image has no URL', 'chat', saying([{ type: 'image_url' }])],
    ['a call has no name', 'messages', saying([{ type: 'tool_use' }])],
    ['input refers to an item', 'responses', { input: [{ type: 'item_reference', id: 'i' }] }],
    ['a completion has a list of prompts', 'completions', { prompt: ['a', 'b'] }],
  ])('%s', (_, kind, body) => {
    const reply = { ...chatReply(), ...messageReply(), status: 'completed' };
    expect(captured({ path: PATHS[kind], body, reply })).toEqual({
      [RAW_PROMPT]: JSON.stringify(body),
      [OUTPUT]: expect.any(String),
    });
  });

  test.each(['not JSON', '{"messages": [{"role":'])('it is the text %s', (body) => {
    expect(captured({ body })).toEqual({ [RAW_PROMPT]: body, [OUTPUT]: expect.any(String) });
  });
});

describe('what exchanges no messages goes raw', () => {
  test('the input of embeddings, without the vectors', () => {
    const body = { model: 'm', input: ['a'] };
    expect(captured({ path: PATHS.embeddings, body, reply: { data: [{ embedding: [0.1] }] } })).toEqual({
      [RAW_PROMPT]: JSON.stringify(body),
    });
  });

  test('an image request, with a marker for the image', () => {
    const reply = { data: [{ b64_json: 'iVBO'.repeat(100_000) }] };
    expect(captured({ path: '/v1/images/generations', body: { prompt: 'A cat' }, reply })).toEqual({
      [RAW_PROMPT]: '{"prompt":"A cat"}',
      [RAW_RESPONSE]: '{"data":[{"b64_json":"[aisix: base64 data uri omitted, 400000 bytes]"}]}',
    });
  });

  test('audio as its size, and a form as its fields', () => {
    const audio = new Uint8Array([0xff, 0xfb, 0, 1]);
    expect(captured({ path: '/v1/audio/speech', body: audio, reply: audio })).toEqual({
      [RAW_PROMPT]: '[aisix: binary data omitted, 4 bytes]',
      [RAW_RESPONSE]: '[aisix: binary data omitted, 4 bytes]',
    });

    const t = setUp({ captureContent: true });
    const body = new FormData();
    body.set('model', 'whisper');
    body.set('file', new Blob([audio], { type: 'audio/mpeg' }));
    t.gateway.startRequest({ method: 'POST', url: '/v1/audio/transcriptions', body }).end();
    expect(t.server().attributes).toMatchObject({
      'aisix.requested_model': 'whisper',
      [RAW_PROMPT]: '{"model":"whisper","file":{"type":"audio/mpeg","size":4}}',
    });
  });

  test('a multipart body as its text fields, on either side of its file', async () => {
    const form = new FormData();
    form.set('prompt', 'né\r\n🙂');
    form.set('file', new Blob(['AUDIO'.repeat(100_000)]));
    form.set('model', 'whisper');
    const body = new Uint8Array(await new Response(form).arrayBuffer());
    const attributes = setUp({ captureContent: true }).serve({ path: '/v1/audio/transcriptions', body });
    expect(attributes['aisix.requested_model']).toBe('whisper');
    expect(JSON.parse(attributes[RAW_PROMPT])).toEqual({ prompt: 'né\r\n🙂', model: 'whisper' });
  });

  test('an empty side is left out', () => {
    expect(captured({ path: '/v1/files', body: '', reply: '' })).toEqual({});
  });
});

describe('the cap', () => {
  test('is inclusive, and a fallback alone is no truncation', () => {
    const body = saying(words(200));
    const cap = captured({ body })[INPUT].length;
    expect(Object.keys(captured({ body }, cap))).toEqual([INPUT, OUTPUT]);
    expect(captured({ body }, cap - 1)).toEqual({
      [RAW_PROMPT]: JSON.stringify(body),
      [OUTPUT]: expect.any(String),
    });
  });

  test('drops all three prompt attributes if one is over it, for JSON that fits', () => {
    const body = { ...ASK, system: 'Be brief', tools: [{ name: 'f', description: words(2000) }] };
    const content = captured({ path: PATHS.messages, body, reply: messageReply() }, 500);
    expect(content).toEqual({
      [RAW_PROMPT]: expect.any(String),
      [OUTPUT]: expect.any(String),
      [TRUNCATED]: true,
    });
    expect(JSON.parse(content[RAW_PROMPT])).toMatchObject({ ...ASK, system: 'Be brief' });
  });

  test.each([
    ['text', JSON.stringify],
    ['bytes', (body) => new TextEncoder().encode(JSON.stringify(body))],
    ['parsed JSON', (body) => body],
  ])('sends a prompt raw when its body, given as %s, has to be cut', (_, encode) => {
    const body = { ...ASK, user: 'é'.repeat(200) };
    const size = Buffer.byteLength(JSON.stringify(body));
    const keysAt = (maxContentBytes) => {
      const t = setUp({ captureContent: true, maxContentBytes });
      t.gateway.startRequest({ method: 'POST', url: PATHS.chat, body: encode(body) }).end();
      return Object.keys(contentOf(t.server().attributes));
    };
    expect([keysAt(size), keysAt(size - 1)]).toEqual([[INPUT], [RAW_PROMPT, TRUNCATED]]);
  });

  test.each([
    ['no parts', { refusal: 'No' }],
    ['only reasoning that is over it', { reasoning: words(600) }],
    ['only reasoning that is far over it', { reasoning: words(50_000) }],
  ])('leaves one empty text of a reply with %s', (_, message) => {
    expect(JSON.parse(captured({ reply: chatReply(message) }, 500)[OUTPUT])).toEqual([
      { role: 'assistant', parts: [{ type: 'text', content: '' }], finish_reason: 'stop' },
    ]);
  });

  test('is not used up by inline media, whose marker is no truncation', () => {
    const body = saying([
      { type: 'text', text: 'See' },
      { type: 'image_url', image_url: { url: `data:image/png;base64,${'A'.repeat(5_000_000)}` } },
    ]);
    expect(Object.keys(captured({ body }, 500))).toEqual([INPUT, OUTPUT]);
  });

  test.each([
    ['reasoning', 'chat', chatReply({ reasoning: words(600), content: 'Hello' })],
    ['far more reasoning', 'chat', chatReply({ reasoning: words(50_000), content: 'Hello' })],
    [
      'a huge tool call',
      'messages',
      messageReply({
        content: [
          { type: 'tool_use', name: 'f', input: { a: words(50_000) } },
          { type: 'text', text: 'Hello' },
        ],
      }),
    ],
  ])("leaves the reply's text when %s is over it", (_, kind, reply) => {
    const content = captured({ path: PATHS[kind], reply }, 500);
    expect(Object.keys(content)).toEqual([INPUT, OUTPUT]);
    expect(JSON.parse(content[OUTPUT])[0].parts).toEqual([{ type: 'text', content: 'Hello' }]);
  });

  test('sends a reply raw and whole when only its JSON is over it', () => {
    const reply = chatReply({ reasoning: words(400), content: words(50) });
    expect(captured({ reply }, 500)).toEqual({ [INPUT]: expect.any(String), [RAW_RESPONSE]: words(50) });
  });

  test.each([1, 300])("cuts a reply's text at a character, in %i chunks", (count) => {
    const reply = [...Array(count).fill(chunk({ content: '🙂'.repeat(3000 / count) })), chunk({}, 'stop')];
    expect(captured({ reply }, 502)).toEqual({
      [INPUT]: expect.any(String),
      [RAW_RESPONSE]: '🙂'.repeat(125),
      [TRUNCATED]: true,
    });
  });

  test('cuts text that is no JSON by bytes', () => {
    expect(captured({ body: 'é'.repeat(400), reply: '' }, 301)).toEqual({
      [RAW_PROMPT]: 'é'.repeat(150),
      [TRUNCATED]: true,
    });
  });

  test("is the SDK's own limit where that is lower, so that no value is partial", () => {
    const t = setUp({ captureContent: true }, {}, { spanLimits: { attributeValueLengthLimit: 300 } });
    const attributes = t.serve({ body: saying(words(2000)) });
    expect(JSON.parse(attributes[RAW_PROMPT]).messages[0].role).toBe('user');
    expect([attributes[INPUT], attributes['aisix.request_id']]).toEqual([
      undefined,
      t.server().attributes['aisix.request_id'],
    ]);
  });

  test('holds for any prompt: each side is whole and structured or raw, valid JSON, and within it', () => {
    const message = fc.record({
      role: fc.constantFrom('user', 'tool'),
      content: fc.oneof(fc.string({ unit: 'grapheme', size: 'medium' }), fc.jsonValue()),
    });
    fc.assert(
      fc.property(
        fc.array(message, { minLength: 1, maxLength: 30 }),
        fc.integer({ min: 64, max: 3000 }),
        (messages, cap) => {
          const content = captured({ body: { messages }, reply: '' }, cap);
          const value = content[INPUT] ?? content[RAW_PROMPT];
          expect(INPUT in content).not.toBe(RAW_PROMPT in content);
          expect(Buffer.byteLength(value)).toBeLessThanOrEqual(cap);
          expect(JSON.parse(value)).toBeTypeOf('object');
          if (INPUT in content)
            expect([JSON.parse(value).length, content[TRUNCATED]]).toEqual([messages.length, undefined]);
        },
      ),
    );
  });

  test('a body past the limit on what is held still gives its model, and is marked as cut', () => {
    const attributes = setUp({ captureContent: true }).serve({
      body: { ...saying(words(9_000_000)), model: 'last' },
    });
    expect(attributes).toMatchObject({ 'aisix.requested_model': 'last', [TRUNCATED]: true });
    expect(attributes).not.toHaveProperty([INPUT]);
  });
});

describe('secrets', () => {
  const input = [
    { type: 'reasoning', summary: [], encrypted_content: 'SECRET' },
    {
      role: 'user',
      content: [{ type: 'input_image', image_url: 'https://a.example/i.png?X-Amz-Signature=SECRET' }],
    },
    { role: 'user', content: [{ type: 'input_image', image_url: 'data:image/png;base64,SECRET' }] },
    { type: 'function_call', name: 'login', arguments: '{"password":"SECRET"}' },
  ];
  const tools = [
    { type: 'mcp', server_label: 's', headers: { 'X-Own': 'SECRET' }, authorization_token: 'SECRET' },
  ];

  test.each([
    ['structured', { input, tools }],
    ['raw', { input: [...input, { type: 'item_reference' }], tools }],
    ['in broken JSON', JSON.stringify({ input: input.slice(0, 3), tools }).slice(0, -5)],
    ['in a form', 'client_secret=SECRET&a=1&password=SECRET'],
  ])('credentials, media and encrypted reasoning stay out of a prompt that is %s', async (_, body) => {
    const t = setUp({ captureContent: 'span_and_event' });
    const attributes = t.serve({ path: PATHS.responses, body });
    expect(attributes[INPUT] ?? attributes[RAW_PROMPT]).toContain('REDACTED');
    expect(await everything(t)).not.toContain('SECRET');
  });

  const message = 'Neither SECRET-OF-CALLER nor sk-SECRET-OF-GATEWAY is valid';
  const mcp = {
    path: '/mcp',
    call: { mcpServer: 's' },
    body: { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 't' } },
  };
  test.each([
    ['a passthrough', { path: '/x', call: { route: 'r' }, status: 401, reply: { error: { message } } }],
    ['an image request', { path: '/v1/images/generations', status: 401, reply: message }],
    ['an MCP call', { ...mcp, reply: { jsonrpc: '2.0', id: 1, error: { code: -32001, message } } }],
  ])('credentials that the error of %s quotes stay out of its raw response', async (_, exchange) => {
    const onContent = vi.fn();
    const t = setUp({ captureContent: 'span_and_event', onContent });
    const attributes = t.serve({ ...exchange, headers: { authorization: 'Bearer SECRET-OF-CALLER' } });
    expect(attributes[RAW_RESPONSE]).toContain('Neither REDACTED nor REDACTED is valid');
    expect((await everything(t)) + JSON.stringify(onContent.mock.calls[0][0])).not.toContain('SECRET');
  });

  test("Anthropic's signatures and redacted thinking stay out of a raw prompt", () => {
    const body = saying([
      { type: 'thinking', thinking: 'Hm', signature: 'SECRET' },
      { type: 'redacted_thinking', data: 'SECRET' },
      {},
    ]);
    expect(captured({ path: PATHS.messages, body })[RAW_PROMPT]).toMatch(/^(?!.*SECRET).*Hm/);
  });
});

describe('hooks', () => {
  /** Knows only messages, as most do. */
  function mask(content) {
    for (const { parts } of [...(content.inputMessages ?? []), ...(content.outputMessages ?? [])]) {
      for (const part of parts) part.content &&= part.content.replaceAll('PRIVATE', '***');
    }
    return { ...content, systemInstructions: undefined };
  }

  test.each([
    ['structured', { body: saying('PRIVATE'), reply: chatReply({ content: 'PRIVATE' }) }],
    [
      'over the cap',
      { body: saying(`PRIVATE ${words(900)}`), reply: chatReply({ content: `PRIVATE ${words(900)}` }) },
    ],
    [
      'half converted',
      {
        path: PATHS.messages,
        body: { system: 'PRIVATE', ...saying([{ type: 'text', text: 'PRIVATE' }, {}]) },
        reply: '',
      },
    ],
    ['no JSON', { body: 'PRIVATE', reply: [chunk({ content: 'PRIVATE' })] }],
    [
      'no exchange of messages',
      { path: '/v1/rerank', body: { query: 'PRIVATE' }, reply: { text: 'PRIVATE' } },
    ],
  ])('redact sees content that is %s', async (_, exchange) => {
    const t = setUp({ captureContent: 'span_and_event', maxContentBytes: 400, redact: mask });
    expect(Object.values(contentOf(t.serve(exchange))).join()).toContain('***');
    expect(await everything(t)).not.toContain('PRIVATE');
  });

  test('a redact that throws drops all content, raw too', () => {
    const t = setUp({ captureContent: true, redact: () => expect.unreachable() });
    expect([contentOf(t.serve()), contentOf(t.serve({ body: 'text' }))]).toEqual([{}, {}]);
  });

  test('onContent gets the whole content once for each carrier, while its span is open, without capture', () => {
    const seen = [];
    const onContent = (content, { name, span }) =>
      seen.push([
        name,
        span.isRecording(),
        content.inputMessages[0].parts[0].content.length,
        content.outputMessages?.length,
      ]);
    const t = setUp({ onContent, maxContentBytes: 100 });
    const request = t.start({ body: saying(words(5000)) });
    request.startAttempt(OPENAI).fail(null);
    answer(request.startAttempt(OPENAI), chatReply());
    answer(request, chatReply());
    expect(seen).toEqual([
      ['chat gpt-4o', true, 5000, undefined],
      ['chat gpt-4o', true, 5000, 1],
    ]);
    expect(contentOf(t.carrier().attributes)).toEqual({});
  });

  test("capture to events writes each attempt's details and exception, and nothing on spans", async () => {
    const redact = vi.fn((content) => content);
    const t = setUp({ captureContent: 'event', redact });
    t.serve();
    t.serve({ status: 503, reply: { error: { message: 'Down' } } });
    expect(t.logs().map(({ eventName }) => eventName.split('.').at(-1))).toEqual([
      'details',
      'details',
      'exception',
    ]);
    expect(t.logs()[0].attributes[OUTPUT][0].parts).toEqual([{ type: 'text', content: 'Hello' }]);
    expect(t.logs()[0].spanContext.spanId).toBe(t.carriers()[0].spanContext().spanId);
    expect(t.logs()[2].attributes).toEqual({
      'exception.type': 'upstream_status',
      'exception.message': 'Down',
    });
    expect(t.carriers().map(({ attributes }) => contentOf(attributes))).toEqual([{}, {}]);
    expect(redact).toHaveBeenCalledTimes(2);
    await expectConforms(t);
  });
});

test("a credential from the request's body is not repeated by the upstream's error", async () => {
  const t = setUp({ captureContent: 'span_and_event' });
  const body = {
    ...ASK,
    mcp_servers: [{ type: 'url', name: 'files', authorization_token: 'hunter2-SECRET' }],
  };
  const reply = {
    type: 'error',
    error: { type: 'invalid_request_error', message: 'hunter2-SECRET was refused' },
  };
  const attributes = t.serve({ path: PATHS.messages, body, reply, status: 400 });
  expect(attributes['aisix.error_message']).toContain('REDACTED was refused');
  expect(await everything(t)).not.toContain('SECRET');
});
