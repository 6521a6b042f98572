import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { runNode } from '../harness/command';
import { exactly, type Figure, figureOf } from '../harness/figure';
import { compare } from '../harness/report';
import { BENCH, BUILT } from '../harness/stage';
import { withBuilders, withPlainAttributes } from '../workloads/call-sites';

interface Package {
  readonly name: string;
  /** Where it is installed. */
  readonly folder: string;
}

const OURS: Package = { name: 'genai-conventions', folder: BENCH };
/** The newest release is a third the size of the last one for Node 20, and so the harder to beat. */
const OFFICIAL: Package = { name: '@opentelemetry/instrumentation-openai', folder: join(BENCH, 'latest') };

/** Measures two things in turn. */
function alternate<T>(times: number, measure: (subject: T) => number, a: T, b: T): [Figure, Figure] {
  const pairs = Array.from({ length: times }, () => [measure(a), measure(b)] as const);
  return [figureOf(pairs.map(([first]) => first)), figureOf(pairs.map(([, second]) => second))];
}

/** Everything that a package exports and imports, but for the API. */
function bundledKilobytes({ name, folder }: Package): Figure {
  const { outputFiles } = buildSync({
    stdin: { contents: `export * from '${name}';`, resolveDir: folder },
    external: ['@opentelemetry/api'],
    platform: 'node',
    format: 'esm',
    bundle: true,
    minify: true,
    write: false,
    tsconfigRaw: {},
  });
  return exactly((outputFiles[0]?.contents.length ?? Number.NaN) / 1000);
}

async function bundle(): Promise<void> {
  compare({
    what: 'Main entry, bundled and minified',
    unit: 'kB',
    ours: bundledKilobytes(OURS),
    against: ['official', bundledKilobytes(OFFICIAL)],
    target: 0.5,
  });
}

/** An application has loaded the API already. */
function importMilliseconds({ name, folder }: Package): number {
  const script = `import '@opentelemetry/api';
    const start = performance.now();
    await import('${name}');
    console.log(performance.now() - start);`;
  return Number.parseFloat(runNode(['--input-type=module', '--eval', script], folder).output);
}

async function coldImport(): Promise<void> {
  const [ours, official] = alternate(21, importMilliseconds, OURS, OFFICIAL);
  compare({ what: 'Cold import', unit: 'ms', ours, against: ['official', official], target: 0.25 });
}

function compileMilliseconds(file: string): number {
  const flags = '--ignoreConfig --noEmit --strict --skipLibCheck --target es2022 --module nodenext'.split(
    ' ',
  );
  return runNode(['node_modules/typescript/lib/tsc.js', ...flags, file]).cpuMilliseconds;
}

async function compile(): Promise<void> {
  const [builders, plain] = [join(BUILT, 'builders.ts'), join(BUILT, 'plain.ts')];
  writeFileSync(builders, withBuilders(1000));
  writeFileSync(plain, withPlainAttributes(1000));
  const [ours, theirs] = alternate(4, compileMilliseconds, builders, plain);
  const what = '`tsc` on 1,000 builder calls';
  compare({ what, unit: 'ms', ours, against: ['plain attributes', theirs], target: 2 });
}

export const packageRows = { bundle, import: coldImport, tsc: compile };
