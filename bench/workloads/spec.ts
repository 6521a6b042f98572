import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { ROOT } from '../harness/stage';

const FILES = ['registry.yaml', 'spans.yaml', 'metrics.yaml', 'events.yaml'];

type Definitions = Record<string, string | Record<string, unknown>[]>;

/** Every definition `times` over. The copies refer to each other, under names of their own. */
function multiplied(files: readonly Definitions[], times: number): Definitions[] {
  const items = files.flatMap((file) => Object.values(file).filter(Array.isArray).flat());
  const defined = new Set(items.map(({ key, id, name, type }) => key ?? id ?? name ?? type));
  const copy = (list: unknown, n: number): Record<string, unknown>[] =>
    JSON.parse(JSON.stringify(list), (_, value) =>
      n > 0 && defined.has(value) ? `copy${n}.${value}` : value,
    );
  return files.map((file) =>
    Object.fromEntries(
      Object.entries(file).map(([section, list]) => [
        section,
        Array.isArray(list) ? Array.from({ length: times }, (_, n) => copy(list, n)).flat() : list,
      ]),
    ),
  );
}

/** Fills `root` with a project whose spec is `times` ours, and with the checkouts that it could come from. */
export function writeProject(root: string, times: number): void {
  const spec = join(root, 'spec');
  cpSync(join(ROOT, 'spec'), spec, { recursive: true });
  const originals = FILES.map((name): Definitions => parse(readFileSync(join(spec, name), 'utf8')));
  for (const [index, file] of multiplied(originals, times).entries())
    writeFileSync(join(spec, FILES[index] ?? ''), stringify(file));

  const { schemaUrl, coreVersion } = JSON.parse(readFileSync(join(spec, 'pin.json'), 'utf8'));
  const core = { schema_url: `https://opentelemetry.io/schemas/${coreVersion}` };
  const checkout = (name: string, manifest: object, files: readonly string[]): void => {
    mkdirSync(join(root, name, 'model'), { recursive: true });
    writeFileSync(join(root, name, 'model/manifest.yaml'), stringify(manifest));
    for (const file of files) cpSync(join(spec, file), join(root, name, 'model', file));
  };
  checkout('upstream', { schema_url: schemaUrl, dependencies: [core] }, [...FILES, 'entities.yaml']);
  checkout('core', core, ['core.yaml']);
  cpSync(join(spec, 'schemas'), join(root, 'upstream/schemas'), { recursive: true });
}
