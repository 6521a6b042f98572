import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { GenAI } from 'genai-conventions';
import { instrumentTransport } from 'genai-conventions/mcp';
import { z } from 'zod';
import { type Outcome, runStep, type Setup } from './agent';
import { tracingCallbacks } from './tracing';

async function connectWeather(genai: GenAI): Promise<Client> {
  const server = new McpServer({ name: 'weather', version: '1.0.0' });
  server.registerTool('forecast', { inputSchema: { city: z.string() } }, ({ city }) => ({
    content: [{ type: 'text', text: `Rain in ${city}` }],
  }));
  const client = new Client({ name: 'planner', version: '1.0.0' });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await server.connect(instrumentTransport(genai, far, { role: 'server' }));
  await client.connect(instrumentTransport(genai, near, { role: 'client' }));
  return client;
}

/** What a model might say, in order, so that the example needs no key. */
const SCRIPT: readonly Outcome[] = [
  { text: 'I need the packing rules.', action: { kind: 'skill', name: 'packing' } },
  { text: 'I need the weather.', action: { kind: 'agent', name: 'researcher', task: 'Weather for Bergen?' } },
  { text: 'I will look it up.', action: { kind: 'tool', name: 'forecast', input: { city: 'Bergen' } } },
  { text: 'It will rain.' },
  { text: 'Take a raincoat.' },
];

/** A planner loads a skill and asks a researcher, which calls an MCP tool. */
export async function planTrip(genai: GenAI, script = SCRIPT): Promise<string> {
  const replies = [...script];
  const setup: Setup = {
    callbacks: tracingCallbacks(genai),
    model: {
      provider: 'scripted',
      name: 'script-1',
      ask: async (history) => ({
        text: '',
        ...replies.shift(),
        usage: { input: history.length * 10, output: 5 },
      }),
    },
    mcp: await connectWeather(genai),
    skills: new Map([['packing', 'Pack for the weather.']]),
    memory: ['Pack light.'],
    judge: (answer) => (answer.includes('rain') ? 1 : 0),
  };
  try {
    const task = 'Pack for Bergen';
    return (await runStep(setup, { kind: 'agent', name: 'planner', task, conversationId: 'trip-1' })).text;
  } finally {
    await setup.mcp.close();
  }
}
