import type { Audit } from '../overlay/audit';
import type { Overlay } from '../overlay/read';
import type { Facts } from '../resolve/facts';
import type { Attribute } from './model';
import { camelName, Names } from './names';

/** The registry's own attributes; `base` holds those of the registry that it extends. */
export function buildAttributes(
  facts: Facts,
  overlay: Overlay,
  audit: Audit,
  base: readonly Attribute[],
): Attribute[] {
  audit.compare('attribute', facts.attributes, overlay.attributes);
  const names = new Names({
    content: 'the holder of opt-in attributes',
    // An extension declares the core attributes that it needs, and its base may come to use them too.
    ...Object.fromEntries(
      base.filter(({ id }) => !facts.attributes.has(id)).map(({ property, id }) => [property, id]),
    ),
  });
  const exists = (key: string): boolean => facts.attributes.has(key) || base.some(({ id }) => id === key);

  return [...facts.attributes.values()]
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .map((fact) => {
      const entry = overlay.attributes.get(fact.id);
      const living = (member: string, key: string | undefined): string | undefined =>
        entry && key !== undefined
          ? audit.expect(exists(key) ? key : undefined, entry.at(member), `there is no attribute ${key}`)
          : undefined;
      return {
        ...fact,
        ...entry?.value,
        property: names.claim(camelName(fact.id, overlay.settings.value.prefixes), fact.id, fact.at),
        needs: living('needs', entry?.value.needs),
        within: (entry?.value.within ?? []).filter((key) => living('within', key)),
      };
    });
}
