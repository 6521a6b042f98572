// Source files for the compiler: the same spans, written with builders and with plain attributes.

const BUILDER_HEAD = `import { createGenAI } from 'genai-conventions';
const genai = createGenAI({ name: 'app' });`;

const PLAIN_HEAD = `import { SpanKind, trace } from '@opentelemetry/api';
const tracer = trace.getTracer('app');`;

type Values = Readonly<Record<string, string>>;

interface CallSite {
  readonly builder: string;
  readonly start: Values;
  readonly end: Values;
}

/** Values are source text. */
const callSites = (n: number): CallSite[] => [
  {
    builder: 'chat',
    start: { providerName: "'openai'", requestModel: `'m${n}'`, serverAddress: "'h'", serverPort: '443' },
    end: { responseId: `'r${n}'`, usageInputTokens: `${n}`, responseFinishReasons: "['stop']" },
  },
  {
    builder: 'embeddings',
    start: { providerName: "'cohere'", requestModel: `'m${n}'` },
    end: { usageInputTokens: `${n}` },
  },
  { builder: 'executeTool', start: { toolName: `'t${n}'` }, end: { toolCallId: `'c${n}'` } },
  { builder: 'invokeAgent', start: { agentName: `'a${n}'` }, end: { conversationId: `'c${n}'` } },
];

const literal = (values: Values, prefix = ''): string =>
  `{ ${Object.entries(values).map(([name, value]) => `'${prefix}${name}': ${value}`)} }`;

function source(head: string, count: number, write: (site: CallSite) => string): string {
  const sites = Array.from({ length: count }, (_, n) => callSites(n)[n % 4] ?? []).flat();
  return [head, ...sites.map((site, n) => `export function call${n}(): void { ${write(site)} }`)].join('\n');
}

export const withBuilders = (count: number): string =>
  source(
    BUILDER_HEAD,
    count,
    ({ builder, start, end }) =>
      `const span = genai.${builder}.start(${literal(start)}); span.end(${literal(end)});`,
  );

export const withPlainAttributes = (count: number): string =>
  source(PLAIN_HEAD, count, ({ builder, start, end }) => {
    const options = `{ kind: SpanKind.CLIENT, attributes: ${literal(start, 'gen_ai.')} }`;
    return `const span = tracer.startSpan('${builder}', ${options}); span.setAttributes(${literal(end, 'gen_ai.')}); span.end();`;
  });
