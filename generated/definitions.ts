// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

/** The schema URL of the pinned conventions. */
export const SCHEMA_URL = 'https://opentelemetry.io/schemas/gen-ai-dev/1.42.0-dev';

type Scalar = 'string' | 'int' | 'double' | 'boolean';
export type PlainType = Scalar | `${Scalar}[]`;
export type SpanKindName = 'internal' | 'server' | 'client' | 'producer' | 'consumer';
export type InstrumentKind = 'histogram' | 'counter' | 'updowncounter' | 'gauge';

/** How a span counts for the spans around it. */
export type SpanRole = 'inference' | 'model_call' | 'tool' | 'agent';

/** The least that a content value must have to pass its JSON schema. */
export type Shape = 'any' | 'string' | 'number' | 'boolean' | ListShape | ObjectShape;

export interface ListShape {
  readonly items: Shape;
}

export interface ObjectShape {
  readonly required?: Readonly<Record<string, Shape>>;
  readonly optional?: Readonly<Record<string, Shape>>;
}

/** One attribute. */
export interface Field {
  readonly key: string;
  /** The property's name, where `propertyOf` cannot derive it from the key. */
  readonly name?: string;
  /** Default: `string`. */
  readonly type?: PlainType | `template[${PlainType}]` | 'any';
  /** A value that is not written. */
  readonly omit?: string | number | boolean;
  /** Written for an absent item of a list, so that the others keep their positions. */
  readonly gap?: string;
  /** Passes from a span to the spans beneath it. */
  readonly inherited?: true;
  /** `url`: credentials in it are redacted. */
  readonly sensitive?: 'url';
  /** Over the cap, a list keeps its last items instead of its first. */
  readonly keep?: 'newest';
  readonly shape?: Shape;
}

const PREFIXES: readonly string[] = ['gen_ai.'];

/** The name under which an attribute is passed: its key in camel case, without the prefix. */
export function propertyOf({ key, name }: Field): string {
  const bare = key.slice(PREFIXES.find((prefix) => key.startsWith(prefix))?.length);
  return name ?? bare.replace(/[^a-z0-9]+(.)/gi, (_, letter: string) => letter.toUpperCase());
}

export type FixedValue = readonly [field: Field, value: string];

/** `Needed` must be mentioned wherever `Given` has a value of the type `Value`. */
export interface Needs<Given extends string, Needed extends string, Value = unknown> {
  given: Given;
  needed: Needed;
  value: Value;
}

/** At least one of `Names` must have a value. */
export interface OneOf<Names extends string> {
  oneOf: Names;
}

/** What a signal accepts. These exist for the compiler only. */
export interface SignalTypes {
  values: object;
  content: object;
  rules: Needs<string, string> | OneOf<string>;
}

export interface SpanTypes extends SignalTypes {
  update: object;
  kinds: SpanKindName;
}

export interface MetricTypes extends SignalTypes {
  instrument: InstrumentKind;
}

export type Typed<Definition, Types extends SignalTypes> = Definition & { readonly types?: Types };

export interface SignalDefinition {
  readonly attributes: readonly Field[];
  readonly optIn?: readonly Field[];
}

export interface SpanDefinition extends SignalDefinition {
  /** The default comes first. */
  readonly kinds: readonly [SpanKindName, ...SpanKindName[]];
  readonly role?: SpanRole;
  /** The first template whose attributes all have a value gives the name. */
  readonly names: readonly (readonly (Field | string)[])[];
  /** What follows from one attribute's value. */
  readonly cases?: readonly {
    readonly when: FixedValue;
    readonly fixed?: readonly FixedValue[];
    readonly role?: SpanRole;
  }[];
  /** Taken from the spans above, unless given. */
  readonly inherits?: readonly Field[];
  readonly metrics?: readonly MetricDefinition[];
  readonly detailsEvent?: EventDefinition;
  readonly exceptionEvent?: EventDefinition;
}

export interface BuilderDefinition {
  readonly span: SpanDefinition;
  readonly fixed?: readonly FixedValue[];
}

/** What a span measures itself. */
export type Measure = 'duration' | 'chunk_gaps' | 'inference_calls' | 'tool_calls';

export interface MetricDefinition extends SignalDefinition {
  readonly name: string;
  readonly description?: string;
  /** Default: `histogram`. */
  readonly instrument?: InstrumentKind;
  readonly unit: string;
  /** Default: `double`. */
  readonly valueType?: 'int';
  readonly buckets?: readonly number[];
  /** Where a span takes the value from. */
  readonly from?: Field | Measure;
  /** Each part is counted under its own value of `by`, and what they leave of the total under `rest`. */
  readonly split?: {
    readonly by: Field;
    readonly parts?: readonly (readonly [label: string, field: Field])[];
    readonly rest: string;
  };
}

export interface EventDefinition extends SignalDefinition {
  readonly name: string;
  readonly severity?: { readonly number: number; readonly text: string };
}

export interface EntityDefinition extends SignalDefinition {
  /** Without these the entity is not reported. */
  readonly identity: readonly Field[];
}

export interface TranslatedMetric {
  readonly name: string;
  readonly description?: string;
  readonly labels?: Readonly<Record<string, string>>;
}

/** How an older version of the conventions spells what the pin says. */
export interface Translation {
  readonly schemaUrl: string;
  readonly keys: readonly (readonly [Field, string])[];
  readonly metrics: readonly (readonly [MetricDefinition, TranslatedMetric])[];
  readonly droppedMetrics: readonly MetricDefinition[];
  readonly addedMetrics: readonly (readonly [SpanDefinition, readonly MetricDefinition[]])[];
  /** Members that the items of a content attribute must have. */
  readonly requiredMembers: readonly (readonly [Field, readonly string[]])[];
}
