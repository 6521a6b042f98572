import { equal, ok } from 'node:assert/strict';
import { difference, type Figure, format } from '../harness/figure';
import { type Result, race } from '../harness/race';
import { addLine, compare, confirm } from '../harness/report';
import { assertSameTelemetry } from '../harness/same';
import type { Emitted, SdkOptions } from '../harness/trial';
import type { ClientOptions } from '../trials/client';
import { LARGE, OUTPUT_TOKENS, PROMPT_MARK, REPLY_MARK, SMALL, STREAM } from '../workloads/conversation';

type Workload = Pick<ClientOptions, 'size' | 'capture'> & SdkOptions;

const PEERS = {
  official: 'official',
  traceloop: 'Traceloop',
  langfuse: 'Langfuse',
  openinference: 'OpenInference',
} as const;
type Peer = keyof typeof PEERS;

const COLUMNS = {
  objectNoMetrics: 'Object level, no metrics',
  object: 'Object level',
  fetch: 'Fetch level',
  byHandNoMetrics: 'By hand, no metrics',
  byHand: 'By hand',
  ...PEERS,
} as const;
const ADDED_CPU = ['Added CPU, µs', ...Object.values(COLUMNS), 'The bare call'];
const PER_CHUNK = ['The per-chunk histogram', 'Without, µs', 'With, µs', 'Its cost, µs'];

/** A candidate that did less than it was asked to would look fast. */
function assertTraced(name: string, emitted: Emitted, { sdk, capture }: Workload): void {
  equal(emitted.started, 1, `${name} started no span`);
  if (sdk === 'unsampled') return;
  equal(emitted.spans.length, 1, `${name} did not end its span`);
  const written = JSON.stringify([emitted.spans, emitted.logBodies]);
  // Not every peer reads a stream's usage, but each reads one of the two things that come last.
  ok(written.includes(`:${OUTPUT_TOKENS}`) || written.includes('"stop"'), `${name} missed the reply's end`);
  if (capture) ok(written.includes(PROMPT_MARK) && written.includes(REPLY_MARK), `${name} captured nothing`);
}

/** The client's own work on a stream is ten times what any candidate adds, so it takes longer to tell them apart. */
const STREAM_PACE = 2;
const paceOf = ({ size }: Workload): number => (size.chunks > 0 ? STREAM_PACE : 1);

interface Targets {
  readonly object: number;
  readonly fetch: number;
}

const row = (title: string, workload: Workload, targets: Targets) => async (): Promise<void> => {
  const results = await race(
    'client',
    {
      objectNoMetrics: { ...workload, candidate: 'object', metrics: 'none' },
      object: { ...workload, candidate: 'object' },
      fetch: { ...workload, candidate: 'fetch' },
      byHandNoMetrics: { ...workload, candidate: 'by-hand', metrics: 'none' },
      byHand: { ...workload, candidate: 'by-hand' },
      official: { ...workload, candidate: 'official' },
      traceloop: { ...workload, candidate: 'traceloop' },
      langfuse: { ...workload, candidate: 'langfuse' },
      openinference: { ...workload, candidate: 'openinference' },
    },
    paceOf(workload),
  );
  for (const [name, { emitted }] of Object.entries(results)) assertTraced(name, emitted, workload);
  equal(results.objectNoMetrics.emitted.points.length, 0);
  ok(results.official.emitted.points.length > 0, 'the official instrumentation recorded no metric');
  assertSameTelemetry(results.byHandNoMetrics.emitted, results.objectNoMetrics.emitted);
  assertSameTelemetry(results.byHand.emitted, results.object.emitted);
  assertSameTelemetry(results.fetch.emitted, results.object.emitted);

  const figures = Object.values<Result>(results).map(({ added }) => added);
  addLine(ADDED_CPU, [title, ...[...figures, results.byHand.bare].map((figure) => format(figure))]);

  // The official instrumentation hands content to the logger as objects, and so serialises none.
  const rivals = (Object.keys(PEERS) as Peer[]).filter((peer) => !workload.capture || peer !== 'official');
  const fastest = rivals.reduce((a, b) => (results[a].added.value <= results[b].added.value ? a : b));
  const against = (peer: Peer): [string, Figure] => [PEERS[peer], results[peer].added];
  const hasMetrics = fastest === 'official' && workload.size.chunks > 0;
  compare({
    what: `Object level, ${hasMetrics ? 'with' : 'no'} metrics: ${title}`,
    unit: 'µs',
    ours: results[hasMetrics ? 'object' : 'objectNoMetrics'].added,
    against: against(fastest),
    target: targets.object,
  });
  compare({
    what: `Fetch level, with metrics: ${title}`,
    unit: 'µs',
    ours: results.fetch.added,
    against: against('official'),
    target: targets.fetch,
  });
};

async function perChunk(): Promise<void> {
  const { usual, all } = await race(
    'client',
    {
      usual: { size: STREAM, candidate: 'fetch' },
      all: { size: STREAM, candidate: 'fetch', metrics: 'all' },
    },
    STREAM_PACE,
  );
  ok(
    all.emitted.points.some(
      ({ metric, amount }) => /per_output_chunk/.test(metric) && amount >= STREAM.chunks,
    ),
  );
  const figures = [usual.added, all.added, difference(all.added, usual.added)];
  addLine(PER_CHUNK, ['Fetch level, 1,000 chunks', ...figures.map((figure) => format(figure))]);
}

/** The trial itself asserts that nothing is parsed or wrapped. */
async function noSdk(): Promise<void> {
  const { ours } = await race('idle', { ours: { sdk: 'none' } }, 0.3);
  confirm('Fetch level, no SDK registered', `${format(ours.added, 2)} µs`, 'no body parsed or wrapped');
}

export const clientRows = {
  small: row('small chat', { size: SMALL }, { object: 0.75, fetch: 1 }),
  unsampled: row('small, unsampled', { size: SMALL, sdk: 'unsampled' }, { object: 0.75, fetch: 1 }),
  stream: row('1,000 chunks', { size: STREAM }, { object: 0.5, fetch: 1 }),
  'large-capture': row('100 KB, capture on', { size: LARGE, capture: true }, { object: 1, fetch: 1.5 }),
  'ascii-capture': row(
    '100 KB of ASCII, capture on',
    { size: { ...LARGE, isAscii: true }, capture: true },
    { object: 1, fetch: 1.5 },
  ),
  'stream-capture': row('1,000 chunks, capture on', { size: STREAM, capture: true }, { object: 1, fetch: 2 }),
  'no-sdk': noSdk,
  'per-chunk': perChunk,
};
