import { type CallTarget, callTarget, parseUrl } from '../protocols/client/model-call';
import { providerOf } from '../protocols/client/providers';
import { type Mapper, recognise } from '../protocols/core/mapper';
import { resultOf } from '../runtime/guard';
import type { FetchOptions } from './options';

const MAX_CACHED_URLS = 256;
const MAX_CACHED_URL_LENGTH = 2048;

/** Says which model call a request is, if any. A client calls the same few URLs, so answers are cached. */
export class Targets {
  private readonly cache = new Map<string, { method: string; target: CallTarget | undefined }>();

  constructor(
    private readonly mappers: readonly Mapper[],
    private readonly provider: FetchOptions['providerName'],
  ) {}

  find(method: string, href: string): CallTarget | undefined {
    const cached = this.cache.get(href);
    if (cached?.method === method) return cached.target;
    const target = this.recognise(method, href);
    if (this.cache.size >= MAX_CACHED_URLS) this.cache.clear();
    if (href.length <= MAX_CACHED_URL_LENGTH) this.cache.set(href, { method, target });
    return target;
  }

  private recognise(method: string, href: string): CallTarget | undefined {
    // In a browser, a URL may be relative.
    const url = parseUrl(href) ?? parseUrl(href, globalThis.location?.href);
    const found = url && recognise(this.mappers, method, url);
    if (!found) return undefined;
    const { provider } = this;
    const named = typeof provider === 'function' ? resultOf(() => provider(new URL(url))) : provider;
    const providerName = typeof named === 'string' && named !== '' ? named : providerOf(url);
    // At a known provider, the path alone is proof.
    const route = providerName ? { ...found.route, bodyKeys: undefined } : found.route;
    return callTarget(found.mapper, { url, providerName, route });
  }
}
