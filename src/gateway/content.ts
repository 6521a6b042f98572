// A carrier's content: each side in the conventions' form where that is whole and fits, and raw otherwise.

import type { Attributes, Span } from '@opentelemetry/api';
import * as own from '../../generated/gateway/fields';
import { fields, items } from '../protocols/core/json';
import { messageText, partBytes } from '../protocols/gateway/output';
import type { Side } from '../protocols/gateway/subject';
import { Capture } from '../runtime/content/capture';
import { isJsonObject, type Json, type JsonObject, setMember } from '../runtime/content/copy';
import { writeContentToSpan } from '../runtime/content/write-span';
import { guarded, resultOf } from '../runtime/guard';
import { fitsBytes } from '../runtime/text';
import type { Content } from '../runtime/types/content';
import { type Secrets, safeError, withoutSecrets } from './error-text';
import type { GatewayPlan } from './plan';
import { fitRaw, type Raw, rawBody } from './raw';
import type { TraceSpan } from './trace-span';

const PROMPT = {
  names: ['inputMessages', 'systemInstructions', 'toolDefinitions', 'toolCallArguments'],
  role: 'user',
  raw: own.contentPrompt,
} as const;
const RESPONSE = {
  names: ['outputMessages', 'toolCallResult'],
  role: 'assistant',
  raw: own.contentResponse,
} as const;
type Place = typeof PROMPT | typeof RESPONSE;

export interface CarrierContent {
  /** The span's name. */
  readonly name: string;
  /** How many characters of a text are worth keeping. */
  readonly limit: number;
  readonly prompt: Side;
  readonly response: Side;
  readonly hasFailed: boolean;
  readonly errorText: unknown;
  readonly secrets: Secrets;
}

const startsWithDigit = (name: string): boolean => name >= '0' && name < ':';

function sorted(value: Json): Json {
  if (Array.isArray(value)) return value.map(sorted);
  if (!isJsonObject(value)) return value;
  const names = Object.keys(value).sort();
  const copy: JsonObject = {};
  for (const name of names) setMember(copy, name, sorted(value[name] as Json));
  // A plain object lists its integer-like keys first, in the order of their values.
  return names.some(startsWithDigit) ? new Proxy(copy, { ownKeys: () => names }) : copy;
}

const sortedJson = (value: Json): string => JSON.stringify(sorted(value));

/** A length limit that was set in code is private to the SDK, but shows in what a span keeps. */
function keptLength(span: Span, key: string, length: number): number {
  const { attributes } = span as { attributes?: Attributes };
  const value = attributes?.[key];
  if (value === undefined) return length;
  span.setAttribute(key, ' '.repeat(length));
  const kept = String(attributes?.[key]).length;
  span.setAttribute(key, value);
  return kept;
}

/** Writes the sides of one span, from content that has been cleaned and redacted. */
class SideWriter {
  constructor(
    private readonly plan: GatewayPlan,
    private readonly span: Span,
    private readonly capture: Capture,
    private readonly content: JsonObject,
    private readonly limit: number,
    private readonly cap: number,
  ) {}

  write(place: Place, side: Side): void {
    const names = place.names.filter((name) => this.content[name] !== undefined);
    const isWhole = names.every((name) => this.capture.isWhole(name));
    const converts = side.converts && isWhole;
    // With `redact`, only what it has seen may be written.
    const body = this.plan.runtime.settings.redact ? undefined : side.body;
    const surelyFits = !body || (body.size !== undefined && body.size <= this.cap);
    if (converts && surelyFits && this.writeConverted(names)) return;

    const raw = body ? rawBody(this.plan, body, this.limit) : this.rawOf(side, names, isWhole);
    const { text, isCut } = fitRaw(raw, this.cap);
    // Only now does it show whether the body fits, without its inline media.
    if (converts && !surelyFits && !isCut && this.writeConverted(names)) return;
    if (text) this.span.setAttribute(this.plan.keyOf(place.raw), text);
    if (isCut || side.isCut) this.span.setAttribute(this.plan.keyOf(own.contentTruncated), true);
  }

  /** All of a side's attributes, or none. */
  private writeConverted(names: readonly string[]): boolean {
    const texts = names.map((name) => this.jsonOf(name));
    if (!texts.every((text) => fitsBytes(text, this.cap))) return false;
    names.forEach((name, index) => {
      const slot = this.plan.carrier.optIn.get(name);
      const text = texts[index];
      if (slot && text && text !== '[]') this.span.setAttribute(slot.key, text);
    });
    return true;
  }

  private jsonOf(name: string): string {
    const value = this.content[name] as Json;
    const json = sortedJson(value);
    if (name !== 'outputMessages' || fitsBytes(json, this.cap) || partBytes(value) <= this.cap) return json;
    // Reasoning and tool calls give way to the reply's text.
    const message = fields(items(value)[0]) as JsonObject;
    return sortedJson([{ ...message, parts: [{ type: 'text', content: messageText(value) }] }]);
  }

  /** The raw form of what the hooks were shown. */
  private rawOf(side: Side, names: readonly string[], isWhole: boolean): Raw {
    const { content } = this;
    const [first] = names;
    const isCut = !isWhole || side.body?.isPartial === true;
    if (first === undefined) return { text: '', isCut: false };
    if (side.body && side.converted) {
      return { text: JSON.stringify(Object.fromEntries(names.map((name) => [name, content[name]]))), isCut };
    }
    return {
      text: first.endsWith('Messages') ? messageText(content[first]) : JSON.stringify(content[first]),
      isCut,
    };
  }
}

/** Hands the content to `redact`, the span and `onContent`, and returns it for the events. */
export function writeContent(plan: GatewayPlan, span: TraceSpan, given: CarrierContent): JsonObject {
  const { runtime, carrier: layout } = plan;
  const { contentToSpans, contentToEvents, maxSpanContentBytes, redact, onContent } = runtime.settings;
  const { limit, prompt } = given;
  const response = given.hasFailed ? withoutSecrets(given.response, given.secrets) : given.response;

  // Hooks and events know only messages, so they are shown a raw side as one text.
  const offered = ({ names, role }: Place, side: Side): object | undefined => {
    if (side.converted || !(redact || onContent || contentToEvents)) return side.converted;
    const { text } = rawBody(plan, side.body, limit);
    return text ? { [names[0]]: [{ role, parts: [{ type: 'text', content: text }] }] } : undefined;
  };
  const source = { name: given.name, span: span.sink };
  const capture = new Capture(runtime, layout, limit, plan.placeholder)
    .add({ content: () => ({ ...offered(PROMPT, prompt), ...offered(RESPONSE, response) }) })
    .addErrorMessage(safeError(given.errorText, given.secrets));
  const content = capture.finish(source);

  const { sink } = span;
  if (sink && contentToSpans) {
    const cap = keptLength(sink, plan.keyOf(own.requestId), maxSpanContentBytes);
    const writer = new SideWriter(plan, sink, capture, content, limit, cap);
    guarded(() => writer.write(PROMPT, prompt));
    guarded(() => writer.write(RESPONSE, response));
    const { errorMessage, promptVariable } = content;
    if (typeof errorMessage === 'string') sink.setAttribute(plan.keyOf(own.errorMessage), errorMessage);
    if (promptVariable) writeContentToSpan(sink, { promptVariable }, layout, cap);
  }
  if (onContent && Object.keys(content).length > 0) {
    // The events come later, and must not show what the hook does to its content.
    resultOf(() => onContent((contentToEvents ? structuredClone(content) : content) as Content, source));
  }
  return content;
}
