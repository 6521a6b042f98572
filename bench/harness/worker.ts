// One candidate's process. It warms up, reports what the candidate emits, and then runs a round when asked.

import { equal } from 'node:assert/strict';
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { observe, registerSdk } from './sdk';
import type { Operation, Readiness, Round, SdkOptions, Trial } from './trial';

/** Short, so that a bare batch and its traced one see the same machine. */
const BATCH_MICROSECONDS = 8000;

async function repeat(operation: Operation, times: number): Promise<void> {
  for (let done = 0; done < times; done++) {
    const result = operation();
    if (result !== undefined) await result;
  }
  await new Promise(setImmediate);
}

/** Of all threads, so the garbage collector's share counts. */
async function cpuOf(operation: Operation | undefined, times: number): Promise<number> {
  if (!operation) return 0;
  const before = process.cpuUsage();
  await repeat(operation, times);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / times;
}

async function allocationOf(operation: Operation | undefined, times: number): Promise<number> {
  if (!operation) return 0;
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
let isBareFirst = false;

async function runRound(): Promise<Round> {
  isBareFirst = !isBareFirst;
  return isBareFirst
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
process.on('message', async () => process.send?.(await runRound()));
process.on('disconnect', () => process.exit());
process.send?.(readiness);
