// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

export type Level = 'required' | 'conditionally_required' | 'recommended' | 'opt_in';
export type Table<T> = Readonly<Record<string, T>>;
export type JsonSchema = Table<unknown>;

export interface AttributeModel {
  readonly type: string;
  /** The key is the start of many keys, and `type` is that of each. */
  readonly isTemplate?: boolean;
  /** The well-known values of an enum. */
  readonly values?: readonly (string | number)[];
  /** The totals of which this count is a share. */
  readonly within?: readonly string[];
  readonly schema?: JsonSchema;
  /** What to use instead; empty where nothing replaces it. */
  readonly deprecated?: string;
}

/** At least one of `needs` goes with `given` (having `value`). */
export interface RuleModel {
  readonly given?: string;
  readonly value?: string;
  readonly needs: readonly string[];
}

export interface SignalModel {
  /** A refinement applies where the attributes have the values of `when`, and lists only the levels that it changes. */
  readonly refines?: string;
  readonly when?: Table<string>;
  readonly attributes: Table<Level>;
  /** Attributes that it may have, with nothing said about them. */
  readonly allowed?: readonly string[];
  readonly rules?: readonly RuleModel[];
  readonly deprecated?: string;
}

export interface SpanModel extends SignalModel {
  /** The attribute that tells this type from the others, and its values; any, if none is listed. */
  readonly selector?: { readonly key: string; readonly values: readonly string[] };
  readonly kinds: readonly string[];
  /** The first whose attributes are all present is the span's name. */
  readonly names: readonly string[];
  readonly otherNames?: readonly string[];
  /** Attributes that can have one value only, where `when` holds. */
  readonly fixed?: readonly { readonly when: Table<string>; readonly values: Table<string> }[];
  readonly role?: string;
  readonly metrics?: readonly string[];
}

export interface MetricModel extends SignalModel {
  readonly instrument: string;
  readonly unit: string;
  readonly buckets?: readonly number[];
  /** The only span types whose operations it measures, and those whose operations it never does. */
  readonly onlyFor?: readonly string[] | undefined;
  readonly neverFor?: readonly string[];
}

/** How older conventions differ from the pin. Whatever is looked up here is named as in the pin. */
export interface OlderModel {
  readonly schemaUrl: string;
  readonly keys: Table<string>;
  readonly types: Table<string>;
  readonly withoutSchema: readonly string[];
  readonly requiredMembers: Table<readonly string[]>;
  readonly metrics: Table<{ readonly name: string; readonly labels: Table<string> }>;
  readonly droppedMetrics: readonly string[];
  readonly signals: Table<{ readonly allowed: readonly string[]; readonly optional: readonly string[] }>;
}

export interface Model {
  readonly schemaUrl: string;
  readonly namespaces: readonly string[];
  readonly vendorNamespaces: readonly string[];
  /** Attributes that applications copy onto every span. */
  readonly context: readonly string[];
  readonly operation: string;
  readonly failure: string;
  readonly usage: {
    readonly totals: readonly string[];
    readonly callId: string;
    /** Shares that some libraries leave out of their total. */
    readonly leftOut: readonly string[];
    readonly disjoint: readonly { readonly total: string; readonly parts: readonly string[] }[];
  };
  readonly attributes: Table<AttributeModel>;
  readonly spans: Table<SpanModel>;
  readonly metrics: Table<MetricModel>;
  readonly events: Table<SignalModel>;
  readonly entities: Table<SignalModel>;
  /** From names that are not in the conventions to what was meant. */
  readonly outdated: {
    readonly attributes: Table<string>;
    readonly values: Table<Table<string>>;
    readonly events: Table<string>;
  };
  readonly mistaken: Table<string>;
  readonly older: Table<OlderModel>;
  readonly gateway: {
    readonly namespace: string;
    readonly markers: readonly string[];
    readonly attributes: Table<AttributeModel>;
    /** On every span, on the SERVER span, and on the one that carries the call. */
    readonly required: Readonly<Record<'all' | 'server' | 'carrier', readonly string[]>>;
    readonly rules: readonly RuleModel[];
    /** By span kind; any of them is right. */
    readonly names: Table<readonly string[]>;
  };
}

const ofBlobPart: JsonSchema = {
  properties: {
    type: { const: 'blob', type: 'string' },
    mime_type: { anyOf: [{ type: 'string' }, { type: 'null' }] },
    modality: { anyOf: [{ $ref: '#/$defs/Modality' }, { type: 'string' }] },
    content: { type: 'string' },
  },
  required: ['type', 'modality', 'content'],
  type: 'object',
};

const ofChatMessage: JsonSchema = {
  properties: {
    role: { anyOf: [{ $ref: '#/$defs/Role' }, { type: 'string' }] },
    parts: {
      items: {
        anyOf: [
          { $ref: '#/$defs/TextPart' },
          { $ref: '#/$defs/ToolCallRequestPart' },
          { $ref: '#/$defs/ToolCallResponsePart' },
          { $ref: '#/$defs/ServerToolCallPart' },
          { $ref: '#/$defs/ServerToolCallResponsePart' },
          { $ref: '#/$defs/BlobPart' },
          { $ref: '#/$defs/FilePart' },
          { $ref: '#/$defs/UriPart' },
          { $ref: '#/$defs/ReasoningPart' },
          { $ref: '#/$defs/CompactionPart' },
          { $ref: '#/$defs/GenericPart' },
        ],
      },
      type: 'array',
    },
    name: { anyOf: [{ type: 'string' }, { type: 'null' }] },
  },
  required: ['role', 'parts'],
  type: 'object',
};

const ofCompactionPart: JsonSchema = {
  properties: {
    type: { const: 'compaction', type: 'string' },
    id: { anyOf: [{ type: 'string' }, { type: 'null' }] },
    content: { anyOf: [{ type: 'string' }, { type: 'null' }] },
  },
  required: ['type'],
  type: 'object',
};

const ofFilePart: JsonSchema = {
  properties: {
    type: { const: 'file', type: 'string' },
    mime_type: { anyOf: [{ type: 'string' }, { type: 'null' }] },
    modality: { anyOf: [{ $ref: '#/$defs/Modality' }, { type: 'string' }] },
    file_id: { type: 'string' },
  },
  required: ['type', 'modality', 'file_id'],
  type: 'object',
};

const ofGenericPart: JsonSchema = {
  properties: { type: { type: 'string' } },
  required: ['type'],
  type: 'object',
};

const ofGenericServerToolCall: JsonSchema = {
  properties: { type: { type: 'string' } },
  required: ['type'],
  type: 'object',
};

const ofGenericServerToolCallResponse: JsonSchema = {
  properties: { type: { type: 'string' } },
  required: ['type'],
  type: 'object',
};

const ofModality: JsonSchema = { enum: ['image', 'video', 'audio', 'document'], type: 'string' };

const ofReasoningPart: JsonSchema = {
  properties: { type: { const: 'reasoning', type: 'string' }, content: { type: 'string' } },
  required: ['type', 'content'],
  type: 'object',
};

const ofRole: JsonSchema = { enum: ['system', 'user', 'assistant', 'tool'], type: 'string' };

const ofServerToolCallPart: JsonSchema = {
  properties: {
    type: { const: 'server_tool_call', type: 'string' },
    id: { anyOf: [{ type: 'string' }, { type: 'null' }] },
    name: { type: 'string' },
    server_tool_call: { $ref: '#/$defs/GenericServerToolCall' },
  },
  required: ['type', 'name', 'server_tool_call'],
  type: 'object',
};

const ofServerToolCallResponsePart: JsonSchema = {
  properties: {
    type: { const: 'server_tool_call_response', type: 'string' },
    id: { anyOf: [{ type: 'string' }, { type: 'null' }] },
    server_tool_call_response: { $ref: '#/$defs/GenericServerToolCallResponse' },
  },
  required: ['type', 'server_tool_call_response'],
  type: 'object',
};

const ofTextPart: JsonSchema = {
  properties: { type: { const: 'text', type: 'string' }, content: { type: 'string' } },
  required: ['type', 'content'],
  type: 'object',
};

const ofToolCallRequestPart: JsonSchema = {
  properties: {
    type: { const: 'tool_call', type: 'string' },
    id: { anyOf: [{ type: 'string' }, { type: 'null' }] },
    name: { type: 'string' },
    arguments: {},
  },
  required: ['type', 'name'],
  type: 'object',
};

const ofToolCallResponsePart: JsonSchema = {
  properties: {
    type: { const: 'tool_call_response', type: 'string' },
    id: { anyOf: [{ type: 'string' }, { type: 'null' }] },
    response: {},
  },
  required: ['type', 'response'],
  type: 'object',
};

const ofUriPart: JsonSchema = {
  properties: {
    type: { const: 'uri', type: 'string' },
    mime_type: { anyOf: [{ type: 'string' }, { type: 'null' }] },
    modality: { anyOf: [{ $ref: '#/$defs/Modality' }, { type: 'string' }] },
    uri: { type: 'string' },
  },
  required: ['type', 'modality', 'uri'],
  type: 'object',
};

const schemaInputMessages: JsonSchema = {
  items: { $ref: '#/$defs/ChatMessage' },
  type: 'array',
  $defs: {
    BlobPart: ofBlobPart,
    ChatMessage: ofChatMessage,
    CompactionPart: ofCompactionPart,
    FilePart: ofFilePart,
    GenericPart: ofGenericPart,
    GenericServerToolCall: ofGenericServerToolCall,
    GenericServerToolCallResponse: ofGenericServerToolCallResponse,
    Modality: ofModality,
    ReasoningPart: ofReasoningPart,
    Role: ofRole,
    ServerToolCallPart: ofServerToolCallPart,
    ServerToolCallResponsePart: ofServerToolCallResponsePart,
    TextPart: ofTextPart,
    ToolCallRequestPart: ofToolCallRequestPart,
    ToolCallResponsePart: ofToolCallResponsePart,
    UriPart: ofUriPart,
  },
};

const ofMemoryRecord: JsonSchema = {
  properties: {
    content: {},
    id: { anyOf: [{ type: 'string' }, { type: 'null' }] },
    metadata: { anyOf: [{ type: 'object' }, { type: 'null' }] },
    score: { anyOf: [{ type: 'number' }, { type: 'null' }] },
  },
  required: ['content'],
  type: 'object',
};

const schemaMemoryRecords: JsonSchema = {
  items: { $ref: '#/$defs/MemoryRecord' },
  type: 'array',
  $defs: { MemoryRecord: ofMemoryRecord },
};

const ofFinishReason: JsonSchema = {
  enum: ['stop', 'length', 'content_filter', 'tool_call', 'compaction', 'error'],
  type: 'string',
};

const ofOutputMessage: JsonSchema = {
  properties: {
    role: { anyOf: [{ $ref: '#/$defs/Role' }, { type: 'string' }] },
    parts: {
      items: {
        anyOf: [
          { $ref: '#/$defs/TextPart' },
          { $ref: '#/$defs/ToolCallRequestPart' },
          { $ref: '#/$defs/ToolCallResponsePart' },
          { $ref: '#/$defs/ServerToolCallPart' },
          { $ref: '#/$defs/ServerToolCallResponsePart' },
          { $ref: '#/$defs/BlobPart' },
          { $ref: '#/$defs/FilePart' },
          { $ref: '#/$defs/UriPart' },
          { $ref: '#/$defs/ReasoningPart' },
          { $ref: '#/$defs/CompactionPart' },
          { $ref: '#/$defs/GenericPart' },
        ],
      },
      type: 'array',
    },
    name: { anyOf: [{ type: 'string' }, { type: 'null' }] },
    finish_reason: { anyOf: [{ $ref: '#/$defs/FinishReason' }, { type: 'string' }, { type: 'null' }] },
  },
  required: ['role', 'parts'],
  type: 'object',
};

const schemaOutputMessages: JsonSchema = {
  items: { $ref: '#/$defs/OutputMessage' },
  type: 'array',
  $defs: {
    BlobPart: ofBlobPart,
    CompactionPart: ofCompactionPart,
    FilePart: ofFilePart,
    FinishReason: ofFinishReason,
    GenericPart: ofGenericPart,
    GenericServerToolCall: ofGenericServerToolCall,
    GenericServerToolCallResponse: ofGenericServerToolCallResponse,
    Modality: ofModality,
    OutputMessage: ofOutputMessage,
    ReasoningPart: ofReasoningPart,
    Role: ofRole,
    ServerToolCallPart: ofServerToolCallPart,
    ServerToolCallResponsePart: ofServerToolCallResponsePart,
    TextPart: ofTextPart,
    ToolCallRequestPart: ofToolCallRequestPart,
    ToolCallResponsePart: ofToolCallResponsePart,
    UriPart: ofUriPart,
  },
};

const ofRetrievalDocument: JsonSchema = {
  properties: {
    id: { anyOf: [{ type: 'string' }, { type: 'null' }] },
    score: { anyOf: [{ type: 'number' }, { type: 'null' }] },
  },
  type: 'object',
};

const schemaRetrievalDocuments: JsonSchema = {
  items: { $ref: '#/$defs/RetrievalDocument' },
  type: 'array',
  $defs: { RetrievalDocument: ofRetrievalDocument },
};

const schemaSystemInstructions: JsonSchema = {
  items: { anyOf: [{ $ref: '#/$defs/TextPart' }, { $ref: '#/$defs/GenericPart' }] },
  type: 'array',
  $defs: { GenericPart: ofGenericPart, TextPart: ofTextPart },
};

const schemaToolCallArguments: JsonSchema = { type: 'object' };

const schemaToolCallResult: JsonSchema = { type: 'object' };

const ofFunctionToolDefinition: JsonSchema = {
  properties: {
    type: { const: 'function', type: 'string' },
    name: { type: 'string' },
    description: { anyOf: [{ type: 'string' }, { type: 'null' }] },
    parameters: { anyOf: [{ type: ['object', 'boolean'] }, { type: 'null' }] },
  },
  required: ['type', 'name'],
  type: 'object',
};

const ofGenericToolDefinition: JsonSchema = {
  properties: { type: { type: 'string' }, name: { type: 'string' } },
  required: ['type', 'name'],
  type: 'object',
};

const schemaToolDefinitions: JsonSchema = {
  items: { anyOf: [{ $ref: '#/$defs/FunctionToolDefinition' }, { $ref: '#/$defs/GenericToolDefinition' }] },
  type: 'array',
  $defs: { FunctionToolDefinition: ofFunctionToolDefinition, GenericToolDefinition: ofGenericToolDefinition },
};

/** The conventions as data, for the checker. */
export const model: Model = {
  schemaUrl: 'https://opentelemetry.io/schemas/gen-ai-dev/1.42.0-dev',
  namespaces: ['gen_ai.', 'mcp.'],
  vendorNamespaces: ['openai.'],
  context: [
    'gen_ai.conversation.id',
    'gen_ai.agent.name',
    'gen_ai.agent.id',
    'gen_ai.workflow.name',
    'mcp.session.id',
    'mcp.protocol.version',
  ],
  operation: 'gen_ai.operation.name',
  failure: 'error.type',
  usage: {
    totals: ['gen_ai.usage.input_tokens', 'gen_ai.usage.output_tokens'],
    callId: 'gen_ai.response.id',
    leftOut: ['gen_ai.usage.cache_read.input_tokens', 'gen_ai.usage.cache_write.input_tokens'],
    disjoint: [
      {
        total: 'gen_ai.usage.input_tokens',
        parts: ['gen_ai.usage.cache_read.input_tokens', 'gen_ai.usage.cache_write.input_tokens'],
      },
      {
        total: 'gen_ai.usage.cache_read.input_tokens',
        parts: [
          'gen_ai.usage.text.cache_read.input_tokens',
          'gen_ai.usage.image.cache_read.input_tokens',
          'gen_ai.usage.audio.cache_read.input_tokens',
        ],
      },
      {
        total: 'gen_ai.usage.input_tokens',
        parts: [
          'gen_ai.usage.text.input_tokens',
          'gen_ai.usage.image.input_tokens',
          'gen_ai.usage.audio.input_tokens',
        ],
      },
      {
        total: 'gen_ai.usage.output_tokens',
        parts: [
          'gen_ai.usage.text.output_tokens',
          'gen_ai.usage.image.output_tokens',
          'gen_ai.usage.audio.output_tokens',
        ],
      },
    ],
  },
  attributes: {
    'aws.bedrock.guardrail.id': { type: 'string' },
    'aws.bedrock.knowledge_base.id': { type: 'string' },
    'azure.resource_provider.namespace': { type: 'string' },
    'client.address': { type: 'string' },
    'client.port': { type: 'int' },
    'error.type': { type: 'string' },
    'exception.message': { type: 'string' },
    'exception.stacktrace': { type: 'string' },
    'exception.type': { type: 'string' },
    'gen_ai.agent.description': { type: 'string' },
    'gen_ai.agent.id': { type: 'string' },
    'gen_ai.agent.name': { type: 'string' },
    'gen_ai.agent.version': { type: 'string' },
    'gen_ai.conversation.compacted': { type: 'boolean' },
    'gen_ai.conversation.id': { type: 'string' },
    'gen_ai.data_source.id': { type: 'string' },
    'gen_ai.embeddings.dimension.count': { type: 'int' },
    'gen_ai.evaluation.explanation': { type: 'string' },
    'gen_ai.evaluation.name': { type: 'string' },
    'gen_ai.evaluation.score.label': { type: 'string' },
    'gen_ai.evaluation.score.value': { type: 'double' },
    'gen_ai.input.messages': { type: 'any', schema: schemaInputMessages },
    'gen_ai.main_agent.description': { type: 'string' },
    'gen_ai.main_agent.id': { type: 'string' },
    'gen_ai.main_agent.name': { type: 'string' },
    'gen_ai.memory.query.text': { type: 'string' },
    'gen_ai.memory.record.count': { type: 'int' },
    'gen_ai.memory.record.id': { type: 'string' },
    'gen_ai.memory.records': { type: 'any', schema: schemaMemoryRecords },
    'gen_ai.memory.store.id': { type: 'string' },
    'gen_ai.operation.name': {
      type: 'string',
      values: [
        'chat',
        'generate_content',
        'text_completion',
        'embeddings',
        'retrieval',
        'fetch_response',
        'create_agent',
        'invoke_agent',
        'execute_tool',
        'invoke_workflow',
        'plan',
        'search_memory',
        'create_memory',
        'update_memory',
        'upsert_memory',
        'delete_memory',
        'create_memory_store',
        'delete_memory_store',
      ],
    },
    'gen_ai.output.messages': { type: 'any', schema: schemaOutputMessages },
    'gen_ai.output.type': { type: 'string', values: ['text', 'json', 'image', 'speech'] },
    'gen_ai.prompt.name': { type: 'string' },
    'gen_ai.prompt.variable': { type: 'string', isTemplate: true },
    'gen_ai.prompt.version': { type: 'string' },
    'gen_ai.provider.name': {
      type: 'string',
      values: [
        'openai',
        'gcp.gen_ai',
        'gcp.vertex_ai',
        'gcp.gemini',
        'anthropic',
        'cohere',
        'azure.ai.inference',
        'azure.ai.openai',
        'ibm.watsonx.ai',
        'aws.bedrock',
        'perplexity',
        'x_ai',
        'deepseek',
        'groq',
        'mistral_ai',
        'moonshot_ai',
      ],
    },
    'gen_ai.request.choice.count': { type: 'int' },
    'gen_ai.request.encoding_formats': { type: 'string[]' },
    'gen_ai.request.frequency_penalty': { type: 'double' },
    'gen_ai.request.max_tokens': { type: 'int' },
    'gen_ai.request.model': { type: 'string' },
    'gen_ai.request.presence_penalty': { type: 'double' },
    'gen_ai.request.previous_response.id': { type: 'string' },
    'gen_ai.request.reasoning.level': { type: 'string' },
    'gen_ai.request.seed': { type: 'int' },
    'gen_ai.request.stop_sequences': { type: 'string[]' },
    'gen_ai.request.stream': { type: 'boolean' },
    'gen_ai.request.stream_cursor': { type: 'string' },
    'gen_ai.request.temperature': { type: 'double' },
    'gen_ai.request.top_k': { type: 'int' },
    'gen_ai.request.top_p': { type: 'double' },
    'gen_ai.response.finish_reasons': { type: 'string[]' },
    'gen_ai.response.id': { type: 'string' },
    'gen_ai.response.model': { type: 'string' },
    'gen_ai.response.status': {
      type: 'string',
      values: ['queued', 'in_progress', 'completed', 'incomplete', 'failed', 'cancelled'],
    },
    'gen_ai.response.time_to_first_chunk': { type: 'double' },
    'gen_ai.retrieval.documents': { type: 'any', schema: schemaRetrievalDocuments },
    'gen_ai.retrieval.query.text': { type: 'string' },
    'gen_ai.retrieval.top_k': { type: 'int' },
    'gen_ai.skill.description': { type: 'string' },
    'gen_ai.skill.name': { type: 'string' },
    'gen_ai.skill.resource.name': { type: 'string' },
    'gen_ai.skill.source.uri': { type: 'string' },
    'gen_ai.system_instructions': { type: 'any', schema: schemaSystemInstructions },
    'gen_ai.token.modality': { type: 'string', values: ['text', 'image', 'audio', 'unknown'] },
    'gen_ai.tool.call.arguments': { type: 'any', schema: schemaToolCallArguments },
    'gen_ai.tool.call.id': { type: 'string' },
    'gen_ai.tool.call.result': { type: 'any', schema: schemaToolCallResult },
    'gen_ai.tool.definitions': { type: 'any', schema: schemaToolDefinitions },
    'gen_ai.tool.description': { type: 'string' },
    'gen_ai.tool.name': { type: 'string' },
    'gen_ai.tool.type': { type: 'string' },
    'gen_ai.usage.audio.cache_read.input_tokens': {
      type: 'int',
      within: ['gen_ai.usage.audio.input_tokens', 'gen_ai.usage.cache_read.input_tokens'],
    },
    'gen_ai.usage.audio.input_tokens': { type: 'int', within: ['gen_ai.usage.input_tokens'] },
    'gen_ai.usage.audio.output_tokens': { type: 'int', within: ['gen_ai.usage.output_tokens'] },
    'gen_ai.usage.cache_read.input_tokens': { type: 'int', within: ['gen_ai.usage.input_tokens'] },
    'gen_ai.usage.cache_write.input_tokens': { type: 'int', within: ['gen_ai.usage.input_tokens'] },
    'gen_ai.usage.image.cache_read.input_tokens': {
      type: 'int',
      within: ['gen_ai.usage.image.input_tokens', 'gen_ai.usage.cache_read.input_tokens'],
    },
    'gen_ai.usage.image.input_tokens': { type: 'int', within: ['gen_ai.usage.input_tokens'] },
    'gen_ai.usage.image.output_tokens': { type: 'int', within: ['gen_ai.usage.output_tokens'] },
    'gen_ai.usage.input_tokens': { type: 'int' },
    'gen_ai.usage.output_tokens': { type: 'int' },
    'gen_ai.usage.reasoning.output_tokens': { type: 'int', within: ['gen_ai.usage.output_tokens'] },
    'gen_ai.usage.text.cache_read.input_tokens': {
      type: 'int',
      within: ['gen_ai.usage.text.input_tokens', 'gen_ai.usage.cache_read.input_tokens'],
    },
    'gen_ai.usage.text.input_tokens': { type: 'int', within: ['gen_ai.usage.input_tokens'] },
    'gen_ai.usage.text.output_tokens': { type: 'int', within: ['gen_ai.usage.output_tokens'] },
    'gen_ai.workflow.name': { type: 'string' },
    'jsonrpc.protocol.version': { type: 'string' },
    'jsonrpc.request.id': { type: 'string' },
    'mcp.method.name': {
      type: 'string',
      values: [
        'notifications/cancelled',
        'initialize',
        'notifications/initialized',
        'notifications/progress',
        'ping',
        'resources/list',
        'resources/templates/list',
        'resources/read',
        'notifications/resources/list_changed',
        'resources/subscribe',
        'resources/unsubscribe',
        'notifications/resources/updated',
        'prompts/list',
        'prompts/get',
        'notifications/prompts/list_changed',
        'tools/list',
        'tools/call',
        'notifications/tools/list_changed',
        'logging/setLevel',
        'notifications/message',
        'sampling/createMessage',
        'completion/complete',
        'roots/list',
        'notifications/roots/list_changed',
        'elicitation/create',
      ],
    },
    'mcp.protocol.version': { type: 'string' },
    'mcp.resource.uri': { type: 'string' },
    'mcp.session.id': { type: 'string' },
    'network.protocol.name': { type: 'string' },
    'network.protocol.version': { type: 'string' },
    'network.transport': { type: 'string' },
    'openai.api.type': { type: 'string', values: ['chat_completions', 'responses'] },
    'openai.request.service_tier': { type: 'string', values: ['auto', 'default'] },
    'openai.response.service_tier': { type: 'string' },
    'openai.response.system_fingerprint': { type: 'string' },
    'process.executable.name': { type: 'string' },
    'process.executable.path': { type: 'string' },
    'process.exit.code': { type: 'int' },
    'rpc.response.status_code': { type: 'string' },
    'server.address': { type: 'string' },
    'server.port': { type: 'int' },
  },
  spans: {
    'gen_ai.client.inference': {
      selector: { key: 'gen_ai.operation.name', values: ['chat', 'generate_content', 'text_completion'] },
      kinds: ['client', 'internal'],
      names: ['{gen_ai.operation.name} {gen_ai.request.model}', '{gen_ai.operation.name}'],
      role: 'inference',
      attributes: {
        'error.type': 'conditionally_required',
        'gen_ai.conversation.compacted': 'recommended',
        'gen_ai.conversation.id': 'conditionally_required',
        'gen_ai.input.messages': 'opt_in',
        'gen_ai.operation.name': 'required',
        'gen_ai.output.messages': 'opt_in',
        'gen_ai.output.type': 'conditionally_required',
        'gen_ai.prompt.name': 'conditionally_required',
        'gen_ai.prompt.variable': 'opt_in',
        'gen_ai.prompt.version': 'conditionally_required',
        'gen_ai.provider.name': 'required',
        'gen_ai.request.choice.count': 'conditionally_required',
        'gen_ai.request.frequency_penalty': 'recommended',
        'gen_ai.request.max_tokens': 'recommended',
        'gen_ai.request.model': 'conditionally_required',
        'gen_ai.request.presence_penalty': 'recommended',
        'gen_ai.request.previous_response.id': 'recommended',
        'gen_ai.request.reasoning.level': 'recommended',
        'gen_ai.request.seed': 'conditionally_required',
        'gen_ai.request.stop_sequences': 'recommended',
        'gen_ai.request.stream': 'conditionally_required',
        'gen_ai.request.temperature': 'recommended',
        'gen_ai.request.top_k': 'conditionally_required',
        'gen_ai.request.top_p': 'recommended',
        'gen_ai.response.finish_reasons': 'recommended',
        'gen_ai.response.id': 'recommended',
        'gen_ai.response.model': 'recommended',
        'gen_ai.response.time_to_first_chunk': 'recommended',
        'gen_ai.system_instructions': 'opt_in',
        'gen_ai.tool.definitions': 'opt_in',
        'gen_ai.usage.audio.cache_read.input_tokens': 'recommended',
        'gen_ai.usage.audio.input_tokens': 'recommended',
        'gen_ai.usage.audio.output_tokens': 'recommended',
        'gen_ai.usage.cache_read.input_tokens': 'recommended',
        'gen_ai.usage.cache_write.input_tokens': 'recommended',
        'gen_ai.usage.image.cache_read.input_tokens': 'recommended',
        'gen_ai.usage.image.input_tokens': 'recommended',
        'gen_ai.usage.image.output_tokens': 'recommended',
        'gen_ai.usage.input_tokens': 'recommended',
        'gen_ai.usage.output_tokens': 'recommended',
        'gen_ai.usage.reasoning.output_tokens': 'recommended',
        'gen_ai.usage.text.cache_read.input_tokens': 'recommended',
        'gen_ai.usage.text.input_tokens': 'recommended',
        'gen_ai.usage.text.output_tokens': 'recommended',
        'server.address': 'recommended',
        'server.port': 'conditionally_required',
      },
      rules: [
        { given: 'gen_ai.prompt.version', needs: ['gen_ai.prompt.name'] },
        { given: 'server.address', needs: ['server.port'] },
      ],
      metrics: [
        'gen_ai.client.inference.duration',
        'gen_ai.client.inference.time_to_first_chunk',
        'gen_ai.client.inference.time_per_output_chunk',
        'gen_ai.client.inference.operation.input_tokens',
        'gen_ai.client.inference.operation.output_tokens',
        'gen_ai.client.inference.usage.input_tokens',
        'gen_ai.client.inference.usage.output_tokens',
        'gen_ai.client.inference.usage.cache_read.input_tokens',
        'gen_ai.client.inference.usage.cache_write.input_tokens',
        'gen_ai.client.inference.usage.reasoning.output_tokens',
      ],
    },
    'gen_ai.create_agent.client': {
      selector: { key: 'gen_ai.operation.name', values: ['create_agent'] },
      kinds: ['client'],
      names: ['{gen_ai.operation.name} {gen_ai.agent.name}', '{gen_ai.operation.name}'],
      attributes: {
        'error.type': 'conditionally_required',
        'gen_ai.agent.description': 'conditionally_required',
        'gen_ai.agent.id': 'conditionally_required',
        'gen_ai.agent.name': 'conditionally_required',
        'gen_ai.agent.version': 'conditionally_required',
        'gen_ai.operation.name': 'required',
        'gen_ai.provider.name': 'required',
        'gen_ai.request.model': 'conditionally_required',
        'gen_ai.system_instructions': 'opt_in',
        'server.address': 'recommended',
        'server.port': 'conditionally_required',
      },
      rules: [{ given: 'server.address', needs: ['server.port'] }],
      metrics: ['gen_ai.client.operation.duration'],
    },
    'gen_ai.embeddings.client': {
      selector: { key: 'gen_ai.operation.name', values: ['embeddings'] },
      kinds: ['client'],
      names: ['{gen_ai.operation.name} {gen_ai.request.model}', '{gen_ai.operation.name}'],
      role: 'model_call',
      attributes: {
        'error.type': 'conditionally_required',
        'gen_ai.embeddings.dimension.count': 'recommended',
        'gen_ai.operation.name': 'required',
        'gen_ai.provider.name': 'required',
        'gen_ai.request.encoding_formats': 'recommended',
        'gen_ai.request.model': 'conditionally_required',
        'gen_ai.response.model': 'recommended',
        'gen_ai.usage.input_tokens': 'recommended',
        'server.address': 'recommended',
        'server.port': 'conditionally_required',
      },
      rules: [{ given: 'server.address', needs: ['server.port'] }],
      metrics: ['gen_ai.client.operation.duration'],
    },
    'gen_ai.execute_tool.internal': {
      selector: { key: 'gen_ai.operation.name', values: ['execute_tool'] },
      kinds: ['internal'],
      names: ['{gen_ai.operation.name} {gen_ai.tool.name}', '{gen_ai.operation.name}'],
      role: 'tool',
      attributes: {
        'error.type': 'conditionally_required',
        'gen_ai.agent.name': 'conditionally_required',
        'gen_ai.conversation.id': 'conditionally_required',
        'gen_ai.operation.name': 'required',
        'gen_ai.tool.call.arguments': 'opt_in',
        'gen_ai.tool.call.id': 'recommended',
        'gen_ai.tool.call.result': 'opt_in',
        'gen_ai.tool.description': 'recommended',
        'gen_ai.tool.name': 'required',
        'gen_ai.tool.type': 'recommended',
      },
      metrics: ['gen_ai.execute_tool.duration'],
    },
    'gen_ai.fetch_response.client': {
      selector: { key: 'gen_ai.operation.name', values: ['fetch_response'] },
      kinds: ['client'],
      names: ['{gen_ai.operation.name}'],
      role: 'model_call',
      attributes: {
        'error.type': 'conditionally_required',
        'gen_ai.operation.name': 'required',
        'gen_ai.output.messages': 'opt_in',
        'gen_ai.provider.name': 'required',
        'gen_ai.request.stream_cursor': 'conditionally_required',
        'gen_ai.response.finish_reasons': 'recommended',
        'gen_ai.response.id': 'required',
        'gen_ai.response.model': 'recommended',
        'gen_ai.response.status': 'recommended',
        'gen_ai.system_instructions': 'opt_in',
        'gen_ai.tool.definitions': 'opt_in',
        'server.address': 'recommended',
        'server.port': 'conditionally_required',
      },
      rules: [{ given: 'server.address', needs: ['server.port'] }],
      metrics: ['gen_ai.client.operation.duration'],
    },
    'gen_ai.invoke_agent.client': {
      selector: { key: 'gen_ai.operation.name', values: ['invoke_agent'] },
      kinds: ['client'],
      names: ['{gen_ai.operation.name} {gen_ai.agent.name}', '{gen_ai.operation.name}'],
      role: 'agent',
      attributes: {
        'error.type': 'conditionally_required',
        'gen_ai.agent.description': 'conditionally_required',
        'gen_ai.agent.id': 'conditionally_required',
        'gen_ai.agent.name': 'conditionally_required',
        'gen_ai.agent.version': 'conditionally_required',
        'gen_ai.conversation.id': 'conditionally_required',
        'gen_ai.data_source.id': 'conditionally_required',
        'gen_ai.input.messages': 'opt_in',
        'gen_ai.operation.name': 'required',
        'gen_ai.output.messages': 'opt_in',
        'gen_ai.output.type': 'conditionally_required',
        'gen_ai.provider.name': 'required',
        'gen_ai.request.choice.count': 'conditionally_required',
        'gen_ai.request.frequency_penalty': 'recommended',
        'gen_ai.request.max_tokens': 'recommended',
        'gen_ai.request.model': 'recommended',
        'gen_ai.request.presence_penalty': 'recommended',
        'gen_ai.request.previous_response.id': 'recommended',
        'gen_ai.request.seed': 'conditionally_required',
        'gen_ai.request.stop_sequences': 'recommended',
        'gen_ai.request.temperature': 'recommended',
        'gen_ai.request.top_p': 'recommended',
        'gen_ai.response.finish_reasons': 'recommended',
        'gen_ai.system_instructions': 'opt_in',
        'gen_ai.tool.definitions': 'opt_in',
        'gen_ai.usage.audio.cache_read.input_tokens': 'recommended',
        'gen_ai.usage.audio.input_tokens': 'recommended',
        'gen_ai.usage.audio.output_tokens': 'recommended',
        'gen_ai.usage.cache_read.input_tokens': 'recommended',
        'gen_ai.usage.cache_write.input_tokens': 'recommended',
        'gen_ai.usage.image.cache_read.input_tokens': 'recommended',
        'gen_ai.usage.image.input_tokens': 'recommended',
        'gen_ai.usage.image.output_tokens': 'recommended',
        'gen_ai.usage.input_tokens': 'recommended',
        'gen_ai.usage.output_tokens': 'recommended',
        'gen_ai.usage.text.cache_read.input_tokens': 'recommended',
        'gen_ai.usage.text.input_tokens': 'recommended',
        'gen_ai.usage.text.output_tokens': 'recommended',
        'server.address': 'recommended',
        'server.port': 'conditionally_required',
      },
      rules: [{ given: 'server.address', needs: ['server.port'] }],
      metrics: ['gen_ai.client.operation.duration'],
    },
    'gen_ai.invoke_agent.internal': {
      selector: { key: 'gen_ai.operation.name', values: ['invoke_agent'] },
      kinds: ['internal'],
      names: ['{gen_ai.operation.name} {gen_ai.agent.name}', '{gen_ai.operation.name}'],
      role: 'agent',
      attributes: {
        'error.type': 'conditionally_required',
        'gen_ai.agent.description': 'conditionally_required',
        'gen_ai.agent.name': 'conditionally_required',
        'gen_ai.conversation.id': 'conditionally_required',
        'gen_ai.data_source.id': 'conditionally_required',
        'gen_ai.input.messages': 'opt_in',
        'gen_ai.operation.name': 'required',
        'gen_ai.output.messages': 'opt_in',
        'gen_ai.output.type': 'conditionally_required',
        'gen_ai.request.choice.count': 'conditionally_required',
        'gen_ai.request.frequency_penalty': 'recommended',
        'gen_ai.request.max_tokens': 'recommended',
        'gen_ai.request.model': 'recommended',
        'gen_ai.request.presence_penalty': 'recommended',
        'gen_ai.request.seed': 'conditionally_required',
        'gen_ai.request.stop_sequences': 'recommended',
        'gen_ai.request.temperature': 'recommended',
        'gen_ai.request.top_p': 'recommended',
        'gen_ai.response.finish_reasons': 'recommended',
        'gen_ai.system_instructions': 'opt_in',
        'gen_ai.tool.definitions': 'opt_in',
        'gen_ai.usage.input_tokens': 'recommended',
        'gen_ai.usage.output_tokens': 'recommended',
      },
      metrics: [
        'gen_ai.invoke_agent.duration',
        'gen_ai.invoke_agent.inference_calls',
        'gen_ai.invoke_agent.tool_calls',
      ],
    },
    'gen_ai.invoke_workflow.internal': {
      selector: { key: 'gen_ai.operation.name', values: ['invoke_workflow'] },
      kinds: ['internal'],
      names: ['{gen_ai.operation.name} {gen_ai.workflow.name}', '{gen_ai.operation.name}'],
      attributes: {
        'error.type': 'conditionally_required',
        'gen_ai.conversation.id': 'conditionally_required',
        'gen_ai.input.messages': 'opt_in',
        'gen_ai.operation.name': 'required',
        'gen_ai.output.messages': 'opt_in',
        'gen_ai.workflow.name': 'conditionally_required',
      },
      metrics: ['gen_ai.invoke_workflow.duration'],
    },
    'gen_ai.memory.client': {
      selector: {
        key: 'gen_ai.operation.name',
        values: [
          'create_memory_store',
          'delete_memory_store',
          'create_memory',
          'update_memory',
          'upsert_memory',
          'search_memory',
          'delete_memory',
        ],
      },
      kinds: ['client', 'internal'],
      names: ['{gen_ai.operation.name}'],
      attributes: {
        'error.type': 'conditionally_required',
        'gen_ai.memory.query.text': 'opt_in',
        'gen_ai.memory.record.count': 'recommended',
        'gen_ai.memory.record.id': 'conditionally_required',
        'gen_ai.memory.records': 'opt_in',
        'gen_ai.memory.store.id': 'conditionally_required',
        'gen_ai.operation.name': 'required',
        'gen_ai.provider.name': 'conditionally_required',
        'server.address': 'recommended',
        'server.port': 'conditionally_required',
      },
      rules: [{ given: 'server.address', needs: ['server.port'] }],
      metrics: ['gen_ai.client.operation.duration'],
    },
    'gen_ai.plan.internal': {
      selector: { key: 'gen_ai.operation.name', values: ['plan'] },
      kinds: ['internal'],
      names: ['{gen_ai.operation.name} {gen_ai.agent.name}', '{gen_ai.operation.name}'],
      attributes: {
        'error.type': 'conditionally_required',
        'gen_ai.agent.name': 'conditionally_required',
        'gen_ai.operation.name': 'required',
      },
    },
    'gen_ai.retrieval.client': {
      selector: { key: 'gen_ai.operation.name', values: ['retrieval'] },
      kinds: ['client'],
      names: ['{gen_ai.operation.name} {gen_ai.data_source.id}', '{gen_ai.operation.name}'],
      attributes: {
        'error.type': 'conditionally_required',
        'gen_ai.data_source.id': 'conditionally_required',
        'gen_ai.operation.name': 'required',
        'gen_ai.provider.name': 'conditionally_required',
        'gen_ai.request.model': 'conditionally_required',
        'gen_ai.retrieval.documents': 'opt_in',
        'gen_ai.retrieval.query.text': 'opt_in',
        'gen_ai.retrieval.top_k': 'recommended',
        'server.address': 'recommended',
        'server.port': 'conditionally_required',
      },
      rules: [{ given: 'server.address', needs: ['server.port'] }],
      metrics: ['gen_ai.client.operation.duration'],
    },
    'mcp.client': {
      selector: { key: 'mcp.method.name', values: [] },
      kinds: ['client'],
      names: [
        '{mcp.method.name} {gen_ai.tool.name}',
        '{mcp.method.name} {gen_ai.prompt.name}',
        '{mcp.method.name}',
      ],
      otherNames: ['{mcp.method.name} {mcp.resource.uri}'],
      attributes: {
        'error.type': 'conditionally_required',
        'gen_ai.operation.name': 'recommended',
        'gen_ai.prompt.name': 'conditionally_required',
        'gen_ai.prompt.variable': 'opt_in',
        'gen_ai.tool.call.arguments': 'opt_in',
        'gen_ai.tool.call.result': 'opt_in',
        'gen_ai.tool.name': 'conditionally_required',
        'jsonrpc.protocol.version': 'recommended',
        'jsonrpc.request.id': 'conditionally_required',
        'mcp.method.name': 'required',
        'mcp.protocol.version': 'recommended',
        'mcp.resource.uri': 'conditionally_required',
        'mcp.session.id': 'recommended',
        'network.protocol.name': 'recommended',
        'network.protocol.version': 'recommended',
        'network.transport': 'recommended',
        'rpc.response.status_code': 'conditionally_required',
        'server.address': 'recommended',
        'server.port': 'recommended',
      },
      rules: [
        { given: 'mcp.method.name', value: 'tools/call', needs: ['gen_ai.tool.name'] },
        { given: 'mcp.method.name', value: 'prompts/get', needs: ['gen_ai.prompt.name'] },
        { given: 'mcp.method.name', value: 'resources/read', needs: ['mcp.resource.uri'] },
        { given: 'mcp.method.name', value: 'resources/subscribe', needs: ['mcp.resource.uri'] },
        { given: 'mcp.method.name', value: 'resources/unsubscribe', needs: ['mcp.resource.uri'] },
        { given: 'mcp.method.name', value: 'notifications/resources/updated', needs: ['mcp.resource.uri'] },
      ],
      fixed: [
        { when: { 'mcp.method.name': 'tools/call' }, values: { 'gen_ai.operation.name': 'execute_tool' } },
      ],
      metrics: ['mcp.client.operation.duration'],
    },
    'mcp.server': {
      selector: { key: 'mcp.method.name', values: [] },
      kinds: ['server'],
      names: [
        '{mcp.method.name} {gen_ai.tool.name}',
        '{mcp.method.name} {gen_ai.prompt.name}',
        '{mcp.method.name}',
      ],
      otherNames: ['{mcp.method.name} {mcp.resource.uri}'],
      attributes: {
        'client.address': 'recommended',
        'client.port': 'recommended',
        'error.type': 'conditionally_required',
        'gen_ai.operation.name': 'recommended',
        'gen_ai.prompt.name': 'conditionally_required',
        'gen_ai.prompt.variable': 'opt_in',
        'gen_ai.tool.call.arguments': 'opt_in',
        'gen_ai.tool.call.result': 'opt_in',
        'gen_ai.tool.name': 'conditionally_required',
        'jsonrpc.protocol.version': 'recommended',
        'jsonrpc.request.id': 'conditionally_required',
        'mcp.method.name': 'required',
        'mcp.protocol.version': 'recommended',
        'mcp.resource.uri': 'conditionally_required',
        'mcp.session.id': 'recommended',
        'network.protocol.name': 'recommended',
        'network.protocol.version': 'recommended',
        'network.transport': 'recommended',
        'rpc.response.status_code': 'conditionally_required',
      },
      rules: [
        { given: 'mcp.method.name', value: 'tools/call', needs: ['gen_ai.tool.name'] },
        { given: 'mcp.method.name', value: 'prompts/get', needs: ['gen_ai.prompt.name'] },
        { given: 'mcp.method.name', value: 'resources/read', needs: ['mcp.resource.uri'] },
        { given: 'mcp.method.name', value: 'resources/subscribe', needs: ['mcp.resource.uri'] },
        { given: 'mcp.method.name', value: 'resources/unsubscribe', needs: ['mcp.resource.uri'] },
        { given: 'mcp.method.name', value: 'notifications/resources/updated', needs: ['mcp.resource.uri'] },
      ],
      fixed: [
        { when: { 'mcp.method.name': 'tools/call' }, values: { 'gen_ai.operation.name': 'execute_tool' } },
      ],
      metrics: ['mcp.server.operation.duration'],
    },
    'anthropic.gen_ai.client.inference': {
      when: { 'gen_ai.provider.name': 'anthropic' },
      kinds: ['client', 'internal'],
      names: ['{gen_ai.operation.name} {gen_ai.request.model}', '{gen_ai.operation.name}'],
      role: 'inference',
      refines: 'gen_ai.client.inference',
      attributes: { 'gen_ai.request.top_k': 'recommended' },
      rules: [
        { given: 'gen_ai.prompt.version', needs: ['gen_ai.prompt.name'] },
        { given: 'server.address', needs: ['server.port'] },
      ],
    },
    'aws.bedrock.gen_ai.client.inference': {
      when: { 'gen_ai.provider.name': 'aws.bedrock' },
      kinds: ['client', 'internal'],
      names: ['{gen_ai.operation.name} {gen_ai.request.model}', '{gen_ai.operation.name}'],
      role: 'inference',
      refines: 'gen_ai.client.inference',
      attributes: {
        'gen_ai.request.top_k': 'recommended',
        'aws.bedrock.guardrail.id': 'opt_in',
        'aws.bedrock.knowledge_base.id': 'recommended',
      },
      rules: [
        { given: 'gen_ai.prompt.version', needs: ['gen_ai.prompt.name'] },
        { given: 'server.address', needs: ['server.port'] },
      ],
    },
    'azure.ai.gen_ai.client.inference': {
      when: { 'gen_ai.provider.name': 'azure.ai.inference' },
      kinds: ['client', 'internal'],
      names: ['{gen_ai.operation.name} {gen_ai.request.model}', '{gen_ai.operation.name}'],
      role: 'inference',
      refines: 'gen_ai.client.inference',
      attributes: { 'azure.resource_provider.namespace': 'recommended' },
      rules: [{ given: 'gen_ai.prompt.version', needs: ['gen_ai.prompt.name'] }],
      fixed: [
        {
          when: { 'gen_ai.provider.name': 'azure.ai.inference' },
          values: { 'azure.resource_provider.namespace': 'Microsoft.CognitiveServices' },
        },
      ],
    },
    'gen_ai.execute_tool.command.internal': {
      kinds: ['internal'],
      names: [
        '{gen_ai.operation.name} {gen_ai.tool.name} {gen_ai.skill.name} {gen_ai.skill.resource.name}',
        '{gen_ai.operation.name} {gen_ai.tool.name} {gen_ai.skill.resource.name}',
        '{gen_ai.operation.name} {gen_ai.tool.name} {process.executable.name}',
        '{gen_ai.operation.name} {gen_ai.tool.name}',
        '{gen_ai.operation.name}',
      ],
      role: 'tool',
      refines: 'gen_ai.execute_tool.internal',
      attributes: {
        'gen_ai.skill.description': 'recommended',
        'gen_ai.skill.name': 'conditionally_required',
        'gen_ai.skill.resource.name': 'conditionally_required',
        'gen_ai.skill.source.uri': 'recommended',
        'process.executable.name': 'conditionally_required',
        'process.executable.path': 'recommended',
        'process.exit.code': 'conditionally_required',
      },
    },
    'gen_ai.execute_tool.load_skill.internal': {
      kinds: ['internal'],
      names: [
        '{gen_ai.operation.name} {gen_ai.tool.name} {gen_ai.skill.name}',
        '{gen_ai.operation.name} {gen_ai.tool.name}',
        '{gen_ai.operation.name}',
      ],
      role: 'tool',
      refines: 'gen_ai.execute_tool.internal',
      attributes: {
        'gen_ai.skill.description': 'recommended',
        'gen_ai.skill.name': 'conditionally_required',
        'gen_ai.skill.source.uri': 'recommended',
      },
    },
    'gen_ai.execute_tool.read_skill_resource.internal': {
      kinds: ['internal'],
      names: [
        '{gen_ai.operation.name} {gen_ai.tool.name} {gen_ai.skill.name} {gen_ai.skill.resource.name}',
        '{gen_ai.operation.name} {gen_ai.tool.name} {gen_ai.skill.resource.name}',
        '{gen_ai.operation.name} {gen_ai.tool.name}',
        '{gen_ai.operation.name}',
      ],
      role: 'tool',
      refines: 'gen_ai.execute_tool.internal',
      attributes: {
        'gen_ai.skill.description': 'recommended',
        'gen_ai.skill.name': 'conditionally_required',
        'gen_ai.skill.resource.name': 'conditionally_required',
        'gen_ai.skill.source.uri': 'recommended',
      },
    },
    'openai.fetch_response.client': {
      when: { 'gen_ai.provider.name': 'openai' },
      kinds: ['client'],
      names: ['{gen_ai.operation.name}'],
      role: 'model_call',
      refines: 'gen_ai.fetch_response.client',
      attributes: {
        'openai.api.type': 'recommended',
        'openai.response.service_tier': 'conditionally_required',
      },
      rules: [{ given: 'server.address', needs: ['server.port'] }],
      fixed: [{ when: { 'gen_ai.provider.name': 'openai' }, values: { 'openai.api.type': 'responses' } }],
    },
    'openai.gen_ai.client.inference': {
      when: { 'gen_ai.provider.name': 'openai' },
      kinds: ['client', 'internal'],
      names: ['{gen_ai.operation.name} {gen_ai.request.model}', '{gen_ai.operation.name}'],
      role: 'inference',
      refines: 'gen_ai.client.inference',
      attributes: {
        'gen_ai.request.model': 'required',
        'openai.api.type': 'recommended',
        'openai.request.service_tier': 'conditionally_required',
        'openai.response.service_tier': 'conditionally_required',
        'openai.response.system_fingerprint': 'recommended',
      },
      rules: [
        { given: 'gen_ai.prompt.version', needs: ['gen_ai.prompt.name'] },
        { given: 'server.address', needs: ['server.port'] },
      ],
    },
  },
  metrics: {
    'gen_ai.client.inference.duration': {
      instrument: 'histogram',
      unit: 's',
      buckets: [0.01, 0.02, 0.04, 0.08, 0.16, 0.32, 0.64, 1.28, 2.56, 5.12, 10.24, 20.48, 40.96, 81.92],
      attributes: {
        'error.type': 'conditionally_required',
        'gen_ai.operation.name': 'required',
        'gen_ai.provider.name': 'required',
        'gen_ai.request.model': 'conditionally_required',
        'gen_ai.response.model': 'recommended',
        'server.address': 'recommended',
        'server.port': 'conditionally_required',
      },
      allowed: ['openai.response.service_tier', 'openai.response.system_fingerprint'],
      rules: [{ given: 'server.address', needs: ['server.port'] }],
      onlyFor: ['gen_ai.client.inference'],
    },
    'gen_ai.client.inference.operation.input_tokens': {
      instrument: 'histogram',
      unit: '{token}',
      buckets: [1, 4, 16, 64, 256, 1024, 4096, 16384, 65536, 262144, 1048576, 4194304, 16777216, 67108864],
      attributes: {
        'gen_ai.operation.name': 'required',
        'gen_ai.provider.name': 'required',
        'gen_ai.request.model': 'conditionally_required',
        'gen_ai.response.model': 'recommended',
        'server.address': 'recommended',
        'server.port': 'conditionally_required',
      },
      allowed: ['openai.response.service_tier', 'openai.response.system_fingerprint'],
      rules: [{ given: 'server.address', needs: ['server.port'] }],
      neverFor: ['gen_ai.fetch_response.client'],
    },
    'gen_ai.client.inference.operation.output_tokens': {
      instrument: 'histogram',
      unit: '{token}',
      buckets: [1, 4, 16, 64, 256, 1024, 4096, 16384, 65536, 262144, 1048576, 4194304, 16777216, 67108864],
      attributes: {
        'gen_ai.operation.name': 'required',
        'gen_ai.provider.name': 'required',
        'gen_ai.request.model': 'conditionally_required',
        'gen_ai.response.model': 'recommended',
        'server.address': 'recommended',
        'server.port': 'conditionally_required',
      },
      allowed: ['openai.response.service_tier', 'openai.response.system_fingerprint'],
      rules: [{ given: 'server.address', needs: ['server.port'] }],
      neverFor: ['gen_ai.fetch_response.client'],
    },
    'gen_ai.client.inference.time_per_output_chunk': {
      instrument: 'histogram',
      unit: 's',
      buckets: [0.01, 0.02, 0.04, 0.08, 0.16, 0.32, 0.64, 1.28, 2.56, 5.12, 10.24, 20.48, 40.96, 81.92],
      attributes: {
        'gen_ai.operation.name': 'required',
        'gen_ai.provider.name': 'required',
        'gen_ai.request.model': 'conditionally_required',
        'gen_ai.response.model': 'recommended',
        'server.address': 'recommended',
        'server.port': 'conditionally_required',
      },
      rules: [{ given: 'server.address', needs: ['server.port'] }],
      onlyFor: ['gen_ai.client.inference'],
    },
    'gen_ai.client.inference.time_to_first_chunk': {
      instrument: 'histogram',
      unit: 's',
      buckets: [0.01, 0.02, 0.04, 0.08, 0.16, 0.32, 0.64, 1.28, 2.56, 5.12, 10.24, 20.48, 40.96, 81.92],
      attributes: {
        'gen_ai.operation.name': 'required',
        'gen_ai.provider.name': 'required',
        'gen_ai.request.model': 'conditionally_required',
        'gen_ai.response.model': 'recommended',
        'server.address': 'recommended',
        'server.port': 'conditionally_required',
      },
      rules: [{ given: 'server.address', needs: ['server.port'] }],
      onlyFor: ['gen_ai.client.inference'],
    },
    'gen_ai.client.inference.usage.cache_read.input_tokens': {
      instrument: 'counter',
      unit: '{token}',
      attributes: {
        'gen_ai.operation.name': 'required',
        'gen_ai.provider.name': 'required',
        'gen_ai.request.model': 'conditionally_required',
        'gen_ai.response.model': 'recommended',
        'gen_ai.token.modality': 'required',
        'server.address': 'recommended',
        'server.port': 'conditionally_required',
      },
      allowed: ['openai.response.service_tier', 'openai.response.system_fingerprint'],
      rules: [{ given: 'server.address', needs: ['server.port'] }],
      neverFor: ['gen_ai.fetch_response.client'],
    },
    'gen_ai.client.inference.usage.cache_write.input_tokens': {
      instrument: 'counter',
      unit: '{token}',
      attributes: {
        'gen_ai.operation.name': 'required',
        'gen_ai.provider.name': 'required',
        'gen_ai.request.model': 'conditionally_required',
        'gen_ai.response.model': 'recommended',
        'gen_ai.token.modality': 'required',
        'server.address': 'recommended',
        'server.port': 'conditionally_required',
      },
      allowed: ['openai.response.service_tier', 'openai.response.system_fingerprint'],
      rules: [{ given: 'server.address', needs: ['server.port'] }],
      neverFor: ['gen_ai.fetch_response.client'],
    },
    'gen_ai.client.inference.usage.input_tokens': {
      instrument: 'counter',
      unit: '{token}',
      attributes: {
        'gen_ai.operation.name': 'required',
        'gen_ai.provider.name': 'required',
        'gen_ai.request.model': 'conditionally_required',
        'gen_ai.response.model': 'recommended',
        'gen_ai.token.modality': 'required',
        'server.address': 'recommended',
        'server.port': 'conditionally_required',
      },
      allowed: ['openai.response.service_tier', 'openai.response.system_fingerprint'],
      rules: [{ given: 'server.address', needs: ['server.port'] }],
      neverFor: ['gen_ai.fetch_response.client'],
    },
    'gen_ai.client.inference.usage.output_tokens': {
      instrument: 'counter',
      unit: '{token}',
      attributes: {
        'gen_ai.operation.name': 'required',
        'gen_ai.provider.name': 'required',
        'gen_ai.request.model': 'conditionally_required',
        'gen_ai.response.model': 'recommended',
        'gen_ai.token.modality': 'required',
        'server.address': 'recommended',
        'server.port': 'conditionally_required',
      },
      allowed: ['openai.response.service_tier', 'openai.response.system_fingerprint'],
      rules: [{ given: 'server.address', needs: ['server.port'] }],
      neverFor: ['gen_ai.fetch_response.client'],
    },
    'gen_ai.client.inference.usage.reasoning.output_tokens': {
      instrument: 'counter',
      unit: '{token}',
      attributes: {
        'gen_ai.operation.name': 'required',
        'gen_ai.provider.name': 'required',
        'gen_ai.request.model': 'conditionally_required',
        'gen_ai.response.model': 'recommended',
        'gen_ai.token.modality': 'required',
        'server.address': 'recommended',
        'server.port': 'conditionally_required',
      },
      allowed: ['openai.response.service_tier', 'openai.response.system_fingerprint'],
      rules: [{ given: 'server.address', needs: ['server.port'] }],
      neverFor: ['gen_ai.fetch_response.client'],
    },
    'gen_ai.client.operation.duration': {
      instrument: 'histogram',
      unit: 's',
      buckets: [0.01, 0.02, 0.04, 0.08, 0.16, 0.32, 0.64, 1.28, 2.56, 5.12, 10.24, 20.48, 40.96, 81.92],
      attributes: {
        'error.type': 'conditionally_required',
        'gen_ai.operation.name': 'required',
        'gen_ai.provider.name': 'conditionally_required',
        'gen_ai.request.model': 'conditionally_required',
        'gen_ai.response.model': 'recommended',
        'server.address': 'recommended',
        'server.port': 'conditionally_required',
      },
      allowed: ['openai.response.service_tier', 'openai.response.system_fingerprint'],
      rules: [{ given: 'server.address', needs: ['server.port'] }],
    },
    'gen_ai.execute_tool.duration': {
      instrument: 'histogram',
      unit: 's',
      buckets: [0.01, 0.02, 0.04, 0.08, 0.16, 0.32, 0.64, 1.28, 2.56, 5.12, 10.24, 20.48, 40.96, 81.92],
      attributes: {
        'error.type': 'conditionally_required',
        'gen_ai.agent.name': 'conditionally_required',
        'gen_ai.tool.name': 'required',
        'gen_ai.tool.type': 'recommended',
      },
    },
    'gen_ai.invoke_agent.duration': {
      instrument: 'histogram',
      unit: 's',
      buckets: [0.1, 0.2, 0.4, 0.8, 1.6, 3.2, 6.4, 12.8, 25.6, 51.2, 102.4, 204.8, 409.6],
      attributes: {
        'error.type': 'conditionally_required',
        'gen_ai.agent.name': 'conditionally_required',
        'gen_ai.request.model': 'recommended',
      },
    },
    'gen_ai.invoke_agent.inference_calls': {
      instrument: 'histogram',
      unit: '{inference_call}',
      buckets: [1, 2, 4, 8, 16, 32, 64, 128],
      attributes: { 'gen_ai.agent.name': 'recommended' },
    },
    'gen_ai.invoke_agent.tool_calls': {
      instrument: 'histogram',
      unit: '{tool_call}',
      buckets: [1, 2, 4, 8, 16, 32, 64, 128],
      attributes: { 'gen_ai.agent.name': 'recommended' },
    },
    'gen_ai.invoke_workflow.duration': {
      instrument: 'histogram',
      unit: 's',
      buckets: [1, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 7200],
      attributes: {
        'error.type': 'conditionally_required',
        'gen_ai.workflow.name': 'conditionally_required',
      },
    },
    'gen_ai.server.request.duration': {
      instrument: 'histogram',
      unit: 's',
      buckets: [0.01, 0.02, 0.04, 0.08, 0.16, 0.32, 0.64, 1.28, 2.56, 5.12, 10.24, 20.48, 40.96, 81.92],
      attributes: {
        'error.type': 'conditionally_required',
        'gen_ai.operation.name': 'required',
        'gen_ai.provider.name': 'required',
        'gen_ai.request.model': 'conditionally_required',
        'gen_ai.response.model': 'recommended',
        'server.address': 'recommended',
        'server.port': 'conditionally_required',
      },
      rules: [{ given: 'server.address', needs: ['server.port'] }],
    },
    'gen_ai.server.time_per_output_token': {
      instrument: 'histogram',
      unit: 's',
      buckets: [0.01, 0.025, 0.05, 0.075, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.75, 1, 2.5],
      attributes: {
        'gen_ai.operation.name': 'required',
        'gen_ai.provider.name': 'required',
        'gen_ai.request.model': 'conditionally_required',
        'gen_ai.response.model': 'recommended',
        'server.address': 'recommended',
        'server.port': 'conditionally_required',
      },
      rules: [{ given: 'server.address', needs: ['server.port'] }],
    },
    'gen_ai.server.time_to_first_token': {
      instrument: 'histogram',
      unit: 's',
      buckets: [0.001, 0.005, 0.01, 0.02, 0.04, 0.06, 0.08, 0.1, 0.25, 0.5, 0.75, 1, 2.5, 5, 7.5, 10],
      attributes: {
        'gen_ai.operation.name': 'required',
        'gen_ai.provider.name': 'required',
        'gen_ai.request.model': 'conditionally_required',
        'gen_ai.response.model': 'recommended',
        'server.address': 'recommended',
        'server.port': 'conditionally_required',
      },
      rules: [{ given: 'server.address', needs: ['server.port'] }],
    },
    'mcp.client.operation.duration': {
      instrument: 'histogram',
      unit: 's',
      buckets: [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 120, 300],
      attributes: {
        'error.type': 'conditionally_required',
        'gen_ai.operation.name': 'recommended',
        'gen_ai.prompt.name': 'conditionally_required',
        'gen_ai.prompt.variable': 'opt_in',
        'gen_ai.tool.name': 'conditionally_required',
        'jsonrpc.protocol.version': 'recommended',
        'mcp.method.name': 'required',
        'mcp.protocol.version': 'recommended',
        'mcp.resource.uri': 'opt_in',
        'network.protocol.name': 'recommended',
        'network.protocol.version': 'recommended',
        'network.transport': 'recommended',
        'rpc.response.status_code': 'conditionally_required',
        'server.address': 'recommended',
        'server.port': 'recommended',
      },
    },
    'mcp.client.session.duration': {
      instrument: 'histogram',
      unit: 's',
      buckets: [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 120, 300],
      attributes: {
        'error.type': 'conditionally_required',
        'jsonrpc.protocol.version': 'recommended',
        'mcp.protocol.version': 'recommended',
        'network.protocol.name': 'recommended',
        'network.protocol.version': 'recommended',
        'network.transport': 'recommended',
        'server.address': 'recommended',
        'server.port': 'recommended',
      },
    },
    'mcp.server.operation.duration': {
      instrument: 'histogram',
      unit: 's',
      buckets: [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 120, 300],
      attributes: {
        'error.type': 'conditionally_required',
        'gen_ai.operation.name': 'recommended',
        'gen_ai.prompt.name': 'conditionally_required',
        'gen_ai.prompt.variable': 'opt_in',
        'gen_ai.tool.name': 'conditionally_required',
        'jsonrpc.protocol.version': 'recommended',
        'mcp.method.name': 'required',
        'mcp.protocol.version': 'recommended',
        'mcp.resource.uri': 'opt_in',
        'network.protocol.name': 'recommended',
        'network.protocol.version': 'recommended',
        'network.transport': 'recommended',
        'rpc.response.status_code': 'conditionally_required',
      },
    },
    'mcp.server.session.duration': {
      instrument: 'histogram',
      unit: 's',
      buckets: [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 120, 300],
      attributes: {
        'error.type': 'conditionally_required',
        'jsonrpc.protocol.version': 'recommended',
        'mcp.protocol.version': 'recommended',
        'network.protocol.name': 'recommended',
        'network.protocol.version': 'recommended',
        'network.transport': 'recommended',
      },
    },
  },
  events: {
    'gen_ai.client.inference.operation.details': {
      attributes: {
        'error.type': 'conditionally_required',
        'gen_ai.conversation.compacted': 'recommended',
        'gen_ai.conversation.id': 'conditionally_required',
        'gen_ai.input.messages': 'opt_in',
        'gen_ai.operation.name': 'required',
        'gen_ai.output.messages': 'opt_in',
        'gen_ai.output.type': 'conditionally_required',
        'gen_ai.prompt.name': 'conditionally_required',
        'gen_ai.prompt.variable': 'opt_in',
        'gen_ai.prompt.version': 'conditionally_required',
        'gen_ai.provider.name': 'required',
        'gen_ai.request.choice.count': 'conditionally_required',
        'gen_ai.request.frequency_penalty': 'recommended',
        'gen_ai.request.max_tokens': 'recommended',
        'gen_ai.request.model': 'conditionally_required',
        'gen_ai.request.presence_penalty': 'recommended',
        'gen_ai.request.previous_response.id': 'recommended',
        'gen_ai.request.reasoning.level': 'recommended',
        'gen_ai.request.seed': 'conditionally_required',
        'gen_ai.request.stop_sequences': 'recommended',
        'gen_ai.request.stream': 'conditionally_required',
        'gen_ai.request.temperature': 'recommended',
        'gen_ai.request.top_k': 'conditionally_required',
        'gen_ai.request.top_p': 'recommended',
        'gen_ai.response.finish_reasons': 'recommended',
        'gen_ai.response.id': 'recommended',
        'gen_ai.response.model': 'recommended',
        'gen_ai.response.time_to_first_chunk': 'recommended',
        'gen_ai.system_instructions': 'opt_in',
        'gen_ai.tool.definitions': 'opt_in',
        'gen_ai.usage.audio.cache_read.input_tokens': 'recommended',
        'gen_ai.usage.audio.input_tokens': 'recommended',
        'gen_ai.usage.audio.output_tokens': 'recommended',
        'gen_ai.usage.cache_read.input_tokens': 'recommended',
        'gen_ai.usage.cache_write.input_tokens': 'recommended',
        'gen_ai.usage.image.cache_read.input_tokens': 'recommended',
        'gen_ai.usage.image.input_tokens': 'recommended',
        'gen_ai.usage.image.output_tokens': 'recommended',
        'gen_ai.usage.input_tokens': 'recommended',
        'gen_ai.usage.output_tokens': 'recommended',
        'gen_ai.usage.reasoning.output_tokens': 'recommended',
        'gen_ai.usage.text.cache_read.input_tokens': 'recommended',
        'gen_ai.usage.text.input_tokens': 'recommended',
        'gen_ai.usage.text.output_tokens': 'recommended',
        'server.address': 'recommended',
        'server.port': 'conditionally_required',
      },
      rules: [
        { given: 'gen_ai.prompt.version', needs: ['gen_ai.prompt.name'] },
        { given: 'server.address', needs: ['server.port'] },
      ],
    },
    'gen_ai.client.operation.exception': {
      attributes: {
        'exception.message': 'conditionally_required',
        'exception.stacktrace': 'recommended',
        'exception.type': 'conditionally_required',
      },
      rules: [{ needs: ['exception.type', 'exception.message'] }],
    },
    'gen_ai.evaluation.result': {
      attributes: {
        'error.type': 'conditionally_required',
        'gen_ai.evaluation.explanation': 'recommended',
        'gen_ai.evaluation.name': 'required',
        'gen_ai.evaluation.score.label': 'conditionally_required',
        'gen_ai.evaluation.score.value': 'conditionally_required',
        'gen_ai.response.id': 'recommended',
      },
    },
  },
  entities: {
    'gen_ai.main_agent': {
      attributes: {
        'gen_ai.main_agent.description': 'recommended',
        'gen_ai.main_agent.id': 'required',
        'gen_ai.main_agent.name': 'recommended',
      },
    },
  },
  outdated: {
    attributes: {
      'gen_ai.system': 'gen_ai.provider.name',
      'gen_ai.prompt': 'gen_ai.input.messages',
      'gen_ai.completion': 'gen_ai.output.messages',
      'gen_ai.usage.prompt_tokens': 'gen_ai.usage.input_tokens',
      'gen_ai.usage.completion_tokens': 'gen_ai.usage.output_tokens',
      'gen_ai.openai.request.seed': 'gen_ai.request.seed',
      'gen_ai.openai.request.response_format': 'gen_ai.output.type',
      'gen_ai.openai.request.service_tier': 'openai.request.service_tier',
      'gen_ai.openai.response.service_tier': 'openai.response.service_tier',
      'gen_ai.openai.response.system_fingerprint': 'openai.response.system_fingerprint',
    },
    values: {
      'gen_ai.provider.name': {
        vertex_ai: 'gcp.vertex_ai',
        gemini: 'gcp.gemini',
        'az.ai.inference': 'azure.ai.inference',
        'az.ai.openai': 'azure.ai.openai',
      },
    },
    events: {
      'gen_ai.system.message': 'gen_ai.system_instructions',
      'gen_ai.user.message': 'gen_ai.input.messages',
      'gen_ai.assistant.message': 'gen_ai.input.messages',
      'gen_ai.tool.message': 'gen_ai.input.messages',
      'gen_ai.choice': 'gen_ai.output.messages',
      'gen_ai.content.prompt': 'gen_ai.input.messages',
      'gen_ai.content.completion': 'gen_ai.output.messages',
    },
  },
  mistaken: {
    'gen_ai.usage.cached_tokens': 'gen_ai.usage.cache_read.input_tokens',
    'gen_ai.usage.input_tokens.cached': 'gen_ai.usage.cache_read.input_tokens',
    'gen_ai.usage.cache_creation_input_tokens': 'gen_ai.usage.cache_write.input_tokens',
    'gen_ai.usage.reasoning_tokens': 'gen_ai.usage.reasoning.output_tokens',
    'gen_ai.request.reasoning_effort': 'gen_ai.request.reasoning.level',
    'gen_ai.request.max_output_tokens': 'gen_ai.request.max_tokens',
    'gen_ai.request.tools': 'gen_ai.tool.definitions',
    'gen_ai.request.messages': 'gen_ai.input.messages',
    'gen_ai.response.stop_reason': 'gen_ai.response.finish_reasons',
    'gen_ai.session.id': 'gen_ai.conversation.id',
    'mcp.tool.name': 'gen_ai.tool.name',
    'mcp.prompt.name': 'gen_ai.prompt.name',
    'mcp.request.id': 'jsonrpc.request.id',
  },
  older: {
    'v1.41': {
      schemaUrl: 'https://opentelemetry.io/schemas/1.41.1',
      keys: {
        'gen_ai.usage.cache_write.input_tokens': 'gen_ai.usage.cache_creation.input_tokens',
        'gen_ai.retrieval.top_k': 'gen_ai.request.top_k',
      },
      types: { 'gen_ai.request.top_k': 'double' },
      withoutSchema: ['gen_ai.tool.call.arguments', 'gen_ai.tool.call.result'],
      requiredMembers: {
        'gen_ai.output.messages': ['finish_reason'],
        'gen_ai.retrieval.documents': ['id', 'score'],
      },
      metrics: {
        'gen_ai.client.inference.duration': { name: 'gen_ai.client.operation.duration', labels: {} },
        'gen_ai.client.operation.duration': { name: 'gen_ai.client.operation.duration', labels: {} },
        'gen_ai.client.inference.time_to_first_chunk': {
          name: 'gen_ai.client.operation.time_to_first_chunk',
          labels: {},
        },
        'gen_ai.client.inference.time_per_output_chunk': {
          name: 'gen_ai.client.operation.time_per_output_chunk',
          labels: {},
        },
        'gen_ai.client.inference.operation.input_tokens': {
          name: 'gen_ai.client.token.usage',
          labels: { 'gen_ai.token.type': 'input' },
        },
        'gen_ai.client.inference.operation.output_tokens': {
          name: 'gen_ai.client.token.usage',
          labels: { 'gen_ai.token.type': 'output' },
        },
      },
      droppedMetrics: [
        'gen_ai.client.inference.usage.input_tokens',
        'gen_ai.client.inference.usage.output_tokens',
        'gen_ai.client.inference.usage.cache_read.input_tokens',
        'gen_ai.client.inference.usage.cache_write.input_tokens',
        'gen_ai.client.inference.usage.reasoning.output_tokens',
      ],
      signals: {
        'gen_ai.invoke_agent.internal': {
          allowed: [
            'gen_ai.provider.name',
            'gen_ai.agent.id',
            'gen_ai.agent.version',
            'gen_ai.usage.cache_read.input_tokens',
            'gen_ai.usage.cache_write.input_tokens',
          ],
          optional: [],
        },
        'gen_ai.client.inference.operation.details': { allowed: [], optional: ['gen_ai.provider.name'] },
      },
    },
  },
  gateway: {
    namespace: 'aisix',
    markers: ['aisix.attempt_index', 'aisix.exporter_name'],
    attributes: {
      'aisix.a2a.method': { type: 'string' },
      'aisix.a2a.operation': { type: 'string' },
      'aisix.a2a.protocol_version': { type: 'string' },
      'aisix.a2a.stream_event_count': { type: 'int' },
      'aisix.a2a.task_id': { type: 'string' },
      'aisix.a2a.task_state': { type: 'string' },
      'aisix.api_key_id': { type: 'string' },
      'aisix.api_key_name': { type: 'string' },
      'aisix.attempt_index': { type: 'int' },
      'aisix.attempt_kind': { type: 'string' },
      'aisix.attempt_model': { type: 'string' },
      'aisix.audio.duration_seconds': { type: 'double' },
      'aisix.cache_creation_1h_tokens': { type: 'int' },
      'aisix.cache_creation_5m_tokens': { type: 'int' },
      'aisix.client_identity': { type: 'string' },
      'aisix.content.prompt': { type: 'string' },
      'aisix.content.response': { type: 'string' },
      'aisix.content_truncated': { type: 'boolean' },
      'aisix.downstream_latency_ms': { type: 'int' },
      'aisix.error_class': { type: 'string' },
      'aisix.error_message': { type: 'string' },
      'aisix.exporter_name': { type: 'string' },
      'aisix.gateway_embedding_calls': { type: 'string' },
      'aisix.gateway_embedding_calls_dropped': { type: 'int' },
      'aisix.gateway_overhead_ms': { type: 'int' },
      'aisix.jwt_claim_mapping': { type: 'string' },
      'aisix.jwt_provider': { type: 'string' },
      'aisix.jwt_subject': { type: 'string' },
      'aisix.mcp.server_name': { type: 'string' },
      'aisix.model_id': { type: 'string' },
      'aisix.operation': { type: 'string' },
      'aisix.passthrough.route_name': { type: 'string' },
      'aisix.request_id': { type: 'string' },
      'aisix.requested_model': { type: 'string' },
      'aisix.requested_model_id': { type: 'string' },
      'aisix.service_tier': { type: 'string' },
      'aisix.tags': { type: 'string', isTemplate: true },
      'aisix.team_id': { type: 'string' },
      'aisix.upstream_tpot_ms': { type: 'double' },
      'aisix.upstream_ttft_ms': { type: 'int' },
      'aisix.user_id': { type: 'string' },
      'http.request.header': { type: 'string[]', isTemplate: true },
      'http.request.method': { type: 'string' },
      'http.request.method_original': { type: 'string' },
      'http.response.header': { type: 'string[]', isTemplate: true },
      'http.response.status_code': { type: 'int' },
      'http.route': { type: 'string' },
      'url.path': { type: 'string' },
      'url.query': { type: 'string' },
      'url.scheme': { type: 'string' },
      'user_agent.original': { type: 'string' },
      'gen_ai.request.top_k': { type: 'double' },
    },
    required: {
      all: ['aisix.request_id'],
      server: [
        'aisix.request_id',
        'http.request.method',
        'http.response.status_code',
        'url.path',
        'url.scheme',
      ],
      carrier: ['aisix.attempt_index', 'aisix.request_id', 'http.response.status_code'],
    },
    rules: [
      { given: 'gen_ai.prompt.version', needs: ['gen_ai.prompt.name'] },
      { given: 'server.address', needs: ['server.port'] },
    ],
    names: {
      server: ['{http.request.method} {http.route}', '{http.request.method}', 'HTTP {http.route}', 'HTTP'],
      client: [
        '{mcp.method.name} {gen_ai.tool.name}',
        '{mcp.method.name}',
        '{gen_ai.operation.name} {gen_ai.agent.name}',
        '{gen_ai.operation.name} {aisix.passthrough.route_name}',
        '{gen_ai.operation.name} {gen_ai.request.model}',
        '{gen_ai.operation.name}',
        'unknown',
      ],
    },
  },
};
