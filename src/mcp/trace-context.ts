// MCP carries W3C trace context in `params._meta`. It is written and read here as well as by the global
// propagator, since there is none unless the application registers one.

import {
  type Context,
  createTraceState,
  isSpanContextValid,
  propagation,
  type SpanContext,
  type TextMapGetter,
  trace,
} from '@opentelemetry/api';
import { fields, type JsonObject, text } from '../protocols/core/json';
import { isRecord } from '../runtime/guard';

const TRACEPARENT = /^(?!ff)([\da-f]{2})-([\da-f]{32})-([\da-f]{16})-([\da-f]{2})(-.*)?$/;

export function readTraceContext(traceparent: unknown, tracestate: unknown): SpanContext | undefined {
  const [, version, traceId, spanId, flags, rest] = TRACEPARENT.exec(text(traceparent)?.trim() ?? '') ?? [];
  if (!traceId || !spanId || (version === '00' && rest)) return undefined;
  const state = text(tracestate);
  const traceState = state === undefined ? undefined : createTraceState(state);
  const found = { traceId, spanId, traceFlags: Number(`0x${flags}`), traceState, isRemote: true };
  return isSpanContextValid(found) ? found : undefined;
}

const textMembers: TextMapGetter<JsonObject> = { keys: Object.keys, get: (meta, key) => text(meta[key]) };

/** `context` with the span and the baggage that the parameters name, if any. */
export function extractContext(context: Context, { _meta: meta }: JsonObject): Context {
  if (!isRecord(meta)) return context;
  const extracted = propagation.extract(context, meta, textMembers);
  if (trace.getSpan(extracted) !== trace.getSpan(context)) return extracted;
  const remote = readTraceContext(meta.traceparent, meta.tracestate);
  return remote ? trace.setSpanContext(extracted, remote) : extracted;
}

/** A copy of the message that names `context`; the message itself if it has no place for that. */
export function injectContext(context: Context, message: unknown): unknown {
  const { params = {} } = fields(message);
  if (!isRecord(params) || !isRecord(params._meta ?? {})) return message;

  const added: Record<string, string> = {};
  const span = trace.getSpanContext(context);
  if (span && isSpanContextValid(span)) {
    added.traceparent = `00-${span.traceId}-${span.spanId}-${span.traceFlags.toString(16).padStart(2, '0')}`;
    const state = span.traceState?.serialize();
    if (state) added.tracestate = state;
  }
  propagation.inject(context, added);
  if (Object.keys(added).length === 0) return message;

  const meta = { ...fields(params._meta) };
  // State that came with another parent does not belong to ours.
  if (added.traceparent && 'tracestate' in meta) delete meta.tracestate;
  return { ...fields(message), params: { ...params, _meta: Object.assign(meta, added) } };
}
