// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

// `Custom` admits items of a `type` that the conventions do not know. Left out, it admits none.

export type Role = 'system' | 'user' | 'assistant' | 'tool';

export interface TextPart {
  type: 'text';
  content: string;
}

export interface ToolCallRequestPart {
  type: 'tool_call';
  id?: string | null | undefined;
  name: string;
  arguments?: unknown;
}

export interface ToolCallResponsePart {
  type: 'tool_call_response';
  id?: string | null | undefined;
  response: unknown;
}

export interface GenericServerToolCall {
  type: string;
  [member: string]: unknown;
}

export interface ServerToolCallPart {
  type: 'server_tool_call';
  id?: string | null | undefined;
  name: string;
  server_tool_call: GenericServerToolCall;
}

export interface GenericServerToolCallResponse {
  type: string;
  [member: string]: unknown;
}

export interface ServerToolCallResponsePart {
  type: 'server_tool_call_response';
  id?: string | null | undefined;
  server_tool_call_response: GenericServerToolCallResponse;
}

export type Modality = 'image' | 'video' | 'audio' | 'document';

export interface BlobPart {
  type: 'blob';
  mime_type?: string | null | undefined;
  modality: Modality | (string & {});
  content: string;
}

export interface FilePart {
  type: 'file';
  mime_type?: string | null | undefined;
  modality: Modality | (string & {});
  file_id: string;
}

export interface UriPart {
  type: 'uri';
  mime_type?: string | null | undefined;
  modality: Modality | (string & {});
  uri: string;
}

export interface ReasoningPart {
  type: 'reasoning';
  content: string;
}

export interface CompactionPart {
  type: 'compaction';
  id?: string | null | undefined;
  content?: string | null | undefined;
}

export interface GenericPart {
  type: Lowercase<string> | (string & {});
}

export interface ChatMessage<Custom = never> {
  role: Role | (string & {});
  parts: readonly (
    | TextPart
    | ToolCallRequestPart
    | ToolCallResponsePart
    | ServerToolCallPart
    | ServerToolCallResponsePart
    | BlobPart
    | FilePart
    | UriPart
    | ReasoningPart
    | CompactionPart
    | (GenericPart & Custom)
  )[];
  name?: string | null | undefined;
}

/**
 * The messages sent to the model, oldest first.
 *
 * `gen_ai.input.messages`.
 */
export type InputMessages<Custom = never> = readonly ChatMessage<Custom>[];

export interface MemoryRecord {
  content: unknown;
  id?: string | null | undefined;
  metadata?: object | null | undefined;
  score?: number | null | undefined;
}

/**
 * The records that were written or found.
 *
 * `gen_ai.memory.records`.
 */
export type MemoryRecords = readonly MemoryRecord[];

export type FinishReason = 'stop' | 'length' | 'content_filter' | 'tool_call' | 'compaction' | 'error';

export interface OutputMessage<Custom = never> {
  role: Role | (string & {});
  parts: readonly (
    | TextPart
    | ToolCallRequestPart
    | ToolCallResponsePart
    | ServerToolCallPart
    | ServerToolCallResponsePart
    | BlobPart
    | FilePart
    | UriPart
    | ReasoningPart
    | CompactionPart
    | (GenericPart & Custom)
  )[];
  name?: string | null | undefined;
  /** @deprecated The conventions no longer ask for it. */
  finish_reason?: FinishReason | (string & {}) | null | undefined;
}

/**
 * What the model answered, as one message for each choice.
 *
 * `gen_ai.output.messages`.
 */
export type OutputMessages<Custom = never> = readonly OutputMessage<Custom>[];

export interface RetrievalDocument {
  id?: string | null | undefined;
  score?: number | null | undefined;
}

/**
 * The documents that were found.
 *
 * `gen_ai.retrieval.documents`.
 */
export type RetrievalDocuments = readonly RetrievalDocument[];

/**
 * Instructions that the API takes apart from the messages.
 *
 * `gen_ai.system_instructions`.
 */
export type SystemInstructions<Custom = never> = readonly (TextPart | (GenericPart & Custom))[];

/**
 * What the tool was called with.
 *
 * `gen_ai.tool.call.arguments`. What is not an object is written as `{ value }`.
 */
export type ToolCallArguments = unknown;

/**
 * What the tool returned, if it succeeded.
 *
 * `gen_ai.tool.call.result`. What is not an object is written as `{ value }`.
 */
export type ToolCallResult = unknown;

export interface FunctionToolDefinition {
  type: 'function';
  name: string;
  description?: string | null | undefined;
  parameters?: unknown;
}

export interface GenericToolDefinition {
  type: Lowercase<string> | (string & {});
  name: string;
}

/**
 * The tools on offer to the model.
 *
 * `gen_ai.tool.definitions`.
 */
export type ToolDefinitions<Custom = never> = readonly (
  | FunctionToolDefinition
  | (GenericToolDefinition & Custom)
)[];
