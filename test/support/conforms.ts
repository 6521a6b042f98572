import { assertConforms, checkTelemetry } from 'genai-conventions/testing';

const recorded = async (telemetry) => ({
  spans: telemetry.spans(),
  metrics: await telemetry.metrics(),
  logs: telemetry.logs(),
});

/** Throws unless all that a `createTelemetry()` or `createSdk()` recorded conforms. It must have recorded something. */
export async function expectConforms(telemetry, options = {}) {
  assertConforms(await recorded(telemetry), options);
}

/** The findings instead, warnings included. */
export const findingsOf = async (telemetry, options = {}) =>
  checkTelemetry(await recorded(telemetry), options);
