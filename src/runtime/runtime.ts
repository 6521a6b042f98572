import {
  type Field,
  type MetricDefinition,
  SCHEMA_URL,
  type SpanDefinition,
} from '../../generated/definitions';
import { guarded, isObject } from './guard';
import { LabelPool } from './metrics/labels';
import { type GenAIOptions, readSettings, type Settings } from './options';
import { followProviders, type Providers } from './providers';

/** A registered symbol, so that an entry loaded as CommonJS accepts a `genai` made by the ES module. */
export const RUNTIME: unique symbol = Symbol.for('genai-conventions.runtime');

/** What everything made from one `createGenAI` call shares. */
export class Runtime {
  readonly settings: Settings;
  readonly providers: Providers;
  readonly #labelPools = new Map<string, LabelPool>();

  constructor(options: GenAIOptions) {
    this.settings = readSettings(options);
    this.providers = followProviders(options, this.settings.translation?.schemaUrl ?? SCHEMA_URL);
  }

  /** The attribute's key in the chosen conventions. */
  keyOf({ key }: Field): string {
    return this.settings.translation?.keys.find(([field]) => field.key === key)?.[1] ?? key;
  }

  /** The metrics that the chosen conventions tie to a span. */
  metricsOf(span: SpanDefinition): MetricDefinition[] {
    const added = this.settings.translation?.addedMetrics.find(([type]) => type === span)?.[1];
    return [...(span.metrics ?? []), ...(added ?? [])];
  }

  labelPool({ key }: Field): LabelPool {
    const pool = this.#labelPools.get(key) ?? new LabelPool();
    this.#labelPools.set(key, pool);
    return pool;
  }

  /** Nothing would read a span, a metric, an event or content. */
  isIdle(): boolean {
    const { providers, settings } = this;
    return !guarded(
      () => providers.tracer() ?? providers.meter() ?? providers.logger() ?? settings.onContent,
    );
  }
}

export function runtimeOf(genai: unknown): Runtime {
  const runtime = isObject(genai) && (genai as { [RUNTIME]?: Runtime })[RUNTIME];
  if (!runtime) throw new TypeError('"genai" must be what createGenAI() returned');
  return runtime;
}
