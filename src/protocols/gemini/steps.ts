import { fields, items, type JsonObject, oneOrMany, text } from '../core/json';
import type { Output } from '../core/output';
import {
  blobPart,
  genericPart,
  type Part,
  serverCallPart,
  serverResponsePart,
  textPart,
  toolCallPart,
  toolResponsePart,
  urlPart,
} from '../core/parts';
import type { Prompt } from '../core/prompt';

/** The parts of an Interactions step, or of one piece of content. */
function partsOf(step: JsonObject): (Part | undefined)[] {
  if (step.type === 'thought') {
    return items(step.summary).map((piece) => readThought(fields(piece)));
  }
  if (step.type !== 'user_input' && step.type !== 'model_output' && step.role === undefined)
    return [readContent(step)];
  return oneOrMany(step.content).map((piece) => textPart(piece) ?? readContent(fields(piece)));
}

function readThought(content: JsonObject): Part | undefined {
  return textPart(content.text, 'reasoning') ?? readContent(content);
}

function readContent(content: JsonObject): Part | undefined {
  const { type, id, call_id: callId, name, signature: _signature, ...details } = content;
  switch (type) {
    case 'text':
      return textPart(content.text);
    case 'image':
    case 'audio':
    case 'video':
    case 'document':
      return urlPart(type, content.uri, content.mime_type) ?? blobPart(type, content.mime_type, content.data);
    case 'function_call':
      return toolCallPart(id, name, content.arguments);
    case 'function_result':
      return toolResponsePart(callId, content.result);
  }
  const [, tool, side] = /^(.+)_(call|result)$/.exec(text(type) ?? '') ?? [];
  if (tool === undefined) return genericPart({ type, ...details });
  return side === 'call'
    ? serverCallPart(id, name, tool, details)
    : serverResponsePart(callId, tool, details);
}

function roleOf(step: JsonObject): string {
  const type = text(step.type) ?? '';
  if (step.role !== undefined) return step.role === 'model' ? 'assistant' : (text(step.role) ?? 'user');
  if (type === 'function_result') return 'tool';
  return /^(model_output|thought)$|_(call|result)$/.test(type) ? 'assistant' : 'user';
}

/** `input` is a string, content, or a list of content or of steps. A run with one role is one message. */
export function readInput(input: unknown, prompt: Prompt): void {
  const steps =
    typeof input === 'string' ? [{ type: 'text', text: input }] : prompt.list(input && oneOrMany(input));
  let parts: Part[] = [];
  let lastRole: string | undefined;
  for (const step of steps) {
    const role = roleOf(step);
    if (role !== lastRole || fields(step).type === 'user_input') {
      parts = [];
      prompt.addMessage(role, parts);
    }
    lastRole = role;
    for (const part of partsOf(step)) prompt.addPart(parts, part);
  }
}

/** Writes a step of a response, in place of whatever was read for its index. */
export function writeStep(step: JsonObject, index: number, output: Output): void {
  output.clear(index);
  if (step.type === 'user_input' || step.type === 'function_result') return;
  for (const part of partsOf(step)) output.add(part, index);
}

export function writeDelta(delta: JsonObject, index: number, output: Output): void {
  switch (delta.type) {
    case 'text':
      output.text('text', delta.text, index);
      break;
    case 'thought_summary':
      output.add(readThought(fields(delta.content)), index);
      break;
    case 'arguments_delta':
      output.feedCall(output.findCall(index), undefined, undefined, delta.arguments);
      break;
    case 'thought_signature':
    case 'text_annotation_delta':
    case 'function_result':
      break;
    default: {
      // A built-in tool's delta completes the step that opened its index, and has no id of its own.
      const opened = output.last(index)?.part;
      const completes = opened?.type === 'server_tool_call' || opened?.type === 'server_tool_call_response';
      const { id, name }: JsonObject = completes ? { ...opened } : {};
      if (completes && Object.keys(delta).every((key) => key === 'type' || key === 'signature')) break;
      if (completes) output.clear(index);
      output.add(readContent({ id, call_id: id, name, ...delta }), index);
    }
  }
}
