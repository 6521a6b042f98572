import { context } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import fc from 'fast-check';

context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 20270102) });

// The developer's own OpenTelemetry settings must not change what the tests see.
for (const name of Object.keys(process.env)) {
  if (name.startsWith('OTEL_')) delete process.env[name];
}
