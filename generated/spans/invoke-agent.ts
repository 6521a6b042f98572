// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { InputMessages, OutputMessages, SystemInstructions, ToolDefinitions } from '../content';
import type { BuilderDefinition, SpanDefinition } from '../definitions';
import type { OutputType } from '../enums';
import * as field from '../fields';
import * as metric from '../metrics';

export interface InvokeAgentContent<Custom = never> {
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
export interface InvokeAgentUpdate<Custom = never> {
  /**
   * What the agent is for, in the application's words.
   *
   * `gen_ai.agent.description`: Required when known.
   */
  agentDescription?: string | null | undefined;
  /**
   * The session or thread that the call is part of. Never make one up.
   *
   * `gen_ai.conversation.id`: Required when the library or the application has one.
   */
  conversationId?: string | null | undefined;
  /**
   * The store of grounding data, by the id that the GenAI system knows it by.
   *
   * `gen_ai.data_source.id`: Required when a data source is used.
   */
  dataSourceId?: string | null | undefined;
  /**
   * The kind of output that the caller asked for.
   *
   * `gen_ai.output.type`: Required when the request names one.
   */
  outputType?: OutputType | null | undefined;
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
   * The request's sampling temperature.
   *
   * `gen_ai.request.temperature`: Recommended.
   */
  requestTemperature?: number | null | undefined;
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
  /** The opt-in attributes. Called at once if something will read them, and otherwise never. */
  content?: (() => InvokeAgentContent<Custom> | null | undefined) | null | undefined;
}

/** What `start` and `run` accept. */
export interface InvokeAgentStart<Custom = never> extends InvokeAgentUpdate<Custom> {
  /**
   * The name by which people know the agent.
   *
   * `gen_ai.agent.name`: Required when known.
   */
  agentName: string | null | undefined;
  /**
   * The model, exactly as the request names it.
   *
   * `gen_ai.request.model`: Recommended.
   */
  requestModel?: string | null | undefined;
}

export interface InvokeAgentTypes {
  values: InvokeAgentStart<unknown>;
  update: InvokeAgentUpdate<unknown>;
  content: InvokeAgentContent;
  rules: never;
  kinds: 'internal';
}

/** `gen_ai.invoke_agent.internal` */
export const invokeAgentSpan: SpanDefinition = {
  kinds: ['internal'],
  role: 'agent',
  names: [[field.operationName, ' ', field.agentName], [field.operationName]],
  attributes: [
    field.errorType,
    field.agentDescription,
    field.agentName,
    field.conversationId,
    field.dataSourceId,
    field.operationName,
    field.outputType,
    field.requestChoiceCount,
    field.requestFrequencyPenalty,
    field.requestMaxTokens,
    field.requestModel,
    field.requestPresencePenalty,
    field.requestSeed,
    field.requestStopSequences,
    field.requestTemperature,
    field.requestTopP,
    field.responseFinishReasons,
    field.usageInputTokens,
    field.usageOutputTokens,
  ],
  optIn: [field.inputMessages, field.outputMessages, field.systemInstructions, field.toolDefinitions],
  inherits: [field.conversationId],
  metrics: [metric.invokeAgentDuration, metric.invokeAgentInferenceCalls, metric.invokeAgentToolCalls],
};

export const invokeAgent: BuilderDefinition = {
  span: invokeAgentSpan,
  fixed: [[field.operationName, 'invoke_agent']],
};
