import type { Context } from '@opentelemetry/api';
import { MCP_METHOD_NAME_VALUE_TOOLS_CALL } from '../../generated/attributes';
import type { McpClientContent, McpClientUpdate } from '../../generated/spans/mcp-client';
import type { McpServerUpdate } from '../../generated/spans/mcp-server';
import { fields } from '../protocols/core/json';
import { type McpTarget, readMcpFailure, readMcpTarget } from '../protocols/json-rpc/mcp';
import type { RpcCall, RpcResponse } from '../protocols/json-rpc/message';
import { errorTypeOf } from '../runtime/failure';
import { MAX_LABEL_BYTES } from '../runtime/limits';
import { runtimeOf } from '../runtime/runtime';
import type { Failure } from '../runtime/span/ending';
import { cutToBytes } from '../runtime/text';
import type { AnySpan, GenAI, StartOptions } from '../runtime/types/api';
import { OuterTool } from './outer-tool';

/** What the spans of both directions accept. */
export type Update = Pick<McpClientUpdate, keyof McpClientUpdate & keyof McpServerUpdate>;
type McpSpan = AnySpan & { set(values: Update): void };

/** A peer chooses these, at any length. */
const short = (name: string | undefined): string | undefined => name && cutToBytes(name, MAX_LABEL_BYTES);

function argumentsContent({ toolName, arguments: given }: McpTarget): McpClientContent {
  if (toolName !== undefined) return { toolCallArguments: given };
  const variables = Object.entries(fields(given)).map(([name, value]) => [
    name,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
  return { promptVariable: Object.fromEntries(variables) };
}

function callValues(call: RpcCall) {
  const target = readMcpTarget(call);
  return {
    mcpMethodName: cutToBytes(call.method, MAX_LABEL_BYTES),
    toolName: short(target.toolName),
    promptName: short(target.promptName),
    mcpResourceUri: target.resourceUri,
    jsonrpcRequestId: short(call.id?.toString()),
    jsonrpcProtocolVersion: short(call.version),
    content: target.arguments === undefined ? undefined : () => argumentsContent(target),
  };
}

/** One request or notification, and its span. Only the first ending counts. */
export class Operation {
  readonly method: string;
  readonly #span: McpSpan;
  readonly #isReceived: boolean;
  readonly #outer: OuterTool | undefined;
  #failure: Failure | undefined;
  #answerTime: number | undefined;
  #isOpen = true;

  static sent(
    genai: GenAI,
    call: RpcCall,
    session: McpClientUpdate,
    context: Context,
    serverName: string | undefined,
  ): Operation {
    const values = { ...session, ...callValues(call) };
    const { toolName } = values;
    const outer = toolName ? OuterTool.find(runtimeOf(genai), context, { toolName, serverName }) : undefined;
    if (outer?.showsRequest) {
      outer.set(values);
      values.content = undefined;
    }
    const span = genai.mcpClient.start(values, { context, metricsOnly: outer?.showsRequest });
    return new Operation(call.method, span, false, outer);
  }

  static received(genai: GenAI, call: RpcCall, session: McpServerUpdate, options: StartOptions): Operation {
    return new Operation(
      call.method,
      genai.mcpServer.start({ ...session, ...callValues(call) }, options),
      true,
    );
  }

  private constructor(method: string, span: McpSpan, isReceived: boolean, outer?: OuterTool) {
    this.method = method;
    this.#span = span;
    this.#isReceived = isReceived;
    this.#outer = outer;
  }

  get context(): Context {
    return this.#span.context;
  }

  /** Takes the response. The span ends with it, and at this time, unless the response cannot be sent. */
  answer(response: RpcResponse, session: Update): void {
    const failure = readMcpFailure(this.method, response);
    const hasToolResult = !failure && this.method === MCP_METHOD_NAME_VALUE_TOOLS_CALL;
    const values: Update = {
      ...session,
      rpcResponseStatusCode: failure?.statusCode,
      content: hasToolResult ? () => ({ toolCallResult: response.result }) : undefined,
    };
    if (this.#outer?.showsRequest) {
      this.#outer.set(values);
      values.content = undefined;
    }
    this.#span.set(values);
    this.#answerTime = performance.now();
    if (failure && !(failure.isCallersFault && this.#isReceived)) {
      this.#failure = { error: failure.message, type: failure.errorType };
    }
  }

  end(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    const failure = this.#failure;
    const options = { endTime: this.#answerTime };
    // A span that shows the request also tells `onContent` the error's text, once.
    const error = this.#outer?.showsRequest ? undefined : failure?.error;
    if (failure) this.#span.fail(error, { errorType: failure.type }, options);
    else this.#span.end(undefined, options);
    this.#outer?.conclude(failure);
  }

  fail(error: unknown, type: string = errorTypeOf(error)): void {
    this.#failure = { error, type };
    this.#answerTime = undefined;
    this.end();
  }

  /** Nobody waits for the response any longer, which is no error. */
  cancel(): void {
    if (this.#answerTime === undefined) this.#span.cancel();
    this.end();
  }
}
