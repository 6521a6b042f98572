import {
  anthropicMessages,
  callTarget,
  openaiChat,
  openaiResponses,
  Reply,
  startModelCall,
} from 'genai-conventions/protocols';
import { describe, expect, it } from 'vitest';
import { CAPTURE, contentOf, everythingIn, exchange, outputParts } from '../fetch/harness';
import { hasShared } from '../support/shared';
import { createTelemetry } from '../support/telemetry';
import { upstreamSchemaErrors } from '../support/upstream-schemas';
import { anthropic, bedrock, chat, framesOf, gemini, interactions, responses, SAMPLE, WIRES } from './wires';

const MEDIA = 'QUJD'.repeat(1_310_720);
const inputParts = (span) => contentOf(span, 'input.messages').flatMap((message) => message.parts);
const replied = async (wire, body) => outputParts(await exchange(wire, JSON.stringify(body), CAPTURE));
const streamed = async (wire, events) => outputParts(await exchange(wire, events.map(wire.frame), CAPTURE));

describe.each(WIRES)('$name', (wire) => {
  it('shows no content anywhere by default', async () => {
    const call = { ...wire, request: wire.rich('CANARY', 'CANARY') };
    const generation = { ...SAMPLE, reasoning: ['CANARY'], text: ['CANARY'], args: { CANARY: 'CANARY' } };
    const error = wire.errorEvent('someException', 'You said CANARY');
    for (const [body, status] of [
      [JSON.stringify(wire.plain(generation)), 200],
      [framesOf(wire, generation), 200],
      [[error].map(wire.frame), 200],
      [JSON.stringify(error), 400],
      ['CANARY', 200],
    ]) {
      expect(await everythingIn(await exchange(call, body, {}, { status }))).not.toContain('CANARY');
    }
  });

  if (!wire.textOnly)
    it('keeps the text, tools and tool result beside a 5 MB image', async () => {
      const { span } = await exchange({ ...wire, request: wire.rich('Look', MEDIA) }, '{}', CAPTURE);
      const [result, text, blob] = inputParts(span).slice(-3);
      expect([result.type, text]).toEqual(['tool_call_response', { type: 'text', content: 'Look' }]);
      expect(blob).toEqual({
        type: 'blob',
        modality: 'image',
        mime_type: 'image/png',
        content: expect.stringMatching(/^\[.{1,40}\]$/),
      });
      expect(contentOf(span, 'tool.definitions')).toEqual([
        { type: 'function', name: 'add', description: 'Look', parameters: { type: 'object' } },
      ]);
      if (wire !== chat)
        expect(contentOf(span, 'system_instructions')).toEqual([{ type: 'text', content: 'Look' }]);
    });

  it('fits long messages into a small limit, with no split character', async () => {
    const long = '🙂é'.repeat(9000);
    const { span } = await exchange(
      { ...wire, request: wire.rich(long, '') },
      framesOf(wire, { ...SAMPLE, text: [long] }),
      {
        ...CAPTURE,
        maxContentBytes: 2000,
      },
    );
    for (const name of ['input.messages', 'output.messages']) {
      const json = span.attributes[`gen_ai.${name}`];
      expect(Buffer.byteLength(json)).toBeLessThanOrEqual(2000);
      expect(json).toContain('🙂é🙂');
      expect(json).not.toMatch(/\\ud|\uFFFD/i);
      if (hasShared) expect(upstreamSchemaErrors(`gen_ai.${name}`, JSON.parse(json))).toEqual([]);
    }
  });
});

it.each([
  [chat, 'audio', { choices: [{ message: { content: 'Here', audio: { data: MEDIA } } }] }],
  [
    chat,
    'image',
    {
      choices: [
        {
          message: {
            content: 'Here',
            images: [{ type: 'image_url', image_url: { url: `data:image/png;base64,${MEDIA}` } }],
          },
        },
      ],
    },
  ],
  [
    responses,
    'image',
    {
      output: [
        { type: 'message', content: [{ type: 'output_text', text: 'Here' }] },
        { type: 'image_generation_call', result: MEDIA },
      ],
    },
  ],
  [
    gemini,
    'image',
    {
      candidates: [
        { content: { parts: [{ text: 'Here' }, { inlineData: { mimeType: 'image/png', data: MEDIA } }] } },
      ],
    },
  ],
  [
    interactions,
    'audio',
    {
      steps: [
        {
          type: 'model_output',
          content: [
            { type: 'text', text: 'Here' },
            { type: 'audio', data: MEDIA },
          ],
        },
      ],
    },
  ],
  [
    bedrock,
    'image',
    {
      output: {
        message: { content: [{ text: 'Here' }, { image: { format: 'png', source: { bytes: MEDIA } } }] },
      },
    },
  ],
])('replaces generated media with a placeholder (%#)', async (wire, modality, body) => {
  const parts = await replied(wire, body);
  expect([parts[0], parts.at(-1)]).toMatchObject([
    { content: 'Here' },
    { type: 'blob', modality, content: '[omitted]' },
  ]);
});

it('records media by reference', async () => {
  const content = [
    { type: 'image_url', image_url: { url: 'https://h.test/a.png' } },
    { type: 'file', file: { file_id: 'f1' } },
    { type: 'file', file: { file_data: 'data:application/pdf;base64,QUJD' } },
    { type: 'input_audio', input_audio: { format: 'wav', data: 'QUJD' } },
  ];
  const { span } = await exchange(
    { ...chat, request: { messages: [{ role: 'user', content }] } },
    '{}',
    CAPTURE,
  );
  expect(inputParts(span)).toMatchObject([
    { type: 'uri', modality: 'image', uri: 'https://h.test/a.png' },
    { type: 'file', modality: 'document', file_id: 'f1' },
    { type: 'blob', modality: 'document', mime_type: 'application/pdf' },
    { type: 'blob', modality: 'audio', mime_type: 'audio/wav' },
  ]);
  expect(JSON.stringify(span.attributes)).not.toContain('QUJD');
});

it.each([
  [
    anthropic,
    {
      content: [
        { type: 'server_tool_use', id: 's', name: 'web_search', input: { q: 'Q' } },
        { type: 'web_search_tool_result', tool_use_id: 's', content: ['R'] },
      ],
    },
  ],
  [responses, { output: [{ type: 'mcp_call', id: 's', name: 'ask', arguments: '{"q":"Q"}', output: 'R' }] }],
  [
    gemini,
    {
      candidates: [
        {
          content: {
            parts: [
              { executableCode: { id: 's', code: 'Q' } },
              { codeExecutionResult: { id: 's', output: 'R' } },
            ],
          },
        },
      ],
    },
  ],
  [
    interactions,
    {
      steps: [
        { type: 'google_search_call', id: 's', arguments: { queries: ['Q'] } },
        { type: 'google_search_result', call_id: 's', result: ['R'] },
      ],
    },
  ],
  [
    bedrock,
    {
      output: {
        message: {
          content: [
            { toolUse: { toolUseId: 's', type: 'server_tool_use', name: 'n', input: 'Q' } },
            { toolResult: { toolUseId: 's', type: 'n_result', content: [{ text: 'R' }] } },
          ],
        },
      },
    },
  ],
])("tells the provider's own tools from the client's (%#)", async (wire, body) => {
  const parts = await replied(wire, body);
  expect(parts).toMatchObject([
    { type: 'server_tool_call', id: 's' },
    { type: 'server_tool_call_response', id: 's' },
  ]);
  expect(JSON.stringify(parts)).toMatch(/"Q".*"R"/);
});

it.each([
  [
    anthropic,
    {
      content: [
        { type: 'redacted_thinking', data: 'SEALED' },
        { type: 'thinking', thinking: 'a', signature: 'SEALED' },
      ],
    },
  ],
  [responses, { output: [{ type: 'reasoning', encrypted_content: 'SEALED', summary: [{ text: 'a' }] }] }],
  [
    chat,
    {
      choices: [
        { message: { reasoning_details: [{ type: 'reasoning.encrypted', data: 'SEALED' }, { text: 'a' }] } },
      ],
    },
  ],
  [
    bedrock,
    {
      output: {
        message: {
          content: [
            { reasoningContent: { redactedContent: 'SEALED' } },
            { reasoningContent: { reasoningText: { text: 'a' } } },
          ],
        },
      },
    },
  ],
])('leaves out encrypted reasoning (%#)', async (wire, body) => {
  expect(await replied(wire, body)).toEqual([{ type: 'reasoning', content: 'a' }]);
});

it('assembles the arguments that Vertex AI streams value by value', async () => {
  const frame = (functionCall) => ({ candidates: [{ content: { parts: [{ functionCall }] } }] });
  const piece = (jsonPath, value) => frame({ partialArgs: [{ jsonPath, ...value }], willContinue: true });
  const parts = await streamed(gemini, [
    frame({ name: 'go', willContinue: true }),
    piece('$.to.city', { stringValue: 'Os' }),
    piece('$.to.city', { stringValue: 'lo' }),
    piece('$.days[0]', { numberValue: 3 }),
    piece('$.__proto__.polluted', { boolValue: true }),
    frame({}),
  ]);
  expect(parts).toEqual([{ type: 'tool_call', name: 'go', arguments: { to: { city: 'Oslo' }, days: [3] } }]);
  expect({}.polluted).toBeUndefined();
});

it("keeps an interaction's streamed tool step whole, and its echoed input out", async () => {
  const parts = await streamed(interactions, [
    {
      event_type: 'step.start',
      index: 0,
      step: { type: 'user_input', content: [{ type: 'text', text: 'Hi' }] },
    },
    { event_type: 'step.start', index: 1, step: { type: 'google_search_call', id: 's' } },
    {
      event_type: 'step.delta',
      index: 1,
      delta: { type: 'google_search_call', arguments: { queries: ['Q'] } },
    },
  ]);
  expect(parts).toMatchObject([
    { type: 'server_tool_call', id: 's', server_tool_call: { arguments: { queries: ['Q'] } } },
  ]);
});

it('survives a tool result with a cycle and a BigInt, and a request that throws when read', () => {
  const { genai, spans } = createTelemetry(CAPTURE);
  const content = { big: 10n };
  content.self = content;
  const hostile = new Proxy(
    {},
    {
      get() {
        throw new Error('no');
      },
    },
  );
  for (const body of [{ model: 'm', messages: [{ role: 'tool', content }] }, hostile]) {
    const call = startModelCall(genai, callTarget(openaiChat), body);
    call.event(hostile);
    call.response(chat.plain(SAMPLE));
    call.end();
  }
  expect(inputParts(spans()[0])[0].response).toEqual({ big: '10', self: '[circular]' });
  expect(spans().map((span) => span.attributes['gen_ai.usage.input_tokens'])).toEqual([60, 60]);
});

describe('for a gateway', () => {
  const core = { corePartsOnly: true };
  const user = (content) => ({ messages: [{ role: 'user', content }] });

  it.each([
    [openaiChat, user(null), true],
    [anthropicMessages, user(null), false],
    [openaiChat, [], false],
    [openaiChat, { messages: [{ content: 'a' }] }, false],
    [openaiChat, user(7), false],
    [openaiChat, user([{ text: 'a' }]), false],
    [openaiChat, user([{ type: 'text' }]), false],
    [anthropicMessages, user([{ type: 'tool_use', id: 't' }]), false],
    [openaiResponses, { input: [{ type: 'item_reference', id: 'i' }] }, false],
  ])('says whether a prompt converted cleanly (%#)', (mapper, body, clean) => {
    expect(mapper.readPrompt(body, core).clean).toBe(clean);
  });

  it('copies other parts whole', () => {
    const file = { type: 'file', file: { file_id: 'f1' } };
    expect(openaiChat.readPrompt(user([file]), core).messages[0].parts).toEqual([file]);
  });

  it('keeps counters as reported, and only core parts of the reply', () => {
    const reply = new Reply({ contentLimit: 100, ...core });
    const cache_creation = { ephemeral_5m_input_tokens: 4, ephemeral_1h_input_tokens: 6 };
    const usage = {
      input_tokens: 7,
      cache_creation_input_tokens: 10,
      cache_creation,
      speed: 'fast',
      service_tier: 'standard',
    };
    anthropicMessages.readResponse(
      {
        usage,
        content: [
          { type: 'server_tool_use', name: 's' },
          { type: 'text', text: 'a' },
        ],
      },
      reply,
    );
    expect(reply).toMatchObject({
      speed: 'fast',
      serviceTier: 'standard',
      usage: { input: 7, extraCacheWrite: 10, cacheWrite5m: 4, cacheWrite1h: 6 },
    });
    expect(reply.choices[0].parts()).toEqual([{ type: 'text', content: 'a' }]);
  });
});
