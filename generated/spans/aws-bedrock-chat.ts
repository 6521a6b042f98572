// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { InputMessages, OutputMessages, SystemInstructions, ToolDefinitions } from '../content';
import type { BuilderDefinition, Needs, SpanDefinition } from '../definitions';
import type { OutputType } from '../enums';
import * as field from '../fields';
import { chatSpan } from './chat';

export interface AwsBedrockChatContent<Custom = never> {
  /**
   * The messages sent to the model, oldest first.
   *
   * `gen_ai.input.messages`: Opt-in.
   */
  inputMessages?: InputMessages<Custom> | null | undefined;
  /**
   * What the model answered, as one message for each choice.
   *
   * `gen_ai.output.messages`: Opt-in.
   */
  outputMessages?: OutputMessages<Custom> | null | undefined;
  /**
   * The values filled into the prompt template, by variable name.
   *
   * `gen_ai.prompt.variable.<name>`: Opt-in.
   */
  promptVariable?: Readonly<Record<string, string | null | undefined>> | null | undefined;
  /**
   * Instructions that the API takes apart from the messages.
   *
   * `gen_ai.system_instructions`: Opt-in.
   */
  systemInstructions?: SystemInstructions<Custom> | null | undefined;
  /**
   * The tools on offer to the model.
   *
   * `gen_ai.tool.definitions`: Opt-in.
   */
  toolDefinitions?: ToolDefinitions<Custom> | null | undefined;
}

/** What `set`, `end`, `fail` and `cancel` accept. */
export interface AwsBedrockChatUpdate<Custom = never> {
  /**
   * Which Bedrock guardrail screens the call.
   *
   * `aws.bedrock.guardrail.id`: Required.
   */
  awsBedrockGuardrailId?: string | null | undefined;
  /**
   * Which Bedrock knowledge base the call draws on.
   *
   * `aws.bedrock.knowledge_base.id`: Recommended.
   */
  awsBedrockKnowledgeBaseId?: string | null | undefined;
  /**
   * True when earlier turns were summarised or trimmed before this call.
   *
   * `gen_ai.conversation.compacted`: Recommended. `false` is not written.
   */
  conversationCompacted?: boolean | null | undefined;
  /**
   * The session or thread that the call is part of. Never make one up.
   *
   * `gen_ai.conversation.id`: Required when the library or the application has one.
   */
  conversationId?: string | null | undefined;
  /**
   * The kind of output that the caller asked for.
   *
   * `gen_ai.output.type`: Required when the request names one.
   */
  outputType?: OutputType | null | undefined;
  /**
   * Which prompt template was used.
   *
   * `gen_ai.prompt.name`: Required when a named template is used.
   */
  promptName?: string | null | undefined;
  /**
   * Which version of the prompt template was used.
   *
   * `gen_ai.prompt.version`: Required when the named template has one.
   */
  promptVersion?: string | null | undefined;
  /**
   * How many alternative answers were asked for.
   *
   * `gen_ai.request.choice.count`: Required when the request asks for more than one. `1` is not written.
   */
  requestChoiceCount?: number | null | undefined;
  /**
   * The request's penalty on tokens by how often they already occurred.
   *
   * `gen_ai.request.frequency_penalty`: Recommended.
   */
  requestFrequencyPenalty?: number | null | undefined;
  /**
   * The request's limit on generated tokens.
   *
   * `gen_ai.request.max_tokens`: Recommended.
   */
  requestMaxTokens?: number | null | undefined;
  /**
   * The request's penalty on tokens that already occurred.
   *
   * `gen_ai.request.presence_penalty`: Recommended.
   */
  requestPresencePenalty?: number | null | undefined;
  /**
   * The earlier response that this request continues.
   *
   * `gen_ai.request.previous_response.id`: Recommended.
   */
  requestPreviousResponseId?: string | null | undefined;
  /**
   * How hard the model was asked to think, in the provider's own word.
   *
   * `gen_ai.request.reasoning.level`: Recommended.
   */
  requestReasoningLevel?: string | null | undefined;
  /**
   * The request's random seed.
   *
   * `gen_ai.request.seed`: Required when the request has one.
   */
  requestSeed?: number | null | undefined;
  /**
   * Texts at which the model must stop.
   *
   * `gen_ai.request.stop_sequences`: Recommended.
   */
  requestStopSequences?: readonly string[] | null | undefined;
  /**
   * True when the reply was asked for as a stream.
   *
   * `gen_ai.request.stream`: Required when the request streams. `false` is not written.
   */
  requestStream?: boolean | null | undefined;
  /**
   * The request's sampling temperature.
   *
   * `gen_ai.request.temperature`: Recommended.
   */
  requestTemperature?: number | null | undefined;
  /**
   * How many of the likeliest tokens sampling may choose from. Not OpenAI's `top_logprobs`.
   *
   * `gen_ai.request.top_k`: Recommended.
   */
  requestTopK?: number | null | undefined;
  /**
   * The share of probability that sampling may choose from.
   *
   * `gen_ai.request.top_p`: Recommended.
   */
  requestTopP?: number | null | undefined;
  /**
   * Why each choice ended, in choice order; `error`, or nothing, for one that never finished.
   *
   * `gen_ai.response.finish_reasons`: Recommended.
   */
  responseFinishReasons?: readonly (string | null | undefined)[] | null | undefined;
  /**
   * The provider's id for the response.
   *
   * `gen_ai.response.id`: Recommended.
   */
  responseId?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
  /**
   * Seconds from the request to the stream's first chunk. `chunk()` works it out.
   *
   * `gen_ai.response.time_to_first_chunk`: Recommended.
   */
  responseTimeToFirstChunk?: number | null | undefined;
  /**
   * Audio input tokens that came from the cache.
   *
   * `gen_ai.usage.audio.cache_read.input_tokens`: Recommended.
   */
  usageAudioCacheReadInputTokens?: number | null | undefined;
  /**
   * The share of the input tokens that is audio.
   *
   * `gen_ai.usage.audio.input_tokens`: Recommended.
   */
  usageAudioInputTokens?: number | null | undefined;
  /**
   * The share of the output tokens that is audio.
   *
   * `gen_ai.usage.audio.output_tokens`: Recommended.
   */
  usageAudioOutputTokens?: number | null | undefined;
  /**
   * The share of the input tokens that came from the provider's cache.
   *
   * `gen_ai.usage.cache_read.input_tokens`: Recommended.
   */
  usageCacheReadInputTokens?: number | null | undefined;
  /**
   * The share of the input tokens that went into the provider's cache.
   *
   * `gen_ai.usage.cache_write.input_tokens`: Recommended.
   */
  usageCacheWriteInputTokens?: number | null | undefined;
  /**
   * Image input tokens that came from the cache.
   *
   * `gen_ai.usage.image.cache_read.input_tokens`: Recommended.
   */
  usageImageCacheReadInputTokens?: number | null | undefined;
  /**
   * The share of the input tokens that is images.
   *
   * `gen_ai.usage.image.input_tokens`: Recommended.
   */
  usageImageInputTokens?: number | null | undefined;
  /**
   * The share of the output tokens that is images.
   *
   * `gen_ai.usage.image.output_tokens`: Recommended.
   */
  usageImageOutputTokens?: number | null | undefined;
  /**
   * All input tokens as billed, cache reads and writes included.
   *
   * `gen_ai.usage.input_tokens`: Recommended.
   */
  usageInputTokens?: number | null | undefined;
  /**
   * All output tokens as billed, reasoning included.
   *
   * `gen_ai.usage.output_tokens`: Recommended.
   */
  usageOutputTokens?: number | null | undefined;
  /**
   * The share of the output tokens spent on reasoning.
   *
   * `gen_ai.usage.reasoning.output_tokens`: Recommended.
   */
  usageReasoningOutputTokens?: number | null | undefined;
  /**
   * Text input tokens that came from the cache.
   *
   * `gen_ai.usage.text.cache_read.input_tokens`: Recommended.
   */
  usageTextCacheReadInputTokens?: number | null | undefined;
  /**
   * The share of the input tokens that is text.
   *
   * `gen_ai.usage.text.input_tokens`: Recommended.
   */
  usageTextInputTokens?: number | null | undefined;
  /**
   * The share of the output tokens that is text.
   *
   * `gen_ai.usage.text.output_tokens`: Recommended.
   */
  usageTextOutputTokens?: number | null | undefined;
  /** The opt-in attributes. Called at once if something will read them, and otherwise never. */
  content?: (() => AwsBedrockChatContent<Custom> | null | undefined) | null | undefined;
}

/** What `start` and `run` accept. */
export interface AwsBedrockChatStart<Custom = never> extends AwsBedrockChatUpdate<Custom> {
  /**
   * Which Bedrock guardrail screens the call.
   *
   * `aws.bedrock.guardrail.id`: Required.
   */
  awsBedrockGuardrailId: string;
  /**
   * The model, exactly as the request names it.
   *
   * `gen_ai.request.model`: Required when known.
   */
  requestModel: string | null | undefined;
  /**
   * Host name or IP address of the server.
   *
   * `server.address`: Recommended.
   */
  serverAddress?: string | null | undefined;
  /**
   * Port of the server.
   *
   * `server.port`: Required with the server's address.
   */
  serverPort?: number | null | undefined;
}

export interface AwsBedrockChatTypes {
  values: AwsBedrockChatStart<unknown>;
  update: AwsBedrockChatUpdate<unknown>;
  content: AwsBedrockChatContent;
  rules: Needs<'promptVersion', 'promptName'> | Needs<'serverAddress', 'serverPort'>;
  kinds: 'client' | 'internal';
}

/** `aws.bedrock.gen_ai.client.inference` */
export const awsBedrockChatSpan: SpanDefinition = {
  ...chatSpan,
  attributes: [...chatSpan.attributes, field.awsBedrockGuardrailId, field.awsBedrockKnowledgeBaseId],
};

export const awsBedrockChat: BuilderDefinition = {
  span: awsBedrockChatSpan,
  fixed: [
    [field.operationName, 'chat'],
    [field.providerName, 'aws.bedrock'],
  ],
};
