import { readFileSync } from 'node:fs';
import { SpanKind, ValueType } from '@opentelemetry/api';
import { DataPointType } from '@opentelemetry/sdk-metrics';
import { SamplingDecision } from '@opentelemetry/sdk-trace';
import * as attributesEntry from 'genai-conventions/attributes';
import { beforeAll, describe, expect, test } from 'vitest';
import { hasShared, sharedPath } from '../support/shared';
import { createTelemetry } from '../support/telemetry';
import { upstreamSchemaErrors } from '../support/upstream-schemas';
import { fullValues, levelOf, propertyOf, readOlderModel, readPinnedModel } from './upstream-model';

const constants = { ...attributesEntry };
const OPERATION = 'gen_ai.operation.name';
const PROVIDER = 'gen_ai.provider.name';
const INFERENCE = 'gen_ai.client.inference';
const TOOL = 'execute_tool <toolName>';
const memory = (builder, operation) => [builder, 'gen_ai.memory.client', operation, operation];

/** Builder, upstream's span, operation, the name that upstream's note gives, other fixed values. */
const BUILDERS = [
  ['chat', INFERENCE, 'chat', 'chat <requestModel>'],
  ['generateContent', INFERENCE, 'generate_content', 'generate_content <requestModel>'],
  ['textCompletion', INFERENCE, 'text_completion', 'text_completion <requestModel>'],
  ['embeddings', 'gen_ai.embeddings.client', 'embeddings', 'embeddings <requestModel>'],
  ['retrieval', 'gen_ai.retrieval.client', 'retrieval', 'retrieval <dataSourceId>'],
  ['fetchResponse', 'gen_ai.fetch_response.client', 'fetch_response', 'fetch_response'],
  memory('createMemoryStore', 'create_memory_store'),
  memory('deleteMemoryStore', 'delete_memory_store'),
  memory('createMemory', 'create_memory'),
  memory('updateMemory', 'update_memory'),
  memory('upsertMemory', 'upsert_memory'),
  memory('searchMemory', 'search_memory'),
  memory('deleteMemory', 'delete_memory'),
  ['createAgent', 'gen_ai.create_agent.client', 'create_agent', 'create_agent <agentName>'],
  ['invokeAgent', 'gen_ai.invoke_agent.internal', 'invoke_agent', 'invoke_agent <agentName>'],
  ['invokeRemoteAgent', 'gen_ai.invoke_agent.client', 'invoke_agent', 'invoke_agent <agentName>'],
  ['invokeWorkflow', 'gen_ai.invoke_workflow.internal', 'invoke_workflow', 'invoke_workflow <workflowName>'],
  ['plan', 'gen_ai.plan.internal', 'plan', 'plan <agentName>'],
  ['executeTool', 'gen_ai.execute_tool.internal', 'execute_tool', TOOL],
  ['loadSkill', 'gen_ai.execute_tool.load_skill.internal', 'execute_tool', `${TOOL} <skillName>`],
  [
    'readSkillResource',
    'gen_ai.execute_tool.read_skill_resource.internal',
    'execute_tool',
    `${TOOL} <skillName> <skillResourceName>`,
  ],
  [
    'executeCommand',
    'gen_ai.execute_tool.command.internal',
    'execute_tool',
    `${TOOL} <skillName> <skillResourceName>`,
  ],
  ['mcpClient', 'mcp.client', undefined, '<mcpMethodName> <toolName>'],
  ['mcpServer', 'mcp.server', undefined, '<mcpMethodName> <toolName>'],
  ['openaiChat', `openai.${INFERENCE}`, 'chat', 'chat <requestModel>', { [PROVIDER]: 'openai' }],
  [
    'openaiTextCompletion',
    `openai.${INFERENCE}`,
    'text_completion',
    'text_completion <requestModel>',
    { [PROVIDER]: 'openai' },
  ],
  [
    'openaiFetchResponse',
    'openai.fetch_response.client',
    'fetch_response',
    'fetch_response',
    { [PROVIDER]: 'openai', 'openai.api.type': 'responses' },
  ],
  ['anthropicChat', `anthropic.${INFERENCE}`, 'chat', 'chat <requestModel>', { [PROVIDER]: 'anthropic' }],
  [
    'awsBedrockChat',
    `aws.bedrock.${INFERENCE}`,
    'chat',
    'chat <requestModel>',
    { [PROVIDER]: 'aws.bedrock' },
  ],
  [
    'azureAiInferenceChat',
    `azure.ai.${INFERENCE}`,
    'chat',
    'chat <requestModel>',
    { [PROVIDER]: 'azure.ai.inference', 'azure.resource_provider.namespace': 'Microsoft.CognitiveServices' },
  ],
].map(([builder, type, operation, name, fixed]) => ({
  builder,
  type,
  operation,
  name,
  fixed: { ...(operation && { [OPERATION]: operation }), ...fixed },
}));

describe.skipIf(!hasShared)("against upstream's own model", () => {
  let model;
  beforeAll(() => {
    model = readPinnedModel();
  });

  function runFully(telemetry, { builder, type, fixed }) {
    const { values, written } = fullValues(model, model.spans.get(type).uses, [
      OPERATION,
      'error.type',
      ...Object.keys(fixed),
    ]);
    const span = telemetry.genai[builder].start(values);
    span.chunk();
    span.chunk();
    span.fail(new RangeError());
    const isStream = 'gen_ai.request.stream' in written;
    return {
      ...written,
      ...fixed,
      ...(isStream && { 'gen_ai.request.stream': true }),
      'error.type': 'RangeError',
    };
  }

  test('there is a builder for every span and every operation, and no other', () => {
    const { metrics: _metrics, events: _events, ...builders } = createTelemetry().genai;
    expect(Object.keys(builders).sort()).toEqual(BUILDERS.map(({ builder }) => builder).sort());
    expect(new Set(BUILDERS.map(({ type }) => type))).toEqual(new Set(model.spans.keys()));
    const operations = model.attributes.get(OPERATION).type.members.map(({ value }) => value);
    expect(new Set(BUILDERS.flatMap(({ operation }) => operation ?? []))).toEqual(new Set(operations));
  });

  test('there is a constant for every attribute, enum value, metric and event', () => {
    const constant = (id) => id.toUpperCase().replaceAll('.', '_');
    const keys = new Set([
      ...model.ownKeys,
      ...[...model.spans.values(), ...model.events.values()].flatMap(({ uses }) =>
        uses.map(({ ref }) => ref),
      ),
    ]);
    expect(keys.size).toBe(89 + 18);
    for (const key of keys) {
      const { type } = model.attributes.get(key);
      const exported = constants[`ATTR_${constant(key)}`];
      expect(type === 'template[string]' ? exported('x') : `${exported}.x`).toBe(`${key}.x`);
      for (const { id, value } of type.members ?? [])
        expect(constants[`${constant(key)}_VALUE_${constant(id)}`]).toBe(value);
    }
    for (const { name } of model.metrics.values()) expect(constants[`METRIC_${constant(name)}`]).toBe(name);
    for (const { name } of model.events.values()) expect(constants[`EVENT_${constant(name)}`]).toBe(name);
  });

  test.each(BUILDERS)('$builder writes every attribute of its span, and no other', async (entry) => {
    let sampled;
    const sampler = {
      shouldSample: (_context, _traceId, _name, _kind, attributes) => {
        sampled = { ...attributes };
        return { decision: SamplingDecision.RECORD_AND_SAMPLED };
      },
    };
    const telemetry = createTelemetry({ captureContent: true }, { sampler });
    const expected = runFully(telemetry, entry);
    const upstream = model.spans.get(entry.type);
    const span = telemetry.onlySpan();

    expect(span.attributes).toEqual({
      ...expected,
      ...(span.attributes['gen_ai.response.finish_reasons'] && {
        'gen_ai.response.finish_reasons': expect.arrayContaining(['a', 'b']),
      }),
    });
    expect(span.name).toBe(entry.name);
    expect(span.kind).toBe(SpanKind[upstream.kind.toUpperCase()]);
    expect(span.instrumentationScope.schemaUrl).toBe(
      'https://opentelemetry.io/schemas/gen-ai-dev/1.42.0-dev',
    );
    for (const { ref, sampling_relevant } of upstream.uses) {
      if (sampling_relevant) expect(sampled).toHaveProperty([ref]);
      if (model.attributes.get(ref).type === 'any')
        expect(upstreamSchemaErrors(ref, JSON.parse(span.attributes[ref]))).toEqual([]);
    }

    for (const { descriptor, dataPoints } of await telemetry.metrics()) {
      const refined = [...model.metrics.values()].findLast(
        ({ id, name }) => name === descriptor.name && (id === name || entry.builder.startsWith('openai')),
      );
      const keys = refined.uses.filter((use) => levelOf(use) !== 'opt_in').map(({ ref }) => ref);
      const known = keys.filter((key) => key in span.attributes || key === 'gen_ai.token.modality');
      for (const point of dataPoints) expect(Object.keys(point.attributes).sort()).toEqual(known.sort());
    }
  });

  test.each(BUILDERS)('$builder writes no opt-in attribute by default', (entry) => {
    const telemetry = createTelemetry();
    runFully(telemetry, entry);
    const optIn = model.spans.get(entry.type).uses.filter((use) => levelOf(use) === 'opt_in');
    const keys = Object.keys(telemetry.onlySpan().attributes);
    expect(keys.filter((key) => optIn.some(({ ref }) => key.startsWith(ref)))).toEqual([]);
  });

  test('every metric has its instrument, unit, value type, attributes and buckets', async () => {
    const bucketRows = readFileSync(sharedPath('upstream/genai-pin/PROVENANCE.md'), 'utf8')
      .match(/^\| `(gen_ai|mcp)\..*/gm)
      .map((row) => row.split('|'));
    const bucketsOf = (name) => {
      const row = bucketRows.find(([, names]) =>
        names.includes(name.startsWith('mcp') ? '`mcp.' : `\`${name}\``),
      );
      return (row[2].includes('the same') ? bucketRows[0] : row)[2].split(',').map(Number);
    };
    expect(new Set([...model.metrics.values()].map(({ name }) => name)).size).toBe(23);

    for (const metric of model.metrics.values()) {
      const telemetry = createTelemetry({ captureContent: true });
      const { values, written } = fullValues(model, metric.uses);
      const isCounter = metric.instrument === 'counter';
      telemetry.genai.metrics[propertyOf(metric.id.replace('.gen_ai.', '.'))][isCounter ? 'add' : 'record'](
        3,
        values,
      );

      const [{ descriptor, dataPointType, dataPoints }] = await telemetry.metrics();
      const isInt = metric.annotations?.code_generation.metric_value_type === 'int';
      expect(descriptor).toMatchObject({
        name: metric.name,
        unit: metric.unit,
        valueType: isInt ? ValueType.INT : ValueType.DOUBLE,
      });
      expect(dataPointType).toBe(isCounter ? DataPointType.SUM : DataPointType.HISTOGRAM);
      expect(dataPoints[0].attributes).toEqual(written);
      if (!isCounter) expect(dataPoints[0].value.buckets.boundaries).toEqual(bucketsOf(metric.name));
    }
  });

  test('every event has its attributes', () => {
    for (const event of model.events.values()) {
      const telemetry = createTelemetry({ captureContent: 'event' });
      const { values, written } = fullValues(model, event.uses);
      telemetry.genai.events[propertyOf(event.name)].emit({
        ...values,
        exceptionStacktrace: '    at f (a.js:1:1)',
      });
      const [record] = telemetry.logs();
      expect(record.eventName).toBe(event.name);
      expect(Object.keys(record.attributes).sort()).toEqual(Object.keys(written).sort());
    }
  });

  describe("conventions: 'v1.41'", () => {
    test.each(BUILDERS)(
      '$builder writes the older names, and content that the older schemas accept',
      async (entry) => {
        const older = readOlderModel();
        const telemetry = createTelemetry({ captureContent: 'span_and_event', conventions: 'v1.41' });
        const pinned = runFully(telemetry, entry);
        const span = telemetry.onlySpan();
        expect(span.instrumentationScope.schemaUrl).toBe('https://opentelemetry.io/schemas/1.41.1');
        expect(Object.keys(span.attributes)).toHaveLength(Object.keys(pinned).length);

        for (const { attributes } of [span, ...telemetry.logs()]) {
          expect(attributes).not.toHaveProperty(['gen_ai.usage.cache_write.input_tokens']);
          expect(attributes).not.toHaveProperty(['gen_ai.retrieval.top_k']);
          for (const [key, value] of Object.entries(attributes)) {
            if (!(key in pinned) && !key.startsWith('exception.')) expect(older.keys).toContain(key);
            if (!/messages|instructions|definitions|documents/.test(key)) continue;
            expect(
              upstreamSchemaErrors(key, typeof value === 'string' ? JSON.parse(value) : value, 'v1.41'),
            ).toEqual([]);
          }
        }
        for (const { descriptor, dataPoints } of await telemetry.metrics()) {
          if (!/^(gen_ai\.client|mcp)\./.test(descriptor.name)) continue;
          const metric = older.metrics.get(descriptor.name);
          expect(metric?.unit).toBe(descriptor.unit);
          const keys = dataPoints
            .flatMap(({ attributes }) => Object.keys(attributes))
            .filter((key) => !key.startsWith('openai.'));
          expect(metric.uses.map(({ ref }) => ref)).toEqual(expect.arrayContaining(keys));
        }
      },
    );
  });
});
