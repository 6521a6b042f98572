import { context, metrics, trace } from '@opentelemetry/api';
import { logs } from '@opentelemetry/api-logs';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { OTLPLogExporter } from '@opentelemetry/exporter-logs-otlp-http';
import { OTLPMetricExporter } from '@opentelemetry/exporter-metrics-otlp-http';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { BatchLogRecordProcessor, LoggerProvider } from '@opentelemetry/sdk-logs';
import {
  AggregationTemporality,
  InMemoryMetricExporter,
  MeterProvider,
  type MetricData,
  PeriodicExportingMetricReader,
} from '@opentelemetry/sdk-metrics';
import {
  BatchSpanProcessor,
  InMemorySpanExporter,
  type ReadableSpan,
  SimpleSpanProcessor,
  TracerProvider,
} from '@opentelemetry/sdk-trace';
import { resourceAttributes } from 'genai-conventions';

export interface Recorded {
  spans: ReadableSpan[];
  metrics: MetricData[];
}

/** Registers the OpenTelemetry SDK, and returns the function that stops it and gives what it recorded. */
export function startSdk(useOtlp: boolean): () => Promise<Recorded> {
  const resource = resourceFromAttributes({
    'service.name': 'trip-planner',
    ...resourceAttributes.mainAgent({ mainAgentId: 'urn:agent:trip-planner', mainAgentName: 'planner' }),
  });
  const spanStore = new InMemorySpanExporter();
  const metricStore = new InMemoryMetricExporter(AggregationTemporality.CUMULATIVE);
  const tracerProvider = new TracerProvider({
    resource,
    spanProcessors: [
      new SimpleSpanProcessor({ exporter: spanStore }),
      ...(useOtlp ? [new BatchSpanProcessor({ exporter: new OTLPTraceExporter() })] : []),
    ],
  });
  const meterProvider = new MeterProvider({
    resource,
    readers: [metricStore, ...(useOtlp ? [new OTLPMetricExporter()] : [])].map(
      (exporter) => new PeriodicExportingMetricReader({ exporter }),
    ),
  });
  const loggerProvider = new LoggerProvider({
    resource,
    processors: useOtlp ? [new BatchLogRecordProcessor({ exporter: new OTLPLogExporter() })] : [],
  });

  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  trace.setGlobalTracerProvider(tracerProvider);
  metrics.setGlobalMeterProvider(meterProvider);
  logs.setGlobalLoggerProvider(loggerProvider);

  return async () => {
    const spans = spanStore.getFinishedSpans();
    for (const result of await Promise.allSettled(
      [tracerProvider, meterProvider, loggerProvider].map((provider) => provider.shutdown()),
    )) {
      if (result.status === 'rejected') console.error(`The OTLP export failed: ${result.reason}`);
    }
    return {
      spans,
      metrics:
        metricStore
          .getMetrics()
          .at(-1)
          ?.scopeMetrics.flatMap((scope) => scope.metrics) ?? [],
    };
  };
}
