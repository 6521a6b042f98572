import { expect, test } from 'vitest';
import { planTrip } from '../../examples/agent/plan-trip';
import { expectConforms } from '../support/conforms';
import { createTelemetry } from '../support/telemetry';

const idOf = (span) => span.spanContext().spanId;
const named = (spans, name) => spans.find((span) => span.name === name);

/** A span and all beneath it, as indented names. */
const outline = (spans, span, indent = '') => [
  indent + span.name,
  ...spans
    .filter(({ parentSpanContext }) => parentSpanContext?.spanId === idOf(span))
    .flatMap((child) => outline(spans, child, `${indent}  `)),
];

test.each([false, true])('callbacks alone give one tree, with content: %s', async (captureContent) => {
  const telemetry = createTelemetry({ captureContent });
  expect(await planTrip(telemetry.genai)).toBe('Take a raincoat.');
  const spans = telemetry.spans();
  expect(outline(spans, named(spans, 'invoke_agent planner'))).toEqual([
    'invoke_agent planner',
    '  search_memory',
    '  chat script-1',
    '  execute_tool load_skill packing',
    '  chat script-1',
    '  invoke_agent researcher',
    '    search_memory',
    '    chat script-1',
    '    execute_tool forecast',
    '      tools/call forecast',
    '    chat script-1',
    '    create_memory',
    '  chat script-1',
    '  create_memory',
  ]);
  expect(named(spans, 'execute_tool forecast').attributes).toMatchObject({
    'gen_ai.agent.name': 'researcher',
    'gen_ai.conversation.id': 'trip-1',
    'mcp.method.name': 'tools/call',
  });

  const byAgent = async (metric) =>
    Object.fromEntries(
      (await telemetry.points(metric)).map(({ attributes, value }) => [
        attributes['gen_ai.agent.name'],
        value.sum,
      ]),
    );
  expect(await byAgent('gen_ai.invoke_agent.inference_calls')).toEqual({ planner: 3, researcher: 2 });
  expect(await byAgent('gen_ai.invoke_agent.tool_calls')).toEqual({ planner: 1, researcher: 1 });
  expect(telemetry.logs().map(({ eventName, spanContext }) => [eventName, spanContext.spanId])).toEqual(
    ['researcher', 'planner'].map((agent) => [
      'gen_ai.evaluation.result',
      idOf(named(spans, `invoke_agent ${agent}`)),
    ]),
  );
  expect(telemetry.openSpans()).toEqual([]);
  await expectConforms(telemetry);
});

test('an error fails its step and the agent above', async () => {
  const telemetry = createTelemetry();
  const script = [{ text: '', action: { kind: 'skill', name: 'flying' } }];
  await expect(planTrip(telemetry.genai, script)).rejects.toThrow('no skill');
  const failed = telemetry.spans().filter(({ attributes }) => attributes['error.type'] === 'RangeError');
  expect(failed.map(({ name }) => name)).toEqual(['execute_tool load_skill flying', 'invoke_agent planner']);
  await expectConforms(telemetry);
});
