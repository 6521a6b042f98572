import { count, fields, integer, text, texts } from '../core/json';
import type { Mapper } from '../core/mapper';
import type { Reply } from '../core/reply';
import { routeOf } from './common';

/** OpenAI Embeddings, also as Azure, Mistral and Voyage speak it. */
export const openaiEmbeddings: Mapper = {
  name: 'openai-embeddings',
  operation: 'embeddings',
  provider: 'openai',

  match(method, url) {
    const known = method === 'POST' && /\/embeddings\/?$/.test(url.pathname);
    return known ? routeOf(url, ['model', 'input']) : undefined;
  },

  readRequest(value) {
    const body = fields(value);
    return {
      model: text(body.model),
      encodingFormats: texts(body.encoding_format),
      dimensions: integer(body.dimensions) ?? integer(body.output_dimension),
    };
  },

  readResponse: readEmbeddings,
  readEvent: readEmbeddings,
};

function readEmbeddings(value: unknown, reply: Reply): void {
  const body = fields(value);
  const usage = fields(body.usage);
  reply.identify(body.id, body.model);
  reply.noteError(body.error);
  reply.usage.total = count(usage.total_tokens);
  // Every token of an embedding is input, and Voyage reports only the total.
  reply.usage.input = count(usage.prompt_tokens) ?? count(usage.input_tokens) ?? reply.usage.total;
}
