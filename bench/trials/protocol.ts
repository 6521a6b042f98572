// One exchange of any protocol, through fetch alone.

import { instrumentFetch } from 'genai-conventions/fetch';
import type { ProtocolName } from 'genai-conventions/protocols';
import { type Features, warmGenAI } from '../candidates/ours';
import type { Trial } from '../harness/trial';
import type { Size } from '../workloads/conversation';
import { exchanges } from '../workloads/protocols';
import { drain, replying } from '../workloads/wire';

export interface ProtocolOptions extends Features {
  readonly protocol: ProtocolName;
  readonly size: Size;
}

export async function prepare(options: ProtocolOptions): Promise<Trial> {
  const exchange = exchanges[options.protocol](options.size);
  const init = { method: 'POST', body: JSON.stringify(exchange.request) };
  const reply = replying(exchange);
  const calling = (send: typeof fetch) => async (): Promise<void> => {
    const { body } = await send(exchange.url, init);
    if (body) await drain(body);
  };
  return {
    bare: calling(reply),
    traced: calling(instrumentFetch(await warmGenAI(options), { fetch: reply })),
  };
}
