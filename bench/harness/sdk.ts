import { context, DiagLogLevel, diag, metrics, trace } from '@opentelemetry/api';
import { logs } from '@opentelemetry/api-logs';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { LoggerProvider } from '@opentelemetry/sdk-logs';
import { AggregationTemporality, MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { AlwaysOffSampler, AlwaysOnSampler, type Sampler, TracerProvider } from '@opentelemetry/sdk-trace';
import type { Emitted, EmittedPoint, EmittedSpan, Operation, SdkOptions } from './trial';

class OnDemandReader extends MetricReader {
  async onForceFlush(): Promise<void> {}
  async onShutdown(): Promise<void> {}
}

const reader = new OnDemandReader({ aggregationTemporalitySelector: () => AggregationTemporality.DELTA });

/** Set only while an operation is observed. Otherwise the processors do nothing. */
let seen: { started: number; spans: EmittedSpan[]; logBodies: unknown[] } | undefined;

function counting(sampler: Sampler): Sampler {
  return {
    shouldSample(...args) {
      if (seen) seen.started++;
      return sampler.shouldSample(...args);
    },
  };
}

/** Registers the real SDK, with no exporter. */
export function registerSdk({ sdk = 'sampled' }: SdkOptions): void {
  if (sdk === 'none') return;
  const lifecycle = { forceFlush: async () => {}, shutdown: async () => {} };
  // A candidate that swallows a fault of its own has skipped work.
  diag.setLogger({ ...console, verbose: console.debug, error: failProcess }, DiagLogLevel.ERROR);
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  metrics.setGlobalMeterProvider(new MeterProvider({ readers: [reader] }));
  trace.setGlobalTracerProvider(
    new TracerProvider({
      sampler: counting(sdk === 'sampled' ? new AlwaysOnSampler() : new AlwaysOffSampler()),
      spanProcessors: [
        {
          ...lifecycle,
          onStart() {},
          onEnd: ({ name, kind, attributes }) => seen?.spans.push({ name, kind, attributes }),
        },
      ],
    }),
  );
  logs.setGlobalLoggerProvider(
    new LoggerProvider({ processors: [{ ...lifecycle, onEmit: ({ body }) => seen?.logBodies.push(body) }] }),
  );
}

function failProcess(...fault: unknown[]): never {
  console.error(...fault);
  process.exit(1);
}

async function collectPoints({ sdk }: SdkOptions): Promise<EmittedPoint[]> {
  // Some candidates end their span after the caller has its result.
  await new Promise((resolve) => setTimeout(resolve));
  if (sdk === 'none') return [];
  const { scopeMetrics } = (await reader.collect()).resourceMetrics;
  return scopeMetrics
    .flatMap((scope) => scope.metrics)
    .flatMap(({ descriptor, dataPoints }) =>
      dataPoints.map(({ attributes, value }) => ({
        metric: descriptor.name,
        attributes,
        amount: typeof value === 'number' ? value : value.count,
      })),
    );
}

export async function observe(operation: Operation, options: SdkOptions): Promise<Emitted> {
  await collectPoints(options);
  const observed = { started: 0, spans: [], logBodies: [] };
  seen = observed;
  await operation();
  const points = await collectPoints(options);
  seen = undefined;
  return { ...observed, points };
}
