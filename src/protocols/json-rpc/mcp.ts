import {
  ERROR_TYPE_VALUE_OTHER,
  MCP_METHOD_NAME_VALUE_COMPLETION_COMPLETE,
  MCP_METHOD_NAME_VALUE_INITIALIZE,
  MCP_METHOD_NAME_VALUE_NOTIFICATIONS_CANCELLED,
  MCP_METHOD_NAME_VALUE_NOTIFICATIONS_RESOURCES_UPDATED,
  MCP_METHOD_NAME_VALUE_PROMPTS_GET,
  MCP_METHOD_NAME_VALUE_RESOURCES_READ,
  MCP_METHOD_NAME_VALUE_RESOURCES_SUBSCRIBE,
  MCP_METHOD_NAME_VALUE_RESOURCES_UNSUBSCRIBE,
  MCP_METHOD_NAME_VALUE_TOOLS_CALL,
} from '../../../generated/attributes';
import { fields, items, text } from '../core/json';
import { type RpcCall, type RpcId, type RpcResponse, readRpcId } from './message';

/** What an MCP request or notification is about. */
export interface McpTarget {
  readonly toolName?: string | undefined;
  readonly promptName?: string | undefined;
  readonly resourceUri?: string | undefined;
  /** A tool's or a prompt's arguments, as sent. */
  readonly arguments?: unknown;
}

export function readMcpTarget({ method, params }: RpcCall): McpTarget {
  switch (method) {
    case MCP_METHOD_NAME_VALUE_TOOLS_CALL:
      return { toolName: text(params.name), arguments: params.arguments };
    case MCP_METHOD_NAME_VALUE_PROMPTS_GET:
      return { promptName: text(params.name), arguments: params.arguments };
    case MCP_METHOD_NAME_VALUE_RESOURCES_READ:
    case MCP_METHOD_NAME_VALUE_RESOURCES_SUBSCRIBE:
    case MCP_METHOD_NAME_VALUE_RESOURCES_UNSUBSCRIBE:
    case MCP_METHOD_NAME_VALUE_NOTIFICATIONS_RESOURCES_UPDATED:
      return { resourceUri: text(params.uri) };
    case MCP_METHOD_NAME_VALUE_COMPLETION_COMPLETE: {
      const { type, name } = fields(params.ref);
      return { promptName: type === 'ref/prompt' ? text(name) : undefined };
    }
    default:
      return {};
  }
}

/** The request that a notification cancels, if it is one that does. */
export function readMcpCancellation({
  method,
  params,
}: RpcCall): { id: RpcId; reason: string | undefined } | undefined {
  const id =
    method === MCP_METHOD_NAME_VALUE_NOTIFICATIONS_CANCELLED ? readRpcId(params.requestId) : undefined;
  return id === undefined ? undefined : { id, reason: text(params.reason) };
}

/** The revision that the answer to `initialize` settles on. */
export const readMcpVersion = (method: string, { result }: RpcResponse): string | undefined =>
  method === MCP_METHOD_NAME_VALUE_INITIALIZE ? text(fields(result).protocolVersion) : undefined;

export interface McpFailure {
  /** The JSON-RPC code as a string, or `tool_error`. */
  readonly errorType: string;
  /** The JSON-RPC code as a string. A tool's own error has none. */
  readonly statusCode: string | undefined;
  /** The peer's text, which may quote the arguments. */
  readonly message: string | undefined;
  /** The request could not be served as sent, which is no error of its receiver. */
  readonly isCallersFault: boolean;
}

/** Parse error, invalid request, method not found, invalid params, resource not found. */
const CALLERS_FAULTS: readonly unknown[] = [-32700, -32600, -32601, -32602, -32002];

/** How the response to a call of `method` failed: by a JSON-RPC error, or by a tool result with `isError`. */
export function readMcpFailure(method: string, { result, error }: RpcResponse): McpFailure | undefined {
  if (error) {
    const statusCode = error.code?.toString();
    return {
      errorType: statusCode ?? ERROR_TYPE_VALUE_OTHER,
      statusCode,
      message: error.message,
      isCallersFault: CALLERS_FAULTS.includes(error.code),
    };
  }
  const { isError, content } = fields(result);
  if (method !== MCP_METHOD_NAME_VALUE_TOOLS_CALL || isError !== true) return undefined;
  const message = text(fields(items(content).find((block) => fields(block).type === 'text')).text);
  return { errorType: 'tool_error', statusCode: undefined, message, isCallersFault: false };
}

/** From the response to `initialize`. */
export function readMcpServerName({ result }: RpcResponse): string | undefined {
  return text(fields(fields(result).serverInfo).name);
}
