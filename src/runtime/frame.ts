import { type AttributeValue, type Context, type Span, trace } from '@opentelemetry/api';
import type { SpanRole } from '../../generated/definitions';
import type { Failure } from './span/ending';
import type { Values } from './types/content';

// Both of these are classes because V8 would come to allocate a literal's objects as long-lived, and each would
// then keep its whole span until a full collection.

/** What a span tells the spans beneath it. Only data, since the ESM and CommonJS copies share contexts. */
export class Frame {
  /** By attribute key. The frames beneath share the object, so a change replaces it. */
  inherited: Readonly<Record<string, AttributeValue | undefined>> | undefined;
  /** The nearest agent's own calls. */
  calls: { inference: number; tool: number } | undefined;
  /** A tool's name and own span, which the MCP request that carries out the call reports into. */
  toolName: unknown;
  toolSpan: { otelSpan: Span; set(values: Values): void } | undefined;
  /** How that request failed. The span ends with this failure, even if nothing was thrown. */
  failure: Failure | undefined;

  /** `anchor` is the clock of the local trace. */
  constructor(
    readonly anchor: number,
    readonly role: SpanRole | undefined,
    public isOpen: boolean,
  ) {}
}

class Entry {
  /** `span` is the one that was active when the frame was entered. */
  constructor(
    readonly frame: Frame,
    readonly span: Span | undefined,
  ) {}
}

const FRAME = Symbol.for('genai-conventions.frame');

/** For callers who make `otelSpan` active themselves, instead of using `context`. */
const framesBySpan = /* @__PURE__ */ new WeakMap<Span, Frame>();

/** A context beneath `frame`. Without a `span`, the one that is active stays so. */
export function withFrame(context: Context, frame: Frame, span?: Span): Context {
  const entry = new Entry(frame, span ?? trace.getSpan(context));
  return (span ? trace.setSpan(context, span) : context).setValue(FRAME, entry);
}

export function attachFrame(span: Span, frame: Frame): void {
  framesBySpan.set(span, frame);
}

export function frameOf(context: Context): Frame | undefined {
  const span = trace.getSpan(context);
  const entry = context.getValue(FRAME) as Entry | undefined;
  return (span && span !== entry?.span ? framesBySpan.get(span) : undefined) ?? entry?.frame;
}

/** Whether the nearest of our spans is a model call that has not ended. */
export function isInsideModelCall(context: Context): boolean {
  const frame = frameOf(context);
  return frame?.isOpen === true && (frame.role === 'inference' || frame.role === 'model_call');
}
