// What the SERVER span takes from a request's line and headers.

import {
  type Context,
  context,
  createTraceState,
  isSpanContextValid,
  type TraceState,
  trace,
} from '@opentelemetry/api';
import { HTTP_REQUEST_METHOD_VALUE_OTHER } from '../../generated/gateway/attributes';
import type { ServerUpdate } from '../../generated/gateway/spans';
import { cut } from '../protocols/gateway/subject';
import { guarded } from '../runtime/guard';
import { isCredentialParameter, REDACTED } from '../runtime/secrets';
import { secretsOf } from '../tap/secrets';
import { type HeaderReader, headerReader, recordedHeaders } from './headers';
import type { GatewayPlan } from './plan';
import { cleaned } from './text';
import type { IncomingRequest } from './types';

const STANDARD_METHOD = /^(?:CONNECT|DELETE|GET|HEAD|OPTIONS|PATCH|POST|PUT|QUERY|TRACE)$/;

interface RequestLine {
  readonly method: string;
  readonly scheme: string;
  readonly path: string;
  readonly query: string | undefined;
}

/** Not through `URL`, which rewrites paths and queries, and throws on some that a server accepts. */
function requestLine(method: unknown, url: unknown): RequestLine {
  const [, scheme = '', path, query] =
    /^(?:([a-z][\w+.-]*):\/\/[^/?#]*)?([^?#]*)(?:\?([^#]*))?/i.exec(String(url ?? '')) ?? [];
  return {
    method: typeof method === 'string' ? method : '',
    scheme: /^(?:https|wss)$/i.test(scheme) ? 'https' : 'http',
    path: path || '/',
    query,
  };
}

/** The services that sign with these names know one spelling each, so any other is an ordinary parameter. */
const isSecret = (name: string): boolean =>
  /^(?:sig|signature|awsaccesskeyid)$/i.test(name)
    ? /^(?:sig|[Ss]ignature|AWSAccessKeyId)$/.test(name)
    : isCredentialParameter(name);

function redactQuery(query: string): string {
  return query.replace(/(?<=^|&)([^&=]*)=[^&]*/g, (pair, name: string) => {
    const decoded = name.replace(/%([0-9a-f]{2})/gi, (_, hex: string) =>
      String.fromCharCode(Number.parseInt(hex, 16)),
    );
    return isSecret(decoded) ? `${name}=${REDACTED}` : pair;
  });
}

export const requestIdOf = (given: string | undefined): string =>
  given !== undefined && /^[!-~]{1,256}$/.test(given) ? given : crypto.randomUUID();

/** The list as it was sent. The API's own parser would drop the members that it does not like. */
function traceStateOf(header: string | undefined): TraceState | undefined {
  // `Headers` joins repeats with a comma and a space.
  const list = header?.trim().replaceAll(', ', ',');
  if (!list || !/^[ -~]{1,512}$/.test(list)) return undefined;
  return {
    serialize: () => list,
    get: (key) => createTraceState(list).get(key),
    set: (key, value) => createTraceState(list).set(key, value),
    unset: (key) => createTraceState(list).unset(key),
  };
}

/** The caller's span if it sent exactly one valid `traceparent`; otherwise none, whatever is active. */
function parentContext(header: HeaderReader): Context {
  const active = context.active();
  const [, traceId, spanId, flags = ''] =
    /^00-([0-9a-f]{32})-([0-9a-f]{16})-([0-9a-f]{2})$/.exec(header('traceparent') ?? '') ?? [];
  const remote = traceId &&
    spanId && { traceId, spanId, traceFlags: Number.parseInt(flags, 16), isRemote: true };
  if (!remote || !isSpanContextValid(remote))
    return trace.getSpan(active) ? trace.deleteSpan(active) : active;
  return trace.setSpanContext(active, { ...remote, traceState: traceStateOf(header('tracestate')) });
}

export interface Inbound {
  readonly id: string;
  /** The SERVER span's name, parent and first values. */
  readonly name: string;
  readonly parent: Context;
  readonly values: ServerUpdate;
  readonly line: RequestLine;
  /** The headers to record. */
  readonly headers: ServerUpdate['httpRequestHeader'];
  readonly header: HeaderReader;
  readonly signal: AbortSignal | null | undefined;
  secrets(): readonly string[];
}

/** By name, since a web `Request` has these as getters of its prototype. */
export function snapshot({
  method,
  url,
  headers,
  body,
  clientAddress,
  operation,
  signal,
}: IncomingRequest): IncomingRequest {
  return { method, url, headers, body, clientAddress, operation, signal };
}

export function readInbound(
  plan: GatewayPlan,
  { method, url, headers, clientAddress, signal }: IncomingRequest,
): Inbound {
  const header = guarded(() => headerReader(headers)) ?? headerReader(undefined);
  const line = requestLine(method, url);
  const id = requestIdOf(header(plan.requestIdHeader));
  const isStandard = STANDARD_METHOD.test(line.method);
  const route = plan.routes.isFixed(line.path) ? line.path : undefined;
  const verb = isStandard ? line.method : 'HTTP';
  return {
    id,
    name: route ? `${verb} ${route}` : verb,
    parent: parentContext(header),
    values: {
      requestId: id,
      exporterName: plan.exporterName,
      httpRequestMethod: isStandard ? line.method : HTTP_REQUEST_METHOD_VALUE_OTHER,
      httpRequestMethodOriginal: isStandard ? undefined : cut(line.method, 64),
      httpRoute: route,
      urlScheme: line.scheme,
      urlPath: cut(line.path, 512),
      urlQuery: line.query && cut(redactQuery(line.query), 1024),
      clientAddress,
      userAgentOriginal: cleaned(header('user-agent')),
    },
    line,
    headers: recordedHeaders(plan.requestHeaders, header),
    header,
    signal,
    secrets: () => secretsOf(String(url), (headers ?? undefined) as HeadersInit | undefined),
  };
}
