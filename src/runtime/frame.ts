import { type AttributeValue, type Context, type Span, trace } from '@opentelemetry/api';
import type { SpanRole } from '../../generated/definitions';
import type { Failure } from './span/ending';
import type { Values } from './types/content';

/** What a span tells the spans beneath it. Plain data, since the ESM and CommonJS copies share contexts. */
export interface Frame {
  /** The clock of the local trace. */
  readonly anchor: number;
  readonly role: SpanRole | undefined;
  isOpen: boolean;
  /** By attribute key. The frames beneath share the object, so a change replaces it. */
  inherited: Readonly<Record<string, AttributeValue | undefined>> | undefined;
  /** The nearest agent's own calls. */
  readonly calls: { inference: number; tool: number } | undefined;
  /** A tool's own span, which the MCP request that carries out the call reports into. */
  readonly tool?:
    | { readonly name: unknown; readonly span: { otelSpan: Span; set(values: Values): void } }
    | undefined;
  /** How that request failed. The span ends with this failure, even if nothing was thrown. */
  failure?: Failure | undefined;
}

const FRAME = Symbol.for('genai-conventions.frame');

/** For callers who make `otelSpan` active themselves, instead of using `context`. */
const framesBySpan = /* @__PURE__ */ new WeakMap<Span, Frame>();

interface Entry {
  readonly frame: Frame;
  /** The span that was active when the frame was entered. */
  readonly span: Span | undefined;
}

/** A context beneath `frame`. Without a `span`, the one that is active stays so. */
export function withFrame(context: Context, frame: Frame, span?: Span): Context {
  const entry: Entry = { frame, span: span ?? trace.getSpan(context) };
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
