import { parseUrl } from '../protocols/client/model-call';
import { MIN_SECRET_LENGTH } from '../protocols/client/secrets';
import { decodeSegment } from '../protocols/core/json';
import { CREDENTIAL_NAME, isCredentialParameter } from '../runtime/secrets';

/** Gateways and vendors invent their own headers, so any name with one of these words counts. */
const SECRET_HEADER = /auth|key|token|secret|signature|credential/i;

/** The credentials that a request carries, in each form that an error could quote, longest first. */
export function secretsOf(href: string, headers: HeadersInit | undefined): string[] {
  const url = parseUrl(href);
  const found = [url?.username, url?.password];
  for (const [, name = '', value] of href.matchAll(/[?&]([^=&#]+)=([^&#]*)/g)) {
    // Azure Functions takes its key as `code`.
    if (isCredentialParameter(name) || /key$|^code$/i.test(name)) found.push(value);
  }
  found.push(...found.map(decodeSegment));

  // Not through `Headers`, which throws on the very values that make fetch quote them.
  const entries = headers && Symbol.iterator in headers ? [...headers] : Object.entries(headers ?? {});
  for (const [name = '', given] of entries) {
    if (!SECRET_HEADER.test(name) && !CREDENTIAL_NAME.test(name)) continue;
    const value = String(given).trim();
    const [, scheme, credential = value] =
      /^(Bearer|Basic|Token|Key|Api-Key|AWS4-\S+)\s+(.+)/is.exec(value) ?? [];
    found.push(
      credential,
      ...credential.split(/[\s,;]+/).map((piece) => piece.replace(/^[\w-]+=(?=[^=])/, '')),
    );
    if (scheme?.toLowerCase() === 'basic') found.push(...decodeBasic(credential));
  }
  return found
    .filter((secret): secret is string => secret !== undefined && secret.length >= MIN_SECRET_LENGTH)
    .sort((a, b) => b.length - a.length);
}

function decodeBasic(credential: string): string[] {
  try {
    return atob(credential).split(/:(.*)/s);
  } catch {
    return [];
  }
}
