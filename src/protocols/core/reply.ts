import { isRecord } from '../../runtime/guard';
import { MAX_CHOICES } from '../../runtime/limits';
import { count, fields, text } from './json';
import { ContentBudget, Output } from './output';
import type { Part } from './parts';
import type { Prompt } from './prompt';
import type { Usage } from './usage';

export interface ReplyOptions {
  /** How many characters of each part to keep. At 0, the default, no content is kept. */
  readonly contentLimit?: number;
  /** Keep only text, reasoning and function calls, as a gateway does. */
  readonly corePartsOnly?: boolean;
}

/** An error that the provider reported in a body or an event. */
export interface ProviderError {
  /** Whatever may name the error, most specific first. */
  readonly codes: readonly string[];
  readonly message: string | undefined;
}

/** One generation: a choice or a candidate. */
export class Choice {
  /** As the provider sent it. Where a protocol has only a status, it is derived from that. */
  finishReason: string | undefined;
  /** The model asked the client to run a function. */
  callsTools = false;
  private kept: Output | undefined;

  constructor(private readonly budget: ContentBudget) {}

  /** Where a mapper writes content; `undefined` while content is not wanted. */
  get output(): Output | undefined {
    if (!this.budget.open) return undefined;
    this.kept ??= new Output(this.budget);
    return this.kept;
  }

  /** The content so far, in delivery order. */
  parts(): Part[] {
    return this.kept?.parts() ?? [];
  }
}

/** The neutral record of a response. A mapper fills it, from one body or event by event. */
export class Reply {
  id: string | undefined;
  model: string | undefined;
  serviceTier: string | undefined;
  /** Anthropic's `usage.speed`. */
  speed: string | undefined;
  systemFingerprint: string | undefined;
  conversationId: string | undefined;
  /** The provider summarised the context during this call. */
  compacted: boolean | undefined;
  /** The lifecycle status of a stored response (Responses, Interactions), as sent. */
  status: string | undefined;
  /** Why a stored response has the status `failed`. Fetching such a response is no failure. */
  failure: ProviderError | undefined;
  error: ProviderError | undefined;
  /** Reads the instructions and tools that a stored response repeats. Set only while content is wanted. */
  readEchoedPrompt: (() => Prompt) | undefined;
  readonly usage: Usage = {};
  /** By the provider's index; an index that never appeared is a hole. */
  readonly choices: (Choice | undefined)[] = [];
  /** The stream's terminal event has been read: nothing of interest follows. */
  terminated = false;
  /** That event was `[DONE]`, and came before the protocol's own. */
  brokenOff = false;
  hasEvents = false;
  /** An event was the protocol's, though it may have held nothing to keep. */
  isFamiliar = false;
  /** The provider showed that generation is over, whether or not it gave finish reasons. */
  concluded = false;
  readonly budget: ContentBudget;

  constructor(options?: ReplyOptions) {
    this.budget = new ContentBudget(options?.contentLimit ?? 0, options?.corePartsOnly === true);
  }

  /** Some content was cut or dropped at a limit. */
  get truncated(): boolean {
    return this.budget.exceeded;
  }

  /** The provider said that the reply is whole, whatever its finish reasons. */
  get declaredFinished(): boolean {
    return this.concluded || (this.terminated && !this.brokenOff);
  }

  /** A stream none of whose events were the protocol's, so that its finish cannot be known. */
  get unreadable(): boolean {
    const { hasEvents, isFamiliar, choices, status, usage } = this;
    return hasEvents && !isFamiliar && choices.length === 0 && (status ?? usage.input) === undefined;
  }

  /** False for a stream that has not reached its finish. */
  get finished(): boolean {
    if (this.declaredFinished) return true;
    return this.choices.length > 0 && this.choices.every((choice) => choice?.finishReason !== undefined);
  }

  /** The choice at a wire index, which defaults to `position`. Past the limit on choices there is none. */
  choice(index?: unknown, position = 0): Choice | undefined {
    const at = count(index) ?? position;
    if (at >= MAX_CHOICES) return undefined;
    this.choices[at] ??= new Choice(this.budget);
    return this.choices[at];
  }

  identify(id: unknown, model: unknown): void {
    this.id = text(id) ?? this.id;
    this.model = text(model) ?? this.model;
  }

  /** Takes the `error` field of a body or event, which is usually absent. */
  noteError(error: unknown): void {
    if (text(error) || (isRecord(error) && Object.values(error).some(Boolean)))
      this.error ??= readError(error);
  }
}

/** Reads an error in any provider's shape: bare, under `error`, or as the one item of a list. */
export function readError(body: unknown): ProviderError {
  const outer = Array.isArray(body) ? body[0] : body;
  const inner = fields(outer).error ?? outer;
  const error = fields(isRecord(inner) ? inner : outer);
  const codes = [error.code, error.type, error.status].filter(
    (code): code is string => text(code) !== undefined && code !== 'error',
  );
  return { codes, message: text(inner) ?? text(error.message) ?? text(error.Message) ?? text(error.detail) };
}
