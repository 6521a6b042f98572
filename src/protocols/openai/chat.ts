import { fields, items, type JsonObject, parseArguments, text } from '../core/json';
import type { Mapper } from '../core/mapper';
import { type Part, toolCallPart, toolDefinition, toolResponsePart } from '../core/parts';
import { Prompt } from '../core/prompt';
import { calledBy, readChoices, reasoningText } from './choices';
import { outputTypeOf, readSampling, routeOf } from './common';
import { readPart, readTools } from './parts';

/** OpenAI Chat Completions, also as Azure and the compatible vendors speak it. */
export const openaiChat: Mapper = {
  name: 'openai-chat',
  operation: 'chat',
  provider: 'openai',

  match(method, url) {
    if (method !== 'POST') return undefined;
    const known =
      /\/(chat|v1\/agents)\/completions\/?$|\/publishers\/mistralai\/models\/[^/]+:(raw|streamRaw)Predict$/;
    if (known.test(url.pathname)) return routeOf(url);
    // Writer speaks this protocol here, and Cohere another.
    if (!/\/v1\/chat\/?$/.test(url.pathname)) return undefined;
    return { bodyKeys: ['messages'], requiredKeys: ['model', 'messages'] };
  },

  readRequest(value) {
    const body = fields(value);
    const request = readSampling(body);
    const modalities = items(body.modalities);
    request.outputType = outputTypeOf(body.response_format);
    if (modalities.includes('audio')) request.outputType ??= 'speech';
    if (modalities.includes('image')) request.outputType ??= 'image';
    request.reasoningLevel = text(body.reasoning_effort) ?? text(fields(body.reasoning).effort);
    return request;
  },

  readPrompt(value, options) {
    const body = fields(value);
    const prompt = new Prompt(options);
    for (const message of prompt.list(body.messages)) {
      prompt.addMessage(message.role, partsOf(message, prompt), message.name);
    }
    readTools(body.tools, prompt);
    if (prompt.corePartsOnly) return prompt;
    for (const { name, description, parameters } of items(body.functions).map(fields)) {
      prompt.addTool(toolDefinition('function', name, description, parameters));
    }
    return prompt;
  },

  readResponse: readChoices,
  readEvent: readChoices,
  fragmentPaths: [
    ['choices', 0, 'delta', 'content'],
    ['choices', 0, 'delta', 'reasoning_content'],
    ['choices', 0, 'delta', 'reasoning'],
    ['choices', 0, 'delta', 'tool_calls', 0, 'function', 'arguments'],
  ],
};

function partsOf(message: JsonObject, prompt: Prompt): Part[] {
  const { role, content } = message;
  const everything = !prompt.corePartsOnly;
  if (role === 'tool' || (everything && role === 'function')) {
    return [toolResponsePart(message.tool_call_id, content)];
  }
  const parts = content === undefined || content === null ? [] : prompt.parts(content, readPart);
  const reasoning = everything ? reasoningText(message) : text(message.reasoning_content);
  if (reasoning !== undefined) parts.unshift({ type: 'reasoning', content: reasoning });
  if (everything && text(message.refusal)) parts.push({ type: 'refusal', content: message.refusal });

  for (const call of items(message.tool_calls).map(fields)) {
    prompt.addPart(parts, callPart(call.id, calledBy(call)));
  }
  if (everything) prompt.addPart(parts, callPart(undefined, message.function_call) ?? null);
  return parts;
}

function callPart(id: unknown, called: unknown): Part | undefined {
  const { name, arguments: args, input } = fields(called);
  return toolCallPart(id, name, parseArguments(args) ?? input);
}
