import { type Context, SpanKind } from '@opentelemetry/api';
import type { Operation } from '../../generated/gateway/enums';
import { secretsInBody } from '../protocols/client/secrets';
import { readBody } from '../protocols/gateway/body';
import type { Reading } from '../protocols/gateway/reading';
import { type CarrierValues, cut, type Subject } from '../protocols/gateway/subject';
import { newAnchor } from '../runtime/clock';
import { guarded } from '../runtime/guard';
import { IdleTimer } from '../runtime/idle';
import type { Held } from '../runtime/layout';
import { unwatchAbort, watchAbort } from '../tap/abort';
import type { LiveAttempt } from './attempt';
import { Attempts } from './attempts';
import { Carrier, type Destination, type Surroundings } from './carrier';
import { type Inbound, readInbound, snapshot } from './inbound';
import { servable } from './observe';
import { CANCEL, END, type Ending, errorTypeOf, isSuccess, type Outcome, requestOutcome } from './outcome';
import type { GatewayPlan } from './plan';
import type { Arrival } from './routes';
import { TraceSpan } from './trace-span';
import type {
  AttemptTarget,
  CallTarget,
  GatewayAttempt,
  GatewayRequest,
  IncomingRequest,
  ModelTarget,
  RequestValues,
} from './types';
import { targetValues } from './upstream';
import { GivenValues } from './values';
import { Watcher } from './watcher';

/** A shallow copy, so that the caller's getters run once, and here. */
const copyOf = <T extends object>(given: T | undefined): Partial<T> => guarded(() => ({ ...given })) ?? {};

/** One request, from its arrival to the end of its response. */
export class LiveRequest extends Watcher implements GatewayRequest {
  readonly id: string;
  readonly #plan: GatewayPlan;
  readonly #anchor = newAnchor();
  readonly #given = new GivenValues();
  readonly #inbound: Inbound;
  readonly #span: TraceSpan;
  readonly #timer: IdleTimer;
  readonly #attempts: Attempts;
  readonly #contentLimit: number;
  readonly #arrival: Arrival;
  #kind: Operation | undefined;
  #subject: Subject;
  #cacheHit: Destination | undefined;
  #lastChunk: Uint8Array | string | undefined;

  constructor(plan: GatewayPlan, given: IncomingRequest) {
    super();
    const incoming = guarded(() => snapshot(given)) ?? { method: '', url: '' };
    const inbound = guarded(() => readInbound(plan, incoming)) ?? readInbound(plan, { method: '', url: '' });
    const { name, parent, line, signal } = inbound;
    const start = { name, kind: SpanKind.SERVER, parent, anchor: this.#anchor, time: this.startTime };
    this.id = inbound.id;
    this.#plan = plan;
    this.#inbound = inbound;
    this.#span = new TraceSpan(plan.runtime, plan.server, start, [inbound.values]);
    this.#contentLimit = plan.contentLimit(this.#span.sink !== undefined);

    const body = plan.runtime.isIdle()
      ? undefined
      : guarded(() => readBody(incoming.body, () => inbound.header('content-type'), this.#contentLimit > 0));
    this.#arrival = { method: line.method, path: line.path, query: line.query, body: body ?? {} };
    const { operation } = incoming;
    this.#kind = typeof operation === 'string' ? operation : guarded(() => plan.routes.kindOf(this.#arrival));
    this.#subject = this.#readSubject();

    this.#timer = new IdleTimer(plan.idleTimeoutMs, (time) => this.finish(CANCEL, time));
    this.#attempts = new Attempts(plan, this.#span, this.id, this.#timer, this.#given, this.#surroundings());
    // A caller that is gone already still leaves the gateway time to say who it was.
    if (signal)
      guarded(() => (signal.aborted ? queueMicrotask(() => this.cancel()) : watchAbort(signal, this)));
  }

  get context(): Context {
    return this.#span.context;
  }

  set(values: RequestValues): void {
    if (!this.isOpen) return;
    guarded(() => {
      this.#given.add(values);
      if (typeof values?.operation === 'string') this.#become(values.operation);
    });
  }

  startAttempt(target: AttemptTarget): GatewayAttempt {
    this.#cacheHit = undefined;
    return this.#attempts.startTracked(copyOf(target), this.#kind, this.#subject);
  }

  startCall(given: CallTarget): GatewayAttempt {
    const target = copyOf(given);
    const { mcpServer, agentName, route, clientIdentity, authHeader } = target;
    const operation = mcpServer ? 'mcp' : agentName ? 'a2a' : route ? 'passthrough' : undefined;
    this.set({ operation, clientIdentity, authHeader });
    this.#cacheHit = undefined;
    return this.#attempts.startUntracked(target, this.#kind, this.#subject);
  }

  cacheHit(given?: ModelTarget): void {
    const target = copyOf(given);
    this.#cacheHit = { values: targetValues(target), wildcard: target.wildcard };
  }

  override observe(response: Response): Response {
    super.observe(response);
    return guarded(() => servable(response)) ?? response;
  }

  aborted(): void {
    this.cancel();
  }

  protected onActivity(): void {
    this.#timer.touch(this.now);
  }

  protected onHeaders(): void {}

  protected startReading(): Reading | undefined {
    const { hasErrorStatus: failed, contentType } = this;
    const isNeeded = this.#contentLimit > 0 || (this.#cacheHit && !this.#plan.runtime.isIdle());
    return isNeeded
      ? this.#subject.read({ failed, contentType, contentLimit: this.#contentLimit })
      : undefined;
  }

  protected override take(chunk: Uint8Array | string): void {
    this.#lastChunk = chunk;
    super.take(chunk);
  }

  protected onEnd(given: Ending, time: number): void {
    this.#timer.stop();
    const { signal } = this.#inbound;
    if (signal) guarded(() => unwatchAbort(signal, this));
    const ending = given.how === 'cancel' && guarded(() => this.#wasDelivered()) ? END : given;
    try {
      this.#writeSpans(ending, time);
    } finally {
      this.#span.end(time);
    }
  }

  #writeSpans(ending: Ending, time: number): void {
    const attempts = this.#attempts;
    const last = attempts.endAll(ending, this.status, time, this.#cacheHit !== undefined);
    const outcome = requestOutcome(ending, this.status, this.#given.own?.errorClass, last);
    const { authHeader } = this.#given;
    this.#span.set({ operation: this.#kind, httpResponseStatusCode: outcome.status });
    if (outcome.status >= 500) this.#span.markError(errorTypeOf(outcome));

    const firstToken = this.#isStreamed(last) ? this.firstWriteTime : undefined;
    const waitEnd = this.#subject.family === 'agent' ? time : (firstToken ?? time);
    const wait = waitEnd - this.startTime;
    const values: CarrierValues = {
      downstreamLatencyMs: Math.floor(wait),
      gatewayOverheadMs: Math.floor(
        Math.max(0, wait - attempts.timeSpent(waitEnd, firstToken !== undefined && waitEnd !== time)),
      ),
      errorClass: outcome.errorClass,
    };
    const response = this.#contentLimit > 0 ? guarded(() => this.reading?.content()) : undefined;
    const surroundings = this.#surroundings({ values, response });
    const held = last ? attempts.writeLast(last, outcome, surroundings) : this.#carry(outcome, surroundings);
    attempts.endLogical(last);

    const { headers } = this.#inbound;
    if (headers)
      this.#span.set({ httpRequestHeader: authHeader ? { ...headers, [authHeader]: undefined } : headers });
    this.#plan.signals.recordRequest(held, last?.outcome.isRefused ? last.outcome : outcome, {
      duration: (time - this.startTime) / 1000,
      firstToken:
        firstToken !== undefined && isSuccess(outcome) ? (firstToken - this.startTime) / 1000 : undefined,
      isGenerated: last !== undefined,
    });
  }

  /** With no upstream call, the SERVER span is the carrier. */
  #carry(outcome: Outcome, surroundings: Surroundings): Held {
    const { reading } = this;
    const hit = this.#cacheHit;
    const destination = { values: { ...hit?.values, attemptIndex: 0 }, wildcard: hit?.wildcard };
    const carrier = new Carrier(
      this.#plan,
      this.#subject,
      destination,
      this.#span,
      this.#inbound.name,
      this.#given,
      this.#plan.carrier.newHeld(),
    );
    const error = outcome.error ?? (this.#given.own?.errorMessage || reading?.errorMessage);
    return carrier.write(
      { outcome: { ...outcome, error }, reply: hit && guarded(() => reading?.values()) },
      surroundings,
    );
  }

  #surroundings(last?: Surroundings['last']): Surroundings {
    const secrets = (): string[] => [
      ...this.#inbound.secrets(),
      ...(guarded(() => secretsInBody(this.#arrival.body.value)) ?? []),
    ];
    return { anchor: this.#anchor, contentLimit: this.#contentLimit, secrets, last };
  }

  #isStreamed(last: LiveAttempt | undefined): boolean {
    if (this.hasErrorStatus) return false;
    if (this.contentType) return this.contentType.includes('stream') && !this.contentType.includes('octet');
    return last?.firstFrameTime !== undefined || this.#subject.values.requestStream === true;
  }

  /** Some clients hang up on a stream's terminal event, which is no walking away. */
  #wasDelivered(): boolean {
    if (this.reading || this.#lastChunk === undefined) return this.reading?.isOver === true;
    const reading = this.#subject.read({ failed: false, contentLimit: 0 });
    // A comment first, so that the chunk is read as a stream wherever it begins.
    reading.write(':\n');
    reading.write(this.#lastChunk);
    reading.end();
    return reading.isOver;
  }

  #become(kind: Operation): void {
    if (kind === this.#kind) return;
    this.#kind = kind;
    this.#subject = this.#readSubject();
  }

  #readSubject(): Subject {
    const { routes } = this.#plan;
    const arrival = this.#arrival;
    const subject =
      guarded(() => routes.subjectOf(this.#kind, arrival)) ??
      routes.subjectOf(this.#kind, { ...arrival, body: {} });
    if (subject.family === 'tool')
      subject.values.mcpSessionId = guarded(() => cut(this.#inbound.header('mcp-session-id')));
    return subject;
  }
}
