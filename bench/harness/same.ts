import { deepEqual, ok } from 'node:assert/strict';
import type { Attributes } from '@opentelemetry/api';
import type { Emitted } from './trial';

/** These differ from run to run, and some are left out when they round to nothing. */
const VARYING = /time_to_first_chunk$|_ms$|request_id$/;

const comparableAttributes = (attributes: Attributes): object =>
  Object.fromEntries(
    Object.entries(attributes)
      .filter(([key]) => !VARYING.test(key))
      .map(([key, value]) => [key, key.endsWith('.messages') ? JSON.parse(String(value)) : value]),
  );

const comparable = ({ started, spans, points }: Emitted): object => ({
  started,
  spans: spans.map((span) => ({ ...span, attributes: comparableAttributes(span.attributes) })),
  points: new Set(points),
});

/** Hand-written code is a fair floor only if it emits the very same spans, attributes and points. */
export function assertSameTelemetry(actual: Emitted, expected: Emitted): void {
  ok(expected.started > 0, 'no span was started');
  deepEqual(comparable(actual), comparable(expected));
}
