import { isRecord } from '../../runtime/guard';
import { count, decodeSegment, fields, integer, items, type JsonObject, number, text } from '../core/json';
import type { Mapper } from '../core/mapper';
import { Prompt, type PromptOptions } from '../core/prompt';
import { type Reply, readError } from '../core/reply';
import { noteStatus } from '../core/status';
import { outputTypeOf, readUsage, routeOf } from './common';
import { readInputItem, readOutputItem, summaryKey } from './items';
import { readPart, readTools } from './parts';

/** OpenAI Responses. A GET of a stored or resumed response is a `fetch_response` operation. */
export const openaiResponses: Mapper = {
  name: 'openai-responses',
  operation: 'chat',
  provider: 'openai',
  streamEnd: 'event',

  match(method, url) {
    if (method === 'POST' && /\/responses(\/compact)?\/?$/.test(url.pathname)) {
      return routeOf(url, ['model', 'input', 'prompt', 'previous_response_id']);
    }
    // Surveys and forms have responses too, so a GET must show the version or the prefix of an id.
    const stored = /(?:\/(?:v1|openai)\/responses\/|\/responses\/(?=resp_))([^/]+)$/.exec(url.pathname);
    if (method !== 'GET' || !stored) return undefined;
    return {
      responseId: decodeSegment(stored[1]),
      stream: url.searchParams.get('stream') === 'true',
      streamCursor: text(url.searchParams.get('starting_after')),
    };
  },

  readRequest(value) {
    const body = fields(value);
    const template = fields(body.prompt);
    return {
      model: text(body.model),
      stream: body.stream === true,
      maxTokens: integer(body.max_output_tokens),
      temperature: number(body.temperature),
      topP: number(body.top_p),
      outputType: outputTypeOf(fields(body.text).format),
      reasoningLevel: text(fields(body.reasoning).effort),
      serviceTier: text(body.service_tier),
      previousResponseId: text(body.previous_response_id),
      conversationId: conversationOf(body),
      compacted: items(body.input).some((item) => fields(item).type === 'compaction'),
      promptName: text(template.id),
      promptVersion: text(template.id) && text(template.version),
    };
  },

  readPrompt(value, options) {
    const body = fields(value);
    const prompt = readSetup(body.instructions, body.tools, options);
    if (typeof body.input === 'string') prompt.addMessage('user', prompt.parts(body.input, readPart));
    else for (const item of prompt.list(body.input)) readInputItem(item, prompt);
    prompt.readVariables(fields(body.prompt).variables);
    return prompt;
  },

  readResponse,

  readEvent(value, reply) {
    const event = fields(value);
    const { type } = event;
    if (type === 'error') reply.error ??= readError(event);
    else if (isRecord(event.response)) readResponse(event.response, reply);
    else if (isRecord(event.item)) readItem(event.item, count(event.output_index) ?? 0, reply);
    else if (event.delta !== undefined) readDelta(event, reply);
    else reply.noteError(event.error);

    const ending =
      typeof type === 'string' && /^response\.(completed|incomplete|failed|cancelled|done)$/.exec(type);
    if (!ending) return;
    reply.terminated = true;
    if (fields(event.response).status === undefined && ending[1] !== 'done') {
      noteResponseStatus(ending[1], fields(event.response), reply);
    }
  },

  fragmentPaths: [['delta']],
};

function conversationOf(body: JsonObject): string | undefined {
  return text(body.conversation) ?? text(fields(body.conversation).id);
}

/** The instructions and tools, which a request and a stored response both carry. */
function readSetup(instructions: unknown, tools: unknown, options?: PromptOptions): Prompt {
  const prompt = new Prompt(options);
  if (text(instructions)) prompt.systemInstructions = prompt.parts(instructions, readPart);
  for (const message of items(instructions)) {
    for (const part of prompt.parts(fields(message).content, readPart)) prompt.systemInstructions.push(part);
  }
  readTools(tools, prompt);
  return prompt;
}

function readResponse(value: unknown, reply: Reply): void {
  const body = fields(value);
  reply.identify(body.id, body.model);
  reply.serviceTier = text(body.service_tier) ?? reply.serviceTier;
  reply.conversationId = conversationOf(body) ?? reply.conversationId;
  readUsage(body.usage, reply.usage);
  if (items(body.output).length > 0) reply.choice()?.output?.clearAll();
  items(body.output).forEach((item, index) => {
    readItem(fields(item), index, reply);
  });
  noteResponseStatus(body.status, body, reply);
  if (body.status !== 'failed') reply.noteError(body.error);
  if (reply.budget.open) {
    const { instructions, tools } = body;
    reply.readEchoedPrompt = () => readSetup(instructions, tools);
  }
}

function noteResponseStatus(status: unknown, response: JsonObject, reply: Reply): void {
  noteStatus(reply, status, fields(response.incomplete_details).reason, response.error);
}

function readItem(item: JsonObject, index: number, reply: Reply): void {
  const choice = reply.choice();
  if (!choice) return;
  if (item.type === 'function_call' || item.type === 'custom_tool_call') choice.callsTools = true;
  if (item.type === 'compaction') reply.compacted = true;
  if (choice.output) readOutputItem(item, index, choice.output, reply.budget.corePartsOnly);
}

function readDelta(event: JsonObject, reply: Reply): void {
  const output = reply.choice()?.output;
  if (!output) return;
  const { delta } = event;
  const index = count(event.output_index) ?? 0;
  const position = count(event.content_index) ?? 0;
  switch (event.type) {
    case 'response.output_text.delta':
      output.text('text', delta, index, position);
      break;
    case 'response.refusal.delta':
      output.text('refusal', delta, index);
      break;
    case 'response.reasoning_text.delta':
    case 'response.reasoning.delta':
      output.text('reasoning', delta, index, position);
      break;
    case 'response.reasoning_summary_text.delta':
      output.text('reasoning', delta, index, summaryKey(count(event.summary_index) ?? 0));
      break;
    case 'response.function_call_arguments.delta':
    case 'response.custom_tool_call_input.delta':
      output.feedCall(output.findCall(index), undefined, undefined, delta);
  }
}
