import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, sep } from 'node:path';
import { type Build, build } from '../build';
import { assertCompiles, projectOf } from '../compile';
import { filesUnder } from '../load/registry';
import { stalePaths } from '../output';
import type { DeadEntry } from '../overlay/audit';
import { PARKED_FILE, parkedText, readParked } from '../overlay/parked';
import { type Overlay, readOverlay } from '../overlay/read';
import { CODE_FOLDER } from '../render';
import { PIN_FILE, type Pin, readPin, readUpstream, resolveSpec } from '../resolve';
import type { Facts } from '../resolve/facts';
import { SpecError } from '../spec-error';
import { type ApiBreak, apiBreaks, surfaceOf } from './api-surface';
import { respeller } from './carry-over';
import { type Change, diffFacts } from './diff';
import {
  type ChangedNote,
  changedNotes,
  DIGESTS_FILE,
  digestsOf,
  readDigests,
  upstreamNotes,
} from './digests';
import { applyEdits, type Edits } from './files';

import { findRenames, type Renames } from './renames';
import { readRevision } from './revision';
import { json, SCHEMA_FOLDER, specFiles } from './spec-files';

export const SPEC_FOLDER = 'spec';
export const OVERLAY_FOLDER = 'overlay';
const HANDWRITTEN_FOLDERS = [OVERLAY_FOLDER, 'gateway'];

export interface MoveOptions {
  /** The project: the folder that holds `spec/`. */
  readonly root: string;
  readonly upstreamDir: string;
  readonly coreDir: string;
  readonly commit?: string;
  readonly repository?: string;
  /** The new id by the old one; an empty string says that the item was removed. */
  readonly renames?: ReadonlyMap<string, string>;
}

/** All that a move would do, worked out without a write to the project. */
export interface Plan {
  readonly from: Pin | undefined;
  readonly to: Pin;
  /** Absent where the present `spec/` cannot be read. */
  readonly changes: readonly Change[] | undefined;
  readonly renames: Renames;
  readonly notes: readonly ChangedNote[];
  /** The overlay as it is now, for its line numbers. */
  readonly overlay: Overlay;
  /** The handwritten files in which renamed ids are respelt. */
  readonly respelt: readonly string[];
  readonly warnings: readonly string[];
  /** An error where the new spec does not generate. */
  readonly outcome: Outcome | Error;
}

export interface Outcome extends Pick<Build, 'models' | 'dead' | 'missing'> {
  /** The dead entries that an earlier move has not parked. */
  readonly unparked: readonly DeadEntry[];
  readonly breaks: readonly ApiBreak[];
  /** By path from the root. They park every dead entry. */
  readonly edits: Edits;
}

const NO_FACTS: Facts = {
  attributes: new Map(),
  spans: new Map(),
  metrics: new Map(),
  events: new Map(),
  entities: new Map(),
};

export function planMove(options: MoveOptions): Plan {
  const { root, upstreamDir, coreDir } = options;
  const specDir = join(root, SPEC_FOLDER);
  const warnings: string[] = [];
  // Pinning is how a broken or missing `spec/` is mended, so it cannot depend on reading it.
  const readable = <T>(read: () => T, consequence: string): T | undefined => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof SpecError)) throw error;
      warnings.push(`${consequence}: ${error.message}`);
      return undefined;
    }
  };

  const from = readable(() => readPin(specDir), 'The recorded commit is lost');
  const { commit = from?.commit, repository = from?.repository } = options;
  const { pin: to, wantedCore } = readRevision(upstreamDir, coreDir, { commit, repository });
  const upstream = readUpstream(upstreamDir, coreDir);
  const notes = upstreamNotes(upstream);
  const after = { facts: upstream.facts, digests: digestsOf(notes) };

  const known = readable(() => resolveSpec(specDir), 'The models are not compared');
  const before = {
    facts: known ?? NO_FACTS,
    digests: readable(() => readDigests(join(specDir, DIGESTS_FILE)), 'The notes are not compared') ?? {},
  };
  const overlay = readOverlay(join(specDir, OVERLAY_FOLDER));
  const renames = findRenames(before, after, {
    stated: options.renames ?? new Map(),
    prefixes: overlay.settings.value.prefixes,
  });
  const changes = known && diffFacts(known, after.facts, renames);

  if (wantedCore && wantedCore !== to.coreVersion) {
    warnings.push(`Upstream asks for core ${wantedCore}, and ${coreDir} holds ${to.coreVersion}.`);
  }
  if (changes?.length && !options.commit) {
    warnings.push(
      `The model changed, but ${PIN_FILE} keeps the commit ${to.commit}. Give the new one with --commit.`,
    );
  }

  const handwritten = readFolders(specDir, HANDWRITTEN_FOLDERS, /\.(ya?ml|json)$/);
  handwritten.delete(`${OVERLAY_FOLDER}/${PARKED_FILE}`);
  const respell = respeller(renames, before.facts, after.facts);
  const spec = new Map([
    ...specFiles(upstream, to),
    [DIGESTS_FILE, json(after.digests)],
    ...[...handwritten].map(
      ([path, text]) => [path, path.endsWith('.json') ? text : respell(path, text)] as const,
    ),
  ]);

  return {
    from,
    to,
    changes,
    renames,
    notes: changedNotes(before, notes, renames),
    overlay,
    respelt: [...handwritten]
      .filter(([path, text]) => spec.get(path) !== text)
      .map(([path]) => join(specDir, path)),
    warnings,
    outcome: outcomeOf(root, spec, after.facts),
  };
}

/** The text of files as it is saved, by their path from `root`. */
function readFolders(root: string, folders: readonly string[], name: RegExp): Map<string, string> {
  const files = folders.flatMap((folder) => filesUnder(join(root, folder), name));
  return new Map(
    files.map((file) => [relative(root, file).replaceAll(sep, '/'), readFileSync(file, 'utf8')]),
  );
}

function outcomeOf(root: string, spec: ReadonlyMap<string, string>, facts: Facts): Outcome | Error {
  const specDir = join(root, SPEC_FOLDER);
  const built = buildAside(specDir, spec, facts);
  if (built instanceof Error) return built;
  const { models, files, dead, missing } = built;

  const staleSchemas = readFolders(specDir, [SCHEMA_FOLDER], /\.json$/);
  const specEdits = new Map<string, string | undefined>([
    ...[...staleSchemas.keys()].map((path) => [path, undefined] as const),
    ...spec,
    [`${OVERLAY_FOLDER}/${PARKED_FILE}`, parkedText(dead)],
  ]);
  const edits = new Map([
    ...[...specEdits].map(([path, text]) => [`${SPEC_FOLDER}/${path}`, text] as const),
    ...stalePaths(root, files).map((path) => [path, files.get(path)] as const),
  ]);

  // The committed code is what users have; the overlay may already have been edited for the move.
  const isCodeChanged = [...edits.keys()].some((path) => path.startsWith(CODE_FOLDER));
  const breaks =
    isCodeChanged && existsSync(join(root, CODE_FOLDER))
      ? apiBreaks(
          surfaceOf(projectOf(readFolders(root, [CODE_FOLDER], /\.ts$/))),
          surfaceOf(projectOf(files)),
        )
      : [];
  const parked = readParked(join(specDir, OVERLAY_FOLDER));
  return { models, dead, missing, unparked: dead.filter(({ cause }) => !parked.has(cause)), breaks, edits };
}

/** Builds from a temporary copy of the new spec, and speaks of its files by the places that they will have. */
function buildAside(specDir: string, spec: Edits, facts: Facts): Build | Error {
  const aside = mkdtempSync(join(tmpdir(), 'genai-conventions-pin-'));
  const home = (text: string): string => text.replaceAll(aside, () => specDir);
  const atHome = <T extends Pick<DeadEntry, 'at'>>(entry: T): T => ({
    ...entry,
    at: { ...entry.at, file: home(entry.at.file) },
  });
  try {
    applyEdits(aside, spec);
    // Upstream's facts equal those just written, and point at the lines that have the prose.
    const built = build(aside, facts);
    assertCompiles(built.files);
    return { ...built, dead: built.dead.map(atHome), missing: built.missing.map(atHome) };
  } catch (error) {
    return new Error(home((error as Error).message));
  } finally {
    rmSync(aside, { recursive: true, force: true });
  }
}
