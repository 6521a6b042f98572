import { guarded, isObject } from '../runtime/guard';
import { isEmitter, watchEmitter } from './emitter';
import { watchIterable } from './iterable';
import { watchReadable } from './readable';
import { type EventOf, type Stream, type StreamOptions, Subject, type Traced } from './subject';
import { Watcher } from './watcher';

const isReadable = (value: object): value is ReadableStream =>
  typeof (value as ReadableStream).getReader === 'function';

export const isStream = (value: unknown): value is Stream =>
  isObject(value) && (Symbol.asyncIterator in value || isReadable(value));

function ownSignalOf(source: object): unknown {
  const { controller, abortController } = source as Partial<Record<string, AbortController>>;
  return (controller ?? abortController)?.signal;
}

/** Returns what to read in the place of `source`. A source that cannot be watched ends the span at once. */
export function watchStream(subject: Subject, source: unknown): unknown {
  const watched = guarded(() => {
    if (isEmitter(source)) return watchEmitter(source, subject);
    if (!isStream(source) || (isReadable(source) && source.locked)) return undefined;
    const signal = ownSignalOf(source);
    if (signal instanceof AbortSignal) subject.signals.push(signal);
    const watcher = new Watcher(subject);
    return isReadable(source) ? watchReadable(source, watcher) : watchIterable(source, watcher);
  });
  if (!watched) subject.cancel();
  return watched ?? source;
}

/**
 * Ties a span to a stream of parsed events. It marks each chunk, and ends the span once: when the stream
 * completes, fails, is broken off, is aborted or is left unread. Read what this returns, in the place of `source`.
 *
 * @example
 * const span = genai.chat.start({ providerName: 'ollama', requestModel: 'llama3.2' });
 * return traceStream(span, stream, { onEvent: (chunk) => span.set({ usageOutputTokens: chunk.eval_count }) });
 */
export function traceStream<Source extends Stream>(
  span: Traced,
  source: Source,
  options?: StreamOptions<EventOf<Source>>,
): Source {
  return (guarded(() => watchStream(new Subject(span, options), source)) ?? source) as Source;
}
