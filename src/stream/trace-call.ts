import { context } from '@opentelemetry/api';
import { guarded, isObject } from '../runtime/guard';
import { follow, type Observer } from '../runtime/span/follow';
import { Exchange } from '../tap/exchange';
import { type BodyWatcher, tapResponse } from '../tap/response';
import { isEmitter } from './emitter';
import { type CallOptions, Subject, type Traced } from './subject';
import { isStream, watchStream } from './trace-stream';

type Transform = (value: unknown, ...rest: unknown[]) => unknown;

const isResponse = (value: unknown): value is Response =>
  isObject(value) && typeof value.json === 'function' && 'bodyUsed' in value;

/** The caller holds both a stream and the response beneath it. Its bytes count only if they are read directly. */
function unlessStreamIsRead(subject: Subject, exchange: Exchange): BodyWatcher {
  const reader = (): Exchange | undefined => {
    if (subject.isBeingRead) return undefined;
    subject.isOpen = false;
    return exchange;
  };
  return {
    reading: () => reader()?.reading(),
    bytes: (chunk) => reader()?.bytes(chunk),
    whole: (body) => reader()?.whole(body),
    done: () => reader()?.done(),
    failed: (...args) => reader()?.failed(...args),
    cancelled: () => reader()?.cancelled(),
  };
}

/** A reply may be asked for several times and in several forms. It is read in the first form that arrives. */
function observerOf(subject: Subject): Observer {
  let stream: { readonly source: unknown; readonly watched: unknown } | undefined;
  let isBodyWatched = false;

  function read(value: unknown): unknown {
    if (stream && value === stream.source) return stream.watched;
    if (isResponse(value)) {
      readResponse(value);
    } else if (stream) {
      return value;
    } else if (isStream(value) || isEmitter(value)) {
      stream = { source: value, watched: isBodyWatched ? value : watchStream(subject, value) };
      return stream.watched;
    } else {
      subject.reply(value);
      subject.end();
    }
    return value;
  }

  function readResponse(response: Response): void {
    const { call, options } = subject;
    if (isBodyWatched || !subject.isOpen || subject.isBeingRead) return;
    if (!call) {
      if (!stream) subject.end();
      return;
    }
    isBodyWatched = true;
    const exchange = new Exchange(call, call.target.mapper, response, options.signal, subject.idleTimeoutMs);
    if (stream) tapResponse(response, unlessStreamIsRead(subject, exchange));
    else exchange.watch();
  }

  const resolved = (value: unknown): unknown => guarded(() => read(value)) ?? value;
  const observer: Observer = {
    resolved,
    rejected: (error) => subject.reject(error),
    abandoned: (endTime) => subject.cancel({ endTime }),

    // The promises of the OpenAI and Anthropic clients, and of others from the same generator.
    calling(name, args) {
      const [transform] = args as [Transform];
      // Helpers such as `parse()` may throw on a reply that was billed, so it is read before they see it.
      if (name === '_thenUnwrap')
        args[0] = ((value, ...rest) => transform(resolved(value), ...rest)) as Transform;
      if (name !== 'withResponse') return undefined;
      return {
        ...observer,
        resolved(both) {
          if (!isObject(both)) return resolved(both);
          const data = resolved(both.data);
          if (isResponse(both.response)) resolved(both.response);
          return data === both.data ? both : { ...both, data };
        },
      };
    },
  };
  return observer;
}

/**
 * Calls a client's method with the span active, and ends the span with whatever comes back: a reply, a stream
 * (as `traceStream` does), an error, or a promise of these. A promise keeps its own methods.
 *
 * @example
 * const call = startModelCall(genai, callTarget(openaiChat, { url: client.baseURL }), params);
 * return traceCall(call, () => client.chat.completions.create(params));
 */
export function traceCall<Result>(
  span: Traced,
  work: () => Result,
  options?: CallOptions<Awaited<Result>>,
): Result {
  const subject = guarded(() => new Subject(span, options));
  if (!subject) return work();
  let result: Result;
  try {
    result = context.with(subject.context, work);
  } catch (error) {
    subject.reject(error);
    throw error;
  }
  return follow(result, observerOf(subject)) as Result;
}
