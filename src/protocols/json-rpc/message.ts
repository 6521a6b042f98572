import { isRecord } from '../../runtime/guard';
import { fields, integer, type JsonObject, number, text } from '../core/json';

export type RpcId = string | number;

interface Envelope {
  /** The `jsonrpc` member, as sent. */
  readonly version: string | undefined;
}

export interface RpcCall extends Envelope {
  readonly kind: 'request' | 'notification';
  /** A notification has none. */
  readonly id: RpcId | undefined;
  readonly method: string;
  /** Empty when the parameters are absent or positional. */
  readonly params: JsonObject;
}

export interface RpcError {
  readonly code: number | undefined;
  readonly message: string | undefined;
}

export interface RpcResponse extends Envelope {
  readonly kind: 'response';
  /** None when the peer could not read the request. */
  readonly id: RpcId | undefined;
  readonly result: unknown;
  readonly error: RpcError | undefined;
}

export type RpcMessage = RpcCall | RpcResponse;

export const readRpcId = (value: unknown): RpcId | undefined =>
  typeof value === 'string' ? value : number(value);

function readRpcError(error: unknown): RpcError | undefined {
  // JSON-RPC 1.0 peers send `error: null` beside a result.
  if (error === undefined || error === null) return undefined;
  return { code: integer(fields(error).code), message: text(error) ?? text(fields(error).message) };
}

/** One parsed JSON-RPC message; `undefined` for anything else, a batch included. */
export function readRpcMessage(message: unknown): RpcMessage | undefined {
  if (!isRecord(message)) return undefined;
  const version = text(message.jsonrpc);
  const id = readRpcId(message.id);
  const method = text(message.method);
  if (method !== undefined) {
    const kind = id === undefined ? 'notification' : 'request';
    return { kind, version, id, method, params: fields(message.params) };
  }
  const { result } = message;
  const error = readRpcError(message.error);
  return result === undefined && !error ? undefined : { kind: 'response', version, id, result, error };
}
