import type { ChatContent, ChatMessage } from 'genai-conventions';
import type { ChatRequest, Message } from 'ollama';

function toMessage({ role, content, thinking, images, tool_calls }: Message): ChatMessage {
  if (role === 'tool') return { role, parts: [{ type: 'tool_call_response', response: content }] };
  const parts: ChatMessage['parts'][number][] = [];
  if (thinking) parts.push({ type: 'reasoning', content: thinking });
  if (content) parts.push({ type: 'text', content });
  for (const _ of images ?? []) parts.push({ type: 'blob', modality: 'image', content: '[image]' });
  for (const call of tool_calls ?? []) {
    parts.push({ type: 'tool_call', name: call.function.name, arguments: call.function.arguments });
  }
  return { role, parts };
}

export const inputOf = ({ messages, tools }: ChatRequest): ChatContent => ({
  inputMessages: messages?.map(toMessage),
  toolDefinitions: tools?.map(({ function: { name = '', description, parameters } }) => ({
    type: 'function',
    name,
    description,
    parameters,
  })),
});

export const outputOf = (reply: Message): ChatContent => ({ outputMessages: [toMessage(reply)] });
