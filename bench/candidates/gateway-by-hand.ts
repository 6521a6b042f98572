// A gateway's three spans and its metrics by hand, with one parse of each body. Happy path only.

import { ROOT_CONTEXT, SpanKind, trace } from '@opentelemetry/api';
import { createParser } from 'eventsource-parser';
import type OpenAI from 'openai';
import { recordInference, secondsHistogram, secondsSince, timeToFirstChunk, tracer } from './by-hand';

export interface Passage {
  readonly request: { method: string; url: string; headers: Headers; body: string; clientAddress: string };
  readonly caller: { apiKeyId: string; userId: string };
  readonly upstream: { provider: string; model: string; baseUrl: string };
  readonly response: { status: number; headers: Headers };
  readonly chunks: readonly Uint8Array[];
}

type Reply = OpenAI.ChatCompletion | OpenAI.ChatCompletionChunk;

const requestDuration = secondsHistogram('gen_ai.server.request.duration');
const timeToFirstToken = secondsHistogram('gen_ai.server.time_to_first_token');
const timePerToken = secondsHistogram('gen_ai.server.time_per_output_token');
const decoder = new TextDecoder();

function readReply(chunks: Passage['chunks'], isStream: boolean): { last?: Reply; reason: string } {
  const read: ReturnType<typeof readReply> = { reason: '' };
  const take = (json: string): void => {
    read.last = JSON.parse(json);
    read.reason = read.last?.choices[0]?.finish_reason ?? read.reason;
  };
  const feed = isStream
    ? createParser({ onEvent: ({ data }) => data === '[DONE]' || take(data) }).feed
    : take;
  for (const chunk of chunks) feed(decoder.decode(chunk));
  return read;
}

export function passByHand({ request, caller, upstream, response, chunks }: Passage): void {
  const start = performance.now();
  const id = request.headers.get('x-aisix-request-id') ?? crypto.randomUUID();
  const { pathname, protocol } = new URL(request.url);
  const params: OpenAI.ChatCompletionCreateParams = JSON.parse(request.body);
  const name = `chat ${upstream.model}`;

  const server = tracer.startSpan(`${request.method} ${pathname}`, {
    kind: SpanKind.SERVER,
    attributes: {
      'aisix.request_id': id,
      'aisix.exporter_name': 'otlp',
      'aisix.operation': 'chat',
      'http.request.method': request.method,
      'http.route': pathname,
      'url.scheme': protocol.slice(0, -1),
      'url.path': pathname,
      'client.address': request.clientAddress,
      'user_agent.original': request.headers.get('user-agent') ?? undefined,
    },
  });
  const keys = { 'aisix.request_id': id, 'aisix.exporter_name': 'otlp', 'aisix.operation': 'chat' };
  const client = { kind: SpanKind.CLIENT, attributes: keys };
  const logical = tracer.startSpan(name, client, trace.setSpan(ROOT_CONTEXT, server));
  const attempt = tracer.startSpan(name, client, trace.setSpan(ROOT_CONTEXT, logical));

  const firstChunk = secondsSince(start);
  const { last, reason } = readReply(chunks, params.stream === true);
  if (!last?.usage) throw new Error('The reply has no usage');
  const { usage } = last;
  const seconds = secondsSince(start);
  const labels = {
    'gen_ai.operation.name': 'chat',
    'gen_ai.provider.name': upstream.provider,
    'gen_ai.request.model': upstream.model,
    'gen_ai.response.model': last.model,
    'server.address': 'api.openai.com',
    'server.port': 443,
  };
  const refined = Object.assign({}, labels, {
    'openai.response.service_tier': last.service_tier ?? undefined,
    'openai.response.system_fingerprint': last.system_fingerprint,
  });
  attempt.setAttributes(refined).setAttributes({
    'aisix.attempt_index': 0,
    'aisix.attempt_kind': 'initial',
    'aisix.requested_model': params.model,
    'aisix.api_key_id': caller.apiKeyId,
    'aisix.user_id': caller.userId,
    'aisix.service_tier': last.service_tier ?? undefined,
    'aisix.downstream_latency_ms': Math.floor(seconds * 1000),
    'aisix.gateway_overhead_ms': 0,
    'openai.api.type': 'chat_completions',
    'gen_ai.request.stream': params.stream ?? undefined,
    'gen_ai.request.max_tokens': params.max_completion_tokens ?? undefined,
    'gen_ai.request.temperature': params.temperature ?? undefined,
    'gen_ai.response.id': last.id,
    'gen_ai.response.finish_reasons': [reason],
    'gen_ai.usage.input_tokens': usage.prompt_tokens,
    'gen_ai.usage.output_tokens': usage.completion_tokens,
    'gen_ai.usage.audio.input_tokens': usage.prompt_tokens_details?.audio_tokens,
    'gen_ai.usage.audio.output_tokens': usage.completion_tokens_details?.audio_tokens,
    'http.response.status_code': response.status,
  });
  if (params.stream) {
    const pace = (seconds - firstChunk) / (usage.completion_tokens - 1);
    attempt.setAttribute('aisix.upstream_tpot_ms', pace * 1000);
    timeToFirstChunk.record(firstChunk, labels);
    timeToFirstToken.record(firstChunk, labels);
    timePerToken.record(pace, labels);
  }
  attempt.end();
  logical.end();
  server.setAttribute('http.response.status_code', response.status).end();
  recordInference(refined, seconds, usage.prompt_tokens, usage.completion_tokens);
  requestDuration.record(seconds, labels);
}
