// A project outside the checkout that installs the package as a user would.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs a program and returns its output; a failure throws with all that it printed. */
export function run(
  cwd: string,
  command: string,
  args: readonly string[],
  env: NodeJS.ProcessEnv = {},
): string {
  try {
    return execFileSync(command, args, {
      cwd,
      encoding: 'utf8',
      stdio: 'pipe',
      env: { ...process.env, ...env },
    });
  } catch (error) {
    const { message, stdout } = error as Error & { stdout?: string };
    throw new Error(`${message}\n${stdout ?? ''}`);
  }
}

/** A temporary folder that goes when the process does. */
export function createWorkspace(): string {
  const folder = mkdtempSync(join(tmpdir(), 'genai-conventions-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Builds and packs the package, and returns the tarball's path. */
export function pack(workspace: string): string {
  const name = run('.', 'npm', ['pack', '--silent', '--pack-destination', workspace])
    .trim()
    .split('\n')
    .at(-1);
  return join(workspace, name ?? '');
}

/** Installs `packages` beside a copy of the programs in `scripts/smoke/`, and returns the project's folder. */
export function installConsumer(workspace: string, name: string, packages: readonly string[]): string {
  const folder = join(workspace, name);
  mkdirSync(folder);
  cpSync('scripts/smoke', folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  run(folder, 'npm', ['install', '--no-audit', '--no-fund', ...packages]);
  return folder;
}

const sdk = (api: string, stable: string, logs: string): string[] => [
  `@opentelemetry/api@${api}`,
  `@opentelemetry/sdk-trace@${stable}`,
  `@opentelemetry/sdk-metrics@${stable}`,
  `@opentelemetry/sdk-logs@${logs}`,
];

export const OLDER_STACK = [
  ...sdk('1.9.1', '2.12.2', '0.223.3'),
  '@opentelemetry/api-logs@0.223.3',
  'openai@6',
];
export const NEWER_STACK = [...sdk('1.10', '3', '3'), 'openai@7'];
