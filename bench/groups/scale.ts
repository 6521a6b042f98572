// Each interface at its usual size and at ten times that. Time and memory should grow tenfold at most.

import { equal, ok } from 'node:assert/strict';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ProtocolName } from 'genai-conventions/protocols';
import { runNode, type Usage } from '../harness/command';
import { exactly, type Figure, format, ratio } from '../harness/figure';
import { race, type Trials } from '../harness/race';
import { addLine } from '../harness/report';
import { BUILT, INSTALLED, ROOT } from '../harness/stage';
import { PROMPT_MARK, type Size } from '../workloads/conversation';
import { otlpLines } from '../workloads/otlp';
import { exchanges } from '../workloads/protocols';
import { writeProject } from '../workloads/spec';

const USUAL: Size = { prompt: 100_000, tools: 20, chunks: 1000 };
const TENFOLD: Size = { prompt: 1_000_000, tools: 200, chunks: 10_000 };

const CALLS = ['Calls', 'Added CPU, µs', 'At ten times', 'Growth', 'Allocated, kB', 'At ten times', 'Growth'];
const COMMANDS = [
  'Commands',
  'CPU, ms',
  'At ten times',
  'Growth',
  'Peak memory, MB',
  'At ten times',
  'Growth',
];

const growth = (usual: Figure, tenfold: Figure): string[] =>
  [usual, tenfold, ratio(tenfold, usual)].map((figure) => format(figure));

/** These rows are many, and a tenfold growth shows through more noise. */
const PACE = 0.3;

interface Scaled {
  readonly size: Size;
  readonly capture: boolean;
}

const callRow =
  <Name extends keyof Trials>(
    title: string,
    trial: Name,
    optionsOf: (scaled: Scaled) => Trials[Name],
    hasPrompt = true,
  ) =>
  async (): Promise<void> => {
    for (const capture of hasPrompt ? [false, true] : [false]) {
      const at = (size: Size): Trials[Name] => optionsOf({ size, capture });
      const { usual, tenfold } = await race(trial, { usual: at(USUAL), tenfold: at(TENFOLD) }, PACE);
      for (const { emitted } of [usual, tenfold]) {
        ok(emitted.spans.length > 0 && emitted.points.length > 0, `${title} emitted too little`);
        ok(!emitted.spans.some(({ attributes }) => attributes['error.type']), `${title} failed`);
      }
      equal(JSON.stringify(usual.emitted.spans).includes(PROMPT_MARK), capture);
      addLine(CALLS, [
        `${title}${capture ? ', capture on' : ''}`,
        ...growth(usual.added, tenfold.added),
        ...growth(exactly(usual.allocated / 1000), exactly(tenfold.allocated / 1000)),
      ]);
    }
  };

function addCommand(title: string, usual: Usage, tenfold: Usage): void {
  addLine(COMMANDS, [
    title,
    ...growth(exactly(usual.cpuMilliseconds), exactly(tenfold.cpuMilliseconds)),
    ...growth(exactly(usual.peakBytes / 1e6), exactly(tenfold.peakBytes / 1e6)),
  ]);
}

async function checker(): Promise<void> {
  const file = join(BUILT, 'traces.jsonl');
  const check = (spans: number): Usage => {
    writeFileSync(file, otlpLines(spans));
    return runNode([join(INSTALLED, 'dist/cli.js'), 'check', file]);
  };
  const [usual, tenfold] = [check(10_000), check(100_000)];
  const speed = Math.round(statSync(file).size / 1000 / tenfold.cpuMilliseconds);
  addCommand(`\`check\`, 10,000 spans (${speed} MB/s at ten times)`, usual, tenfold);
}

async function generator(): Promise<void> {
  const run = (times: number): { generate: Usage; pin: Usage } => {
    const project = join(BUILT, `project-${times}`);
    const command = (name: string, ...args: string[]): Usage =>
      runNode(['--import', 'tsx', join(ROOT, `codegen/${name}.ts`), ...args], project);
    writeProject(project, times);
    return { generate: command('generate'), pin: command('pin', 'upstream', '--core', 'core') };
  };
  const [usual, tenfold] = [run(1), run(10)];
  addCommand('`generate`', usual.generate, tenfold.generate);
  addCommand('`pin`', usual.pin, tenfold.pin);
}

const protocolRows = (Object.keys(exchanges) as ProtocolName[]).map((protocol) => {
  const hasPrompt = !protocol.endsWith('embeddings');
  return [
    protocol,
    callRow(`Fetch level, ${protocol}`, 'protocol', (scaled) => ({ ...scaled, protocol }), hasPrompt),
  ] as const;
});

export const scaleRows = {
  ...Object.fromEntries(protocolRows),
  gateway: callRow('Gateway, openai-chat', 'gateway', (scaled) => ({
    ...scaled,
    candidate: 'gateway' as const,
  })),
  mcp: callRow('MCP transport, `tools/call`', 'mcp', (scaled) => scaled),
  checker,
  generator,
};
