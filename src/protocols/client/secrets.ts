import { REDACTED } from '../../runtime/secrets';
import { fields } from '../core/json';

/** Broad, since a wrong guess costs only a word of an error's text. */
const SECRET_MEMBER =
  /(?:key|token|secret|password|auth|authorization|credentials?|cookie|connection_?string)$/i;
/** The conversation and the schemas: the bulk of a request, and no place for its credentials. */
const CONTENT_MEMBER = /^(?:messages|input|contents|prompt|system|function|properties)$/;
const MAX_DEPTH = 8;
const MAX_MEMBERS = 10_000;
/** A shorter value would match ordinary words. */
export const MIN_SECRET_LENGTH = 4;

/** The credentials that a request's body hands to the provider, such as those of an MCP server or a data source. */
export function secretsInBody(body: unknown): string[] {
  const found: string[] = [];
  let membersLeft = MAX_MEMBERS;
  function search(holder: object, depth: number): void {
    for (const name of Object.keys(holder)) {
      if (membersLeft-- <= 0) return;
      const value: unknown = Reflect.get(holder, name);
      if (typeof value === 'string') {
        // The second form is a header's value without its scheme.
        if (SECRET_MEMBER.test(name)) found.push(value, value.replace(/^\w+ +/, ''));
      } else if (typeof value === 'object' && value && depth < MAX_DEPTH && !CONTENT_MEMBER.test(name)) {
        search(value, depth + 1);
      }
    }
  }
  search(fields(body), 0);
  return found.filter((secret) => secret.length >= MIN_SECRET_LENGTH);
}

/** Replaces each of `secrets` in a text, longest first, since one may hold another. */
export function redactorOf(secrets: readonly string[]): (text: string) => string {
  const longestFirst = [...secrets].sort((a, b) => b.length - a.length);
  return (text) => longestFirst.reduce((result, secret) => result.replaceAll(secret, REDACTED), text);
}

/** The error, or a stand-in of the same class if its text quotes a secret. The caller's error is not changed. */
export function withoutSecrets(error: unknown, secrets: readonly string[]): unknown {
  const redact = redactorOf(secrets);
  if (typeof error === 'string') return redact(error);
  const { name, message, stack, code } = fields(error);
  if (typeof message !== 'string' || redact(message) === message) return error;
  const { constructor: errorClass } = Object(error);
  return { constructor: errorClass, name, code, message: redact(message), stack: redact(String(stack)) };
}
