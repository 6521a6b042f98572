import type { GenAI } from 'genai-conventions';
import { traceCall } from 'genai-conventions/stream';
import type { ChatRequest, ChatResponse, EmbedRequest, EmbedResponse, Message } from 'ollama';
import { inputOf, outputOf } from './messages';

interface Client {
  chat(request: ChatRequest): Promise<ChatResponse | AsyncIterable<ChatResponse>>;
  embed(request: EmbedRequest): Promise<EmbedResponse>;
}

/** Traces `chat` and `embed` with the builders alone. `host` is the client's, which it does not show. */
export function instrumentOllama(genai: GenAI, client: Client, host: string): void {
  const { hostname, port, protocol } = new URL(host);
  const server = {
    providerName: 'ollama',
    serverAddress: hostname,
    serverPort: Number(port || (protocol === 'https:' ? 443 : 80)),
  };

  const chat = client.chat.bind(client);
  client.chat = (request) => {
    const options = request.options ?? {};
    const span = genai.chat.start({
      ...server,
      requestModel: request.model,
      requestStream: request.stream,
      requestMaxTokens: options.num_predict,
      requestTemperature: options.temperature,
      requestTopP: options.top_p,
      requestTopK: options.top_k,
      requestSeed: options.seed,
      requestStopSequences: options.stop,
      outputType: request.format ? 'json' : undefined,
      content: () => inputOf(request),
    });

    // A whole reply has the shape of a chunk, so one function reads both.
    let reply: Message | undefined;
    const read = ({ message, ...chunk }: ChatResponse) => {
      if (!reply || chunk.done) {
        span.set({
          responseModel: chunk.model,
          responseFinishReasons: chunk.done ? [chunk.done_reason] : undefined,
          usageInputTokens: chunk.prompt_eval_count,
          usageOutputTokens: chunk.eval_count,
        });
      }
      reply ??= { role: 'assistant', content: '' };
      if (span.contentLimit > 0) append(reply, message, span.contentLimit);
    };
    return traceCall(span, () => chat(request), {
      onEvent: read,
      onResult: read,
      beforeEnd: () => span.set({ content: () => reply && outputOf(reply) }),
    });
  };

  const embed = client.embed.bind(client);
  client.embed = (request) =>
    genai.embeddings.run({ ...server, requestModel: request.model }, async (span) => {
      const response = await embed(request);
      span.set({
        responseModel: response.model,
        usageInputTokens: response.prompt_eval_count,
        embeddingsDimensionCount: response.embeddings?.[0]?.length,
      });
      return response;
    });
}

/** Keeps the leading text, so that a long stream takes no more memory than will be recorded. */
function append(reply: Message, { content, thinking, tool_calls }: Message, limit: number): void {
  if (reply.content.length < limit) reply.content += content ?? '';
  reply.thinking ??= '';
  if (reply.thinking.length < limit) reply.thinking += thinking ?? '';
  if (tool_calls) reply.tool_calls = [...(reply.tool_calls ?? []), ...tool_calls];
}
