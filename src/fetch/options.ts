import type { ProviderName } from '../../generated/enums';
import { DEFAULT_IDLE_TIMEOUT_MS } from '../runtime/limits';
import { A_FUNCTION, A_POSITIVE_INTEGER, checkOptions } from '../runtime/option-rules';

export interface FetchOptions {
  /** The fetch to wrap. Default: the global one, as it is when `instrumentFetch` is called. */
  fetch?: typeof fetch | undefined;
  /**
   * The provider's name, or a function that names it for a URL; where that returns nothing, the default stands.
   * Default: the provider that the host belongs to, else the one whose protocol is spoken.
   */
  providerName?: ProviderName | ((url: URL) => ProviderName | undefined) | undefined;
  /** How long a reply may go unread before its span ends. Default: 300,000. */
  idleTimeoutMs?: number | undefined;
}

export function readOptions(options: FetchOptions = {}): {
  inner: typeof fetch;
  providerName: FetchOptions['providerName'];
  idleTimeoutMs: number;
} {
  checkOptions('instrumentFetch', options, {
    fetch: A_FUNCTION,
    providerName: [
      'a name or a function',
      (value) => typeof value === 'function' || (typeof value === 'string' && value !== ''),
    ],
    idleTimeoutMs: A_POSITIVE_INTEGER,
  });
  return {
    // Taken now, so that the wrapper can itself become the global fetch.
    inner: options.fetch ?? globalThis.fetch,
    providerName: options.providerName,
    idleTimeoutMs: options.idleTimeoutMs ?? DEFAULT_IDLE_TIMEOUT_MS,
  };
}
