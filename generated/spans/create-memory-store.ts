// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { MemoryRecords } from '../content';
import type { BuilderDefinition, Needs, SpanDefinition } from '../definitions';
import type { ProviderName } from '../enums';
import * as event from '../events';
import * as field from '../fields';
import * as metric from '../metrics';

export interface CreateMemoryStoreContent {
  /**
   * What the memory was searched for.
   *
   * `gen_ai.memory.query.text`: Opt-in.
   */
  memoryQueryText?: string | null | undefined;
  /**
   * The records that were written or found.
   *
   * `gen_ai.memory.records`: Opt-in.
   */
  memoryRecords?: MemoryRecords | null | undefined;
}

/** What `set`, `end`, `fail` and `cancel` accept. */
export interface CreateMemoryStoreUpdate {
  /**
   * How many records a search found, or another operation tried to change.
   *
   * `gen_ai.memory.record.count`: Recommended.
   */
  memoryRecordCount?: number | null | undefined;
  /**
   * Which memory record is meant.
   *
   * `gen_ai.memory.record.id`: Required when the operation concerns one record.
   */
  memoryRecordId?: string | null | undefined;
  /**
   * Which memory store is meant.
   *
   * `gen_ai.memory.store.id`: Required when the store has an id.
   */
  memoryStoreId?: string | null | undefined;
  /**
   * Whose API is called, as far as the instrumentation can tell.
   *
   * `gen_ai.provider.name`: Required when a provider serves the operation.
   */
  providerName?: ProviderName | null | undefined;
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
  content?: (() => CreateMemoryStoreContent | null | undefined) | null | undefined;
}

/** What `start` and `run` accept. */
export interface CreateMemoryStoreStart extends CreateMemoryStoreUpdate {}

export type DeleteMemoryStoreContent = CreateMemoryStoreContent;
export type DeleteMemoryStoreUpdate = CreateMemoryStoreUpdate;
export type DeleteMemoryStoreStart = CreateMemoryStoreStart;

export type CreateMemoryContent = CreateMemoryStoreContent;
export type CreateMemoryUpdate = CreateMemoryStoreUpdate;
export type CreateMemoryStart = CreateMemoryStoreStart;

export type UpdateMemoryContent = CreateMemoryStoreContent;
export type UpdateMemoryUpdate = CreateMemoryStoreUpdate;
export type UpdateMemoryStart = CreateMemoryStoreStart;

export type UpsertMemoryContent = CreateMemoryStoreContent;
export type UpsertMemoryUpdate = CreateMemoryStoreUpdate;
export type UpsertMemoryStart = CreateMemoryStoreStart;

export type SearchMemoryContent = CreateMemoryStoreContent;
export type SearchMemoryUpdate = CreateMemoryStoreUpdate;
export type SearchMemoryStart = CreateMemoryStoreStart;

export type DeleteMemoryContent = CreateMemoryStoreContent;
export type DeleteMemoryUpdate = CreateMemoryStoreUpdate;
export type DeleteMemoryStart = CreateMemoryStoreStart;

export interface CreateMemoryStoreTypes {
  values: CreateMemoryStoreStart;
  update: CreateMemoryStoreUpdate;
  content: CreateMemoryStoreContent;
  rules: Needs<'serverAddress', 'serverPort'>;
  kinds: 'client' | 'internal';
}

/** `gen_ai.memory.client` */
export const createMemoryStoreSpan: SpanDefinition = {
  kinds: ['client', 'internal'],
  names: [[field.operationName]],
  attributes: [
    field.errorType,
    field.memoryRecordCount,
    field.memoryRecordId,
    field.memoryStoreId,
    field.operationName,
    field.providerName,
    field.serverAddress,
    field.serverPort,
  ],
  optIn: [field.memoryQueryText, field.memoryRecords],
  metrics: [metric.clientOperationDuration],
  exceptionEvent: event.clientOperationException,
};

export const createMemoryStore: BuilderDefinition = {
  span: createMemoryStoreSpan,
  fixed: [[field.operationName, 'create_memory_store']],
};

export const deleteMemoryStore: BuilderDefinition = {
  span: createMemoryStoreSpan,
  fixed: [[field.operationName, 'delete_memory_store']],
};

export const createMemory: BuilderDefinition = {
  span: createMemoryStoreSpan,
  fixed: [[field.operationName, 'create_memory']],
};

export const updateMemory: BuilderDefinition = {
  span: createMemoryStoreSpan,
  fixed: [[field.operationName, 'update_memory']],
};

export const upsertMemory: BuilderDefinition = {
  span: createMemoryStoreSpan,
  fixed: [[field.operationName, 'upsert_memory']],
};

export const searchMemory: BuilderDefinition = {
  span: createMemoryStoreSpan,
  fixed: [[field.operationName, 'search_memory']],
};

export const deleteMemory: BuilderDefinition = {
  span: createMemoryStoreSpan,
  fixed: [[field.operationName, 'delete_memory']],
};
