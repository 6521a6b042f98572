// Each `@ts-expect-error` is wrong code that must be refused; every other line is right code that must compile.

import { SpanKind } from '@opentelemetry/api';
import {
  type AnySpan,
  type ChatStart,
  type ChatUpdate,
  createGenAI,
  resourceAttributes,
  type SpanOf,
} from 'genai-conventions';
import { expectTypeOf, test } from 'vitest';

const genai = createGenAI({ name: 'types' });
const chat = { providerName: 'openai', requestModel: 'm' };
const span = genai.chat.start(chat);
declare const maybe: string | undefined;
declare const flag: boolean;

test('a required attribute is a required property', () => {
  genai.executeTool.start({ toolName: 't' });
  genai.fetchResponse.start({ providerName: 'openai', responseId: 'r' });
  genai.awsBedrockChat.start({ requestModel: 'm', awsBedrockGuardrailId: 'g' });
  // @ts-expect-error
  genai.chat.start({ requestModel: 'm' });
  // @ts-expect-error
  genai.chat.start({ providerName: maybe, requestModel: 'm' });
  // @ts-expect-error
  genai.chat.start({ providerName: null, requestModel: 'm' });
  // @ts-expect-error
  genai.executeTool.start({});
  // @ts-expect-error
  genai.executeTool.run({}, () => 1);
  // @ts-expect-error
  genai.fetchResponse.start({ providerName: 'openai' });
  // @ts-expect-error
  genai.awsBedrockChat.start({ requestModel: 'm' });
  // @ts-expect-error
  genai.openaiChat.start({ requestModel: undefined });
  // @ts-expect-error
  genai.mcpClient.start({});
});

test('a conditional part of the name must be mentioned, and may be absent', () => {
  genai.chat.start({ providerName: 'p', requestModel: undefined });
  genai.chat.start({ providerName: 'p', requestModel: null });
  genai.invokeAgent.start({ agentName: maybe });
  genai.retrieval.start({ dataSourceId: maybe });
  genai.invokeWorkflow.start({ workflowName: null });
  genai.loadSkill.start({ toolName: 't' });
  genai.readSkillResource.start({ toolName: 't' });
  genai.executeCommand.start({ toolName: 't' });
  genai.searchMemory.start({});
  const withoutModel = { providerName: 'p' };
  // @ts-expect-error
  genai.chat.start(withoutModel);
  // @ts-expect-error
  genai.embeddings.start({ ...withoutModel });
  // @ts-expect-error
  genai.chat.start({ providerName: 'p', ...(flag ? { requestModel: 'm' } : {}) });
  // @ts-expect-error
  genai.invokeAgent.start({});
  // @ts-expect-error
  genai.plan.start({});
  // @ts-expect-error
  genai.retrieval.start({});
  // @ts-expect-error
  genai.invokeWorkflow.start({});
});

test('MCP asks for a target only on the methods that have one', () => {
  genai.mcpClient.start({ mcpMethodName: 'ping' });
  genai.mcpClient.start({ mcpMethodName: 'vendor/other' });
  genai.mcpClient.start({ mcpMethodName: String(maybe) });
  genai.mcpClient.start({ mcpMethodName: 'tools/call', toolName: maybe });
  genai.mcpServer.start({ mcpMethodName: 'prompts/get', promptName: 'p' });
  const call = { mcpMethodName: 'tools/call' } as const;
  // @ts-expect-error
  genai.mcpClient.start({ mcpMethodName: 'tools/call' });
  // @ts-expect-error
  genai.mcpServer.start(call);
  // @ts-expect-error
  genai.mcpServer.start({ mcpMethodName: 'prompts/get', toolName: 't' });
  // @ts-expect-error
  genai.mcpClient.start({ mcpMethodName: flag ? 'ping' : 'tools/call' });
});

test('an address needs its port mentioned, and a prompt version its name', () => {
  genai.chat.start({ ...chat, serverAddress: 'h', serverPort: 443 });
  genai.chat.start({ ...chat, serverAddress: 'h', serverPort: undefined });
  genai.chat.start({ ...chat, serverAddress: undefined });
  genai.chat.start({ ...chat, ...(flag ? { serverAddress: 'h', serverPort: 1 } : {}) });
  genai.azureAiInferenceChat.start({ requestModel: 'm', serverAddress: 'h' });
  genai.mcpClient.start({ mcpMethodName: 'ping', serverAddress: 'h' });
  genai.chat.start({ ...chat, promptName: 'p', promptVersion: '1' });
  genai.chat.start({ ...chat, promptName: 'p' });
  const address = { serverAddress: 'h' };
  // @ts-expect-error
  genai.chat.start({ ...chat, serverAddress: 'h' });
  // @ts-expect-error
  genai.embeddings.start({ ...chat, ...address });
  // @ts-expect-error
  genai.searchMemory.start(address);
  // @ts-expect-error
  genai.searchMemory.start({}).end(address);
  // @ts-expect-error
  genai.chat.start({ ...chat, ...(flag ? address : {}) });
  // @ts-expect-error
  genai.chat.start({ ...chat, promptVersion: '1' });
  // @ts-expect-error
  span.set({ promptVersion: '1' });
  // @ts-expect-error
  genai.metrics.serverRequestDuration.record(1, { operationName: 'chat', providerName: 'p', ...address });
});

test('the error type comes only from fail', () => {
  span.fail(new Error());
  span.fail('anything', { errorType: 'timeout', usageInputTokens: 1 }, { endTime: 1 });
  // @ts-expect-error
  genai.chat.start({ ...chat, errorType: 'x' });
  // @ts-expect-error
  span.end({ errorType: 'x' });
  // @ts-expect-error
  span.set({ responseId: 'r', errorType: 'x' });
  // @ts-expect-error
  span.cancel({ errorType: 'x' });
  // @ts-expect-error
  span.fail(new Error(), { errorType: 'x', toolName: 't' });
});

test('what a builder fixes cannot be passed', () => {
  // @ts-expect-error
  genai.chat.start({ ...chat, operationName: 'chat' });
  // @ts-expect-error
  genai.openaiChat.start(chat);
  // @ts-expect-error
  genai.mcpClient.start({ mcpMethodName: 'ping', operationName: 'execute_tool' });
});

test('a sampling-relevant attribute is accepted by start only', () => {
  const late = { responseId: 'r', requestModel: 'm' };
  // @ts-expect-error
  span.set({ requestModel: 'm' });
  // @ts-expect-error
  span.end(late);
  // @ts-expect-error
  span.end({ ...chat, usageInputTokens: 1 });
  // @ts-expect-error
  genai.executeTool.start({ toolName: 't' }).end({ toolType: 'function' });
  // @ts-expect-error
  genai.plan.start({ agentName: 'a' }).end({ agentName: 'b' });
});

test('an attribute of another span is refused, through variables, spreads and unions too', () => {
  const usage = { usageInputTokens: 1, usageOutputTokens: 2 };
  const embeddings = genai.embeddings.start(chat);
  embeddings.end({ usageInputTokens: 1 });
  span.end(usage);
  // @ts-expect-error
  embeddings.end({ usageOutputTokens: 2 });
  // @ts-expect-error
  embeddings.end(usage);
  // @ts-expect-error
  embeddings.set({ responseModel: 'm', ...usage });
  // @ts-expect-error
  embeddings.end({ responseModel: 'm', ...(flag && usage) });
  // @ts-expect-error
  embeddings.end({} as { responseModel: string } | typeof usage);
  const fetched = genai.fetchResponse.start({ providerName: 'p', responseId: 'r' });
  // @ts-expect-error
  fetched.end({ responseModel: 'm', usageInputTokens: 1 });
  // @ts-expect-error
  genai.chat.start({ ...chat, openaiApiType: 'responses' });
  // @ts-expect-error
  genai.chat.start({ ...chat, requestTemprature: 1 });
  // @ts-expect-error
  genai.chat.run(chat, (inner) => inner.set({ responseId: 'r', toolName: 't' }));
});

test('values have their types; enums are open; absent and readonly values are welcome', () => {
  const stops = ['a', 'b'] as const;
  genai.chat.start({
    providerName: 'my.provider',
    requestModel: 'm',
    outputType: 'video',
    requestStopSequences: stops,
  });
  genai.chat.start({
    ...chat,
    requestSeed: null,
    requestTopK: undefined,
    requestStream: false,
    content: undefined,
  });
  const values: ChatStart = chat;
  const update: ChatUpdate = { responseFinishReasons: stops };
  genai.chat.start(values).end(update);
  span.end();
  span.end({});
  span.end({ responseFinishReasons: [maybe, null] });
  span.set(flag ? { responseId: 'r' } : undefined);
  span.end(undefined, { endTime: new Date() });
  span.end(flag ? { responseId: 'r' } : undefined);
  // @ts-expect-error
  span.end({ usageInputTokens: '12' });
  // @ts-expect-error
  span.end({ responseFinishReasons: 'stop' });
});

test('a kind can be chosen only where the conventions allow two', () => {
  genai.chat.start(chat, { kind: SpanKind.INTERNAL });
  genai.searchMemory.start({}, { kind: SpanKind.INTERNAL, links: [], attributes: { tenant: 't' } });
  // @ts-expect-error
  genai.chat.start(chat, { kind: SpanKind.SERVER });
  // @ts-expect-error
  genai.embeddings.start(chat, { kind: SpanKind.INTERNAL });
});

test('run returns what its function returns, and spans can be stored', () => {
  expectTypeOf(genai.plan.run({ agentName: 'a' }, () => 1)).toEqualTypeOf<number>();
  expectTypeOf(genai.plan.run({ agentName: 'a' }, async () => 'a')).toEqualTypeOf<Promise<string>>();
  const stored: SpanOf<'chat'> = span;
  const mixed: AnySpan[] = [stored, genai.plan.start({ agentName: 'a' })];
  for (const item of mixed) item.end();
  const embeddings = genai.embeddings.start(chat);
  const either = flag ? stored : embeddings;
  either.end();
  either.fail(new Error());
  // @ts-expect-error
  either.end({ usageOutputTokens: 1 });
  // @ts-expect-error
  const posing: SpanOf<'chat'> = embeddings;
  const refined: SpanOf<'chat'> = genai.openaiChat.start({ requestModel: 'm' });
  mixed.push(posing, refined);
});

test('metrics, events and entities have their levels too', () => {
  const labels = { operationName: 'chat', providerName: 'p' };
  genai.metrics.serverRequestDuration.record(1, { ...labels, errorType: 'x' });
  genai.metrics.clientInferenceUsageInputTokens.add(1, { ...labels, tokenModality: 'text' });
  genai.events.evaluationResult.emit({ evaluationName: 'e' }, { context: span.context });
  genai.events.clientOperationException.emit({ exceptionType: 'E' });
  genai.events.clientOperationException.emit({ exceptionMessage: 'm', exceptionType: maybe });
  resourceAttributes.mainAgent({ mainAgentId: 'a' });
  // @ts-expect-error
  genai.metrics.serverRequestDuration.record(1, { operationName: 'chat' });
  // @ts-expect-error
  genai.metrics.serverRequestDuration.record(1, { ...labels, responseId: 'r' });
  // @ts-expect-error
  genai.metrics.clientInferenceUsageInputTokens.add(1, labels);
  // @ts-expect-error
  genai.events.evaluationResult.emit({ evaluationScoreValue: 1 });
  // @ts-expect-error
  genai.events.clientOperationException.emit({ exceptionStacktrace: 's' });
  // @ts-expect-error
  genai.events.clientOperationException.emit({ exceptionType: undefined });
  // @ts-expect-error
  resourceAttributes.mainAgent({ mainAgentName: 'a' });
  // @ts-expect-error
  createGenAI({ name: 'n', metrics: { noSuchMetric: false } });
});
