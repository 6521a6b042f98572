import { isRecord } from '../../runtime/guard';
import { count, decodeSegment, fields, integer, number, text, texts } from '../core/json';
import type { ModelRequest, Route } from '../core/mapper';
import type { ModalityCounts, Usage } from '../core/usage';

/** Azure names the deployment in the path, and then needs no model in the body. */
export function routeOf(url: URL, bodyKeys?: readonly string[]): Route {
  const model = decodeSegment(/\/(?:deployments|engines)\/([^/]+)\//.exec(url.pathname)?.[1]);
  return { model, bodyKeys };
}

export function outputTypeOf(format: unknown): ModelRequest['outputType'] {
  const { type } = fields(format);
  if (type === 'json_object' || type === 'json_schema') return 'json';
  return type === 'text' ? 'text' : undefined;
}

/** The parameters that Chat Completions and Completions share. */
export function readSampling(value: unknown): ModelRequest {
  const body = fields(value);
  return {
    model: text(body.model),
    stream: body.stream === true,
    maxTokens: integer(body.max_completion_tokens) ?? integer(body.max_tokens),
    choiceCount: integer(body.n),
    temperature: number(body.temperature),
    topP: number(body.top_p),
    topK: number(body.top_k),
    stopSequences: texts(body.stop),
    frequencyPenalty: number(body.frequency_penalty),
    presencePenalty: number(body.presence_penalty),
    seed: integer(body.seed) ?? integer(body.random_seed),
    serviceTier: text(body.service_tier),
  };
}

/** Reads `usage` in the spelling of Chat Completions, of Responses, and of the compatible vendors. */
export function readUsage(reported: unknown, usage: Usage): void {
  if (!isRecord(reported)) return;
  const input = fields(
    reported.prompt_tokens_details ?? reported.input_tokens_details ?? reported.prompt_token_details,
  );
  const output = fields(reported.completion_tokens_details ?? reported.output_tokens_details);
  const cached = count(input.cached_tokens);
  const vendorCached =
    count(reported.prompt_cache_hit_tokens) ??
    count(reported.num_cached_tokens) ??
    count(reported.cached_tokens);

  usage.input = count(reported.prompt_tokens) ?? count(reported.input_tokens) ?? usage.input;
  usage.output = count(reported.completion_tokens) ?? count(reported.output_tokens) ?? usage.output;
  usage.total = count(reported.total_tokens) ?? usage.total;
  usage.cacheRead =
    (cached || vendorCached) ?? cached ?? count(reported.cache_read_input_tokens) ?? usage.cacheRead;
  usage.cacheWrite =
    count(input.cache_write_tokens) ??
    count(input.cache_creation_input_tokens) ??
    count(reported.cache_creation_input_tokens) ??
    usage.cacheWrite;
  usage.reasoning = count(output.reasoning_tokens) ?? count(reported.reasoning_tokens) ?? usage.reasoning;
  usage.inputByModality = byModality(input, usage.inputByModality);
  usage.outputByModality = byModality(output, usage.outputByModality);
  usage.cacheReadByModality = byModality(input.cached_tokens_details, usage.cacheReadByModality);
}

function byModality(value: unknown, earlier: ModalityCounts | undefined): ModalityCounts {
  const details = fields(value);
  return {
    text: count(details.text_tokens) ?? earlier?.text,
    image: count(details.image_tokens) ?? earlier?.image,
    audio: count(details.audio_tokens) ?? earlier?.audio,
  };
}
