import type { Span } from '@opentelemetry/api';
import type { BuilderDefinitions } from '../../../generated/spans';

/** What a caller passed, before anything has checked it. */
export interface Values {
  readonly content?: (() => unknown) | null | undefined;
  readonly errorType?: unknown;
}

type ContentOf<Definition> = Definition extends { readonly types?: { content: infer Content } }
  ? Content
  : never;
type AnyContent = ContentOf<BuilderDefinitions[keyof BuilderDefinitions]>;
type NamesOf<Union> = Union extends unknown ? keyof Union : never;
type MemberOf<Union, Name> = Union extends unknown ? (Name extends keyof Union ? Union[Name] : never) : never;
type Editable<T> = T extends string | number | boolean
  ? T
  : T extends object
    ? { -readonly [K in keyof T]: Editable<T[K]> }
    : T;

/**
 * The opt-in attributes of one span or event, as plain JSON, for `redact` and `onContent`.
 * A message may hold parts of other types than those listed.
 */
export type Content = {
  [Name in NamesOf<AnyContent>]?: Editable<Exclude<MemberOf<AnyContent, Name>, null>>;
} & {
  /** The text of the error that failed the operation. */
  errorMessage?: string | undefined;
};

export interface ContentSource {
  /** The name of the span, event or metric. */
  readonly name: string;
  /** The span, which has not ended yet: a reference to stored content can still be set on it. */
  readonly span?: Span | undefined;
}
