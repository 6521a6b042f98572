import { guarded } from '../runtime/guard';

/** An abort is the caller walking away, unless a timeout caused it. */
export const hasTimedOut = ({ reason }: AbortSignal): boolean =>
  guarded(() => reason?.name) === 'TimeoutError';

export interface AbortWatcher {
  aborted(reason: unknown): void;
}

/** Many calls can share one signal, and Node warns about a signal with many listeners. So each gets one. */
const watchersBySignal = /* @__PURE__ */ new WeakMap<AbortSignal, Set<AbortWatcher>>();

function notify(this: AbortSignal): void {
  for (const watcher of watchersBySignal.get(this) ?? []) watcher.aborted(this.reason);
}

export function watchAbort(signal: AbortSignal, watcher: AbortWatcher): void {
  if (signal.aborted) {
    watcher.aborted(signal.reason);
    return;
  }
  const watchers = watchersBySignal.get(signal) ?? new Set();
  if (watchers.size === 0) {
    watchersBySignal.set(signal, watchers);
    signal.addEventListener('abort', notify);
  }
  watchers.add(watcher);
}

export function unwatchAbort(signal: AbortSignal, watcher: AbortWatcher): void {
  const watchers = watchersBySignal.get(signal);
  if (!watchers?.delete(watcher) || watchers.size > 0) return;
  watchersBySignal.delete(signal);
  signal.removeEventListener('abort', notify);
}
