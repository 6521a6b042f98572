import { eventDefinitions } from '../../generated/events';
import { metricDefinitions } from '../../generated/metrics';
import { builderDefinitions } from '../../generated/spans';
import { EventWriter } from './events';
import { createInstrument } from './metrics/instrument';
import type { GenAIOptions } from './options';
import { RUNTIME, Runtime } from './runtime';
import { createBuilder } from './span/builder';
import type { GenAI } from './types/api';

/** An object whose members are made when first read: a program uses few of the builders. */
function onDemand<Definitions extends object>(
  definitions: Definitions,
  create: (definition: Definitions[keyof Definitions]) => object,
): object {
  const members = {};
  for (const name in definitions) {
    let member: object | undefined;
    Object.defineProperty(members, name, {
      enumerable: true,
      get: () => (member ??= create(definitions[name])),
    });
  }
  return members;
}

/**
 * The span builders, metrics and events of the GenAI conventions, for one instrumentation scope.
 * Throws on a bad option; nothing that it returns ever throws.
 *
 * @example
 * const genai = createGenAI({ name: 'my-instrumentation', version: '1.0.0' });
 * const span = genai.chat.start({ providerName: 'openai', requestModel: 'gpt-4o' });
 * span.end({ usageInputTokens: 12, usageOutputTokens: 3 });
 */
export function createGenAI(options: GenAIOptions): GenAI {
  const runtime = new Runtime(options);
  return Object.assign(
    onDemand(builderDefinitions, (definition) => createBuilder(runtime, definition)),
    {
      metrics: onDemand(metricDefinitions, (definition) => createInstrument(runtime, definition)),
      events: onDemand(eventDefinitions, (definition) => new EventWriter(runtime, definition)),
      [RUNTIME]: runtime,
    },
  ) as unknown as GenAI;
}
