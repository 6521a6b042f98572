import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from './stage';

export const USAGE = `Usage: npm run bench -- [GROUP | GROUP/ROW]... [options]

  --seconds N   How long each candidate is measured. Default: 1.5
  --profile     Writes a CPU profile of each candidate to bench/
  --dist DIR    Measures another build than dist/
  --help        Shows this, and the rows`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '1.5' },
    profile: { type: 'boolean', default: false },
    dist: { type: 'string', default: join(ROOT, 'dist') },
    help: { type: 'boolean', default: false },
  },
});

export const settings = { ...values, seconds: Number(values.seconds), chosen: positionals };
