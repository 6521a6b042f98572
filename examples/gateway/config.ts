/** One place that can serve a model. It speaks the protocol of the route that the caller used. */
export interface Target {
  name: string;
  provider: string;
  model: string;
  baseUrl: string;
  apiKey: string;
}

export interface Config {
  /** By the key that a caller sends. */
  apiKeys: ReadonlyMap<string, { apiKeyId: string; userId: string }>;
  /** By the name that a caller uses. Each target is tried `1 + retries` times, in order. */
  models: ReadonlyMap<string, { id: string; retries: number; targets: readonly Target[] }>;
  /** The URL of each MCP server. Callers name its tools `server__tool`. */
  mcpServers: ReadonlyMap<string, string>;
}

export const DEMO_KEY = 'demo-key';

/** Two model groups whose first target is down, and one MCP server. */
export function demoConfig(upstreams: string): Config {
  const group = (id: string, provider: string, model: string, retries: number) => ({
    id,
    retries,
    targets: [
      { name: 'primary', provider, model, baseUrl: `${upstreams}/down/v1`, apiKey: 'upstream-key' },
      { name: 'standby', provider, model, baseUrl: `${upstreams}/up/v1`, apiKey: 'upstream-key' },
    ],
  });
  return {
    apiKeys: new Map([[DEMO_KEY, { apiKeyId: 'key-1', userId: 'user-1' }]]),
    models: new Map([
      ['fast', group('group-1', 'openai', 'gpt-4o-mini', 1)],
      ['smart', group('group-2', 'anthropic', 'claude-sonnet-4-5', 0)],
    ]),
    mcpServers: new Map([['files', `${upstreams}/mcp`]]),
  };
}
