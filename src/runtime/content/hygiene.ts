// What is kept out of content even while it is captured: credentials, inline media and encrypted reasoning.

import { CREDENTIAL_NAME, REDACTED, scrubUrls } from '../secrets';

type Holder = Readonly<Record<string, unknown>>;

/** The text that stands for `length` characters of inline media. */
export type Placeholder = (length: number) => string;

const ENCRYPTED_NAME = /^(?:encrypted_\w+|thought_?signature|redacted_?content)$/i;
const MEDIA_NAME = /^(?:data|bytes|blob|b64_json|file_data|base64|image|audio|result|signature)$/;
const DATA_URL = /(data:[\w.+/;=-]{0,200};base64,)[\w+/=-]+/g;
/** Below this length, base64 cannot be told from a word or an id by its looks. */
const LONG_BASE64 = 256;

const hasType = ({ type }: Holder, pattern: RegExp): boolean =>
  typeof type === 'string' && pattern.test(type);

function isMedia(text: string, name: string, holder: Holder): boolean {
  if (!MEDIA_NAME.test(name)) return false;
  const head = text.slice(0, LONG_BASE64);
  if (!/^[\w+/=\r\n-]+$/.test(head)) return false;
  const isLabelled =
    holder.mimeType ?? holder.mime_type ?? holder.media_type ?? hasType(holder, /base64|image|audio/);
  return Boolean(isLabelled) || (head.length === LONG_BASE64 && /[A-Z]/.test(head));
}

/** An MCP server's `headers` are there to carry credentials, under any name. */
export const holdsCredentials = (name: string, holder: Holder): boolean =>
  name === 'headers' && hasType(holder, /^mcp/);

/** What is written for the string `holder[name]`; `undefined` for nothing. */
export function safeText(
  text: string,
  name: string,
  holder: Holder,
  placeholder: Placeholder,
): string | undefined {
  if (name === 'type' || name === 'role') return text;
  const isOwnContent = name === 'content' && typeof holder.type === 'string';
  if (isOwnContent) {
    if (holder.type === 'blob' && !/^\[.{0,80}\]$/.test(text)) return placeholder(text.length);
  } else {
    if (CREDENTIAL_NAME.test(name)) return REDACTED;
    if (ENCRYPTED_NAME.test(name)) return undefined;
    if ((name === 'signature' || name === 'data') && hasType(holder, /think|thought|reason/))
      return undefined;
    if (isMedia(text, name, holder)) return placeholder(text.length);
  }
  const withoutMedia = text.includes(';base64,')
    ? text.replace(DATA_URL, (url, head: string) => head + placeholder(url.length))
    : text;
  // What a person or the model wrote is kept word for word, example URLs included.
  const isProse = isOwnContent && hasType(holder, /^(?:text|reasoning)$/);
  return isProse || !withoutMedia.includes('://') ? withoutMedia : scrubUrls(withoutMedia);
}
