// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { BuilderDefinition, SpanDefinition } from '../../definitions';
import type { ErrorType } from '../../enums';
import * as pinned from '../../fields';
import type { Operation } from '../enums';
import * as field from '../fields';

/** What `set`, `end`, `fail` and `cancel` accept. */
export interface LogicalUpdate {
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
   * A short, low-cardinality name for what went wrong.
   *
   * `error.type`: Required when the operation failed.
   */
  errorType?: ErrorType | null | undefined;
}

/** What `start` and `run` accept. */
export interface LogicalStart extends LogicalUpdate {
  /**
   * The gateway's id for the request, the same on all its spans.
   *
   * `aisix.request_id`: Required.
   */
  requestId: string;
}

export interface LogicalTypes {
  values: LogicalStart;
  update: LogicalUpdate;
  content: never;
  rules: never;
  kinds: 'client';
}

/** `aisix.logical` */
export const logicalSpan: SpanDefinition = {
  kinds: ['client'],
  names: [['aisix.logical']],
  attributes: [field.exporterName, field.operation, field.requestId, pinned.errorType],
};

export const logical: BuilderDefinition = { span: logicalSpan };
