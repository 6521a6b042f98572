import type { FinishReason } from '../../../generated/content';

/** The reason of a choice that never finished. */
export const UNFINISHED: FinishReason = 'error';

const MEANINGS: readonly (readonly [FinishReason, RegExp])[] = [
  ['stop', /^(?:stop(?:_sequence)?|end_turn|eos|completed?)$/i],
  ['tool_call', /^(?:tool_calls?|function_call|tool_use)$/i],
  ['length', /^(?:length|max_(?:output_)?tokens|model_context_window_exceeded)$/i],
  [
    'content_filter',
    /^(?:content_filter(?:ed)?|refusal|guardrail_intervened|(?:image_)?safety|recitation|blocklist|prohibited_content|spii|language)$/i,
  ],
  ['error', /^(?:error|malformed_function_call|unexpected_tool_call|too_many_tool_calls)$/i],
];

/** A provider's own finish reason, in the vocabulary of output messages. */
export const normaliseFinishReason = (reason: string, otherwise = 'stop'): string =>
  MEANINGS.find(([, words]) => words.test(reason))?.[0] ?? otherwise;
