import { normaliseFinishReason } from '../../runtime/content/finish-reason';
import { byteLength } from '../../runtime/text';
import { fields, items, text } from '../core/json';
import type { Reply } from '../core/reply';
import type { Side } from './subject';

/** A cut backs up over at most this many bytes. */
const CHARACTER_BYTES = 4;

const partsOf = (messages: unknown): unknown[] =>
  items(messages).flatMap((message) => items(fields(message).parts));

/** The text parts of some messages, as one text. */
export const messageText = (messages: unknown): string =>
  partsOf(messages)
    .map(fields)
    .map(({ type, content }) => (type === 'text' && text(content)) || '')
    .join('');

/** The bytes of the texts, ids, names and arguments in some messages. */
export function partBytes(messages: unknown): number {
  let bytes = 0;
  for (const { content, id, name, arguments: args } of partsOf(messages).map(fields)) {
    for (const value of [content, id, name, args]) {
      if (value !== undefined && value !== null)
        bytes += byteLength(typeof value === 'string' ? value : JSON.stringify(value));
    }
  }
  return bytes;
}

/** The first choice of a reply, as one message. Without a finish reason it can only be written as text. */
export function outputSide(reply: Reply, finishReason: string | undefined, limit: number): Side {
  let parts = reply.choices[0]?.parts() ?? [];
  if (finishReason === undefined && parts.length === 0) return { isCut: reply.truncated };
  let isCut = false;
  if (reply.truncated) {
    // Whatever part was cut cannot be shown as if it were whole, which leaves the text.
    const content = messageText([{ parts }]);
    const { room, partsLeft } = reply.budget;
    isCut =
      room < CHARACTER_BYTES ||
      partsLeft === 0 ||
      parts.length === 0 ||
      byteLength(content) > limit - CHARACTER_BYTES;
    parts = [{ type: 'text', content }];
  }
  if (parts.length === 0) parts = [{ type: 'text', content: '' }];
  const message = { role: 'assistant', parts, finish_reason: normaliseFinishReason(finishReason ?? 'error') };
  return { converted: { outputMessages: [message] }, converts: finishReason !== undefined && !isCut, isCut };
}
