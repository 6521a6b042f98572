// Errors quote credentials, in their message and in the body that holds it.

import { redactorOf } from '../protocols/client/secrets';
import type { Side } from '../protocols/gateway/subject';
import { guarded } from '../runtime/guard';
import { scrubSecrets } from '../runtime/secrets';
import { cleaned } from './text';

const MAX_ERROR_CODE_POINTS = 2048;

/** Finds the credentials that the caller sent. */
export type Secrets = (() => readonly string[]) | undefined;

function scrubber(secrets: Secrets): (text: string) => string {
  const redact = redactorOf(guarded(() => secrets?.()) ?? []);
  return (text) => scrubSecrets(redact(text));
}

export function safeError(text: unknown, secrets: Secrets): string | undefined {
  if (typeof text !== 'string') return undefined;
  // The first cut only bounds the work, and lies well past what is kept.
  const safe = scrubber(secrets)(text.slice(0, MAX_ERROR_CODE_POINTS * 8));
  return cleaned(safe.replace(/[\u2028\u2029]/g, ''), MAX_ERROR_CODE_POINTS);
}

/** The response to a call that failed. */
export function withoutSecrets(response: Side, secrets: Secrets): Side {
  const scrub = scrubber(secrets);
  const safe = guarded(() =>
    JSON.stringify(response, (_, value: unknown) => (typeof value === 'string' ? scrub(value) : value)),
  );
  return safe === undefined ? {} : JSON.parse(safe);
}
