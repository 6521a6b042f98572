// The entry of the minified bundle, which must run where there is no Node API.

import { logs } from '@opentelemetry/api-logs';
import { createGenAI } from 'genai-conventions';
import { instrumentFetch } from 'genai-conventions/fetch';
import { tracedCall } from './traced-call.mjs';

const entry = { createGenAI, instrumentFetch };
tracedCall(entry, entry, logs);
