import { describe, expect, it } from 'vitest';
import { findingsOf } from '../support/conforms';
import { createTelemetry } from '../support/telemetry';

const VALUES = {
  providerName: 'openai',
  requestModel: 'gpt-4o',
  toolName: 'search',
  agentName: 'planner',
  workflowName: 'trip',
  responseId: 'r1',
  mcpMethodName: 'tools/call',
  awsBedrockGuardrailId: 'g1',
  skillName: 'pdf',
  skillResourceName: 'forms.md',
  retrievalTopK: 3,
  serverAddress: 'localhost',
  serverPort: 8080,
  content: () => ({
    inputMessages: [{ role: 'user', parts: [{ type: 'text', content: 'Hi' }] }],
    outputMessages: [{ role: 'assistant', parts: [{ type: 'text', content: 'Hello' }] }],
    promptVariable: { city: 'Oslo' },
    toolCallArguments: { query: 'x' },
    toolCallResult: 'sunny',
  }),
};
const USAGE = { usageInputTokens: 12, usageOutputTokens: 3, usageCacheWriteInputTokens: 4 };

describe.each([undefined, 'v1.41'])('with the conventions %s', (conventions) => {
  it('finds nothing in what any builder writes, whatever the outcome', async () => {
    const telemetry = createTelemetry({ conventions, captureContent: 'span_and_event' });
    const builders = Object.values(telemetry.genai).filter((member) => member?.start);
    for (const builder of builders) {
      builder.start(VALUES).end(USAGE);
      builder.start(VALUES).fail(new RangeError('no'));
      builder.start(VALUES).cancel();
    }
    expect(builders.length).toBeGreaterThan(20);
    expect(await findingsOf(telemetry, { conventions: conventions ?? 'pin' })).toEqual([]);
  });

  it("lifts on metrics and events what a provider's refinement lifts on the span", async () => {
    const telemetry = createTelemetry({ conventions, captureContent: 'span_and_event' });
    telemetry.genai.azureAiInferenceChat
      .start({ requestModel: 'm', serverAddress: 'localhost', content: VALUES.content })
      .end(USAGE);
    expect(telemetry.logs()).toHaveLength(1);
    expect(await findingsOf(telemetry, { conventions: conventions ?? 'pin' })).toEqual([]);
  });
});
