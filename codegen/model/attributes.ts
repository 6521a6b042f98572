import type { Audit } from '../overlay/audit';
import type { Overlay } from '../overlay/read';
import type { AttributeFact, Facts } from '../resolve/facts';
import type { Attribute } from './model';
import { camelName, Names } from './names';
import { numeric } from './scope';

/** The registry's own attributes; `base` holds those of the registry that it extends. */
export function buildAttributes(
  facts: Facts,
  overlay: Overlay,
  audit: Audit,
  base: readonly Attribute[],
): Attribute[] {
  audit.compare('attribute', facts.attributes, overlay.attributes);
  const names = new Names({ content: 'the holder of opt-in attributes' });
  const find = (key: string): AttributeFact | undefined =>
    facts.attributes.get(key) ?? base.find(({ id }) => id === key);

  return [...facts.attributes.values()]
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .map((fact) => {
      const entry = overlay.attributes.get(fact.id);
      const living = (member: string, key: string | undefined): AttributeFact | undefined =>
        entry && key !== undefined
          ? audit.expect(find(key), entry.at(member), `there is no attribute ${key}`)
          : undefined;
      const isTotal = (key: string): boolean =>
        entry !== undefined &&
        [fact, living('within', key)].every((count) => numeric(audit, count, entry.at('within')));
      return {
        ...fact,
        ...entry?.value,
        property: names.claim(camelName(fact.id, overlay.settings.value.prefixes), fact.id, fact.at),
        needs: living('needs', entry?.value.needs)?.id,
        within: (entry?.value.within ?? []).filter(isTotal),
      };
    });
}
