import { createGenAI } from 'genai-conventions';
import { instrumentFetch } from 'genai-conventions/fetch';
import OpenAI from 'openai';
import { printMetrics, printTraces } from '../support/print';
import { createAgent } from './agent';
import { startModelServer } from './model-server';
import { startSdk } from './sdk';

const stopSdk = startSdk(Boolean(process.env.OTEL_EXPORTER_OTLP_ENDPOINT));
const server = await startModelServer();

const genai = createGenAI({ name: 'quickstart', version: '1.0.0' });
const client = new OpenAI({ apiKey: 'none', baseURL: server.baseURL, fetch: instrumentFetch(genai) });
const ask = createAgent(genai, client);
console.log(`\n${await ask('What should I do in Lisbon today?')}\n`);

server.close();
const { spans, metrics } = await stopSdk();
printTraces(spans);
printMetrics(metrics);
