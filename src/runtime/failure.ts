import { ERROR_TYPE_VALUE_OTHER } from '../../generated/attributes';
import { guarded, isObject } from './guard';
import { MAX_ERROR_BYTES } from './limits';
import { scrubSecrets } from './secrets';
import { cutToBytes } from './text';

/** Whether a value is fit to be `error.type`: an identifier, and no sentence, number or key. */
export const isErrorCode = (value: unknown): value is string =>
  typeof value === 'string' && /^[A-Za-z][\w.-]{0,63}$/.test(value) && scrubSecrets(value) === value;

/** The error's class. Many clients leave `name` at `Error`, and a plain object has none. */
export const errorClassOf = (error: unknown): string | undefined =>
  guarded(() => {
    if (!isObject(error)) return undefined;
    const isPlain = error.constructor?.name === 'Object';
    return [
      error.name === 'Error' ? undefined : error.name,
      isPlain ? error.name : error.constructor?.name,
    ].find(isErrorCode);
  });

/** The provider's code, else the error's class, else the HTTP status. */
export const errorTypeOf = (error: unknown): string =>
  guarded(() => {
    if (!isObject(error)) return undefined;
    const body = isObject(error.error) && isObject(error.error.error) ? error.error.error : {};
    const status = Number.isInteger(error.status) ? String(error.status) : undefined;
    return [error.code, error.type, body.type].find(isErrorCode) ?? errorClassOf(error) ?? status;
  }) ?? ERROR_TYPE_VALUE_OTHER;

/** Error text without credentials. The first cut only bounds the work, and lies well past what is kept. */
export const safeErrorText = (text: string): string =>
  cutToBytes(scrubSecrets(text.slice(0, MAX_ERROR_BYTES * 8)), MAX_ERROR_BYTES);

export const errorMessageOf = (error: unknown): string | undefined =>
  guarded(() => {
    const message = isObject(error) ? error.message : error;
    return typeof message === 'string' ? safeErrorText(message) : undefined;
  });

/** The stack without its head, which repeats the message as it was before `redact`. */
export const stackFramesOf = (error: unknown): string | undefined =>
  guarded(() => {
    if (!isObject(error) || typeof error.stack !== 'string') return undefined;
    const lines = error.stack.replace(String(error.message), '').split('\n');
    return safeErrorText(lines.filter((line) => /^\s+at |@.+:\d+:\d+$/.test(line)).join('\n'));
  });
