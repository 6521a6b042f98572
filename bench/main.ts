import { cpus } from 'node:os';
import { builderRows } from './groups/builders';
import { clientRows } from './groups/clients';
import { gatewayRows } from './groups/gateway';
import { packageRows } from './groups/package';
import { scaleRows } from './groups/scale';
import { printTables } from './harness/report';
import { settings, USAGE } from './harness/settings';
import { stage } from './harness/stage';

const groups = {
  builder: builderRows,
  client: clientRows,
  gateway: gatewayRows,
  package: packageRows,
  scale: scaleRows,
};

const rows = Object.entries(groups).flatMap(([group, members]) =>
  Object.entries(members).map(([row, run]) => ({ group, name: `${group}/${row}`, run })),
);
const rowsOf = (word: string): typeof rows =>
  rows.filter(({ group, name }) => word === group || word === name);
const unknown = settings.chosen.find((word) => rowsOf(word).length === 0);

if (settings.help || unknown !== undefined || !(settings.seconds > 0)) {
  if (unknown !== undefined) console.error(`There is no group or row "${unknown}".\n`);
  console.error(`${USAGE}\n\nRows:\n${rows.map(({ name }) => `  ${name}`).join('\n')}`);
  process.exit(settings.help ? 0 : 2);
}

stage(settings.dist);
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}. ± is a 95% interval.`);
for (const { name, run } of settings.chosen.length > 0 ? settings.chosen.flatMap(rowsOf) : rows) {
  console.error(name);
  await run().catch((error) => {
    console.error(error);
    process.exitCode = 1;
  });
}
printTables();
