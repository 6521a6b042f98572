import { EventStreamCodec } from '@smithy/eventstream-codec';
import type { ProtocolName } from 'genai-conventions/protocols';
import { fragments, INPUT_TOKENS, OUTPUT_TOKENS, type Size, toolsOf, turnsOf } from './conversation';
import { chat, completions, embeddings, responses, vectorsOf } from './openai';
import { type Exchange, encode, jsonBody, sseBody } from './wire';

const GEMINI_URL = 'https://generativelanguage.googleapis.com/v1beta';

function anthropic(size: Size): Exchange {
  const model = 'claude-sonnet-4-5';
  const usage = { input_tokens: INPUT_TOKENS, output_tokens: 1 };
  return {
    url: 'https://api.anthropic.com/v1/messages',
    request: {
      model,
      max_tokens: 4096,
      stream: true,
      messages: turnsOf(size).map(({ role, text }) => ({ role, content: [{ type: 'text', text }] })),
      tools: toolsOf(size).map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters })),
    },
    ...sseBody([
      { type: 'message_start', message: { id: 'msg_1', role: 'assistant', model, content: [], usage } },
      { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
      ...fragments(size.chunks).map((text) => ({
        type: 'content_block_delta',
        index: 0,
        delta: { type: 'text_delta', text },
      })),
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage: { output_tokens: OUTPUT_TOKENS } },
      { type: 'message_stop' },
    ]),
  };
}

function gemini(size: Size): Exchange {
  const event = (text: string, candidatesTokenCount: number, finishReason?: string): object => ({
    candidates: [{ content: { parts: [{ text }], role: 'model' }, finishReason, index: 0 }],
    usageMetadata: { promptTokenCount: INPUT_TOKENS, candidatesTokenCount },
    modelVersion: 'gemini-2.5-flash',
    responseId: 'r1',
  });
  return {
    url: `${GEMINI_URL}/models/gemini-2.5-flash:streamGenerateContent?alt=sse`,
    request: {
      contents: turnsOf(size).map(({ role, text }) => ({
        role: role === 'user' ? role : 'model',
        parts: [{ text }],
      })),
      tools: [{ functionDeclarations: toolsOf(size) }],
    },
    ...sseBody([
      ...fragments(size.chunks).map((text, at) => event(text, at)),
      event('', OUTPUT_TOKENS, 'STOP'),
    ]),
  };
}

function geminiEmbeddings(size: Size): Exchange {
  const model = 'models/gemini-embedding-001';
  return {
    url: `${GEMINI_URL}/${model}:batchEmbedContents`,
    request: { requests: turnsOf(size).map(({ text }) => ({ model, content: { parts: [{ text }] } })) },
    ...jsonBody({
      embeddings: vectorsOf(size).map((values) => ({ values })),
      usageMetadata: { promptTokenCount: INPUT_TOKENS },
    }),
  };
}

function geminiInteractions(size: Size): Exchange {
  const interaction = { id: 'v1_1', model: 'gemini-2.5-flash', status: 'in_progress' };
  const usage = { total_input_tokens: INPUT_TOKENS, total_output_tokens: OUTPUT_TOKENS };
  return {
    url: `${GEMINI_URL}/interactions`,
    request: {
      model: interaction.model,
      stream: true,
      input: turnsOf(size).map(({ role, text }) => ({
        type: role === 'user' ? 'user_input' : 'model_output',
        content: [{ type: 'text', text }],
      })),
      tools: toolsOf(size).map((tool) => ({ type: 'function', ...tool })),
    },
    ...sseBody([
      { event_type: 'interaction.created', interaction },
      { event_type: 'step.start', index: 0, step: { type: 'model_output' } },
      ...fragments(size.chunks).map((text) => ({
        event_type: 'step.delta',
        index: 0,
        delta: { type: 'text', text },
      })),
      { event_type: 'step.stop', index: 0 },
      { event_type: 'interaction.completed', interaction: { ...interaction, status: 'completed', usage } },
    ]),
  };
}

function bedrock(size: Size): Exchange {
  const codec = new EventStreamCodec((bytes) => new TextDecoder().decode(bytes), encode);
  const message = (type: string, payload: object): Uint8Array =>
    codec.encode({
      headers: {
        ':event-type': { type: 'string', value: type },
        ':content-type': { type: 'string', value: 'application/json' },
        ':message-type': { type: 'string', value: 'event' },
      },
      body: encode(JSON.stringify(payload)),
    });
  const tools = toolsOf(size).map(({ parameters, ...tool }) => ({
    toolSpec: { ...tool, inputSchema: { json: parameters } },
  }));
  return {
    url: 'https://bedrock-runtime.us-east-1.amazonaws.com/model/amazon.nova-pro-v1%3A0/converse-stream',
    request: {
      messages: turnsOf(size).map(({ role, text }) => ({ role, content: [{ text }] })),
      toolConfig: { tools },
    },
    contentType: 'application/vnd.amazon.eventstream',
    chunks: [
      message('messageStart', { role: 'assistant' }),
      ...fragments(size.chunks).map((text, at) =>
        message('contentBlockDelta', { contentBlockIndex: 0, delta: { text }, p: 'abcdefgh'.slice(at % 8) }),
      ),
      message('contentBlockStop', { contentBlockIndex: 0 }),
      message('messageStop', { stopReason: 'end_turn' }),
      message('metadata', { usage: { inputTokens: INPUT_TOKENS, outputTokens: OUTPUT_TOKENS } }),
    ],
  };
}

export const exchanges: Record<ProtocolName, (size: Size) => Exchange> = {
  'openai-chat': chat,
  'openai-responses': responses,
  'openai-completions': completions,
  'openai-embeddings': embeddings,
  'anthropic-messages': anthropic,
  gemini,
  'gemini-embeddings': geminiEmbeddings,
  'gemini-interactions': geminiInteractions,
  'bedrock-converse': bedrock,
};
