import { z } from 'zod';

// Upstream's `definition/2` format. Unknown keys are faults, except inside `annotations`.

const id = z.string().regex(/^[A-Za-z_][\w.-]*$/, 'a name is letters, digits, "_", "." and "-"');
const prose = z.string().nullish();
const list = <T extends z.ZodType>(item: T) => z.preprocess((items) => items ?? [], z.array(item));

const SCALARS = ['string', 'int', 'double', 'boolean'] as const;
const PLAIN_TYPES = [...SCALARS, ...SCALARS.map((type) => `${type}[]` as const)];
const TYPES = [...PLAIN_TYPES, ...PLAIN_TYPES.map((type) => `template[${type}]` as const), 'any' as const];

const level = z.enum(['required', 'conditionally_required', 'recommended', 'opt_in']);

/** A level, bare or with the wording of its condition. */
const requirement = z
  .union([
    level,
    z
      .partialRecord(z.string(), prose)
      .refine((levels) => Object.keys(levels).length === 1, 'give exactly one level'),
  ])
  .transform((written, context) => {
    if (typeof written === 'string') return { level: written, condition: '' };
    const [name, condition] = Object.entries(written)[0] ?? [];
    const known = level.safeParse(name);
    if (known.success) return { level: known.data, condition: condition ?? '' };
    context.issues.push({ code: 'invalid_value', input: name, values: level.options });
    return z.NEVER;
  });

const deprecated = z.union([
  z.strictObject({ reason: id.default('unspecified'), renamed_to: z.string().optional(), note: prose }),
  z.string().transform((note) => ({ reason: 'unspecified', renamed_to: undefined, note })),
]);

const annotations = z.looseObject({
  type: z.looseObject({ json_schema: z.string().optional() }).optional(),
  code_generation: z.looseObject({ metric_value_type: z.enum(['int', 'double']).optional() }).optional(),
});

const common = {
  brief: prose,
  note: prose,
  stability: z
    .enum(['development', 'experimental', 'alpha', 'beta', 'release_candidate', 'stable', 'deprecated'])
    .optional(),
  deprecated: deprecated.optional(),
  annotations: annotations.nullish(),
};

const member = z.strictObject({
  ...common,
  id: z.string().min(1),
  value: z.union([z.string(), z.number()]).optional(),
});

export const attribute = z.strictObject({
  ...common,
  key: id,
  type: z.union([
    z.enum(TYPES),
    z.strictObject({ members: z.array(member).min(1, 'an enum needs a member') }),
  ]),
  examples: z.unknown().optional(),
});

/** One entry of an `attributes` list. */
const reference = z
  .strictObject({
    ...common,
    ref: id.optional(),
    ref_group: id.optional(),
    unref: id.optional(),
    requirement_level: requirement.optional(),
    sampling_relevant: z.boolean().optional(),
    examples: z.unknown().optional(),
  })
  .refine(
    ({ ref, ref_group, unref }) => [ref, ref_group, unref].filter(Boolean).length === 1,
    'give exactly one of ref, ref_group and unref',
  )
  .refine(
    (entry) => entry.ref || (!entry.requirement_level && entry.sampling_relevant === undefined),
    'requirement_level and sampling_relevant go with ref only',
  );

const attributes = list(reference);
const signal = {
  ...common,
  attributes,
  requirement_level: requirement.optional(),
  entity_associations: z.array(z.unknown()).optional(),
};
const refinement = { ...signal, id, ref: id };
const entityParts = { identity: attributes, description: attributes };

export const nameTemplate = z
  .string()
  .regex(/^([^{}]|\{[^{}]+\})+$/, 'a name is text and {key}s, and each brace needs its partner');
const template = z.union([
  z.string(),
  z.looseObject({ pattern: z.string() }).transform(({ pattern }) => pattern),
]);
const spanName = z
  .strictObject({ note: prose, templates: z.array(template.pipe(nameTemplate)).optional() })
  .optional();
const spanKind = z.enum(['client', 'server', 'internal', 'producer', 'consumer']);

export const attributeGroup = z.strictObject({
  ...common,
  id,
  visibility: z.enum(['internal', 'public']).optional(),
  attributes,
});

const metric = z.strictObject({
  ...signal,
  name: id,
  instrument: z.enum(['histogram', 'counter', 'updowncounter', 'gauge']),
  unit: z.union([z.string(), z.literal(1).transform(String)]),
});

const sections = {
  attributes: list(attribute),
  attribute_groups: list(attributeGroup),
  spans: list(z.strictObject({ ...signal, type: id, kind: spanKind, name: spanName })),
  span_refinements: list(z.strictObject({ ...refinement, name: spanName })),
  metrics: list(metric),
  metric_refinements: list(z.strictObject(refinement)),
  events: list(z.strictObject({ ...signal, name: id })),
  event_refinements: list(z.strictObject(refinement)),
  entities: list(z.strictObject({ ...signal, ...entityParts, type: id })),
  entity_refinements: list(z.strictObject({ ...refinement, ...entityParts })),
};

export const definitionFile = z.strictObject({
  file_format: z.literal('definition/2'),
  // Imports name a dependency's own signals, which are that dependency's to generate.
  imports: z.unknown().optional(),
  ...sections,
});

export type Section = keyof typeof sections;
export type Written<S extends Section> = z.infer<typeof definitionFile>[S][number];
export type Reference = z.infer<typeof reference>;
export const SECTIONS = Object.keys(sections) as Section[];
