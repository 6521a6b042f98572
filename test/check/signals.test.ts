import { resourceFromAttributes } from '@opentelemetry/resources';
import {
  assertConforms,
  ConformanceError,
  checkLogs,
  checkMetrics,
  checkSpans,
} from 'genai-conventions/testing';
import { describe, expect, it } from 'vitest';
import { createSdk, createTelemetry } from '../support/telemetry';
import { CHAT, chat, findingsOn, nestedSpans, verdicts } from './samples';

const DURATION = 'gen_ai.client.inference.duration';
const OLD_DURATION = 'gen_ai.client.operation.duration';
const OLD_TOKENS = 'gen_ai.client.token.usage';
const COUNTER = 'gen_ai.client.inference.usage.input_tokens';
const DETAILS = 'gen_ai.client.inference.operation.details';
const PIN = { conventions: 'pin' };

async function metricFindings({ name, unit = 's', make = 'Histogram', attributes = {} }, options = {}) {
  const sdk = createSdk();
  const instrument = sdk.providers.meterProvider.getMeter('sample')[`create${make}`](name, { unit });
  const set = Object.entries({ ...CHAT, ...attributes }).filter(([, value]) => value !== undefined);
  instrument[instrument.add ? 'add' : 'record'](1, Object.fromEntries(set));
  return checkMetrics(await sdk.metrics(), options);
}

function eventFindings(eventName, attributes, options = {}) {
  const sdk = createSdk();
  sdk.providers.loggerProvider.getLogger('sample').emit({ eventName, attributes });
  return checkLogs(sdk.logs(), options);
}

describe('metrics', () => {
  const counter = {
    name: COUNTER,
    unit: '{token}',
    make: 'Counter',
    attributes: { 'gen_ai.token.modality': 'text' },
  };
  const oldTokens = { name: OLD_TOKENS, unit: '{token}', attributes: { 'gen_ai.token.type': 'input' } };
  const noProvider = { 'gen_ai.provider.name': undefined };

  const of = (operation, metric) => ({
    ...metric,
    attributes: { ...metric.attributes, 'gen_ai.operation.name': operation },
  });
  const mcp = (method) => ({
    name: 'mcp.client.operation.duration',
    attributes: { ...noProvider, 'gen_ai.request.model': undefined, 'mcp.method.name': method },
  });

  it.each([
    of('rerank', { name: DURATION }),
    of('rerank', counter),
    of('execute_tool', mcp('tools/call')),
    { name: DURATION, attributes: { 'openai.response.service_tier': 'flex', 'app.tenant': 't' } },
    { name: OLD_DURATION, attributes: { 'gen_ai.operation.name': 'embeddings' } },
    counter,
  ])('passes $name', async (metric) => expect(await metricFindings(metric, PIN)).toEqual([]));

  it.each([
    ['metric-unit', { name: DURATION, unit: 'ms' }],
    ['metric-instrument', { name: DURATION, make: 'Gauge' }],
    ['metric-instrument', { ...counter, make: 'UpDownCounter' }],
    ['missing-required', { ...counter, attributes: {} }],
    ['missing-conditional', { name: DURATION, attributes: { 'server.address': 'a' } }],
    ['misplaced-attribute', { name: DURATION, attributes: { 'gen_ai.response.id': 'r' } }],
    ['wrong-type', { name: DURATION, attributes: { 'server.port': '443' } }],
    ['unknown-metric', { name: 'gen_ai.client.inference.durations' }],
    ['wrong-value', of('embeddings', { name: DURATION })],
    ['wrong-value', of('invoke_agent', { name: 'gen_ai.client.inference.time_to_first_chunk' })],
    ['wrong-value', of('fetch_response', counter)],
    ['wrong-value', of('chat', mcp('tools/call'))],
    ['misplaced-attribute', of('execute_tool', mcp('tools/list'))],
    ['outdated-metric', of('generate_content', { name: OLD_DURATION })],
    ['outdated-metric', oldTokens],
    ['outdated-metric', { name: OLD_DURATION }],
  ])('has the violation %s, case %#', async (id, metric) => {
    expect(await metricFindings(metric, PIN)).toMatchObject([{ id, level: 'violation', name: metric.name }]);
  });

  it.each([
    [oldTokens, []],
    [{ name: OLD_DURATION }, []],
    [of('embeddings', oldTokens), []],
    [of('fetch_response', oldTokens), ['violation wrong-value']],
    [{ ...oldTokens, attributes: {} }, ['violation missing-required']],
    [{ ...oldTokens, unit: 'token' }, ['violation metric-unit']],
    [{ name: OLD_DURATION, attributes: noProvider }, ['violation missing-required']],
  ])('holds an older metric to v1.41, case %#', async (metric, faults) => {
    expect(verdicts(await metricFindings(metric))).toEqual([...faults, 'warning older-conventions']);
  });

  it('asks in v1.41 for no provider where the span needs none, and refuses the newer counters', async () => {
    const options = { conventions: 'v1.41' };
    const attributes = { ...noProvider, 'gen_ai.operation.name': 'retrieval' };
    expect(await metricFindings({ name: OLD_DURATION, attributes }, options)).toEqual([]);
    expect(verdicts(await metricFindings(counter, options))).toEqual(['violation unknown-metric']);
  });

  it('holds a metric that only the pin has to the pin, however many faults it has', async () => {
    expect(verdicts(await metricFindings({ ...counter, unit: 'tokens', attributes: {} }))).toEqual([
      'violation metric-unit',
      'violation missing-required',
    ]);
  });

  it('advises on buckets', async () => {
    expect(verdicts(await metricFindings({ name: DURATION }, { advice: true }))).toContain(
      'advice metric-buckets',
    );
  });

  it("takes an exporter's resource metrics, one or many", async () => {
    const telemetry = createTelemetry();
    telemetry.genai.chat.start({ providerName: 'groq', requestModel: 'm' }).end();
    const collected = { scopeMetrics: [{ metrics: await telemetry.metrics() }] };
    expect([checkMetrics(collected), checkMetrics([collected])]).toEqual([[], []]);
  });
});

describe('events', () => {
  const messages = [{ role: 'user', parts: [{ type: 'text', content: 'Hi' }], name: undefined }];

  it('passes structured content', () => {
    expect(eventFindings(DETAILS, { ...CHAT, 'gen_ai.input.messages': messages })).toEqual([]);
  });

  it.each([
    ['content-encoding', DETAILS, { ...CHAT, 'gen_ai.input.messages': JSON.stringify(messages) }],
    ['content-schema', DETAILS, { ...CHAT, 'gen_ai.input.messages': [{ role: 'user' }] }],
    ['missing-required', 'gen_ai.evaluation.result', {}],
    ['missing-conditional', 'gen_ai.client.operation.exception', {}],
    ['unknown-event', 'gen_ai.evaluation.results', {}],
    ['outdated-event', 'gen_ai.choice', {}],
    ['outdated-event', undefined, { 'event.name': 'gen_ai.user.message' }],
  ])('has the violation %s', (id, name, attributes) => {
    expect(verdicts(eventFindings(name, attributes))).toEqual([`violation ${id}`]);
  });

  it('needs no provider on the details in v1.41', () => {
    expect(eventFindings(DETAILS, { 'gen_ai.operation.name': 'chat' }, { conventions: 'v1.41' })).toEqual([]);
  });

  it("checks a span's events, which may hold JSON text", () => {
    const details = [DETAILS, { ...CHAT, 'gen_ai.input.messages': JSON.stringify(messages) }];
    const events = [details, ['exception'], ['gen_ai.content.prompt']];
    expect(verdicts(findingsOn(chat({}, { events })))).toEqual(['violation outdated-event']);
  });
});

it("checks a resource's main agent", () => {
  const resource = resourceFromAttributes({ 'gen_ai.main_agent.name': 'a' });
  const telemetry = createTelemetry({}, { resource });
  telemetry.genai.plan.start({ agentName: 'a' }).end();
  expect(checkSpans(telemetry.spans())).toMatchObject([
    { signal: 'resource', attribute: 'gen_ai.main_agent.id' },
  ]);
});

describe('assertConforms', () => {
  it('throws with each kind of violation once, its place and its fix', () => {
    const spans = nestedSpans(
      chat({ 'gen_ai.system': 'x' }),
      chat({ 'gen_ai.system': 'x', 'error.type': 'e' }),
    );
    const { traceId, spanId } = spans[0].spanContext();
    expect(() => assertConforms({ spans })).toThrow(ConformanceError);
    expect(() => assertConforms({ spans })).toThrow(
      [
        'The telemetry has 2 violations of the GenAI conventions.',
        '',
        'violation outdated-attribute (2 times): gen_ai.system is outdated',
        `  first: span "chat m" (trace ${traceId}, span ${spanId})`,
        '  fix:   Use gen_ai.provider.name.',
      ].join('\n'),
    );
  });

  it('lets warnings pass', () => {
    expect(() => assertConforms({ spans: nestedSpans(chat({ 'error.type': 'e' })) })).not.toThrow();
  });

  it('fails without GenAI telemetry, unless that is allowed', () => {
    const spans = nestedSpans({
      name: 'GET',
      attributes: { 'http.route': '/', 'gen_ai.conversation.id': 'c' },
    });
    expect(() => assertConforms({ spans })).toThrow('no GenAI telemetry');
    expect(checkSpans(spans, { allowEmpty: true })).toEqual([]);
  });

  it.each([
    [[], {}, 'must be an object'],
    [{ span: [] }, {}, 'there is no "span"'],
    [{ metrics: Promise.resolve([]) }, {}, '"metrics" must be an array'],
    [{}, { conventions: 'v9' }, '"conventions" must be one of auto, pin, v1.41'],
  ])('names a wrong argument, case %#', (telemetry, options, message) => {
    expect(() => assertConforms(telemetry, options)).toThrow(message);
  });
});
