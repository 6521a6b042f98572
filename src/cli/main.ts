#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { type CheckOptions, conventionsNames } from '../check/checker';
import { printable, quoted } from '../check/words';
import { checkFiles, STANDARD_INPUT } from './files';
import { listen } from './listen';
import { printReport } from './output';
import { EXIT, Run } from './run';

const HELP = `Checks telemetry against the OpenTelemetry GenAI conventions.

Usage:
  genai-conventions check FILE...        OTLP JSON or JSON Lines; "-" or no file reads standard input
  genai-conventions check --listen PORT  receives OTLP/HTTP on 127.0.0.1, and reports on Ctrl-C

Options:
  --conventions NAME  ${conventionsNames().join(', ')}. auto, the default, goes by the scope's schema URL,
                      or else accepts any of the others
  --advice            also lists missing recommended attributes
  --allow-empty       lets input without GenAI telemetry pass
  --json              prints the report as JSON
  -h, --help
  -v, --version

Exit codes: 0 conforms, 1 violations or no GenAI telemetry, 2 unreadable input or a wrong command.
`;

const OPTIONS = {
  conventions: { type: 'string' },
  listen: { type: 'string' },
  advice: { type: 'boolean' },
  'allow-empty': { type: 'boolean' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

function portOf(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new Error(`--listen takes a port, not ${quoted(text)}`);
}

/** Aborts on Ctrl-C, or when a script asks the process to end. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  // A terminal signals the whole process group, and npx passes the signal on as well, so it can come twice.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => controller.abort());
  return controller.signal;
}

async function main(): Promise<number> {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const [command, ...paths] = positionals;
  if (values.help || values.version) {
    process.stdout.write(values.help ? HELP : `${version}\n`);
    return EXIT.conforms;
  }
  if (command !== 'check') {
    const cause = command === undefined ? 'no command given' : `there is no command ${quoted(command)}`;
    throw new Error(`${cause}; try "genai-conventions check FILE" or --help`);
  }
  if (values.listen !== undefined && paths.length > 0) throw new Error('--listen takes no files');
  if (values.listen === undefined && paths.length === 0 && process.stdin.isTTY) {
    throw new Error('name a file, pipe one in, or use --listen PORT');
  }

  // The checker tests the name.
  const conventions = values.conventions as CheckOptions['conventions'];
  const run = new Run({ conventions, advice: values.advice, allowEmpty: values['allow-empty'] });
  if (values.listen !== undefined) await listen(run, portOf(values.listen), interruption());
  else await checkFiles(run, paths.length > 0 ? paths : [STANDARD_INPUT], interruption());
  run.finish();
  printReport(run, values.json ?? false);
  return run.exitCode;
}

// A reader such as `head` may leave before the report ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

process.exitCode = await main().catch((error: Error) => {
  process.stderr.write(`genai-conventions: ${printable(error.message)}\n`);
  return EXIT.unreadable;
});
