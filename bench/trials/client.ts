// One chat call through the real `openai` client.

import { instrumentFetch } from 'genai-conventions/fetch';
import type OpenAI from 'openai';
import { instrumentOpenAI } from '../../examples/openai/instrument';
import { type Create, traceByHand } from '../candidates/openai-by-hand';
import { type Features, warmGenAI } from '../candidates/ours';
import { loadOpenAI, peers } from '../candidates/peers';
import type { Trial } from '../harness/trial';
import type { Size } from '../workloads/conversation';
import { BASE_URL, chat } from '../workloads/openai';
import { drain, replying } from '../workloads/wire';

export interface ClientOptions extends Features {
  readonly candidate: 'object' | 'fetch' | 'by-hand' | keyof typeof peers;
  readonly size: Size;
}

const creating =
  (client: OpenAI): Create =>
  (params) =>
    client.chat.completions.create(params);

export async function prepare(options: ClientOptions): Promise<Trial> {
  const { candidate, size, capture = false } = options;
  const exchange = chat(size);
  const reply = replying(exchange);
  const { OpenAI: Client } = loadOpenAI();
  const clientOn = (fetch: typeof reply): OpenAI =>
    new Client({ apiKey: 'unused', baseURL: BASE_URL, fetch });

  // The peers patch the prototype, so the bare client keeps the method as it is now.
  const bareClient = clientOn(reply);
  bareClient.chat.completions.create = Client.Chat.Completions.prototype.create;

  async function instrument(): Promise<Create> {
    if (candidate === 'by-hand') return traceByHand(creating(clientOn(reply)), options);
    if (candidate === 'object') return creating(instrumentOpenAI(await warmGenAI(options), clientOn(reply)));
    if (candidate === 'fetch')
      return creating(clientOn(instrumentFetch(await warmGenAI(options), { fetch: reply })));
    const wrap = await peers[candidate](capture);
    return creating(wrap(clientOn(reply)));
  }

  const calling = (create: Create) => async (): Promise<void> => {
    const result = await create(exchange.request);
    if (Symbol.asyncIterator in result) await drain(result);
  };
  return { bare: calling(creating(bareClient)), traced: calling(await instrument()) };
}
