// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { MetricDefinition, Needs, Typed } from './definitions';
import type {
  ErrorType,
  McpMethodName,
  NetworkTransport,
  OperationName,
  ProviderName,
  TokenModality,
} from './enums';
import * as field from './fields';

export interface ClientInferenceDurationValues {
  /**
   * A short, low-cardinality name for what went wrong.
   *
   * `error.type`: Required when the operation failed.
   */
  errorType?: ErrorType | null | undefined;
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
  requestModel?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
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

export interface ClientInferenceDurationTypes {
  values: ClientInferenceDurationValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'histogram';
}

export const clientInferenceDuration: MetricDefinition = {
  name: 'gen_ai.client.inference.duration',
  description: 'How long a model call took, to the end of its reply.',
  unit: 's',
  buckets: [0.01, 0.02, 0.04, 0.08, 0.16, 0.32, 0.64, 1.28, 2.56, 5.12, 10.24, 20.48, 40.96, 81.92],
  attributes: [
    field.errorType,
    field.operationName,
    field.providerName,
    field.requestModel,
    field.responseModel,
    field.serverAddress,
    field.serverPort,
  ],
  from: 'duration',
};

export interface ClientInferenceOperationInputTokensValues {
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
  requestModel?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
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

export interface ClientInferenceOperationInputTokensTypes {
  values: ClientInferenceOperationInputTokensValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'histogram';
}

export const clientInferenceOperationInputTokens: MetricDefinition = {
  name: 'gen_ai.client.inference.operation.input_tokens',
  description: 'Input tokens of one model call.',
  unit: '{token}',
  valueType: 'int',
  buckets: [1, 4, 16, 64, 256, 1024, 4096, 16384, 65536, 262144, 1048576, 4194304, 16777216, 67108864],
  attributes: [
    field.operationName,
    field.providerName,
    field.requestModel,
    field.responseModel,
    field.serverAddress,
    field.serverPort,
  ],
  from: field.usageInputTokens,
};

export interface ClientInferenceOperationOutputTokensValues {
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
  requestModel?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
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

export interface ClientInferenceOperationOutputTokensTypes {
  values: ClientInferenceOperationOutputTokensValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'histogram';
}

export const clientInferenceOperationOutputTokens: MetricDefinition = {
  name: 'gen_ai.client.inference.operation.output_tokens',
  description: 'Output tokens of one model call.',
  unit: '{token}',
  valueType: 'int',
  buckets: clientInferenceOperationInputTokens.buckets,
  attributes: clientInferenceOperationInputTokens.attributes,
  from: field.usageOutputTokens,
};

export interface ClientInferenceTimePerOutputChunkValues {
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
  requestModel?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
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

export interface ClientInferenceTimePerOutputChunkTypes {
  values: ClientInferenceTimePerOutputChunkValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'histogram';
}

export const clientInferenceTimePerOutputChunk: MetricDefinition = {
  name: 'gen_ai.client.inference.time_per_output_chunk',
  description: 'The gap between one chunk of a stream and the next.',
  unit: 's',
  buckets: clientInferenceDuration.buckets,
  attributes: clientInferenceOperationInputTokens.attributes,
  from: 'chunk_gaps',
};

export interface ClientInferenceTimeToFirstChunkValues {
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
  requestModel?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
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

export interface ClientInferenceTimeToFirstChunkTypes {
  values: ClientInferenceTimeToFirstChunkValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'histogram';
}

export const clientInferenceTimeToFirstChunk: MetricDefinition = {
  name: 'gen_ai.client.inference.time_to_first_chunk',
  description: 'How long a streamed model call took to yield its first chunk.',
  unit: 's',
  buckets: clientInferenceDuration.buckets,
  attributes: clientInferenceOperationInputTokens.attributes,
  from: field.responseTimeToFirstChunk,
};

export interface ClientInferenceUsageCacheReadInputTokensValues {
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
  requestModel?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
  /**
   * Which kind of data the counted tokens stand for.
   *
   * `gen_ai.token.modality`: Required.
   */
  tokenModality: TokenModality;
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

export interface ClientInferenceUsageCacheReadInputTokensTypes {
  values: ClientInferenceUsageCacheReadInputTokensValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'counter';
}

export const clientInferenceUsageCacheReadInputTokens: MetricDefinition = {
  name: 'gen_ai.client.inference.usage.cache_read.input_tokens',
  description: 'Running total of the input tokens that came from a cache.',
  instrument: 'counter',
  unit: '{token}',
  valueType: 'int',
  attributes: [
    field.operationName,
    field.providerName,
    field.requestModel,
    field.responseModel,
    field.tokenModality,
    field.serverAddress,
    field.serverPort,
  ],
  from: field.usageCacheReadInputTokens,
  split: {
    by: field.tokenModality,
    parts: [
      ['text', field.usageTextCacheReadInputTokens],
      ['image', field.usageImageCacheReadInputTokens],
      ['audio', field.usageAudioCacheReadInputTokens],
    ],
    rest: 'unknown',
  },
};

export interface ClientInferenceUsageCacheWriteInputTokensValues {
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
  requestModel?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
  /**
   * Which kind of data the counted tokens stand for.
   *
   * `gen_ai.token.modality`: Required.
   */
  tokenModality: TokenModality;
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

export interface ClientInferenceUsageCacheWriteInputTokensTypes {
  values: ClientInferenceUsageCacheWriteInputTokensValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'counter';
}

export const clientInferenceUsageCacheWriteInputTokens: MetricDefinition = {
  name: 'gen_ai.client.inference.usage.cache_write.input_tokens',
  description: 'Running total of the input tokens that went into a cache.',
  instrument: 'counter',
  unit: '{token}',
  valueType: 'int',
  attributes: clientInferenceUsageCacheReadInputTokens.attributes,
  from: field.usageCacheWriteInputTokens,
  split: { by: field.tokenModality, rest: 'unknown' },
};

export interface ClientInferenceUsageInputTokensValues {
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
  requestModel?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
  /**
   * Which kind of data the counted tokens stand for.
   *
   * `gen_ai.token.modality`: Required.
   */
  tokenModality: TokenModality;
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

export interface ClientInferenceUsageInputTokensTypes {
  values: ClientInferenceUsageInputTokensValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'counter';
}

export const clientInferenceUsageInputTokens: MetricDefinition = {
  name: 'gen_ai.client.inference.usage.input_tokens',
  description: 'Running total of input tokens, cached ones included.',
  instrument: 'counter',
  unit: '{token}',
  valueType: 'int',
  attributes: clientInferenceUsageCacheReadInputTokens.attributes,
  from: field.usageInputTokens,
  split: {
    by: field.tokenModality,
    parts: [
      ['text', field.usageTextInputTokens],
      ['image', field.usageImageInputTokens],
      ['audio', field.usageAudioInputTokens],
    ],
    rest: 'unknown',
  },
};

export interface ClientInferenceUsageOutputTokensValues {
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
  requestModel?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
  /**
   * Which kind of data the counted tokens stand for.
   *
   * `gen_ai.token.modality`: Required.
   */
  tokenModality: TokenModality;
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

export interface ClientInferenceUsageOutputTokensTypes {
  values: ClientInferenceUsageOutputTokensValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'counter';
}

export const clientInferenceUsageOutputTokens: MetricDefinition = {
  name: 'gen_ai.client.inference.usage.output_tokens',
  description: 'Running total of output tokens, reasoning included.',
  instrument: 'counter',
  unit: '{token}',
  valueType: 'int',
  attributes: clientInferenceUsageCacheReadInputTokens.attributes,
  from: field.usageOutputTokens,
  split: {
    by: field.tokenModality,
    parts: [
      ['text', field.usageTextOutputTokens],
      ['image', field.usageImageOutputTokens],
      ['audio', field.usageAudioOutputTokens],
    ],
    rest: 'unknown',
  },
};

export interface ClientInferenceUsageReasoningOutputTokensValues {
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
  requestModel?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
  /**
   * Which kind of data the counted tokens stand for.
   *
   * `gen_ai.token.modality`: Required.
   */
  tokenModality: TokenModality;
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

export interface ClientInferenceUsageReasoningOutputTokensTypes {
  values: ClientInferenceUsageReasoningOutputTokensValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'counter';
}

export const clientInferenceUsageReasoningOutputTokens: MetricDefinition = {
  name: 'gen_ai.client.inference.usage.reasoning.output_tokens',
  description: 'Running total of the output tokens spent on reasoning.',
  instrument: 'counter',
  unit: '{token}',
  valueType: 'int',
  attributes: clientInferenceUsageCacheReadInputTokens.attributes,
  from: field.usageReasoningOutputTokens,
  split: { by: field.tokenModality, rest: 'unknown' },
};

export interface ClientOperationDurationValues {
  /**
   * A short, low-cardinality name for what went wrong.
   *
   * `error.type`: Required when the operation failed.
   */
  errorType?: ErrorType | null | undefined;
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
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

export interface ClientOperationDurationTypes {
  values: ClientOperationDurationValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'histogram';
}

export const clientOperationDuration: MetricDefinition = {
  name: 'gen_ai.client.operation.duration',
  description: 'How long a client operation other than inference took.',
  unit: 's',
  buckets: clientInferenceDuration.buckets,
  attributes: clientInferenceDuration.attributes,
  from: 'duration',
};

export interface ExecuteToolDurationValues {
  /**
   * A short, low-cardinality name for what went wrong.
   *
   * `error.type`: Required when the operation failed.
   */
  errorType?: ErrorType | null | undefined;
  /**
   * The name by which people know the agent.
   *
   * `gen_ai.agent.name`: Required when known.
   */
  agentName?: string | null | undefined;
  /**
   * Which tool is called.
   *
   * `gen_ai.tool.name`: Required.
   */
  toolName: string;
  /**
   * The sort of tool, such as `function`, `extension` or `datastore`.
   *
   * `gen_ai.tool.type`: Recommended.
   */
  toolType?: string | null | undefined;
}

export interface ExecuteToolDurationTypes {
  values: ExecuteToolDurationValues;
  content: never;
  rules: never;
  instrument: 'histogram';
}

export const executeToolDuration: MetricDefinition = {
  name: 'gen_ai.execute_tool.duration',
  description: 'How long a tool ran.',
  unit: 's',
  buckets: clientInferenceDuration.buckets,
  attributes: [field.errorType, field.agentName, field.toolName, field.toolType],
  from: 'duration',
};

export interface InvokeAgentDurationValues {
  /**
   * A short, low-cardinality name for what went wrong.
   *
   * `error.type`: Required when the operation failed.
   */
  errorType?: ErrorType | null | undefined;
  /**
   * The name by which people know the agent.
   *
   * `gen_ai.agent.name`: Required when known.
   */
  agentName?: string | null | undefined;
  /**
   * The model, exactly as the request names it.
   *
   * `gen_ai.request.model`: Recommended.
   */
  requestModel?: string | null | undefined;
}

export interface InvokeAgentDurationTypes {
  values: InvokeAgentDurationValues;
  content: never;
  rules: never;
  instrument: 'histogram';
}

export const invokeAgentDuration: MetricDefinition = {
  name: 'gen_ai.invoke_agent.duration',
  description: 'How long an agent in this process ran.',
  unit: 's',
  buckets: [0.1, 0.2, 0.4, 0.8, 1.6, 3.2, 6.4, 12.8, 25.6, 51.2, 102.4, 204.8, 409.6],
  attributes: [field.errorType, field.agentName, field.requestModel],
  from: 'duration',
};

export interface InvokeAgentInferenceCallsValues {
  /**
   * The name by which people know the agent.
   *
   * `gen_ai.agent.name`: Recommended.
   */
  agentName?: string | null | undefined;
}

export interface InvokeAgentInferenceCallsTypes {
  values: InvokeAgentInferenceCallsValues;
  content: never;
  rules: never;
  instrument: 'histogram';
}

export const invokeAgentInferenceCalls: MetricDefinition = {
  name: 'gen_ai.invoke_agent.inference_calls',
  description: 'Model calls that an agent made itself in one run.',
  unit: '{inference_call}',
  valueType: 'int',
  buckets: [1, 2, 4, 8, 16, 32, 64, 128],
  attributes: [field.agentName],
  from: 'inference_calls',
};

export interface InvokeAgentToolCallsValues {
  /**
   * The name by which people know the agent.
   *
   * `gen_ai.agent.name`: Recommended.
   */
  agentName?: string | null | undefined;
}

export interface InvokeAgentToolCallsTypes {
  values: InvokeAgentToolCallsValues;
  content: never;
  rules: never;
  instrument: 'histogram';
}

export const invokeAgentToolCalls: MetricDefinition = {
  name: 'gen_ai.invoke_agent.tool_calls',
  description: 'Tool calls that an agent made itself in one run.',
  unit: '{tool_call}',
  valueType: 'int',
  buckets: invokeAgentInferenceCalls.buckets,
  attributes: invokeAgentInferenceCalls.attributes,
  from: 'tool_calls',
};

export interface InvokeWorkflowDurationValues {
  /**
   * A short, low-cardinality name for what went wrong.
   *
   * `error.type`: Required when the operation failed.
   */
  errorType?: ErrorType | null | undefined;
  /**
   * The application's own fixed name for the workflow; not the name of a framework's class.
   *
   * `gen_ai.workflow.name`: Required when it has one.
   */
  workflowName?: string | null | undefined;
}

export interface InvokeWorkflowDurationTypes {
  values: InvokeWorkflowDurationValues;
  content: never;
  rules: never;
  instrument: 'histogram';
}

export const invokeWorkflowDuration: MetricDefinition = {
  name: 'gen_ai.invoke_workflow.duration',
  description: 'How long a workflow ran.',
  unit: 's',
  buckets: [1, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 7200],
  attributes: [field.errorType, field.workflowName],
  from: 'duration',
};

export interface ServerRequestDurationValues {
  /**
   * A short, low-cardinality name for what went wrong.
   *
   * `error.type`: Required when the operation failed.
   */
  errorType?: ErrorType | null | undefined;
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
  requestModel?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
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

export interface ServerRequestDurationTypes {
  values: ServerRequestDurationValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'histogram';
}

export const serverRequestDuration: MetricDefinition = {
  name: 'gen_ai.server.request.duration',
  description: 'How long a server took over a request, to its last byte.',
  unit: 's',
  buckets: clientInferenceDuration.buckets,
  attributes: clientInferenceDuration.attributes,
};

export interface ServerTimePerOutputTokenValues {
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
  requestModel?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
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

export interface ServerTimePerOutputTokenTypes {
  values: ServerTimePerOutputTokenValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'histogram';
}

export const serverTimePerOutputToken: MetricDefinition = {
  name: 'gen_ai.server.time_per_output_token',
  description: "A server's time for each token after the first, on success.",
  unit: 's',
  buckets: [0.01, 0.025, 0.05, 0.075, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.75, 1, 2.5],
  attributes: clientInferenceOperationInputTokens.attributes,
};

export interface ServerTimeToFirstTokenValues {
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
  requestModel?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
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

export interface ServerTimeToFirstTokenTypes {
  values: ServerTimeToFirstTokenValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'histogram';
}

export const serverTimeToFirstToken: MetricDefinition = {
  name: 'gen_ai.server.time_to_first_token',
  description: "A server's time to its first token, on success.",
  unit: 's',
  buckets: [0.001, 0.005, 0.01, 0.02, 0.04, 0.06, 0.08, 0.1, 0.25, 0.5, 0.75, 1, 2.5, 5, 7.5, 10],
  attributes: clientInferenceOperationInputTokens.attributes,
};

export interface McpClientOperationDurationContent {
  /**
   * The values filled into the prompt template, by variable name.
   *
   * `gen_ai.prompt.variable.<name>`: Opt-in.
   */
  promptVariable?: Readonly<Record<string, string | null | undefined>> | null | undefined;
  /**
   * Which resource the message is about. Credentials in it are redacted.
   *
   * `mcp.resource.uri`: Opt-in.
   */
  mcpResourceUri?: string | null | undefined;
}

export interface McpClientOperationDurationValues {
  /**
   * A short, low-cardinality name for what went wrong.
   *
   * `error.type`: Required when the operation failed.
   */
  errorType?: ErrorType | null | undefined;
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Recommended.
   */
  operationName?: OperationName | null | undefined;
  /**
   * Which prompt template was used.
   *
   * `gen_ai.prompt.name`: Required when a named template is used.
   */
  promptName?: string | null | undefined;
  /**
   * Which tool is called.
   *
   * `gen_ai.tool.name`: Required when the operation concerns one tool.
   */
  toolName?: string | null | undefined;
  /**
   * The message's JSON-RPC version.
   *
   * `jsonrpc.protocol.version`: Recommended. `2.0` is not written.
   */
  jsonrpcProtocolVersion?: string | null | undefined;
  /**
   * The MCP method of the request or notification.
   *
   * `mcp.method.name`: Required.
   */
  mcpMethodName: McpMethodName;
  /**
   * The MCP revision in use.
   *
   * `mcp.protocol.version`: Recommended.
   */
  mcpProtocolVersion?: string | null | undefined;
  /**
   * The application protocol beneath, such as `http`.
   *
   * `network.protocol.name`: Recommended.
   */
  networkProtocolName?: string | null | undefined;
  /**
   * The version of the application protocol beneath.
   *
   * `network.protocol.version`: Recommended.
   */
  networkProtocolVersion?: string | null | undefined;
  /**
   * How the bytes travel; `pipe` for standard input and output.
   *
   * `network.transport`: Recommended.
   */
  networkTransport?: NetworkTransport | null | undefined;
  /**
   * The JSON-RPC error code, as a string.
   *
   * `rpc.response.status_code`: Required when the response is an error.
   */
  rpcResponseStatusCode?: string | null | undefined;
  /**
   * Host name or IP address of the server.
   *
   * `server.address`: Recommended.
   */
  serverAddress?: string | null | undefined;
  /**
   * Port of the server.
   *
   * `server.port`: Recommended.
   */
  serverPort?: number | null | undefined;
  /** The opt-in attributes. Called at once if something will read them, and otherwise never. */
  content?: (() => McpClientOperationDurationContent | null | undefined) | null | undefined;
}

export interface McpClientOperationDurationTypes {
  values: McpClientOperationDurationValues;
  content: McpClientOperationDurationContent;
  rules: never;
  instrument: 'histogram';
}

export const mcpClientOperationDuration: MetricDefinition = {
  name: 'mcp.client.operation.duration',
  description: 'How long the sender of an MCP message waited for its answer.',
  unit: 's',
  buckets: [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 120, 300],
  attributes: [
    field.errorType,
    field.operationName,
    field.promptName,
    field.toolName,
    field.jsonrpcProtocolVersion,
    field.mcpMethodName,
    field.mcpProtocolVersion,
    field.networkProtocolName,
    field.networkProtocolVersion,
    field.networkTransport,
    field.rpcResponseStatusCode,
    field.serverAddress,
    field.serverPort,
  ],
  optIn: [field.promptVariable, field.mcpResourceUri],
  from: 'duration',
};

export interface McpClientSessionDurationValues {
  /**
   * A short, low-cardinality name for what went wrong.
   *
   * `error.type`: Required when the operation failed.
   */
  errorType?: ErrorType | null | undefined;
  /**
   * The message's JSON-RPC version.
   *
   * `jsonrpc.protocol.version`: Recommended. `2.0` is not written.
   */
  jsonrpcProtocolVersion?: string | null | undefined;
  /**
   * The MCP revision in use.
   *
   * `mcp.protocol.version`: Recommended.
   */
  mcpProtocolVersion?: string | null | undefined;
  /**
   * The application protocol beneath, such as `http`.
   *
   * `network.protocol.name`: Recommended.
   */
  networkProtocolName?: string | null | undefined;
  /**
   * The version of the application protocol beneath.
   *
   * `network.protocol.version`: Recommended.
   */
  networkProtocolVersion?: string | null | undefined;
  /**
   * How the bytes travel; `pipe` for standard input and output.
   *
   * `network.transport`: Recommended.
   */
  networkTransport?: NetworkTransport | null | undefined;
  /**
   * Host name or IP address of the server.
   *
   * `server.address`: Recommended.
   */
  serverAddress?: string | null | undefined;
  /**
   * Port of the server.
   *
   * `server.port`: Recommended.
   */
  serverPort?: number | null | undefined;
}

export interface McpClientSessionDurationTypes {
  values: McpClientSessionDurationValues;
  content: never;
  rules: never;
  instrument: 'histogram';
}

export const mcpClientSessionDuration: MetricDefinition = {
  name: 'mcp.client.session.duration',
  description: 'How long an MCP session lasted at the client.',
  unit: 's',
  buckets: mcpClientOperationDuration.buckets,
  attributes: [
    field.errorType,
    field.jsonrpcProtocolVersion,
    field.mcpProtocolVersion,
    field.networkProtocolName,
    field.networkProtocolVersion,
    field.networkTransport,
    field.serverAddress,
    field.serverPort,
  ],
};

export interface McpServerOperationDurationContent {
  /**
   * The values filled into the prompt template, by variable name.
   *
   * `gen_ai.prompt.variable.<name>`: Opt-in.
   */
  promptVariable?: Readonly<Record<string, string | null | undefined>> | null | undefined;
  /**
   * Which resource the message is about. Credentials in it are redacted.
   *
   * `mcp.resource.uri`: Opt-in.
   */
  mcpResourceUri?: string | null | undefined;
}

export interface McpServerOperationDurationValues {
  /**
   * A short, low-cardinality name for what went wrong.
   *
   * `error.type`: Required when the operation failed.
   */
  errorType?: ErrorType | null | undefined;
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Recommended.
   */
  operationName?: OperationName | null | undefined;
  /**
   * Which prompt template was used.
   *
   * `gen_ai.prompt.name`: Required when a named template is used.
   */
  promptName?: string | null | undefined;
  /**
   * Which tool is called.
   *
   * `gen_ai.tool.name`: Required when the operation concerns one tool.
   */
  toolName?: string | null | undefined;
  /**
   * The message's JSON-RPC version.
   *
   * `jsonrpc.protocol.version`: Recommended. `2.0` is not written.
   */
  jsonrpcProtocolVersion?: string | null | undefined;
  /**
   * The MCP method of the request or notification.
   *
   * `mcp.method.name`: Required.
   */
  mcpMethodName: McpMethodName;
  /**
   * The MCP revision in use.
   *
   * `mcp.protocol.version`: Recommended.
   */
  mcpProtocolVersion?: string | null | undefined;
  /**
   * The application protocol beneath, such as `http`.
   *
   * `network.protocol.name`: Recommended.
   */
  networkProtocolName?: string | null | undefined;
  /**
   * The version of the application protocol beneath.
   *
   * `network.protocol.version`: Recommended.
   */
  networkProtocolVersion?: string | null | undefined;
  /**
   * How the bytes travel; `pipe` for standard input and output.
   *
   * `network.transport`: Recommended.
   */
  networkTransport?: NetworkTransport | null | undefined;
  /**
   * The JSON-RPC error code, as a string.
   *
   * `rpc.response.status_code`: Required when the response is an error.
   */
  rpcResponseStatusCode?: string | null | undefined;
  /** The opt-in attributes. Called at once if something will read them, and otherwise never. */
  content?: (() => McpServerOperationDurationContent | null | undefined) | null | undefined;
}

export interface McpServerOperationDurationTypes {
  values: McpServerOperationDurationValues;
  content: McpServerOperationDurationContent;
  rules: never;
  instrument: 'histogram';
}

export const mcpServerOperationDuration: MetricDefinition = {
  name: 'mcp.server.operation.duration',
  description: 'How long the receiver of an MCP message took to answer it.',
  unit: 's',
  buckets: mcpClientOperationDuration.buckets,
  attributes: [
    field.errorType,
    field.operationName,
    field.promptName,
    field.toolName,
    field.jsonrpcProtocolVersion,
    field.mcpMethodName,
    field.mcpProtocolVersion,
    field.networkProtocolName,
    field.networkProtocolVersion,
    field.networkTransport,
    field.rpcResponseStatusCode,
  ],
  optIn: [field.promptVariable, field.mcpResourceUri],
  from: 'duration',
};

export interface McpServerSessionDurationValues {
  /**
   * A short, low-cardinality name for what went wrong.
   *
   * `error.type`: Required when the operation failed.
   */
  errorType?: ErrorType | null | undefined;
  /**
   * The message's JSON-RPC version.
   *
   * `jsonrpc.protocol.version`: Recommended. `2.0` is not written.
   */
  jsonrpcProtocolVersion?: string | null | undefined;
  /**
   * The MCP revision in use.
   *
   * `mcp.protocol.version`: Recommended.
   */
  mcpProtocolVersion?: string | null | undefined;
  /**
   * The application protocol beneath, such as `http`.
   *
   * `network.protocol.name`: Recommended.
   */
  networkProtocolName?: string | null | undefined;
  /**
   * The version of the application protocol beneath.
   *
   * `network.protocol.version`: Recommended.
   */
  networkProtocolVersion?: string | null | undefined;
  /**
   * How the bytes travel; `pipe` for standard input and output.
   *
   * `network.transport`: Recommended.
   */
  networkTransport?: NetworkTransport | null | undefined;
}

export interface McpServerSessionDurationTypes {
  values: McpServerSessionDurationValues;
  content: never;
  rules: never;
  instrument: 'histogram';
}

export const mcpServerSessionDuration: MetricDefinition = {
  name: 'mcp.server.session.duration',
  description: 'How long an MCP session lasted at the server.',
  unit: 's',
  buckets: mcpClientOperationDuration.buckets,
  attributes: [
    field.errorType,
    field.jsonrpcProtocolVersion,
    field.mcpProtocolVersion,
    field.networkProtocolName,
    field.networkProtocolVersion,
    field.networkTransport,
  ],
};

export interface OpenaiClientOperationDurationValues {
  /**
   * A short, low-cardinality name for what went wrong.
   *
   * `error.type`: Required when the operation failed.
   */
  errorType?: ErrorType | null | undefined;
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
  /**
   * The service tier that served the request.
   *
   * `openai.response.service_tier`: Recommended.
   */
  openaiResponseServiceTier?: string | null | undefined;
  /**
   * OpenAI's mark for the back-end configuration that answered.
   *
   * `openai.response.system_fingerprint`: Recommended.
   */
  openaiResponseSystemFingerprint?: string | null | undefined;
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

export interface OpenaiClientOperationDurationTypes {
  values: OpenaiClientOperationDurationValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'histogram';
}

export const openaiClientOperationDuration: MetricDefinition = {
  ...clientOperationDuration,
  attributes: [
    ...clientOperationDuration.attributes,
    field.openaiResponseServiceTier,
    field.openaiResponseSystemFingerprint,
  ],
};

export interface OpenaiClientInferenceDurationValues {
  /**
   * A short, low-cardinality name for what went wrong.
   *
   * `error.type`: Required when the operation failed.
   */
  errorType?: ErrorType | null | undefined;
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
  requestModel?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
  /**
   * The service tier that served the request.
   *
   * `openai.response.service_tier`: Recommended.
   */
  openaiResponseServiceTier?: string | null | undefined;
  /**
   * OpenAI's mark for the back-end configuration that answered.
   *
   * `openai.response.system_fingerprint`: Recommended.
   */
  openaiResponseSystemFingerprint?: string | null | undefined;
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

export interface OpenaiClientInferenceDurationTypes {
  values: OpenaiClientInferenceDurationValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'histogram';
}

export const openaiClientInferenceDuration: MetricDefinition = {
  ...clientInferenceDuration,
  attributes: [
    ...clientInferenceDuration.attributes,
    field.openaiResponseServiceTier,
    field.openaiResponseSystemFingerprint,
  ],
};

export interface OpenaiClientInferenceOperationInputTokensValues {
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
  requestModel?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
  /**
   * The service tier that served the request.
   *
   * `openai.response.service_tier`: Recommended.
   */
  openaiResponseServiceTier?: string | null | undefined;
  /**
   * OpenAI's mark for the back-end configuration that answered.
   *
   * `openai.response.system_fingerprint`: Recommended.
   */
  openaiResponseSystemFingerprint?: string | null | undefined;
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

export interface OpenaiClientInferenceOperationInputTokensTypes {
  values: OpenaiClientInferenceOperationInputTokensValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'histogram';
}

export const openaiClientInferenceOperationInputTokens: MetricDefinition = {
  ...clientInferenceOperationInputTokens,
  attributes: [
    ...clientInferenceOperationInputTokens.attributes,
    field.openaiResponseServiceTier,
    field.openaiResponseSystemFingerprint,
  ],
};

export interface OpenaiClientInferenceOperationOutputTokensValues {
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
  requestModel?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
  /**
   * The service tier that served the request.
   *
   * `openai.response.service_tier`: Recommended.
   */
  openaiResponseServiceTier?: string | null | undefined;
  /**
   * OpenAI's mark for the back-end configuration that answered.
   *
   * `openai.response.system_fingerprint`: Recommended.
   */
  openaiResponseSystemFingerprint?: string | null | undefined;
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

export interface OpenaiClientInferenceOperationOutputTokensTypes {
  values: OpenaiClientInferenceOperationOutputTokensValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'histogram';
}

export const openaiClientInferenceOperationOutputTokens: MetricDefinition = {
  ...clientInferenceOperationOutputTokens,
  attributes: [
    ...clientInferenceOperationOutputTokens.attributes,
    field.openaiResponseServiceTier,
    field.openaiResponseSystemFingerprint,
  ],
};

export interface OpenaiClientInferenceUsageCacheReadInputTokensValues {
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
  requestModel?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
  /**
   * Which kind of data the counted tokens stand for.
   *
   * `gen_ai.token.modality`: Required.
   */
  tokenModality: TokenModality;
  /**
   * The service tier that served the request.
   *
   * `openai.response.service_tier`: Recommended.
   */
  openaiResponseServiceTier?: string | null | undefined;
  /**
   * OpenAI's mark for the back-end configuration that answered.
   *
   * `openai.response.system_fingerprint`: Recommended.
   */
  openaiResponseSystemFingerprint?: string | null | undefined;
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

export interface OpenaiClientInferenceUsageCacheReadInputTokensTypes {
  values: OpenaiClientInferenceUsageCacheReadInputTokensValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'counter';
}

export const openaiClientInferenceUsageCacheReadInputTokens: MetricDefinition = {
  ...clientInferenceUsageCacheReadInputTokens,
  attributes: [
    ...clientInferenceUsageCacheReadInputTokens.attributes,
    field.openaiResponseServiceTier,
    field.openaiResponseSystemFingerprint,
  ],
};

export interface OpenaiClientInferenceUsageCacheWriteInputTokensValues {
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
  requestModel?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
  /**
   * Which kind of data the counted tokens stand for.
   *
   * `gen_ai.token.modality`: Required.
   */
  tokenModality: TokenModality;
  /**
   * The service tier that served the request.
   *
   * `openai.response.service_tier`: Recommended.
   */
  openaiResponseServiceTier?: string | null | undefined;
  /**
   * OpenAI's mark for the back-end configuration that answered.
   *
   * `openai.response.system_fingerprint`: Recommended.
   */
  openaiResponseSystemFingerprint?: string | null | undefined;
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

export interface OpenaiClientInferenceUsageCacheWriteInputTokensTypes {
  values: OpenaiClientInferenceUsageCacheWriteInputTokensValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'counter';
}

export const openaiClientInferenceUsageCacheWriteInputTokens: MetricDefinition = {
  ...clientInferenceUsageCacheWriteInputTokens,
  attributes: [
    ...clientInferenceUsageCacheWriteInputTokens.attributes,
    field.openaiResponseServiceTier,
    field.openaiResponseSystemFingerprint,
  ],
};

export interface OpenaiClientInferenceUsageInputTokensValues {
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
  requestModel?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
  /**
   * Which kind of data the counted tokens stand for.
   *
   * `gen_ai.token.modality`: Required.
   */
  tokenModality: TokenModality;
  /**
   * The service tier that served the request.
   *
   * `openai.response.service_tier`: Recommended.
   */
  openaiResponseServiceTier?: string | null | undefined;
  /**
   * OpenAI's mark for the back-end configuration that answered.
   *
   * `openai.response.system_fingerprint`: Recommended.
   */
  openaiResponseSystemFingerprint?: string | null | undefined;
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

export interface OpenaiClientInferenceUsageInputTokensTypes {
  values: OpenaiClientInferenceUsageInputTokensValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'counter';
}

export const openaiClientInferenceUsageInputTokens: MetricDefinition = {
  ...clientInferenceUsageInputTokens,
  attributes: [
    ...clientInferenceUsageInputTokens.attributes,
    field.openaiResponseServiceTier,
    field.openaiResponseSystemFingerprint,
  ],
};

export interface OpenaiClientInferenceUsageOutputTokensValues {
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
  requestModel?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
  /**
   * Which kind of data the counted tokens stand for.
   *
   * `gen_ai.token.modality`: Required.
   */
  tokenModality: TokenModality;
  /**
   * The service tier that served the request.
   *
   * `openai.response.service_tier`: Recommended.
   */
  openaiResponseServiceTier?: string | null | undefined;
  /**
   * OpenAI's mark for the back-end configuration that answered.
   *
   * `openai.response.system_fingerprint`: Recommended.
   */
  openaiResponseSystemFingerprint?: string | null | undefined;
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

export interface OpenaiClientInferenceUsageOutputTokensTypes {
  values: OpenaiClientInferenceUsageOutputTokensValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'counter';
}

export const openaiClientInferenceUsageOutputTokens: MetricDefinition = {
  ...clientInferenceUsageOutputTokens,
  attributes: [
    ...clientInferenceUsageOutputTokens.attributes,
    field.openaiResponseServiceTier,
    field.openaiResponseSystemFingerprint,
  ],
};

export interface OpenaiClientInferenceUsageReasoningOutputTokensValues {
  /**
   * Which kind of GenAI work this is.
   *
   * `gen_ai.operation.name`: Required.
   */
  operationName: OperationName;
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
  requestModel?: string | null | undefined;
  /**
   * The model that answered, as the response names it.
   *
   * `gen_ai.response.model`: Recommended.
   */
  responseModel?: string | null | undefined;
  /**
   * Which kind of data the counted tokens stand for.
   *
   * `gen_ai.token.modality`: Required.
   */
  tokenModality: TokenModality;
  /**
   * The service tier that served the request.
   *
   * `openai.response.service_tier`: Recommended.
   */
  openaiResponseServiceTier?: string | null | undefined;
  /**
   * OpenAI's mark for the back-end configuration that answered.
   *
   * `openai.response.system_fingerprint`: Recommended.
   */
  openaiResponseSystemFingerprint?: string | null | undefined;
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

export interface OpenaiClientInferenceUsageReasoningOutputTokensTypes {
  values: OpenaiClientInferenceUsageReasoningOutputTokensValues;
  content: never;
  rules: Needs<'serverAddress', 'serverPort'>;
  instrument: 'counter';
}

export const openaiClientInferenceUsageReasoningOutputTokens: MetricDefinition = {
  ...clientInferenceUsageReasoningOutputTokens,
  attributes: [
    ...clientInferenceUsageReasoningOutputTokens.attributes,
    field.openaiResponseServiceTier,
    field.openaiResponseSystemFingerprint,
  ],
};

export interface MetricDefinitions {
  /**
   * How long a model call took, to the end of its reply.
   *
   * `gen_ai.client.inference.duration`: a histogram in `s`.
   */
  readonly clientInferenceDuration: Typed<MetricDefinition, ClientInferenceDurationTypes>;
  /**
   * Input tokens of one model call.
   *
   * `gen_ai.client.inference.operation.input_tokens`: a histogram in `{token}`.
   */
  readonly clientInferenceOperationInputTokens: Typed<
    MetricDefinition,
    ClientInferenceOperationInputTokensTypes
  >;
  /**
   * Output tokens of one model call.
   *
   * `gen_ai.client.inference.operation.output_tokens`: a histogram in `{token}`.
   */
  readonly clientInferenceOperationOutputTokens: Typed<
    MetricDefinition,
    ClientInferenceOperationOutputTokensTypes
  >;
  /**
   * The gap between one chunk of a stream and the next.
   *
   * `gen_ai.client.inference.time_per_output_chunk`: a histogram in `s`.
   */
  readonly clientInferenceTimePerOutputChunk: Typed<MetricDefinition, ClientInferenceTimePerOutputChunkTypes>;
  /**
   * How long a streamed model call took to yield its first chunk.
   *
   * `gen_ai.client.inference.time_to_first_chunk`: a histogram in `s`.
   */
  readonly clientInferenceTimeToFirstChunk: Typed<MetricDefinition, ClientInferenceTimeToFirstChunkTypes>;
  /**
   * Running total of the input tokens that came from a cache.
   *
   * `gen_ai.client.inference.usage.cache_read.input_tokens`: a counter in `{token}`.
   */
  readonly clientInferenceUsageCacheReadInputTokens: Typed<
    MetricDefinition,
    ClientInferenceUsageCacheReadInputTokensTypes
  >;
  /**
   * Running total of the input tokens that went into a cache.
   *
   * `gen_ai.client.inference.usage.cache_write.input_tokens`: a counter in `{token}`.
   */
  readonly clientInferenceUsageCacheWriteInputTokens: Typed<
    MetricDefinition,
    ClientInferenceUsageCacheWriteInputTokensTypes
  >;
  /**
   * Running total of input tokens, cached ones included.
   *
   * `gen_ai.client.inference.usage.input_tokens`: a counter in `{token}`.
   */
  readonly clientInferenceUsageInputTokens: Typed<MetricDefinition, ClientInferenceUsageInputTokensTypes>;
  /**
   * Running total of output tokens, reasoning included.
   *
   * `gen_ai.client.inference.usage.output_tokens`: a counter in `{token}`.
   */
  readonly clientInferenceUsageOutputTokens: Typed<MetricDefinition, ClientInferenceUsageOutputTokensTypes>;
  /**
   * Running total of the output tokens spent on reasoning.
   *
   * `gen_ai.client.inference.usage.reasoning.output_tokens`: a counter in `{token}`.
   */
  readonly clientInferenceUsageReasoningOutputTokens: Typed<
    MetricDefinition,
    ClientInferenceUsageReasoningOutputTokensTypes
  >;
  /**
   * How long a client operation other than inference took.
   *
   * `gen_ai.client.operation.duration`: a histogram in `s`.
   */
  readonly clientOperationDuration: Typed<MetricDefinition, ClientOperationDurationTypes>;
  /**
   * How long a tool ran.
   *
   * `gen_ai.execute_tool.duration`: a histogram in `s`.
   */
  readonly executeToolDuration: Typed<MetricDefinition, ExecuteToolDurationTypes>;
  /**
   * How long an agent in this process ran.
   *
   * `gen_ai.invoke_agent.duration`: a histogram in `s`.
   */
  readonly invokeAgentDuration: Typed<MetricDefinition, InvokeAgentDurationTypes>;
  /**
   * Model calls that an agent made itself in one run.
   *
   * `gen_ai.invoke_agent.inference_calls`: a histogram in `{inference_call}`.
   */
  readonly invokeAgentInferenceCalls: Typed<MetricDefinition, InvokeAgentInferenceCallsTypes>;
  /**
   * Tool calls that an agent made itself in one run.
   *
   * `gen_ai.invoke_agent.tool_calls`: a histogram in `{tool_call}`.
   */
  readonly invokeAgentToolCalls: Typed<MetricDefinition, InvokeAgentToolCallsTypes>;
  /**
   * How long a workflow ran.
   *
   * `gen_ai.invoke_workflow.duration`: a histogram in `s`.
   */
  readonly invokeWorkflowDuration: Typed<MetricDefinition, InvokeWorkflowDurationTypes>;
  /**
   * How long a server took over a request, to its last byte.
   *
   * `gen_ai.server.request.duration`: a histogram in `s`.
   */
  readonly serverRequestDuration: Typed<MetricDefinition, ServerRequestDurationTypes>;
  /**
   * A server's time for each token after the first, on success.
   *
   * `gen_ai.server.time_per_output_token`: a histogram in `s`.
   */
  readonly serverTimePerOutputToken: Typed<MetricDefinition, ServerTimePerOutputTokenTypes>;
  /**
   * A server's time to its first token, on success.
   *
   * `gen_ai.server.time_to_first_token`: a histogram in `s`.
   */
  readonly serverTimeToFirstToken: Typed<MetricDefinition, ServerTimeToFirstTokenTypes>;
  /**
   * How long the sender of an MCP message waited for its answer.
   *
   * `mcp.client.operation.duration`: a histogram in `s`.
   */
  readonly mcpClientOperationDuration: Typed<MetricDefinition, McpClientOperationDurationTypes>;
  /**
   * How long an MCP session lasted at the client.
   *
   * `mcp.client.session.duration`: a histogram in `s`.
   */
  readonly mcpClientSessionDuration: Typed<MetricDefinition, McpClientSessionDurationTypes>;
  /**
   * How long the receiver of an MCP message took to answer it.
   *
   * `mcp.server.operation.duration`: a histogram in `s`.
   */
  readonly mcpServerOperationDuration: Typed<MetricDefinition, McpServerOperationDurationTypes>;
  /**
   * How long an MCP session lasted at the server.
   *
   * `mcp.server.session.duration`: a histogram in `s`.
   */
  readonly mcpServerSessionDuration: Typed<MetricDefinition, McpServerSessionDurationTypes>;
  /**
   * How long a client operation other than inference took.
   *
   * `gen_ai.client.operation.duration`: a histogram in `s`.
   */
  readonly openaiClientOperationDuration: Typed<MetricDefinition, OpenaiClientOperationDurationTypes>;
  /**
   * How long a model call took, to the end of its reply.
   *
   * `gen_ai.client.inference.duration`: a histogram in `s`.
   */
  readonly openaiClientInferenceDuration: Typed<MetricDefinition, OpenaiClientInferenceDurationTypes>;
  /**
   * Input tokens of one model call.
   *
   * `gen_ai.client.inference.operation.input_tokens`: a histogram in `{token}`.
   */
  readonly openaiClientInferenceOperationInputTokens: Typed<
    MetricDefinition,
    OpenaiClientInferenceOperationInputTokensTypes
  >;
  /**
   * Output tokens of one model call.
   *
   * `gen_ai.client.inference.operation.output_tokens`: a histogram in `{token}`.
   */
  readonly openaiClientInferenceOperationOutputTokens: Typed<
    MetricDefinition,
    OpenaiClientInferenceOperationOutputTokensTypes
  >;
  /**
   * Running total of the input tokens that came from a cache.
   *
   * `gen_ai.client.inference.usage.cache_read.input_tokens`: a counter in `{token}`.
   */
  readonly openaiClientInferenceUsageCacheReadInputTokens: Typed<
    MetricDefinition,
    OpenaiClientInferenceUsageCacheReadInputTokensTypes
  >;
  /**
   * Running total of the input tokens that went into a cache.
   *
   * `gen_ai.client.inference.usage.cache_write.input_tokens`: a counter in `{token}`.
   */
  readonly openaiClientInferenceUsageCacheWriteInputTokens: Typed<
    MetricDefinition,
    OpenaiClientInferenceUsageCacheWriteInputTokensTypes
  >;
  /**
   * Running total of input tokens, cached ones included.
   *
   * `gen_ai.client.inference.usage.input_tokens`: a counter in `{token}`.
   */
  readonly openaiClientInferenceUsageInputTokens: Typed<
    MetricDefinition,
    OpenaiClientInferenceUsageInputTokensTypes
  >;
  /**
   * Running total of output tokens, reasoning included.
   *
   * `gen_ai.client.inference.usage.output_tokens`: a counter in `{token}`.
   */
  readonly openaiClientInferenceUsageOutputTokens: Typed<
    MetricDefinition,
    OpenaiClientInferenceUsageOutputTokensTypes
  >;
  /**
   * Running total of the output tokens spent on reasoning.
   *
   * `gen_ai.client.inference.usage.reasoning.output_tokens`: a counter in `{token}`.
   */
  readonly openaiClientInferenceUsageReasoningOutputTokens: Typed<
    MetricDefinition,
    OpenaiClientInferenceUsageReasoningOutputTokensTypes
  >;
}

export const metricDefinitions: MetricDefinitions = {
  clientInferenceDuration,
  clientInferenceOperationInputTokens,
  clientInferenceOperationOutputTokens,
  clientInferenceTimePerOutputChunk,
  clientInferenceTimeToFirstChunk,
  clientInferenceUsageCacheReadInputTokens,
  clientInferenceUsageCacheWriteInputTokens,
  clientInferenceUsageInputTokens,
  clientInferenceUsageOutputTokens,
  clientInferenceUsageReasoningOutputTokens,
  clientOperationDuration,
  executeToolDuration,
  invokeAgentDuration,
  invokeAgentInferenceCalls,
  invokeAgentToolCalls,
  invokeWorkflowDuration,
  serverRequestDuration,
  serverTimePerOutputToken,
  serverTimeToFirstToken,
  mcpClientOperationDuration,
  mcpClientSessionDuration,
  mcpServerOperationDuration,
  mcpServerSessionDuration,
  openaiClientOperationDuration,
  openaiClientInferenceDuration,
  openaiClientInferenceOperationInputTokens,
  openaiClientInferenceOperationOutputTokens,
  openaiClientInferenceUsageCacheReadInputTokens,
  openaiClientInferenceUsageCacheWriteInputTokens,
  openaiClientInferenceUsageInputTokens,
  openaiClientInferenceUsageOutputTokens,
  openaiClientInferenceUsageReasoningOutputTokens,
};
