// What a span says of where a call went.

import type { ProviderName } from '../../generated/enums';
import { parseUrl } from '../protocols/client/model-call';
import { serverOf } from '../protocols/client/providers';
import { type CarrierValues, cut, MAX_MODEL_BYTES } from '../protocols/gateway/subject';
import type { ModelTarget } from './types';

/** Clouds that serve other vendors' models. As an adapter, one decides the name whoever the provider is. */
const PLATFORMS: Readonly<Record<string, ProviderName>> = {
  bedrock: 'aws.bedrock',
  'amazon-bedrock': 'aws.bedrock',
  azure: 'azure.ai.openai',
  'azure-openai': 'azure.ai.openai',
  azure_openai: 'azure.ai.openai',
  vertex: 'gcp.vertex_ai',
  vertex_ai: 'gcp.vertex_ai',
  'google-vertex': 'gcp.vertex_ai',
};

const VENDORS: Readonly<Record<string, ProviderName>> = {
  google: 'gcp.gemini',
  gemini: 'gcp.gemini',
  xai: 'x_ai',
  mistral: 'mistral_ai',
  mistralai: 'mistral_ai',
  moonshot: 'moonshot_ai',
  moonshotai: 'moonshot_ai',
  ibm: 'ibm.watsonx.ai',
  watsonx: 'ibm.watsonx.ai',
};

const idOf = (given: unknown): string => (typeof given === 'string' ? given.trim().toLowerCase() : '');
const lookUp = (table: Readonly<Record<string, ProviderName>>, id: string): ProviderName | undefined =>
  Object.hasOwn(table, id) ? table[id] : undefined;

function providerNameOf(target: ModelTarget): ProviderName | undefined {
  const adapter = idOf(target.adapter);
  const id = idOf(target.provider) || (adapter === 'openai' || adapter === 'anthropic' ? adapter : '');
  const platform = /bedrock|azure|vertex/.exec(adapter)?.[0] ?? '';
  return lookUp(PLATFORMS, platform) ?? lookUp(PLATFORMS, id) ?? lookUp(VENDORS, id) ?? (id || undefined);
}

type Server = Pick<CarrierValues, 'serverAddress' | 'serverPort'>;

export function targetValues(target: ModelTarget, server?: Server): CarrierValues {
  return {
    providerName: providerNameOf(target),
    // As a group's target, a wildcard model has no name from the caller to fill its template with.
    requestModel: target.wildcard && target.attemptModel ? undefined : cut(target.model, MAX_MODEL_BYTES),
    modelId: target.modelId,
    attemptModel: target.attemptModel,
    serverAddress: server?.serverAddress,
    serverPort: server?.serverPort,
  };
}

const MAX_KNOWN_SERVERS = 256;

/** The address and port of a URL. A gateway has few upstreams, and parsing one costs as much as a span. */
export class Servers {
  readonly #known = new Map<string, Server | undefined>();

  of(given: string | URL | null | undefined): Server | undefined {
    if (!given) return undefined;
    const href = String(given);
    if (!this.#known.has(href)) {
      if (this.#known.size >= MAX_KNOWN_SERVERS) this.#known.clear();
      // A WebSocket has the ports of HTTP.
      const url = parseUrl(href.replace(/^ws(?=s?:)/i, 'http'));
      this.#known.set(href, url?.hostname ? serverOf(url) : undefined);
    }
    return this.#known.get(href);
  }
}
