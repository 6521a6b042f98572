// The pure projection from the neutral record to the values of the client's builders.

import type { OpenaiApiType } from '../../../generated/enums';
import type {
  AwsBedrockChatUpdate,
  ChatContent,
  EmbeddingsUpdate,
  FetchResponseUpdate,
  OpenaiChatUpdate,
} from '../../../generated/spans';
import { UNFINISHED } from '../../runtime/content/finish-reason';
import { plus } from '../core/json';
import type { Mapper, ModelRequest, Route } from '../core/mapper';
import type { Custom } from '../core/parts';
import type { Prompt } from '../core/prompt';
import type { Reply } from '../core/reply';
import { tokenCounts } from '../core/usage';

/** What any of the builders for a model call takes. Each ignores what its span does not have. */
export type CallValues = Omit<
  OpenaiChatUpdate & AwsBedrockChatUpdate & EmbeddingsUpdate & FetchResponseUpdate,
  'content'
> & { content?: (() => ChatContent<Custom> | undefined) | undefined };

function apiTypeOf({ name }: Mapper): OpenaiApiType | undefined {
  if (name === 'openai-chat') return 'chat_completions';
  return name === 'openai-responses' ? 'responses' : undefined;
}

export function requestValues(mapper: Mapper, request: ModelRequest, route: Route): CallValues {
  return {
    requestStream: request.stream || route.stream,
    requestMaxTokens: request.maxTokens,
    requestChoiceCount: request.choiceCount,
    requestTemperature: request.temperature,
    requestTopP: request.topP,
    requestTopK: request.topK,
    requestStopSequences: request.stopSequences,
    requestFrequencyPenalty: request.frequencyPenalty,
    requestPresencePenalty: request.presencePenalty,
    requestSeed: request.seed,
    requestReasoningLevel: request.reasoningLevel,
    requestPreviousResponseId: request.previousResponseId,
    requestEncodingFormats: request.encodingFormats,
    requestStreamCursor: route.streamCursor,
    embeddingsDimensionCount: request.dimensions,
    outputType: request.outputType,
    conversationId: request.conversationId,
    conversationCompacted: request.compacted,
    promptName: request.promptName,
    promptVersion: request.promptVersion,
    responseId: route.responseId,
    openaiApiType: apiTypeOf(mapper),
    openaiRequestServiceTier: request.serviceTier,
    awsBedrockGuardrailId: request.guardrailId,
  };
}

export function promptContent(prompt: Prompt | undefined): ChatContent<Custom> {
  return {
    inputMessages: unlessEmpty(prompt?.messages),
    // The schema admits any typed part beside text.
    systemInstructions: unlessEmpty(prompt?.systemInstructions.map((part) => ({ ...part }))),
    toolDefinitions: unlessEmpty(prompt?.toolDefinitions),
    promptVariable: prompt?.variables,
  };
}

/** `cutShort`: the generation ended early, so each choice that has no finish reason gets `error`. */
export function replyValues(reply: Reply, cutShort = false): CallValues {
  const { usage } = reply;
  const tokens = tokenCounts(usage);
  const { inputByModality: input, toolInputByModality: toolInput } = usage;
  const { cacheReadByModality: cached, outputByModality: output } = usage;
  return {
    responseId: reply.id,
    responseModel: reply.model,
    responseStatus: reply.status === 'budget_exceeded' ? 'incomplete' : reply.status,
    responseFinishReasons: finishReasons(reply, cutShort),
    conversationId: reply.conversationId,
    conversationCompacted: reply.compacted,
    usageInputTokens: tokens.input,
    usageOutputTokens: tokens.output,
    usageCacheReadInputTokens: tokens.cacheRead,
    usageCacheWriteInputTokens: tokens.cacheWrite,
    usageReasoningOutputTokens: tokens.reasoning,
    usageTextInputTokens: plus(input?.text, toolInput?.text),
    usageImageInputTokens: plus(input?.image, toolInput?.image),
    usageAudioInputTokens: plus(input?.audio, toolInput?.audio),
    usageTextCacheReadInputTokens: cached?.text,
    usageImageCacheReadInputTokens: cached?.image,
    usageAudioCacheReadInputTokens: cached?.audio,
    usageTextOutputTokens: output?.text,
    usageImageOutputTokens: output?.image,
    usageAudioOutputTokens: output?.audio,
    openaiResponseServiceTier: reply.serviceTier,
    openaiResponseSystemFingerprint: reply.systemFingerprint,
    content: () => replyContent(reply, cutShort),
  };
}

/** A choice that never appeared keeps its place only in a generation that was cut short. */
function choicesOf(reply: Reply, cutShort: boolean): Reply['choices'] {
  return cutShort ? Array.from(reply.choices) : reply.choices.filter(Boolean);
}

function finishReasons(reply: Reply, cutShort: boolean): string[] | undefined {
  if (reply.status === 'failed' || reply.status === 'cancelled') return [UNFINISHED];
  const choices = choicesOf(reply, cutShort);
  // Some vendors give no reasons at all, and a background response has none yet.
  if (!cutShort && !choices.some((choice) => choice?.finishReason)) return undefined;
  return unlessEmpty(choices.map((choice) => choice?.finishReason ?? UNFINISHED));
}

function replyContent(reply: Reply, cutShort: boolean): ChatContent<Custom> {
  const messages = choicesOf(reply, cutShort).map((choice) => ({
    role: 'assistant',
    parts: choice?.parts() ?? [],
  }));
  return { outputMessages: messages.some(({ parts }) => parts.length > 0) ? messages : undefined };
}

function unlessEmpty<Item>(list: Item[] | undefined): Item[] | undefined {
  return list?.length ? list : undefined;
}
