import { ROOT_CONTEXT, SpanKind } from '@opentelemetry/api';
import { number } from '../protocols/core/json';
import { Carrier, clientName } from './carrier';
import { requestIdOf } from './inbound';
import { asStatus, errorTypeOf, isFailure, type Outcome } from './outcome';
import type { GatewayPlan } from './plan';
import { TraceSpan } from './trace-span';
import type { GatewayEvent } from './types';
import { targetValues } from './upstream';
import { GivenValues } from './values';

/** Writes usage that has no live request as one root span, which ends when it occurred. */
export function recordEvent(plan: GatewayPlan, event: GatewayEvent): void {
  const { requestId, occurredAt, upstreamLatencyMs, status, wildcard, ...rest } = event;
  const operation = event.operation ?? undefined;
  const given = new GivenValues();
  given.add(rest);
  const subject = plan.routes.subjectOf(operation, { method: 'POST', path: '/', query: undefined, body: {} });
  const values = { ...targetValues(event, plan.servers.of(event.baseUrl)), attemptIndex: 0 };
  const outcome: Outcome = { status: asStatus(status) ?? 200, errorClass: event.errorClass ?? undefined };
  const latency = Math.max(0, number(upstreamLatencyMs) ?? 0);
  const anchor = (number(Number(occurredAt ?? Number.NaN)) ?? Date.now()) - latency;

  const name = clientName(subject, values, Boolean(wildcard));
  const keys = {
    requestId: requestIdOf(requestId ?? undefined),
    exporterName: plan.exporterName,
    operationName: subject.values.operationName,
  };
  const start = { name, kind: SpanKind.CLIENT, parent: ROOT_CONTEXT, anchor, time: 0 };
  const span = new TraceSpan(plan.runtime, plan.carrier, start, [keys, values]);
  try {
    if (isFailure(outcome)) span.markError(errorTypeOf(outcome));
    const contentLimit = plan.contentLimit(span.sink !== undefined);
    const last = { values: {}, response: undefined };
    const held = new Carrier(plan, subject, { values, wildcard }, span, name, given).write(
      { outcome },
      { anchor, contentLimit, last },
    );
    plan.signals.recordTokens(held);
  } finally {
    span.end(latency);
  }
}
