import { type ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';
import type { BuilderOptions } from '../trials/builder';
import type { ClientOptions } from '../trials/client';
import type { GatewayOptions } from '../trials/gateway';
import type { McpOptions } from '../trials/mcp';
import type { ProtocolOptions } from '../trials/protocol';
import { type Figure, figureOf } from './figure';
import { settings } from './settings';
import { BUILT } from './stage';
import type { Readiness, Round, SdkOptions } from './trial';

/** The options of each module in trials/. */
export interface Trials {
  builder: BuilderOptions;
  client: ClientOptions;
  gateway: GatewayOptions;
  idle: object;
  mcp: McpOptions;
  protocol: ProtocolOptions;
}

export interface Result extends Readiness {
  /** CPU microseconds that telemetry adds to one operation. */
  readonly added: Figure;
  readonly bare: Figure;
}

/** Of CPU time: enough for the optimising compiler to have settled. */
const WARM_UP_MS = 2500;
const MIN_TURNS = 3;
/** Collector threads that wait for each other burn CPU time at random. The young space has a busy server's size. */
const NODE_FLAGS = ['--expose-gc', '--single-threaded-gc', '--min-semi-space-size=16'];

function answerOf<Answer>(worker: ChildProcess): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const onExit = (): void =>
      reject(new Error(`A candidate failed: ${worker.spawnargs.slice(-2).join(' ')}`));
    worker.once('exit', onExit).once('message', (answer) => {
      worker.off('exit', onExit);
      resolve(answer as Answer);
    });
  });
}

/**
 * Runs each candidate in a process of its own. They take turns, so that a slow spell hits all of them alike.
 * `pace` is the share of the usual time to spend.
 */
export async function race<Name extends keyof Trials, Candidate extends string>(
  trial: Name,
  candidates: Record<Candidate, Trials[Name] & SdkOptions>,
  pace = 1,
): Promise<Record<Candidate, Result>> {
  const entrants = Object.entries(candidates).map(([name, options]) => {
    const profile = ['--cpu-prof', `--cpu-prof-name=${trial}-${name}.cpuprofile`, '--cpu-prof-interval=200'];
    const worker = fork(
      join(BUILT, 'harness/worker.js'),
      [String(WARM_UP_MS * Math.min(pace, 1)), trial, JSON.stringify(options)],
      {
        execArgv: [...NODE_FLAGS, ...(settings.profile ? profile : [])],
        serialization: 'advanced',
      },
    );
    return { name, worker, readiness: answerOf<Readiness>(worker), rounds: [] as Round[] };
  });
  try {
    await Promise.all(entrants.map(({ readiness }) => readiness));
    const deadline = performance.now() + settings.seconds * 1000 * pace * entrants.length;
    for (let count = 0; count < MIN_TURNS || performance.now() < deadline; count++) {
      for (const { worker, rounds } of entrants) {
        worker.send('turn');
        rounds.push(...(await answerOf<Round[]>(worker)));
      }
    }
  } finally {
    for (const { worker } of entrants) if (worker.connected) worker.disconnect();
  }
  const results = entrants.map(async ({ name, readiness, rounds }): Promise<[string, Result]> => {
    const added = figureOf(rounds.map(({ traced, bare }) => traced - bare));
    return [name, { ...(await readiness), added, bare: figureOf(rounds.map(({ bare }) => bare)) }];
  });
  return Object.fromEntries(await Promise.all(results)) as Record<Candidate, Result>;
}
