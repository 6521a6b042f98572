import { parseArgs } from 'node:util';
import { printable, runCommand } from './command';
import { quote } from './load/validate';
import { applyEdits } from './pin/files';
import { type MoveOptions, planMove } from './pin/plan';
import { report } from './pin/report';
import { pinSchema } from './resolve';

const USAGE = `Usage: npm run pin -- UPSTREAM_DIR --core CORE_DIR [options]

Rewrites spec/ from a checkout of the GenAI conventions, regenerates, and prints what changed.

  --core DIR         a checkout of the core conventions; both folders hold model/
  --commit SHA       the upstream commit to record (default: the recorded one)
  --repository URL   the upstream repository to record (default: the recorded one)
  --dry-run          print the report and write nothing
  --park             move although overlay entries died; they stay in place, without effect
  --rename OLD=NEW   state a rename that was missed, or deny one with OLD= (repeatable)`;

function parseRename(argument: string): [string, string] {
  const [, from, to] = argument.match(/^([^=]+)=([^=]*)$/) ?? [];
  if (from === undefined || to === undefined)
    throw new Error(`--rename takes OLD=NEW, not ${quote(argument)}`);
  return [from, to];
}

function move(options: MoveOptions, { dryRun = false, park = false }): void {
  const plan = planMove(options);
  // Only the report goes to standard output, so that it can be saved for the changelog.
  console.log(printable(report(plan)));
  const { outcome } = plan;
  if (outcome instanceof Error) throw new Error(`\n${outcome.message}\nNothing was written.`);

  const advice =
    'Some overlay entries died (listed above): edit them, or add --park to move now and edit them later.';
  const isBlocked = outcome.unparked.length > 0 && !park;
  if (dryRun) console.error(`\nA dry run: nothing was written.${isBlocked ? ` ${advice}` : ''}`);
  else if (isBlocked) throw new Error(`\nNothing was written. ${advice}`);
  else {
    const { length } = applyEdits(options.root, outcome.edits);
    console.error(
      length > 0 ? `\nFiles changed: ${length}. Next: npm run typecheck && npm test` : '\nNo file changed.',
    );
  }
}

runCommand(() => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      core: { type: 'string' },
      commit: { type: 'string' },
      repository: { type: 'string' },
      'dry-run': { type: 'boolean' },
      park: { type: 'boolean' },
      rename: { type: 'string', multiple: true, default: [] },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);

  const [upstreamDir, ...extra] = positionals;
  const { core: coreDir, commit, repository } = values;
  if (!upstreamDir || !coreDir || extra.length > 0) throw new Error(USAGE);
  for (const name of ['commit', 'repository'] as const) {
    const { error } = pinSchema.shape[name].optional().safeParse(values[name]);
    if (error) throw new Error(`--${name}: ${error.issues[0]?.message}`);
  }
  const renames = new Map(values.rename.map(parseRename));
  move(
    { root: '.', upstreamDir, coreDir, commit, repository, renames },
    { dryRun: values['dry-run'], park: values.park },
  );
});
