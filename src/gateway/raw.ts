// Content that cannot be written as messages: cleaned like any other, then cut to the cap.

import { contentPrompt } from '../../generated/gateway/fields';
import { parseJson } from '../protocols/core/json';
import type { Body } from '../protocols/gateway/body';
import { parseObjectText } from '../runtime/content/conform';
import { isJsonObject, type Json, SafeCopy } from '../runtime/content/copy';
import { fitJson } from '../runtime/content/fit';
import { type Placeholder, safeMembers, withoutDataUrls } from '../runtime/content/hygiene';
import { REDACTED, scrubSecrets } from '../runtime/secrets';
import { cutToBytes, cutToLength, fitsBytes } from '../runtime/text';
import type { GatewayPlan } from './plan';

export interface Raw {
  readonly text: string;
  readonly isCut: boolean;
}

/** Without a parse, nothing shows what holds a member, so each is taken for the worst that it could be. */
const ANY_HOLDER = { type: 'thinking' };

/** Text that is no JSON may still hold some: a broken body, or a stream of events. */
function cleanText(text: string, placeholder: Placeholder): string {
  const withoutHeaders = text.replace(/("headers"\s*:\s*)\{[^}]*\}?/g, `$1"${REDACTED}"`);
  const safe = withoutDataUrls(safeMembers(withoutHeaders, ANY_HOLDER, placeholder), placeholder);
  // A form is a query without its mark.
  return scrubSecrets(`?${safe}`).slice(1);
}

/** JSON, in which the JSON text of tool arguments is cleaned as well. */
function cleanJson(value: Json, limit: number, placeholder: Placeholder): string {
  return JSON.stringify(value, (name, member: unknown) => {
    if (name !== 'arguments' || typeof member !== 'string') return member;
    const parsed = parseObjectText(member);
    if (!isJsonObject(parsed)) return cleanText(member, placeholder);
    return JSON.stringify(new SafeCopy(limit, placeholder).of(parsed));
  });
}

export function rawBody({ namespace, placeholder }: GatewayPlan, body: Body | undefined, limit: number): Raw {
  const { value, text, bytes, isPartial = false } = body ?? {};
  if (bytes) return { text: `[${namespace}: binary data omitted, ${bytes} bytes]`, isCut: false };
  if (text !== undefined) {
    return {
      text: cleanText(cutToLength(text, limit), placeholder),
      isCut: isPartial || text.length > limit,
    };
  }
  const safe = new SafeCopy(limit, placeholder);
  const copy = safe.of(value);
  return {
    text: copy === undefined ? '' : cleanJson(copy, limit, placeholder),
    isCut: isPartial || !safe.isWhole,
  };
}

/** Within `maxBytes`. JSON stays JSON, if any of it fits. */
export function fitRaw(raw: Raw, maxBytes: number): Raw {
  const { text } = raw;
  if (fitsBytes(text, maxBytes)) return raw;
  const json = /^\s*[{[]/.test(text) ? new SafeCopy(text.length).of(parseJson(text)) : undefined;
  const reduced = json === undefined ? undefined : fitJson(json, maxBytes, contentPrompt);
  return { text: reduced ?? cutToBytes(text, maxBytes), isCut: true };
}
