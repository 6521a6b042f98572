// One candidate's process. It warms up, reports what the candidate emits, and then runs rounds when asked.

import { equal } from 'node:assert/strict';
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { observe, registerSdk } from './sdk';
import type { Operation, Readiness, Round, SdkOptions, Trial } from './trial';

declare function gc(options: { type: 'minor' }): void;

const ROUNDS_PER_TURN = 4;
/** Short, so that a bare batch and its traced one see the same machine. */
const BATCH_MICROSECONDS = 8000;

async function repeat(operation: Operation | undefined, times: number): Promise<void> {
  for (let done = 0; operation && done < times; done++) {
    const result = operation();
    if (result !== undefined) await result;
  }
  await new Promise(setImmediate);
}

/** Each batch pays for its own garbage. Without an operation, this is what the batch itself costs. */
async function cpuOf(operation: Operation | undefined, times: number): Promise<number> {
  const before = process.cpuUsage();
  await repeat(operation, times);
  gc({ type: 'minor' });
  const { user, system } = process.cpuUsage(before);
  return (user + system) / times;
}

async function allocationOf(operation: Operation | undefined, times: number): Promise<number> {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  await repeat(operation, times);
  let bytes = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of profiler.stop().statistics)
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  return bytes / times;
}

const [warmUpMs, name, json = '{}'] = process.argv.slice(2);
const options: SdkOptions = JSON.parse(json);
registerSdk(options);
const { prepare } = await import(new URL(`../trials/${name}.js`, import.meta.url).href);
const { bare, traced }: Trial = await prepare(options);

let batchSize = 1;

async function runRound(): Promise<Round> {
  // In a fixed order, anything periodic could keep falling into the same one of the two.
  return Math.random() < 0.5
    ? { bare: await cpuOf(bare, batchSize), traced: await cpuOf(traced, batchSize) }
    : { traced: await cpuOf(traced, batchSize), bare: await cpuOf(bare, batchSize) };
}

for (let spent = 0; spent < Number(warmUpMs) * 1000; ) {
  const round = await runRound();
  spent += (round.bare + round.traced) * batchSize;
  batchSize = Math.ceil(BATCH_MICROSECONDS / Math.max(round.traced, 0.1));
}

if (bare) equal((await observe(bare, options)).started, 0, 'the bare operation started a span');
const readiness: Readiness = {
  emitted: await observe(traced, options),
  allocated: (await allocationOf(traced, batchSize)) - (await allocationOf(bare, batchSize)),
};
process.on('message', async () => {
  const rounds: Round[] = [];
  while (rounds.length < ROUNDS_PER_TURN) rounds.push(await runRound());
  process.send?.(rounds);
});
process.on('disconnect', () => process.exit());
process.send?.(readiness);
