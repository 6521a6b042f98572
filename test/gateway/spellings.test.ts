import { expect, test } from 'vitest';
import { chatReply, messageReply, OPENAI, PATHS, setUp } from './harness';

const gemini = { candidates: [{ finishReason: 'STOP' }], usageMetadata: { promptTokenCount: 50 } };
const bedrock = { stopReason: 'end_turn', usage: { inputTokens: 4, outputTokens: 1 } };
const anthropic = messageReply({ usage: { input_tokens: 7, cache_read_input_tokens: 900 } });

test.each([
  [['google', 'vertex_ai', 'generateContent', 'generate_content'], gemini, 50],
  [['converse', 'aws.bedrock', 'bedrock_converse'], bedrock, 4],
  [['Anthropic', 'anthropic.messages'], anthropic, 907],
  [['chat_completions', 'chat/completions', 'openai_chat'], chatReply(), 10],
])('the protocols %j are one', (protocols, reply, tokens) => {
  for (const protocol of protocols) {
    const attributes = setUp().serve({ path: PATHS.responses, target: { ...OPENAI, protocol }, reply });
    expect([attributes['gen_ai.usage.input_tokens'], attributes['error.type']]).toEqual([tokens, undefined]);
  }
});

test.each([
  ['Azure OpenAI', 'azure.ai.openai'],
  ['azureOpenAI', 'azure.ai.openai'],
  ['aws-bedrock', 'aws.bedrock'],
  ['vertex-ai', 'gcp.vertex_ai'],
])('the adapter %s is %s', (adapter, name) => {
  expect(setUp().serve({ target: { ...OPENAI, adapter } })['gen_ai.provider.name']).toBe(name);
});
