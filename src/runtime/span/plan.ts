import { SpanKind } from '@opentelemetry/api';
import { ERROR_TYPE_VALUE_OTHER } from '../../../generated/attributes';
import type {
  BuilderDefinition,
  Field,
  FixedValue,
  SpanKindName,
  SpanRole,
} from '../../../generated/definitions';
import * as field from '../../../generated/fields';
import { EventWriter } from '../events';
import { type Held, Layout, type Slot } from '../layout';
import { SpanMetrics } from '../metrics/span-metrics';
import type { Runtime } from '../runtime';

export interface FixedSlot {
  readonly slot: Slot;
  readonly value: string;
}

const kindOf = (name: SpanKindName): SpanKind => SpanKind[name.toUpperCase() as Uppercase<SpanKindName>];

/** A builder's definition, worked out once into what each of its spans needs. */
export class SpanPlan {
  readonly runtime: Runtime;
  readonly layout: Layout;
  readonly kinds: readonly SpanKind[];
  readonly role: SpanRole | undefined;
  readonly fixed: readonly FixedSlot[];
  readonly cases: readonly { when: FixedSlot | undefined; fixed: FixedSlot[]; role: SpanRole | undefined }[];
  /** Taken from the spans above. */
  readonly inherits: readonly Slot[];
  /** Told to the spans beneath. */
  readonly bequeaths: readonly Slot[];
  readonly metrics: SpanMetrics;
  readonly detailsEvent: EventWriter | undefined;
  readonly exceptionEvent: EventWriter | undefined;

  // The attributes that a span's life sets or reads, where this span has them.
  readonly errorType: Slot | undefined;
  readonly stream: Slot | undefined;
  readonly timeToFirstChunk: Slot | undefined;
  readonly finishReasons: Slot | undefined;
  readonly choiceCount: Slot | undefined;
  /** Only on a tool's own span. */
  readonly toolName: Slot | undefined;
  /** Any of these shows that a generation began. */
  readonly signsOfReply: readonly Slot[];

  readonly #names: readonly (readonly (number | string)[])[];

  constructor(runtime: Runtime, { span, fixed = [] }: BuilderDefinition) {
    const cases = span.cases ?? [];
    const managed = [...fixed, ...cases.flatMap((item) => item.fixed ?? [])].map(([attribute]) => attribute);
    const layout = new Layout(span, (attribute) => runtime.keyOf(attribute), [field.errorType, ...managed]);
    const slotsOf = (fields: readonly Field[] = []): Slot[] =>
      fields.flatMap((item) => layout.slotOf(item) ?? []);
    const fixedSlots = (values: readonly FixedValue[] = []): FixedSlot[] =>
      values.flatMap(([attribute, value]) => slotsOf([attribute]).map((slot) => ({ slot, value })));

    this.runtime = runtime;
    this.layout = layout;
    this.kinds = span.kinds.map(kindOf);
    this.role = span.role;
    this.fixed = fixedSlots(fixed);
    this.cases = cases.map((item) => ({
      when: fixedSlots([item.when])[0],
      fixed: fixedSlots(item.fixed),
      role: item.role,
    }));
    this.inherits = slotsOf(span.inherits);
    this.bequeaths = layout.slots.filter((slot) => slot.field.inherited);
    this.metrics = new SpanMetrics(runtime, layout, runtime.metricsOf(span));
    this.detailsEvent = span.detailsEvent && new EventWriter(runtime, span.detailsEvent);
    this.exceptionEvent = span.exceptionEvent && new EventWriter(runtime, span.exceptionEvent);

    this.errorType = layout.slotOf(field.errorType);
    this.stream = layout.slotOf(field.requestStream);
    this.timeToFirstChunk = layout.slotOf(field.responseTimeToFirstChunk);
    this.finishReasons = layout.slotOf(field.responseFinishReasons);
    this.choiceCount = layout.slotOf(field.requestChoiceCount);
    this.toolName = span.role === 'tool' ? layout.slotOf(field.toolName) : undefined;
    this.signsOfReply = slotsOf([
      field.responseId,
      field.responseModel,
      field.responseFinishReasons,
      field.usageOutputTokens,
    ]);
    for (const slot of layout.slots)
      slot.isWatched ||= span.names.some((template) => template.includes(slot.field));
    this.#names = span.names.map((template) =>
      template.map((part) => (typeof part === 'string' ? part : (layout.slotOf(part)?.index ?? ''))),
    );
  }

  nameOf(held: Held): string {
    nextTemplate: for (const template of this.#names) {
      let name = '';
      for (const part of template) {
        const text = typeof part === 'string' ? part : held[part];
        if (text === undefined || text === ERROR_TYPE_VALUE_OTHER) continue nextTemplate;
        name += text;
      }
      return name;
    }
    return 'unknown';
  }
}
