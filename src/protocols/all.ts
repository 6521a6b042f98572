import { anthropicMessages } from './anthropic/messages';
import { bedrockConverse } from './bedrock/converse';
import type { Mapper } from './core/mapper';
import { geminiEmbeddings } from './gemini/embeddings';
import { geminiGenerateContent } from './gemini/generate-content';
import { geminiInteractions } from './gemini/interactions';
import { openaiChat } from './openai/chat';
import { openaiCompletions } from './openai/completions';
import { openaiEmbeddings } from './openai/embeddings';
import { openaiResponses } from './openai/responses';

export const allMappers: readonly Mapper[] = [
  openaiChat,
  openaiResponses,
  anthropicMessages,
  geminiGenerateContent,
  bedrockConverse,
  openaiEmbeddings,
  openaiCompletions,
  geminiEmbeddings,
  geminiInteractions,
];
