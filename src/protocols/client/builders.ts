import type { ProviderName } from '../../../generated/enums';
import type { AnySpan, EndOptions, FailureValues, GenAI, StartOptions } from '../../runtime/types/api';
import type { Mapper } from '../core/mapper';
import type { CallValues } from './values';

export type StartValues = CallValues & {
  providerName?: ProviderName;
  requestModel?: string | undefined;
  serverAddress?: string | undefined;
  serverPort?: number | undefined;
};

/** A span of any of the builders for a model call. */
export interface CallSpan extends Pick<AnySpan, 'context' | 'otelSpan' | 'contentLimit' | 'chunk'> {
  set(values: CallValues): void;
  end(values?: CallValues, options?: EndOptions): void;
  fail(error: unknown, values?: CallValues & FailureValues, options?: EndOptions): void;
  cancel(values?: CallValues, options?: EndOptions): void;
}

interface CallBuilder {
  start(values: StartValues, options?: StartOptions): CallSpan;
}

/** The provider's refinement where it has one and the call has what that requires, else the plain builder. */
function builderName(operation: Mapper['operation'], values: StartValues): keyof GenAI {
  const { providerName } = values;
  if (values.responseId) return providerName === 'openai' ? 'openaiFetchResponse' : 'fetchResponse';
  const isOpenai = providerName === 'openai' && values.requestModel !== undefined;
  if (operation === 'textCompletion' && isOpenai) return 'openaiTextCompletion';
  if (operation !== 'chat') return operation;
  if (isOpenai) return 'openaiChat';
  if (providerName === 'anthropic') return 'anthropicChat';
  if (providerName === 'azure.ai.inference') return 'azureAiInferenceChat';
  return providerName === 'aws.bedrock' && values.awsBedrockGuardrailId ? 'awsBedrockChat' : 'chat';
}

export function startSpan(
  genai: GenAI,
  operation: Mapper['operation'],
  values: StartValues,
  options: StartOptions | undefined,
): CallSpan {
  // The builder is chosen at run time. Its types refuse other spans' values; the builder itself ignores them.
  const builder = genai[builderName(operation, values)] as unknown as CallBuilder;
  return builder.start(values, options);
}
