import { SpanStatusCode } from '@opentelemetry/api';
import { allMappers, callTarget, recognise, startModelCall } from 'genai-conventions/protocols';
import { describe, expect, it } from 'vitest';
import { findingsOf } from '../support/conforms';
import { hasShared } from '../support/shared';
import { createTelemetry } from '../support/telemetry';
import { recordedExchanges, replayFetch, requestOf } from '../support/traffic';
import { upstreamSchemaErrors } from '../support/upstream-schemas';
import { CAPTURE, contentOf, drain, factsOf, finishOf, instrumented, outputParts, usageOf } from './harness';

const CONTENT = ['input.messages', 'output.messages', 'system_instructions', 'tool.definitions'];

async function replay(exchange, options, read = drain, chunkSize = undefined) {
  const telemetry = instrumented(replayFetch(exchange, chunkSize), options);
  await read(await telemetry.fetch(...requestOf(exchange)));

  return telemetry.onlySpan();
}

function expectedFinish({ expect: want, status }) {
  if (want.responseStatus === 'completed') return [want.toolCalls ? 'tool_calls' : 'stop'];
  if (want.responseStatus === 'incomplete') return ['length'];
  // An attribute holds strings, also where Vertex AI sends a number.
  return want.finishReasons?.map(String) ?? (want.error && status === 200 ? ['error'] : undefined);
}

function expectRecordedValues(span, exchange) {
  const { expect: want, id, method, protocol } = exchange;
  const { attributes } = span;
  const isEmbeddings = protocol === 'openai-embeddings';
  const tokens = isEmbeddings
    ? { in: want.inputTokens }
    : {
        in: want.inputTokens,
        out: want.outputTokens,
        read: want.cacheReadTokens,
        write: want.cacheWriteTokens,
        think: want.reasoningTokens,
      };
  expect
    .soft(
      {
        requestModel: attributes['gen_ai.request.model'],
        responseModel: attributes['gen_ai.response.model'],
        responseId: attributes['gen_ai.response.id'],
        status: attributes['gen_ai.response.status'],
        finish: finishOf(span),
        tokens: usageOf(span),
        error: [span.status.code === SpanStatusCode.ERROR, 'error.type' in attributes],
      },
      id,
    )
    .toEqual({
      requestModel: want.requestModel,
      responseModel: want.responseModel,
      responseId: isEmbeddings ? undefined : want.responseId,
      status: method === 'GET' ? want.responseStatus : undefined,
      finish: expectedFinish(exchange),
      tokens: method === 'GET' ? {} : tokens,
      error: [want.error, want.error],
    });
}

describe.skipIf(!hasShared)('recorded traffic', () => {
  it('gives the expected values and no content with capture off', async () => {
    const exchanges = recordedExchanges();
    expect(exchanges.length).toBeGreaterThanOrEqual(300);
    for (const exchange of exchanges) {
      const span = await replay(exchange, {});
      expectRecordedValues(span, exchange);
      expect(CONTENT.filter((name) => contentOf(span, name))).toEqual([]);
    }
  });

  it('gives the expected values, text and tool calls with capture on, valid against upstream', async () => {
    for (const exchange of recordedExchanges()) {
      const span = await replay(exchange, CAPTURE);
      expectRecordedValues(span, exchange);
      const ofType = (type) => outputParts(span).filter((part) => part.type === type);
      const text = ofType('text').map((part) => part.content);
      const calls = ofType('tool_call').map(({ name, arguments: args }) => ({
        name,
        arguments: args,
      }));
      expect.soft(text.join(''), exchange.id).toBe(exchange.expect.text ?? '');
      expect.soft(calls, exchange.id).toEqual(exchange.expect.toolCalls ?? []);
      if (exchange.request && exchange.protocol !== 'openai-embeddings') {
        expect.soft(contentOf(span, 'input.messages')?.length, exchange.id).toBeGreaterThan(0);
      }
      for (const name of CONTENT.filter((key) => contentOf(span, key))) {
        expect.soft(upstreamSchemaErrors(`gen_ai.${name}`, contentOf(span, name)), exchange.id).toEqual([]);
      }
    }
  });

  it('conforms, except where the provider itself reports more reasoning than output', async () => {
    for (const exchange of recordedExchanges()) {
      const telemetry = instrumented(replayFetch(exchange), { captureContent: 'span_and_event' });
      await drain(await telemetry.fetch(...requestOf(exchange)));
      const violations = (await findingsOf(telemetry)).filter(({ level }) => level === 'violation');
      const { reasoningTokens, outputTokens } = exchange.expect;
      expect
        .soft([...new Set(violations.map(({ id }) => id))], exchange.id)
        .toEqual(reasoningTokens > outputTokens ? ['token-subset'] : []);
    }
  });

  it('gives the same span however the body is cut and read', async () => {
    for (const exchange of recordedExchanges()) {
      const facts = factsOf(await replay(exchange, CAPTURE));
      const whole = (response) =>
        response[exchange.responseBase64 ? 'blob' : exchange.stream ? 'text' : 'json']();
      expect(factsOf(await replay(exchange, CAPTURE, drain, 61)), exchange.id).toEqual(facts);
      expect(factsOf(await replay(exchange, CAPTURE, whole)), exchange.id).toEqual(facts);
    }
  });

  it.each([{}, CAPTURE])('gives the same span as parsing every event, with %o', async (options) => {
    for (const exchange of recordedExchanges().filter(({ stream, response }) => stream && response)) {
      const url = new URL(exchange.url);
      const { mapper, route } = recognise(allMappers, exchange.method, url);
      const { genai, onlySpan } = createTelemetry(options);
      const call = startModelCall(genai, callTarget(mapper, { url, route }), JSON.parse(exchange.request));
      for (const [, data] of exchange.response.matchAll(/^data: ?(\{[^\r\n]*)/gm))
        call.event(JSON.parse(data));
      call.end();
      expect(factsOf(await replay(exchange, options)), exchange.id).toEqual(factsOf(onlySpan()));
    }
  });
});
