import { guarded, isThenable } from '../guard';
import { IdleTimer } from '../idle';
import { DEFAULT_IDLE_TIMEOUT_MS } from '../limits';

/** Told how a result turned out. Each may be called more than once, and must not throw. */
export interface Observer {
  /** Returns what the caller receives in the value's place. */
  resolved(value: unknown): unknown;
  rejected(error: unknown): void;
  /** A lazy promise was never asked for its value; the time is a `performance.now()` reading. */
  abandoned(time: number): void;
  /** A method of a lazy promise is about to be called. May replace `args`, and name who observes its promise. */
  calling?(name: PropertyKey, args: unknown[]): Observer | undefined;
}

type Callback = ((value: unknown) => unknown) | null | undefined;

function observe(promise: PromiseLike<unknown>, observer: Observer): PromiseLike<unknown> {
  return promise.then(observer.resolved, (error) => {
    observer.rejected(error);
    throw error;
  });
}

/**
 * A promise with its own `then` may start its work there: OpenAI's reads the body, which `asResponse()` must
 * find unread. So nothing is asked of it until the caller does, and whatever its methods promise is followed.
 */
function followLazy(promise: PromiseLike<unknown>, observer: Observer): unknown {
  const timer = new IdleTimer(DEFAULT_IDLE_TIMEOUT_MS, observer.abandoned);
  return new Proxy(promise, {
    get(target, name) {
      const member: unknown = Reflect.get(target, name);
      if (typeof member !== 'function' || name === 'constructor') return member;
      return (...args: [Callback, Callback]) => {
        if (name === 'then' || name === 'catch' || name === 'finally') {
          timer.stop();
          return Reflect.apply(Promise.prototype[name], observe(target, observer), args);
        }
        const next = observer.calling?.(name, args) ?? observer;
        const result: unknown = Reflect.apply(member, target, args);
        if (!isThenable(result)) return result;
        timer.stop();
        return follow(result, next);
      };
    },
  });
}

/** Tells `observer` the outcome of a function's result, and returns what stands for that result. */
export function follow(result: unknown, observer: Observer): unknown {
  if (!guarded(() => isThenable(result))) return observer.resolved(result);
  const promise = result as PromiseLike<unknown>;
  if (promise.then !== Promise.prototype.then) return followLazy(promise, observer);
  // A derived promise, so that a rejection which the caller does not handle is still reported as unhandled.
  if (promise.constructor === Promise && Object.keys(promise).length === 0) return observe(promise, observer);
  // This one has members of its own, which a derived promise would lack.
  guarded(() => promise.then(observer.resolved, observer.rejected));
  return promise;
}
