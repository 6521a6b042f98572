// Fetch reads its arguments during the call. A send that waits for its body needs them as they were then.

export type FetchArguments = Parameters<typeof fetch>;

/** What fetch reads even where it is not enumerable, as a class's getters are not. */
const INIT_MEMBERS =
  'body cache credentials dispatcher duplex headers integrity keepalive method mode priority redirect referrer referrerPolicy signal';

export function copyOfInput(input: FetchArguments[0]): FetchArguments[0] {
  return input instanceof URL ? new URL(input) : input;
}

/** Inherited members count: `init` may be a `Request`. The headers of `request` stand where it has none. */
export function copyOfInit(init: RequestInit, request?: Request): RequestInit {
  const copy: RequestInit = { ...init };
  const names = INIT_MEMBERS.split(' ');
  for (const name in init) names.push(name);
  for (const name of names) {
    if (name in init && !(name in copy)) Reflect.set(copy, name, Reflect.get(init, name));
  }
  const headers = copy.headers === undefined ? request?.headers : copy.headers;
  if (headers) copy.headers = copyOfHeaders(headers);
  return copy;
}

/** In the form given, which a wrapped fetch may rely on. */
function copyOfHeaders(headers: HeadersInit): HeadersInit {
  if (Array.isArray(headers)) return headers.map((pair): [string, string] => [...pair]);
  return Symbol.iterator in headers ? new Headers(headers) : { ...headers };
}
