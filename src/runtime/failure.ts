import { ERROR_TYPE_VALUE_OTHER } from '../../generated/attributes';
import { omitted, withoutDataUrls } from './content/hygiene';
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

/** Error text without credentials or media. The cut only bounds the work, and lies well past what is written. */
const safeErrorText = (text: string): string =>
  scrubSecrets(withoutDataUrls(text.slice(0, MAX_ERROR_BYTES * 8), omitted));

/** Not yet cut to size, so that `redact` finds its patterns whole. */
export const errorMessageOf = (error: unknown): string | undefined =>
  guarded(() => {
    const message = isObject(error) ? error.message : error;
    return typeof message === 'string' ? safeErrorText(message) : undefined;
  });

/** What is written of a message that has been through `redact`. */
export const finalErrorText = (message: unknown): string | undefined =>
  typeof message === 'string' ? cutToBytes(message, MAX_ERROR_BYTES) : undefined;

const FRAME = /^\s+at .*(?::\d+|\((?:native|<anonymous>|index \d+))\)?$|^\S*@.+:\d+:\d+$/;

/** Only the frames of a stack: its other lines repeat messages as they were before `redact`. */
export const framesIn = (stack: string, message = ''): string | undefined =>
  finalErrorText(
    safeErrorText(stack.replace(message, ''))
      .split('\n')
      .filter((line) => FRAME.test(line))
      .join('\n'),
  );

export const stackFramesOf = (error: unknown): string | undefined =>
  guarded(() =>
    isObject(error) && typeof error.stack === 'string'
      ? framesIn(error.stack, String(error.message))
      : undefined,
  );
