// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { ToolCallArguments, ToolCallResult } from '../content';
import type { BuilderDefinition, Needs, SpanDefinition } from '../definitions';
import type { McpMethodName, NetworkTransport } from '../enums';
import * as field from '../fields';
import * as metric from '../metrics';

export interface McpServerContent {
  /**
   * The values filled into the prompt template, by variable name.
   *
   * `gen_ai.prompt.variable.<name>`: Opt-in.
   */
  promptVariable?: Readonly<Record<string, string | null | undefined>> | null | undefined;
  /**
   * What the tool was called with.
   *
   * `gen_ai.tool.call.arguments`: Opt-in.
   */
  toolCallArguments?: ToolCallArguments | null | undefined;
  /**
   * What the tool returned, if it succeeded.
   *
   * `gen_ai.tool.call.result`: Opt-in.
   */
  toolCallResult?: ToolCallResult | null | undefined;
}

/** What `set`, `end`, `fail` and `cancel` accept. */
export interface McpServerUpdate {
  /**
   * Host name or IP address of the caller.
   *
   * `client.address`: Recommended.
   */
  clientAddress?: string | null | undefined;
  /**
   * Port of the caller.
   *
   * `client.port`: Recommended.
   */
  clientPort?: number | null | undefined;
  /**
   * Which prompt template was used.
   *
   * `gen_ai.prompt.name`: Required when the operation concerns one prompt.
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
   * The request's JSON-RPC id, as a string.
   *
   * `jsonrpc.request.id`: Required for a request, which a notification is not.
   */
  jsonrpcRequestId?: string | null | undefined;
  /**
   * The MCP revision in use.
   *
   * `mcp.protocol.version`: Recommended.
   */
  mcpProtocolVersion?: string | null | undefined;
  /**
   * Which resource the message is about. Credentials in it are redacted.
   *
   * `mcp.resource.uri`: Required when the message names a resource.
   */
  mcpResourceUri?: string | null | undefined;
  /**
   * Which MCP session the message is part of.
   *
   * `mcp.session.id`: Recommended.
   */
  mcpSessionId?: string | null | undefined;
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
  content?: (() => McpServerContent | null | undefined) | null | undefined;
}

/** What `start` and `run` accept. */
export interface McpServerStart extends McpServerUpdate {
  /**
   * The MCP method of the request or notification.
   *
   * `mcp.method.name`: Required.
   */
  mcpMethodName: McpMethodName;
}

export interface McpServerTypes {
  values: McpServerStart;
  update: McpServerUpdate;
  content: McpServerContent;
  rules:
    | Needs<'mcpMethodName', 'toolName', 'tools/call'>
    | Needs<'mcpMethodName', 'promptName', 'prompts/get'>;
  kinds: 'server';
}

/** `mcp.server` */
export const mcpServerSpan: SpanDefinition = {
  kinds: ['server'],
  names: [
    [field.mcpMethodName, ' ', field.toolName],
    [field.mcpMethodName, ' ', field.promptName],
    [field.mcpMethodName],
  ],
  cases: [{ when: [field.mcpMethodName, 'tools/call'], fixed: [[field.operationName, 'execute_tool']] }],
  attributes: [
    field.clientAddress,
    field.clientPort,
    field.errorType,
    field.operationName,
    field.promptName,
    field.toolName,
    field.jsonrpcProtocolVersion,
    field.jsonrpcRequestId,
    field.mcpMethodName,
    field.mcpProtocolVersion,
    field.mcpResourceUri,
    field.mcpSessionId,
    field.networkProtocolName,
    field.networkProtocolVersion,
    field.networkTransport,
    field.rpcResponseStatusCode,
  ],
  optIn: [field.promptVariable, field.toolCallArguments, field.toolCallResult],
  metrics: [metric.mcpServerOperationDuration],
};

export const mcpServer: BuilderDefinition = { span: mcpServerSpan };
