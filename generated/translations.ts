// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { Translation } from './definitions';
import * as field from './fields';
import * as metric from './metrics';
import { embeddingsSpan } from './spans/embeddings';

/** The older spellings that the `conventions` option can choose. */
export type Conventions = 'v1.41';

export const translations: Readonly<Record<Conventions, Translation>> = {
  'v1.41': {
    schemaUrl: 'https://opentelemetry.io/schemas/1.41.1',
    keys: [
      [field.usageCacheWriteInputTokens, 'gen_ai.usage.cache_creation.input_tokens'],
      [field.retrievalTopK, 'gen_ai.request.top_k'],
    ],
    metrics: [
      [
        metric.clientInferenceDuration,
        { name: 'gen_ai.client.operation.duration', description: 'How long a client operation took.' },
      ],
      [
        metric.clientOperationDuration,
        { name: 'gen_ai.client.operation.duration', description: 'How long a client operation took.' },
      ],
      [metric.clientInferenceTimeToFirstChunk, { name: 'gen_ai.client.operation.time_to_first_chunk' }],
      [metric.clientInferenceTimePerOutputChunk, { name: 'gen_ai.client.operation.time_per_output_chunk' }],
      [
        metric.clientInferenceOperationInputTokens,
        {
          name: 'gen_ai.client.token.usage',
          description: 'Tokens of one model call.',
          labels: { 'gen_ai.token.type': 'input' },
        },
      ],
      [
        metric.clientInferenceOperationOutputTokens,
        {
          name: 'gen_ai.client.token.usage',
          description: 'Tokens of one model call.',
          labels: { 'gen_ai.token.type': 'output' },
        },
      ],
    ],
    droppedMetrics: [
      metric.clientInferenceUsageInputTokens,
      metric.clientInferenceUsageOutputTokens,
      metric.clientInferenceUsageCacheReadInputTokens,
      metric.clientInferenceUsageCacheWriteInputTokens,
      metric.clientInferenceUsageReasoningOutputTokens,
    ],
    addedMetrics: [[embeddingsSpan, [metric.clientInferenceOperationInputTokens]]],
    requiredMembers: [
      [field.outputMessages, ['finish_reason']],
      [field.retrievalDocuments, ['id', 'score']],
    ],
  },
};
