import {
  type Context,
  createNoopMeter,
  type HrTime,
  type Meter,
  type MeterProvider,
  type Tracer,
  type TracerProvider,
} from '@opentelemetry/api';

export interface LogRecord {
  eventName: string;
  severityNumber: number | undefined;
  severityText: string | undefined;
  timestamp: HrTime;
  context: Context;
  attributes: Record<string, unknown>;
}

export interface Logger {
  emit(record: LogRecord): void;
}

/** The logs API has its own package before API 1.10, so its provider is described by shape. */
export interface LoggerProvider {
  getLogger(name: string, version?: string, options?: { schemaUrl?: string }): { emit(record: never): void };
}

interface Scope {
  name: string;
  version?: string | undefined;
  tracerProvider?: TracerProvider | undefined;
  meterProvider?: MeterProvider | undefined;
  loggerProvider?: LoggerProvider | undefined;
}

// Only the registry tells "no SDK" from "an SDK", and shows the logger providers of both API generations.
const API: unique symbol = Symbol.for('opentelemetry.js.api.1');
const LOGS_API: unique symbol = Symbol.for('io.opentelemetry.js.api.logs');
const registry = globalThis as {
  [API]?: { trace?: TracerProvider; metrics?: MeterProvider; logs?: LoggerProvider };
  [LOGS_API]?: (version: number) => LoggerProvider;
};

/** Asks for the provider on every use, since a global one can arrive or change at any time. */
function following<Provider, T>(
  current: () => Provider | undefined,
  obtain: (provider: Provider) => T | undefined,
): () => T | undefined {
  let provider: Provider | undefined;
  let obtained: T | undefined;
  return () => {
    const latest = current();
    if (latest !== provider) {
      obtained = latest && obtain(latest);
      provider = latest;
    }
    return obtained;
  };
}

/** Each gives `undefined` while there is no SDK behind it. */
export interface Providers {
  tracer(): Tracer | undefined;
  meter(): Meter | undefined;
  logger(): Logger | undefined;
}

export function followProviders(scope: Scope, schemaUrl: string): Providers {
  const { name, version, tracerProvider, meterProvider, loggerProvider } = scope;
  return {
    tracer: following(
      () => tracerProvider ?? registry[API]?.trace,
      (provider) => provider.getTracer(name, version, { schemaUrl }),
    ),
    meter: following(
      () => meterProvider ?? registry[API]?.metrics,
      (provider) => {
        const meter = provider.getMeter(name, version, { schemaUrl });
        return meter === createNoopMeter() ? undefined : meter;
      },
    ),
    logger: following(
      () => loggerProvider ?? registry[API]?.logs ?? registry[LOGS_API]?.(1),
      (provider) => provider.getLogger(name, version, { schemaUrl }) as Logger,
    ),
  };
}
