// MCP and A2A, which both speak JSON-RPC.

import { ERROR_TYPE_VALUE_OTHER, MCP_METHOD_NAME_VALUE_TOOLS_CALL } from '../../../generated/attributes';
import { type A2aCall, readA2aCall, readA2aResult } from '../a2a/messages';
import { oneOrMany } from '../core/json';
import { readMcpFailure, readMcpTarget } from '../json-rpc/mcp';
import { type RpcCall, type RpcResponse, readRpcMessage } from '../json-rpc/message';
import type { Body } from './body';
import { type Fault, folding, Reading, type ReadingOptions } from './reading';
import { type CarrierValues, cut, type Side, type Subject } from './subject';

function callsIn({ value }: Body): RpcCall[] {
  return oneOrMany(value)
    .map(readRpcMessage)
    .filter((message) => message !== undefined && message.kind !== 'response');
}

/** Follows the responses to one call, among whatever else the peer sends. */
abstract class RpcReading extends Reading {
  protected last: RpcResponse | undefined;

  constructor(call: RpcCall | undefined, options: ReadingOptions, keepsBody: boolean) {
    const fold = (value: unknown): void => {
      const message = readRpcMessage(value);
      if (message?.kind !== 'response') return;
      // A gateway may give the call an id of its own, so another id only counts while there is no better.
      if (this.last && this.last.id === call?.id && (message.id ?? call?.id) !== call?.id) return;
      this.last = message;
      this.take?.(message);
    };
    super(folding(fold), options, keepsBody);
  }

  protected take?(response: RpcResponse): void;
}

class McpReading extends RpcReading {
  constructor(
    private readonly call: RpcCall | undefined,
    options: ReadingOptions,
  ) {
    super(call, options, options.failed);
  }

  private get failure(): ReturnType<typeof readMcpFailure> {
    return this.last && readMcpFailure(this.call?.method ?? MCP_METHOD_NAME_VALUE_TOOLS_CALL, this.last);
  }

  override get isOver(): boolean {
    return this.last !== undefined && this.last.id === this.call?.id;
  }

  override get isFinished(): boolean | undefined {
    return this.call?.kind === 'request' ? this.last !== undefined : undefined;
  }

  override fault(): Fault | undefined {
    const { failure } = this;
    return failure && { errorClass: failure.errorType, isAnswer: true, message: failure.message };
  }

  override values(): CarrierValues {
    return { rpcResponseStatusCode: this.failure?.statusCode };
  }

  override content(): Side {
    const { last, reply } = this;
    if (this.options.failed) return super.content();
    if (!last) return {};
    const isToolResult = this.call?.method === MCP_METHOD_NAME_VALUE_TOOLS_CALL && !this.failure;
    const value = last.error ? { error: last.error } : last.result;
    return {
      converted: { toolCallResult: value },
      converts: isToolResult && !reply.truncated,
      isCut: reply.truncated,
    };
  }
}

export class McpSubject implements Subject {
  readonly family = 'tool';
  readonly values: CarrierValues;
  private readonly call: RpcCall | undefined;

  constructor(
    private readonly body: Body,
    httpMethod: string,
  ) {
    const calls = callsIn(body);
    const call = calls.find(({ method }) => method === MCP_METHOD_NAME_VALUE_TOOLS_CALL) ?? calls[0];
    const isUnread = httpMethod === 'POST' && !readRpcMessage(body.value);
    const method = call?.method ?? (isUnread ? MCP_METHOD_NAME_VALUE_TOOLS_CALL : undefined);
    // A gateway offers the tools of many servers as `server__tool`.
    const name = (call && readMcpTarget(call).toolName) ?? '';
    const split = name.indexOf('__');
    this.call = call;
    this.values = {
      operationName: method === MCP_METHOD_NAME_VALUE_TOOLS_CALL ? 'execute_tool' : undefined,
      mcpMethodName: cut(method),
      mcpServerName: split > 0 ? cut(name.slice(0, split)) : undefined,
      toolName: cut(split < 0 ? name : name.slice(split + 2)),
      jsonrpcRequestId: cut(call?.id?.toString()),
    };
  }

  prompt(): Side {
    const { call, body } = this;
    if (call?.method !== MCP_METHOD_NAME_VALUE_TOOLS_CALL || body.isPartial || body.text !== undefined)
      return { body };
    return { converted: { toolCallArguments: readMcpTarget(call).arguments }, converts: true };
  }

  read(options: ReadingOptions): Reading {
    return new McpReading(this.call, options);
  }
}

class A2aReading extends RpcReading {
  private readonly found: CarrierValues = {};
  private responses = 0;
  private answer = '';
  private note = '';

  protected override take({ result }: RpcResponse): void {
    const { taskId, contextId, state, text, isAnswer, continues } = readA2aResult(result);
    const { found, answer } = this;
    const { contentLimit } = this.options;
    this.responses++;
    found.a2aTaskId = cut(taskId) ?? found.a2aTaskId;
    found.conversationId = cut(contextId) ?? found.conversationId;
    found.a2aTaskState = state ?? found.a2aTaskState;
    if (!isAnswer) this.note = text.slice(0, contentLimit) || this.note;
    else if (answer.length < contentLimit && text !== answer) {
      this.answer += (continues || answer === '' ? '' : '\n') + text.slice(0, contentLimit);
    }
  }

  override fault(): Fault | undefined {
    const error = this.last?.error;
    return (
      error && {
        errorClass: error.code?.toString() ?? ERROR_TYPE_VALUE_OTHER,
        isAnswer: true,
        message: error.message,
      }
    );
  }

  override values(): CarrierValues {
    return {
      ...this.found,
      a2aStreamEventCount: this.isStream ? this.responses : undefined,
      rpcResponseStatusCode: this.last?.error?.code?.toString(),
    };
  }

  override content(): Side {
    const content = this.answer || this.note;
    const message = { role: 'assistant', parts: [{ type: 'text', content }] };
    return content
      ? { converted: { outputMessages: [message] }, isCut: content.length >= this.options.contentLimit }
      : {};
  }
}

export class A2aSubject implements Subject {
  readonly family = 'agent';
  readonly values: CarrierValues;
  private readonly call: RpcCall | undefined;
  private readonly facts: A2aCall | undefined;

  constructor(body: Body) {
    const [call] = callsIn(body);
    const facts = call && readA2aCall(call);
    this.call = call;
    this.facts = facts;
    this.values = {
      operationName: 'invoke_agent',
      providerName: 'a2a',
      conversationId: cut(facts?.contextId),
      jsonrpcRequestId: cut(call?.id?.toString()),
      a2aOperation: facts?.operation ?? 'unknown',
      a2aMethod: cut(call?.method),
      a2aProtocolVersion: facts?.version,
      a2aTaskId: cut(facts?.taskId),
    };
  }

  prompt(): Side {
    const content = this.facts?.text;
    return content
      ? { converted: { inputMessages: [{ role: 'user', parts: [{ type: 'text', content }] }] } }
      : {};
  }

  read(options: ReadingOptions): Reading {
    return new A2aReading(this.call, options, false);
  }
}
