// The values that a gateway's author sets, brought within their limits.

import { count, fields, items } from '../protocols/core/json';
import { type CarrierValues, cut, MAX_MODEL_BYTES } from '../protocols/gateway/subject';
import { cleaned } from './text';
import type { RequestValues } from './types';

const MAX_EMBEDDING_CALLS = 64;

const oneOf = (value: unknown, ...allowed: string[]): string | undefined =>
  allowed.find((word) => word === value);

/** Every member is a number or a short word, so that 64 entries stay well within 32 KiB. */
function embeddingCall(given: unknown): object {
  const call = fields(given);
  const id = call.embedding_model_id;
  const promptTokens = count(call.prompt_tokens);
  return {
    count: count(call.count) ?? 1,
    purpose: oneOf(call.purpose, 'semantic_route', 'semantic_cache', 'guardrail') ?? 'unknown',
    embedding_model_id: typeof id === 'string' && /^[\w-]{1,128}$/.test(id) ? id : 'unknown',
    prompt_tokens: promptTokens ?? 0,
    total_tokens: count(call.total_tokens) ?? promptTokens ?? 0,
    usage_source:
      oneOf(call.usage_source, 'reported', 'unavailable') ??
      (promptTokens === undefined ? 'unavailable' : 'reported'),
    latency_ms: count(Math.floor(Number(call.latency_ms))) ?? 0,
    outcome: oneOf(call.outcome, 'failed') ?? 'succeeded',
  };
}

/** Usage and errors belong to one carrier, and would be counted again on any other. */
const isOfOneCarrier = (name: string): boolean => /^(?:usage|response|audio|service|error)/.test(name);

export class GivenValues {
  /** For every carrier of the request. */
  readonly common: CarrierValues = {};
  /** For the carrier that they were set on; of a request, for its last. */
  own: (CarrierValues & Pick<RequestValues, 'errorMessage'>) | undefined;
  tags: RequestValues['tags'];
  authHeader: string | undefined;

  add(values: RequestValues | undefined): void {
    for (const name in values) {
      const value: unknown = values[name as keyof RequestValues];
      if (value !== undefined && value !== null) this.#take(name, value);
    }
  }

  #take(name: string, value: unknown): void {
    const { common } = this;
    switch (name) {
      case 'apiKeyName':
        common[name] = cleaned(value);
        break;
      case 'clientIdentity':
        common[name] = cut(value);
        break;
      case 'requestedModel':
        common[name] = cut(value, MAX_MODEL_BYTES);
        break;
      case 'tags':
        this.tags = { ...this.tags, ...(fields(value) as RequestValues['tags']) };
        break;
      case 'authHeader':
        this.authHeader = String(value).toLowerCase();
        break;
      case 'gatewayEmbeddingCalls': {
        const kept = items(value).slice(0, MAX_EMBEDDING_CALLS).map(embeddingCall);
        this.own = {
          ...this.own,
          gatewayEmbeddingCalls: kept.length > 0 ? JSON.stringify(kept) : undefined,
          gatewayEmbeddingCallsDropped: items(value).length - kept.length,
        };
        break;
      }
      default:
        if (isOfOneCarrier(name)) this.own = { ...this.own, [name]: value };
        else Reflect.set(common, name, value);
    }
  }
}
