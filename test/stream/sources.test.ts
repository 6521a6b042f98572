import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { trace } from '@opentelemetry/api';
import fc from 'fast-check';
import { traceCall, traceStream } from 'genai-conventions/stream';
import { describe, expect, test, vi } from 'vitest';
import { createTelemetry } from '../support/telemetry';
import { collect, outcomeOf, WALKED_AWAY } from './replies';

const COMPLETE = { error: undefined, isCut: false };

function started() {
  const telemetry = createTelemetry();
  const span = telemetry.genai.chat.start({ providerName: 'p', requestModel: 'm' });
  return { ...telemetry, span, outcome: () => outcomeOf(telemetry.onlySpan()) };
}

function traced(source, options) {
  const run = started();
  const seen = [];
  const beforeEnd = vi.fn(() => run.span.set({ usageOutputTokens: seen.length }));
  const stream = traceStream(run.span, source, {
    onEvent: (event) => seen.push(event),
    beforeEnd,
    ...options,
  });
  return { ...run, seen, beforeEnd, stream };
}

async function* generate(events, error) {
  yield* events;
  if (error) throw error;
}

function readable(events, error, more) {
  const left = [...events];
  const pull = (controller) => {
    if (left.length > 0) controller.enqueue(left.shift());
    else if (error) controller.error(error);
    else controller.close();
  };
  return new ReadableStream({ pull, ...more }, { highWaterMark: 0 });
}

class Private {
  #events;
  constructor(events) {
    this.#events = events;
  }
  [Symbol.asyncIterator]() {
    return { next: () => this.#events.next() };
  }
  kind() {
    return typeof this.#events;
  }
}

const sources = {
  generator: generate,
  'frozen generator': (...args) => Object.freeze(generate(...args)),
  'iterable without return()': (...args) => new Private(generate(...args)),
  'frozen iterable': (...args) => Object.freeze(new Private(generate(...args))),
  ReadableStream: readable,
};

test.each(Object.keys(sources))(
  '%s: a reader gets the same, and the span ends once with what it read',
  async (kind) => {
    const error = new RangeError('cut');
    const read = async (stream, limit) => {
      const events = [];
      try {
        for await (const event of stream) if (events.push(event) === limit) return { events, how: 'break' };
      } catch (thrown) {
        return { events, how: thrown === error ? 'error' : 'another error' };
      }
      return { events, how: 'done' };
    };
    const events = fc.array(fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constant(undefined)), {
      maxLength: 6,
    });
    await fc.assert(
      fc.asyncProperty(
        events,
        fc.constantFrom(error, undefined),
        fc.nat(8),
        async (events, failure, limit) => {
          const run = traced(sources[kind](events, failure));
          const result = await read(run.stream, limit);
          expect(result).toEqual(await read(sources[kind](events, failure), limit));
          expect(run.seen).toEqual(result.events);
          expect(run.beforeEnd).toHaveBeenCalledOnce();
          expect(run.outcome()).toEqual({
            input: undefined,
            output: result.events.length,
            error: result.how === 'error' ? 'RangeError' : undefined,
            isCut: result.how !== 'done',
          });
        },
      ),
      { numRuns: 40 },
    );
  },
);

describe('async iterables', () => {
  test('stay the same object, with the same keys and working members', () => {
    const source = new Private(generate([]));
    const { stream } = traced(source);
    expect([stream === source, Object.keys(stream), stream.kind()]).toEqual([true, [], 'object']);
    expect(traced(Object.freeze(new Private(generate([])))).stream.kind()).toBe('object');
  });

  test('a generator takes next(), throw() and return() directly', async () => {
    async function* echo() {
      try {
        yield yield 1;
      } catch (error) {
        yield error;
      }
    }
    const { stream, seen, outcome } = traced(echo());
    await Promise.all([stream.next(), stream.next(2), stream.throw(3)]);
    expect(await stream.return(4)).toEqual({ done: true, value: 4 });
    expect(seen).toEqual([1, 2, 3]);
    expect(outcome()).toMatchObject(WALKED_AWAY);
  });

  test("a Node stream's iterator is followed", async () => {
    const { stream, seen, outcome } = traced(Readable.from([1, 2]));
    expect([await collect(stream), seen]).toEqual([
      [1, 2],
      [1, 2],
    ]);
    expect(outcome()).toMatchObject(COMPLETE);
  });

  test("a generator starts within the span, and the reader's own span stays active", async () => {
    async function* lazy() {
      await sleep(0);
      yield trace.getActiveSpan();
    }
    const { genai, stream, span } = traced(lazy());
    const seen = await genai.executeTool.run({ toolName: 't' }, async (reader) => {
      for await (const active of stream)
        return [active === span.otelSpan, trace.getActiveSpan() === reader.otelSpan];
    });
    expect(seen).toEqual([true, true]);
  });

  test('abandonment is dated at the last event', async () => {
    const { stream, outcome, onlySpan } = traced(generate([1, 2]), { idleTimeoutMs: 20 });
    await stream.next();
    await vi.waitFor(() => expect(outcome()).toMatchObject({ ...WALKED_AWAY, output: 1 }));
    const { duration, attributes } = onlySpan();
    expect(duration[0] + duration[1] / 1e9).toBeCloseTo(attributes['gen_ai.response.time_to_first_chunk'], 5);
  });

  test('waiting for a slow source is no abandonment', async () => {
    async function* slow() {
      yield await sleep(30);
      yield await sleep(30);
    }
    const { stream, outcome } = traced(slow(), { idleTimeoutMs: 5 });
    await collect(stream);
    expect(outcome()).toMatchObject({ ...COMPLETE, output: 2 });
  });

  test('functions that throw or reject harm nothing', async () => {
    const fail = () => {
      throw new Error('mine');
    };
    const onEvent = (event) => (event === 1 ? fail() : Promise.reject(new Error('mine')));
    const { stream, outcome } = traced(generate([1, 2]), { onEvent, beforeEnd: fail, idleTimeoutMs: -1 });
    expect(await collect(stream)).toEqual([1, 2]);
    expect(outcome()).toMatchObject(COMPLETE);
  });
});

describe('ReadableStreams', () => {
  const drain = async (reader, view) => {
    const values = [];
    for (;;) {
      const { done, value } = await reader.read(view?.());
      if (done) return values;
      values.push(value);
    }
  };

  test.each([
    ['getReader', (stream) => drain(stream.getReader())],
    ['values', (stream) => collect(stream.values())],
    ['pipeThrough', (stream) => collect(stream.pipeThrough(new TransformStream()))],
    ['tee', async (stream) => (await Promise.all(stream.tee().map(collect)))[1]],
    [
      'pipeTo',
      async (stream) => {
        const written = [];
        await stream.pipeTo(new WritableStream({ write: (event) => written.push(event) }));
        return written;
      },
    ],
  ])('%s', async (_, read) => {
    const events = [{ n: 1 }, { n: 2 }];
    const { stream, seen, outcome } = traced(readable(events));
    expect([await read(stream), seen]).toEqual([events, events]);
    expect(outcome()).toMatchObject(COMPLETE);
  });

  test('a byte stream takes a BYOB reader', async () => {
    const { stream, seen, outcome } = traced(
      readable([Uint8Array.of(1, 2, 3)], undefined, { type: 'bytes' }),
    );
    const pieces = await drain(stream.getReader({ mode: 'byob' }), () => new Uint8Array(2));
    expect([pieces, seen]).toEqual([[Uint8Array.of(1, 2), Uint8Array.of(3)], [Uint8Array.of(1, 2, 3)]]);
    expect(outcome()).toMatchObject(COMPLETE);
  });

  test('nothing is read ahead, and cancel() reaches the source', async () => {
    const cancel = vi.fn();
    const { stream, seen, outcome } = traced(readable([1, 2], undefined, { cancel }));
    const reader = stream.getReader();
    await reader.read();
    await sleep(0);
    await reader.cancel('bye');
    expect([seen, cancel.mock.calls]).toEqual([[1], [['bye']]]);
    expect(outcome()).toMatchObject(WALKED_AWAY);
  });

  test('one that nobody reads ends its span, and stays readable', async () => {
    const { stream, outcome } = traced(readable([1]), { idleTimeoutMs: 5 });
    await vi.waitFor(() => expect(outcome()).toMatchObject(WALKED_AWAY));
    expect(await collect(stream)).toEqual([1]);
  });

  test('further members are kept', () => {
    class Abortable extends ReadableStream {
      #state = 'stopped';
      controller = new AbortController();
      abort() {
        this.controller.abort();
        return this.#state;
      }
    }
    const { stream, outcome } = traced(new Abortable());
    expect([stream.abort(), stream.controller.signal.aborted]).toEqual(['stopped', true]);
    expect(outcome()).toMatchObject(WALKED_AWAY);
  });
});

test('what cannot be watched is returned as it is, and ends the span', () => {
  const locked = readable([]);
  locked.getReader();
  for (const source of [locked, null, 'text']) {
    const { stream, outcome } = traced(source);
    expect(stream).toBe(source);
    expect(outcome()).toMatchObject(WALKED_AWAY);
  }
});

describe('traceCall', () => {
  test('a synchronous function stays so, and runs within the span', () => {
    const { span, outcome } = started();
    const onResult = (result) => span.set({ usageOutputTokens: result.tokens });
    const result = traceCall(span, () => ({ tokens: 3, active: trace.getActiveSpan() }), { onResult });
    expect(result.active).toBe(span.otelSpan);
    expect(outcome()).toMatchObject({ ...COMPLETE, output: 3 });
  });

  test('an error is recorded and thrown again', () => {
    const { span, outcome } = started();
    expect(() => traceCall(span, () => JSON.parse('{'))).toThrow(SyntaxError);
    expect(outcome().error).toBe('SyntaxError');
  });

  test('a promised ReadableStream is traced', async () => {
    const { span, spans, outcome } = started();
    const stream = await traceCall(span, async () => readable([1]));
    expect([spans().length, await collect(stream)]).toEqual([0, [1]]);
    expect(outcome()).toMatchObject(COMPLETE);
  });
});

test('a ReadableStream that errors between reads fails its span', async () => {
  const { genai, onlySpan } = createTelemetry();
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  const reader = traceStream(
    genai.chat.start({ providerName: 'a', requestModel: 'm' }),
    readable,
  ).getReader();
  await Promise.all([reader.read(), writer.write(1)]);
  const error = new RangeError('broken');
  await writer.abort(error);
  await expect(reader.closed).rejects.toBe(error);
  expect(onlySpan().attributes['error.type']).toBe('RangeError');
});
