import { createGenAI, type GenAI, type GenAIOptions } from 'genai-conventions';
import { instrumentFetch } from 'genai-conventions/fetch';
import { exchanges } from '../workloads/protocols';
import { replying } from '../workloads/wire';

export interface Features {
  readonly capture?: boolean;
  /** `usual` is all but the per-chunk histogram, which no peer has. */
  readonly metrics?: 'none' | 'usual' | 'all';
}

const METRICS: Record<NonNullable<Features['metrics']>, GenAIOptions['metrics']> = {
  none: false,
  usual: { clientInferenceTimePerOutputChunk: false },
  all: true,
};

const WARM_UP_CALLS = 50;

/** A `genai` that has seen several builders and every protocol, so that no call site knows only one shape. */
export async function warmGenAI({ capture = false, metrics = 'usual' }: Features): Promise<GenAI> {
  const genai = createGenAI({ name: 'bench', captureContent: capture, metrics: METRICS[metrics] });
  for (let call = 0; call < WARM_UP_CALLS; call++) {
    await genai.invokeAgent.run({ agentName: 'planner', conversationId: 'c1' }, async () => {
      genai.retrieval.start({ dataSourceId: 'notes' }).end();
      genai.embeddings.start({ providerName: 'cohere', requestModel: 'e' }).end({ usageInputTokens: 8 });
      genai.executeTool.run({ toolName: 'clock' }, () => {});
    });
  }
  for (const exchangeOf of Object.values(exchanges)) {
    const exchange = exchangeOf({ prompt: 1, tools: 1, chunks: 5 });
    const send = instrumentFetch(genai, { fetch: replying(exchange) });
    const init = { method: 'POST', body: JSON.stringify(exchange.request) };
    for (let call = 0; call < WARM_UP_CALLS; call++) await (await send(exchange.url, init)).arrayBuffer();
  }
  return genai;
}
