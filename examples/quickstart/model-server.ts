// A stand-in for OpenAI's API on loopback, so that the example needs no key and no network.

import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const reply = { id: 'chatcmpl-demo', model: 'gpt-4o-2024-08-06' };

async function answerWithToolCall(response: ServerResponse): Promise<void> {
  await sleep(30);
  const call = {
    id: 'call_1',
    type: 'function',
    function: { name: 'get_weather', arguments: '{"city":"Lisbon"}' },
  };
  response.setHeader('content-type', 'application/json');
  response.end(
    JSON.stringify({
      ...reply,
      choices: [
        {
          index: 0,
          message: { role: 'assistant', content: null, tool_calls: [call] },
          finish_reason: 'tool_calls',
        },
      ],
      usage: {
        prompt_tokens: 1210,
        completion_tokens: 48,
        completion_tokens_details: { reasoning_tokens: 32 },
      },
    }),
  );
}

async function answerWithStream(response: ServerResponse): Promise<void> {
  const send = (chunk: object): boolean =>
    response.write(`data: ${JSON.stringify({ ...reply, ...chunk })}\n\n`);
  response.setHeader('content-type', 'text/event-stream');
  await sleep(20);
  for (const content of 'Lisbon is sunny: take tram 28, then walk down through Alfama.'.split(/(?= )/)) {
    send({ choices: [{ index: 0, delta: { content } }] });
    await sleep(3);
  }
  send({ choices: [{ index: 0, delta: {}, finish_reason: 'stop' }] });
  send({
    choices: [],
    usage: { prompt_tokens: 1302, completion_tokens: 17, prompt_tokens_details: { cached_tokens: 1152 } },
  });
  response.end('data: [DONE]\n\n');
}

export async function startModelServer(): Promise<{ baseURL: string; close(): void }> {
  const server = createServer(async (request, response) => {
    const { stream } = (await json(request)) as { stream?: boolean };
    await (stream ? answerWithStream(response) : answerWithToolCall(response));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    baseURL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    close: () => server.close(),
  };
}
