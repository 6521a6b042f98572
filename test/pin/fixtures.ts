import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { readUpstream } from '../../codegen/resolve';

/** Writes files into a folder that is removed after the test. */
export function folder(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'pin-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

/** Every file below a folder, by its path in it. */
export function contents(root) {
  const paths = readdirSync(root, { recursive: true }).filter((path) => statSync(join(root, path)).isFile());
  return Object.fromEntries(paths.sort().map((path) => [path, readFileSync(join(root, path), 'utf8')]));
}

/** The header takes the place of a template literal's first, empty line, so the body starts on line 2. */
export const definitions = (body) => `file_format: definition/2${body}\n`;

export const MANIFEST = `schema_url: https://example.com/schemas/demo/1.0.0
dependencies:
  - schema_url: https://example.com/schemas/1.44.0
`;

export const CORE = {
  'model/manifest.yaml': 'schema_url: https://example.com/schemas/1.44.0\n',
  'model/server.yaml': definitions(`
attributes:
  - { key: server.address, type: string, stability: stable, brief: PROSE }
  - { key: server.port, type: int, stability: stable }`),
  'model/older.yaml': `groups:
  - id: registry.error
    type: attribute_group
    attributes:
      - id: error.type
        stability: stable
        brief: PROSE
        type: { members: [{ id: other, value: _OTHER, brief: PROSE }] }
      - { id: unused.odd, type: a_type_of_the_future }
      - { id: demo.shared, type: double }
      - id: demo.moved
        type: string
        deprecated: { reason: uncategorized }
        annotations: { dependency_resolution: { exclude: true } }
  - id: common
    type: attribute_group
    attributes:
      - { ref: error.type, requirement_level: { conditionally_required: PROSE } }
      - { ref: server.port, requirement_level: opt_in, sampling_relevant: true }
  - id: span.http.server
    type: span
    extends: common
    attributes:
      - { ref: server.port, requirement_level: required }
`,
};

export const ATTRIBUTES = definitions(`
attributes:
  - { key: demo.a, type: string }
  - { key: demo.b, type: int }
  - { key: demo.c, type: boolean }`);

/** A checkout with three attributes, `body` as model/demo.yaml, and any other files. */
export const upstream = (body, files = {}) =>
  folder({
    'model/manifest.yaml': MANIFEST,
    'model/attributes.yaml': ATTRIBUTES,
    'model/demo.yaml': definitions(body),
    ...files,
  });

export const resolution = (body, files = {}) => readUpstream(upstream(body, files), folder(CORE));
export const resolved = (body, files = {}) => resolution(body, files).facts;

/** Facts as plain data, in their order, without the places that they were read from. */
export const plain = (facts) =>
  JSON.parse(
    JSON.stringify(facts, (key, value) =>
      key === 'at' ? undefined : value instanceof Map ? [...value] : value,
    ),
  );

export const levels = (signal) =>
  Object.fromEntries(
    signal.attributes.map((use) => [use.key, use.level + (use.samplingRelevant ? '!' : '')]),
  );
