// Installs the packed tarball outside the checkout, runs it, and holds its sizes to their budgets.

import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { createWorkspace, installConsumer, OLDER_STACK, pack, run } from './consumer';

/** Minified bytes of an entry with all that it imports but `@opentelemetry/api`. */
const BUNDLE_BUDGETS: Readonly<Record<string, number>> = {
  'genai-conventions': 49_000,
  'genai-conventions/attributes': 16_000,
  'genai-conventions/fetch': 103_000,
  'genai-conventions/gateway': 167_000,
  'genai-conventions/mcp': 32_000,
  'genai-conventions/protocols': 88_000,
  'genai-conventions/stream': 52_000,
  'genai-conventions/testing': 138_000,
};

/** The lightest peer, with its dependencies. */
const INSTALL_BUDGET = 5_400_000;

function holdToBudget(title: string, bytes: number, budget: number): void {
  const isOver = bytes > budget;
  console.log(`${isOver ? 'OVER' : 'ok  '}  ${title.padEnd(32)} ${bytes} of ${budget} bytes`);
  if (isOver) process.exitCode = 1;
}

const workspace = createWorkspace();
const tarball = pack(workspace);

const alone = installConsumer(workspace, 'alone', [tarball]);
const installed = readdirSync(join(alone, 'node_modules'), { recursive: true, encoding: 'utf8' })
  .map((path) => statSync(join(alone, 'node_modules', path)))
  .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);
holdToBudget('installed, with the API', installed, INSTALL_BUDGET);

for (const [entry, budget] of Object.entries(BUNDLE_BUDGETS)) {
  const { outputFiles } = buildSync({
    stdin: { contents: `export * from '${entry}';`, resolveDir: alone },
    external: ['@opentelemetry/api'],
    platform: 'browser',
    format: 'esm',
    bundle: true,
    minify: true,
    write: false,
  });
  holdToBudget(entry, outputFiles[0]?.contents.length ?? Number.POSITIVE_INFINITY, budget);
}

run(alone, 'npx', ['--no', '--', 'genai-conventions', '--help']);
const withSdk = installConsumer(workspace, 'with-sdk', [tarball, ...OLDER_STACK]);
console.log(run(withSdk, process.execPath, ['node.mjs', 'both']).trim());
