import { InMemoryLogRecordExporter, LoggerProvider, SimpleLogRecordProcessor } from '@opentelemetry/sdk-logs';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { InMemorySpanExporter, SimpleSpanProcessor, TracerProvider } from '@opentelemetry/sdk-trace';
import { createGenAI } from 'genai-conventions';
import { expect } from 'vitest';

class OnDemandReader extends MetricReader {
  async onForceFlush() {}
  async onShutdown() {}
}

/** The real SDK with in-memory exporters. `tracing` goes to the tracer provider (a sampler, limits). */
export function createSdk({ spanProcessors = [], ...tracing } = {}) {
  const spanExporter = new InMemorySpanExporter();
  const logExporter = new InMemoryLogRecordExporter();
  const reader = new OnDemandReader();
  const open = new Set();
  const openSpanTracker = {
    onStart: (span) => open.add(span),
    onEnd: (span) => open.delete(span),
    forceFlush: async () => {},
    shutdown: async () => {},
  };
  const providers = {
    tracerProvider: new TracerProvider({
      spanProcessors: [
        openSpanTracker,
        new SimpleSpanProcessor({ exporter: spanExporter }),
        ...spanProcessors,
      ],
      ...tracing,
    }),
    meterProvider: new MeterProvider({ readers: [reader] }),
    loggerProvider: new LoggerProvider({
      processors: [new SimpleLogRecordProcessor({ exporter: logExporter })],
    }),
  };
  const spans = () => spanExporter.getFinishedSpans();
  const metrics = async () =>
    (await reader.collect()).resourceMetrics.scopeMetrics.flatMap((scope) => scope.metrics);

  return {
    providers,
    spans,
    openSpans: () => [...open],
    logs: () => logExporter.getFinishedLogRecords(),
    metrics,
    /** The data points of one metric; none if it was never recorded. */
    points: async (name) =>
      (await metrics()).find((metric) => metric.descriptor.name === name)?.dataPoints ?? [],
    /** Asserts that exactly one span was made and has ended, and returns it. */
    onlySpan() {
      expect(open.size).toBe(0);
      expect(spans()).toHaveLength(1);
      return spans()[0];
    },
  };
}

/** `createSdk` and a `genai` that writes to it. */
export function createTelemetry(options = {}, tracing = {}) {
  const sdk = createSdk(tracing);
  return { ...sdk, genai: createGenAI({ name: 'test', version: '1.0.0', ...sdk.providers, ...options }) };
}
