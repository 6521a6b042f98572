import type { ProviderName } from '../../../generated/enums';

/** By the end of the host name. Providers that the conventions do not list go by their own name. */
const PROVIDERS: readonly (readonly [RegExp, ProviderName])[] = [
  [/\.(openai|cognitiveservices)\.azure\.(com|us|cn)$|\.api\.cognitive\.microsoft\.com$/, 'azure.ai.openai'],
  [/\.ai\.azure\.com$/, 'azure.ai.inference'],
  [/\.openai\.com$/, 'openai'],
  [/\.anthropic\.com$/, 'anthropic'],
  [/\.generativelanguage\.googleapis\.com$/, 'gcp.gemini'],
  [/[.-]aiplatform\.([\w.-]+\.)?googleapis\.com$|\.vertexai\.goog$/, 'gcp.vertex_ai'],
  [/\.bedrock[\w.-]*\.(amazonaws\.com(\.cn)?|api\.aws)$/, 'aws.bedrock'],
  [/\.groq\.com$/, 'groq'],
  [/\.mistral\.ai$/, 'mistral_ai'],
  [/\.deepseek\.com$/, 'deepseek'],
  [/\.x\.ai$/, 'x_ai'],
  [/\.perplexity\.ai$/, 'perplexity'],
  [/\.cohere\.(ai|com)$/, 'cohere'],
  [/\.moonshot\.(ai|cn)$/, 'moonshot_ai'],
  [/\.ml\.cloud\.ibm\.com$/, 'ibm.watsonx.ai'],
  [/\.openrouter\.ai$/, 'openrouter'],
  [/\.together\.(ai|xyz)$/, 'together_ai'],
  [/\.fireworks\.ai$/, 'fireworks_ai'],
  [/\.cerebras\.ai$/, 'cerebras'],
  [/\.huggingface\.(co|cloud)$/, 'huggingface'],
  [/\.ollama\.com$/, 'ollama'],
  [/\.voyageai\.com$/, 'voyage_ai'],
];

/** The provider that a URL's host belongs to, if it is a known one. */
export function providerOf(url: URL): ProviderName | undefined {
  const host = `.${url.hostname}`;
  const provider = PROVIDERS.find(([pattern]) => pattern.test(host))?.[1];
  // An Azure AI Foundry resource serves Azure OpenAI too.
  return provider === 'azure.ai.inference' && url.pathname.includes('/openai/')
    ? 'azure.ai.openai'
    : provider;
}

export function serverOf(url: URL): { serverAddress: string; serverPort: number } {
  return {
    serverAddress: url.hostname.replace(/^\[|\]$/g, ''),
    serverPort: Number(url.port || (url.protocol === 'http:' ? 80 : 443)),
  };
}
