import { StreamTap } from '../tap/stream';
import type { Watcher } from './watcher';

/** The platform reads a stream without calling its methods, so this one has to be a new stream of the same kind. */
export function watchReadable(source: ReadableStream, watcher: Watcher): ReadableStream {
  const { stream } = new StreamTap(source, watcher);
  for (let owner: object | null = source; owner; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (name in stream) continue;
      Object.defineProperty(stream, name, {
        configurable: true,
        enumerable: Object.prototype.propertyIsEnumerable.call(source, name),
        get() {
          const member: unknown = Reflect.get(source, name);
          return typeof member === 'function' ? member.bind(source) : member;
        },
        set: (value) => Reflect.set(source, name, value),
      });
    }
  }
  return stream;
}
