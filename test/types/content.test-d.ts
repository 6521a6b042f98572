// Each `@ts-expect-error` is wrong code that must be refused; every other line is right code that must compile.

import { LoggerProvider } from '@opentelemetry/sdk-logs';
import {
  type ChatContent,
  type ChatMessage,
  type ChatStart,
  createGenAI,
  type InputMessages,
} from 'genai-conventions';
import { test } from 'vitest';

const genai = createGenAI({ name: 'types', loggerProvider: new LoggerProvider() });
const chat = { providerName: 'openai', requestModel: 'm' };
const span = genai.chat.start(chat);
declare const texts: string[];
declare const flag: boolean;

test('opt-in attributes go inside content, and only they do', () => {
  const inputMessages: InputMessages = [{ role: 'user', parts: [{ type: 'text', content: 'Hi' }] }];
  genai.chat.start({ ...chat, content: () => ({ inputMessages, promptVariable: { user: 'Ada' } }) });
  span.end({ content: () => (flag ? { outputMessages: null } : undefined) });
  span.end({ content: flag ? () => ({ inputMessages }) : undefined });
  genai.executeTool.start({
    toolName: 't',
    content: () => ({ toolCallArguments: 1, toolCallResult: new Date() }),
  });
  genai.retrieval.start({
    dataSourceId: 'd',
    content: () => ({ retrievalDocuments: [{ id: 'a', title: 't' }] }),
  });
  const mixed = { inputMessages, toolCallResult: 1 };
  // @ts-expect-error
  genai.chat.start({ ...chat, inputMessages });
  // @ts-expect-error
  span.set({ content: { inputMessages } });
  // @ts-expect-error
  span.set({ content: async () => ({ inputMessages }) });
  // @ts-expect-error
  span.set({ content: () => ({ inputMessages, responseId: 'r' }) });
  // @ts-expect-error
  span.set({ content: () => mixed });
  // @ts-expect-error
  genai.embeddings.start({ ...chat, content: () => ({ inputMessages }) });
  genai.fetchResponse.start({
    providerName: 'p',
    responseId: 'r',
    // @ts-expect-error
    content: () => ({ inputMessages, outputMessages: [] }),
  });
});

test('well-formed and custom parts are accepted', () => {
  span.set({
    content: () => ({
      systemInstructions: [{ type: 'text', content: 'Be brief.' }],
      toolDefinitions: [
        { type: 'function', name: 'add', parameters: { type: 'object' } },
        { type: 'web_search', name: 'search', max_uses: 1 },
      ],
      inputMessages: [
        { role: 'user', parts: texts.map((content) => ({ type: 'text', content })) },
        {
          role: 'critic',
          parts: [
            { type: 'citation', text: 'p. 4' },
            { type: 'uri', modality: 'image', uri: 'u' },
          ],
        },
        { role: 'assistant', parts: [{ type: 'tool_call', name: 'add', arguments: { type: 'text' } }] },
      ],
    }),
  });
  const widened = [
    {
      role: 'user',
      parts: [
        { type: 'text', content: 'Hi' },
        { type: 'tool_call', name: 'add' },
      ],
    },
  ];
  const frozen = [{ role: 'user', parts: [{ type: 'text', content: 'Hi' }] }] as const;
  const custom: ChatMessage<{ type: 'citation'; page: number }>[] = [
    { role: 'user', parts: [{ type: 'citation', page: 1 }] },
  ];
  const open: InputMessages<Record<string, unknown>> = [
    { role: 'user', parts: [{ type: String(flag), any: 1 }] },
  ];
  span.set({ content: () => ({ inputMessages: widened }) });
  span.set({ content: () => ({ inputMessages: frozen }) });
  span.set({ content: () => ({ inputMessages: custom }) });
  span.set({ content: () => ({ inputMessages: open }) });
  span.set({ content: () => ({ inputMessages: [] }) });
  span.set({ content: () => JSON.parse('{}') });
  span.set({ content: (): ChatContent => ({}) });
  span.set({ content: () => ({ inputMessages: JSON.parse('[]') }) });
});

test('a malformed part is refused, however it arrives', () => {
  const widened = [{ type: 'text', text: 'Hi' }];
  const literal = { type: 'text', text: 'Hi' } as const;
  // @ts-expect-error
  span.set({ content: () => ({ inputMessages: [{ role: 'user', parts: [{ type: 'text', text: 'Hi' }] }] }) });
  span.set({
    // @ts-expect-error
    content: () => ({ outputMessages: [{ role: 'user', parts: [{ type: 'text', content: 'a' }, literal] }] }),
  });
  // @ts-expect-error
  span.set({ content: () => ({ inputMessages: [{ role: 'user', parts: widened }] }) });
  span.set({
    // @ts-expect-error
    content: () => ({
      inputMessages: [{ role: 'user', parts: texts.map((text) => ({ type: 'text', text })) }],
    }),
  });
  // @ts-expect-error
  span.set({ content: () => ({ systemInstructions: [{ ...literal }] }) });
  // @ts-expect-error
  span.set({ content: () => ({ inputMessages: [{ role: 'user', parts: [{ type: 'text', content: 1 }] }] }) });
  // @ts-expect-error
  span.set({ content: () => ({ inputMessages: [{ role: 'user', content: 'Hi' }] }) });
  // @ts-expect-error
  span.set({ content: () => ({ toolDefinitions: [{ type: 'function', function: { name: 'add' } }] }) });
  // @ts-expect-error
  genai.createMemory.start({ content: () => ({ memoryRecords: [{ id: 'a' }] }) });
  // @ts-expect-error
  const annotated: ChatStart = { ...chat, content: () => ({ systemInstructions: [literal] }) };
  genai.chat.start(annotated);
});

test('redact can edit the content in place', () => {
  createGenAI({
    name: 'types',
    redact(content) {
      for (const part of content.inputMessages?.flatMap(({ parts }) => parts) ?? []) {
        if (part.type === 'text') part.content = '';
      }
      return { ...content, toolCallResult: undefined };
    },
    onContent: async (content, { span }) => span?.setAttribute('size', JSON.stringify(content).length),
  });
});
