// A client's stream object is watched in place. Its `tee()` and `toReadableStream()` read through the object
// itself and use its private fields, so a wrapper would either miss their events or break them.

import { context } from '@opentelemetry/api';
import { isObject } from '../runtime/guard';
import type { Watcher } from './watcher';

type Method = (this: unknown, ...args: unknown[]) => unknown;
type Members = Record<PropertyKey, unknown>;
type Step = IteratorResult<unknown>;

/** Gives `target` these methods. One that cannot take them, being frozen, gets a stand-in. */
function withMethods<Target extends object>(target: Target, methods: Members): Target {
  const takes = (name: PropertyKey): boolean =>
    Reflect.defineProperty(target, name, { value: methods[name], writable: true, configurable: true });
  if (Reflect.ownKeys(methods).every(takes)) return target;
  return new Proxy(Object.create(target), {
    get(_, name) {
      if (Object.hasOwn(methods, name)) return methods[name];
      const member: unknown = Reflect.get(target, name);
      return typeof member === 'function' && name !== 'constructor' ? member.bind(target) : member;
    },
  });
}

/** `isFirst`: a client refuses a second iteration by throwing, which says nothing about the first. */
function watchedSteps(iterator: AsyncIterator<unknown>, watcher: Watcher, isFirst: boolean): Members {
  const { next, return: close, throw: raise } = iterator;
  let isReader = isFirst;
  const onStep = (step: Step): Step => {
    isReader = true;
    if (!isObject(step)) watcher.refused();
    else if (step.done) watcher.done();
    else watcher.chunk(step.value);
    return step;
  };
  const onError = (error: unknown): never => {
    if (isReader) watcher.failed(error);
    else watcher.refused();
    throw error;
  };

  function read(method: (value: unknown) => Promise<Step>, value: unknown): Promise<Step> {
    watcher.reading();
    try {
      const active = watcher.contextOfRead();
      const step = active ? context.with(active, method, iterator, value) : method.call(iterator, value);
      return Promise.resolve(step).then(onStep, onError);
    } catch (error) {
      return onError(error);
    }
  }

  return {
    next: (value: unknown) => read(next, value),
    return(value: unknown) {
      if (isReader) watcher.cancelled();
      return close ? close.call(iterator, value) : Promise.resolve({ done: true, value });
    },
    ...(raise && { throw: (error: unknown) => read(raise, error) }),
  };
}

const isIterator = (value: unknown): value is AsyncIterator<unknown> =>
  isObject(value) && typeof value.next === 'function';

export function watchIterable<Source extends AsyncIterable<unknown>>(
  source: Source,
  watcher: Watcher,
): Source {
  const watched = new WeakSet<object>();
  let isFirst = true;
  const opening = (open: Method): Method =>
    function openWatched(...args) {
      const iterator = open.apply(source, args);
      if (iterator === source) return this;
      if (!isIterator(iterator) || watched.has(iterator)) return iterator;
      const result = withMethods(iterator, watchedSteps(iterator, watcher, isFirst));
      watched.add(result);
      isFirst = false;
      return result;
    };

  // A generator is its own iterator, and can be read by `next()` alone.
  const methods = isIterator(source) ? watchedSteps(source, watcher, true) : {};
  methods[Symbol.asyncIterator] = opening(source[Symbol.asyncIterator]);
  // The OpenAI client's `tee()` takes its iterator from here.
  const { iterator } = source as Members;
  if (typeof iterator === 'function') methods.iterator = opening(iterator as Method);
  return withMethods(source, methods);
}
