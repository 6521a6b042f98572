import { isRecord } from '../../runtime/guard';
import {
  count,
  decodeSegment,
  fields,
  integer,
  items,
  type JsonObject,
  number,
  text,
  texts,
} from '../core/json';
import type { Mapper } from '../core/mapper';
import type { Output } from '../core/output';
import { blobPart, toolDefinition } from '../core/parts';
import { Prompt } from '../core/prompt';
import { type Reply, readError } from '../core/reply';
import { readBlock, readToolResult, serverToolOf } from './blocks';

/**
 * Bedrock Converse and ConverseStream. An event is an object whose one key is its type,
 * such as `{ messageStop: { stopReason } }`, as the AWS SDK yields it.
 */
export const bedrockConverse: Mapper = {
  name: 'bedrock-converse',
  operation: 'chat',
  provider: 'aws.bedrock',

  match(method, url) {
    const found = method === 'POST' && /\/model\/(.+)\/converse(-stream)?$/.exec(url.pathname);
    return found ? { model: decodeSegment(found[1]), stream: found[2] !== undefined } : undefined;
  },

  readRequest(value) {
    const body = fields(value);
    const config = fields(body.inferenceConfig);
    // Each model family spells the remaining parameters its own way.
    const extra = fields(body.additionalModelRequestFields);
    return {
      model: text(body.modelId),
      maxTokens: integer(config.maxTokens),
      temperature: number(config.temperature),
      topP: number(config.topP),
      topK: number(extra.top_k) ?? number(fields(extra.inferenceConfig).topK),
      stopSequences: texts(config.stopSequences),
      outputType: fields(fields(body.outputConfig).textFormat).type === 'json_schema' ? 'json' : undefined,
      reasoningLevel:
        text(fields(body.outputConfig).effort) ??
        text(extra.reasoning_effort) ??
        text(fields(extra.output_config).effort) ??
        text(fields(extra.reasoningConfig).maxReasoningEffort) ??
        text(extra.reasoning_config),
      serviceTier: text(fields(body.serviceTier).type),
      guardrailId: text(fields(body.guardrailConfig).guardrailIdentifier),
    };
  },

  readPrompt(value, options) {
    const body = fields(value);
    const prompt = new Prompt(options);
    if (body.system) prompt.systemInstructions = prompt.parts(body.system, readBlock);
    for (const message of prompt.list(body.messages)) {
      prompt.addMessage(message.role, prompt.parts(message.content, readBlock));
    }
    for (const { toolSpec, systemTool } of items(fields(body.toolConfig).tools).map(fields)) {
      const { name, description, inputSchema } = fields(toolSpec ?? systemTool);
      prompt.addTool(
        toolDefinition(toolSpec ? 'function' : name, name, description, fields(inputSchema).json),
      );
    }
    prompt.readVariables(body.promptVariables);
    return prompt;
  },

  readResponse(value, reply) {
    const body = fields(value);
    readMetadata(body, reply);
    if (!body.output && !body.stopReason) return;
    const output = noteStop(body, reply);
    items(fields(fields(body.output).message).content).forEach((block, index) => {
      output?.add(readBlock(fields(block)), index);
    });
  },

  readEvent(value, reply) {
    const event = fields(value);
    const block = event.contentBlockDelta ?? event.contentBlockStart;
    if (isRecord(block)) {
      const output = reply.choice()?.output;
      if (output) readBlockEvent(block, output);
    } else if (event.messageStart || event.messageStop) {
      noteStop(fields(event.messageStop), reply);
    } else if (event.metadata) {
      readMetadata(fields(event.metadata), reply);
      // Some models send their metadata before they stop.
      reply.terminated = reply.choices[0]?.finishReason !== undefined;
    } else {
      const code = Object.keys(event).find((key) => key === 'error' || key.endsWith('Exception'));
      if (code === undefined) return;
      const { codes, message } = readError(event[code]);
      reply.error ??= { codes: code === 'error' ? codes : [code], message };
      reply.terminated = true;
    }
  },
};

function noteStop(holder: JsonObject, reply: Reply): Output | undefined {
  const choice = reply.choice();
  if (choice) choice.finishReason = text(holder.stopReason) ?? choice.finishReason;
  return choice?.output;
}

function readBlockEvent(event: JsonObject, output: Output): void {
  const index = count(event.contentBlockIndex) ?? 0;
  const start = fields(event.start);
  const delta = fields(event.delta);
  output.text('text', delta.text, index);
  output.text('reasoning', fields(delta.reasoningContent).text, index);
  if (isRecord(start.toolUse)) {
    // A call with no arguments streams none.
    const { toolUseId, name } = start.toolUse;
    output.feedCall(output.openCall(index, index, serverToolOf(start.toolUse)), toolUseId, name, {});
  }
  if (delta.toolUse)
    output.feedCall(output.findCall(index), undefined, undefined, fields(delta.toolUse).input);
  if (start.image)
    output.add(blobPart('image', `image/${text(fields(start.image).format) ?? 'png'}`, ''), index);
  if (isRecord(start.toolResult)) output.add(readToolResult({ ...start.toolResult, content: [] }), index);
  if (delta.toolResult) extendToolResult(items(delta.toolResult), index, output);
}

function extendToolResult(pieces: readonly unknown[], index: number, output: Output): void {
  const draft = output.last(index);
  const { server_tool_call_response: served, response } = fields(draft?.part);
  // The list is our own, made when the block started.
  const content = fields(served).content ?? response;
  if (!draft || !Array.isArray(content) || !output.charge(draft, pieces)) return;
  for (const piece of pieces) content.push(piece);
}

function readMetadata(holder: JsonObject, reply: Reply): void {
  const reported = fields(holder.usage);
  const { usage } = reply;
  usage.input = count(reported.inputTokens) ?? usage.input;
  usage.output = count(reported.outputTokens) ?? usage.output;
  usage.total = count(reported.totalTokens) ?? usage.total;
  usage.extraCacheRead =
    count(reported.cacheReadInputTokens) ?? count(reported.cacheReadInputTokenCount) ?? usage.extraCacheRead;
  usage.extraCacheWrite =
    count(reported.cacheWriteInputTokens) ??
    count(reported.cacheWriteInputTokenCount) ??
    usage.extraCacheWrite;
  for (const { ttl, inputTokens } of items(reported.cacheDetails).map(fields)) {
    if (ttl === '5m') usage.cacheWrite5m = count(inputTokens);
    if (ttl === '1h') usage.cacheWrite1h = count(inputTokens);
  }
  reply.serviceTier = text(fields(holder.serviceTier).type) ?? reply.serviceTier;
  // A prompt router says which model it chose.
  reply.identify(undefined, fields(fields(holder.trace).promptRouter).invokedModelId);
}
