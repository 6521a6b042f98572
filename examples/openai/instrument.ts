import type { GenAI } from 'genai-conventions';
import {
  callTarget,
  type Mapper,
  openaiChat,
  openaiCompletions,
  openaiEmbeddings,
  openaiResponses,
  startModelCall,
} from 'genai-conventions/protocols';
import { traceCall } from 'genai-conventions/stream';
import type OpenAI from 'openai';

interface Resource {
  create(body: object, options?: OpenAI.RequestOptions): unknown;
}

const instrumented = new WeakSet<OpenAI>();

/**
 * Traces a client's chat, responses, completions and embeddings. `parse()`, `stream()` and `runTools()` call
 * `create`, and retries happen within it, so each call to a model is one span.
 */
export function instrumentOpenAI<Client extends OpenAI>(genai: GenAI, client: Client): Client {
  if (instrumented.has(client)) return client;
  instrumented.add(client);
  const secrets = () => (client.apiKey ? [client.apiKey] : []);

  function instrument(resource: Resource, mapper: Mapper): void {
    const target = callTarget(mapper, { url: client.baseURL });
    const create = resource.create.bind(resource);
    resource.create = (body, options) => {
      const call = startModelCall(genai, target, body, { secrets });
      return traceCall(call, () => create(body, options), { signal: options?.signal });
    };
  }

  instrument(client.chat.completions, openaiChat);
  instrument(client.responses, openaiResponses);
  instrument(client.completions, openaiCompletions);
  instrument(client.embeddings, openaiEmbeddings);
  return client;
}
