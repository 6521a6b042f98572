import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gunzipSync } from 'node:zlib';
import { InputError } from '../check/otlp-json';
import { decodeProtobuf, type OtlpSignal } from '../check/otlp-protobuf';
import { quoted } from '../check/words';
import { showProgress } from './output';
import type { Run } from './run';

const HOST = '127.0.0.1';
const SIGNALS: readonly OtlpSignal[] = ['traces', 'metrics', 'logs'];
const JSON_TYPE = 'application/json';
const PROTOBUF_TYPE = 'application/x-protobuf';
/** The code of Node's parser for it. */
const HTTP_2_PREFACE = 'HPE_PAUSED_H2_UPGRADE';
/** Before and after unzipping. */
const MAX_BODY_MIB = 64;
const MAX_BODY_BYTES = MAX_BODY_MIB * 2 ** 20;

class Refusal extends InputError {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const tooLarge = (): Refusal =>
  new Refusal(413, `the body is over ${MAX_BODY_MIB} MiB; export smaller batches`);

async function bodyOf(request: IncomingMessage): Promise<Buffer> {
  const encoding = request.headers['content-encoding']?.toLowerCase() ?? 'identity';
  if (encoding !== 'identity' && encoding !== 'gzip') {
    throw new Refusal(415, `the encoding ${quoted(encoding)} is not supported; use gzip or none`);
  }
  const chunks: Buffer[] = [];
  let size = 0;
  // The request is left open, so that a refusal still reaches the sender.
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  const body = Buffer.concat(chunks);
  try {
    return encoding === 'gzip' ? gunzipSync(body, { maxOutputLength: MAX_BODY_BYTES }) : body;
  } catch (error) {
    throw error instanceof RangeError ? tooLarge() : new Refusal(400, 'the body is not gzip');
  }
}

function parseJson(body: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(body));
  } catch {
    throw new InputError('the body is not JSON');
  }
}

interface Answer {
  readonly status: number;
  readonly type: string;
  readonly body: string;
}

const refusal = (status: number, message: string): Answer => ({
  status,
  type: 'text/plain; charset=utf-8',
  body: `${message}\n`,
});

async function receive(run: Run, request: IncomingMessage, source: string): Promise<Answer> {
  const [path = ''] = (request.url ?? '').split('?');
  const signal = SIGNALS.find((name) => path === `/v1/${name}`);
  const usage = `POST to ${SIGNALS.map((name) => `/v1/${name}`).join(', ')}`;
  // A probe or a browser brings no telemetry, so nothing is lost.
  if (request.method !== 'POST') return refusal(signal ? 405 : 404, usage);
  const type = request.headers['content-type']?.split(';')[0]?.trim().toLowerCase() ?? '';
  try {
    if (!signal) throw new Refusal(404, `there is no path ${quoted(path)}; ${usage}`);
    if (type !== JSON_TYPE && type !== PROTOBUF_TYPE) {
      throw new Refusal(415, `the content type ${quoted(type)} is not ${JSON_TYPE} or ${PROTOBUF_TYPE}`);
    }
    const body = await bodyOf(request);
    const cause = run.check(source, () =>
      type === JSON_TYPE ? parseJson(body) : decodeProtobuf(signal, body),
    );
    return cause ? refusal(400, cause) : { status: 200, type, body: type === JSON_TYPE ? '{}' : '' };
  } catch (error) {
    if (error instanceof Refusal) return refusal(error.status, run.refuse(source, error.message));
    if (request.complete) throw error;
    return refusal(400, run.refuse(source, 'the request was cut off'));
  }
}

/** Receives OTLP/HTTP until it is told to stop. */
export async function listen(run: Run, port: number, stop: AbortSignal): Promise<void> {
  let requests = 0;
  const server = createServer((request, response) => {
    receive(run, request, `request ${++requests}`).then(
      ({ status, type, body }) => {
        request.resume();
        response.writeHead(status, { 'content-type': type }).end(body);
      },
      (error) => server.emit('error', error),
    );
  });
  server.on('clientError', ({ code }: NodeJS.ErrnoException, socket) => {
    // Some SDKs export over gRPC unless told otherwise, which would look like silence.
    if (code === HTTP_2_PREFACE) {
      run.refuse(`request ${++requests}`, 'this is gRPC; set OTEL_EXPORTER_OTLP_PROTOCOL=http/protobuf');
    }
    socket.destroy();
  });
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(
      code === 'EADDRINUSE' ? `port ${port} is in use` : `cannot listen on port ${port}: ${message}`,
    );
  }
  const url = `http://${HOST}:${(server.address() as AddressInfo).port}`;
  process.stderr.write(`Listening for OTLP/HTTP on ${url}. Press Ctrl-C for the report.\n`);
  const hideProgress = showProgress(
    () => `${run.amounts}; violations: ${run.report.counts.violation}, refused: ${run.errorCount}`,
  );
  try {
    await new Promise((resolve, reject) => {
      server.on('error', reject);
      stop.addEventListener('abort', resolve);
      if (stop.aborted) resolve(undefined);
    });
  } finally {
    hideProgress();
    server.close();
    server.closeAllConnections();
  }
}
