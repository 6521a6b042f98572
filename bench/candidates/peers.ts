// Each peer as its own manual sets it up. None is given an exporter.

import { createRequire } from 'node:module';
import { metrics } from '@opentelemetry/api';
import type OpenAI from 'openai';

type OpenAIModule = typeof import('openai');

/** The official instrumentation hooks `require`, so every candidate gets the client's CommonJS build. */
export const loadOpenAI = (): OpenAIModule => createRequire(import.meta.url)('openai');

const unchanged = (client: OpenAI): OpenAI => client;

/** Each patches the client's module, or returns a wrapper for a client. */
export const peers = {
  async official(capture: boolean) {
    const { OpenAIInstrumentation } = await import('@opentelemetry/instrumentation-openai');
    // As `registerInstrumentations` does; without it there are no instruments.
    new OpenAIInstrumentation({ captureMessageContent: capture }).setMeterProvider(
      metrics.getMeterProvider(),
    );
    loadOpenAI();
    return unchanged;
  },

  async traceloop(capture: boolean) {
    const { OpenAIInstrumentation } = await import('@traceloop/instrumentation-openai');
    new OpenAIInstrumentation({ traceContent: capture, enabled: false }).manuallyInstrument(
      loadOpenAI().OpenAI,
    );
    return unchanged;
  },

  /** It has no switch for content. */
  async langfuse() {
    const { observeOpenAI } = await import('@langfuse/openai');
    return (client: OpenAI): OpenAI => observeOpenAI(client);
  },

  async openinference(capture: boolean) {
    const { OpenAIInstrumentation } = await import('@arizeai/openinference-instrumentation-openai');
    new OpenAIInstrumentation({
      instrumentationConfig: { enabled: false },
      traceConfig: { hideInputs: !capture, hideOutputs: !capture },
    }).manuallyInstrument(loadOpenAI().OpenAI);
    return unchanged;
  },
};
