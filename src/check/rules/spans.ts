import { model } from '../../../generated/model';
import { isOurs, type Shape } from '../dialect';
import { countViolations, type Fault, isViolation, warning } from '../finding';
import { type SpanType, selectorByName, typesOf } from '../span-types';
import type { Attributes, SpanData } from '../telemetry';
import { nearest, quoted } from '../words';
import {
  checkKeys,
  checkPresence,
  deprecation,
  type Inspection,
  isPresent,
  isSet,
  missingRequired,
} from './attributes';
import { checkFixed } from './fixed';
import { checkKind, checkStatus, fill, wrongName } from './span-basics';
import { checkUsage } from './usage';

export function isGenAISpan({ name, attributes }: SpanData): boolean {
  let hasContext = false;
  for (const key of attributes.keys()) {
    if (!isOurs(key)) continue;
    if (!model.context.includes(key)) return true;
    hasContext = true;
  }
  return hasContext && selectorByName(name) !== undefined;
}

function checkName({ name, attributes }: SpanData, type: SpanType, faults: Fault[]): void {
  let fault: Fault | undefined;
  for (const templates of type.names) {
    const template = templates.find((candidate) => fill(candidate, attributes) !== undefined);
    const expected = template && fill(template, attributes);
    if (expected === name) return;
    if (template && expected) fault ??= wrongName(template, expected);
  }
  // A name is made of attributes, so one of them that is missing or mistyped is the only fault to report.
  const isInName = (key: string): boolean => type.span.names[0]?.includes(`{${key}}`) ?? false;
  const hasCause = (): boolean =>
    faults.some((other) => isViolation(other) && isInName(other.attribute ?? '')) ||
    [...attributes].some(([key, value]) => typeof value !== 'string' && isInName(key));
  if (fault && !hasCause()) faults.push(fault);
}

function checkAs(type: SpanType, span: SpanData, kinds: readonly string[], inspection: Inspection): Fault[] {
  const { attributes } = span;
  const faults: Fault[] = [];
  checkPresence(span, type.shape, { ...inspection, faults });
  checkName(span, type, faults);
  checkKind(span, kinds, type.shape.label, faults);
  if (type.span.deprecated !== undefined)
    faults.push(deprecation(`the span type ${type.id}`, type.span.deprecated));
  for (const attribute of type.expected.filter((key) => !isPresent(attributes, key, inspection.dialect))) {
    const message = `${attribute} is required by this provider's own conventions`;
    faults.push(warning('missing-required', message, `Set ${attribute}.`, { attribute }));
  }
  checkFixed(attributes, type, 'this span', faults);
  return faults;
}

function unknownOperation(operation: string): Fault {
  const meant = nearest(operation, model.attributes[model.operation]?.values?.map(String) ?? []);
  return warning(
    'unknown-operation',
    `the operation ${quoted(operation)} is not in the conventions, so only the span's attributes are checked`,
    meant ? `Use ${quoted(meant)}.` : 'Use a well-known operation if one applies.',
    { attribute: model.operation },
  );
}

/** A span that does not say what it is may still show it in its name, and is then checked as that. */
function withSelector(span: SpanData, { dialect, faults }: Inspection): SpanData {
  const selector = selectorByName(span.name);
  const [key] = selector ?? [model.operation];
  const operation = span.attributes.get(model.operation);
  if (typeof operation === 'string' && operation !== '') faults.push(unknownOperation(operation));
  else if (!isSet(span.attributes, key)) faults.push(missingRequired(key, 'a GenAI span'));
  if (!selector || isSet(span.attributes, key)) return span;
  const attributes: Attributes = new Map([...span.attributes, selector]);
  return typesOf(attributes, dialect).length > 0 ? { ...span, attributes } : span;
}

/** One span can be a tool's and an MCP call's at once, and then has the attributes of both. */
function widestShape({ span, shape }: SpanType, types: readonly SpanType[]): Shape {
  const others = types.filter((type) => type.span.selector?.key !== span.selector?.key);
  if (others.length === 0) return shape;
  return {
    ...shape,
    allowed: new Set([...shape.allowed, ...others.flatMap((type) => [...type.shape.allowed])]),
  };
}

export function checkSpan(given: SpanData, inspection: Inspection): void {
  const { dialect, faults } = inspection;
  let span = given;
  let types = typesOf(span.attributes, dialect);
  if (types.length === 0) {
    span = withSelector(given, inspection);
    types = typesOf(span.attributes, dialect);
  }
  const ofKind = types.filter((type) => type.span.kinds.includes(span.kind));
  const kinds = [...new Set(types.flatMap((type) => type.span.kinds))];
  const [best] = (ofKind.length > 0 ? ofKind : types)
    .map((type) => ({ type, faults: checkAs(type, span, kinds, inspection) }))
    .sort((a, b) => countViolations(a.faults) - countViolations(b.faults));
  faults.push(...(best?.faults ?? []));

  checkKeys(span, best && widestShape(best.type, types), 'text-or-structure', inspection);
  checkStatus(span, faults);
  checkUsage(span.attributes, inspection);
}
