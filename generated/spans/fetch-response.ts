// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { OutputMessages, SystemInstructions, ToolDefinitions } from '../content';
import type { BuilderDefinition, Needs, SpanDefinition } from '../definitions';
import type { ProviderName, ResponseStatus } from '../enums';
import * as event from '../events';
import * as field from '../fields';
import * as metric from '../metrics';

export interface FetchResponseContent<Custom = never> {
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
export interface FetchResponseUpdate<Custom = never> {
  /**
   * The last event already seen, after which a stream resumes.
   *
   * `gen_ai.request.stream_cursor`: Required when a stream is resumed.
   */
  requestStreamCursor?: string | null | undefined;
  /**
   * Why each choice ended, in choice order; `error`, or nothing, for one that never finished.
   *
   * `gen_ai.response.finish_reasons`: Recommended.
   */
  responseFinishReasons?: readonly (string | null | undefined)[] | null | undefined;
  /**
   * The provider's id for the response.
   *
   * `gen_ai.response.id`: Required.
   */
  responseId?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
  /**
   * How far a stored response has got.
   *
   * `gen_ai.response.status`: Recommended.
   */
  responseStatus?: ResponseStatus | null | undefined;
  /** The opt-in attributes. Called at once if something will read them, and otherwise never. */
  content?: (() => FetchResponseContent<Custom> | null | undefined) | null | undefined;
}

/** What `start` and `run` accept. */
export interface FetchResponseStart<Custom = never> extends FetchResponseUpdate<Custom> {
  /**
   * Whose API is called, as far as the instrumentation can tell.
   *
   * `gen_ai.provider.name`: Required.
   */
  providerName: ProviderName;
  /**
   * The provider's id for the response.
   *
   * `gen_ai.response.id`: Required.
   */
  responseId: string;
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

export interface FetchResponseTypes {
  values: FetchResponseStart<unknown>;
  update: FetchResponseUpdate<unknown>;
  content: FetchResponseContent;
  rules: Needs<'serverAddress', 'serverPort'>;
  kinds: 'client';
}

/** `gen_ai.fetch_response.client` */
export const fetchResponseSpan: SpanDefinition = {
  kinds: ['client'],
  role: 'model_call',
  names: [[field.operationName]],
  attributes: [
    field.errorType,
    field.operationName,
    field.providerName,
    field.requestStreamCursor,
    field.responseFinishReasons,
    field.responseId,
    field.responseModel,
    field.responseStatus,
    field.serverAddress,
    field.serverPort,
  ],
  optIn: [field.outputMessages, field.systemInstructions, field.toolDefinitions],
  metrics: [metric.clientOperationDuration],
  exceptionEvent: event.clientOperationException,
};

export const fetchResponse: BuilderDefinition = {
  span: fetchResponseSpan,
  fixed: [[field.operationName, 'fetch_response']],
};
