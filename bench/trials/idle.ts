// A call through fetch while no SDK is registered.

import { equal } from 'node:assert/strict';
import { mock } from 'node:test';
import { createGenAI } from 'genai-conventions';
import { instrumentFetch } from 'genai-conventions/fetch';
import type { Trial } from '../harness/trial';
import { chat } from '../workloads/openai';
import { replying } from '../workloads/wire';

export async function prepare(): Promise<Trial> {
  const exchange = chat({ prompt: 100_000, tools: 0, chunks: 1000 });
  const init = { method: 'POST', body: JSON.stringify(exchange.request) };
  const answer = replying(exchange)(exchange.url);
  const { body } = await answer;
  const bare: typeof fetch = () => answer;
  const traced = instrumentFetch(createGenAI({ name: 'bench', captureContent: true }), { fetch: bare });

  const parse = mock.method(JSON, 'parse');
  const response = await traced(exchange.url, init);
  equal(Object.getPrototypeOf(response), Response.prototype, 'the response was wrapped');
  equal(response.body, body, 'the body was wrapped');
  await response.text();
  equal(parse.mock.callCount(), 0, 'a body was parsed');
  parse.mock.restore();

  return { bare: () => bare(exchange.url, init), traced: () => traced(exchange.url, init) };
}
