import { readFileSync } from 'node:fs';
import { AlwaysOffSampler } from '@opentelemetry/sdk-trace';
import Ajv from 'ajv';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createTelemetry } from '../support/telemetry';

const chat = { providerName: 'openai', requestModel: 'm' };
const INPUT = 'gen_ai.input.messages';
const say = (content, role = 'user') => ({ role, parts: [{ type: 'text', content }] });
const everything = ({ spans, logs }) =>
  JSON.stringify([
    spans().map(({ attributes, status, events }) => [attributes, status, events]),
    logs().map(({ attributes }) => attributes),
  ]);

function written(builder, content, options = {}, tracing = {}) {
  const telemetry = createTelemetry({ captureContent: true, ...options }, tracing);
  telemetry.genai[builder].start({ ...chat, toolName: 't', content: () => content }).end();
  return telemetry.onlySpan().attributes;
}
const input = (inputMessages, options, tracing) =>
  written('chat', { inputMessages }, options, tracing)[INPUT];
const result = (toolCallResult, options) =>
  JSON.parse(written('executeTool', { toolCallResult }, options)['gen_ai.tool.call.result']);

afterEach(() => vi.unstubAllEnvs());

describe('where content goes', () => {
  function destinations(options, tracing) {
    const { genai, spans, logs } = createTelemetry(options, tracing);
    const content = vi.fn(() => ({ inputMessages: [say('Hi')] }));
    genai.chat.start({ ...chat, content }).end();
    return [
      content.mock.calls.length > 0 && 'read',
      spans()[0]?.attributes[INPUT] && 'span',
      logs()[0]?.attributes[INPUT] && 'event',
    ].filter(Boolean);
  }

  test.each([
    [undefined, []],
    [false, []],
    [true, ['read', 'span']],
    ['span', ['read', 'span']],
    ['event', ['read', 'event']],
    ['span_and_event', ['read', 'span', 'event']],
  ])('captureContent %s', (captureContent, expected) => {
    expect(destinations({ captureContent })).toEqual(expected);
  });

  test.each([
    ['TRUE', ['read', 'span']],
    ['False', []],
    ['no_content', []],
    [' Span_Only ', ['read', 'span']],
    ['EVENT_ONLY', ['read', 'event']],
    ['SPAN_AND_EVENT', ['read', 'span', 'event']],
    ['no span please', []],
    ['', []],
  ])('the environment says "%s"', (value, expected) => {
    vi.stubEnv('OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT', value);
    expect(destinations({})).toEqual(expected);
    expect(destinations({ captureContent: false })).toEqual([]);
  });

  test('content is not read for a span that is not sampled, or for events that nobody collects', () => {
    expect(destinations({ captureContent: 'span' }, { sampler: new AlwaysOffSampler() })).toEqual([]);
    expect(destinations({ captureContent: 'event' }, { sampler: new AlwaysOffSampler() })).toEqual([
      'read',
      'event',
    ]);
    expect(destinations({ captureContent: 'event', loggerProvider: undefined })).toEqual([]);
  });

  test('content is taken when given, merges by attribute, and is left unchanged', () => {
    const { genai, onlySpan } = createTelemetry({ captureContent: true });
    const history = [say('Hi')];
    const span = genai.chat.start({
      ...chat,
      content: () => ({ inputMessages: history, outputMessages: [say('draft')] }),
    });
    history.push(say('added later'));
    span.end({
      content: () => ({
        outputMessages: Object.freeze([Object.freeze(say('final'))]),
        inputMessages: undefined,
      }),
    });
    expect(JSON.parse(onlySpan().attributes[INPUT])).toEqual([say('Hi')]);
    expect(JSON.parse(onlySpan().attributes['gen_ai.output.messages'])).toEqual([say('final')]);
  });
});

describe('any value can be captured', () => {
  test.each([
    [{ a: 1 }, { a: 1 }],
    ['{"a":1}', { a: 1 }],
    ['{not json', { value: '{not json' }],
    ['text', { value: 'text' }],
    [0, { value: 0 }],
    [false, { value: false }],
    [[1, undefined], { value: [1, null] }],
    [new Date(0), { value: '1970-01-01T00:00:00.000Z' }],
    [
      { big: 10n, nan: Number.NaN, fn() {} },
      { big: '10', nan: null },
    ],
    [new Map([['k', new Set([1])]]), { k: [1] }],
    [JSON.parse('{"__proto__":{"a":1}}'), JSON.parse('{"__proto__":{"a":1}}')],
  ])('a tool result of %o is written as %j', (value, expected) => {
    expect(result(value)).toEqual(expected);
  });

  test('a cycle is marked, and an object used twice is not', () => {
    const shared = { n: 1 };
    const cyclic = { a: shared, b: shared };
    cyclic.self = cyclic;
    expect(result(cyclic)).toEqual({ a: shared, b: shared, self: '[circular]' });
  });

  test('deep nesting, a throwing getter and an exploding graph all end in valid JSON', () => {
    const deep = JSON.parse(`${'{"a":'.repeat(20_000)}1${'}'.repeat(20_000)}`);
    expect(JSON.stringify(result(deep))).toMatch(/^(\{"a":){50,64}"\[too deep\]"/);
    const hostile = Object.defineProperty({}, 'x', { enumerable: true, get: () => hostile.y.z });
    expect(result({ ok: 1, hostile })).toEqual({ ok: 1, hostile: { x: '[unreadable]' } });
    const graph = Array.from({ length: 50 }).reduce((inner) => ({ left: inner, right: inner }), {});
    expect(result(graph)).toHaveProperty('left');
  });

  test('what does not fit the schema is dropped, and the rest kept', () => {
    const messages = [
      null,
      { role: 1, parts: [] },
      { role: 'user', name: 5, parts: ['x', { content: 'untyped' }, ...say('ok').parts] },
    ];
    expect(JSON.parse(input(messages))).toEqual([say('ok')]);
    expect(input('not a list')).toBeUndefined();
  });
});

describe('the cap', () => {
  const fifty = Array.from({ length: 50 }, (_, i) => say(`${i}:${'né🙂"'.repeat(200)}`));
  const expectNewestWithin = (json, cap) => {
    expect(Buffer.byteLength(json)).toBeLessThanOrEqual(cap);
    expect(Buffer.byteLength(json)).toBeGreaterThan(cap / 2);
    expect(json).not.toMatch(/\\ud[89ab]/);
    expect(JSON.parse(json).at(-1).parts[0].content).toMatch(/^49:né/);
  };

  test('the oldest messages go, and texts are shortened', () =>
    expectNewestWithin(input(fifty, { maxContentBytes: 2000 }), 2000));

  test.each(['OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT', 'OTEL_SPAN_ATTRIBUTE_VALUE_LENGTH_LIMIT'])(
    '%s lowers it',
    (name) => {
      vi.stubEnv(name, '2000');
      expectNewestWithin(input(fifty), 2000);
    },
  );

  test("so does a limit in the SDK's options", () => {
    expectNewestWithin(input(fifty, {}, { spanLimits: { attributeValueLengthLimit: 2000 } }), 2000);
  });

  test('one huge text is shortened and its neighbours stay whole', () => {
    const [first, huge, last] = JSON.parse(input([say('first'), say('x'.repeat(20_000_000)), say('last')]));
    expect([first, last]).toEqual([say('first'), say('last')]);
    expect(huge.parts[0].content).toMatch(/^x{120000,}…$/);
  });

  test('a very long history keeps its end', () => {
    const kept = JSON.parse(input(Array.from({ length: 300_000 }, (_, i) => say(String(i)))));
    expect(kept.at(-1)).toEqual(say('299999'));
    expect(kept.length).toBeGreaterThan(1500);
  });

  test('a value of exactly the cap is whole', () => {
    const json = JSON.stringify([say('é'.repeat(100))]);
    expect(input(JSON.parse(json), { maxContentBytes: Buffer.byteLength(json) })).toBe(json);
  });

  const text = fc
    .tuple(fc.string({ unit: 'grapheme', maxLength: 8 }), fc.nat(400))
    .map(([unit, times]) => unit.repeat(times));
  const anything = fc.anything({
    withBigInt: true,
    withMap: true,
    withSet: true,
    withDate: true,
    withTypedArray: true,
    withNullPrototype: true,
  });
  const part = fc.oneof(
    fc.record({ type: fc.constant('text'), content: text }),
    fc.record({ type: fc.constant('tool_call'), name: text, arguments: anything }),
    anything,
  );
  const messages = fc.array(
    fc.oneof(
      fc.record({
        parts: fc.array(part),
        role: fc.constant('user'),
        name: anything,
        finish_reason: anything,
      }),
      anything,
    ),
  );
  const records = fc.array(
    fc.record({
      id: anything,
      score: anything,
      content: fc.oneof(text, anything),
      metadata: anything,
      type: text,
      name: text,
    }),
  );

  test.each([
    ['chat', 'inputMessages', INPUT, messages],
    ['chat', 'outputMessages', 'gen_ai.output.messages', messages],
    ['chat', 'systemInstructions', 'gen_ai.system_instructions', fc.array(part)],
    ['chat', 'toolDefinitions', 'gen_ai.tool.definitions', records],
    ['retrieval', 'retrievalDocuments', 'gen_ai.retrieval.documents', records],
    ['searchMemory', 'memoryRecords', 'gen_ai.memory.records', records],
    ['executeTool', 'toolCallArguments', 'gen_ai.tool.call.arguments', fc.oneof(anything, text, records)],
  ])('%s: any %s under any cap is valid and fits', (builder, name, key, values) => {
    const schema = JSON.parse(readFileSync(`spec/schemas/${key.replace(/[._]/g, '-')}.json`, 'utf8'));
    const validate = new Ajv({ strict: false, validateFormats: false }).compile(schema);
    let captured = 0;
    fc.assert(
      fc.property(values, fc.integer({ min: 1, max: 4000 }), (value, maxContentBytes) => {
        const json = written(builder, { [name]: value }, { maxContentBytes })[key];
        if (json === undefined) return;
        captured++;
        expect(Buffer.byteLength(json)).toBeLessThanOrEqual(maxContentBytes);
        expect(validate(JSON.parse(json))).toBe(true);
      }),
      { numRuns: 200 },
    );
    expect(captured).toBeGreaterThan(50);
  });
});

describe('what is never captured', () => {
  const media = 'iVBORw0KGgo'.repeat(500_000);

  test('a blob keeps its modality and type, and the text beside it', () => {
    const blob = { type: 'blob', modality: 'image', mime_type: 'image/png' };
    const [{ parts }] = JSON.parse(
      input([{ role: 'user', parts: [{ ...blob, content: media }, ...say('Look').parts] }]),
    );
    expect(parts).toEqual([{ ...blob, content: '[omitted: 5500000 bytes]' }, ...say('Look').parts]);
  });

  test.each([
    [{ url: `data:image/png;base64,${media}` }],
    [{ content: [{ type: 'image', mimeType: 'image/png', data: 'iVBORw0KGgo=' }] }],
    [{ source: { bytes: media } }],
    [{ file: Buffer.from(media) }],
    [{ url: media }],
    [{ type: 'input_file', file_data: 'iVBORw0KGgo=' }],
    [{ url: `data:image/png;base64,${`${'iVBORw0KGgo'.repeat(7)}\r\n`.repeat(50)}` }],
    [{ text: JSON.stringify([{ type: 'image', mimeType: 'image/png', data: media }]) }],
  ])('media in a tool result becomes a placeholder (%#)', (value) => {
    const json = JSON.stringify(result(value));
    expect(json).toContain('[omitted: ');
    expect(json).not.toContain('iVBORw0KGgo');
  });

  test.each([
    [{ headers: { Authorization: 'Bearer SECRET', 'X-Api-Key': 'SECRET' } }],
    [{ type: 'mcp', headers: { 'x-anything': 'SECRET' }, authorization_token: 'SECRET' }],
    [{ link: 'see https://me:SECRET@host/a?X-Amz-Signature=SECRET&sig=SECRET' }],
    [{ type: 'reasoning', encrypted_content: 'SECRET', signature: 'SECRET' }],
    [{ api_key: { value: 'SECRET' }, cookie: { sid: 'SECRET' }, headers: [['authorization', 'SECRET']] }],
    [{ OPENAI_API_KEY: 'SECRET', secretAccessKey: 'SECRET', db_password: 'SECRET', id_token: 'SECRET' }],
    [{ type: 'tool_call', arguments: '{"user":"ada","password":"SECRET"}' }],
    [{ authentication: { type: 'api_key', key: 'SECRET' } }],
    [{ type: 'redacted_thinking', data: 'SECRET' }],
  ])('credentials and encrypted reasoning are removed (%#)', (value) => {
    expect(JSON.stringify(result(value))).not.toContain('SECRET');
  });

  test('ordinary data that looks a little like those is kept', () => {
    const value = {
      data: 'plain',
      mimeType: 'text/plain',
      result: 'success',
      max_tokens: 5,
      valid_token: 'yes',
      names: 'Ada1\nBob2\n'.repeat(100),
      json: '{"data": "plain", "key": "k"}',
      key: 'k',
      token: 'the',
      headers: ['a'],
      properties: { password: { type: 'string' } },
      url: 'https://host/a@b?q=1',
    };
    expect(result(value)).toEqual(value);
  });

  test('with capture off, an error message is nowhere', () => {
    const telemetry = createTelemetry({ onContent: () => {} });
    telemetry.genai.chat.start(chat).fail(new Error('CANARY'));
    telemetry.genai.events.clientOperationException.emit({
      exceptionMessage: 'CANARY',
      exceptionStacktrace: '  at CANARY',
    });
    expect(telemetry.logs().map(({ attributes }) => attributes)).toEqual([
      { 'exception.type': 'Error' },
      { 'exception.type': '_OTHER' },
    ]);
    expect(everything(telemetry)).not.toContain('CANARY');
  });

  test('with capture on, an error message is written without its credentials', () => {
    const telemetry = createTelemetry({ captureContent: true });
    telemetry.genai.chat
      .start(chat)
      .fail(
        new Error(
          'POST https://u:SECRET@h/v1?key=SECRET: bad key sk-SECRET12345\n    at https://h/?key=SECRET',
        ),
      );
    expect(telemetry.onlySpan().status.message).toContain('POST https://REDACTED@h/v1?key=REDACTED');
    expect(telemetry.logs()[0].attributes['exception.stacktrace']).toContain('content.test.ts');
    expect(everything(telemetry)).not.toContain('SECRET');
  });
});

describe('redact and onContent', () => {
  const mask = (content) => JSON.parse(JSON.stringify(content).replaceAll('CANARY', '***'));
  function failWithCanaries(options, tracing) {
    const telemetry = createTelemetry(options, tracing);
    telemetry.genai.chat
      .start({
        ...chat,
        content: () => ({ inputMessages: [say('I am CANARY')], promptVariable: { who: 'CANARY' } }),
      })
      .fail(new Error('no CANARY'));
    return telemetry;
  }

  test('redact edits everything before it is written anywhere', () => {
    const onContent = vi.fn();
    const telemetry = failWithCanaries({ captureContent: 'span_and_event', redact: mask, onContent });
    expect(everything(telemetry)).not.toContain('CANARY');
    expect(JSON.parse(telemetry.onlySpan().attributes[INPUT])).toEqual([say('I am ***')]);
    expect(onContent.mock.calls.map(([content]) => content)).toEqual([
      { inputMessages: [say('I am ***')], promptVariable: { who: '***' }, errorMessage: 'no ***' },
    ]);
  });

  test.each([
    ['throws', () => JSON.parse('{')],
    ['returns nothing', () => {}],
    ['is asynchronous', async () => JSON.parse('{')],
    ['returns nonsense', () => ({ inputMessages: 7 })],
  ])('when redact %s, the content is dropped and the span ends', (_, redact) => {
    const telemetry = failWithCanaries({ captureContent: 'span_and_event', redact });
    expect(telemetry.onlySpan().attributes[INPUT]).toBeUndefined();
    expect(everything(telemetry)).not.toContain('CANARY');
  });

  test('redact sees an error message before it is cut, and no stack line repeats it', () => {
    const redact = (content) => ({ errorMessage: content.errorMessage.replace(/\d{16}/g, '[card]') });
    const telemetry = createTelemetry({ captureContent: true, redact });
    const error = new Error(`${'x '.repeat(1018)}4111111111111111`);
    error.stack += '\nCaused by: a note\n  at home, 4111111111111111 was written';
    telemetry.genai.chat.start(chat).fail(error);
    expect(telemetry.onlySpan().status.message).toMatch(/\[card\]$/);
    expect(everything(telemetry)).not.toContain('411111');
  });

  test("onContent gets what 'v1.41' must leave out", () => {
    const onContent = vi.fn();
    const retrievalDocuments = [{ id: 'a' }, { id: 'b', score: 1 }];
    const attributes = written('retrieval', { retrievalDocuments }, { conventions: 'v1.41', onContent });
    expect(attributes['gen_ai.retrieval.documents']).toBe('[{"id":"b","score":1}]');
    expect(onContent.mock.calls[0][0]).toEqual({ retrievalDocuments });
  });

  test("redact works on a copy, never on the application's messages", () => {
    const messages = [say('mine')];
    const redact = (content) => {
      content.inputMessages[0].parts[0].content = 'edited';
      return content;
    };
    expect(JSON.parse(input(messages, { redact }))).toEqual([say('edited')]);
    expect(messages).toEqual([say('mine')]);
  });

  test('onContent gets content that is neither captured nor sampled', () => {
    const onContent = vi.fn();
    failWithCanaries({ onContent }, { sampler: new AlwaysOffSampler() });
    expect(onContent.mock.calls).toMatchObject([
      [{ inputMessages: [say('I am CANARY')] }, { name: 'chat m' }],
    ]);
  });

  test('onContent gets it uncapped, and can leave a reference on the span', () => {
    const onContent = ({ inputMessages }, { span }) =>
      span.setAttribute('stored', inputMessages[0].parts[0].content.length);
    const attributes = written(
      'chat',
      { inputMessages: [say('x'.repeat(500_000))] },
      { captureContent: false, onContent },
    );
    expect(attributes.stored).toBe(500_000);
    expect(attributes[INPUT]).toBeUndefined();
  });
});

test("conventions: 'v1.41' gives each output message its finish reason", () => {
  const { genai, onlySpan } = createTelemetry({ captureContent: true, conventions: 'v1.41' });
  genai.chat.start({ ...chat, requestChoiceCount: 5 }).cancel({
    responseFinishReasons: ['tool_use', 'MAX_TOKENS', 'end_turn', 'pause_turn'],
    content: () => ({ outputMessages: [...'abcde'].map((text) => say(text)) }),
  });
  const messages = JSON.parse(onlySpan().attributes['gen_ai.output.messages']);
  expect(messages.map((message) => message.finish_reason)).toEqual([
    'tool_call',
    'length',
    'stop',
    'pause_turn',
    'error',
  ]);
});
