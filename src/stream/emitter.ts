// The helpers of the Anthropic and OpenAI clients (`stream()`, `runTools()`) read their reply by themselves
// and emit it, whether or not anyone iterates. A listener for errors would stop them from reporting one that
// the application leaves unhandled, so they are watched where they emit.

import { guarded, isObject, report } from '../runtime/guard';
import type { Subject } from './subject';

interface Emitter {
  readonly ended: boolean;
  _emit(name: string, ...args: unknown[]): unknown;
}

export const isEmitter = (value: unknown): value is Emitter =>
  isObject(value) && typeof value._emit === 'function' && typeof value.ended === 'boolean';

function listenerOf(subject: Subject): (name: string, value: unknown) => void {
  let hasEvents = false;
  let replies = 0;
  return (name, value) => {
    switch (name) {
      case 'streamEvent':
      case 'chunk':
      case 'event':
        hasEvents = true;
        subject.event(value, performance.now());
        break;
      case 'chatCompletion':
        replies++;
        if (!hasEvents) subject.reply(value);
        break;
      case 'totalUsage':
        if (replies < 2 || !subject.call) break;
        if (subject.call.reply.usage.input !== undefined) subject.call.response({ usage: value });
        report(
          'One span covers several model calls, and sums only their input and output tokens. Trace create().',
        );
        break;
      case 'error':
      case 'abort':
        subject.reject(value);
        break;
      case 'end':
        subject.end();
    }
  };
}

export function watchEmitter(source: Emitter, subject: Subject): Emitter {
  if (source.ended) throw new Error('The stream had ended before it was traced, so its events are lost');
  const { _emit: emit } = source;
  const listen = listenerOf(subject);
  const value: Emitter['_emit'] = (name, ...args) => {
    if (subject.isOpen) guarded(() => listen(name, args[0]));
    return emit.call(source, name, ...args);
  };
  subject.isBeingRead = true;
  return Object.defineProperty(source, '_emit', { value, writable: true, configurable: true });
}
