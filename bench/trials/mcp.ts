// One `tools/call` and its answer, through a client's transport.

import { instrumentTransport } from 'genai-conventions/mcp';
import { type Features, warmGenAI } from '../candidates/ours';
import type { Trial } from '../harness/trial';
import { type Size, turnsOf } from '../workloads/conversation';

export interface McpOptions extends Features {
  readonly size: Size;
}

/** Answers every request at once, with the same result. */
class Answering {
  onmessage?: (message: unknown) => void;

  constructor(private readonly result: object) {}

  async send({ id }: { id: number }): Promise<void> {
    this.onmessage?.({ jsonrpc: '2.0', id, result: this.result });
  }
}

export async function prepare(options: McpOptions): Promise<Trial> {
  const content = turnsOf(options.size).map(({ text }) => ({ type: 'text', text }));
  const params = { name: 'summarise', arguments: { passages: content } };
  let id = 0;
  const calling = (transport: Answering) => {
    transport.onmessage = () => {};
    return () => transport.send({ jsonrpc: '2.0', id: id++, method: 'tools/call', params } as { id: number });
  };
  const genai = await warmGenAI(options);
  return {
    bare: calling(new Answering({ content })),
    traced: calling(instrumentTransport(genai, new Answering({ content }), { role: 'client' })),
  };
}
