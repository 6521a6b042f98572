import { instrumentFetch } from 'genai-conventions/fetch';
import { describe, expect, it } from 'vitest';
import { findingsOf } from '../support/conforms';
import { hasShared } from '../support/shared';
import { createTelemetry } from '../support/telemetry';
import { recordedExchanges, replayFetch, requestOf } from '../support/traffic';

describe.skipIf(!hasShared)('the recorded traffic', () => {
  it.each(['pin', 'v1.41'])(
    'has one fault in the %s spelling: a vendor with more reasoning than output',
    async (name) => {
      const found = new Set();
      for (const exchange of recordedExchanges()) {
        const conventions = name === 'pin' ? undefined : name;
        const telemetry = createTelemetry({ conventions, captureContent: 'span_and_event' });
        const fetch = instrumentFetch(telemetry.genai, { fetch: replayFetch(exchange) });
        await (await fetch(...requestOf(exchange))).arrayBuffer();
        for (const { id } of await findingsOf(telemetry, { conventions: name }))
          found.add(`${exchange.id} ${id}`);
      }
      expect([...found]).toEqual(['openai-chat-9c47feac token-subset']);
    },
  );
});
