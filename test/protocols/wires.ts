// One generation, written in each protocol: as a plain body and as a stream.
import { EventStreamCodec } from '@smithy/eventstream-codec';
import { sseFrame } from '../support/loopback';

const codec = new EventStreamCodec(
  (bytes) => new TextDecoder().decode(bytes),
  (text) => new TextEncoder().encode(text),
);

/** `{ messageStop: {…} }` as a message of the AWS event stream. */
export function awsFrame(event) {
  const [[type, payload]] = Object.entries(event);
  const kind = type.endsWith('Exception') ? 'exception' : 'event';
  const headers = {
    ':message-type': { type: 'string', value: kind },
    [`:${kind}-type`]: { type: 'string', value: type },
  };
  return codec.encode({ headers, body: new TextEncoder().encode(JSON.stringify(payload)) });
}

/** `input` and `output` are totals; `cached` and `thought` are shares of them. */
export const SAMPLE = {
  reasoning: ['Think', 'ing'],
  text: ['né', '🙂', ' "ok"'],
  args: { a: 1 },
  input: 60,
  cached: 32,
  output: 25,
  thought: 16,
};

const halves = (args) => {
  const json = [...JSON.stringify(args)];
  return [json.slice(0, 3).join(''), json.slice(3).join('')];
};
const whole = (fragments) => fragments.join('');
const IMAGE = (data) => `data:image/png;base64,${data}`;

const chatUsage = (g) => ({
  prompt_tokens: g.input,
  completion_tokens: g.output,
  total_tokens: g.input + g.output,
  prompt_tokens_details: { cached_tokens: g.cached },
  completion_tokens_details: { reasoning_tokens: g.thought },
});
export const chatChunk = (delta, finish_reason = null, index = 0) => ({
  id: 'r1',
  model: 'm1',
  choices: [{ index, delta, finish_reason }],
  usage: null,
});

export const chat = {
  name: 'Chat Completions',
  url: 'https://api.openai.com/v1/chat/completions',
  finish: 'tool_calls',
  request: { model: 'm', messages: [{ role: 'user', content: 'Hi' }] },
  rich: (words, image) => ({
    model: 'm',
    temperature: 0,
    seed: 0,
    tools: [
      { type: 'function', function: { name: 'add', description: words, parameters: { type: 'object' } } },
    ],
    messages: [
      { role: 'system', content: words },
      { role: 'tool', tool_call_id: 't0', content: words },
      {
        role: 'user',
        content: [
          { type: 'text', text: words },
          { type: 'image_url', image_url: { url: IMAGE(image) } },
        ],
      },
    ],
  }),
  plain: (g) => ({
    id: 'r1',
    model: 'm1',
    choices: [
      {
        index: 0,
        finish_reason: 'tool_calls',
        message: {
          role: 'assistant',
          reasoning_content: whole(g.reasoning),
          content: whole(g.text),
          tool_calls: [
            { id: 't1', type: 'function', function: { name: 'add', arguments: JSON.stringify(g.args) } },
          ],
        },
      },
    ],
    usage: chatUsage(g),
  }),
  events: (g) => [
    chatChunk({ role: 'assistant', content: '' }),
    ...g.reasoning.map((reasoning_content) => chatChunk({ reasoning_content })),
    ...g.text.map((content) => chatChunk({ content })),
    chatChunk({
      tool_calls: [{ index: 0, id: 't1', type: 'function', function: { name: 'add', arguments: '' } }],
    }),
    ...halves(g.args).map((piece) =>
      chatChunk({ tool_calls: [{ index: 0, function: { arguments: piece } }] }),
    ),
    chatChunk({}, 'tool_calls'),
    { id: 'r1', model: 'm1', choices: [], usage: chatUsage(g) },
    '[DONE]',
  ],
  frame: sseFrame,
  errorEvent: (code, message) => ({ error: { code, message } }),
};

export const completions = {
  name: 'Completions',
  url: 'https://api.openai.com/v1/completions',
  finish: 'stop',
  textOnly: true,
  request: { model: 'm', prompt: 'Hi' },
  rich: (words) => ({ model: 'm', temperature: 0, seed: 0, prompt: words }),
  plain: (g) => ({
    id: 'r1',
    model: 'm1',
    choices: [{ index: 0, text: whole(g.text), finish_reason: 'stop' }],
    usage: chatUsage(g),
  }),
  events: (g) => [
    ...['', ...g.text].map((text) => ({
      id: 'r1',
      model: 'm1',
      choices: [{ index: 0, text, finish_reason: null }],
    })),
    { id: 'r1', model: 'm1', choices: [{ index: 0, text: '', finish_reason: 'stop' }] },
    { id: 'r1', model: 'm1', choices: [], usage: chatUsage(g) },
    '[DONE]',
  ],
  frame: sseFrame,
  errorEvent: chat.errorEvent,
};

export const responses = {
  name: 'Responses',
  url: 'https://api.openai.com/v1/responses',
  finish: 'tool_calls',
  request: { model: 'm', input: 'Hi' },
  rich: (words, image) => ({
    model: 'm',
    temperature: 0,
    instructions: words,
    tools: [{ type: 'function', name: 'add', description: words, parameters: { type: 'object' } }],
    input: [
      { type: 'function_call_output', call_id: 't0', output: words },
      {
        role: 'user',
        content: [
          { type: 'input_text', text: words },
          { type: 'input_image', image_url: IMAGE(image) },
        ],
      },
    ],
  }),
  plain: (g) => ({
    id: 'r1',
    object: 'response',
    model: 'm1',
    status: 'completed',
    error: null,
    output: [
      { type: 'reasoning', id: 'i0', summary: [{ type: 'summary_text', text: whole(g.reasoning) }] },
      {
        type: 'message',
        id: 'i1',
        role: 'assistant',
        content: [{ type: 'output_text', text: whole(g.text) }],
      },
      { type: 'function_call', id: 'i2', call_id: 't1', name: 'add', arguments: JSON.stringify(g.args) },
    ],
    usage: {
      input_tokens: g.input,
      output_tokens: g.output,
      total_tokens: g.input + g.output,
      input_tokens_details: { cached_tokens: g.cached },
      output_tokens_details: { reasoning_tokens: g.thought },
    },
  }),
  events(g) {
    const response = responses.plain(g);
    const item = (output_index, empty, type, deltas) => [
      {
        type: 'response.output_item.added',
        output_index,
        item: { ...response.output[output_index], ...empty },
      },
      ...deltas.map((delta) => ({ type: `response.${type}.delta`, output_index, delta })),
      { type: 'response.output_item.done', output_index, item: response.output[output_index] },
    ];
    return [
      { type: 'response.created', response: { ...response, status: 'in_progress', output: [], usage: null } },
      ...item(0, { summary: [] }, 'reasoning_summary_text', g.reasoning),
      ...item(1, { content: [] }, 'output_text', g.text),
      ...item(2, { arguments: '' }, 'function_call_arguments', halves(g.args)),
      { type: 'response.completed', response },
    ].map((event, sequence_number) => ({ ...event, sequence_number }));
  },
  frame: sseFrame,
  errorEvent: (code, message) => ({ type: 'error', code, message }),
};

const anthropicInput = (g) => ({ input_tokens: g.input - g.cached, cache_read_input_tokens: g.cached });
const anthropicOutput = (g) => ({
  output_tokens: g.output,
  output_tokens_details: { thinking_tokens: g.thought },
});

export const anthropic = {
  name: 'Anthropic Messages',
  url: 'https://api.anthropic.com/v1/messages',
  finish: 'tool_use',
  request: { model: 'm', max_tokens: 64, messages: [{ role: 'user', content: 'Hi' }] },
  rich: (words, data) => ({
    model: 'm',
    temperature: 0,
    system: words,
    tools: [{ name: 'add', description: words, input_schema: { type: 'object' } }],
    messages: [
      {
        role: 'user',
        content: [
          { type: 'tool_result', tool_use_id: 't0', content: words },
          { type: 'text', text: words },
          { type: 'image', source: { type: 'base64', media_type: 'image/png', data } },
        ],
      },
    ],
  }),
  plain: (g) => ({
    id: 'r1',
    type: 'message',
    role: 'assistant',
    model: 'm1',
    stop_reason: 'tool_use',
    content: [
      { type: 'thinking', thinking: whole(g.reasoning), signature: 'c2ln' },
      { type: 'text', text: whole(g.text) },
      { type: 'tool_use', id: 't1', name: 'add', input: g.args },
    ],
    usage: { ...anthropicInput(g), ...anthropicOutput(g) },
  }),
  events(g) {
    const block = (index, content_block, type, key, fragments) => [
      { type: 'content_block_start', index, content_block },
      ...fragments.map((piece) => ({ type: 'content_block_delta', index, delta: { type, [key]: piece } })),
      { type: 'content_block_stop', index },
    ];
    const usage = { ...anthropicInput(g), output_tokens: 1 };
    return [
      { type: 'message_start', message: { ...anthropic.plain(g), stop_reason: null, content: [], usage } },
      ...block(0, { type: 'thinking', thinking: '' }, 'thinking_delta', 'thinking', g.reasoning),
      ...block(1, { type: 'text', text: '' }, 'text_delta', 'text', g.text),
      ...block(
        2,
        { type: 'tool_use', id: 't1', name: 'add', input: {} },
        'input_json_delta',
        'partial_json',
        halves(g.args),
      ),
      { type: 'message_delta', delta: { stop_reason: 'tool_use' }, usage: anthropicOutput(g) },
      { type: 'message_stop' },
    ];
  },
  frame: sseFrame,
  errorEvent: (type, message) => ({ type: 'error', error: { type, message } }),
};

const geminiFrame = (parts, g) => ({
  responseId: 'r1',
  modelVersion: 'm1',
  candidates: [{ content: { role: 'model', parts }, finishReason: g && 'STOP' }],
  usageMetadata: g && {
    promptTokenCount: g.input,
    cachedContentTokenCount: g.cached,
    candidatesTokenCount: g.output - g.thought,
    thoughtsTokenCount: g.thought,
    totalTokenCount: g.input + g.output,
  },
});
const geminiCall = (g) => ({
  functionCall: { id: 't1', name: 'add', args: g.args },
  thoughtSignature: 'c2ln',
});

export const gemini = {
  name: 'Gemini',
  url: 'https://generativelanguage.googleapis.com/v1beta/models/m:streamGenerateContent?alt=sse',
  finish: 'STOP',
  hasNoTerminalEvent: true,
  request: { contents: [{ role: 'user', parts: [{ text: 'Hi' }] }] },
  rich: (text, data) => ({
    generationConfig: { temperature: 0, seed: 0 },
    systemInstruction: { parts: [{ text }] },
    tools: [{ functionDeclarations: [{ name: 'add', description: text, parameters: { type: 'OBJECT' } }] }],
    contents: [
      {
        role: 'user',
        parts: [
          { functionResponse: { name: 'add', response: { text } } },
          { text },
          { inlineData: { mimeType: 'image/png', data } },
        ],
      },
    ],
  }),
  plain: (g) =>
    geminiFrame([{ text: whole(g.reasoning), thought: true }, { text: whole(g.text) }, geminiCall(g)], g),
  events: (g) => [
    ...['', ...g.reasoning].map((text) => geminiFrame([{ text, thought: true }])),
    ...g.text.map((text) => geminiFrame([{ text }])),
    geminiFrame([geminiCall(g)], g),
  ],
  frame: (event) => `data: ${JSON.stringify(event)}\r\n\r\n`,
  errorEvent: (status, message) => ({ error: { code: 503, status, message } }),
};

export const geminiArray = {
  ...gemini,
  name: 'Gemini as a JSON array',
  url: 'https://generativelanguage.googleapis.com/v1beta/models/m:streamGenerateContent',
  frame: (event, position, all) =>
    `${position === 0 ? '[' : ',\r\n'}${JSON.stringify(event, null, 2)}${position === all.length - 1 ? '\n]' : ''}`,
};

export const interactions = {
  name: 'Gemini Interactions',
  url: 'https://generativelanguage.googleapis.com/v1beta/interactions',
  finish: 'tool_calls',
  request: { model: 'm', input: 'Hi' },
  rich: (text, data) => ({
    model: 'm',
    generation_config: { temperature: 0, seed: 0 },
    system_instruction: text,
    tools: [{ type: 'function', name: 'add', description: text, parameters: { type: 'object' } }],
    input: [
      { type: 'function_result', call_id: 't0', result: text },
      {
        type: 'user_input',
        content: [
          { type: 'text', text },
          { type: 'image', mime_type: 'image/png', data },
        ],
      },
    ],
  }),
  plain: (g) => ({
    id: 'r1',
    model: 'm1',
    status: 'requires_action',
    steps: [
      { type: 'thought', signature: 'c2ln', summary: [{ type: 'text', text: whole(g.reasoning) }] },
      { type: 'model_output', content: [{ type: 'text', text: whole(g.text) }] },
      { type: 'function_call', id: 't1', name: 'add', arguments: g.args },
    ],
    usage: {
      total_input_tokens: g.input,
      total_cached_tokens: g.cached,
      total_output_tokens: g.output - g.thought,
      total_thought_tokens: g.thought,
      total_tokens: g.input + g.output,
    },
  }),
  events(g) {
    const step = (index, start, deltas) => [
      { event_type: 'step.start', index, step: start },
      ...deltas.map((delta) => ({ event_type: 'step.delta', index, delta })),
      { event_type: 'step.stop', index },
    ];
    const texts = (fragments) => fragments.map((text) => ({ type: 'text', text }));
    return [
      { event_type: 'interaction.created', interaction: { id: 'r1', model: 'm1', status: 'in_progress' } },
      ...step(
        0,
        { type: 'thought' },
        texts(g.reasoning).map((content) => ({ type: 'thought_summary', content })),
      ),
      ...step(1, { type: 'model_output' }, texts(g.text)),
      ...step(
        2,
        { type: 'function_call', id: 't1', name: 'add', arguments: {} },
        halves(g.args).map((piece) => ({ type: 'arguments_delta', arguments: piece })),
      ),
      { event_type: 'interaction.completed', interaction: { ...interactions.plain(g), steps: undefined } },
    ].map((event, position) => ({ ...event, event_id: `e${position}` }));
  },
  frame: sseFrame,
  errorEvent: (code, message) => ({ event_type: 'error', error: { code, message } }),
};

const bedrockUsage = (g) => ({
  inputTokens: g.input - g.cached,
  cacheReadInputTokens: g.cached,
  outputTokens: g.output,
});

export const bedrock = {
  name: 'Bedrock Converse',
  url: 'https://bedrock-runtime.us-east-1.amazonaws.com/model/m/converse-stream',
  finish: 'tool_use',
  // It reports no id, model or reasoning count.
  isAnonymous: true,
  request: { messages: [{ role: 'user', content: [{ text: 'Hi' }] }] },
  rich: (text, bytes) => ({
    inferenceConfig: { temperature: 0 },
    system: [{ text }],
    toolConfig: {
      tools: [{ toolSpec: { name: 'add', description: text, inputSchema: { json: { type: 'object' } } } }],
    },
    messages: [
      {
        role: 'user',
        content: [
          { toolResult: { toolUseId: 't0', content: [{ text }] } },
          { text },
          { image: { format: 'png', source: { bytes } } },
        ],
      },
    ],
  }),
  plain: (g) => ({
    stopReason: 'tool_use',
    output: {
      message: {
        role: 'assistant',
        content: [
          { reasoningContent: { reasoningText: { text: whole(g.reasoning), signature: 'c2ln' } } },
          { text: whole(g.text) },
          { toolUse: { toolUseId: 't1', name: 'add', input: g.args } },
        ],
      },
    },
    usage: bedrockUsage(g),
  }),
  events(g) {
    const delta = (contentBlockIndex, value) => ({ contentBlockDelta: { contentBlockIndex, delta: value } });
    return [
      { messageStart: { role: 'assistant' } },
      ...g.reasoning.map((text) => delta(0, { reasoningContent: { text } })),
      ...g.text.map((text) => delta(1, { text })),
      { contentBlockStart: { contentBlockIndex: 2, start: { toolUse: { toolUseId: 't1', name: 'add' } } } },
      ...halves(g.args).map((input) => delta(2, { toolUse: { input } })),
      { messageStop: { stopReason: 'tool_use' } },
      { metadata: { usage: bedrockUsage(g) } },
    ];
  },
  frame: awsFrame,
  errorEvent: (code, message) => ({ [code]: { message } }),
};

export const WIRES = [chat, completions, responses, anthropic, gemini, geminiArray, interactions, bedrock];
export const SSE_WIRES = [chat, completions, responses, anthropic, gemini, interactions];

export const framesOf = (wire, generation = SAMPLE) => wire.events(generation).map(wire.frame);

/** The frames of a stream up to and including its first fragment of text. */
export function leadingFrames(wire) {
  const count = wire.events(SAMPLE).findIndex((event) => JSON.stringify(event).includes('"né"')) + 1;
  return framesOf(wire).slice(0, count);
}

export function expectedParts(wire, g = SAMPLE) {
  const parts = [
    { type: 'reasoning', content: whole(g.reasoning) },
    { type: 'text', content: whole(g.text) },
    { type: 'tool_call', id: 't1', name: 'add', arguments: g.args },
  ];
  return parts.filter((part) => part.content !== '' && (!wire.textOnly || part.type === 'text'));
}

export const expectedUsage = (wire, g = SAMPLE) => ({
  in: g.input,
  out: g.output,
  read: g.cached,
  think: wire.isAnonymous ? undefined : g.thought,
});
