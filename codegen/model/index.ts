import type { Audit } from '../overlay/audit';
import type { Overlay } from '../overlay/read';
import type { Facts } from '../resolve/facts';
import { buildAttributes } from './attributes';
import type { Model } from './model';
import { attributeNamed, type Scope } from './scope';
import { buildEntities, buildEvents, buildMetrics } from './signals';
import { buildSpans } from './spans';
import { buildTranslations } from './translations';

/** Joins facts and overlay. Whatever of the overlay fits nothing is noted in `audit` and left out. */
export function buildModel(facts: Facts, overlay: Overlay, audit: Audit, base?: Model): Model {
  audit.park(overlay.parked);
  for (const reference of facts.dangling ?? []) audit.noteDead(reference);
  const inherited = base?.attributes ?? [];
  const attributes = buildAttributes(facts, overlay, audit, inherited);
  const scope: Scope = {
    overlay,
    audit,
    attributes: new Map([...inherited, ...attributes].map((attribute) => [attribute.id, attribute])),
  };
  for (const member of ['operation', 'failure'] as const) {
    const key = overlay.settings.value[member];
    if (key !== undefined) attributeNamed(scope, key, overlay.settings.at(member));
  }

  const metrics = buildMetrics(scope, facts);
  const events = buildEvents(scope, facts);
  const spans = buildSpans(scope, facts, { metrics, events });
  const entities = buildEntities(scope, facts);
  return {
    attributes,
    spans,
    metrics,
    events,
    entities,
    translations: buildTranslations(scope, spans, metrics),
  };
}
