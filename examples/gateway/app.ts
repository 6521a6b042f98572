import { getConnInfo } from '@hono/node-server/conninfo';
import { forwardHeaders, type Gateway, type GatewayRequest } from 'genai-conventions/gateway';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import type { Config, Target } from './config';

const FORWARDED_HEADERS = ['accept', 'anthropic-*', 'openai-beta', 'mcp-*'];
const MAX_BODY_BYTES = 8 * 1024 * 1024;
const MAX_CACHE_ENTRIES = 100;

const modelCall = z.looseObject({ model: z.string(), stream: z.boolean().nullish() });
const toolCall = z.looseObject({
  method: z.literal('tools/call'),
  params: z.looseObject({ name: z.string() }),
});

interface Traced {
  Variables: { request: GatewayRequest; body: unknown; apiKeyId: string };
}

function refuse(request: GatewayRequest, status: number, errorClass: string, message: string): Response {
  request.set({ errorClass });
  return Response.json({ error: { type: errorClass, message } }, { status });
}

function post(url: string, caller: Request, body: unknown, apiKey?: string): Promise<Response> {
  const headers = forwardHeaders(caller.headers, FORWARDED_HEADERS);
  headers.set('content-type', 'application/json');
  if (apiKey) headers.set('authorization', `Bearer ${apiKey}`);
  if (apiKey) headers.set('x-api-key', apiKey);
  return fetch(url, { method: 'POST', headers, body: JSON.stringify(body), signal: caller.signal });
}

/** The upstream's body and status, without the headers that describe its connection. */
const relay = ({ body, status, headers }: Response): Response =>
  new Response(body, { status, headers: forwardHeaders(headers, ['content-type', 'mcp-session-id']) });

/** One attempt. `undefined` if another is worth making. */
async function dispatch(
  request: GatewayRequest,
  caller: Request,
  target: Target,
  body: object,
): Promise<Response | undefined> {
  const { name, provider, model, baseUrl, apiKey } = target;
  const path = new URL(caller.url).pathname.replace('/v1', '');
  const attempt = request.startAttempt({ provider, model, baseUrl, attemptModel: name });
  try {
    const response = attempt.observe(await post(baseUrl + path, caller, { ...body, model }, apiKey));
    if (response.status < 500 && response.status !== 429) return response;
    await response.text();
  } catch (error) {
    attempt.fail(error);
  }
  return undefined;
}

export function createApp(gateway: Gateway, config: Config): Hono<Traced> {
  const app = new Hono<Traced>();
  const cache = new Map<string, { target: Target; text: string }>();

  // Probes come before the tracer, and so have no span.
  app.get('/livez', (c) => c.text('ok'));
  app.use(bodyLimit({ maxSize: MAX_BODY_BYTES }));

  app.use(async (c, next) => {
    const { method, url, headers, signal } = c.req.raw;
    const body: unknown = await c.req.json().catch(() => undefined);
    const clientAddress = getConnInfo(c).remote.address;
    const request = gateway.startRequest({ method, url, headers, body, clientAddress, signal });
    c.set('request', request);
    c.set('body', body);
    await next();
    c.header('x-aisix-request-id', request.id);
    c.res = request.observe(c.res);
  });

  app.use(async (c, next) => {
    const { request } = c.var;
    const key = c.req.header('x-api-key') ?? c.req.header('authorization')?.replace(/^Bearer /, '');
    const caller = config.apiKeys.get(key ?? '');
    if (!caller) return refuse(request, 401, 'invalid_api_key', 'This API key is not known.');
    request.set(caller);
    c.set('apiKeyId', caller.apiKeyId);
    return next();
  });

  app.on('POST', ['/v1/chat/completions', '/v1/responses', '/v1/embeddings', '/v1/messages'], async (c) => {
    const { request } = c.var;
    const body = modelCall.safeParse(c.var.body).data;
    if (!body) return refuse(request, 400, 'invalid_request_error', 'The body must be JSON with a model.');
    const group = config.models.get(body.model);
    if (!group) return refuse(request, 404, 'model_not_found', 'There is no such model.');
    request.set({ requestedModelId: group.id });

    const cacheKey = JSON.stringify([c.var.apiKeyId, c.req.path, body]);
    const cached = cache.get(cacheKey);
    if (cached) {
      request.cacheHit({ provider: cached.target.provider, model: cached.target.model });
      return c.body(cached.text, 200, { 'content-type': 'application/json' });
    }

    for (const target of group.targets) {
      for (let tries = 0; tries <= group.retries && !c.req.raw.signal.aborted; tries++) {
        const response = await dispatch(request, c.req.raw, target, body);
        if (!response) continue;
        if (body.stream || !response.ok) return relay(response);
        // A reply that breaks off before the caller has seen any of it can still be retried.
        const text = await response.text().catch(() => undefined);
        if (text === undefined) continue;
        if (cache.size >= MAX_CACHE_ENTRIES) cache.clear();
        cache.set(cacheKey, { target, text });
        return c.body(text, 200, { 'content-type': 'application/json' });
      }
    }
    return refuse(request, 502, 'all_candidates_unavailable', 'No upstream could serve this model.');
  });

  app.post('/mcp', async (c) => {
    const { request } = c.var;
    const body = toolCall.safeParse(c.var.body).data;
    const [mcpServer = '', name] = body?.params.name.split(/__(.*)/s) ?? [];
    const url = config.mcpServers.get(mcpServer);
    if (!body || !url) return refuse(request, 400, 'invalid_request_error', 'Call a tool as server__tool.');

    const call = request.startCall({ mcpServer, url });
    try {
      return relay(call.observe(await post(url, c.req.raw, { ...body, params: { ...body.params, name } })));
    } catch (error) {
      call.fail(error);
      return refuse(request, 502, 'provider_unavailable', 'The MCP server did not answer.');
    }
  });

  return app;
}
