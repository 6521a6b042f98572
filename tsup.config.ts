import { readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';
import { defineConfig } from 'tsup';
import manifest from './package.json';

/** The source of each entry under `exports`, by the name of its built file. */
const entry = Object.fromEntries(
  Object.keys(manifest.exports)
    .filter((path) => !path.endsWith('.json'))
    .map((path) => {
      const name = path.slice('./'.length);
      if (name === '') return ['index', 'src/index.ts'];
      return [name, name === 'attributes' ? 'generated/attributes.ts' : `src/${name}/index.ts`];
    }),
);

/**
 * Modules share a chunk when the same entries reach them, and Node spends a millisecond on each chunk.
 * Every entry is used with the main one, so letting them all reach it makes one chunk of what were nine.
 */
const oneCoreChunk: Plugin = {
  name: 'one-core-chunk',
  setup(build) {
    build.onLoad({ filter: /src[\\/]\w+[\\/]index\.ts$/ }, ({ path }) => ({
      contents: `export {} from '../index';\n${readFileSync(path, 'utf8')}`,
      loader: 'ts',
    }));
  },
};

// Development dependencies that the source imports are bundled, which keeps the install small.
export default defineConfig([
  {
    entry,
    format: ['esm', 'cjs'],
    // Picks the builds of those dependencies that use no Node API.
    platform: 'browser',
    target: 'es2022',
    // Without it, each CommonJS entry would get its own copy of the shared modules.
    splitting: true,
    esbuildPlugins: [oneCoreChunk],
    // Also makes Rollup write the CommonJS. tsup's other way turns each `?.` into a slow helper call.
    treeshake: true,
    clean: ['!cli.js'],
    dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
  },
  {
    entry: { cli: 'src/cli/main.ts' },
    format: 'esm',
    platform: 'node',
    target: 'node20',
    removeNodeProtocol: false,
  },
]);
