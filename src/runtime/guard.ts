import { diag } from '@opentelemetry/api';

/** Where every fault inside telemetry ends up, since none may reach the application. */
export function report(fault: unknown): void {
  try {
    diag.error('genai-conventions:', fault);
  } catch {
    // The application's diagnostic logger threw, and there is nobody else to tell.
  }
}

export function guarded<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (fault) {
    report(fault);
    return undefined;
  }
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  isObject(value) && !Array.isArray(value);

export const isThenable = (value: unknown): value is PromiseLike<unknown> =>
  isObject(value) && typeof value.then === 'function';

/** Calls a user's function whose result is needed at once. A promise counts as no result. */
export function resultOf(callback: () => unknown): unknown {
  return guarded(() => {
    const result = callback();
    if (!isThenable(result)) return result;
    result.then(undefined, report);
    return undefined;
  });
}
