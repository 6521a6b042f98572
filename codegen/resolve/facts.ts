/** What a registry states, with every reference followed. The same for upstream's files and for `spec/`. */
export interface Facts {
  /** The registry's own attributes, then the core attributes that it refers to. Keyed by attribute key. */
  readonly attributes: ReadonlyMap<string, AttributeFact>;
  /** Keyed by span type, or by a refinement's id. A refinement comes after the span that it refines. */
  readonly spans: ReadonlyMap<string, SpanFact>;
  /** Keyed by metric name, or by a refinement's id. */
  readonly metrics: ReadonlyMap<string, MetricFact>;
  readonly events: ReadonlyMap<string, EventFact>;
  readonly entities: ReadonlyMap<string, EntityFact>;
  /** The attribute groups, for a registry that builds on this one. Nothing is generated from them. */
  readonly groups?: ReadonlyMap<string, readonly AttributeUse[]>;
  /** For an extension, the references that lead nowhere and were left out: they die when the pin moves. */
  readonly dangling?: readonly { readonly at: Location; readonly cause: string }[];
}

export interface Location {
  readonly file: string;
  readonly line: number;
}

export type Level = 'required' | 'conditionally_required' | 'recommended' | 'opt_in';
export type ScalarType = 'string' | 'int' | 'double' | 'boolean';
export type PlainType = ScalarType | `${ScalarType}[]`;
export type AttributeType = PlainType | `template[${PlainType}]` | 'any';
export type SpanKind = 'client' | 'server' | 'internal' | 'producer' | 'consumer';
export type Instrument = 'histogram' | 'counter' | 'updowncounter' | 'gauge';

/** The type of a template's entries; nothing for any other type. */
export const entryTypeOf = (type: AttributeType): string | undefined => type.match(/^template\[(.+)\]$/)?.[1];

/** A JSON schema without its prose (`title`, `description`, `examples`). */
export type JsonSchema = { readonly [keyword: string]: unknown };

export interface Deprecation {
  readonly reason: string;
  readonly renamedTo?: string;
}

export interface Item {
  /** The attribute key, span type, metric or event name, entity type, or refinement id. */
  readonly id: string;
  readonly stability: string;
  readonly deprecated?: Deprecation;
  readonly at: Location;
}

export interface EnumMember {
  readonly id: string;
  readonly value: string | number;
  readonly deprecated?: Deprecation;
}

export interface AttributeFact extends Item {
  /** For an enum, the type of its members' values. */
  readonly type: AttributeType;
  readonly members?: readonly EnumMember[];
  readonly schema?: JsonSchema;
  readonly origin: 'registry' | 'core';
}

export interface AttributeUse {
  readonly key: string;
  readonly level: Level;
  readonly samplingRelevant: boolean;
}

export interface Signal extends Item {
  /** For a refinement, the id of the signal that it refines; all other members are already merged. */
  readonly refines?: string;
  /** Sorted by key. */
  readonly attributes: readonly AttributeUse[];
}

export interface SpanFact extends Signal {
  readonly kind: SpanKind;
  /** The patterns of `name.templates`, where upstream gives them. */
  readonly nameTemplates?: readonly string[];
}

export interface MetricFact extends Signal {
  readonly instrument: Instrument;
  readonly unit: string;
  /** From the `metric_value_type` annotation; `double` without one. */
  readonly valueType: 'int' | 'double';
}

export type EventFact = Signal;

/** Identifying attributes are `required`. */
export type EntityFact = Signal;
