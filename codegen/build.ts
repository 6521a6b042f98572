import { join } from 'node:path';
import { buildModel } from './model';
import { Audit, type DeadEntry, type MissingEntry } from './overlay/audit';
import { readCheckerOverlay } from './overlay/checker';
import { readOverlay } from './overlay/read';
import { type Files, type Models, render } from './render';
import { format } from './render/format';
import { readPin, resolveExtension, resolveSpec } from './resolve';

export interface Build {
  readonly models: Models;
  /** Rendered from what of the overlay still fits. */
  readonly files: Files;
  readonly dead: readonly DeadEntry[];
  readonly missing: readonly MissingEntry[];
}

/** Everything that `specDir` generates, in memory. */
export function build(specDir: string, facts = resolveSpec(specDir), pin = readPin(specDir)): Build {
  const audit = new Audit();
  const overlay = readOverlay(join(specDir, 'overlay'));
  const conventions = buildModel(facts, overlay, audit);

  const gatewayDir = join(specDir, 'gateway');
  const gatewayFacts = resolveExtension(
    [join(gatewayDir, 'registry.yaml'), join(gatewayDir, 'spans.yaml')],
    facts,
  );
  const gateway = buildModel(gatewayFacts, readOverlay(join(gatewayDir, 'overlay')), audit, conventions);

  const { attributes, spans, metrics, events } = conventions;
  const ids = new Set(
    [...attributes, ...spans, ...metrics, ...events, ...gateway.attributes].map(({ id }) => id),
  );
  const checker = readCheckerOverlay(join(specDir, 'overlay', 'checker.yaml'), ids, audit);

  const models = { pin, settings: overlay.settings.value, checker, conventions, gateway };
  return { models, files: format(render(models)), dead: audit.dead, missing: audit.missing };
}
