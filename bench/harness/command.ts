import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BENCH, BUILT } from './stage';

export interface Usage {
  readonly output: string;
  readonly cpuMilliseconds: number;
  readonly peakBytes: number;
}

/** Runs Node to its end, which must be a success. */
export function runNode(args: readonly string[], cwd: string = BENCH): Usage {
  const reporter = pathToFileURL(join(BUILT, 'harness/usage.js')).href;
  const { status, stdout, stderr, output } = spawnSync(process.execPath, ['--import', reporter, ...args], {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed:\n${`${stdout}${stderr}`.slice(-4000)}`);
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(output[3] ?? '');
  return { output: stdout, cpuMilliseconds: (userCPUTime + systemCPUTime) / 1000, peakBytes: maxRSS * 1024 };
}
