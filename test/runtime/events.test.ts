import { expect, test } from 'vitest';
import { createTelemetry } from '../support/telemetry';

const chat = { providerName: 'openai', requestModel: 'm' };

test('a failed client operation emits the exception event, at WARN, within its span', () => {
  const { genai, logs, onlySpan } = createTelemetry();
  genai.embeddings.start(chat).fail(Object.assign(new TypeError('text'), { code: 'bad_input' }));
  expect(logs()).toMatchObject([
    {
      eventName: 'gen_ai.client.operation.exception',
      severityNumber: 13,
      spanContext: onlySpan().spanContext(),
      hrTime: onlySpan().endTime,
    },
  ]);
  expect(logs()[0].attributes).toEqual({ 'exception.type': 'TypeError' });
});

test('a cancelled call, a failed tool and a failed agent in this process emit none', () => {
  const { genai, logs, spans } = createTelemetry();
  genai.chat.start(chat).cancel();
  genai.executeTool.start({ toolName: 't' }).fail(new Error());
  genai.invokeAgent.start({ agentName: 'a' }).fail(new Error());
  expect(spans()).toHaveLength(3);
  expect(logs()).toEqual([]);
});

test("the details event has the span's attributes and structured content, at DEBUG", () => {
  const { genai, logs, onlySpan } = createTelemetry({ captureContent: 'event' });
  const inputMessages = [{ role: 'user', parts: [{ type: 'text', content: 'Hi' }] }];
  genai.chat.start({ ...chat, content: () => ({ inputMessages }) }).end({ usageInputTokens: 2 });
  expect(logs()).toMatchObject([
    {
      eventName: 'gen_ai.client.inference.operation.details',
      severityNumber: 5,
      spanContext: onlySpan().spanContext(),
    },
  ]);
  expect(logs()[0].attributes).toEqual({ ...onlySpan().attributes, 'gen_ai.input.messages': inputMessages });
});

test('an evaluation is parented to the span that it judges, active or long ended', () => {
  const { genai, logs, spans } = createTelemetry();
  const judged = genai.chat.start(chat);
  judged.end();
  genai.chat.run(chat, () => {
    genai.events.evaluationResult.emit(
      { evaluationName: 'relevance', evaluationScoreValue: 0 },
      { context: judged.context },
    );
    genai.events.evaluationResult.emit({ evaluationName: 'tone' });
  });
  expect(logs().map(({ spanContext }) => spanContext)).toEqual(spans().map((span) => span.spanContext()));
  expect(logs()[0].attributes).toEqual({
    'gen_ai.evaluation.name': 'relevance',
    'gen_ai.evaluation.score.value': 0,
  });
});
