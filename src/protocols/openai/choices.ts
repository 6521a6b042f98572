import { isRecord } from '../../runtime/guard';
import { count, fields, items, type JsonObject, parseJson, text } from '../core/json';
import type { Draft, Output } from '../core/output';
import { blobPart } from '../core/parts';
import type { Reply } from '../core/reply';
import { readUsage } from './common';
import { readPart, reasoningOf } from './parts';

/** Folds a response or a chunk of Chat Completions or Completions: all four have this shape. */
export function readChoices(value: unknown, reply: Reply): void {
  const body = fields(value);
  reply.identify(body.id, body.model);
  reply.serviceTier = text(body.service_tier) ?? reply.serviceTier;
  reply.systemFingerprint = text(body.system_fingerprint) ?? reply.systemFingerprint;
  // vLLM sends its error bare.
  reply.noteError(body.object === 'error' ? body : (body.error ?? fields(body.x_groq).error));

  const choices = items(body.choices);
  reply.isFamiliar ||= choices === body.choices;
  for (let position = 0; position < choices.length; position++) {
    const entry = choices[position];
    if (isRecord(entry)) readChoice(entry, position, reply);
  }
  const usage = body.usage ?? fields(body.x_groq).usage;
  readUsage(usage, reply.usage);
  // The usage chunk comes last, also from vendors that give no finish reason.
  if (choices.length === 0 && isRecord(usage) && reply.choices.length > 0) reply.concluded = true;
}

function readChoice(entry: JsonObject, position: number, reply: Reply): void {
  reply.noteError(entry.error);
  // More content shows that a usage chunk was a running total.
  if (reply.concluded && (entry.text || hasContent(entry.delta))) reply.concluded = false;
  // Moonshot reports a stream's usage on the choice.
  readUsage(entry.usage, reply.usage);
  const choice = reply.choice(entry.index, position);
  if (!choice) return;
  choice.finishReason = text(entry.finish_reason) ?? choice.finishReason;
  const { output } = choice;
  if (!output) return;
  // Some vendors send two of `delta`, `message` and `text` for the same words.
  const whole = isRecord(entry.message) && (!isRecord(entry.delta) || output.isEmpty());
  const message = whole && hasContent(entry.message) ? entry.message : (entry.delta ?? entry.message);
  if (isRecord(message) && (hasContent(message) || !entry.text))
    readMessage(message, output, message === entry.message);
  else output.text('text', entry.text);
}

function hasContent(message: unknown): boolean {
  const { content, tool_calls } = fields(message);
  return Boolean(content || tool_calls || reasoningText(fields(message)));
}

function readMessage(message: JsonObject, output: Output, whole: boolean): void {
  output.text('reasoning', reasoningText(message));
  output.text('text', message.content);
  for (const part of items(message.content).map(fields)) {
    if (part.type === 'thinking' || part.type === 'reasoning') output.text('reasoning', reasoningOf(part));
    else output.add(readPart(part));
  }
  output.text('refusal', message.refusal);
  for (const image of items(message.images)) output.add(readPart(fields(image)));
  if (isRecord(message.audio)) {
    output.add(blobPart('audio', undefined, text(message.audio.data)), 1);
    output.text('transcript', message.audio.transcript, 2);
  }

  for (const call of items(message.tool_calls)) {
    if (!isRecord(call)) continue;
    const { name, arguments: args, input } = calledBy(call);
    const draft = (whole ? undefined : continuedCall(call, output)) ?? output.openCall(0, count(call.index));
    output.feedCall(draft, call.id, name, args ?? input);
  }
  const legacy = fields(message.function_call);
  if ((legacy.name || legacy.arguments) && items(message.tool_calls).length === 0) {
    const draft = output.findCall(0, (call) => call.key === 'legacy') ?? output.openCall(0, 'legacy');
    output.feedCall(draft, undefined, legacy.name, legacy.arguments);
  }
}

/** The function or custom tool of a call. Only the first of a call's deltas has a `type`. */
export function calledBy(call: JsonObject): JsonObject {
  return fields(call.type === 'function' ? call.function : (call.custom ?? call.function));
}

/** The call that a delta continues. Some vendors omit `index`, or give every call the index 0. */
function continuedCall(delta: JsonObject, output: Output): Draft | undefined {
  const index = count(delta.index);
  const id = text(delta.id);
  const { name: givenName, arguments: args } = calledBy(delta);
  const name = text(givenName);
  if (index === undefined && id !== undefined) return output.findCall(0, (call) => call.id === id);
  const call = output.findCall(0, (open) => index === undefined || open.key === index);
  if (call?.name === undefined || name === undefined) return call;
  if (id && call.id) return id === call.id ? call : undefined;
  // Without ids, a call ends where the name changes or a second JSON object starts.
  const restarts =
    text(args)?.startsWith('{') && call.text.value.endsWith('}') && parseJson(call.text.value) !== undefined;
  return restarts || (index === undefined && name !== call.name) ? undefined : call;
}

/** Vendors repeat the same reasoning under several names; the first that is there counts. */
export function reasoningText(message: JsonObject): string | undefined {
  const plain = text(message.reasoning_content) ?? text(message.reasoning);
  if (plain !== undefined || !Array.isArray(message.reasoning_details)) return plain;
  const details = message.reasoning_details.map(fields);
  return text(details.map((detail) => text(detail.text) ?? text(detail.summary) ?? '').join(''));
}
