import { z } from 'zod';
import { nameTemplate } from '../load/format';

const key = z.string();
const doc = z.string().min(1);
const values = z.record(key, z.string());

/** How a span counts for the spans around it. */
const role = z.enum(['inference', 'model_call', 'tool', 'agent']);

export const settingsSchema = z.strictObject({
  /** Left out of TypeScript names. */
  prefixes: z.array(z.string()).default([]),
  /** The attribute that a builder's `operation` fixes. */
  operation: key.optional(),
  /** The attribute that only `fail` may set on a span. */
  failure: key.optional(),
});

export const attributeSchema = z.strictObject({
  doc,
  /** Shown wherever the attribute is conditionally required, unless the span has its own wording. */
  condition: doc.optional(),
  /** Must be mentioned beside this one, wherever it is conditionally required. */
  needs: key.optional(),
  /** A value that the conventions say to leave out. */
  omit: z.union([z.string(), z.number(), z.boolean()]).optional(),
  /** For a list whose positions matter: what is written for an absent item. */
  gap: z.string().optional(),
  /** Passes from a span to the spans beneath it. */
  inherited: z.boolean().optional(),
  /** `url`: credentials in it are redacted. */
  sensitive: z.literal('url').optional(),
  /** For a list over the cap: keep its last items instead of its first. */
  keep: z.literal('newest').optional(),
  /** The totals of which this count is a share. */
  within: z.array(key).optional(),
});

export const spanSchema = z.strictObject({
  builders: z.record(z.string(), z.strictObject({ operation: z.string().optional(), doc })).optional(),
  /** The first whose attributes are all present wins; after them comes the bare operation. */
  names: z.array(nameTemplate).optional(),
  /** Kinds allowed beside the span's own. */
  kinds: z.array(z.enum(['client', 'server', 'internal', 'producer', 'consumer'])).optional(),
  role: role.optional(),
  fixed: values.optional(),
  conditions: z.record(key, doc).optional(),
  /** Conditionally required attributes that the types do not ask for. */
  optional: z.array(key).optional(),
  /** Inherited attributes that describe this span's own subject, and so never come from above. */
  owns: z.array(key).optional(),
  /** What follows from one attribute's value. */
  cases: z
    .array(
      z.strictObject({
        when: values.refine((when) => Object.keys(when).length === 1, 'takes exactly one attribute'),
        needs: key.optional(),
        fixed: values.optional(),
        role: role.optional(),
      }),
    )
    .optional(),
  metrics: z.array(key).optional(),
  events: z.strictObject({ details: key.optional(), exception: key.optional() }).optional(),
});

/** What a span measures itself; any other `from` names one of its attributes. */
export const MEASURES = ['duration', 'chunk_gaps', 'inference_calls', 'tool_calls'] as const;

export const metricSchema = z.strictObject({
  doc: doc.optional(),
  from: key.optional(),
  buckets: z
    .array(z.number())
    .refine((bounds) => bounds.every((bound, i) => bound > (bounds[i - 1] ?? -Infinity)), 'must ascend')
    .optional(),
  /** Counts each part under its own value of `by`, and what they leave of the total under `rest`. */
  split: z.strictObject({ by: key, parts: values.default({}), rest: z.string() }).optional(),
  when: values.optional(),
});

export const eventSchema = z.strictObject({
  doc,
  severity: z.enum(['trace', 'debug', 'info', 'warn', 'error', 'fatal']).optional(),
  one_of: z.array(key).min(2).optional(),
});

export const entitySchema = z.strictObject({ doc });

export const translationSchema = z.strictObject({
  schema_url: z.string(),
  attributes: values.default({}),
  metrics: z
    .record(key, z.strictObject({ name: z.string(), doc: doc.optional(), labels: values.optional() }))
    .default({}),
  dropped_metrics: z.array(key).default([]),
  /** By span type: metrics that only the older conventions tie to it. */
  added_metrics: z.record(key, z.array(key)).default({}),
  /** By content attribute: members of its items that the older schema requires. */
  required_members: z.record(key, z.array(z.string())).default({}),
});

export type Settings = z.infer<typeof settingsSchema>;
export type AttributeOverlay = z.infer<typeof attributeSchema>;
export type SpanOverlay = z.infer<typeof spanSchema>;
export type MetricOverlay = z.infer<typeof metricSchema>;
export type EventOverlay = z.infer<typeof eventSchema>;
export type EntityOverlay = z.infer<typeof entitySchema>;
export type TranslationOverlay = z.infer<typeof translationSchema>;
export type Role = z.infer<typeof role>;
