import { fields, items, type JsonObject, oneOrMany, text } from '../core/json';
import type { Draft, Output } from '../core/output';
import {
  blobPart,
  modalityOf,
  type Part,
  serverCallPart,
  serverResponsePart,
  textPart,
  toolCallPart,
  toolDefinition,
  toolResponsePart,
  urlPart,
} from '../core/parts';
import type { Prompt } from '../core/prompt';
import { camelFields, snakeCase } from './common';

/** A part of a `Content`. One that holds only a signature or metadata gives `null`. */
export function readPart(value: JsonObject): Part | undefined | null {
  const part = camelFields(value);
  if (part.text !== undefined && part.text !== null) {
    return textPart(part.text, part.thought === true ? 'reasoning' : 'text');
  }
  if (part.functionCall) {
    const { id, name, args } = fields(part.functionCall);
    return toolCallPart(id, name, args ?? {});
  }
  if (part.functionResponse) {
    const { id, response } = fields(part.functionResponse);
    return toolResponsePart(id, response);
  }
  if (part.inlineData) {
    const { mimeType, data } = camelFields(part.inlineData);
    return blobPart(modalityOf(mimeType), mimeType, data);
  }
  if (part.fileData) {
    const { mimeType, fileUri } = camelFields(part.fileData);
    return urlPart(undefined, fileUri, mimeType);
  }
  const served = part.executableCode ?? part.codeExecutionResult ?? part.toolCall ?? part.toolResponse;
  if (!served) return null;
  const { id, toolType, ...details } = camelFields(served);
  const tool =
    text(toolType)?.toLowerCase() ?? (part.toolCall || part.toolResponse ? 'tool' : 'code_execution');
  const isCall = part.executableCode || part.toolCall;
  return isCall ? serverCallPart(id, tool, tool, details) : serverResponsePart(id, tool, details);
}

export function readTools(tools: unknown, prompt: Prompt): void {
  for (const [kind, config] of oneOrMany(tools).flatMap((tool) => Object.entries(camelFields(tool)))) {
    if (kind !== 'functionDeclarations') {
      if (config && !prompt.corePartsOnly) prompt.addTool(toolDefinition(snakeCase(kind), snakeCase(kind)));
      continue;
    }
    for (const { name, description, parameters, parametersJsonSchema } of oneOrMany(config).map(
      camelFields,
    )) {
      prompt.addTool(
        toolDefinition('function', name, description, parametersJsonSchema ?? jsonSchemaOf(parameters)),
      );
    }
  }
}

const MAX_SCHEMA_DEPTH = 32;

/** Gemini's own schema form spells types in capitals and counts as strings; JSON Schema does neither. */
function jsonSchemaOf(value: unknown, depth = 0): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (depth > MAX_SCHEMA_DEPTH) return {};
  const nested = (schema: unknown): unknown => jsonSchemaOf(schema, depth + 1);
  if (Array.isArray(value)) return value.map(nested);
  const entries = Object.entries(value).flatMap(([key, item]): [string, unknown][] => {
    if (key === 'type' && item === 'TYPE_UNSPECIFIED') return [];
    if (key === 'type' && typeof item === 'number')
      return item in TYPE_NUMBERS ? [[key, TYPE_NUMBERS[item]]] : [];
    if (key === 'type' && typeof item === 'string') return [[key, item.toLowerCase()]];
    if (/^(min|max)(Items|Length|Properties)$/.test(key) && typeof item === 'string')
      return [[key, Number(item)]];
    if (key === 'items' || key === 'anyOf') return [[key, nested(item)]];
    if (key !== 'properties' && key !== 'defs') return [[key, item]];
    return [
      [key, Object.fromEntries(Object.entries(fields(item)).map(([name, schema]) => [name, nested(schema)]))],
    ];
  });
  return Object.fromEntries(entries);
}

const TYPE_NUMBERS: Readonly<Record<number, string>> = {
  1: 'string',
  2: 'number',
  3: 'integer',
  4: 'boolean',
  5: 'array',
  6: 'object',
};

/** Writes a part of a response. Vertex AI can stream a call's arguments, value by value. */
export function writePart(part: JsonObject, output: Output): void {
  const { id, name, args, partialArgs, willContinue } = fields(part.functionCall);
  if (!partialArgs && !willContinue) {
    output.add(readPart(part));
    return;
  }
  const call = text(name)
    ? output.openCall(0, 'streamed')
    : output.findCall(0, ({ key }) => key === 'streamed');
  if (!call) return;
  output.feedCall(call, id, name, undefined);
  // Our own copy: the values that follow are written into it.
  call.value ??= output.charge(call, args) ? structuredClone(fields(args)) : {};
  for (const piece of items(partialArgs)) if (output.charge(call, piece)) setArgument(call, fields(piece));
}

function setArgument(call: Draft, piece: JsonObject): void {
  const path = [...(text(piece.jsonPath) ?? '').matchAll(/\.([^.[]+)|\['([^']*)'\]|\[(\d+)\]/g)];
  const steps = path.map(([, name, quoted, index]) => name ?? quoted ?? Number(index));
  let holder = call.value;
  for (const [position, step] of steps.entries()) {
    if (typeof holder !== 'object' || holder === null || step === '__proto__') return;
    if (Array.isArray(holder) && (typeof step !== 'number' || step > holder.length)) return;
    let next: unknown = Object.hasOwn(holder, step) ? Reflect.get(holder, step) : undefined;
    if (position < steps.length - 1) next ??= typeof steps[position + 1] === 'number' ? [] : {};
    else if (typeof piece.stringValue === 'string') next = (text(next) ?? '') + piece.stringValue;
    else next = piece.numberValue ?? piece.boolValue ?? next ?? null;
    Reflect.set(holder, step, next);
    holder = next;
  }
}
