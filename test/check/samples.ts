import { ROOT_CONTEXT, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import { checkSpans } from 'genai-conventions/testing';
import { createSdk } from '../support/telemetry';

export const CHAT = {
  'gen_ai.operation.name': 'chat',
  'gen_ai.provider.name': 'groq',
  'gen_ai.request.model': 'm',
};
export const TOKENS = { 'gen_ai.usage.input_tokens': 12, 'gen_ai.usage.output_tokens': 3 };

export const chat = (attributes = {}, rest = {}) => ({
  name: 'chat m',
  attributes: { ...CHAT, ...attributes },
  ...rest,
});

/** Real spans from their descriptions, each the child of the one before. */
export function nestedSpans(...descriptions) {
  const sdk = createSdk();
  let context = ROOT_CONTEXT;
  for (const { name, kind = 'CLIENT', attributes, failed, schemaUrl, events = [] } of descriptions) {
    const tracer = sdk.providers.tracerProvider.getTracer('sample', '1', { schemaUrl });
    const span = tracer.startSpan(name, { kind: SpanKind[kind], attributes }, context);
    if (failed) span.setStatus({ code: SpanStatusCode.ERROR });
    for (const event of events) span.addEvent(...event);
    span.end();
    context = trace.setSpan(context, span);
  }
  return sdk.spans();
}

export const findingsOn = (description, options = {}) => checkSpans(nestedSpans(description), options);
export const verdicts = (findings) => findings.map(({ level, id }) => `${level} ${id}`);

function anyValue(value) {
  if (Array.isArray(value)) return { arrayValue: { values: value.map(anyValue) } };
  if (typeof value === 'object') return value;
  if (typeof value !== 'number')
    return typeof value === 'string' ? { stringValue: value } : { boolValue: value };
  return Number.isInteger(value) ? { intValue: String(value) } : { doubleValue: value };
}

/** A span in OTLP's JSON form. An attribute that is an object is taken as its `AnyValue`. */
export const otlpSpan = ({ attributes, ...rest }) => ({
  traceId: 'a'.repeat(32),
  spanId: 'b'.repeat(16),
  kind: 3,
  ...rest,
  attributes: Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ({ key, value: anyValue(value) })),
});

export const otlpRequest = (...spans) => ({
  resourceSpans: [{ scopeSpans: [{ spans: spans.map(otlpSpan) }] }],
});
export const otlpLine = (...spans) => `${JSON.stringify(otlpRequest(...spans))}\n`;
