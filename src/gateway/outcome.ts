// How a response ended, as a status and an error class.

import type { ErrorClass } from '../../generated/gateway/enums';
import { errorMessageOf } from '../runtime/failure';
import { guarded, isObject } from '../runtime/guard';
import type { FailValues } from './types';

export const HUNG_UP = 499;
export const BAD_GATEWAY = 502;
export const TIMED_OUT = 504;

export interface Outcome {
  readonly status: number;
  readonly errorClass?: ErrorClass | undefined;
  /** The call failed, although its HTTP status says otherwise. */
  readonly isRefused?: boolean;
  /** What was thrown, or the text of the upstream's error. */
  readonly error?: unknown;
}

/** What a response's watcher was told last. */
export interface Ending {
  readonly how: 'end' | 'fail' | 'cancel';
  readonly error?: unknown;
  readonly values?: FailValues | undefined;
}

export const END: Ending = { how: 'end' };
export const CANCEL: Ending = { how: 'cancel' };

export const isFailure = ({ status, isRefused }: Outcome): boolean =>
  isRefused === true || (status >= 400 && status !== HUNG_UP);

export const isSuccess = (outcome: Outcome): boolean => outcome.status < 400 && !outcome.isRefused;

export const errorTypeOf = ({ errorClass, status }: Outcome): string => errorClass || String(status);

export const asStatus = (value: unknown): number | undefined =>
  Number.isInteger(value) && Number(value) >= 100 && Number(value) < 1000 ? Number(value) : undefined;

/** Whether the name, class or code of an error, or of what caused it, matches. */
function isNamed(error: unknown, pattern: RegExp): boolean {
  const names = guarded(() =>
    [error, isObject(error) && error.cause]
      .filter(isObject)
      .flatMap((item) => [item.name, item.code, item.constructor?.name]),
  );
  return names?.some((name) => typeof name === 'string' && pattern.test(name)) === true;
}

export const isTimeout = (error: unknown): boolean =>
  error === 'timeout' || isNamed(error, /timeout|ETIMEDOUT/i);

/** An abort is the caller walking away, unless a timeout caused it or the author says otherwise. */
export function failing(error: unknown, values?: FailValues): Ending {
  const isAbort =
    !values?.errorClass && !values?.status && isNamed(error, /AbortError$/) && !isTimeout(error);
  return isAbort ? CANCEL : { how: 'fail', error, values };
}

/** An upstream's refusal is the caller's to see; its own fault is the gateway's. */
export const upstreamStatus = (status: number, error: unknown): Outcome => ({
  status: status >= 500 ? BAD_GATEWAY : status,
  errorClass: 'upstream_status',
  error,
});

export const errorTextOf = ({ error }: Outcome): string | undefined =>
  typeof error === 'string' ? error : errorMessageOf(error);

/** The last attempt of a request, as far as the request's own outcome depends on it. */
interface LastAttempt {
  readonly outcome: Outcome;
  readonly brokeOff: boolean;
}

/** `sent` is the status that the caller was given, if any. A stream that breaks after a 200 is still a failure. */
export function requestOutcome(
  { how, error, values }: Ending,
  sent: number | undefined,
  givenClass: ErrorClass | null | undefined,
  last: LastAttempt | undefined,
): Outcome {
  const failed = last && last.outcome.status >= 400 && isFailure(last.outcome) ? last.outcome : undefined;
  const errorClass = values?.errorClass ?? givenClass ?? undefined;
  const cause = values?.errorMessage ?? error;
  const failure = (status: number, ownClass?: ErrorClass): Outcome => ({
    status,
    errorClass: errorClass ?? ownClass ?? failed?.errorClass,
    error: cause,
  });

  const stated = asStatus(values?.status) ?? (sent !== undefined && sent >= 400 ? sent : undefined);
  if (stated !== undefined) return failure(stated, stated === HUNG_UP ? 'client_disconnected' : undefined);
  if (failed && last?.brokeOff && (sent !== undefined || how !== 'cancel')) return failure(failed.status);
  if (how === 'cancel') return { status: HUNG_UP, errorClass: 'client_disconnected' };
  if (failed && (how === 'fail' || sent === undefined)) return failure(failed.status);
  if (how === 'fail')
    return isTimeout(error) || errorClass === 'timeout' ? failure(TIMED_OUT, 'timeout') : failure(500);
  return { status: sent ?? last?.outcome.status ?? 200, errorClass };
}
