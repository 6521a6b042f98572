import { createHmac, randomBytes } from 'node:crypto';
import { OTLPMetricExporter } from '@opentelemetry/exporter-metrics-otlp-http';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { MeterProvider, PeriodicExportingMetricReader } from '@opentelemetry/sdk-metrics';
import {
  BatchSpanProcessor,
  ParentBasedSampler,
  type Sampler,
  SamplingDecision,
  type SpanProcessor,
  TracerProvider,
} from '@opentelemetry/sdk-trace';
import { createGenAI } from 'genai-conventions';
import { ATTR_AISIX_REQUEST_ID, createGateway, type Gateway } from 'genai-conventions/gateway';

const VERSION = '0.1.0';

export interface TelemetryOptions {
  /** The base URL of an OTLP/HTTP receiver. Without one, nothing is sent. */
  otlpEndpoint?: string | undefined;
  /** The share of requests to trace, from 0 to 1. Metrics count all of them. */
  sampleRate?: number;
  captureContent?: boolean;
  spanProcessors?: SpanProcessor[];
}

/** One decision for each request. The salt keeps a caller from choosing an id that is, or is never, traced. */
function byRequestId(rate: number): Sampler {
  const salt = randomBytes(16);
  return {
    shouldSample(_context, _traceId, _name, _kind, attributes) {
      const hash = createHmac('sha256', salt).update(String(attributes[ATTR_AISIX_REQUEST_ID])).digest();
      const isSampled = hash.readUInt32BE() % 10_000 < Math.round(rate * 10_000);
      return { decision: isSampled ? SamplingDecision.RECORD_AND_SAMPLED : SamplingDecision.NOT_RECORD };
    },
    toString: () => `ByRequestId{${rate}}`,
  };
}

export function startTelemetry(options: TelemetryOptions): { gateway: Gateway; shutdown(): Promise<void> } {
  const { otlpEndpoint, sampleRate = 1, captureContent, spanProcessors = [] } = options;
  const resource = resourceFromAttributes({ 'service.name': 'example-gateway', 'service.version': VERSION });
  const receivers = otlpEndpoint ? [otlpEndpoint.replace(/\/$/, '')] : [];

  // The caller's sampled flag is ignored; the spans beneath a request follow its SERVER span.
  const root = byRequestId(sampleRate);
  const tracerProvider = new TracerProvider({
    resource,
    sampler: new ParentBasedSampler({ root, remoteParentSampled: root, remoteParentNotSampled: root }),
    spanProcessors: [
      ...spanProcessors,
      ...receivers.map(
        (base) => new BatchSpanProcessor({ exporter: new OTLPTraceExporter({ url: `${base}/v1/traces` }) }),
      ),
    ],
  });
  const meterProvider = new MeterProvider({
    resource,
    readers: receivers.map(
      (base) =>
        new PeriodicExportingMetricReader({
          exporter: new OTLPMetricExporter({ url: `${base}/v1/metrics` }),
        }),
    ),
  });

  const genai = createGenAI({
    name: 'example-gateway',
    version: VERSION,
    tracerProvider,
    meterProvider,
    captureContent,
    // The names that AISIX writes, and that most back ends read.
    conventions: 'v1.41',
  });
  return {
    gateway: createGateway(genai, { exporterName: 'otlp', upstreamResponseHeaders: ['x-request-id'] }),
    async shutdown() {
      await Promise.all([tracerProvider.shutdown(), meterProvider.shutdown()]);
    },
  };
}
