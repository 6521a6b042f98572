import { count, fields, integer, items, plus } from '../core/json';
import type { Mapper } from '../core/mapper';
import type { Reply } from '../core/reply';
import { camelFields, readPath } from './common';

/** Gemini `embedContent` and `batchEmbedContents`, and Vertex AI's `predict` on an embedding model. */
export const geminiEmbeddings: Mapper = {
  name: 'gemini-embeddings',
  operation: 'embeddings',
  provider: 'gcp.gen_ai',

  match(method, url) {
    const { model, verb } = readPath(url);
    const embeds =
      verb === 'embedContent' ||
      verb === 'batchEmbedContents' ||
      (verb === 'predict' && model?.includes('embedding'));
    return method === 'POST' && embeds ? { model } : undefined;
  },

  readRequest(value) {
    const body = camelFields(value);
    const request = camelFields(items(body.requests)[0] ?? body);
    const config = camelFields(request.embedContentConfig ?? request.parameters);
    return {
      dimensions: integer(request.outputDimensionality ?? config.outputDimensionality ?? config.dimension),
    };
  },

  readResponse: readEmbeddings,
  readEvent: readEmbeddings,
};

function readEmbeddings(value: unknown, reply: Reply): void {
  const body = fields(value);
  const usage = fields(body.usageMetadata);
  let sum: number | undefined;
  for (const entry of items(body.predictions ?? body.embeddings).map(fields)) {
    sum = plus(sum, count(camelFields(fields(entry.embeddings ?? entry).statistics).tokenCount));
  }
  reply.noteError(body.error);
  reply.usage.input = count(usage.promptTokenCount) ?? count(usage.totalTokenCount) ?? sum;
}
