import { isRecord } from '../../runtime/guard';
import {
  count,
  decodeSegment,
  fields,
  integer,
  items,
  type JsonObject,
  number,
  oneOrMany,
  text,
  texts,
} from '../core/json';
import type { Mapper, ModelRequest } from '../core/mapper';
import { toolDefinition } from '../core/parts';
import { Prompt, type PromptOptions } from '../core/prompt';
import { type Reply, readError } from '../core/reply';
import { noteStatus } from '../core/status';
import type { Usage } from '../core/usage';
import { byModality, outputTypeOf } from './common';
import { readInput, writeDelta, writeStep } from './steps';

/** Gemini Interactions. A GET of a stored or resumed interaction is a `fetch_response` operation. */
export const geminiInteractions: Mapper = {
  name: 'gemini-interactions',
  operation: 'generateContent',
  provider: 'gcp.gen_ai',
  streamEnd: 'event',

  match(method, url) {
    const path = decodeSegment(url.pathname) ?? '';
    const found =
      /\/v1(alpha\d*|beta\d*)?(\/projects\/[^/]+\/locations\/[^/]+)?\/interactions(?:\/([^/]+))?$/.exec(path);
    if (!found) return undefined;
    const [, preview, project, responseId] = found;
    if (responseId === undefined) return method === 'POST' ? { bodyKeys: ['model', 'input'] } : undefined;
    // Many APIs have a `/v1/interactions/ID`, and a GET has no body to tell them apart.
    const isGoogle = preview || project || url.hostname.endsWith('.googleapis.com');
    if (method !== 'GET' || !isGoogle) return undefined;
    return {
      responseId,
      stream: url.searchParams.get('stream') === 'true',
      streamCursor: text(url.searchParams.get('last_event_id')),
    };
  },

  readRequest(value) {
    const body = fields(value);
    const config = fields(body.generation_config);
    return {
      model: text(body.model),
      stream: body.stream === true,
      maxTokens: integer(config.max_output_tokens),
      temperature: number(config.temperature),
      topP: number(config.top_p),
      stopSequences: texts(config.stop_sequences),
      seed: integer(config.seed),
      outputType: requestedOutput(body),
      reasoningLevel: text(config.thinking_level),
      serviceTier: text(body.service_tier),
      previousResponseId: text(body.previous_interaction_id),
    };
  },

  readPrompt(value, options) {
    const body = fields(value);
    const prompt = readSetup(body.system_instruction, body.tools, options);
    readInput(body.input, prompt);
    return prompt;
  },

  readResponse: readInteraction,

  readEvent(value, reply) {
    const event = fields(value);
    const index = count(event.index) ?? 0;
    readUsage(event.usage ?? fields(event.metadata).total_usage, reply.usage);
    switch (event.event_type) {
      case 'step.delta': {
        const output = reply.choice()?.output;
        if (output) writeDelta(fields(event.delta), index, output);
        break;
      }
      case 'step.start':
        readStep(fields(event.step), index, reply);
        break;
      case 'interaction.status_update':
        reply.identify(event.interaction_id, undefined);
        noteStatus(reply, event.status);
        break;
      case 'error':
        reply.error ??= readError(event);
        break;
      default:
        reply.noteError(event.error);
        if (isRecord(event.interaction)) readInteraction(event.interaction, reply);
        if (event.event_type === 'interaction.completed') reply.terminated = true;
    }
  },

  fragmentPaths: [
    ['delta', 'text'],
    ['delta', 'arguments'],
  ],
};

function requestedOutput(body: JsonObject): ModelRequest['outputType'] {
  const formats = oneOrMany(body.response_format).map(fields);
  // A format may also be a bare JSON schema.
  const isJson = formats.some(
    ({ type, mime_type, schema }) =>
      schema || mime_type === 'application/json' || type === 'object' || type === 'array',
  );
  const modalities = [...items(body.response_modalities), ...formats.map((format) => format.type)];
  return isJson ? 'json' : outputTypeOf(modalities, body.response_mime_type);
}

/** The instruction and tools, which a request and a stored interaction both carry. */
function readSetup(instruction: unknown, tools: unknown, options?: PromptOptions): Prompt {
  const prompt = new Prompt(options);
  const content = text(instruction);
  if (content !== undefined) prompt.systemInstructions = [{ type: 'text', content }];
  for (const tool of items(tools).map(fields)) {
    prompt.addTool(toolDefinition(tool.type, prompt.toolName(tool), tool.description, tool.parameters));
  }
  return prompt;
}

function readInteraction(value: unknown, reply: Reply): void {
  const body = fields(value);
  reply.identify(body.id, body.model);
  reply.serviceTier = text(body.service_tier) ?? reply.serviceTier;
  readUsage(body.usage, reply.usage);
  // A stored interaction can begin with its input, and with earlier turns.
  const steps = items(body.steps ?? body.outputs).map(fields);
  const lastInput = steps.findLastIndex(({ type }) => type === 'user_input' || type === 'function_result');
  if (steps.length > lastInput + 1) reply.choice()?.output?.clearAll();
  steps.slice(lastInput + 1).forEach((step, index) => {
    readStep(step, index, reply);
  });
  noteStatus(reply, body.status, undefined, body.errors ?? body.error ?? steps.at(-1)?.error);
  if (body.status !== 'failed') reply.noteError(body.error);
  const { system_instruction: instruction, tools } = body;
  if (reply.budget.open && (instruction || tools))
    reply.readEchoedPrompt = () => readSetup(instruction, tools);
}

function readStep(step: JsonObject, index: number, reply: Reply): void {
  const choice = reply.choice();
  if (choice && step.type === 'function_call') choice.callsTools = true;
  if (choice?.output) writeStep(step, index, choice.output);
}

function readUsage(reported: unknown, usage: Usage): void {
  if (!isRecord(reported)) return;
  usage.input = count(reported.total_input_tokens) ?? usage.input;
  usage.toolInput = count(reported.total_tool_use_tokens) ?? usage.toolInput;
  usage.output = count(reported.total_output_tokens) ?? usage.output;
  usage.extraReasoning = count(reported.total_thought_tokens) ?? usage.extraReasoning;
  usage.cacheRead = count(reported.total_cached_tokens) ?? usage.cacheRead;
  usage.total = count(reported.total_tokens) ?? usage.total;
  usage.inputByModality = byModality(reported.input_tokens_by_modality) ?? usage.inputByModality;
  usage.toolInputByModality = byModality(reported.tool_use_tokens_by_modality) ?? usage.toolInputByModality;
  usage.cacheReadByModality = byModality(reported.cached_tokens_by_modality) ?? usage.cacheReadByModality;
  usage.outputByModality = byModality(reported.output_tokens_by_modality) ?? usage.outputByModality;
}
