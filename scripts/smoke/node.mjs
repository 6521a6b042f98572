// Usage: node.mjs esm|cjs|both. Also runs on Deno and Bun.

import { createRequire } from 'node:module';
import process from 'node:process';
import { tracedCall } from './traced-call.mjs';

const require = createRequire(import.meta.url);
const { exports } = require('genai-conventions/package.json');
const entries = Object.keys(exports)
  .filter((path) => !path.endsWith('.json'))
  .map((path) => `genai-conventions${path.slice(1)}`);
const loadAll = async (load) => Object.assign({}, ...(await Promise.all(entries.map(load))));

const formats = process.argv[2];
const [outer, inner] = { esm: ['esm', 'esm'], cjs: ['cjs', 'cjs'], both: ['esm', 'cjs'] }[formats];
const loaders = { esm: (name) => import(name), cjs: (name) => require(name) };
const { logs = require('@opentelemetry/api-logs').logs } = require('@opentelemetry/api');
await tracedCall(await loadAll(loaders[outer]), await loadAll(loaders[inner]), logs);
