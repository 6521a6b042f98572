import { type Attributes, context, trace } from '@opentelemetry/api';
import type OpenAI from 'openai';
import { recordInference, secondsSince, startClientSpan, timeToFirstChunk } from './by-hand';
import type { Features } from './ours';

type Params = OpenAI.ChatCompletionCreateParams;
type Head = Omit<OpenAI.ChatCompletion, 'choices' | 'object'> | OpenAI.ChatCompletionChunk;
type Reply = OpenAI.ChatCompletion | AsyncIterable<OpenAI.ChatCompletionChunk>;
export type Create = (params: Params) => Promise<Reply>;

const messageOf = (role: string, content: unknown): object => ({ role, parts: [{ type: 'text', content }] });

/** Traces `create` on its parsed objects, with the attributes and points that the package writes. */
export function traceByHand(create: Create, { capture, metrics }: Features): Create {
  return async (params) => {
    const start = performance.now();
    const span = startClientSpan(`chat ${params.model}`, {
      'gen_ai.operation.name': 'chat',
      'gen_ai.provider.name': 'openai',
      'gen_ai.request.model': params.model,
      'gen_ai.request.temperature': params.temperature ?? undefined,
      'gen_ai.request.max_tokens': params.max_completion_tokens ?? undefined,
      'openai.api.type': 'chat_completions',
      'server.address': 'api.openai.com',
      'server.port': 443,
    });
    const isCaptured = capture && span.isRecording();
    if (isCaptured) {
      const messages = params.messages.map(({ role, content }) => messageOf(role, content));
      span.setAttribute('gen_ai.input.messages', JSON.stringify(messages));
    }

    function end(head: Head | undefined, reason: string, text: unknown, firstChunk?: number): void {
      const usage = head?.usage;
      if (!head || !usage) throw new Error('The reply has no usage');
      span.setAttributes({
        'gen_ai.response.id': head.id,
        'gen_ai.response.model': head.model,
        'gen_ai.response.finish_reasons': [reason],
        'gen_ai.response.time_to_first_chunk': firstChunk,
        'gen_ai.request.stream': params.stream ?? undefined,
        'gen_ai.usage.input_tokens': usage.prompt_tokens,
        'gen_ai.usage.output_tokens': usage.completion_tokens,
        'gen_ai.usage.cache_read.input_tokens': usage.prompt_tokens_details?.cached_tokens,
        'gen_ai.usage.audio.input_tokens': usage.prompt_tokens_details?.audio_tokens,
        'gen_ai.usage.reasoning.output_tokens': usage.completion_tokens_details?.reasoning_tokens,
        'gen_ai.usage.audio.output_tokens': usage.completion_tokens_details?.audio_tokens,
        'openai.response.service_tier': head.service_tier ?? undefined,
        'openai.response.system_fingerprint': head.system_fingerprint,
      });
      if (isCaptured)
        span.setAttribute('gen_ai.output.messages', JSON.stringify([messageOf('assistant', text)]));
      span.end();
      if (metrics === 'none') return;
      const labels: Attributes = {
        'gen_ai.operation.name': 'chat',
        'gen_ai.provider.name': 'openai',
        'gen_ai.request.model': params.model,
        'gen_ai.response.model': head.model,
        'server.address': 'api.openai.com',
        'server.port': 443,
      };
      if (firstChunk !== undefined) timeToFirstChunk.record(firstChunk, labels);
      const refined = Object.assign({}, labels, {
        'openai.response.service_tier': head.service_tier ?? undefined,
        'openai.response.system_fingerprint': head.system_fingerprint,
      });
      recordInference(refined, secondsSince(start), usage.prompt_tokens, usage.completion_tokens);
    }

    async function* watch(chunks: AsyncIterable<OpenAI.ChatCompletionChunk>) {
      let last: Head | undefined;
      let firstChunk: number | undefined;
      let reason = '';
      let text = '';
      for await (const chunk of chunks) {
        firstChunk ??= secondsSince(start);
        last = chunk;
        reason = chunk.choices[0]?.finish_reason ?? reason;
        if (isCaptured) text += chunk.choices[0]?.delta.content ?? '';
        yield chunk;
      }
      end(last, reason, text, firstChunk);
    }

    const reply = await context.with(trace.setSpan(context.active(), span), create, undefined, params);
    if (Symbol.asyncIterator in reply) return watch(reply);
    end(reply, reply.choices[0]?.finish_reason ?? '', reply.choices[0]?.message.content);
    return reply;
  };
}
