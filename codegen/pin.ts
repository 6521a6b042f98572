import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { readRevision } from './pin/revision';
import { specFiles } from './pin/spec-files';
import { readUpstream } from './resolve';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { core: { type: 'string' }, commit: { type: 'string' } },
});
const [upstreamDir = '', coreDir = ''] = [positionals[0], values.core];
const { pin } = readRevision(upstreamDir, coreDir, { commit: values.commit });
for (const [path, text] of specFiles(readUpstream(upstreamDir, coreDir), pin)) {
  mkdirSync(dirname(join('spec', path)), { recursive: true });
  writeFileSync(join('spec', path), text);
}
