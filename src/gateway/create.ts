import { guarded } from '../runtime/guard';
import { runtimeOf } from '../runtime/runtime';
import type { GenAI } from '../runtime/types/api';
import { recordEvent } from './event';
import { GatewayPlan } from './plan';
import { LiveRequest } from './request';
import type { Gateway, GatewayOptions } from './types';

/**
 * Traces the requests of an LLM gateway: a SERVER span, a span for all attempts, and one for each.
 * Throws on a bad option; nothing that it returns ever throws.
 *
 * @example
 * const gateway = createGateway(genai, { exporterName: 'otlp' });
 * const request = gateway.startRequest({ method, url, headers, body });
 * const attempt = request.startAttempt({ provider: 'openai', model: 'gpt-4o', baseUrl });
 * return request.observe(attempt.observe(await fetch(`${baseUrl}/chat/completions`, init)));
 */
export function createGateway(genai: GenAI, options: GatewayOptions = {}): Gateway {
  const plan = new GatewayPlan(runtimeOf(genai), options);
  return {
    startRequest: (incoming) => new LiveRequest(plan, incoming),
    recordEvent: (event) => guarded(() => recordEvent(plan, event)),
  };
}
