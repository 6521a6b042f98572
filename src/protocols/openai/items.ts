import { fields, items, type JsonObject, parseArguments, text } from '../core/json';
import type { Output } from '../core/output';
import {
  blobPart,
  compactionPart,
  genericPart,
  type Part,
  serverCallPart,
  serverResponsePart,
  toolCallPart,
  toolResponsePart,
} from '../core/parts';
import type { Prompt } from '../core/prompt';
import { readPart } from './parts';

/** Adds one item of a Responses request's `input` as a message. */
export function readInputItem(item: JsonObject, prompt: Prompt): void {
  const { type } = item;
  if (type === 'item_reference') prompt.clean = false;
  if (type === 'message' || type === undefined || type === null) {
    prompt.addMessage(item.role, prompt.parts(item.content ?? [], readPart));
  } else if (prompt.corePartsOnly && type !== 'function_call' && type !== 'function_call_output') {
    prompt.addMessage('assistant', prompt.addPart([], genericPart(item)));
  } else {
    const parts: Part[] = [];
    for (const part of partsOf(item)) prompt.addPart(parts, part);
    const role =
      text(type)?.endsWith('_output') && item.execution !== 'server'
        ? 'tool'
        : (text(item.role) ?? 'assistant');
    if (parts.length > 0) prompt.addMessage(role, parts);
  }
}

/** Writes one item of a response's `output`, in place of whatever its deltas gave. */
export function readOutputItem(
  item: JsonObject,
  index: number,
  output: Output,
  corePartsOnly: boolean,
): void {
  output.clear(index);
  if (item.type === 'message') {
    items(item.content).forEach((content, position) => {
      const part = fields(content);
      if (part.type === 'output_text') output.text('text', part.text, index, position);
      else output.add(readPart(part), index);
    });
  } else if (item.type === 'reasoning') {
    items(item.summary).forEach((part, position) => {
      output.text('reasoning', fields(part).text, index, summaryKey(position));
    });
    items(item.content).forEach((part, position) => {
      output.text('reasoning', fields(part).text, index, position);
    });
  } else if (item.type === 'function_call') {
    output.feedCall(output.openCall(index), item.call_id, item.name, item.arguments);
  } else if (!corePartsOnly) {
    for (const part of partsOf(item)) output.add(part, index);
  }
}

/** Keeps the parts of a summary apart from those of the reasoning text. */
export function summaryKey(position: number): number {
  return -1 - position;
}

/** The parts of any item but a message. */
function partsOf(item: JsonObject): (Part | undefined)[] {
  const { type, id, call_id: callId, status: _status, ...details } = item;
  if (typeof type !== 'string') return [undefined];
  if (type === 'function_call') return [toolCallPart(callId, item.name, parseArguments(item.arguments))];
  if (type === 'custom_tool_call') return [toolCallPart(callId, item.name, item.input)];
  if (type === 'function_call_output' || type === 'custom_tool_call_output') {
    return [toolResponsePart(callId, item.output)];
  }
  if (type === 'compaction') return [compactionPart(id, undefined)];
  if (type === 'reasoning') {
    return [...items(item.summary), ...items(item.content)].flatMap((part) => {
      const content = text(fields(part).text);
      return content === undefined ? [] : { type: 'reasoning', content };
    });
  }

  // A built-in tool that the client runs (a shell, a computer) is neither a function nor the provider's.
  const byClient = item.execution !== 'server' && text(callId) !== undefined;
  const tool = type.replace(/(_call)?(_output)?$/, '');
  if (byClient || tool === type) return [genericPart(item)];
  if (type.endsWith('_output')) return [serverResponsePart(callId ?? id, tool, details)];
  return serverToolParts(callId ?? id, tool, details);
}

/** One item holds both a built-in tool's call and its outcome. */
function serverToolParts(id: unknown, tool: string, details: JsonObject): (Part | undefined)[] {
  const { name, result, results, output, outputs, error, ...call } = details;
  const parts: (Part | undefined)[] = [
    serverCallPart(id, name, tool, { ...call, arguments: parseArguments(call.arguments) }),
  ];
  if (tool === 'image_generation') {
    if (text(result)) parts.push(blobPart('image', `image/${text(call.output_format) ?? 'png'}`, result));
  } else if (result ?? results ?? output ?? outputs ?? error) {
    parts.push(serverResponsePart(id, tool, { result, results, output, outputs, error: error ?? undefined }));
  }
  return parts;
}
