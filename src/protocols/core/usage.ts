import { plus } from './json';

export interface ModalityCounts {
  text?: number;
  image?: number;
  audio?: number;
}

/** Token counters as the provider reports them. In a stream, each keeps its latest number. */
export interface Usage {
  input?: number;
  output?: number;
  total?: number;
  /** Cache counts that are a share of `input`. */
  cacheRead?: number;
  cacheWrite?: number;
  /** Cache counts that come on top of `input` (Anthropic, Bedrock). */
  extraCacheRead?: number;
  extraCacheWrite?: number;
  /** Cache writes by lifetime. */
  cacheWrite5m?: number;
  cacheWrite1h?: number;
  /** Tool results fed back to the model, on top of `input` (Gemini). */
  toolInput?: number;
  /** Reasoning that is a share of `output`, unless `total` shows otherwise. */
  reasoning?: number;
  /** Reasoning that comes on top of `output`, unless `total` shows otherwise (Gemini). */
  extraReasoning?: number;
  /** What summarising the context used: billed, and in none of the counters above (Anthropic). */
  compaction?: Usage;
  inputByModality?: ModalityCounts;
  toolInputByModality?: ModalityCounts;
  cacheReadByModality?: ModalityCounts;
  outputByModality?: ModalityCounts;
}

/** Counts as the conventions define them: the last three are shares of the first two. */
export interface TokenCounts {
  input: number | undefined;
  output: number | undefined;
  cacheRead: number | undefined;
  cacheWrite: number | undefined;
  reasoning: number | undefined;
}

export function tokenCounts(usage: Usage): TokenCounts {
  const summary = usage.compaction && tokenCounts(usage.compaction);
  const cached = plus(usage.extraCacheRead, usage.extraCacheWrite);
  const input = plus(plus(usage.input, usage.toolInput), cached);
  return {
    input: plus(input, summary?.input),
    output: plus(outputWithReasoning(usage, input ?? 0), summary?.output),
    cacheRead: plus(plus(usage.cacheRead, usage.extraCacheRead), summary?.cacheRead),
    cacheWrite: plus(plus(usage.cacheWrite, usage.extraCacheWrite), summary?.cacheWrite),
    reasoning: usage.reasoning ?? usage.extraReasoning,
  };
}

/** Vendors disagree on whether `output` holds the reasoning; their own total settles it. */
function outputWithReasoning(usage: Usage, input: number): number | undefined {
  const { output, total, reasoning, extraReasoning } = usage;
  const visible = output ?? 0;
  if (extraReasoning !== undefined) {
    const included = input + visible === total && extraReasoning <= visible;
    return included ? visible : visible + extraReasoning;
  }
  return reasoning && input + visible + reasoning === total ? visible + reasoning : output;
}
