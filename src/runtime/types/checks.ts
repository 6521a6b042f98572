// The requirement levels that an interface cannot state. Each check looks at the type that the caller really
// passed, so it holds through variables and spreads, and gives `unknown` when there is nothing to object to.

import type { Needs, OneOf, SignalTypes } from '../../../generated/definitions';

// These four are named for the compiler's messages, where `never` would explain nothing.

export interface NotAcceptedBy<Accepted> {
  readonly notAcceptedBy: Accepted;
}

export interface NotInContent<Name> {
  readonly notOptInOnThisSignal: Name;
}

export interface MustMatch<Item, Known> {
  readonly wellFormedItem: [Item, Known];
}

/** The item's `type` is a plain `string`. If it is a custom item, write its `type` `as const`. */
export interface MatchesNoKnownItem<Item> {
  readonly literalType: Item;
}

type KeysOf<T> = T extends unknown ? keyof T : never;

type Exact<T, Accepted> = [KeysOf<T>] extends [keyof Accepted]
  ? unknown
  : { [Name in Exclude<KeysOf<T>, keyof Accepted>]: NotAcceptedBy<Accepted> };

/** The names that a rule wants mentioned and `T` does not. */
type Unmentioned<T, Rule> = T extends unknown
  ? Rule extends Needs<infer Given extends keyof T & string, infer Needed, infer Value>
    ? Needed extends keyof T
      ? never
      : [NonNullable<T[Given]>] extends [never]
        ? never
        : unknown extends Value
          ? Needed
          : [Extract<T[Given], Value>] extends [never]
            ? never
            : Needed
    : never
  : never;

type Mentioning<Names, Accepted> = [Names] extends [never]
  ? unknown
  : { [Name in Names & keyof Accepted & string]: Accepted[Name] };

type OneFilled<Names extends string> = { [Name in Names]: Record<Name, string> }[Names];
type Alternatives<Rules> = [Extract<Rules, OneOf<string>>] extends [never]
  ? unknown
  : OneFilled<Extract<Rules, OneOf<string>>['oneOf']>;

type ItemOf<List> = List extends readonly (infer Item)[] ? Item : never;
type Tagged = { readonly type: string };

/** Whether an item whose `type` was widened to `string` has the members of one of the known items. */
type Resembles<Item, Known> = Known extends unknown
  ? { [Name in keyof Item]-?: Item[Name] extends undefined ? never : Name }[keyof Item] extends keyof Known
    ? Item extends Omit<Known, 'type'> & Tagged
      ? true
      : never
    : never
  : never;

/** The items within `Given` that are neither a well-formed known item nor, by their `type`, a custom one. */
type Malformed<Given, Known> = 0 extends 1 & Given
  ? never
  : Given extends Known | null | undefined
    ? never
    : Given extends readonly (infer Item)[]
      ? Malformed<Item, ItemOf<Known>>
      : Given extends Tagged
        ? MalformedItem<Given, Extract<Known, Tagged>>
        : {
            [Name in keyof Given & keyof Known]-?: Malformed<Given[Name], NonNullable<Known[Name]>>;
          }[keyof Given & keyof Known];

type MalformedItem<Item extends Tagged, Known extends Tagged> = string extends Item['type']
  ? string extends keyof Item
    ? never
    : keyof Item extends 'type'
      ? never
      : true extends Resembles<Item, Known>
        ? never
        : MatchesNoKnownItem<Item>
  : [Extract<Item['type'], Known['type']>] extends [never]
    ? never
    : MustMatch<Item, Extract<Known, { type: Item['type'] }>>;

type ContentFaults<Given, Known> = 0 extends 1 & Given
  ? never
  : [KeysOf<Given>] extends [keyof Known]
    ? Malformed<Given, Known>
    : NotInContent<Exclude<KeysOf<Given>, keyof Known>>;

type ContentFits<Faults> = [Faults] extends [never] ? unknown : { content: Faults };

type ContentOf<T> = T extends { readonly content?: infer Provider }
  ? Provider extends () => infer Content
    ? NonNullable<Content>
    : never
  : never;

/** What `T` must also be, to be passed where `Accepted` is expected. */
export type Checked<T, Accepted, Types extends Omit<SignalTypes, 'values'>> = Exact<T, Accepted> &
  Mentioning<Unmentioned<T, Types['rules']>, Accepted> &
  ('content' extends KeysOf<T> ? ContentFits<ContentFaults<ContentOf<T>, Types['content']>> : unknown);

/** As `Checked`, for an event, which may also need one of several attributes. */
export type CheckedEvent<T, Types extends SignalTypes> = Checked<T, Types['values'], Types> &
  Alternatives<Types['rules']>;
