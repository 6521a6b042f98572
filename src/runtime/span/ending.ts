// What a span owes when it fails, is cut short, or has content.

import { type Span, SpanStatusCode } from '@opentelemetry/api';
import { Capture } from '../content/capture';
import { UNFINISHED } from '../content/finish-reason';
import { translateContent } from '../content/translate';
import { writeContentToSpan } from '../content/write-span';
import { errorClassOf, errorMessageOf, errorTypeOf, finalErrorText, stackFramesOf } from '../failure';
import { guarded, resultOf } from '../guard';
import type { Held } from '../layout';
import { MAX_CHOICES, MAX_HELD_BYTES, MAX_LABEL_BYTES } from '../limits';
import { cutToBytes } from '../text';
import type { AnySpan } from '../types/api';
import type { Content, ContentSource, Values } from '../types/content';
import type { SpanPlan } from './plan';

export interface Failure {
  readonly error: unknown;
  readonly type: string;
}

export function failureOf(error: unknown, values: Values | undefined, known?: Failure): Failure {
  const given = guarded(() => values?.errorType) ?? known?.type;
  return {
    error,
    type: typeof given === 'string' && given ? cutToBytes(given, MAX_LABEL_BYTES) : errorTypeOf(error),
  };
}

/** One reason for each choice of a generation that was cut short; `undefined` if none began. */
export function completeFinishReasons(plan: SpanPlan, held: Held, hasBegun: boolean): string[] | undefined {
  const { role, finishReasons, choiceCount, signsOfReply } = plan;
  // A call that only fetches a response does not cut its generation short.
  if (!finishReasons || role === 'model_call') return undefined;
  if (!hasBegun && signsOfReply.every(({ index }) => held[index] === undefined)) return undefined;
  const known = (held[finishReasons.index] ?? []) as string[];
  const choices = Math.min(Number((choiceCount && held[choiceCount.index]) ?? 1), MAX_CHOICES);
  return Array.from(
    { length: Math.max(known.length, choices, 1) },
    (_, choice) => known[choice] ?? UNFINISHED,
  );
}

const hasDetailsEvent = ({ detailsEvent, runtime }: SpanPlan): boolean =>
  runtime.settings.contentToEvents &&
  detailsEvent !== undefined &&
  guarded(runtime.providers.logger) !== undefined;

/** How much text is worth keeping: 0 if nothing will read any. */
export function contentLimitOf(plan: SpanPlan, isRecording: boolean): number {
  const { settings } = plan.runtime;
  if (settings.onContent) return MAX_HELD_BYTES;
  if (hasDetailsEvent(plan)) return settings.maxContentBytes;
  return settings.contentToSpans && isRecording ? settings.maxSpanContentBytes : 0;
}

interface Ending {
  readonly plan: SpanPlan;
  readonly held: Held;
  /** The span, if it records. */
  readonly sink: Span | undefined;
  readonly name: string;
  readonly capture: Capture | undefined;
  readonly failure: Failure | undefined;
  readonly isCutShort: boolean;
  readonly endTime: number;
}

/** Writes the content and the error to the span, the events and `onContent`. A fault in one spares the others. */
export function writeReports(
  span: AnySpan,
  { plan, held, sink, name, capture, failure, isCutShort, endTime }: Ending,
): void {
  const { runtime, layout, finishReasons } = plan;
  const { contentToSpans, contentToEvents, maxSpanContentBytes, onContent, redact } = runtime.settings;
  const source: ContentSource = { name, span: redact || onContent ? span.otelSpan : undefined };
  const reasons = finishReasons && (held[finishReasons.index] as string[] | undefined);
  const isErrorTextRead = failure && (contentToSpans || contentToEvents || onContent);
  const redacted = (capture ?? new Capture(runtime, layout, 0))
    .addErrorMessage(isErrorTextRead ? errorMessageOf(failure.error) : undefined)
    .finish(source);
  const content = translateContent(
    redacted,
    layout,
    runtime.settings,
    (choice) => reasons?.[choice] ?? (isCutShort ? UNFINISHED : undefined),
  );
  const message = finalErrorText(content.errorMessage);

  if (sink && contentToSpans) {
    if (failure && message) sink.setStatus({ code: SpanStatusCode.ERROR, message });
    guarded(() => writeContentToSpan(sink, content, layout, maxSpanContentBytes));
  }
  if (hasDetailsEvent(plan))
    guarded(() => plan.detailsEvent?.writeDetails(layout, held, content, span.context, endTime));
  if (failure && guarded(runtime.providers.logger)) {
    const type = errorClassOf(failure.error) ?? failure.type;
    const frames = isErrorTextRead ? stackFramesOf(failure.error) : undefined;
    guarded(() => plan.exceptionEvent?.writeException({ type, message, frames }, span.context, endTime));
  }
  if (onContent && Object.keys(redacted).length > 0) resultOf(() => onContent(redacted as Content, source));
}
