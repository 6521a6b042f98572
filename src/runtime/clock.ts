import type { HrTime, TimeInput } from '@opentelemetry/api';

// Times are milliseconds since the epoch: an anchor plus the monotonic clock. The SDK gives each span an
// anchor of its own, which lets children outlast their parents; here a local trace shares one.

export const newAnchor = (now: number = performance.now()): number => Date.now() - now;

/** `time` in any form that OpenTelemetry accepts; without one, now. */
export function timeOf(time: TimeInput | undefined, anchor: number, now: number = performance.now()): number {
  if (time !== undefined) {
    const milliseconds = Array.isArray(time) ? time[0] * 1000 + time[1] / 1e6 : Number(time ?? Number.NaN);
    const isMonotonicReading = typeof time === 'number' && time <= now;
    if (Number.isFinite(milliseconds)) return isMonotonicReading ? anchor + milliseconds : milliseconds;
  }
  return anchor + now;
}

export function toHrTime(time: number): HrTime {
  const seconds = Math.floor(time / 1000);
  return [seconds, Math.floor((time - seconds * 1000) * 1e6)];
}
