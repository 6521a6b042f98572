import { describe, expect, test } from 'vitest';
import { expectConforms } from '../support/conforms';
import {
  ANTHROPIC,
  ASK,
  answer,
  begin,
  CHAT_EVENTS,
  chatReply,
  fakeClock,
  messageReply,
  OPENAI,
  PATHS,
  responsesReply,
  setUp,
  under,
} from './harness';

describe('the upstream', () => {
  test.each([
    [{ provider: 'anthropic', adapter: 'bedrock' }, 'aws.bedrock'],
    [{ provider: 'google', adapter: 'vertex' }, 'gcp.vertex_ai'],
    [{ provider: 'openai', adapter: 'azure-openai' }, 'azure.ai.openai'],
    [{ provider: 'deepseek', adapter: 'openai' }, 'deepseek'],
    [{ provider: '', adapter: 'anthropic' }, 'anthropic'],
    [{ adapter: 'other' }, undefined],
    [{ provider: ' Acme ' }, 'acme'],
    [{ provider: 'constructor' }, 'constructor'],
    ...Object.entries({
      'gcp.gemini': ['google', 'Gemini'],
      x_ai: ['xai'],
      mistral_ai: ['mistral', 'mistralai'],
      'ibm.watsonx.ai': ['ibm', 'watsonx'],
      'aws.bedrock': ['bedrock', 'amazon-bedrock'],
      'azure.ai.openai': ['azure', 'azure-openai', 'azure_openai'],
      'gcp.vertex_ai': ['vertex', 'vertex_ai', 'google-vertex'],
    }).flatMap(([name, ids]) => ids.map((provider) => [{ provider }, name])),
  ])('%j is the provider %s', (target, name) => {
    expect(setUp().serve({ target })['gen_ai.provider.name']).toBe(name);
  });

  test("every attempt has the caller's model, and its own target", () => {
    const t = setUp();
    const request = t.start();
    request.set({ requestedModelId: 'group' });
    const first = { ...OPENAI, modelId: 'm1', attemptModel: 'primary' };
    for (const target of [first, first, { ...ANTHROPIC, modelId: 'm2', attemptModel: 'standby' }])
      request.startAttempt(target).fail(null);
    request.end();
    const keys = [
      'requested_model',
      'requested_model_id',
      'model_id',
      'attempt_model',
      'attempt_index',
      'attempt_kind',
    ];
    expect(
      t
        .carriers()
        .map(({ attributes }) => [
          attributes['gen_ai.request.model'],
          ...keys.map((key) => attributes[`aisix.${key}`]),
        ]),
    ).toEqual([
      ['gpt-4o', 'fast', 'group', 'm1', 'primary', 0, 'initial'],
      ['gpt-4o', 'fast', 'group', 'm1', 'primary', 1, 'retry'],
      ['claude', 'fast', 'group', 'm2', 'standby', 2, 'fallback'],
    ]);
  });

  test("a wildcard model that is a group's target has no request model", () => {
    expect(setUp().serve({ target: { ...OPENAI, wildcard: true, attemptModel: 'any' } })).not.toHaveProperty([
      'gen_ai.request.model',
    ]);
  });

  test.each([
    ['https://user:pass@host.example/v1', { address: 'host.example', port: 443 }],
    ['http://host.example', { address: 'host.example', port: 80 }],
    ['ws://host.example', { address: 'host.example', port: 80 }],
    [new URL('http://[::1]:8080'), { address: '::1', port: 8080 }],
    ['host.example:80', {}],
    ['not a URL', {}],
    [undefined, {}],
  ])('the base URL %s gives the server %j', (baseUrl, server) => {
    expect(under(setUp().serve({ target: { baseUrl } }), 'server.')).toEqual(server);
  });

  test('a refusal names no upstream; a cache hit keeps provider and model, but no server or response id', () => {
    const t = setUp();
    const refused = t.refuse({ status: 404 }).attributes;
    expect(under(refused, 'gen_ai.')).toEqual({
      'operation.name': 'chat',
      'usage.input_tokens': 0,
      'usage.output_tokens': 0,
    });
    expect(refused['aisix.requested_model']).toBe('fast');

    const request = t.start();
    request.cacheHit(OPENAI);
    answer(request, chatReply());
    expect(under(t.server().attributes, 'gen_ai.')).toEqual({
      'operation.name': 'chat',
      'provider.name': 'openai',
      'request.model': 'gpt-4o',
      'response.model': 'gpt-4o-2024',
      'response.finish_reasons': ['stop'],
      'usage.input_tokens': 10,
      'usage.output_tokens': 5,
    });
    expect([under(refused, 'server.'), under(t.server().attributes, 'server.')]).toEqual([{}, {}]);
  });
});

describe('the reply', () => {
  test("id, model and finish reason are the upstream's, in its own protocol, whatever the caller receives", () => {
    const target = { ...ANTHROPIC, protocol: 'anthropic-messages' };
    const attributes = setUp().serve({
      target,
      reply: messageReply({ id: `a\u0000\n${'🙂'.repeat(300)}` }),
      sent: chatReply(),
    });
    expect(under(attributes, 'gen_ai.response.')).toEqual({
      id: `a${'🙂'.repeat(255)}`,
      model: 'claude-1',
      finish_reasons: ['end_turn'],
    });
  });

  test.each(['messages', 'anthropic'])('the protocol can be called %s', (protocol) => {
    expect(
      setUp().serve({ target: { protocol }, reply: messageReply() })['gen_ai.response.finish_reasons'],
    ).toEqual(['end_turn']);
  });

  test('a failed attempt has no response id or finish reason', () => {
    const attributes = setUp().serve({ reply: [...CHAT_EVENTS.slice(0, 3), { error: { message: 'x' } }] });
    expect(attributes).not.toHaveProperty(['gen_ai.response.id']);
    expect(attributes).not.toHaveProperty(['gen_ai.response.finish_reasons']);
  });

  test('several choices give one finish reason', async () => {
    const t = setUp();
    const choices = ['length', 'stop'].map((reason, index) => ({ index, finish_reason: reason }));
    expect(t.serve({ body: { ...ASK, n: 2 }, reply: { choices } })['gen_ai.response.finish_reasons']).toEqual(
      ['length'],
    );
    await expectConforms(t);
  });

  test.each([
    [{}, ['stop']],
    [{ output: [{ type: 'function_call', name: 'f' }] }, ['tool_calls']],
    [{ output: [{ type: 'custom_tool_call', name: 'f' }] }, ['tool_calls']],
    [{ status: 'incomplete', incomplete_details: { reason: 'content_filter' } }, ['content_filter']],
    [{ status: 'incomplete', incomplete_details: { reason: 'other' } }, ['length']],
    [{ status: 'cancelled' }, undefined],
    [{ status: 'queued' }, undefined],
  ])('a Responses reply with %j finishes with %j', (more, reasons) => {
    const response = responsesReply(more);
    for (const reply of [response, [{ type: 'response.completed', response }]]) {
      expect(setUp().serve({ path: PATHS.responses, reply })['gen_ai.response.finish_reasons']).toEqual(
        reasons,
      );
    }
  });

  test.each([
    ['chat', chatReply({}, { service_tier: 'flex' }), 'flex'],
    ['chat', [{ service_tier: 'auto' }, { service_tier: 'priority' }, ...CHAT_EVENTS], 'priority'],
    ['chat', chatReply(), undefined],
    ['messages', messageReply({ usage: { speed: 'fast', service_tier: 'priority' } }), 'fast'],
    [
      'messages',
      [{ type: 'message_start', message: { usage: { speed: 'standard', service_tier: 'batch' } } }],
      'batch',
    ],
  ])('the service tier of %s is the one that was served (%#)', (kind, reply, tier) => {
    expect(setUp().serve({ path: PATHS[kind], reply })['aisix.service_tier']).toBe(tier);
  });

  test("what the conventions define is written too, and OpenAI's own attributes only for OpenAI", async () => {
    const t = setUp();
    const exchange = {
      path: PATHS.responses,
      body: {
        input: 'Hi',
        reasoning: { effort: 'low' },
        previous_response_id: 'r0',
        conversation: 'conv',
        prompt: { id: 'p' },
      },
      reply: responsesReply({ service_tier: 'flex' }),
    };
    expect(t.serve(exchange)).toMatchObject({
      'gen_ai.request.reasoning.level': 'low',
      'gen_ai.request.previous_response.id': 'r0',
      'gen_ai.conversation.id': 'conv',
      'gen_ai.prompt.name': 'p',
      'openai.api.type': 'responses',
      'openai.response.service_tier': 'flex',
    });
    expect(
      t.serve({ reply: chatReply({}, { system_fingerprint: 'fp' }) })['openai.response.system_fingerprint'],
    ).toBe('fp');
    expect(under(t.serve({ ...exchange, target: { provider: 'groq' } }), 'openai.')).toEqual({});
    await expectConforms(t);
  });

  test('fetching a stored response uses no tokens', async () => {
    const t = setUp();
    const attributes = t.serve({
      method: 'GET',
      path: '/v1/responses/resp_1',
      body: '',
      reply: responsesReply(),
    });
    expect(attributes).toMatchObject({
      'gen_ai.operation.name': 'fetch_response',
      'gen_ai.response.status': 'completed',
    });
    expect(under(attributes, 'gen_ai.usage.')).toEqual({});
    await expectConforms(t);
  });
});

describe('timing', () => {
  const timings = ({ attributes }) =>
    Object.fromEntries(Object.entries(attributes).filter(([key]) => /_ms$|first_chunk/.test(key)));

  test("a stream has the waits for its first frame, its pace and the gateway's overhead, the last on the last attempt only", () => {
    const wait = fakeClock();
    const t = setUp();
    const request = t.start();
    wait(3);
    const first = request.startAttempt(OPENAI);
    wait(50);
    answer(first, '', 503);
    wait(4);
    const second = request.startAttempt(OPENAI);
    wait(200);
    begin(second, [{ choices: [] }]);
    wait(2);
    begin(request, CHAT_EVENTS);
    wait(398);
    answer(second, CHAT_EVENTS);
    request.end();
    expect(t.carriers().map(timings)).toEqual([
      {},
      {
        'aisix.upstream_ttft_ms': 200,
        'gen_ai.response.time_to_first_chunk': 0.2,
        'aisix.upstream_tpot_ms': 100,
        'aisix.downstream_latency_ms': 259,
        'aisix.gateway_overhead_ms': 9,
      },
    ]);
  });

  test('a whole response is waited for to its end, and has no first frame', () => {
    const wait = fakeClock();
    const t = setUp();
    const request = t.start();
    const attempt = request.startAttempt(OPENAI);
    wait(80);
    answer(attempt, chatReply());
    begin(request, chatReply());
    wait(6);
    request.end();
    expect(timings(t.carrier())).toEqual({
      'aisix.downstream_latency_ms': 86,
      'aisix.gateway_overhead_ms': 6,
    });
  });

  test('waits of 0 ms are left out, but an overhead of 0 is kept; one token has no pace', () => {
    fakeClock();
    const t = setUp();
    t.serve({ reply: [...CHAT_EVENTS.slice(0, 3), { choices: [], usage: { completion_tokens: 1 } }] });
    expect(timings(t.carrier())).toEqual({ 'aisix.gateway_overhead_ms': 0 });
  });

  test("an agent's stream is waited for to its end", () => {
    const wait = fakeClock();
    const t = setUp();
    const request = t.start({ path: '/a2a/x' });
    const events = [{ id: 1, result: {} }];
    const call = begin(request.startCall({ agentName: 'x' }), events);
    begin(request, events);
    wait(70);
    call.end();
    request.end();
    expect(timings(t.carrier())).toEqual({
      'aisix.downstream_latency_ms': 70,
      'aisix.gateway_overhead_ms': 0,
    });
  });
});

describe("the gateway's own values", () => {
  test('who called is on the carrier, and an empty value is left out', async () => {
    const t = setUp();
    const values = {
      apiKeyId: 'k',
      apiKeyName: 'ci\r\nkey',
      userId: '',
      jwtSubject: 's',
      jwtProvider: 'p',
      jwtClaimMapping: 'm',
    };
    const attributes = under(t.serve({ values }), 'aisix.');
    expect(attributes).toMatchObject({
      api_key_id: 'k',
      api_key_name: 'cikey',
      jwt_subject: 's',
      jwt_provider: 'p',
      jwt_claim_mapping: 'm',
    });
    expect(Object.keys(attributes).filter((key) => /user_id|team|tags/.test(key))).toEqual([]);
    expect(t.server().attributes).not.toHaveProperty(['aisix.api_key_id']);
    await expectConforms(t);
  });

  test('a team and tags are written when they are given', () => {
    expect(setUp().serve({ values: { teamId: 't', tags: { env: 'prod' } } })).toMatchObject({
      'aisix.team_id': 't',
      'aisix.tags.env': 'prod',
    });
  });

  test("the gateway's embedding calls are listed on the last carrier, up to 64 and within 32 KiB", () => {
    const t = setUp();
    const call = {
      count: 2,
      purpose: 'semantic_cache',
      embedding_model_id: 'x'.repeat(128),
      prompt_tokens: 8,
      total_tokens: 8,
      usage_source: 'reported',
      latency_ms: 12,
      outcome: 'succeeded',
    };
    const request = t.start();
    request.set({ gatewayEmbeddingCalls: [{ ...call, embedding_model_id: 'a b' }, ...Array(69).fill(call)] });
    request.startAttempt(OPENAI).fail(null);
    request.startAttempt(OPENAI).end();
    request.end();
    const [first, last] = t.carriers().map(({ attributes }) => under(attributes, 'aisix.gateway_embedding_'));
    expect(first).toEqual({});
    expect(JSON.parse(last.calls)).toEqual([
      { ...call, embedding_model_id: 'unknown' },
      ...Array(63).fill(call),
    ]);
    expect(last.calls.length).toBeLessThan(32 * 1024);
    expect(last.calls_dropped).toBe(6);
  });

  test('a namespace renames every attribute of its own, the id header and the placeholders', async () => {
    const t = setUp({ captureContent: true }, { namespace: 'acme' });
    const content = [{ type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } }];
    const attributes = t.serve({
      headers: { 'x-acme-request-id': 'r1' },
      body: { messages: [{ role: 'user', content }] },
      reply: CHAT_EVENTS.slice(0, 2),
    });
    expect(attributes).toMatchObject({ 'acme.request_id': 'r1', 'acme.content.response': 'Hello' });
    expect(JSON.stringify(t.spans().map((span) => span.attributes))).not.toContain('aisix');
    await expectConforms(t);
  });
});

describe('request parameters', () => {
  const body = {
    max_tokens: 11,
    max_output_tokens: 12,
    temperature: 0,
    top_p: 0.9,
    top_k: 40,
    stop: 'a',
    stop_sequences: ['b'],
    frequency_penalty: 0.1,
    presence_penalty: 0.2,
    seed: 0,
    n: 2,
    stream: true,
    response_format: { type: 'json_object' },
    text: { format: { type: 'text' } },
    service_tier: 'flex',
  };
  const parametersOf = (attributes) => {
    const { model: _, ...rest } = under(attributes, 'gen_ai.request.');
    return {
      ...rest,
      type: attributes['gen_ai.output.type'],
      tier: attributes['openai.request.service_tier'],
    };
  };
  const common = { temperature: 0, top_p: 0.9, stream: true };
  const openai = {
    ...common,
    max_tokens: 11,
    stop_sequences: ['a'],
    frequency_penalty: 0.1,
    presence_penalty: 0.2,
    seed: 0,
    'choice.count': 2,
    tier: 'flex',
  };

  test.each([
    ['chat', { ...openai, top_k: 40, type: 'json' }],
    ['completions', openai],
    ['messages', { ...common, max_tokens: 11, top_k: 40, stop_sequences: ['b'] }],
    ['responses', { ...common, max_tokens: 12, type: 'text', tier: 'flex' }],
  ])('%s has the parameters of its protocol', (kind, expected) => {
    expect(parametersOf(setUp().serve({ path: PATHS[kind], body }))).toEqual(expected);
  });

  test("they are the caller's on every attempt, but the tier only where the provider is OpenAI", () => {
    const t = setUp();
    const request = t.start({ body });
    request.startAttempt({ ...ANTHROPIC, protocol: 'messages' }).fail(null);
    request.startAttempt(OPENAI).end();
    request.end();
    const [first, second] = t.carriers().map(({ attributes }) => parametersOf(attributes));
    expect(first).toEqual({ ...second, tier: undefined });
    expect(second.tier).toBe('flex');
  });

  test.each([
    ['max_completion_tokens wins', { max_completion_tokens: 5, max_tokens: 6 }, { max_tokens: 5 }],
    ['top_k may be a fraction', { top_k: 0.5 }, { top_k: 0.5 }],
    ['defaults are left out', { n: 1, stream: false, service_tier: 'auto', stop: [] }, {}],
    [
      'a value of the wrong type is skipped',
      { max_tokens: '5', temperature: '1', seed: 1.5, stream: 'true', stop: 7 },
      {},
    ],
    ['stop keeps only strings', { stop: ['a', 1, null] }, { stop_sequences: ['a'] }],
    ['a JSON schema is json', { response_format: { type: 'json_schema' } }, { type: 'json' }],
    ['another format has no type', { response_format: { type: 'grammar' }, modalities: ['audio'] }, {}],
    ['the tier is cut to 64 bytes', { service_tier: 'é'.repeat(40) }, { tier: 'é'.repeat(32) }],
  ])('%s', (_, body, expected) => {
    expect(parametersOf(setUp().serve({ body }))).toEqual(expected);
  });

  test('embeddings have their format and dimensions', () => {
    expect(
      setUp().serve({
        path: PATHS.embeddings,
        body: { encoding_format: 'base64', dimensions: 256 },
        reply: {},
      }),
    ).toMatchObject({
      'gen_ai.request.encoding_formats': ['base64'],
      'gen_ai.embeddings.dimension.count': 256,
    });
  });

  test.each([
    ['bytes with a BOM', new TextEncoder().encode(`\uFEFF \r\n${JSON.stringify(ASK)}`)],
    ['an ArrayBuffer', new TextEncoder().encode(JSON.stringify(ASK)).buffer],
    ['parsed JSON', ASK],
  ])('the body can be %s', (_, body) => {
    const t = setUp();
    t.gateway.startRequest({ method: 'POST', url: PATHS.chat, body }).end();
    expect(t.server().attributes['aisix.requested_model']).toBe('fast');
  });
});
