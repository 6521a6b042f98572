import type { Role } from '../overlay/schema';
import type { AttributeFact, Deprecation, Instrument, Item, Level, SpanKind } from '../resolve/facts';

/** The facts joined with the overlay, and given their TypeScript names. Rendering sees nothing else. */
export interface Model {
  readonly attributes: readonly Attribute[];
  readonly spans: readonly Span[];
  readonly metrics: readonly Metric[];
  readonly events: readonly Event[];
  readonly entities: readonly Entity[];
  readonly translations: readonly Translation[];
}

export interface Attribute extends AttributeFact {
  readonly property: string;
  readonly doc?: string;
  readonly condition?: string;
  readonly needs?: string;
  readonly omit?: string | number | boolean;
  readonly gap?: string;
  readonly inherited?: boolean;
  readonly sensitive?: 'url';
  readonly keep?: 'newest';
  readonly within: readonly string[];
}

export interface Use {
  readonly attribute: Attribute;
  readonly level: Level;
  readonly samplingRelevant: boolean;
  /** In our words, for a conditionally required attribute. */
  readonly condition?: string;
}

export interface FixedValue {
  readonly attribute: Attribute;
  readonly value: string;
}

/** A condition that can be checked: at least one of `needs` goes with `given` (having `value`). */
export interface Rule {
  readonly given?: Attribute;
  readonly value?: string;
  readonly needs: readonly Attribute[];
}

export interface Signal extends Item {
  /** In camel case. For a span, the name of its first builder. */
  readonly name: string;
  readonly doc?: string;
  readonly uses: readonly Use[];
  readonly rules: readonly Rule[];
}

export type NameTemplate = readonly (Attribute | string)[];

export interface Case {
  readonly when: FixedValue;
  readonly fixed: readonly FixedValue[];
  readonly role?: Role;
}

export interface Builder {
  readonly name: string;
  readonly doc?: string;
  readonly fixed: readonly FixedValue[];
  readonly deprecated?: Deprecation;
}

export interface Span extends Signal {
  readonly refines?: Span;
  readonly builders: readonly Builder[];
  /** The default comes first. */
  readonly kinds: readonly SpanKind[];
  readonly names: readonly NameTemplate[];
  readonly role?: Role;
  readonly cases: readonly Case[];
  /** Attributes that the runtime sets, so that the types do not offer them. */
  readonly managed: readonly Attribute[];
  /** Conditionally required parts of the name: the types ask for them, but allow `undefined`. */
  readonly mentioned: readonly Attribute[];
  readonly inherits: readonly Attribute[];
  readonly metrics: readonly Metric[];
  readonly detailsEvent?: Event;
  readonly exceptionEvent?: Event;
}

export interface Split {
  readonly by: Attribute;
  readonly parts: readonly { readonly label: string; readonly attribute: Attribute }[];
  readonly rest: string;
}

export interface Metric extends Signal {
  readonly refines?: Metric;
  /** The name on the wire, which a refinement shares with its metric. */
  readonly metricName: string;
  readonly instrument: Instrument;
  readonly unit: string;
  readonly valueType: 'int' | 'double';
  readonly buckets?: readonly number[];
  /** Where a span takes the value from: one of its attributes, or one of its own measures. */
  readonly from?: Attribute | string;
  readonly split?: Split;
  readonly when: readonly FixedValue[];
}

export interface Event extends Signal {
  /** The name on the wire, which a refinement shares with its event. */
  readonly eventName: string;
  readonly severity?: { readonly number: number; readonly text: string };
}

export type Entity = Signal;

export interface TranslatedMetric {
  readonly metric: Metric;
  readonly name: string;
  readonly doc?: string;
  readonly labels: Readonly<Record<string, string>>;
}

export interface Translation {
  readonly id: string;
  readonly schemaUrl: string;
  readonly attributes: readonly { readonly attribute: Attribute; readonly key: string }[];
  readonly metrics: readonly TranslatedMetric[];
  readonly droppedMetrics: readonly Metric[];
  readonly addedMetrics: readonly { readonly span: Span; readonly metrics: readonly Metric[] }[];
  readonly requiredMembers: readonly { readonly attribute: Attribute; readonly members: readonly string[] }[];
}
