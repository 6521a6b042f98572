import { type Context, type Span, type SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import type { SpanRole } from '../../generated/definitions';
import { toHrTime } from '../runtime/clock';
import { Frame, withFrame } from '../runtime/frame';
import { report } from '../runtime/guard';
import { AttributeBag, type Held, type Layout } from '../runtime/layout';
import type { Runtime } from '../runtime/runtime';

export interface SpanStart {
  readonly name: string;
  readonly kind: SpanKind;
  readonly parent: Context;
  /** The clock of the trace, and a `performance.now()` reading. */
  readonly anchor: number;
  readonly time: number;
  readonly role?: SpanRole | undefined;
  /** Starts no span. */
  readonly isHidden?: boolean;
}

/** One span of a request, with the values that it has so far. A fault of the SDK's stays inside. */
export class TraceSpan {
  readonly held: Held;
  /** The span, if it records. */
  readonly sink: Span | undefined;
  readonly #span: Span | undefined;
  readonly #layout: Layout;
  readonly #start: SpanStart;
  #frame: Frame | undefined;
  #context: Context | undefined;
  #isOpen = true;

  constructor(runtime: Runtime, layout: Layout, start: SpanStart, values: readonly object[]) {
    this.#layout = layout;
    this.#start = start;
    this.held = layout.newHeld();
    if (start.isHidden) return;
    try {
      const bag = new AttributeBag();
      for (const item of values) layout.encode(item, this.held, bag);
      const options = {
        kind: start.kind,
        attributes: bag.attributes,
        startTime: toHrTime(start.anchor + start.time),
      };
      this.#span = runtime.providers.tracer()?.startSpan(start.name, options, start.parent);
      if (this.#span?.isRecording()) this.sink = this.#span;
    } catch (fault) {
      report(fault);
    }
  }

  /** For the gateway's own spans beneath this one. */
  get asParent(): Context {
    return this.#span ? trace.setSpan(this.#start.parent, this.#span) : this.#start.parent;
  }

  /** For anyone else's. */
  get context(): Context {
    const { anchor, role, parent } = this.#start;
    this.#frame ??= new Frame(anchor, role, this.#isOpen);
    this.#context ??= withFrame(parent, this.#frame, this.#span);
    return this.#context;
  }

  /** The work is over, though the span may wait for more values. */
  close(): void {
    this.#isOpen = false;
    if (this.#frame) this.#frame.isOpen = false;
  }

  set(values: object): void {
    if (this.sink) this.#layout.encode(values, this.held, this.sink);
  }

  markError(errorType: string): void {
    this.set({ errorType });
    this.sink?.setStatus({ code: SpanStatusCode.ERROR });
  }

  end(time: number): void {
    this.close();
    try {
      this.#span?.end(toHrTime(this.#start.anchor + time));
    } catch (fault) {
      report(fault);
    }
  }
}
