// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { InputMessages, OutputMessages, SystemInstructions, ToolDefinitions } from './content';
import type { EventDefinition, Needs, OneOf, Typed } from './definitions';
import type { ErrorType, OperationName, OutputType, ProviderName } from './enums';
import * as field from './fields';

export interface ClientInferenceOperationDetailsContent<Custom = never> {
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

export interface ClientInferenceOperationDetailsValues<Custom = never> {
  /**
   * A short, low-cardinality name for what went wrong.
   *
   * `error.type`: Required when the operation failed.
   */
  errorType?: ErrorType | null | undefined;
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
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
   * Whose API is called, as far as the instrumentation can tell.
   *
   * `gen_ai.provider.name`: Required.
   */
  providerName: ProviderName;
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
   * The model, exactly as the request names it.
   *
   * `gen_ai.request.model`: Required when known.
   */
  requestModel?: string | null | undefined;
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
   * `gen_ai.request.top_k`: Required when the request has one.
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
  /** The opt-in attributes. Called at once if something will read them, and otherwise never. */
  content?: (() => ClientInferenceOperationDetailsContent<Custom> | null | undefined) | null | undefined;
}

export interface ClientInferenceOperationDetailsTypes {
  values: ClientInferenceOperationDetailsValues<unknown>;
  content: ClientInferenceOperationDetailsContent;
  rules: Needs<'promptVersion', 'promptName'> | Needs<'serverAddress', 'serverPort'>;
}

export const clientInferenceOperationDetails: EventDefinition = {
  name: 'gen_ai.client.inference.operation.details',
  severity: { number: 5, text: 'DEBUG' },
  attributes: [
    field.errorType,
    field.conversationCompacted,
    field.conversationId,
    field.operationName,
    field.outputType,
    field.promptName,
    field.promptVersion,
    field.providerName,
    field.requestChoiceCount,
    field.requestFrequencyPenalty,
    field.requestMaxTokens,
    field.requestModel,
    field.requestPresencePenalty,
    field.requestPreviousResponseId,
    field.requestReasoningLevel,
    field.requestSeed,
    field.requestStopSequences,
    field.requestStream,
    field.requestTemperature,
    field.requestTopK,
    field.requestTopP,
    field.responseFinishReasons,
    field.responseId,
    field.responseModel,
    field.responseTimeToFirstChunk,
    field.usageAudioCacheReadInputTokens,
    field.usageAudioInputTokens,
    field.usageAudioOutputTokens,
    field.usageCacheReadInputTokens,
    field.usageCacheWriteInputTokens,
    field.usageImageCacheReadInputTokens,
    field.usageImageInputTokens,
    field.usageImageOutputTokens,
    field.usageInputTokens,
    field.usageOutputTokens,
    field.usageReasoningOutputTokens,
    field.usageTextCacheReadInputTokens,
    field.usageTextInputTokens,
    field.usageTextOutputTokens,
    field.serverAddress,
    field.serverPort,
  ],
  optIn: [
    field.inputMessages,
    field.outputMessages,
    field.promptVariable,
    field.systemInstructions,
    field.toolDefinitions,
  ],
};

export interface ClientOperationExceptionValues {
  /**
   * The error's text. Written only while content is captured, since providers quote prompts and keys.
   *
   * `exception.message`: Required unless the type is given.
   */
  exceptionMessage?: string | null | undefined;
  /**
   * The error's stack. Written only while content is captured.
   *
   * `exception.stacktrace`: Recommended.
   */
  exceptionStacktrace?: string | null | undefined;
  /**
   * The error's class.
   *
   * `exception.type`: Required unless the message is given.
   */
  exceptionType?: string | null | undefined;
}

export interface ClientOperationExceptionTypes {
  values: ClientOperationExceptionValues;
  content: never;
  rules: OneOf<'exceptionType' | 'exceptionMessage'>;
}

export const clientOperationException: EventDefinition = {
  name: 'gen_ai.client.operation.exception',
  severity: { number: 13, text: 'WARN' },
  attributes: [field.exceptionMessage, field.exceptionStacktrace, field.exceptionType],
};

export interface EvaluationResultValues {
  /**
   * A short, low-cardinality name for what went wrong.
   *
   * `error.type`: Required when the operation failed.
   */
  errorType?: ErrorType | null | undefined;
  /**
   * The evaluator's reasons for its score.
   *
   * `gen_ai.evaluation.explanation`: Recommended.
   */
  evaluationExplanation?: string | null | undefined;
  /**
   * What was measured, such as `relevance`.
   *
   * `gen_ai.evaluation.name`: Required.
   */
  evaluationName: string;
  /**
   * The verdict as one of a few words, such as `pass`.
   *
   * `gen_ai.evaluation.score.label`: Required when the evaluator gives a verdict.
   */
  evaluationScoreLabel?: string | null | undefined;
  /**
   * The verdict as a number.
   *
   * `gen_ai.evaluation.score.value`: Required when the evaluator gives a number.
   */
  evaluationScoreValue?: number | null | undefined;
  /**
   * The provider's id for the response.
   *
   * `gen_ai.response.id`: Recommended.
   */
  responseId?: string | null | undefined;
}

export interface EvaluationResultTypes {
  values: EvaluationResultValues;
  content: never;
  rules: never;
}

export const evaluationResult: EventDefinition = {
  name: 'gen_ai.evaluation.result',
  attributes: [
    field.errorType,
    field.evaluationExplanation,
    field.evaluationName,
    field.evaluationScoreLabel,
    field.evaluationScoreValue,
    field.responseId,
  ],
};

export interface EventDefinitions {
  /**
   * A model call's attributes and content, kept apart from the trace.
   *
   * `gen_ai.client.inference.operation.details`.
   */
  readonly clientInferenceOperationDetails: Typed<EventDefinition, ClientInferenceOperationDetailsTypes>;
  /**
   * A client operation failed.
   *
   * `gen_ai.client.operation.exception`.
   */
  readonly clientOperationException: Typed<EventDefinition, ClientOperationExceptionTypes>;
  /**
   * An evaluator judged a model's output.
   *
   * `gen_ai.evaluation.result`.
   */
  readonly evaluationResult: Typed<EventDefinition, EvaluationResultTypes>;
}

export const eventDefinitions: EventDefinitions = {
  clientInferenceOperationDetails,
  clientOperationException,
  evaluationResult,
};
