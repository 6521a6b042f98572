import { type Attributes, type Context, SpanKind, trace } from '@opentelemetry/api';
import {
  ATTR_GEN_AI_OPERATION_NAME,
  GEN_AI_OPERATION_NAME_VALUE_CHAT,
  GEN_AI_OPERATION_NAME_VALUE_EMBEDDINGS,
  GEN_AI_OPERATION_NAME_VALUE_FETCH_RESPONSE,
  GEN_AI_OPERATION_NAME_VALUE_GENERATE_CONTENT,
  GEN_AI_OPERATION_NAME_VALUE_TEXT_COMPLETION,
} from '../../generated/attributes';

const MODEL_OPERATIONS: readonly unknown[] = [
  GEN_AI_OPERATION_NAME_VALUE_CHAT,
  GEN_AI_OPERATION_NAME_VALUE_GENERATE_CONTENT,
  GEN_AI_OPERATION_NAME_VALUE_TEXT_COMPLETION,
  GEN_AI_OPERATION_NAME_VALUE_EMBEDDINGS,
  GEN_AI_OPERATION_NAME_VALUE_FETCH_RESPONSE,
];

/** Whether the active span already shows a model call. The API cannot read attributes; the SDK's spans expose them. */
export function isUnderModelSpan(context: Context): boolean {
  const span = trace.getSpan(context);
  if (!span?.isRecording()) return false;
  const { attributes, kind } = span as { attributes?: Attributes; kind?: SpanKind };
  return kind !== SpanKind.SERVER && MODEL_OPERATIONS.includes(attributes?.[ATTR_GEN_AI_OPERATION_NAME]);
}
