import type { Context } from '@opentelemetry/api';
import { MCP_METHOD_NAME_VALUE_INITIALIZE } from '../../generated/attributes';
import { fields, text } from '../protocols/core/json';
import {
  readMcpCancellation,
  readMcpFailure,
  readMcpServerName,
  readMcpVersion,
} from '../protocols/json-rpc/mcp';
import { type RpcCall, type RpcResponse, readRpcMessage } from '../protocols/json-rpc/message';
import { errorTypeOf } from '../runtime/failure';
import type { GenAI } from '../runtime/types/api';
import { Operation, type Update } from './operation';
import type { TransportOptions } from './options';
import { parentOfReceived, parentOfSent } from './parent';
import { Pending } from './pending';
import { injectContext } from './trace-context';

const TIMEOUT = 'timeout';
const CONNECTION_CLOSED = 'connection_closed';

/** A request that times out is cancelled, and only the reason tells. -32001 is the MCP SDK's code for it. */
const TIMEOUT_REASON = /-32001|time(?:d[ -]?)?out/i;

/** One message on its way through the transport. */
export interface Passage {
  /** What to pass on. */
  readonly message: unknown;
  /** What is active meanwhile. */
  readonly context?: Context;
  passed(): void;
  failed(error: unknown): void;
}

/** The operations of one connection, and its duration. */
export class Session {
  readonly #genai: GenAI;
  readonly #transport: { readonly sessionId?: unknown; readonly protocolVersion?: unknown };
  readonly #options: TransportOptions;
  readonly #servesHttp: boolean;
  readonly #sent = new Pending();
  readonly #received = new Pending();
  /** Received requests whose response is being sent. */
  readonly #answered = new Pending();
  #startTime: number | undefined;
  #hasEnded = false;
  #version: string | undefined;
  #serverName: string | undefined;
  /** The last thing that happened, if it was an error. */
  #errorType: string | undefined;
  #isClosingHere = false;

  constructor(genai: GenAI, transport: object, options: TransportOptions) {
    this.#genai = genai;
    this.#transport = transport;
    this.#options = options;
    this.#servesHttp = options.role === 'server' && options.networkProtocolName === 'http';
  }

  /** Returns whether the session begins only now. */
  start(): boolean {
    if (this.#startTime !== undefined) return false;
    this.#startTime = performance.now();
    this.#hasEnded = this.#isClosingHere = false;
    this.#errorType = undefined;
    return true;
  }

  send(message: unknown): Passage | undefined {
    const read = readRpcMessage(message);
    if (!read) return undefined;
    if (!this.#hasEnded) this.start();
    if (read.kind === 'response') return this.#sendResponse(message, read);

    this.#noteCancellation(read, this.#sent);
    const { role, peerAddress, peerPort } = this.#options;
    const values = this.#callValues(read);
    const server = role === 'client' ? { serverAddress: peerAddress, serverPort: peerPort } : undefined;
    const operation = Operation.sent(
      this.#genai,
      read,
      { ...values, ...server },
      parentOfSent(read.params),
      this.#serverName,
    );
    const passage = this.#track(this.#sent, read, operation);
    return { ...passage, message: injectContext(operation.context, message) };
  }

  /** `extra` is what the transport tells about the message. */
  receive(message: unknown, extra: unknown): Passage | undefined {
    const read = readRpcMessage(message);
    if (!read) return undefined;
    if (!this.#hasEnded) this.start();
    this.#errorType = undefined;
    if (read.kind === 'response') {
      // The MCP SDK accepts the id 1 as "1".
      const operation = this.#sent.take(read.id) ?? this.#sent.take(Number(text(read.id)));
      if (operation) this.#answer(operation, read).end();
      return undefined;
    }

    this.#noteCancellation(read, this.#received);
    // A server without sessions never sees the `initialize` that belongs to a request.
    this.#version ??= text(fields(fields(fields(extra).requestInfo).headers)['mcp-protocol-version']);
    const { role, peerAddress, peerPort, networkTransport } = this.#options;
    const client = role === 'server' ? { clientAddress: peerAddress, clientPort: peerPort } : undefined;
    const isStanding = networkTransport !== undefined && !this.#servesHttp;
    const values = { ...this.#callValues(read), ...client };
    const operation = Operation.received(
      this.#genai,
      read,
      values,
      parentOfReceived(read.params, isStanding),
    );
    return { ...this.#track(this.#received, read, operation), message };
  }

  /** Most errors are not fatal: one counts only if no message follows it. An HTTP server's concern one request. */
  noteError(error: unknown): void {
    if (!this.#servesHttp) this.#errorType = errorTypeOf(error);
  }

  /** This end asked for the close, so it has walked away from its requests. */
  noteClosing(): void {
    this.#isClosingHere = true;
  }

  end(): void {
    const isBrokenOff = !this.#isClosingHere;
    const unanswered = this.#sent.takeAll();
    for (const operation of unanswered) {
      if (isBrokenOff) operation.fail('Connection closed', CONNECTION_CLOSED);
      else operation.cancel();
    }
    for (const operation of [...this.#received.takeAll(), ...this.#answered.takeAll()]) operation.cancel();
    if (isBrokenOff && unanswered.length > 0) this.#errorType ??= CONNECTION_CLOSED;
    this.stopClock();
  }

  /** Records the session's duration, once. */
  stopClock(): void {
    // An HTTP server that gives out no session id has a transport for each request, and no session.
    const isSession = !this.#servesHttp || this.#transport.sessionId !== undefined;
    if (this.#startTime !== undefined && isSession)
      this.#record((performance.now() - this.#startTime) / 1000);
    this.#startTime = undefined;
    this.#hasEnded = true;
  }

  #record(seconds: number): void {
    const { role, peerAddress, peerPort } = this.#options;
    const { metrics } = this.#genai;
    const values = { ...this.#connectionValues(), errorType: this.#errorType };
    if (role === 'server') metrics.mcpServerSessionDuration.record(seconds, values);
    else {
      metrics.mcpClientSessionDuration.record(seconds, {
        ...values,
        serverAddress: peerAddress,
        serverPort: peerPort,
      });
    }
  }

  /** A request stays open until its response; a notification only until it has passed. */
  #track(pending: Pending, { id, method }: RpcCall, operation: Operation): Omit<Passage, 'message'> {
    pending.add(id, operation);
    return {
      context: operation.context,
      passed: () => {
        if (id === undefined) pending.take(operation)?.end();
      },
      failed: (error) => {
        pending.drop(id, operation);
        operation.fail(error);
        if (method === MCP_METHOD_NAME_VALUE_INITIALIZE) this.noteError(error);
      },
    };
  }

  #sendResponse(message: unknown, response: RpcResponse): Passage | undefined {
    const operation = this.#received.take(response.id);
    if (!operation) return undefined;
    const answered = this.#answered;
    answered.add(undefined, this.#answer(operation, response));
    return {
      message,
      passed: () => answered.take(operation)?.end(),
      failed: (error) => answered.take(operation)?.fail(error),
    };
  }

  #answer(operation: Operation, response: RpcResponse): Operation {
    const { method } = operation;
    if (method === MCP_METHOD_NAME_VALUE_INITIALIZE) {
      this.#version = readMcpVersion(method, response) ?? this.#version;
      this.#serverName = readMcpServerName(response);
      const failure = readMcpFailure(method, response);
      if (!failure?.isCallersFault || this.#options.role === 'client') this.#errorType = failure?.errorType;
    }
    operation.answer(response, {
      mcpSessionId: text(this.#transport.sessionId),
      mcpProtocolVersion: this.#version,
    });
    return operation;
  }

  #noteCancellation(call: RpcCall, pending: Pending): void {
    const cancellation = readMcpCancellation(call);
    const operation = pending.take(cancellation?.id);
    const reason = cancellation?.reason ?? '';
    // To the receiver, a sender that has timed out is one that has walked away.
    if (pending === this.#sent && TIMEOUT_REASON.test(reason)) operation?.fail(reason, TIMEOUT);
    else operation?.cancel();
  }

  #connectionValues() {
    const { networkTransport, networkProtocolName, networkProtocolVersion } = this.#options;
    const mcpProtocolVersion = this.#version ?? text(this.#transport.protocolVersion);
    return { networkTransport, networkProtocolName, networkProtocolVersion, mcpProtocolVersion };
  }

  #callValues({ method, params }: RpcCall): Update {
    const values: Update = { ...this.#connectionValues(), mcpSessionId: text(this.#transport.sessionId) };
    if (method === MCP_METHOD_NAME_VALUE_INITIALIZE) values.mcpProtocolVersion = text(params.protocolVersion);
    return values;
  }
}
