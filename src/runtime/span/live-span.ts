import {
  type Attributes,
  type AttributeValue,
  type Context,
  context,
  INVALID_SPAN_CONTEXT,
  type Span,
  type SpanKind,
  SpanStatusCode,
  type TimeInput,
  trace,
} from '@opentelemetry/api';
import type { SpanRole } from '../../../generated/definitions';
import { newAnchor, timeOf, toHrTime } from '../clock';
import { Capture } from '../content/capture';
import { attachFrame, Frame, frameOf, withFrame } from '../frame';
import { guarded, report } from '../guard';
import { AttributeBag, type AttributeSink, type Held, type Slot } from '../layout';
import { MAX_EARLY_EXTRA_ATTRIBUTES, MAX_PENDING_GAPS } from '../limits';
import type { Measures } from '../metrics/span-metrics';
import type { AnySpan, EndOptions, StartOptions } from '../types/api';
import type { Values } from '../types/content';
import { completeFinishReasons, contentLimitOf, type Failure, failureOf, writeReports } from './ending';
import type { SpanPlan } from './plan';

/** One span's life. No method throws, not even passed on as a callback, and only the first ending counts. */
export class LiveSpan implements AnySpan {
  readonly contentLimit: number;
  readonly #plan: SpanPlan;
  readonly #held: Held;
  readonly #parent: Context;
  readonly #parentFrame: Frame | undefined;
  readonly #anchor: number;
  readonly #startTime: number;
  /** `undefined` when no span was started. */
  readonly #span: Span | undefined;
  /** The span, if it records. */
  readonly #sink: Span | undefined;
  #role: SpanRole | undefined;
  #name: string;
  #isOpen = true;
  #frame: Frame | undefined;
  #context: Context | undefined;
  #capture: Capture | undefined;
  #lateAttributes: Attributes | undefined;
  #lastChunkTime: number | undefined;
  #chunkGaps: number[] | undefined;

  constructor(plan: SpanPlan, values: Values | undefined, options: StartOptions<SpanKind> | undefined) {
    this.#plan = plan;
    this.#held = plan.layout.newHeld();
    this.#role = plan.role;
    this.#parent = options?.context ?? context.active();
    this.#parentFrame = frameOf(this.#parent);
    const now = performance.now();
    this.#anchor = this.#parentFrame?.anchor ?? newAnchor(now);
    this.#startTime = timeOf(options?.startTime, this.#anchor, now);
    const links = options?.links?.filter((link) => link.context);

    const bag = new AttributeBag();
    if (options?.attributes) this.#takeExtraAttributes(options.attributes, bag);
    this.#takeStartValues(values, bag);
    this.#name = plan.nameOf(this.#held);
    if (!options?.metricsOnly) {
      try {
        const { kinds } = plan;
        const kind = options?.kind !== undefined && kinds.includes(options.kind) ? options.kind : kinds[0];
        const { attributes } = bag;
        const startTime = toHrTime(this.#startTime);
        this.#span = plan.runtime.providers
          .tracer()
          ?.startSpan(this.#name, { kind, attributes, startTime, links, root: options?.root }, this.#parent);
        if (this.#span?.isRecording()) this.#sink = this.#span;
      } catch (fault) {
        report(fault);
      }
    }
    this.contentLimit = contentLimitOf(plan, this.#sink !== undefined);
    this.#takeContent(values);
  }

  get otelSpan(): Span {
    const span =
      this.#span ?? trace.wrapSpanContext(trace.getSpanContext(this.#parent) ?? INVALID_SPAN_CONTEXT);
    attachFrame(span, this.#ownFrame());
    return span;
  }

  get context(): Context {
    this.#context ??= withFrame(this.#parent, this.#ownFrame(), this.#span);
    return this.#context;
  }

  readonly set = (values?: Values): void => {
    if (!this.#isOpen || !values) return;
    this.#takeContent(values);
    try {
      if (!this.#plan.layout.encode(values, this.#held, this.#sink)) return;
      if (this.#frame) this.#bequeath(this.#frame);
      this.#name = this.#plan.nameOf(this.#held);
      this.#sink?.updateName(this.#name);
    } catch (fault) {
      report(fault);
    }
  };

  readonly chunk = (time?: TimeInput): void => {
    const previous = this.#lastChunkTime;
    if (!this.#isOpen || (previous !== undefined && !this.#chunkGaps)) return;
    try {
      const now = timeOf(time, this.#anchor);
      const plan = this.#plan;
      this.#lastChunkTime = now;
      if (previous === undefined) {
        this.#fill(plan.stream, true, this.#sink);
        this.#fill(plan.timeToFirstChunk, secondsBetween(this.#startTime, now), this.#sink);
        if (plan.metrics.timesChunks && plan.runtime.providers.meter()) this.#chunkGaps = [];
      } else if (this.#chunkGaps?.push(secondsBetween(previous, now)) === MAX_PENDING_GAPS) {
        this.#record({ chunk_gaps: this.#chunkGaps.splice(0) });
      }
    } catch (fault) {
      report(fault);
    }
  };

  readonly end = (values?: Values, options?: EndOptions): void => {
    this.#finish('end', this.#frame?.failure, values, options);
  };

  readonly fail = (error: unknown, values?: Values, options?: EndOptions): void => {
    if (this.#isOpen) this.#finish('fail', failureOf(error, values, this.#frame?.failure), values, options);
  };

  readonly cancel = (values?: Values, options?: EndOptions): void => {
    this.#finish('cancel', undefined, values, options);
  };

  #finish(
    how: 'end' | 'fail' | 'cancel',
    failure: Failure | undefined,
    values: Values | undefined,
    options: EndOptions | undefined,
  ): void {
    if (!this.#isOpen) return;
    const plan = this.#plan;
    const held = this.#held;
    const sink = this.#sink;
    const givenTime = options && guarded(() => timeOf(options.endTime, this.#anchor));
    const endTime = Math.max(givenTime || timeOf(undefined, this.#anchor), this.#startTime);
    this.set(values);
    // The caller's `content` function may itself have ended the span.
    if (!this.#isOpen) return;
    this.#isOpen = false;
    if (this.#frame) this.#frame.isOpen = false;

    try {
      if (failure) {
        this.#put(plan.errorType, failure.type, sink);
        sink?.setStatus({ code: SpanStatusCode.ERROR });
      }
      if (how !== 'end') {
        this.#put(
          plan.finishReasons,
          completeFinishReasons(plan, held, how === 'cancel' || this.#lastChunkTime !== undefined),
          sink,
        );
      }
      if (failure || this.contentLimit > 0) {
        writeReports(this, {
          plan,
          held,
          sink,
          name: this.#name,
          capture: this.#capture,
          failure,
          isCutShort: how !== 'end',
          endTime,
        });
      }
      if (this.#lateAttributes) sink?.setAttributes(this.#lateAttributes);
      if (options?.attributes) sink?.setAttributes(options.attributes);
    } catch (fault) {
      report(fault);
    }
    this.#capture = undefined;
    try {
      this.#span?.end(toHrTime(endTime));
    } catch (fault) {
      report(fault);
    }

    if (plan.metrics.isEmpty) return;
    const calls = this.#frame?.calls;
    this.#record({
      duration: secondsBetween(this.#startTime, endTime),
      chunk_gaps: this.#chunkGaps,
      inference_calls: calls?.inference ?? 0,
      tool_calls: calls?.tool ?? 0,
    });
  }

  #record(measures: Measures): void {
    try {
      const meter = this.#plan.runtime.providers.meter();
      if (meter) this.#plan.metrics.record(meter, this.#held, measures);
    } catch (fault) {
      report(fault);
    }
  }

  #takeExtraAttributes(attributes: Attributes, bag: AttributeBag): void {
    guarded(() => {
      const entries = Object.entries(attributes);
      Object.assign(bag.attributes, Object.fromEntries(entries.splice(0, MAX_EARLY_EXTRA_ATTRIBUTES)));
      if (entries.length > 0) this.#lateAttributes = Object.fromEntries(entries);
    });
  }

  #takeStartValues(values: Values | undefined, bag: AttributeBag): void {
    const plan = this.#plan;
    const above = this.#parentFrame;
    for (const { slot, value } of plan.fixed) this.#put(slot, value, bag);
    try {
      plan.layout.encode(values, this.#held, bag);
    } catch (fault) {
      report(fault);
    }
    for (const { when, fixed, role } of plan.cases) {
      if (!when || this.#held[when.slot.index] !== when.value) continue;
      for (const { slot, value } of fixed) this.#put(slot, value, bag);
      this.#role = role ?? this.#role;
    }
    if (!above) return;
    for (const slot of plan.inherits) this.#fill(slot, above.inherited?.[slot.field.key], bag);

    // A second span of one call is no second call: an inference within an inference, MCP within its tool.
    const role = this.#role;
    const isSameCall = above.isOpen && above.role === role && !(role === 'tool' && plan.role === 'tool');
    if (above.calls && !isSameCall && (role === 'inference' || role === 'tool')) above.calls[role]++;
  }

  #takeContent(values: Values | undefined): void {
    if (this.contentLimit === 0 || !values) return;
    this.#capture ??= new Capture(this.#plan.runtime, this.#plan.layout, this.contentLimit);
    guarded(() => this.#capture?.add(values));
  }

  #put(slot: Slot | undefined, value: AttributeValue | undefined, sink: AttributeSink | undefined): void {
    if (!slot || value === undefined) return;
    this.#held[slot.index] = value;
    sink?.setAttribute(slot.key, value);
  }

  /** As `put`, unless the caller has given a value. */
  #fill(slot: Slot | undefined, value: AttributeValue | undefined, sink: AttributeSink | undefined): void {
    if (slot && this.#held[slot.index] === undefined) this.#put(slot, value, sink);
  }

  #ownFrame(): Frame {
    if (this.#frame) return this.#frame;
    const above = this.#parentFrame;
    const { toolName } = this.#plan;
    const frame = new Frame(this.#anchor, this.#role, this.#isOpen);
    frame.inherited = above?.inherited;
    frame.calls = this.#role === 'agent' ? { inference: 0, tool: 0 } : above?.calls;
    if (toolName) {
      frame.toolName = this.#held[toolName.index];
      frame.toolSpan = this;
    }
    this.#frame = this.#bequeath(frame);
    return frame;
  }

  #bequeath(frame: Frame): Frame {
    for (const { field, index } of this.#plan.bequeaths) {
      const value = this.#held[index];
      if (value !== frame.inherited?.[field.key])
        frame.inherited = { ...frame.inherited, [field.key]: value };
    }
    return frame;
  }
}

const secondsBetween = (from: number, to: number): number => Math.max(0, to - from) / 1000;
