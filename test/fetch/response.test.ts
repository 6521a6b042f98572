import { SpanStatusCode } from '@opentelemetry/api';
import { describe, expect, it } from 'vitest';
import { chat, expectedUsage, framesOf, leadingFrames, SAMPLE } from '../protocols/wires';
import { sendFrames, sendJson, startLoopback } from '../support/loopback';
import { answering, drain, instrumented, post, usageOf } from './harness';

const PATH = '/v1/chat/completions';
const outcome = (work) =>
  Promise.resolve()
    .then(work)
    .then(
      (value) => ({ value }),
      (error) => ({ error: error?.name ?? error }),
    );
const textOf = (stream) => new Response(stream).text();

async function readWith(reader, view = () => undefined) {
  let text = '';
  for (let result = await reader.read(view()); !result.done; result = await reader.read(view()))
    text += Buffer.from(result.value).toString('latin1');
  await reader.closed;
  return text;
}

/** Ways to use a response. Each returns what it saw, which must be the same with and without us. */
const USES = {
  json: (response) => response.json(),
  text: (response) => response.text(),
  bytes: (response) => response.bytes?.() ?? response.text(),
  arrayBuffer: async (response) => (await response.arrayBuffer()).byteLength,
  blob: async (response) => {
    const blob = await response.blob();
    return [blob.type, await blob.text()];
  },
  'a reader': (response) => readWith(response.body.getReader()),
  'a BYOB reader': (response) =>
    readWith(response.body.getReader({ mode: 'byob' }), () => new Uint8Array(64)),
  'for await': async (response) => [
    await drain(response),
    response.body.locked,
    await readWith(response.body.getReader()),
  ],
  'a reader, then for await': async (response) => {
    const reader = response.body.getReader({ mode: 'byob' });
    await reader.read(new Uint8Array(5));
    reader.releaseLock();
    return drain(response);
  },
  pipeThrough: (response) => textOf(response.body.pipeThrough(new TransformStream())),
  tee: (response) => Promise.all(response.body.tee().map(textOf)),
  'a new Response': (response) => new Response(response.body, response).json(),
  'body, then json': async (response) => [
    new Set([response.body, response.body]).size,
    response.bodyUsed,
    await response.json(),
    response.body.locked,
  ],
  'json twice': async (response) => [await response.json(), await outcome(() => response.json())],
  'json twice at once': (response) =>
    Promise.all([outcome(() => response.json()), outcome(() => response.json())]),
  'json while locked': async (response) => {
    const reader = response.body.getReader();
    return [
      await outcome(() => response.json()),
      await outcome(() => response.clone()),
      await readWith(reader),
    ];
  },
  'json after a lock is released': (response) => {
    response.body.getReader().releaseLock();
    return response.json();
  },
  'a refused json, then a released lock': async (response) => {
    const reader = response.body.getReader();
    const refused = await outcome(() => response.json());
    reader.releaseLock();
    return [refused, await response.json()];
  },
  'for await, then a new Response': async (response) => [
    await drain(response),
    await outcome(() => new Response(response.body).status),
  ],
  'body, then a clone': async (response) => {
    const { body } = response;
    const copy = response.clone();
    return [body.locked, await copy.text(), await response.text()];
  },
  'only the clone': (response) => response.clone().text(),
  'clone and original': (response) => Promise.all([drain(response.clone()), response.json()]),
  'a peek at a clone': async (response) => {
    const reader = response.clone().body.getReader({ mode: 'byob' });
    await reader.read(new Uint8Array(5));
    reader.releaseLock();
    return response.text();
  },
};

it.each(Object.keys(USES))(
  'a response used by %s behaves as without us, and gives one span',
  async (name) => {
    const { url } = await startLoopback((response) => sendJson(response, chat.plain(SAMPLE)));
    const telemetry = instrumented(fetch);
    const use = async (send) => {
      const response = await send(url + PATH, post(chat.request));
      return [await outcome(() => USES[name](response)), response.bodyUsed];
    };
    const bare = await use(fetch);
    expect(bare[0]).toHaveProperty('value');
    expect(await use(telemetry.fetch)).toEqual(bare);
    expect(usageOf(telemetry.onlySpan())).toEqual(expectedUsage(chat));
  },
);

it.each([200, 204, 999])(
  'a redirected %i keeps its url, type, status and headers, in a clone too',
  async (status) => {
    const { url } = await startLoopback((response, request) => {
      if (request.url === PATH) response.writeHead(307, { location: '/moved' }).end();
      else sendJson(response, chat.plain(SAMPLE), status, { date: 'then' });
    });
    const telemetry = instrumented(fetch);
    const look = async (send) => {
      const response = await send(url + PATH, post(chat.request));
      return Promise.all(
        [response, response.clone()].map(async (r) => [
          r.url,
          r.redirected,
          r.type,
          r.status,
          r.statusText,
          [...r.headers],
          r instanceof Response,
          r.constructor,
          Object.keys(r),
          await outcome(() => r.headers.set('a', 'b')),
          await r.text(),
        ]),
      );
    };
    expect(await look(telemetry.fetch)).toEqual(await look(fetch));
    expect(telemetry.onlySpan().status.code).toBe(
      status === 999 ? SpanStatusCode.ERROR : SpanStatusCode.UNSET,
    );
  },
);

describe('the server gets the same request', () => {
  const json = JSON.stringify({ ...chat.request, stream: true, user: 'né' });
  const slowStream = () =>
    ReadableStream.from(
      (async function* () {
        yield Buffer.from(json.slice(0, 9));
        await new Promise((resolve) => setTimeout(resolve, 20));
        yield Buffer.from(json.slice(9));
      })(),
    );

  it.each(
    Object.entries({
      'a frozen init': (url) => [
        new URL(url),
        Object.freeze({ method: 'POST', body: json, headers: Object.freeze({ a: 'b' }) }),
      ],
      bytes: (url) => [url, { method: 'POST', body: Buffer.from(json) }],
      'a Blob': (url) => [url, { method: 'POST', body: new Blob([json]) }],
      'a Request': (url) => [new Request(url, { method: 'POST', body: json })],
      'a Request and an init': (url) => [new Request(url, { method: 'POST', body: '{}' }), { body: json }],
      'a Request as the init': (url) => [
        url,
        new Request(url, { method: 'POST', body: json, headers: { a: 'b' } }),
      ],
      'an init that inherits': (url) => [
        url,
        Object.create({ method: 'POST', body: new Blob([json]), headers: [['a', 'b']] }),
      ],
      'a stream': (url) => [url, Object.freeze({ method: 'POST', body: slowStream(), duplex: 'half' })],
      'a Request with a stream': (url) => [
        new Request(url, { method: 'POST', body: slowStream(), duplex: 'half' }),
      ],
    }),
  )('from %s', async (_, argumentsFor) => {
    const { url, requests } = await startLoopback((response) =>
      sendFrames(response, framesOf(chat)).then(() => response.end()),
    );
    const telemetry = instrumented(fetch);
    for (const send of [fetch, telemetry.fetch]) await drain(await send(...argumentsFor(url + PATH)));
    const [bare, ours] = requests.map(({ method, headers, body }) => ({ method, headers, body }));
    expect([ours, ours.body]).toEqual([bare, json]);
    expect([telemetry.onlySpan().name, usageOf(telemetry.onlySpan())]).toEqual([
      'chat m',
      expectedUsage(chat),
    ]);
  });

  it.each(
    Object.entries({
      'a record': (url, headers = { a: 'then' }) => [
        [url, { method: 'POST', headers, body: new Blob([json]) }],
        () => Object.assign(headers, { a: 'now' }),
      ],
      Headers: (url, headers = new Headers({ a: 'then' })) => [
        [url, { method: 'POST', headers, body: new Blob([json]) }],
        () => headers.set('a', 'now'),
      ],
      'a URL': (href, url = new URL(href)) => [
        [url, { method: 'POST', body: new Blob([json]) }],
        () => url.searchParams.set('a', 'now'),
      ],
      'a Request': (url, request = new Request(url, { method: 'POST', body: json })) => [
        [request],
        () => [request.bodyUsed, request.headers.set('a', 'now')],
      ],
    }),
  )('when %s is changed after the call', async (_, prepare) => {
    const { url, requests } = await startLoopback((response) => sendJson(response, {}));
    const use = async (send) => {
      const [args, change] = prepare(url + PATH);
      const sent = send(...args);
      const seen = change();
      await drain(await sent);
      return [seen, requests.at(-1).url, requests.at(-1).headers];
    };
    expect(await use(instrumented(fetch).fetch)).toEqual(await use(fetch));
  });

  it('or none, from a stream that was read from', async () => {
    const { url, requests } = await startLoopback((response) => sendJson(response, {}));
    const body = slowStream();
    const reader = body.getReader();
    await reader.read();
    reader.releaseLock();
    const sent = instrumented(fetch).fetch(url + PATH, { method: 'POST', body, duplex: 'half' });
    await expect(sent).rejects.toThrow(TypeError);
    expect(requests).toEqual([]);
  });

  it('and is not kept waiting for an upload that stalls', async () => {
    const { fetch, onlySpan } = instrumented(answering('{}', { status: 413 }));
    const body = new ReadableStream({
      start: (controller) => controller.enqueue(Buffer.from('{"model":"m","messages":[')),
    });
    await (await fetch(chat.url, { method: 'POST', body, duplex: 'half' })).text();
    expect([onlySpan().name, onlySpan().attributes['error.type']]).toEqual(['chat m', '413']);
  });
});

describe.each([drain, (response) => readWith(response.body.getReader()), (response) => response.text()])(
  'the caller gets the very same rejection (%#)',
  (read) => {
    it('when the stream breaks', async () => {
      const error = new TypeError('terminated');
      const { fetch, onlySpan } = instrumented(answering([...leadingFrames(chat), error]));
      await expect(read(await fetch(chat.url, post(chat.request)))).rejects.toBe(error);
      expect([onlySpan().status.code, onlySpan().attributes['error.type']]).toEqual([
        SpanStatusCode.ERROR,
        'TypeError',
      ]);
    });

    it('on an abort with a reason', async () => {
      const { url } = await startLoopback((response) => sendFrames(response, leadingFrames(chat)));
      const telemetry = instrumented(fetch);
      const abort = async (send) => {
        const controller = new AbortController();
        const reading = outcome(async () => {
          const response = await send(url + PATH, post(chat.request, { signal: controller.signal }));
          setTimeout(() => controller.abort('bye'), 5);
          return read(response);
        });
        return reading;
      };
      expect(await abort(telemetry.fetch)).toEqual(await abort(fetch));
      expect(telemetry.onlySpan().status.code).toBe(SpanStatusCode.UNSET);
    });
  },
);

describe('between reads', () => {
  const abort = ({ controller }) => controller.abort('bye');
  it.each([
    ['an abort', 9999, abort, SpanStatusCode.UNSET],
    ['an abort with bytes unread', 4, abort, SpanStatusCode.UNSET],
    ['an abort before the first', 0, abort, SpanStatusCode.UNSET],
    ['a reset', 9999, ({ socket }) => socket.resetAndDestroy(), SpanStatusCode.ERROR],
  ])('%s reaches the reader and ends the span', async (_, length, disturb, status) => {
    let socket;
    const { url } = await startLoopback((response) => {
      socket = response.socket;
      return sendFrames(response, [leadingFrames(chat).join('')]);
    });
    const use = async (send) => {
      const controller = new AbortController();
      const response = await send(url + PATH, post(chat.request, { signal: controller.signal }));
      const reader = response.body.getReader({ mode: 'byob' });
      if (length) await reader.read(new Uint8Array(length));
      disturb({ controller, socket });
      const atOnce = length === 4 && (await reader.read(new Uint8Array(4)).catch(String));
      return [
        atOnce,
        await outcome(() => reader.closed),
        await outcome(() => reader.read(new Uint8Array(4))),
      ];
    };
    const telemetry = instrumented(fetch);
    expect(await use(telemetry.fetch)).toEqual(await use(fetch));
    expect(telemetry.onlySpan().status.code).toBe(status);
  });

  it('a close follows the last chunk', async () => {
    const { fetch, onlySpan } = instrumented(async () => Response.json(chat.plain(SAMPLE)));
    const reader = (await fetch(chat.url, post(chat.request))).body.getReader();
    expect((await reader.read()).done).toBe(false);
    await reader.closed;
    expect(usageOf(onlySpan())).toEqual(expectedUsage(chat));
  });
});

it('a clone that is no JSON leaves the outcome to the other branch', async () => {
  const { fetch, spans } = instrumented(answering(framesOf(chat)));
  for (const read of [drain, (response) => outcome(() => response.json())]) {
    const response = await fetch(chat.url, post(chat.request));
    await expect(response.clone().json()).rejects.toThrow(SyntaxError);
    await read(response);
  }
  expect(spans().map((span) => span.attributes['error.type'])).toEqual([undefined, 'incomplete_response']);
  expect(usageOf(spans()[0])).toEqual(expectedUsage(chat));
});

it('passes on the chunks themselves, and leaves their buffers whole', async () => {
  const chunks = framesOf(chat).map((frame) => Buffer.from(frame));
  const { fetch } = instrumented(answering(chunks));
  const reader = (await fetch(chat.url, post(chat.request))).body.getReader();
  for (const chunk of chunks) expect((await reader.read()).value).toBe(chunk);
  expect(Buffer.concat(chunks).toString()).toBe(framesOf(chat).join(''));
});

it('returns a response that cannot be watched as it is, and ends its span', async () => {
  const frozen = Object.preventExtensions(new Response('{}'));
  const { fetch, onlySpan } = instrumented(async () => frozen);
  expect(await fetch(chat.url, post(chat.request))).toBe(frozen);
  expect([await frozen.json(), onlySpan().name]).toEqual([{}, 'chat m']);
});

it('ends the span of each wrapper that returned the same response', async () => {
  const first = instrumented(answering(framesOf(chat)));
  const response = await first.fetch(chat.url, post(chat.request));
  const second = instrumented(async () => response);
  await drain(await second.fetch(chat.url, post(chat.request)));
  expect([first, second].map(({ onlySpan }) => usageOf(onlySpan()))).toEqual([
    expectedUsage(chat),
    expectedUsage(chat),
  ]);
});

it('leaves a Request sendable when garbage is collected before the inner fetch takes it', async () => {
  let received = '';
  const { fetch } = instrumented(async (request) => {
    for (let n = 0; n < 3; n++) await new Promise((resolve) => setTimeout(resolve, 1)).then(globalThis.gc);
    received = await request.text();
    return Response.json({});
  });
  await (await fetch(new Request(chat.url, post(chat.request)))).json();
  expect(JSON.parse(received)).toEqual(chat.request);
});
