import { describe, expect, it } from 'vitest';
import {
  answering,
  CAPTURE,
  contentOf,
  drain,
  everythingIn,
  exchange,
  instrumented,
  outputParts,
  post,
} from '../fetch/harness';
import { sseFrame } from '../support/loopback';
import { cutEvery } from '../support/traffic';
import {
  anthropic,
  chat,
  chatChunk,
  completions,
  framesOf,
  gemini,
  interactions,
  leadingFrames,
  responses,
  SAMPLE,
} from './wires';

const DONE = sseFrame('[DONE]');
const errorOf = async (wire, chunks) => (await exchange(wire, chunks)).attributes['error.type'];

describe('the outcome of a stream', () => {
  it.each(['', '\n', '\r\n\r\n'])(
    'is the error that stands bare after its events, however it is cut (%j)',
    async (end) => {
      for (const indent of [0, 2]) {
        const error = JSON.stringify(
          { error: { code: 503, message: '}', status: 'UNAVAILABLE' } },
          null,
          indent,
        );
        for (const size of [1, 7, 9999]) {
          expect(await errorOf(gemini, cutEvery(leadingFrames(gemini).join('') + error + end, size))).toBe(
            'UNAVAILABLE',
          );
        }
      }
    },
  );

  it.each(['{"note":1}\n\n', '{"broken\n\n'])('is not changed by the stray line %j', async (line) => {
    expect(await errorOf(chat, framesOf(chat).toSpliced(1, 0, line))).toBeUndefined();
  });

  it.each([responses, anthropic, interactions])('is incomplete at an early [DONE] in $name', async (wire) => {
    expect(await errorOf(wire, [...leadingFrames(wire), DONE])).toBe('incomplete_response');
  });

  const words = chatChunk({ content: 'a' });
  const usage = { choices: [], usage: { prompt_tokens: 1 } };
  it.each([
    ['the finish reason error', chat, [chatChunk({}, 'error'), '[DONE]'], '_OTHER'],
    ['that reason, then its error', chat, [chatChunk({}, 'error'), { error: { code: 'busy' } }], 'busy'],
    ['text after a usage chunk', chat, [words, words, usage, words], 'incomplete_response'],
    ['an empty delta after a usage chunk', chat, [words, usage, chatChunk({})], undefined],
    ['no finish reason, then [DONE]', chat, [words, '[DONE]'], undefined],
    ['only an empty chunk', chat, [{ choices: [] }], 'incomplete_response'],
    ['only a ping', anthropic, [{ type: 'ping' }], 'incomplete_response'],
    ['events of another shape', completions, [{ value: 'a' }, { value: 'b' }], undefined],
    ['events of plain text', completions, ['a', 'b'], undefined],
    ["another protocol's events, then [DONE]", responses, [words, '[DONE]'], undefined],
  ])('with %s', async (_, wire, events, error) => {
    expect(await errorOf(wire, events.map(sseFrame))).toBe(error);
  });
});

it("keeps a streamed custom tool call's input", async () => {
  const deltas = [
    { index: 0, id: 't', type: 'custom', custom: { name: 'run', input: 'a' } },
    { index: 0, custom: { input: 'bc' } },
  ];
  const frames = deltas.map((delta) => sseFrame(chatChunk({ tool_calls: [delta] })));
  const { span } = await exchange(chat, [...frames, DONE], CAPTURE);
  expect(outputParts(span)).toEqual([{ type: 'tool_call', id: 't', name: 'run', arguments: 'abc' }]);
});

it.each([
  [`/9j/${'QUJD'.repeat(30)}`, 'blob'],
  ['QUJDRA==', 'blob'],
  ['data:image/svg+xml,<svg>QUJD</svg>', 'blob'],
  ['DATA:,QUJD', 'blob'],
  [`https://example.com/${'a'.repeat(99)}`, 'uri'],
  ['files/abc', 'uri'],
])('reads the media URL %s as a %s', async (url, type) => {
  const content = ['image_url', 'video_url'].map((name) => ({ type: name, [name]: { url } }));
  const request = { model: 'm', messages: [{ role: 'user', content }] };
  const { span } = await exchange({ url: chat.url, request }, '{}', CAPTURE);
  expect(contentOf(span, 'input.messages')[0].parts.map((part) => part.type)).toEqual([type, type]);
  expect(JSON.stringify(span.attributes)).not.toContain('QUJD');
});

it.each([
  ['', { mcp_servers: [{ authorization_token: 'CANARY' }] }],
  ['', { data_sources: [{ parameters: { authentication: { key: 'CANARY' } } }] }],
  ['', { tools: [{ type: 'mcp', headers: { Authorization: 'Bearer CANARY' } }] }],
  ['?code=CANARY', {}],
])('records an error without the credential in %j %j', async (query, members) => {
  const call = { url: chat.url + query, request: { ...chat.request, ...members } };
  const run = await exchange(call, '{"error":{"message":"CANARY was refused"}}', CAPTURE, { status: 400 });
  expect(run.span.status.message).toBe('REDACTED was refused');
  expect(await everythingIn(run)).not.toContain('CANARY');
});

it.each([
  ['https://api.mistral.ai/v1/agents/completions', { agent_id: 'a', messages: [] }, ['chat']],
  ['https://api.writer.com/v1/chat', { model: 'm', messages: [] }, ['chat m']],
  ['https://api.cohere.com/v1/chat', { model: 'm', message: 'Hi' }, []],
  ['https://example.com/v1/chat', { messages: [] }, []],
])('%s with %j gives %j', async (url, request, names) => {
  const { fetch, spans } = instrumented(answering(JSON.stringify(chat.plain(SAMPLE))));
  await drain(await fetch(url, post(request)));
  expect(spans().map((span) => span.name)).toEqual(names);
});
