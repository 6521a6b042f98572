import { createGateway } from 'genai-conventions/gateway';
import { describe, expect, test } from 'vitest';
import { expectConforms } from '../support/conforms';
import { answer, chatReply, OPENAI, setUp, under } from './harness';

test('the SERVER span has the HTTP attributes and the join keys', async () => {
  const t = setUp();
  const headers = { 'user-agent': 'client/1', 'x-aisix-request-id': 'r1', 'x-forwarded-for': '198.51.100.1' };
  t.serve({ path: '/v1/chat/completions?a=1#part', headers, clientAddress: '192.0.2.7' });
  expect(t.server().attributes).toEqual({
    'http.request.method': 'POST',
    'http.route': '/v1/chat/completions',
    'http.response.status_code': 200,
    'url.scheme': 'https',
    'url.path': '/v1/chat/completions',
    'url.query': 'a=1',
    'client.address': '192.0.2.7',
    'user_agent.original': 'client/1',
    'aisix.request_id': 'r1',
    'aisix.exporter_name': 'otlp',
    'aisix.operation': 'chat',
  });
  await expectConforms(t);
});

test('path and query are cut at a character, and user information is never written', () => {
  const { attributes } = setUp().refuse({
    url: `http://user:SECRET@gateway.example/${'é'.repeat(300)}?q=${'é'.repeat(600)}`,
  });
  expect(under(attributes, 'url.')).toEqual({
    scheme: 'http',
    path: `/${'é'.repeat(255)}`,
    query: `q=${'é'.repeat(511)}`,
  });
});

test('the user agent loses control characters, and is cut to 256', () => {
  const t = setUp();
  t.gateway
    .startRequest({ method: 'GET', url: '/', headers: { 'User-Agent': `a\u001b\u0085${'b'.repeat(300)}` } })
    .end();
  expect(t.server().attributes['user_agent.original']).toBe(`a${'b'.repeat(255)}`);
});

test.each(['', 'two words', 'é', 'x'.repeat(257)])('a request id of %j is replaced by a UUID', (id) => {
  const t = setUp();
  const request = t.start({ headers: { 'x-aisix-request-id': id } });
  request.end();
  expect(request.id).toMatch(/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/);
  expect(t.server().attributes['aisix.request_id']).toBe(request.id);
});

describe('the query', () => {
  const queryOf = (query) => setUp().refuse({ path: `/x?${query}` }).attributes['url.query'];

  test.each([
    ...[
      'AWSAccessKeyId',
      'Signature',
      'sig',
      'X-Goog-Signature',
      'KEY',
      'access_token',
      'Token',
      'client_secret',
      'password',
      'api_key',
      'ApiKey',
    ],
    ...[
      'X-Amz-Signature',
      'X-Amz-Credential',
      'X-Amz-Security-Token',
      'api-key',
      'refresh_token',
      'signature',
      '%6Bey',
      'api%5Fkey',
    ],
  ])('has %s redacted', (name) => {
    expect(queryOf(`a=1&${name}=SE=CRET&b=2`)).toBe(`a=1&${name}=REDACTED&b=2`);
  });

  test('is otherwise as it was written', () => {
    const query = "key&monkey=1&%zz=%2&q=a+b'c&&x=key=1";
    expect([queryOf(query), queryOf('')]).toEqual([query, undefined]);
  });

  test('keeps the names of signatures in a case that no service signs with', () => {
    const query = 'SIG=a&Sig=b&SIGNATURE=c&awsaccesskeyid=d';
    expect(queryOf(`${query}&x-goog-signature=e`)).toBe(`${query}&x-goog-signature=REDACTED`);
  });

  test('is redacted before it is cut', () => {
    expect(queryOf(`token=${'x'.repeat(2000)}&a=1`)).toBe('token=REDACTED&a=1');
  });
});

describe('recorded headers', () => {
  const headersOf = ({ attributes }) =>
    Object.entries(attributes).filter(([key]) => key.includes('.header.'));

  test('there are none by default', () => {
    const t = setUp({ captureContent: true });
    t.serve({ headers: { 'x-team': 'a' } });
    expect(t.spans().flatMap(headersOf)).toEqual([]);
  });

  test("the caller's go on SERVER and each upstream's on its attempt, joined and cleaned, without capture", async () => {
    const t = setUp(
      {},
      { requestHeaders: ['X-Team', 'x-empty', 'x-absent'], upstreamResponseHeaders: ['x-request-id'] },
    );
    const request = t.start({
      headers: [
        ['x-team', 'a\tb'],
        ['x-team', 'c'],
        ['x-empty', ''],
      ],
    });
    answer(request.startAttempt(OPENAI), '', 503, { 'x-request-id': 'first' });
    answer(request.startAttempt(OPENAI), chatReply(), 200, { 'x-request-id': 'x'.repeat(300) });
    answer(request, chatReply(), 200, { 'x-request-id': 'ours' });
    expect(t.spans().map(headersOf)).toEqual([
      [['http.response.header.x-request-id', ['first']]],
      [['http.response.header.x-request-id', ['x'.repeat(256)]]],
      [],
      [['http.request.header.x-team', ['ab, c']]],
    ]);
    await expectConforms(t);
  });

  test("a passthrough route's own credential is never recorded", () => {
    const t = setUp({}, { requestHeaders: ['x-route-pass', 'x-team'] });
    t.serve({
      headers: { 'x-route-pass': 'SECRET', 'x-team': 'a' },
      call: { route: 'r', authHeader: 'X-Route-Pass' },
    });
    expect(headersOf(t.server())).toEqual([['http.request.header.x-team', ['a']]]);
  });

  test.each([
    'Authorization',
    'proxy-authorization',
    'cookie',
    'set-cookie',
    'api-key',
    'x-api-key',
    'x-goog-api-key',
    'x-amz-security-token',
    'x-amz-date',
    'x-amz-content-sha256',
  ])('%s is refused when it is configured', (name) => {
    for (const option of ['requestHeaders', 'upstreamResponseHeaders']) {
      expect(() => setUp({}, { [option]: [name] })).toThrow(
        `"${option}" must not list ${name.toLowerCase()}`,
      );
    }
  });
});

test.each([
  [{ requestHeaders: ['x-a', 'X-A'] }, 'lists x-a twice'],
  [{ requestHeaders: ['x-*'] }, 'exact header names'],
  [{ requestHeaders: 'x-a' }, '"requestHeaders" must be'],
  [{ namespace: 'my gateway' }, '"namespace" must be'],
  [{ routes: ['v1/x'] }, '"routes" must be'],
  [{ idleTimeoutMs: 0 }, '"idleTimeoutMs" must be'],
  [{ exporter: 'x' }, 'there is no "exporter"'],
])('the options %j are refused at creation', (options, message) => {
  expect(() => setUp({}, options)).toThrow(message);
});

test('only what createGenAI returned is accepted', () => {
  expect(() => createGateway({})).toThrow('createGenAI()');
});
