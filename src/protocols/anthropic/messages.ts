import { isRecord } from '../../runtime/guard';
import {
  count,
  decodeSegment,
  fields,
  integer,
  items,
  type JsonObject,
  number,
  plus,
  text,
  texts,
} from '../core/json';
import type { Mapper } from '../core/mapper';
import { toolDefinition } from '../core/parts';
import { Prompt } from '../core/prompt';
import { type Reply, readError } from '../core/reply';
import type { Usage } from '../core/usage';
import { readBlock, serverToolOf } from './blocks';

/** Anthropic Messages, also on Vertex AI. */
export const anthropicMessages: Mapper = {
  name: 'anthropic-messages',
  operation: 'chat',
  provider: 'anthropic',
  streamEnd: 'event',

  match(method, { pathname }) {
    if (method !== 'POST') return undefined;
    if (/\/(v1|anthropic)\/messages\/?$/.test(pathname)) return { bodyKeys: ['model', 'max_tokens'] };
    const vertex = /\/publishers\/anthropic\/models\/([^/]+):(?:raw|streamRaw)Predict$/.exec(pathname);
    return vertex && vertex[1] !== 'count-tokens' ? { model: decodeSegment(vertex[1]) } : undefined;
  },

  readRequest(value) {
    const body = fields(value);
    const config = fields(body.output_config);
    return {
      model: text(body.model),
      stream: body.stream === true,
      maxTokens: integer(body.max_tokens),
      temperature: number(body.temperature),
      topP: number(body.top_p),
      topK: number(body.top_k),
      stopSequences: texts(body.stop_sequences),
      outputType: fields(config.format ?? body.output_format).type === 'json_schema' ? 'json' : undefined,
      reasoningLevel: text(config.effort),
      serviceTier: text(body.service_tier),
      compacted: items(body.messages).some((message) => items(fields(message).content).some(isSummary)),
    };
  },

  readPrompt(value, options) {
    const body = fields(value);
    const prompt = new Prompt(options);
    if (body.system) prompt.systemInstructions = prompt.parts(body.system, readBlock);
    for (const message of prompt.list(body.messages)) {
      prompt.addMessage(message.role, prompt.parts(message.content, readBlock));
    }
    for (const tool of items(body.tools).map(fields)) {
      const type = (tool.type ?? 'custom') === 'custom' ? 'function' : tool.type;
      prompt.addTool(toolDefinition(type, prompt.toolName(tool), tool.description, tool.input_schema));
    }
    return prompt;
  },

  readResponse: readMessage,

  readEvent(value, reply) {
    const event = fields(value);
    switch (event.type) {
      case 'content_block_delta':
        readDelta(fields(event.delta), count(event.index) ?? 0, reply);
        break;
      case 'content_block_start':
        startBlock(fields(event.content_block), count(event.index) ?? 0, reply);
        break;
      case 'message_start':
        readMessage(event.message, reply);
        break;
      case 'message_delta':
        noteStop(fields(event.delta), reply);
        readUsage(event.usage, reply);
        break;
      case 'message_stop':
        reply.terminated = true;
        break;
      case 'ping':
        reply.isFamiliar = true;
        break;
      case 'error':
        reply.error ??= readError(event);
        reply.terminated = true;
        break;
      default:
        reply.noteError(event.error);
    }
  },

  fragmentPaths: [
    ['delta', 'text'],
    ['delta', 'thinking'],
    ['delta', 'partial_json'],
  ],
};

function isSummary(block: unknown): boolean {
  return fields(block).type === 'compaction';
}

function readMessage(value: unknown, reply: Reply): void {
  const message = fields(value);
  reply.identify(message.id, message.model);
  reply.noteError(message.error);
  readUsage(message.usage, reply);
  if (Array.isArray(message.content) || message.stop_reason) noteStop(message, reply);
  items(message.content).forEach((block, index) => {
    startBlock(fields(block), index, reply);
  });
}

function noteStop(holder: JsonObject, reply: Reply): void {
  const choice = reply.choice();
  if (choice) choice.finishReason = text(holder.stop_reason) ?? choice.finishReason;
}

function startBlock(block: JsonObject, index: number, reply: Reply): void {
  if (isSummary(block)) reply.compacted = true;
  const output = reply.choice()?.output;
  if (!output) return;
  const serverTool = serverToolOf(block);
  if (serverTool)
    output.feedCall(output.openCall(index, index, serverTool), block.id, block.name, block.input);
  else if (isSummary(block)) output.text('compaction', block.content, index);
  else output.add(readBlock(block), index);
}

function readDelta(delta: JsonObject, index: number, reply: Reply): void {
  const output = reply.choice()?.output;
  if (!output) return;
  if (delta.type === 'text_delta') output.text('text', delta.text, index);
  else if (delta.type === 'thinking_delta') output.text('reasoning', delta.thinking, index);
  else if (delta.type === 'compaction_delta') output.text('compaction', delta.content, index);
  else output.feedCall(output.findCall(index), undefined, undefined, delta.partial_json);
}

function readUsage(reported: unknown, reply: Reply): void {
  if (!isRecord(reported)) return;
  const { usage } = reply;
  const lifetimes = fields(reported.cache_creation);
  usage.input = count(reported.input_tokens) ?? usage.input;
  usage.output = count(reported.output_tokens) ?? usage.output;
  usage.extraCacheRead = count(reported.cache_read_input_tokens) ?? usage.extraCacheRead;
  usage.extraCacheWrite = count(reported.cache_creation_input_tokens) ?? usage.extraCacheWrite;
  usage.cacheWrite5m = count(lifetimes.ephemeral_5m_input_tokens) ?? usage.cacheWrite5m;
  usage.cacheWrite1h = count(lifetimes.ephemeral_1h_input_tokens) ?? usage.cacheWrite1h;
  usage.reasoning = count(fields(reported.output_tokens_details).thinking_tokens) ?? usage.reasoning;
  usage.compaction = compactionUsage(reported.iterations) ?? usage.compaction;
  reply.serviceTier = text(reported.service_tier) ?? reply.serviceTier;
  reply.speed = text(reported.speed) ?? reply.speed;
}

/** An advisor's iterations stay out: they are another model's tokens, at another price. */
function compactionUsage(iterations: unknown): Usage | undefined {
  let sum: Usage | undefined;
  for (const iteration of items(iterations).filter(isSummary).map(fields)) {
    sum = {
      input: plus(sum?.input, count(iteration.input_tokens)),
      output: plus(sum?.output, count(iteration.output_tokens)),
      extraCacheRead: plus(sum?.extraCacheRead, count(iteration.cache_read_input_tokens)),
      extraCacheWrite: plus(sum?.extraCacheWrite, count(iteration.cache_creation_input_tokens)),
    };
  }
  return sum;
}
