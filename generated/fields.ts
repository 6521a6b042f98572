// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { Field } from './definitions';

export const awsBedrockGuardrailId: Field = { key: 'aws.bedrock.guardrail.id' };
export const awsBedrockKnowledgeBaseId: Field = { key: 'aws.bedrock.knowledge_base.id' };
export const azureResourceProviderNamespace: Field = { key: 'azure.resource_provider.namespace' };
export const clientAddress: Field = { key: 'client.address' };
export const clientPort: Field = { key: 'client.port', type: 'int' };
export const errorType: Field = { key: 'error.type' };
export const exceptionMessage: Field = { key: 'exception.message' };
export const exceptionStacktrace: Field = { key: 'exception.stacktrace' };
export const exceptionType: Field = { key: 'exception.type' };
export const agentDescription: Field = { key: 'gen_ai.agent.description' };
export const agentId: Field = { key: 'gen_ai.agent.id' };
export const agentName: Field = { key: 'gen_ai.agent.name', inherited: true };
export const agentVersion: Field = { key: 'gen_ai.agent.version' };
export const conversationCompacted: Field = {
  key: 'gen_ai.conversation.compacted',
  type: 'boolean',
  omit: false,
};
export const conversationId: Field = { key: 'gen_ai.conversation.id', inherited: true };
export const dataSourceId: Field = { key: 'gen_ai.data_source.id' };
export const embeddingsDimensionCount: Field = { key: 'gen_ai.embeddings.dimension.count', type: 'int' };
export const evaluationExplanation: Field = { key: 'gen_ai.evaluation.explanation' };
export const evaluationName: Field = { key: 'gen_ai.evaluation.name' };
export const evaluationScoreLabel: Field = { key: 'gen_ai.evaluation.score.label' };
export const evaluationScoreValue: Field = { key: 'gen_ai.evaluation.score.value', type: 'double' };
export const inputMessages: Field = {
  key: 'gen_ai.input.messages',
  type: 'any',
  keep: 'newest',
  shape: {
    items: {
      required: { role: 'string', parts: { items: { required: { type: 'string' } } } },
      optional: { name: 'string' },
    },
  },
};
export const mainAgentDescription: Field = { key: 'gen_ai.main_agent.description' };
export const mainAgentId: Field = { key: 'gen_ai.main_agent.id' };
export const mainAgentName: Field = { key: 'gen_ai.main_agent.name' };
export const memoryQueryText: Field = { key: 'gen_ai.memory.query.text' };
export const memoryRecordCount: Field = { key: 'gen_ai.memory.record.count', type: 'int' };
export const memoryRecordId: Field = { key: 'gen_ai.memory.record.id' };
export const memoryRecords: Field = {
  key: 'gen_ai.memory.records',
  type: 'any',
  shape: {
    items: { required: { content: 'any' }, optional: { id: 'string', metadata: {}, score: 'number' } },
  },
};
export const memoryStoreId: Field = { key: 'gen_ai.memory.store.id' };
export const operationName: Field = { key: 'gen_ai.operation.name' };
export const outputMessages: Field = {
  key: 'gen_ai.output.messages',
  type: 'any',
  shape: {
    items: {
      required: { role: 'string', parts: { items: { required: { type: 'string' } } } },
      optional: { name: 'string', finish_reason: 'string' },
    },
  },
};
export const outputType: Field = { key: 'gen_ai.output.type' };
export const promptName: Field = { key: 'gen_ai.prompt.name' };
export const promptVariable: Field = { key: 'gen_ai.prompt.variable', type: 'template[string]' };
export const promptVersion: Field = { key: 'gen_ai.prompt.version' };
export const providerName: Field = { key: 'gen_ai.provider.name' };
export const requestChoiceCount: Field = { key: 'gen_ai.request.choice.count', type: 'int', omit: 1 };
export const requestEncodingFormats: Field = { key: 'gen_ai.request.encoding_formats', type: 'string[]' };
export const requestFrequencyPenalty: Field = { key: 'gen_ai.request.frequency_penalty', type: 'double' };
export const requestMaxTokens: Field = { key: 'gen_ai.request.max_tokens', type: 'int' };
export const requestModel: Field = { key: 'gen_ai.request.model' };
export const requestPresencePenalty: Field = { key: 'gen_ai.request.presence_penalty', type: 'double' };
export const requestPreviousResponseId: Field = { key: 'gen_ai.request.previous_response.id' };
export const requestReasoningLevel: Field = { key: 'gen_ai.request.reasoning.level' };
export const requestSeed: Field = { key: 'gen_ai.request.seed', type: 'int' };
export const requestStopSequences: Field = { key: 'gen_ai.request.stop_sequences', type: 'string[]' };
export const requestStream: Field = { key: 'gen_ai.request.stream', type: 'boolean', omit: false };
export const requestStreamCursor: Field = { key: 'gen_ai.request.stream_cursor' };
export const requestTemperature: Field = { key: 'gen_ai.request.temperature', type: 'double' };
export const requestTopK: Field = { key: 'gen_ai.request.top_k', type: 'int' };
export const requestTopP: Field = { key: 'gen_ai.request.top_p', type: 'double' };
export const responseFinishReasons: Field = {
  key: 'gen_ai.response.finish_reasons',
  type: 'string[]',
  gap: 'error',
};
export const responseId: Field = { key: 'gen_ai.response.id' };
export const responseModel: Field = { key: 'gen_ai.response.model' };
export const responseStatus: Field = { key: 'gen_ai.response.status' };
export const responseTimeToFirstChunk: Field = { key: 'gen_ai.response.time_to_first_chunk', type: 'double' };
export const retrievalDocuments: Field = {
  key: 'gen_ai.retrieval.documents',
  type: 'any',
  shape: { items: { optional: { id: 'string', score: 'number' } } },
};
export const retrievalQueryText: Field = { key: 'gen_ai.retrieval.query.text' };
export const retrievalTopK: Field = { key: 'gen_ai.retrieval.top_k', type: 'int' };
export const skillDescription: Field = { key: 'gen_ai.skill.description' };
export const skillName: Field = { key: 'gen_ai.skill.name' };
export const skillResourceName: Field = { key: 'gen_ai.skill.resource.name' };
export const skillSourceUri: Field = { key: 'gen_ai.skill.source.uri', sensitive: 'url' };
export const systemInstructions: Field = {
  key: 'gen_ai.system_instructions',
  type: 'any',
  shape: { items: { required: { type: 'string' } } },
};
export const tokenModality: Field = { key: 'gen_ai.token.modality' };
export const toolCallArguments: Field = { key: 'gen_ai.tool.call.arguments', type: 'any', shape: {} };
export const toolCallId: Field = { key: 'gen_ai.tool.call.id' };
export const toolCallResult: Field = { key: 'gen_ai.tool.call.result', type: 'any', shape: {} };
export const toolDefinitions: Field = {
  key: 'gen_ai.tool.definitions',
  type: 'any',
  shape: { items: { required: { type: 'string', name: 'string' } } },
};
export const toolDescription: Field = { key: 'gen_ai.tool.description' };
export const toolName: Field = { key: 'gen_ai.tool.name' };
export const toolType: Field = { key: 'gen_ai.tool.type' };
export const usageAudioCacheReadInputTokens: Field = {
  key: 'gen_ai.usage.audio.cache_read.input_tokens',
  type: 'int',
};
export const usageAudioInputTokens: Field = { key: 'gen_ai.usage.audio.input_tokens', type: 'int' };
export const usageAudioOutputTokens: Field = { key: 'gen_ai.usage.audio.output_tokens', type: 'int' };
export const usageCacheReadInputTokens: Field = { key: 'gen_ai.usage.cache_read.input_tokens', type: 'int' };
export const usageCacheWriteInputTokens: Field = {
  key: 'gen_ai.usage.cache_write.input_tokens',
  type: 'int',
};
export const usageImageCacheReadInputTokens: Field = {
  key: 'gen_ai.usage.image.cache_read.input_tokens',
  type: 'int',
};
export const usageImageInputTokens: Field = { key: 'gen_ai.usage.image.input_tokens', type: 'int' };
export const usageImageOutputTokens: Field = { key: 'gen_ai.usage.image.output_tokens', type: 'int' };
export const usageInputTokens: Field = { key: 'gen_ai.usage.input_tokens', type: 'int' };
export const usageOutputTokens: Field = { key: 'gen_ai.usage.output_tokens', type: 'int' };
export const usageReasoningOutputTokens: Field = { key: 'gen_ai.usage.reasoning.output_tokens', type: 'int' };
export const usageTextCacheReadInputTokens: Field = {
  key: 'gen_ai.usage.text.cache_read.input_tokens',
  type: 'int',
};
export const usageTextInputTokens: Field = { key: 'gen_ai.usage.text.input_tokens', type: 'int' };
export const usageTextOutputTokens: Field = { key: 'gen_ai.usage.text.output_tokens', type: 'int' };
export const workflowName: Field = { key: 'gen_ai.workflow.name' };
export const jsonrpcProtocolVersion: Field = { key: 'jsonrpc.protocol.version', omit: '2.0' };
export const jsonrpcRequestId: Field = { key: 'jsonrpc.request.id' };
export const mcpMethodName: Field = { key: 'mcp.method.name' };
export const mcpProtocolVersion: Field = { key: 'mcp.protocol.version' };
export const mcpResourceUri: Field = { key: 'mcp.resource.uri', sensitive: 'url' };
export const mcpSessionId: Field = { key: 'mcp.session.id' };
export const networkProtocolName: Field = { key: 'network.protocol.name' };
export const networkProtocolVersion: Field = { key: 'network.protocol.version' };
export const networkTransport: Field = { key: 'network.transport' };
export const openaiApiType: Field = { key: 'openai.api.type' };
export const openaiRequestServiceTier: Field = { key: 'openai.request.service_tier', omit: 'auto' };
export const openaiResponseServiceTier: Field = { key: 'openai.response.service_tier' };
export const openaiResponseSystemFingerprint: Field = { key: 'openai.response.system_fingerprint' };
export const processExecutableName: Field = { key: 'process.executable.name' };
export const processExecutablePath: Field = { key: 'process.executable.path' };
export const processExitCode: Field = { key: 'process.exit.code', type: 'int' };
export const rpcResponseStatusCode: Field = { key: 'rpc.response.status_code' };
export const serverAddress: Field = { key: 'server.address' };
export const serverPort: Field = { key: 'server.port', type: 'int' };
