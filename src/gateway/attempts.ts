import { diag, SpanKind } from '@opentelemetry/api';
import type { SpanRole } from '../../generated/definitions';
import type { AttemptKind, Operation } from '../../generated/gateway/enums';
import { type CarrierValues, cut, type Subject } from '../protocols/gateway/subject';
import { guarded } from '../runtime/guard';
import type { IdleTimer } from '../runtime/idle';
import type { Held } from '../runtime/layout';
import { LiveAttempt } from './attempt';
import { Carrier, clientName, type Surroundings } from './carrier';
import { CANCEL, type Ending, errorTypeOf, HUNG_UP, isFailure, isSuccess, type Outcome } from './outcome';
import type { GatewayPlan } from './plan';
import { upstreamMapper } from './routes';
import { type SpanStart, TraceSpan } from './trace-span';
import type { AttemptTarget, CallTarget } from './types';
import { targetValues } from './upstream';
import type { GivenValues } from './values';

const ROLES: Readonly<Record<Subject['family'], SpanRole>> = {
  inference: 'inference',
  embeddings: 'model_call',
  fetch: 'model_call',
  other: 'model_call',
  tool: 'tool',
  agent: 'agent',
};

const TARGET = [
  'providerName',
  'requestModel',
  'modelId',
  'attemptModel',
  'serverAddress',
  'serverPort',
] as const;

function kindOf(target: CarrierValues, previous: CarrierValues | undefined): AttemptKind {
  if (!previous) return 'initial';
  return TARGET.every((name) => target[name] === previous[name]) ? 'retry' : 'fallback';
}

/** The upstream calls of one request, and the logical span above those that are tracked. */
export class Attempts {
  readonly #plan: GatewayPlan;
  readonly #server: TraceSpan;
  readonly #requestId: string;
  readonly #timer: IdleTimer;
  readonly #given: GivenValues;
  readonly #surroundings: Surroundings;
  /** Not written yet: any of them may turn out to be the last. */
  #pending: LiveAttempt[] = [];
  #count = 0;
  /** By the attempts that have been written. */
  #timeSpent = 0;
  #logical: TraceSpan | undefined;
  #logicalEnd = 0;
  #lastTracked: LiveAttempt | undefined;
  #isOver = false;

  constructor(
    plan: GatewayPlan,
    server: TraceSpan,
    requestId: string,
    timer: IdleTimer,
    given: GivenValues,
    surroundings: Surroundings,
  ) {
    this.#plan = plan;
    this.#server = server;
    this.#requestId = requestId;
    this.#timer = timer;
    this.#given = given;
    this.#surroundings = surroundings;
  }

  startTracked(target: AttemptTarget, kind: Operation | undefined, subject: Subject): LiveAttempt {
    const values = targetValues(
      target,
      guarded(() => this.#plan.servers.of(target.baseUrl)),
    );
    values.attemptKind = target.attemptKind ?? kindOf(values, this.#lastTracked?.carrier.destination.values);
    this.#lastTracked = this.#start(target, values, kind, subject, true);
    return this.#lastTracked;
  }

  startUntracked(target: CallTarget, kind: Operation | undefined, subject: Subject): LiveAttempt {
    const values = targetValues(
      target,
      target.preserveHost ? undefined : guarded(() => this.#plan.servers.of(target.url)),
    );
    if (subject.family === 'tool' || subject.family === 'agent')
      values.providerName = subject.values.providerName;
    values.mcpServerName = target.mcpServer;
    values.agentName = target.agentName;
    values.agentId = target.agentId;
    values.a2aProtocolVersion = cut(target.a2aProtocolVersion);
    values.passthroughRouteName = target.route;
    return this.#start(target, values, kind, subject, false);
  }

  #start(
    target: AttemptTarget,
    values: CarrierValues,
    kind: Operation | undefined,
    subject: Subject,
    isTracked: boolean,
  ): LiveAttempt {
    const plan = this.#plan;
    const { protocol, wildcard } = target;
    const { anchor } = this.#surroundings;
    const mapper = typeof protocol === 'string' ? upstreamMapper(protocol, kind) : undefined;
    if (protocol && !mapper)
      guarded(() => diag.warn(`genai-conventions: there is no protocol "${protocol}"`));
    this.#writeSuperseded();

    const name = clientName(subject, values, Boolean(wildcard));
    const { runtime, exporterName } = plan;
    const keys = { requestId: this.#requestId, exporterName, operation: kind };
    const more = { operationName: subject.values.operationName, attemptIndex: this.#count++ };
    // A call that begins after its request has ended would outlast it, so it has no span.
    const isHidden = this.#isOver;
    const start = (time: number): Carrier => {
      const under = (parent: TraceSpan, role?: SpanRole): SpanStart => ({
        name,
        kind: SpanKind.CLIENT,
        parent: parent.asParent,
        anchor,
        time,
        role,
        isHidden,
      });
      if (isTracked) this.#logical ??= new TraceSpan(runtime, plan.logical, under(this.#server), [keys]);
      const parent = (isTracked && this.#logical) || this.#server;
      const span = new TraceSpan(runtime, plan.carrier, under(parent, ROLES[subject.family]), [
        keys,
        more,
        values,
      ]);
      return new Carrier(plan, subject, { values, wildcard, isTracked }, span, name, this.#given);
    };
    const attempt = new LiveAttempt(start, this.#timer, mapper);
    if (this.#isOver) attempt.finish(CANCEL);
    else this.#pending.push(attempt);
    return attempt;
  }

  /** An attempt that is still running may be racing the new one, and stays. */
  #writeSuperseded(): void {
    if (this.#pending.length === 0) return;
    for (const attempt of this.#pending) attempt.endIfRefused();
    const ended = this.#pending.filter(({ isOpen }) => !isOpen);
    this.#pending = this.#pending.filter(({ isOpen }) => isOpen);
    for (const attempt of ended) this.#write(attempt, this.#surroundings);
  }

  /** Ends what was left open, and writes all but the attempt that ended the request, which it returns. */
  endAll(
    ending: Ending,
    sent: number | undefined,
    time: number,
    isCacheHit: boolean,
  ): LiveAttempt | undefined {
    const pending = this.#pending;
    this.#isOver = true;
    const winner = pending.findLast(({ isOpen, outcome }) => !isOpen && isSuccess(outcome));
    const last = isCacheHit
      ? undefined
      : (winner ??
        pending.findLast((attempt) => attempt.isOpen && attempt.firstWriteTime !== undefined) ??
        pending.at(-1));
    for (const attempt of pending) {
      attempt.endWith(attempt === last ? ending : CANCEL, sent, time);
      if (attempt !== last) this.#write(attempt, this.#surroundings);
    }
    this.#pending = last ? [last] : [];
    return last;
  }

  /** The time until `until` that went to waiting on upstreams. The wait for a stream ends at its first frame. */
  timeSpent(until: number, isStream: boolean): number {
    const [last] = this.#pending;
    if (!last) return this.#timeSpent;
    const end = (isStream ? last.firstFrameTime : undefined) ?? last.endTime;
    return this.#timeSpent + Math.max(0, Math.min(end, until) - last.startTime);
  }

  /** Unless it failed by itself, the last attempt shows that its request was refused or abandoned. */
  writeLast(last: LiveAttempt, request: Outcome, surroundings: Surroundings): Held {
    if (last.outcome.status === HUNG_UP)
      last.outcome = { errorClass: 'client_disconnected', ...last.outcome };
    this.#pending = [];
    return this.#write(
      last,
      surroundings,
      isFailure(last.outcome) || isSuccess(request) ? undefined : request,
    );
  }

  endLogical(last: LiveAttempt | undefined): void {
    const logical = this.#logical;
    const deciding = last?.carrier.destination.isTracked ? last : this.#lastTracked;
    if (!logical || !deciding) return;
    guarded(() => {
      logical.sink?.updateName(deciding.carrier.name);
      if (isFailure(deciding.outcome)) logical.markError(errorTypeOf(deciding.outcome));
    });
    logical.end(this.#logicalEnd);
  }

  #write(attempt: LiveAttempt, surroundings: Surroundings, overruled?: Outcome): Held {
    const { carrier, startTime, endTime } = attempt;
    const usage = attempt.usage(overruled);
    attempt.outcome = usage.outcome;
    this.#timeSpent += endTime - startTime;
    if (carrier.destination.isTracked) this.#logicalEnd = Math.max(this.#logicalEnd, endTime);
    if (isFailure(usage.outcome)) guarded(() => carrier.span.markError(errorTypeOf(usage.outcome)));
    const held = carrier.write(usage, surroundings);
    carrier.span.end(endTime);
    return held;
  }
}
