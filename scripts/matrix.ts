// Tries the packed tarball on every supported runtime, SDK, client and compiler. Needs micromamba and a registry.

import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import manifest from '../package.json';
import { createWorkspace, installConsumer, NEWER_STACK, OLDER_STACK, pack, run } from './consumer';

function tool(environment: string, packages: readonly string[], program: string): string {
  const prefix = join(tmpdir(), 'genai-conventions-tools', environment);
  const path = join(prefix, 'bin', program);
  if (!existsSync(path))
    run('.', 'micromamba', ['create', '-y', '-p', prefix, '-c', 'conda-forge', ...packages]);
  return path;
}

function attempt(title: string, action: () => unknown): void {
  try {
    action();
    console.log(`ok    ${title}`);
  } catch (error) {
    console.log(`FAIL  ${title}\n${(error as Error).message}`);
    process.exitCode = 1;
  }
}

function expectTraced(output: string): void {
  if (output.trim() !== 'traced') throw new Error(`The program did not finish: ${output}`);
}

const OTHERS = ['deno=2.8.0', 'bun=1.3.11'];
const node20 = tool('node20', ['nodejs=20'], 'node');
const node24 = tool('node24', ['nodejs=24'], 'node');
const RUNTIMES = {
  'Node 20': [node20],
  'Node 24': [node24],
  Deno: [tool('others', OTHERS, 'deno'), 'run', '--no-lock', '--cached-only', '--allow-env', '--allow-read'],
  Bun: [tool('others', OTHERS, 'bun'), '--no-install'],
} as const;
const QUIET = { DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };

const workspace = createWorkspace();
const tarball = pack(workspace);
const older = installConsumer(workspace, 'older', [tarball, ...OLDER_STACK]);
const newer = installConsumer(workspace, 'newer', [tarball, ...NEWER_STACK]);

for (const [name, [command, ...args]] of Object.entries(RUNTIMES)) {
  const stacks: [string, string][] = [['API 1.9, SDK 2, openai 6', older]];
  // SDK 3 and openai 7 need Node 22.
  if (command !== node20) stacks.push(['API 1.10, SDK 3, openai 7', newer]);
  for (const [stack, folder] of stacks) {
    for (const formats of ['esm', 'cjs', 'both']) {
      attempt(`${name}, ${formats}, ${stack}`, () =>
        expectTraced(run(folder, command, [...args, 'node.mjs', formats], QUIET)),
      );
    }
  }
}

attempt('a minified bundle, with no node:* and no process', () => {
  buildSync({
    absWorkingDir: older,
    entryPoints: ['bundled.mjs'],
    outfile: 'bundle.js',
    bundle: true,
    minify: true,
    platform: 'browser',
  });
  expectTraced(run(older, node24, ['without-node.mjs', 'bundle.js']));
});

attempt('an install from a git URL', () => {
  const folder = installConsumer(workspace, 'git', [`git+file://${resolve('.')}`, ...OLDER_STACK]);
  expectTraced(run(folder, node20, ['node.mjs', 'both']));
});

for (const version of ['5.4', 'latest']) {
  attempt(`the type tests and every entry's types on TypeScript ${version}`, () => {
    const folder = installConsumer(workspace, `typescript-${version}`, [
      tarball,
      ...OLDER_STACK,
      `typescript@${version}`,
      '@types/node@20',
      'expect-type',
    ]);
    cpSync('test/types', folder, { recursive: true });
    const typeTests = readdirSync('test/types');
    for (const name of typeTests) {
      const source = readFileSync(join(folder, name), 'utf8');
      writeFileSync(
        join(folder, name),
        source.replace(
          /^import .*'vitest';$/m,
          "import { expectTypeOf } from 'expect-type';\ndeclare const test: (name: string, body: () => void) => void;",
        ),
      );
    }
    const entries = Object.keys(manifest.exports).filter((path) => !path.endsWith('.json'));
    const imports = entries
      .map((path, i) => `export * as entry${i} from 'genai-conventions${path.slice(1)}';`)
      .join('\n');
    for (const name of ['entries.mts', 'entries.cts']) writeFileSync(join(folder, name), imports);
    const compiler = [
      'tsc',
      '--noEmit',
      '--strict',
      '--exactOptionalPropertyTypes',
      '--module',
      'nodenext',
      '--target',
      'es2022',
    ];
    run(folder, 'npx', [...compiler, '--skipLibCheck', ...typeTests]);
    run(folder, 'npx', [...compiler, '--typeRoots', 'none', 'entries.mts', 'entries.cts']);
  });
}
