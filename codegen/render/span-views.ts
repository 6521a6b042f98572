import type { Builder, Model, Span, Use } from '../model/model';
import { capitalise, kebabCase } from '../model/names';
import { code, type Doc, literal } from './escape';
import { Imports } from './imports';
import {
  attributesSource,
  filledList,
  fixedSource,
  listSource,
  objectSource,
  optInSource,
  optionalLiteral,
} from './source';
import { contentView, isOptIn, memberOf, type Presence, presenceOf, rulesType } from './value-types';
import { itemDoc, templateText } from './wording';

export const spanModule = (span: Span): string => `spans/${kebabCase(span.name)}`;
export const spanConstant = (span: Span): string => `${span.name}Span`;

export const presenceOn = (span: Span, use: Use): Presence =>
  span.mentioned.includes(use.attribute) ? 'mentioned' : presenceOf(use);

/** The sampler must see it, or the span's other values follow from it. */
export const isStartOnly = (span: Span, { attribute, samplingRelevant }: Use): boolean =>
  samplingRelevant || span.cases.some(({ when }) => when.attribute === attribute);

export function namesText(span: Span, builder: Builder): string {
  const fixed = new Map(builder.fixed.map(({ attribute, value }) => [attribute, value]));
  return span.names.map((template) => templateText(template, fixed)).join(', else ');
}

export const kindsText = (span: Span): string => span.kinds.map((kind) => kind.toUpperCase()).join(' or ');

const builderDoc = (span: Span, builder: Builder): Doc =>
  itemDoc(builder, `${code(span.id)}: a ${kindsText(span)} span named ${namesText(span, builder)}.`);

type MemberSource = (span: Span, imports: Imports) => string | undefined;

const DEFINITION_MEMBERS: Readonly<Record<string, MemberSource>> = {
  kinds: (span) => literal(span.kinds),
  role: (span) => optionalLiteral(span.role),
  names: (span, imports) =>
    listSource(
      span.names.map((template) =>
        listSource(template.map((part) => (typeof part === 'string' ? literal(part) : imports.field(part)))),
      ),
    ),
  cases: (span, imports) =>
    filledList(
      span.cases.map(({ when, fixed, role }) =>
        objectSource({
          when: `[${imports.field(when.attribute)}, ${literal(when.value)}]`,
          fixed: fixedSource(fixed, imports),
          role: optionalLiteral(role),
        }),
      ),
    ),
  attributes: (span, imports) => attributesSource(span, imports),
  optIn: optInSource,
  inherits: (span, imports) => filledList(span.inherits.map((attribute) => imports.field(attribute))),
  metrics: (span, imports) => filledList(span.metrics.map((metric) => imports.signal('metric', metric))),
  detailsEvent: (span, imports) => span.detailsEvent && imports.signal('event', span.detailsEvent),
  exceptionEvent: (span, imports) => span.exceptionEvent && imports.signal('event', span.exceptionEvent),
};

function definitionSource(span: Span, imports: Imports): string {
  const members = Object.entries(DEFINITION_MEMBERS);
  const { refines } = span;
  if (!refines) {
    return objectSource(
      Object.fromEntries(members.map(([name, source]) => [name, source(span, imports)])),
      true,
    );
  }

  // A refinement states only what it changes.
  const base = imports.value(spanModule(refines), spanConstant(refines));
  const unwritten = new Imports(imports.file, imports.registry);
  const changes = members
    .filter(([, source]) => source(span, unwritten) !== source(refines, unwritten))
    .map(([name, source]) =>
      name === 'attributes'
        ? `${name}: ${attributesSource(span, imports, { signal: refines, source: base })}`
        : `${name}: ${source(span, imports)}`,
    );
  return `{\n${[`...${base}`, ...changes].join(', ')}}`;
}

export function spanView(span: Span, imports: Imports): object {
  const offered = span.uses.filter((use) => !isOptIn(use) && !span.managed.includes(use.attribute));
  const type = capitalise(span.name);
  for (const name of ['BuilderDefinition', 'SpanDefinition']) imports.definitionType(name);
  return {
    type,
    name: span.name,
    content: contentView(span.uses, imports),
    hasUpdate: span.uses.some(isOptIn) || offered.some((use) => !isStartOnly(span, use)),
    update: offered.filter((use) => !isStartOnly(span, use)).map((use) => memberOf(use, 'optional', imports)),
    start: offered
      .filter((use) => isStartOnly(span, use) || presenceOn(span, use) !== 'optional')
      .map((use) => memberOf(use, presenceOn(span, use), imports)),
    rules: rulesType(span.rules, imports),
    kinds: span.kinds.map(literal).join(' | '),
    constant: spanConstant(span),
    doc: itemDoc(span, code(span.id)),
    definition: definitionSource(span, imports),
    aliases: span.builders.slice(1).map(({ name }) => capitalise(name)),
    builders: span.builders.map((builder) => ({
      name: builder.name,
      source: objectSource({ span: spanConstant(span), fixed: fixedSource(builder.fixed, imports) }),
    })),
  };
}

export function spanIndexView(model: Model, imports: Imports): object {
  for (const name of ['BuilderDefinition', 'Typed']) imports.definitionType(name);
  return {
    modules: model.spans.map((span) => `./${spanModule(span)}`),
    builders: model.spans.flatMap((span) =>
      span.builders.map((builder) => ({
        doc: builderDoc(span, builder),
        name: imports.value(spanModule(span), builder.name),
        types: imports.type(spanModule(span), `${capitalise(span.name)}Types`),
      })),
    ),
  };
}
