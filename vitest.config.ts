import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^genai-conventions$/, replacement: fromRoot('src/index.ts') },
      { find: /^genai-conventions\/attributes$/, replacement: fromRoot('generated/attributes.ts') },
      { find: /^genai-conventions\/(\w+)$/, replacement: fromRoot('src/$1/index.ts') },
    ],
  },
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    globalSetup: ['test/support/notice.ts'],
    maxWorkers: '100%',
    execArgv: ['--expose-gc'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
