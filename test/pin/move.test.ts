import { spawnSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { build } from '../../codegen/build';
import { stalePaths } from '../../codegen/output';
import { applyEdits } from '../../codegen/pin/files';
import { planMove } from '../../codegen/pin/plan';
import { report } from '../../codegen/pin/report';
import { hasShared, sharedPath } from '../support/shared';
import { CORE, contents, definitions, folder, upstream } from './fixtures';

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const TSX = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;

const pin = (root, ...args) =>
  spawnSync(process.execPath, ['--import', TSX, inProject('codegen/pin.ts'), ...args], {
    cwd: root,
    encoding: 'utf8',
  });

function move(root, upstreamDir, coreDir = folder(CORE), commit = undefined) {
  const plan = planMove({ root, upstreamDir, coreDir, commit });
  if (plan.outcome instanceof Error) throw plan.outcome;
  return { text: report(plan), changed: applyEdits(root, plan.outcome.edits) };
}

const HANDWRITTEN = {
  'spec/overlay/settings.yaml': 'prefixes: [demo.]\noperation: demo.operation\n',
  'spec/overlay/attributes.yaml': '# Mine.\ndemo.size:\n  doc: How big.\n',
  'spec/overlay/spans.yaml': `demo.ask.client:
  builders:
    ask: { operation: ask, doc: Asks. }
demo.flow.internal:
  builders:
    flow: { operation: flow, doc: Flows. }
demo.find.client:
  builders:
    find: { doc: Finds. }
`,
  'spec/overlay/checker.yaml':
    'usage: { call_id: demo.a }\noutdated: {}\ngateway: { namespace: relay, names: {} }\n',
  'spec/gateway/registry.yaml': definitions('\nattributes: [{ key: server.port, type: int }]'),
  'spec/gateway/spans.yaml': definitions(`
spans:
  - type: relay
    kind: server
    attributes:
      - ref_group: span.demo.ask.client
      - ref: demo.size`),
  'spec/gateway/overlay/settings.yaml': 'prefixes: [demo.]\n',
};

const OPERATION = '{ ref: demo.operation, requirement_level: required }';
const FIRST = `
attributes:
  - { key: demo.operation, type: { members: [{ id: ask }, { id: flow }] } }
  - { key: demo.size, type: int }
  - { key: demo.old, type: any, annotations: { type: { json_schema: model/old.json } } }
spans:
  - { type: demo.ask.client, kind: client, note: Asks., attributes: [${OPERATION}, { ref: demo.size }, { ref: demo.a }] }
  - { type: demo.flow.internal, kind: internal, attributes: [${OPERATION}] }
  - { type: demo.find.client, kind: client }
entities: [{ type: demo.agent, identity: [{ ref: demo.a }] }]`;

/** Renames, removes, deprecates and adds, with names that are already in use. */
const SECOND = `
attributes:
  - { key: demo.operation, type: { members: [{ id: ask }, { id: rank }] } }
  - { key: demo.part, type: { members: [{ id: whole }] } }
  - { key: demo.tree, type: any, annotations: { type: { json_schema: docs/tree.json } } }
  - { key: peer.demo.id, type: "template[int[]]", deprecated: { reason: renamed, renamed_to: demo.a } }
spans:
  - type: demo.ask
    kind: client
    note: Asks twice.
    attributes: [${OPERATION}, { ref: demo.a, requirement_level: required }]
  - { type: demo.find.client, kind: client, deprecated: { reason: renamed, renamed_to: demo.find } }
  - type: demo.find
    kind: consumer
    name: { templates: ["find {demo.a}"] }
    attributes: [{ ref: demo.a }, { ref: server.port }, { ref: peer.demo.id }, { ref: demo.tree }]
  - { type: demo.import, kind: internal }
  - { type: demo.done, kind: internal }
metrics: [{ name: demo.load, instrument: gauge, unit: "1" }]
events: [{ name: demo.done }]`;

const first = () => upstream(FIRST, { 'model/old.json': '{"type":"array"}' });
const second = () =>
  upstream(SECOND, {
    'docs/tree.json': '{"$ref":"#/$defs/Part","$defs":{"Part":{"type":"array","items":{"type":"string"}}}}',
  });

let pinned: Record<string, string> | undefined;
/** A small project, pinned to the first revision. */
function project() {
  if (!pinned) {
    const root = folder(HANDWRITTEN);
    move(root, first(), undefined, 'aaaa1111');
    pinned = contents(root);
  }
  return folder(pinned);
}

describe('npm run pin', () => {
  it('reports breaking changes first and, in a dry run, writes nothing though the overlay no longer fits', () => {
    const root = project();
    const { status, stdout } = pin(root, second(), '--core', folder(CORE), '--dry-run');
    expect(status).toBe(0);
    expect(contents(root)).toEqual(pinned);
    expect(stdout.match(/(?<=^### ).+/gm)).toEqual([
      'Breaking changes',
      'TypeScript names affected',
      'Deprecated',
      'Added',
      'Warnings',
      'Renames followed',
      'Overlay entries that died',
      'Overlay entries needed',
      'Notes that changed',
    ]);
    for (const line of [
      /^- Renamed span `demo.ask.client` → `demo.ask`$/m,
      /^- Removed: .*`ATTR_DEMO_SIZE`.*`genai.flow`/m,
      /^- Now required in `AskStart`: `a`$/m,
      /keeps the commit aaaa1111/,
      /^- `spec.overlay.attributes.yaml:2`: there is no attribute demo.size$/m,
      /^- `spec.overlay.spans.yaml:4`: there is no span demo.flow.internal$/m,
      /^- `spec.gateway.spans.yaml:7`: ref to the unknown attribute demo.size$/m,
      /^- `demo.load` in `metrics.yaml`, from `.*demo.yaml:\d+`$/m,
      /^- A builder for the operation `rank`/m,
      /^- `demo.ask` at `spec.overlay.spans.yaml:1`, from `.*demo.yaml:8`$/m,
    ]) {
      expect(stdout).toMatch(line);
    }
  });

  it('stops at dead entries, and with --park moves there and back without a changed byte', () => {
    const root = project();
    const args = [second(), '--core', folder(CORE), '--commit', 'bbbb2222'];
    expect(pin(root, ...args)).toMatchObject({ status: 1, stderr: expect.stringContaining('--park') });
    expect(contents(root)).toEqual(pinned);

    expect(pin(root, ...args, '--park').status).toBe(0);
    const moved = contents(root);
    expect(moved['spec/pin.json']).toContain('bbbb2222');
    expect(moved['spec/schemas/demo-old.json']).toBeUndefined();
    expect(moved['spec/overlay/attributes.yaml']).toBe(HANDWRITTEN['spec/overlay/attributes.yaml']);
    expect(moved['generated/spans.ts']).toMatch(/@deprecated Use `demo.find`.\s+\*\/\s+readonly find:/);
    expect(moved['generated/spans.ts']).toContain('readonly findConsumer:');
    expect(moved['generated/attributes.ts']).toContain('@deprecated Use `demo.a`.');
    expect(moved['generated/fields.ts']).toContain("name: 'peerId'");
    const { dead, files } = build(join(root, 'spec'));
    expect([dead, stalePaths(root, files)]).toEqual([[], []]);

    move(root, first(), undefined, 'aaaa1111');
    expect(contents(root)).toEqual(pinned);
  });

  it("turns a checker's hint round when its wrong key becomes the right one, and asks for the outdated entry", () => {
    const file = 'spec/overlay/checker.yaml';
    const hinted = `${HANDWRITTEN[file]}namespaces: [demo.]\nmistaken:\n  demo.sizes: demo.size\n`;
    const root = project();
    writeFileSync(join(root, file), hinted);
    const renamed = upstream(FIRST.replaceAll('demo.size', 'demo.sizes'), {
      'model/old.json': '{"type":"array"}',
    });
    expect(move(root, renamed).text).toContain('`demo.size: demo.sizes` under `outdated.attributes`');
    expect(contents(root)[file]).toContain('mistaken:\n  demo.size: demo.sizes\n');
    move(root, first());
    expect(contents(root)[file]).toBe(hinted);
  });

  it("does not take a new type for the gateway's of the same name", () => {
    const root = project();
    const state = (key, id) => `{ key: ${key}, type: { members: [{ id: ${id} }] } }`;
    const files = { 'model/old.json': '{"type":"array"}' };
    writeFileSync(
      join(root, 'spec/gateway/registry.yaml'),
      definitions(`\nattributes: [${state('demo.task_state', 'own')}]`),
    );
    move(root, first());
    const added = upstream(
      FIRST.replace('attributes:', `attributes:\n  - ${state('task.state', 'new')}`),
      files,
    );
    expect(move(root, added).text).not.toContain('TypeScript names affected');
    expect(move(root, first()).text).toMatch(/^- Removed: .*`TaskState`/m);
  });

  it('parks only what died: a later slip is still an error', () => {
    const root = project();
    move(root, second());
    writeFileSync(join(root, 'spec/overlay/events.yaml'), 'demo.dnoe: { doc: Done. }\n');
    expect(build(join(root, 'spec')).dead.map(({ cause }) => cause)).toEqual(['there is no event demo.dnoe']);
  });

  it('writes the same bytes again, keeps the commit, and mends a broken spec/', () => {
    const root = project();
    expect(move(root, first())).toEqual({ text: expect.stringContaining('has not changed'), changed: [] });
    writeFileSync(join(root, 'spec/spans.yaml'), '{');
    rmSync(join(root, 'spec/schemas'), { recursive: true });
    expect(move(root, first()).text).toContain('The models are not compared');
    expect(contents(root)).toEqual(pinned);
  });

  it.each([
    [
      'a dangling ref',
      `${FIRST}\nevents: [{ name: e, attributes: [{ ref: z }] }]`,
      /demo.yaml:11: ref to the unknown/,
    ],
    [
      'an unclosed name template',
      '\nspans: [{ type: s, kind: client, name: { templates: [{ pattern: "{demo.a" }] } }]',
      /demo.yaml:2: .*brace/,
    ],
    [
      'a name clash',
      '\nattributes: [{ key: demo.x.y, type: int }, { key: demo.x_y, type: int }]',
      /demo.yaml:2: name clash/,
    ],
  ])('names the line of %s and changes nothing', (_, body, message) => {
    const root = project();
    const { status, stderr } = pin(
      root,
      upstream(body, { 'model/old.json': '{}' }),
      '--core',
      folder(CORE),
      '--park',
    );
    expect([status, contents(root)]).toEqual([1, pinned]);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  it.each([
    [['somewhere'], 'Usage: npm run pin'],
    [['a', '--core', 'b', '--commit', 'two words'], '--commit: expected'],
    [['a', '--core', 'b', '--rename', 'x'], '--rename takes OLD=NEW'],
  ])('refuses the arguments %j', (args, message) => {
    expect(pin(folder(), ...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  });
});

describe.skipIf(!hasShared)("upstream's own revisions", () => {
  it('take this project to May 2026 and back to the same bytes', () => {
    const root = folder();
    for (const path of ['spec', 'generated', 'docs/reference']) {
      cpSync(inProject(path), join(root, path), { recursive: true });
    }
    const before = contents(root);
    const core = sharedPath('upstream/core-1.44.0');

    const { text } = move(root, sharedPath('upstream/genai-2026-05'), core);
    expect(text).toContain(
      '`gen_ai.usage.cache_write.input_tokens` → `gen_ai.usage.cache_creation.input_tokens`',
    );
    expect(text).toContain('Retyped attribute `gen_ai.request.top_k`: `int` → `double`');
    expect(contents(root)['generated/spans.ts']).toContain('readonly chat:');

    move(root, sharedPath('upstream/genai-pin'), core);
    expect(contents(root)).toEqual(before);
  });
});
