// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { BuilderDefinition, Typed } from './definitions';
import type { AnthropicChatTypes } from './spans/anthropic-chat';
import { anthropicChat } from './spans/anthropic-chat';
import type { AwsBedrockChatTypes } from './spans/aws-bedrock-chat';
import { awsBedrockChat } from './spans/aws-bedrock-chat';
import type { AzureAiInferenceChatTypes } from './spans/azure-ai-inference-chat';
import { azureAiInferenceChat } from './spans/azure-ai-inference-chat';
import type { ChatTypes } from './spans/chat';
import { chat, generateContent, textCompletion } from './spans/chat';
import type { CreateAgentTypes } from './spans/create-agent';
import { createAgent } from './spans/create-agent';
import type { CreateMemoryStoreTypes } from './spans/create-memory-store';
import {
  createMemory,
  createMemoryStore,
  deleteMemory,
  deleteMemoryStore,
  searchMemory,
  updateMemory,
  upsertMemory,
} from './spans/create-memory-store';
import type { EmbeddingsTypes } from './spans/embeddings';
import { embeddings } from './spans/embeddings';
import type { ExecuteCommandTypes } from './spans/execute-command';
import { executeCommand } from './spans/execute-command';
import type { ExecuteToolTypes } from './spans/execute-tool';
import { executeTool } from './spans/execute-tool';
import type { FetchResponseTypes } from './spans/fetch-response';
import { fetchResponse } from './spans/fetch-response';
import type { InvokeAgentTypes } from './spans/invoke-agent';
import { invokeAgent } from './spans/invoke-agent';
import type { InvokeRemoteAgentTypes } from './spans/invoke-remote-agent';
import { invokeRemoteAgent } from './spans/invoke-remote-agent';
import type { InvokeWorkflowTypes } from './spans/invoke-workflow';
import { invokeWorkflow } from './spans/invoke-workflow';
import type { LoadSkillTypes } from './spans/load-skill';
import { loadSkill } from './spans/load-skill';
import type { McpClientTypes } from './spans/mcp-client';
import { mcpClient } from './spans/mcp-client';
import type { McpServerTypes } from './spans/mcp-server';
import { mcpServer } from './spans/mcp-server';
import type { OpenaiChatTypes } from './spans/openai-chat';
import { openaiChat, openaiTextCompletion } from './spans/openai-chat';
import type { OpenaiFetchResponseTypes } from './spans/openai-fetch-response';
import { openaiFetchResponse } from './spans/openai-fetch-response';
import type { PlanTypes } from './spans/plan';
import { plan } from './spans/plan';
import type { ReadSkillResourceTypes } from './spans/read-skill-resource';
import { readSkillResource } from './spans/read-skill-resource';
import type { RetrievalTypes } from './spans/retrieval';
import { retrieval } from './spans/retrieval';

export * from './spans/anthropic-chat';
export * from './spans/aws-bedrock-chat';
export * from './spans/azure-ai-inference-chat';
export * from './spans/chat';
export * from './spans/create-agent';
export * from './spans/create-memory-store';
export * from './spans/embeddings';
export * from './spans/execute-command';
export * from './spans/execute-tool';
export * from './spans/fetch-response';
export * from './spans/invoke-agent';
export * from './spans/invoke-remote-agent';
export * from './spans/invoke-workflow';
export * from './spans/load-skill';
export * from './spans/mcp-client';
export * from './spans/mcp-server';
export * from './spans/openai-chat';
export * from './spans/openai-fetch-response';
export * from './spans/plan';
export * from './spans/read-skill-resource';
export * from './spans/retrieval';

export interface BuilderDefinitions {
  /**
   * A model answers a conversation.
   *
   * `gen_ai.client.inference`: a CLIENT or INTERNAL span named `chat {gen_ai.request.model}`, else `chat`.
   */
  readonly chat: Typed<BuilderDefinition, ChatTypes>;
  /**
   * A model generates multimodal content.
   *
   * `gen_ai.client.inference`: a CLIENT or INTERNAL span named `generate_content {gen_ai.request.model}`, else `generate_content`.
   */
  readonly generateContent: Typed<BuilderDefinition, ChatTypes>;
  /**
   * A model continues a text.
   *
   * `gen_ai.client.inference`: a CLIENT or INTERNAL span named `text_completion {gen_ai.request.model}`, else `text_completion`.
   */
  readonly textCompletion: Typed<BuilderDefinition, ChatTypes>;
  /**
   * An agent is set up at a remote service.
   *
   * `gen_ai.create_agent.client`: a CLIENT span named `create_agent {gen_ai.agent.name}`, else `create_agent`.
   */
  readonly createAgent: Typed<BuilderDefinition, CreateAgentTypes>;
  /**
   * A model turns input into vectors.
   *
   * `gen_ai.embeddings.client`: a CLIENT span named `embeddings {gen_ai.request.model}`, else `embeddings`.
   */
  readonly embeddings: Typed<BuilderDefinition, EmbeddingsTypes>;
  /**
   * A tool runs.
   *
   * `gen_ai.execute_tool.internal`: a INTERNAL span named `execute_tool {gen_ai.tool.name}`, else `execute_tool`.
   */
  readonly executeTool: Typed<BuilderDefinition, ExecuteToolTypes>;
  /**
   * A stored response is read or resumed, which uses no tokens.
   *
   * `gen_ai.fetch_response.client`: a CLIENT span named `fetch_response`.
   */
  readonly fetchResponse: Typed<BuilderDefinition, FetchResponseTypes>;
  /**
   * An agent runs at a remote service.
   *
   * `gen_ai.invoke_agent.client`: a CLIENT span named `invoke_agent {gen_ai.agent.name}`, else `invoke_agent`.
   */
  readonly invokeRemoteAgent: Typed<BuilderDefinition, InvokeRemoteAgentTypes>;
  /**
   * An agent runs in this process.
   *
   * `gen_ai.invoke_agent.internal`: a INTERNAL span named `invoke_agent {gen_ai.agent.name}`, else `invoke_agent`.
   */
  readonly invokeAgent: Typed<BuilderDefinition, InvokeAgentTypes>;
  /**
   * Several agents or model calls run as one process of the application.
   *
   * `gen_ai.invoke_workflow.internal`: a INTERNAL span named `invoke_workflow {gen_ai.workflow.name}`, else `invoke_workflow`.
   */
  readonly invokeWorkflow: Typed<BuilderDefinition, InvokeWorkflowTypes>;
  /**
   * A memory store is set up.
   *
   * `gen_ai.memory.client`: a CLIENT or INTERNAL span named `create_memory_store`.
   */
  readonly createMemoryStore: Typed<BuilderDefinition, CreateMemoryStoreTypes>;
  /**
   * A memory store is removed.
   *
   * `gen_ai.memory.client`: a CLIENT or INTERNAL span named `delete_memory_store`.
   */
  readonly deleteMemoryStore: Typed<BuilderDefinition, CreateMemoryStoreTypes>;
  /**
   * New memory records are written.
   *
   * `gen_ai.memory.client`: a CLIENT or INTERNAL span named `create_memory`.
   */
  readonly createMemory: Typed<BuilderDefinition, CreateMemoryStoreTypes>;
  /**
   * Known memory records are changed.
   *
   * `gen_ai.memory.client`: a CLIENT or INTERNAL span named `update_memory`.
   */
  readonly updateMemory: Typed<BuilderDefinition, CreateMemoryStoreTypes>;
  /**
   * Memory records are written or changed, as the store decides.
   *
   * `gen_ai.memory.client`: a CLIENT or INTERNAL span named `upsert_memory`.
   */
  readonly upsertMemory: Typed<BuilderDefinition, CreateMemoryStoreTypes>;
  /**
   * A memory store is searched.
   *
   * `gen_ai.memory.client`: a CLIENT or INTERNAL span named `search_memory`.
   */
  readonly searchMemory: Typed<BuilderDefinition, CreateMemoryStoreTypes>;
  /**
   * Memory records are removed; without a record id, perhaps all.
   *
   * `gen_ai.memory.client`: a CLIENT or INTERNAL span named `delete_memory`.
   */
  readonly deleteMemory: Typed<BuilderDefinition, CreateMemoryStoreTypes>;
  /**
   * An agent works out its steps before it takes them.
   *
   * `gen_ai.plan.internal`: a INTERNAL span named `plan {gen_ai.agent.name}`, else `plan`.
   */
  readonly plan: Typed<BuilderDefinition, PlanTypes>;
  /**
   * A search for documents that ground an answer.
   *
   * `gen_ai.retrieval.client`: a CLIENT span named `retrieval {gen_ai.data_source.id}`, else `retrieval`.
   */
  readonly retrieval: Typed<BuilderDefinition, RetrievalTypes>;
  /**
   * An MCP request or notification, as its sender sees it.
   *
   * `mcp.client`: a CLIENT span named `{mcp.method.name} {gen_ai.tool.name}`, else `{mcp.method.name} {gen_ai.prompt.name}`, else `{mcp.method.name}`.
   */
  readonly mcpClient: Typed<BuilderDefinition, McpClientTypes>;
  /**
   * An MCP request or notification, as its receiver sees it.
   *
   * `mcp.server`: a SERVER span named `{mcp.method.name} {gen_ai.tool.name}`, else `{mcp.method.name} {gen_ai.prompt.name}`, else `{mcp.method.name}`.
   */
  readonly mcpServer: Typed<BuilderDefinition, McpServerTypes>;
  /**
   * An Anthropic model answers a conversation.
   *
   * `anthropic.gen_ai.client.inference`: a CLIENT or INTERNAL span named `chat {gen_ai.request.model}`, else `chat`.
   */
  readonly anthropicChat: Typed<BuilderDefinition, AnthropicChatTypes>;
  /**
   * A model at Bedrock answers behind a guardrail. Without one, use `chat`.
   *
   * `aws.bedrock.gen_ai.client.inference`: a CLIENT or INTERNAL span named `chat {gen_ai.request.model}`, else `chat`.
   */
  readonly awsBedrockChat: Typed<BuilderDefinition, AwsBedrockChatTypes>;
  /**
   * A model at Azure AI Inference answers a conversation.
   *
   * `azure.ai.gen_ai.client.inference`: a CLIENT or INTERNAL span named `chat {gen_ai.request.model}`, else `chat`.
   */
  readonly azureAiInferenceChat: Typed<BuilderDefinition, AzureAiInferenceChatTypes>;
  /**
   * A tool runs a command or a skill's script.
   *
   * `gen_ai.execute_tool.command.internal`: a INTERNAL span named `execute_tool {gen_ai.tool.name} {gen_ai.skill.name} {gen_ai.skill.resource.name}`, else `execute_tool {gen_ai.tool.name} {gen_ai.skill.resource.name}`, else `execute_tool {gen_ai.tool.name} {process.executable.name}`, else `execute_tool {gen_ai.tool.name}`, else `execute_tool`.
   */
  readonly executeCommand: Typed<BuilderDefinition, ExecuteCommandTypes>;
  /**
   * A tool brings a skill into an agent's context.
   *
   * `gen_ai.execute_tool.load_skill.internal`: a INTERNAL span named `execute_tool {gen_ai.tool.name} {gen_ai.skill.name}`, else `execute_tool {gen_ai.tool.name}`, else `execute_tool`.
   */
  readonly loadSkill: Typed<BuilderDefinition, LoadSkillTypes>;
  /**
   * A tool reads a file that belongs to a skill.
   *
   * `gen_ai.execute_tool.read_skill_resource.internal`: a INTERNAL span named `execute_tool {gen_ai.tool.name} {gen_ai.skill.name} {gen_ai.skill.resource.name}`, else `execute_tool {gen_ai.tool.name} {gen_ai.skill.resource.name}`, else `execute_tool {gen_ai.tool.name}`, else `execute_tool`.
   */
  readonly readSkillResource: Typed<BuilderDefinition, ReadSkillResourceTypes>;
  /**
   * A response stored at OpenAI is read or resumed.
   *
   * `openai.fetch_response.client`: a CLIENT span named `fetch_response`.
   */
  readonly openaiFetchResponse: Typed<BuilderDefinition, OpenaiFetchResponseTypes>;
  /**
   * An OpenAI model answers through Chat Completions or Responses.
   *
   * `openai.gen_ai.client.inference`: a CLIENT or INTERNAL span named `chat {gen_ai.request.model}`, else `chat`.
   */
  readonly openaiChat: Typed<BuilderDefinition, OpenaiChatTypes>;
  /**
   * An OpenAI model continues a text.
   *
   * `openai.gen_ai.client.inference`: a CLIENT or INTERNAL span named `text_completion {gen_ai.request.model}`, else `text_completion`.
   */
  readonly openaiTextCompletion: Typed<BuilderDefinition, OpenaiChatTypes>;
}

export const builderDefinitions: BuilderDefinitions = {
  chat,
  generateContent,
  textCompletion,
  createAgent,
  embeddings,
  executeTool,
  fetchResponse,
  invokeRemoteAgent,
  invokeAgent,
  invokeWorkflow,
  createMemoryStore,
  deleteMemoryStore,
  createMemory,
  updateMemory,
  upsertMemory,
  searchMemory,
  deleteMemory,
  plan,
  retrieval,
  mcpClient,
  mcpServer,
  anthropicChat,
  awsBedrockChat,
  azureAiInferenceChat,
  executeCommand,
  loadSkill,
  readSkillResource,
  openaiFetchResponse,
  openaiChat,
  openaiTextCompletion,
};
