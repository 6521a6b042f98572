import type { ProviderName } from '../../../generated/enums';
import { isRecord } from '../../runtime/guard';
import type { Prompt, PromptOptions } from './prompt';
import type { Reply } from './reply';

export type ProtocolName =
  | 'openai-chat'
  | 'openai-responses'
  | 'openai-completions'
  | 'openai-embeddings'
  | 'anthropic-messages'
  | 'gemini'
  | 'gemini-embeddings'
  | 'gemini-interactions'
  | 'bedrock-converse';

/** A request's parameters, as sent. One that is absent or has the wrong JSON type is `undefined`. */
export interface ModelRequest {
  model?: string;
  stream?: boolean;
  maxTokens?: number;
  choiceCount?: number;
  temperature?: number;
  topP?: number;
  topK?: number;
  stopSequences?: readonly string[];
  frequencyPenalty?: number;
  presencePenalty?: number;
  seed?: number;
  outputType?: 'text' | 'json' | 'image' | 'speech' | 'video';
  reasoningLevel?: string;
  serviceTier?: string;
  previousResponseId?: string;
  conversationId?: string;
  /** The history holds a summary that stands for earlier turns. */
  compacted?: boolean;
  promptName?: string;
  promptVersion?: string;
  guardrailId?: string;
  encodingFormats?: readonly string[];
  dimensions?: number;
}

/** What a request's method and URL say. */
export interface Route {
  /** Stands where the body names no model. */
  readonly model?: string;
  readonly stream?: boolean;
  /** Set when the request fetches a stored response instead of generating one. */
  readonly responseId?: string;
  readonly streamCursor?: string;
  /** For a path that other web APIs use too: a model call's body has at least one of these keys. */
  readonly bodyKeys?: readonly string[];
  /** For a path that providers use for other protocols too: the body has all of these keys, at any host. */
  readonly requiredKeys?: readonly string[];
}

/** Whether a body shows that the request on `route` is a model call. */
export function fitsRoute({ bodyKeys, requiredKeys }: Route, body: unknown, isWhole: boolean): boolean {
  if (requiredKeys) return isRecord(body) && requiredKeys.every((key) => key in body);
  // A body that was read only in part may have the key further on.
  return !bodyKeys || (isRecord(body) && (!isWhole || bodyKeys.some((key) => key in body)));
}

/** One wire protocol. Every function is pure, takes any value and leaves it unchanged. */
export interface Mapper {
  readonly name: ProtocolName;
  readonly operation: 'chat' | 'generateContent' | 'textCompletion' | 'embeddings';
  /** The provider whose protocol this is; it stands where the host names none. */
  readonly provider: ProviderName;
  /** What ends a whole stream where `[DONE]` does not: an event of the protocol's own, or only the body's close. */
  readonly streamEnd?: 'event' | 'close';
  /** Recognises a request by its upper-case method and its URL. */
  match(method: string, url: URL): Route | undefined;
  readRequest(body: unknown): ModelRequest;
  /** The request's content. Absent where the protocol exchanges no messages. */
  readPrompt?(body: unknown, options?: PromptOptions): Prompt;
  /** Folds a whole parsed response into `reply`. */
  readResponse(body: unknown, reply: Reply): void;
  /** Folds one parsed stream event into `reply`. */
  readEvent(event: unknown, reply: Reply): void;
  /**
   * Where stream events hold their fragment of text. Reading such an event again, with another fragment
   * there, must change nothing but content: the byte reader relies on that to skip parsing.
   */
  readonly fragmentPaths?: readonly (readonly (string | number)[])[];
}

/** The first of `mappers` that recognises a request. */
export function recognise(
  mappers: readonly Mapper[],
  method: string,
  url: URL,
): { mapper: Mapper; route: Route } | undefined {
  const upperCase = method.toUpperCase();
  for (const mapper of mappers) {
    const route = mapper.match(upperCase, url);
    if (route) return { mapper, route };
  }
  return undefined;
}
