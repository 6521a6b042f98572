import { INPUT_TOKENS, OUTPUT_TOKENS, REPLY } from './conversation';

const SPANS_PER_LINE = 500;

function span(index: number): object {
  const messages = [{ role: 'user', parts: [{ type: 'text', content: REPLY }] }];
  const values = {
    'gen_ai.operation.name': { stringValue: 'chat' },
    'gen_ai.provider.name': { stringValue: 'mistral_ai' },
    'gen_ai.request.model': { stringValue: 'mistral-large' },
    'gen_ai.response.id': { stringValue: `cmpl-${index}` },
    'gen_ai.response.finish_reasons': { arrayValue: { values: [{ stringValue: 'stop' }] } },
    'gen_ai.usage.input_tokens': { intValue: String(INPUT_TOKENS) },
    'gen_ai.usage.output_tokens': { intValue: String(OUTPUT_TOKENS) },
    'gen_ai.input.messages': { stringValue: JSON.stringify(messages) },
    'server.address': { stringValue: 'api.mistral.ai' },
    'server.port': { intValue: '443' },
  };
  return {
    traceId: (index + 1).toString(16).padStart(32, '0'),
    spanId: (index + 1).toString(16).padStart(16, '0'),
    name: 'chat mistral-large',
    kind: 3,
    startTimeUnixNano: '1767225600000000000',
    endTimeUnixNano: '1767225601000000000',
    attributes: Object.entries(values).map(([key, value]) => ({ key, value })),
  };
}

/** Conforming spans, as the Collector's file exporter writes them: one batch a line. */
export function otlpLines(count: number): string {
  const lines = Array.from({ length: count / SPANS_PER_LINE }, (_, line) => {
    const spans = Array.from({ length: SPANS_PER_LINE }, (_, at) => span(line * SPANS_PER_LINE + at));
    return JSON.stringify({ resourceSpans: [{ scopeSpans: [{ scope: { name: 'app' }, spans }] }] });
  });
  return lines.join('\n');
}
