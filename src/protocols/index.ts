export { allMappers } from './all';
export { anthropicMessages } from './anthropic/messages';
export { bedrockConverse } from './bedrock/converse';
export type { CallSpan } from './client/builders';
export {
  type CallTarget,
  type CallTargetOptions,
  callTarget,
  type FailOptions,
  type ModelCall,
  type ModelCallOptions,
  startModelCall,
} from './client/model-call';
export { providerOf } from './client/providers';
export { type CallValues, promptContent, replyValues, requestValues } from './client/values';
export { type Mapper, type ModelRequest, type ProtocolName, type Route, recognise } from './core/mapper';
export type { Message, Part, ToolDefinition } from './core/parts';
export type { Prompt, PromptOptions } from './core/prompt';
export { type Choice, type ProviderError, Reply, type ReplyOptions } from './core/reply';
export { type ModalityCounts, type TokenCounts, tokenCounts, type Usage } from './core/usage';
export { geminiEmbeddings } from './gemini/embeddings';
export { geminiGenerateContent } from './gemini/generate-content';
export { geminiInteractions } from './gemini/interactions';
export { openaiChat } from './openai/chat';
export { openaiCompletions } from './openai/completions';
export { openaiEmbeddings } from './openai/embeddings';
export { openaiResponses } from './openai/responses';
export { BodyReader, type BodyReaderOptions } from './wire/body-reader';
