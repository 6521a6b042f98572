// One request through a gateway's tracer, with no network on either side.

import { createGateway, type Gateway } from 'genai-conventions/gateway';
import { type Passage, passByHand } from '../candidates/gateway-by-hand';
import { type Features, warmGenAI } from '../candidates/ours';
import type { Trial } from '../harness/trial';
import type { Size } from '../workloads/conversation';
import { BASE_URL, chat } from '../workloads/openai';

export interface GatewayOptions extends Features {
  readonly candidate: 'gateway' | 'by-hand';
  readonly size: Size;
}

function pass(gateway: Gateway, passage: Passage): void {
  const request = gateway.startRequest(passage.request);
  request.set(passage.caller);
  const attempt = request.startAttempt(passage.upstream);
  attempt.respond(passage.response);
  request.respond(passage.response);
  for (const chunk of passage.chunks) {
    attempt.write(chunk);
    request.write(chunk);
  }
  attempt.end();
  request.end();
}

export async function prepare(options: GatewayOptions): Promise<Trial> {
  const { request, contentType, chunks } = chat(options.size);
  const passage: Passage = {
    request: {
      method: 'POST',
      url: 'https://gateway.example/v1/chat/completions',
      headers: new Headers({ 'content-type': 'application/json', 'user-agent': 'OpenAI/JS 6.49.0' }),
      body: JSON.stringify(request),
      clientAddress: '192.0.2.1',
    },
    caller: { apiKeyId: 'key-1', userId: 'user-1' },
    upstream: { provider: 'openai', model: request.model, baseUrl: BASE_URL },
    response: { status: 200, headers: new Headers({ 'content-type': contentType }) },
    chunks,
  };
  const gateway = createGateway(await warmGenAI(options), { exporterName: 'otlp' });
  return {
    traced: options.candidate === 'gateway' ? () => pass(gateway, passage) : () => passByHand(passage),
  };
}
