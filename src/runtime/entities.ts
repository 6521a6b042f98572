import type { Attributes } from '@opentelemetry/api';
import type { EntityDefinition } from '../../generated/definitions';
import { entityDefinitions } from '../../generated/entities';
import { guarded } from './guard';
import { AttributeBag, Layout } from './layout';
import type { ResourceAttributes } from './types/api';

function attributesOf(definition: EntityDefinition, values: object): Attributes {
  const bag = new AttributeBag();
  guarded(() => new Layout(definition, ({ key }) => key).encode(values, [], bag));
  return definition.identity.every(({ key }) => key in bag.attributes) ? bag.attributes : {};
}

const describers = (): object =>
  Object.fromEntries(
    Object.entries(entityDefinitions).map(([name, definition]) => [
      name,
      (values: object) => attributesOf(definition, values),
    ]),
  );

/**
 * The attributes that describe an entity on the SDK's resource. Without its id, an entity has none.
 *
 * @example
 * resourceFromAttributes(resourceAttributes.mainAgent({ mainAgentId: 'asst_42', mainAgentName: 'Tutor' }));
 */
export const resourceAttributes = /* @__PURE__ */ describers() as ResourceAttributes;
