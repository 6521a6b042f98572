// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { RetrievalDocuments } from '../content';
import type { BuilderDefinition, Needs, SpanDefinition } from '../definitions';
import type { ProviderName } from '../enums';
import * as event from '../events';
import * as field from '../fields';
import * as metric from '../metrics';

export interface RetrievalContent {
  /**
   * The documents that were found.
   *
   * `gen_ai.retrieval.documents`: Opt-in.
   */
  retrievalDocuments?: RetrievalDocuments | null | undefined;
  /**
   * What was searched for.
   *
   * `gen_ai.retrieval.query.text`: Opt-in.
   */
  retrievalQueryText?: string | null | undefined;
}

/** What `set`, `end`, `fail` and `cancel` accept. */
export interface RetrievalUpdate {
  /**
   * The store of grounding data, by the id that the GenAI system knows it by.
   *
   * `gen_ai.data_source.id`: Required when a data source is used.
   */
  dataSourceId?: string | null | undefined;
  /**
   * Whose API is called, as far as the instrumentation can tell.
   *
   * `gen_ai.provider.name`: Required when a provider serves the operation.
   */
  providerName?: ProviderName | null | undefined;
  /**
   * The model, exactly as the request names it.
   *
   * `gen_ai.request.model`: Required when known.
   */
  requestModel?: string | null | undefined;
  /**
   * The most documents that the search may return.
   *
   * `gen_ai.retrieval.top_k`: Recommended.
   */
  retrievalTopK?: number | null | undefined;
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
  content?: (() => RetrievalContent | null | undefined) | null | undefined;
}

/** What `start` and `run` accept. */
export interface RetrievalStart extends RetrievalUpdate {
  /**
   * The store of grounding data, by the id that the GenAI system knows it by.
   *
   * `gen_ai.data_source.id`: Required when a data source is used.
   */
  dataSourceId: string | null | undefined;
}

export interface RetrievalTypes {
  values: RetrievalStart;
  update: RetrievalUpdate;
  content: RetrievalContent;
  rules: Needs<'serverAddress', 'serverPort'>;
  kinds: 'client';
}

/** `gen_ai.retrieval.client` */
export const retrievalSpan: SpanDefinition = {
  kinds: ['client'],
  names: [[field.operationName, ' ', field.dataSourceId], [field.operationName]],
  attributes: [
    field.errorType,
    field.dataSourceId,
    field.operationName,
    field.providerName,
    field.requestModel,
    field.retrievalTopK,
    field.serverAddress,
    field.serverPort,
  ],
  optIn: [field.retrievalDocuments, field.retrievalQueryText],
  metrics: [metric.clientOperationDuration],
  exceptionEvent: event.clientOperationException,
};

export const retrieval: BuilderDefinition = {
  span: retrievalSpan,
  fixed: [[field.operationName, 'retrieval']],
};
