// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { BuilderDefinition, Needs, SpanDefinition } from '../definitions';
import type { ProviderName } from '../enums';
import * as event from '../events';
import * as field from '../fields';
import * as metric from '../metrics';

/** What `set`, `end`, `fail` and `cancel` accept. */
export interface EmbeddingsUpdate {
  /**
   * How many dimensions each vector was asked to have.
   *
   * `gen_ai.embeddings.dimension.count`: Recommended.
   */
  embeddingsDimensionCount?: number | null | undefined;
  /**
   * The formats in which the vectors were asked for.
   *
   * `gen_ai.request.encoding_formats`: Recommended.
   */
  requestEncodingFormats?: readonly string[] | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
  /**
   * All input tokens as billed, cache reads and writes included.
   *
   * `gen_ai.usage.input_tokens`: Recommended.
   */
  usageInputTokens?: number | null | undefined;
}

/** What `start` and `run` accept. */
export interface EmbeddingsStart extends EmbeddingsUpdate {
  /**
   * Whose API is called, as far as the instrumentation can tell.
   *
   * `gen_ai.provider.name`: Required.
   */
  providerName: ProviderName;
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

export interface EmbeddingsTypes {
  values: EmbeddingsStart;
  update: EmbeddingsUpdate;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  kinds: 'client';
}

/** `gen_ai.embeddings.client` */
export const embeddingsSpan: SpanDefinition = {
  kinds: ['client'],
  role: 'model_call',
  names: [[field.operationName, ' ', field.requestModel], [field.operationName]],
  attributes: [
    field.errorType,
    field.embeddingsDimensionCount,
    field.operationName,
    field.providerName,
    field.requestEncodingFormats,
    field.requestModel,
    field.responseModel,
    field.usageInputTokens,
    field.serverAddress,
    field.serverPort,
  ],
  metrics: [metric.clientOperationDuration],
  exceptionEvent: event.clientOperationException,
};

export const embeddings: BuilderDefinition = {
  span: embeddingsSpan,
  fixed: [[field.operationName, 'embeddings']],
};
