import { parseArgs } from 'node:util';
import { build } from './build';
import { printable, runCommand } from './command';
import { assertCompiles } from './compile';
import { stalePaths, writeOutput } from './output';
import { PARKED_FILE, readParked } from './overlay/parked';

runCommand(() => {
  const { values } = parseArgs({ options: { check: { type: 'boolean' } } });
  const { files, dead, missing } = build('spec');
  if (dead.length > 0) {
    throw new AggregateError(
      dead.map(({ at, cause }) => new Error(`${at.file}:${at.line}: dead overlay entry: ${cause}`)),
    );
  }
  for (const { kind, id, at } of missing) {
    console.warn(printable(`${at.file}:${at.line}: warning: the ${kind} ${id} has no overlay entry`));
  }
  if (readParked('spec/overlay').size > 0)
    console.warn(`warning: spec/overlay/${PARKED_FILE} lists parked entries`);
  assertCompiles(files);

  if (!values.check) {
    console.log(`Generated ${files.size} files, of which ${writeOutput('.', files).length} changed.`);
    return;
  }
  const stale = stalePaths('.', files);
  if (stale.length > 0) throw new Error(`Stale; run \`npm run generate\`:\n${stale.join('\n')}`);
  console.log(`All ${files.size} generated files are current.`);
});
