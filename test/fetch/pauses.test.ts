import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { chat, expectedUsage, framesOf, gemini } from '../protocols/wires';
import { answering, drain, finishOf, instrumented, post, usageOf } from './harness';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function readFrames(wire, count) {
  const telemetry = instrumented(answering(framesOf(wire)));
  const response = await telemetry.fetch(wire.url, post(wire.request));
  const reader = response.body.getReader();
  for (const _ of framesOf(wire).slice(0, count)) await reader.read();
  return { ...telemetry, response, reader };
}

it.each([
  [gemini, Infinity],
  [chat, -1],
])('a finished, counted reply ends after a second (%#)', async (wire, count) => {
  const { onlySpan } = await readFrames(wire, count);
  await vi.advanceTimersByTimeAsync(2000);
  expect([usageOf(onlySpan()), finishOf(onlySpan())]).toEqual([expectedUsage(wire), [wire.finish]]);
});

it('a finish reason alone does not, since the counts follow it', async () => {
  const { onlySpan, reader } = await readFrames(chat, -2);
  await vi.advanceTimersByTimeAsync(200_000);
  while (!(await reader.read()).done);
  expect(usageOf(onlySpan())).toEqual(expectedUsage(chat));
});

it.each([
  [gemini, 1000],
  [chat, 30_000],
])('a released body ends unless it is taken again in time (%#)', async (wire, pause) => {
  const left = await readFrames(wire, 1);
  const retaken = await readFrames(wire, 1);
  await vi.advanceTimersByTimeAsync(5000);
  left.reader.releaseLock();
  retaken.reader.releaseLock();
  await vi.advanceTimersByTimeAsync(pause - 100);
  const reader = retaken.response.body.getReader();
  await vi.advanceTimersByTimeAsync(200);
  expect(finishOf(left.onlySpan())).toEqual(['error']);
  await vi.advanceTimersByTimeAsync(60_000);
  reader.releaseLock();
  await drain(retaken.response);
  expect(usageOf(retaken.onlySpan())).toEqual(expectedUsage(wire));
});
