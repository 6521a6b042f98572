// What is kept out of content even while it is captured: credentials, inline media and encrypted reasoning.

import { CREDENTIAL_NAME, REDACTED, scrubUrls } from '../secrets';

type Holder = Readonly<Record<string, unknown>>;

/** The text that stands for `length` characters of inline media. */
export type Placeholder = (length: number) => string;

export const omitted: Placeholder = (length) => `[omitted: ${length} bytes]`;
export const NO_HOLDER: Holder = {};

const ENCRYPTED_NAME = /^(?:encrypted_\w+|thought_?signature|redacted_?content)$/i;
const PAYLOAD_NAME = /^(?:data|bytes|blob|b64_json|file_data|base64|image|audio)$/;
const BASE64_URL = /(data:[\w.+/;=-]{0,200};base64,)[\w+/=-]+(?:\r?\n[\w+/=-]{20,})*/g;
/** Below this length, base64 cannot be told from a word or an id by its looks. */
const LONG_BASE64 = 256;

const STRING_MEMBER = /("([\w-]{1,64})"\s*:\s*")([^"\\]*(?:\\.[^"\\]*)*)/g;
/** A quick look that spares most JSON text the reading of each member. */
const SUSPECT_MEMBER =
  /(?:key|token|secret|passw(?:or)?d|authorization|cookie|signature|_content|data|bytes|blob|_json)"\s*:/i;

const hasType = ({ type }: Holder, pattern: RegExp): boolean =>
  typeof type === 'string' && pattern.test(type);

function isMedia(text: string, name: string, holder: Holder): boolean {
  const isPayload = PAYLOAD_NAME.test(name);
  if (!isPayload && text.length < LONG_BASE64) return false;
  const head = text.slice(0, LONG_BASE64);
  if (!/^[\w+/=\r\n-]+$/.test(head)) return false;
  if (!isPayload)
    return /[A-Z]/.test(head) && /[a-z]/.test(head) && /\d/.test(head) && !/[\r\n].{0,50}[\r\n]./.test(head);
  if (name === 'file_data' || name === 'b64_json') return true;
  const mimeType = holder.mimeType ?? holder.mime_type ?? holder.media_type;
  const isLabelled =
    typeof mimeType === 'string' ? !mimeType.startsWith('text/') : hasType(holder, /base64|image|audio/);
  return isLabelled || (head.length === LONG_BASE64 && /[A-Z]/.test(head));
}

/** Whether `holder[name]`, which is no string, is a credential or holds only such. */
export function holdsCredentials(value: unknown, name: string, holder: Holder): boolean {
  // An MCP server's `headers` are there to carry credentials, under any name.
  if (name === 'headers') return hasType(holder, /^mcp/);
  if (!CREDENTIAL_NAME.test(name)) return false;
  // The JSON schema of a tool's parameter only describes one.
  const { type, description, $ref, anyOf } = Object(value);
  return !(type ?? description ?? $ref ?? anyOf);
}

export const withoutDataUrls = (text: string, placeholder: Placeholder): string =>
  text.includes(';base64,')
    ? text.replace(BASE64_URL, (url, head: string) => head + placeholder(url.length))
    : text;

/** Cleans the string members in JSON text, which need not be whole, as if `holder` held each. */
export const safeMembers = (text: string, holder: Holder, placeholder: Placeholder): string =>
  text.replace(
    STRING_MEMBER,
    (_, head: string, name: string, value: string) =>
      head + (safeText(value, name, holder, placeholder) ?? ''),
  );

/** Any text but prose: a URL, a tool's arguments or its result. */
export function safeData(text: string, placeholder: Placeholder): string {
  const [urlHead] = (text.startsWith('data:') && /^data:[\w.+/;=-]{0,200},(?!\[)/.exec(text)) || [];
  if (urlHead) return urlHead + placeholder(text.length);
  const isSuspectJson = /^\s*[{[]/.test(text) && SUSPECT_MEMBER.test(text);
  const safe = withoutDataUrls(isSuspectJson ? safeMembers(text, NO_HOLDER, placeholder) : text, placeholder);
  return safe.includes('://') ? scrubUrls(safe) : safe;
}

/** What is written for the string `holder[name]`; `undefined` for nothing. */
export function safeText(
  text: string,
  name: string,
  holder: Holder,
  placeholder: Placeholder,
): string | undefined {
  if (name === 'type' || name === 'role') return text;
  const { type } = holder;
  if (name === 'content') {
    // What a person or the model wrote is kept word for word, example URLs included.
    if (type === 'text' || type === 'reasoning') return withoutDataUrls(text, placeholder);
    if (type === 'blob') return /^\[.{0,80}\]$/.test(text) ? text : placeholder(text.length);
  }
  if (CREDENTIAL_NAME.test(name) || (name === 'key' && hasType(holder, /api_?key/i))) return REDACTED;
  if (ENCRYPTED_NAME.test(name)) return undefined;
  if ((name === 'signature' || name === 'data') && hasType(holder, /think|thought|reason/)) return undefined;
  return isMedia(text, name, holder) ? placeholder(text.length) : safeData(text, placeholder);
}
