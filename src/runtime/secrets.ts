export const REDACTED = 'REDACTED';

/** The name of a member or a header whose value is a credential. */
export const CREDENTIAL_NAME =
  /(?:authorization(?:_token)?|(?:api|access|secret|private|subscription)[-_]?key|(?:access|refresh|auth|api|bearer|session|security|\bid)[-_]?token|.secret|passw(?:or)?d|^(?:set-)?cookie)$/i;

/** In a query, vaguer names mean a credential too. */
export const isCredentialParameter = (name: string): boolean =>
  CREDENTIAL_NAME.test(name) ||
  /^(?:key|token|secret|pwd|sig|awsaccesskeyid|(?:x-amz-|x-goog-)?(?:signature|credential))$/i.test(name);

/** Redacts user information and credential parameters in the URLs that a text holds. */
export function scrubUrls(text: string): string {
  return text
    .replace(/:\/\/[^\s/?#"]+@/g, `://${REDACTED}@`)
    .replace(/([?&#]([\w-]+)=)[^\s&#"'<>\\]+/g, (pair, head: string, name: string) =>
      isCredentialParameter(name) ? head + REDACTED : pair,
    );
}

/** For error text, which quotes URLs, authorization headers and API keys. */
export const scrubSecrets = (text: string): string =>
  scrubUrls(text).replace(/\b(?:Bearer [\w.~+/=-]{6,}|(?:sk-|gsk_|xai-|hf_|AIza|AKIA)[\w*-]{8,})/g, REDACTED);
