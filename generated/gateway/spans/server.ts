// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { BuilderDefinition, SpanDefinition } from '../../definitions';
import type { ErrorType } from '../../enums';
import * as pinned from '../../fields';
import type { HttpRequestMethod, Operation } from '../enums';
import * as field from '../fields';

/** What `set`, `end`, `fail` and `cancel` accept. */
export interface ServerUpdate {
  /**
   * The name under which the gateway knows this exporter.
   *
   * `aisix.exporter_name`: Recommended.
   */
  exporterName?: string | null | undefined;
  /**
   * The kind of request.
   *
   * `aisix.operation`: Recommended.
   */
  operation?: Operation | null | undefined;
  /**
   * The gateway's id for the request, the same on all its spans.
   *
   * `aisix.request_id`: Required.
   */
  requestId?: string | null | undefined;
  /**
   * Host name or IP address of the caller.
   *
   * `client.address`: Recommended.
   */
  clientAddress?: string | null | undefined;
  /**
   * A short, low-cardinality name for what went wrong.
   *
   * `error.type`: Required when the operation failed.
   */
  errorType?: ErrorType | null | undefined;
  /**
   * A request header that the gateway was set to record.
   *
   * `http.request.header.<name>`: Recommended.
   */
  httpRequestHeader?: Readonly<Record<string, readonly string[] | null | undefined>> | null | undefined;
  /**
   * The HTTP method.
   *
   * `http.request.method`: Required.
   */
  httpRequestMethod?: HttpRequestMethod | null | undefined;
  /**
   * The method as sent, if it is not a standard one.
   *
   * `http.request.method_original`: Recommended.
   */
  httpRequestMethodOriginal?: string | null | undefined;
  /**
   * The outcome, as an HTTP status; 499 when the caller hung up.
   *
   * `http.response.status_code`: Required.
   */
  httpResponseStatusCode?: number | null | undefined;
  /**
   * The route, if it is a fixed one.
   *
   * `http.route`: Recommended.
   */
  httpRoute?: string | null | undefined;
  /**
   * The path of the request.
   *
   * `url.path`: Required.
   */
  urlPath?: string | null | undefined;
  /**
   * The query of the request, with credentials redacted.
   *
   * `url.query`: Recommended.
   */
  urlQuery?: string | null | undefined;
  /**
   * The scheme of the listener: http or https.
   *
   * `url.scheme`: Required.
   */
  urlScheme?: string | null | undefined;
  /**
   * The caller's User-Agent header.
   *
   * `user_agent.original`: Recommended.
   */
  userAgentOriginal?: string | null | undefined;
}

/** What `start` and `run` accept. */
export interface ServerStart extends ServerUpdate {
  /**
   * The gateway's id for the request, the same on all its spans.
   *
   * `aisix.request_id`: Required.
   */
  requestId: string;
  /**
   * The HTTP method.
   *
   * `http.request.method`: Required.
   */
  httpRequestMethod: HttpRequestMethod;
  /**
   * The outcome, as an HTTP status; 499 when the caller hung up.
   *
   * `http.response.status_code`: Required.
   */
  httpResponseStatusCode: number;
  /**
   * The path of the request.
   *
   * `url.path`: Required.
   */
  urlPath: string;
  /**
   * The scheme of the listener: http or https.
   *
   * `url.scheme`: Required.
   */
  urlScheme: string;
}

export interface ServerTypes {
  values: ServerStart;
  update: ServerUpdate;
  content: never;
  rules: never;
  kinds: 'server';
}

/** `aisix.server` */
export const serverSpan: SpanDefinition = {
  kinds: ['server'],
  names: [[field.httpRequestMethod, ' ', field.httpRoute], [field.httpRequestMethod]],
  attributes: [
    field.exporterName,
    field.operation,
    field.requestId,
    pinned.clientAddress,
    pinned.errorType,
    field.httpRequestHeader,
    field.httpRequestMethod,
    field.httpRequestMethodOriginal,
    field.httpResponseStatusCode,
    field.httpRoute,
    field.urlPath,
    field.urlQuery,
    field.urlScheme,
    field.userAgentOriginal,
  ],
};

export const server: BuilderDefinition = { span: serverSpan };
