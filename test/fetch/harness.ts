import { instrumentFetch } from 'genai-conventions/fetch';
import { createTelemetry } from '../support/telemetry';
import { streamOf } from '../support/traffic';

export const CAPTURE = { captureContent: true };

export const post = (body, init = {}) => ({ method: 'POST', body: JSON.stringify(body), ...init });

/** Telemetry, and an instrumented fetch over `inner`. */
export function instrumented(inner, options = {}, fetchOptions = {}) {
  const telemetry = createTelemetry(options);
  return { ...telemetry, fetch: instrumentFetch(telemetry.genai, { fetch: inner, ...fetchOptions }) };
}

/** A fetch that answers in process with these chunks. */
export const answering =
  (chunks, init = {}) =>
  async () =>
    new Response(streamOf(typeof chunks === 'string' ? [chunks] : chunks), init);

export async function drain(response) {
  let length = 0;
  for await (const chunk of response.body) length += chunk.length;
  return length;
}

/** Sends one request to an in-process answer, reads all of it, and returns the one span and its telemetry. */
export async function exchange({ url, request }, chunks, options = {}, responseInit = {}) {
  const telemetry = instrumented(answering(chunks, responseInit), options);
  await drain(await telemetry.fetch(url, request === undefined ? undefined : post(request)));
  const span = telemetry.onlySpan();
  return { ...telemetry, span, attributes: span.attributes };
}

export const contentOf = (span, name) => {
  const json = span.attributes[`gen_ai.${name}`];
  return json === undefined ? undefined : JSON.parse(json);
};

export const outputParts = (span, choice = 0) => contentOf(span, 'output.messages')?.[choice]?.parts ?? [];

export const finishOf = (span) => span.attributes['gen_ai.response.finish_reasons'];

export const usageOf = ({ attributes }) => ({
  in: attributes['gen_ai.usage.input_tokens'],
  out: attributes['gen_ai.usage.output_tokens'],
  read: attributes['gen_ai.usage.cache_read.input_tokens'],
  write: attributes['gen_ai.usage.cache_write.input_tokens'],
  think: attributes['gen_ai.usage.reasoning.output_tokens'],
});

/** What a span says, less what depends on timing. */
export function factsOf({ name, status, attributes }) {
  const { 'gen_ai.response.time_to_first_chunk': wait, ...rest } = attributes;
  return { name, status, attributes: rest, hadChunks: wait !== undefined };
}

/** Every span, event and metric as one text. */
export async function everythingIn(telemetry) {
  return JSON.stringify([
    telemetry.spans().map(({ name, status, attributes, events }) => [name, status, attributes, events]),
    telemetry.logs().map(({ body, attributes }) => [body, attributes]),
    (await telemetry.metrics()).map(({ dataPoints }) => dataPoints),
  ]);
}
