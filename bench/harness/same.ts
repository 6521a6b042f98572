import { deepEqual, ok } from 'node:assert/strict';
import type { Emitted } from './trial';

/** Their values differ from run to run. */
const VARYING = /time_to_first_chunk|latency|ttft|request_id/;

function comparable({ started, spans, points }: Emitted): object {
  const stable = ([key, value]: [string, unknown]): [string, unknown] => {
    if (VARYING.test(key)) return [key, typeof value];
    return [key, typeof value === 'string' && value.startsWith('[{') ? JSON.parse(value) : value];
  };
  return {
    started,
    spans: spans.map((span) => ({
      ...span,
      attributes: Object.fromEntries(Object.entries(span.attributes).map(stable)),
    })),
    points: new Set(points),
  };
}

/** Hand-written code is a fair floor only if it emits the very same spans, attributes and points. */
export function assertSameTelemetry(actual: Emitted, expected: Emitted): void {
  ok(expected.started > 0, 'no span was started');
  deepEqual(comparable(actual), comparable(expected));
}
