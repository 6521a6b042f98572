import { context } from '@opentelemetry/api';
import { oneOrMany } from '../protocols/core/json';
import { guarded, isObject } from '../runtime/guard';
import { runtimeOf } from '../runtime/runtime';
import { follow } from '../runtime/span/follow';
import type { GenAI } from '../runtime/types/api';
import { readOptions, type TransportOptions } from './options';
import { type Passage, Session } from './session';

/** The least that a transport has. Its callbacks are `onmessage`, `onerror` and `onclose`. */
export interface McpTransport {
  send(message: never, options?: never): unknown;
}

type Method = (...args: unknown[]) => unknown;
type Emitter = { once(event: string, listener: () => void): unknown };
type Members = Record<PropertyKey, unknown>;

/** By the transport, and by itself: a transport that is wrapped twice reports once. */
const wrappers = /* @__PURE__ */ new WeakMap<object, object>();

/** Calls `action`, and reports its outcome once that is known. The caller gets the same result or error. */
function watch(action: () => unknown, passed: () => void, failed: (error: unknown) => void): unknown {
  const rejected = (error: unknown): void => guarded(() => failed(error));
  let result: unknown;
  try {
    result = action();
  } catch (error) {
    rejected(error);
    throw error;
  }
  const resolved = (value: unknown): unknown => {
    guarded(passed);
    return value;
  };
  return follow(result, { resolved, rejected, abandoned: resolved });
}

/** Hands a message, or a batch of them, to `deliver` within its span. */
function pass(
  message: unknown,
  open: (message: unknown) => Passage | undefined,
  deliver: (message: unknown) => unknown,
): unknown {
  const messages = oneOrMany(message);
  const passages = messages.map((item) => guarded(() => open(item)));
  if (!passages.some(Boolean)) return deliver(message);
  const traced = passages.map((passage, index) => passage?.message ?? messages[index]);
  const isBatch = Array.isArray(message);
  const active = (isBatch ? undefined : passages[0]?.context) ?? context.active();
  return watch(
    () => context.with(active, deliver, undefined, isBatch ? traced : traced[0]),
    () => {
      for (const passage of passages) passage?.passed();
    },
    (error) => {
      for (const passage of passages) passage?.failed(error);
    },
  );
}

/** For each callback, what goes on the transport in place of the application's function. */
function callbackHooks(
  session: Session,
  isIdle: () => boolean,
): Record<string, (callback: Method) => Method> {
  /** A callback may call the one that it replaced, which is hooked too. */
  let delivering: unknown;
  return {
    onmessage: (callback) =>
      function (this: unknown, message, ...rest) {
        const deliver = (traced: unknown): unknown => callback.call(this, traced, ...rest);
        if (message === delivering || isIdle()) return deliver(message);
        const outer = delivering;
        delivering = message;
        try {
          return pass(message, (item) => session.receive(item, rest[0]), deliver);
        } finally {
          delivering = outer;
        }
      },
    onerror: (callback) =>
      function (this: unknown, ...args) {
        guarded(() => session.noteError(args[0]));
        return callback.apply(this, args);
      },
    onclose: (callback) =>
      function (this: unknown, ...args) {
        guarded(() => session.end());
        return callback.apply(this, args);
      },
  };
}

function wrap(transport: Members, session: Session, isIdle: () => boolean): object {
  const hooks = new Map<PropertyKey, (callback: Method) => Method>(
    Object.entries(callbackHooks(session, isIdle)),
  );
  /** The application's callback, by the hook that stands for it. */
  const callbacks = new WeakMap<object, unknown>();

  function hooked(name: PropertyKey, value: unknown): unknown {
    const hook = hooks.get(name);
    const isFunction = typeof value === 'function';
    // A transport may hold messages back until it has an `onmessage`.
    if (!hook || (isFunction ? callbacks.has(value) : name === 'onmessage')) return value;
    const installed = hook(isFunction ? (value as Method) : () => {});
    callbacks.set(installed, value);
    return installed;
  }

  function hookCallbacks(): void {
    for (const name of hooks.keys()) {
      const installed = hooked(name, transport[name]);
      if (installed !== transport[name]) Reflect.set(transport, name, installed);
    }
  }

  function standIn(name: PropertyKey, method: Method): Method {
    switch (name) {
      case 'send':
        return (message, ...rest) => {
          const deliver = (traced: unknown): unknown => method(traced, ...rest);
          return isIdle() ? deliver(message) : pass(message, (item) => session.send(item), deliver);
        };
      case 'start':
        return (...args) => {
          guarded(hookCallbacks);
          const isFirst = session.start();
          const failed = (error: unknown): void => {
            // Starting twice is refused, and leaves the session running.
            if (!isFirst) return;
            session.noteError(error);
            session.end();
          };
          return watch(
            () => method(...args),
            () => {},
            failed,
          );
        };
      case 'close':
        return (...args) => {
          session.noteClosing();
          const end = (): void => session.end();
          return watch(() => method(...args), end, end);
        };
      default:
        return method;
    }
  }

  const methods = new Map<PropertyKey, readonly [original: unknown, standIn: Method]>();
  guarded(hookCallbacks);
  // The MCP SDK's stdio server does not close when its client leaves, and may still answer what it has read.
  guarded(() => (transport._stdin as Emitter | undefined)?.once('end', () => session.stopClock()));
  return new Proxy(transport, {
    get(_, name) {
      const member = transport[name];
      if (typeof member !== 'function' || name === 'constructor') return member;
      if (hooks.has(name)) return callbacks.has(member) ? callbacks.get(member) : member;
      // Methods run on the transport itself, where its private fields are.
      if (methods.get(name)?.[0] !== member)
        methods.set(name, [member, standIn(name, member.bind(transport))]);
      return methods.get(name)?.[1];
    },
    set(_, name, value) {
      // A replacement may call the method that it replaces, which reports already.
      if (typeof value === 'function' && methods.has(name)) methods.set(name, [value, value]);
      return Reflect.set(transport, name, hooked(name, value));
    },
  });
}

/**
 * A transport that behaves as `transport` does, and records a span for each request and notification in both
 * directions, with the durations of operations and of the session. Throws on a bad option.
 *
 * @example
 * await client.connect(instrumentTransport(genai, transport, { role: 'client' }));
 */
export function instrumentTransport<Transport extends McpTransport>(
  genai: GenAI,
  transport: Transport,
  options: TransportOptions,
): Transport {
  const runtime = runtimeOf(genai);
  if (!isObject(transport) || typeof transport.send !== 'function') {
    throw new TypeError('instrumentTransport: "transport" must be an object with send()');
  }
  const session = new Session(genai, transport, readOptions(transport, options));
  const wrapper = wrappers.get(transport) ?? wrap(transport as Members, session, () => runtime.isIdle());
  wrappers.set(transport, wrapper).set(wrapper, wrapper);
  return wrapper as Transport;
}
