import {
  JsonLogsSerializer,
  JsonMetricsSerializer,
  JsonTraceSerializer,
  ProtobufLogsSerializer,
  ProtobufMetricsSerializer,
  ProtobufTraceSerializer,
} from '@opentelemetry/otlp-transformer';
import { resourceFromAttributes } from '@opentelemetry/resources';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Checker } from '../../src/check/checker';
import { JsonDocuments } from '../../src/check/json-documents';
import { InputError, otlpItems } from '../../src/check/otlp-json';
import { decodeProtobuf } from '../../src/check/otlp-protobuf';
import { createTelemetry } from '../support/telemetry';
import { chat, nestedSpans, otlpLine, otlpRequest, TOKENS, verdicts } from './samples';

function check(request, options = {}) {
  const findings = [];
  const checker = new Checker(options, (finding) => findings.push(finding));
  for (const item of otlpItems(request)) checker.add(item);
  checker.finish();
  return findings;
}

function split(chunks, maxLength?) {
  const documents = [];
  const reader = new JsonDocuments((document) => documents.push(document), maxLength);
  for (const chunk of chunks) reader.write(chunk);
  reader.end();
  return documents;
}

describe('OTLP JSON', () => {
  it('takes a whole double as an int, but not an int as a double', () => {
    expect(check(otlpRequest(chat({ 'gen_ai.request.top_p': { intValue: 1 } })))).toEqual([]);
    const double = chat({ 'gen_ai.usage.input_tokens': { doubleValue: 12 } });
    expect(verdicts(check(otlpRequest(double)))).toEqual(['violation wrong-type']);
  });

  it("reads protobuf's own JSON: snake case, named enums and base64 ids", () => {
    const span = chat(
      {},
      { kind: 'SPAN_KIND_CLIENT', spanId: 'AAECAwQFBgc=', status: { code: 'STATUS_CODE_ERROR' } },
    );
    const text = otlpLine(span).replace(
      /([a-z])([A-Z])(?=[a-z]+":)/g,
      (_, a, b) => `${a}_${b.toLowerCase()}`,
    );
    expect(text).toContain('resource_spans');
    expect(verdicts(check(JSON.parse(text)))).toEqual(['violation missing-error-type']);
  });

  it.each([
    null,
    { data: [] },
    { resourceSpans: {} },
    { resourceSpans: [{ scopeSpans: [{ spans: [{ attributes: { a: 1 } }] }] }] },
    { resourceSpans: [{ scopeSpans: [{ spans: [{ attributes: [{ key: 'a', value: 1 }] }] }] }] },
  ])('refuses %j', (request) => expect(() => check(request)).toThrow(InputError));

  it('survives any value under any key of the conventions', () => {
    const key = fc.constantFrom(
      ...Object.keys({ ...chat().attributes, ...TOKENS }),
      'gen_ai.input.messages',
      'mcp.method.name',
    );
    const value = fc.dictionary(
      fc.constantFrom('stringValue', 'intValue', 'arrayValue', 'kvlistValue'),
      fc.jsonValue(),
    );
    fc.assert(
      fc.property(fc.dictionary(key, value), (attributes) => {
        try {
          for (const { fix } of check(otlpRequest(chat(attributes)), { advice: true }))
            expect(fix).not.toBe('');
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
    );
  });

  it('ends on spans that are each other’s parents', () => {
    const other = { name: 'x', attributes: {} };
    const request = otlpRequest(
      chat(TOKENS, { spanId: '1', parentSpanId: '2' }),
      { ...other, spanId: '2', parentSpanId: '3' },
      { ...other, spanId: '3', parentSpanId: '2' },
    );
    expect(check(request)).toEqual([]);
  });
});

describe('OTLP protobuf', () => {
  it("gives the same items as the SDK's JSON, for every signal", async () => {
    const telemetry = createTelemetry({ captureContent: 'span_and_event' });
    const inputMessages = [{ role: 'user', parts: [{ type: 'text', content: 'Grüß' }] }];
    const values = {
      providerName: 'groq',
      requestModel: 'm',
      requestSeed: -5,
      requestTopP: 0.5,
      requestStream: true,
    };
    telemetry.genai.chat
      .start({ ...values, content: () => ({ inputMessages }) })
      .end({ usageInputTokens: 2 ** 40 });
    telemetry.providers.meterProvider.getMeter('other').createGauge('load').record(1, { cpu: 1 });
    const scopeMetrics = [{ scope: { name: 'x', schemaUrl: 'url' }, metrics: await telemetry.metrics() }];
    const spans = [
      ...telemetry.spans(),
      ...nestedSpans(chat(), chat({}, { failed: true, events: [['e', { a: [1] }]] })),
    ];

    for (const [signal, data, json, protobuf] of [
      ['traces', spans, JsonTraceSerializer, ProtobufTraceSerializer],
      [
        'metrics',
        { resource: resourceFromAttributes({ a: 'b' }), scopeMetrics },
        JsonMetricsSerializer,
        ProtobufMetricsSerializer,
      ],
      ['logs', telemetry.logs(), JsonLogsSerializer, ProtobufLogsSerializer],
    ]) {
      const expected = [...otlpItems(JSON.parse(new TextDecoder().decode(json.serializeRequest(data))))];
      expect(expected.length).toBeGreaterThan(1);
      expect([...otlpItems(decodeProtobuf(signal, protobuf.serializeRequest(data)))]).toEqual(expected);
    }
  });

  it('refuses a message that is cut anywhere', () => {
    const bytes = ProtobufTraceSerializer.serializeRequest(nestedSpans(chat(TOKENS)));
    for (let length = 1; length < bytes.length; length++) {
      expect(() => decodeProtobuf('traces', bytes.subarray(0, length))).toThrow(InputError);
    }
  });
});

describe('JSON values in a text', () => {
  it('finds the same ones however they are laid out and cut', () => {
    const layout = fc.record({
      indent: fc.constantFrom('', '  ', '\t'),
      lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
      between: fc.constantFrom('', ' ', '\n', '\n\n \n', '\n\uFEFF'),
      size: fc.integer({ min: 1, max: 50 }),
    });
    const object = fc.record({ a: fc.jsonValue({ maxDepth: 2 }), b: fc.constantFrom('}"', '\\', '{[') });
    fc.assert(
      fc.property(
        fc.array(object, { maxLength: 4 }),
        layout,
        (values, { indent, lineEnd, between, size }) => {
          const texts = values.map((value) => JSON.stringify(value, null, indent));
          const text = `\uFEFF${texts.join(between)}`.replaceAll('\n', lineEnd);
          const documents = split(text.match(new RegExp(`[^]{1,${size}}`, 'g')));
          expect(documents.map(({ value }) => value)).toEqual(texts.map((one) => JSON.parse(one)));
        },
      ),
    );
  });

  it('names a line that is cut anywhere, and loses no other', () => {
    const line = otlpLine(chat());
    for (let length = 1; length < line.length - 1; length++) {
      const documents = split([line, line.slice(0, length), '\n', line]);
      expect(documents.map((document) => [document.line, 'value' in document])).toEqual([
        [1, true],
        [2, false],
        [3, true],
      ]);
    }
  });

  it('names the line of a fault in an indented file, once', () => {
    expect(split(['\n{\n  "a": 1,\n  "b" 2\n}\n'])).toEqual([{ line: 4, error: 'invalid JSON at column 7' }]);
  });

  it('refuses a value over the limit and goes on', () => {
    const line = otlpLine(chat());
    expect(split(['{"a":"', 'x'.repeat(2000), 'x"}\n', line], 1000)).toMatchObject([
      { line: 1, error: expect.stringContaining('JSON Lines') },
      { line: 2, value: JSON.parse(line) },
    ]);
  });
});
