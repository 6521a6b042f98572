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
