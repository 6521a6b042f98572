import { model } from '../../../generated/model';
import { isOurs, lookUp } from '../dialect';
import { warning } from '../finding';
import type { SpanData } from '../telemetry';
import { nearest, shown } from '../words';
import { checkKeys, checkPresence, checkType, type Inspection } from './attributes';
import { checkKind, checkStatus, fill, wrongName } from './span-basics';
import { checkUsage } from './usage';

const LABEL = "a gateway's span";

/** A key of the gateway's registry from its first dot on, which is the same under every namespace. */
const endingOf = (key: string): string => key.slice(model.gateway.namespace.length);
const registryKey = (key: string, namespace: string): string | undefined =>
  key.startsWith(`${namespace}.`) ? model.gateway.namespace + key.slice(namespace.length) : undefined;

/** The namespace of the gateway that made this span, if one did. */
export function gatewayNamespaceOf({ attributes }: SpanData): string | undefined {
  const { namespace: usual, markers, attributes: known } = model.gateway;
  const endings = markers.map(endingOf);
  for (const key of attributes.keys()) {
    if (Object.hasOwn(known, key)) return usual;
    const ending = endings.find((candidate) => key.endsWith(candidate));
    if (ending === undefined) continue;
    const namespace = key.slice(0, -ending.length);
    const isAnother = (other: string): boolean =>
      other !== key && Object.hasOwn(known, registryKey(other, namespace) ?? '');
    if (!isOurs(key) && [...attributes.keys()].some(isAnother)) return namespace;
  }
  return undefined;
}

function checkOwnKeys(span: SpanData, namespace: string, { faults }: Inspection): void {
  const { namespace: usual, attributes: known } = model.gateway;
  for (const key of span.attributes.keys()) {
    const own = registryKey(key, namespace);
    if (own === undefined) continue;
    const spec = lookUp(known, own);
    if (spec) checkType(span, key, spec.type, faults, shown(key));
    // A gateway's author may add keys to its namespace, so only a near miss is worth a word.
    const meant = spec ? undefined : nearest(own, Object.keys(known));
    if (meant === undefined) continue;
    const attribute = shown(key);
    const fix = `Use ${shown(namespace)}${meant.slice(usual.length)}.`;
    faults.push(
      warning('unknown-attribute', `${attribute} is not one of the gateway's keys`, fix, { attribute }),
    );
  }
}

function checkName(span: SpanData, namespace: string, { faults }: Inspection): void {
  const names = (lookUp(model.gateway.names, span.kind) ?? []).flatMap((usual) => {
    const template = usual.replaceAll(`{${model.gateway.namespace}.`, () => `{${namespace}.`);
    const name = fill(template, span.attributes);
    return name === undefined ? [] : [{ template, name }];
  });
  const [first] = names;
  if (first && !names.some(({ name }) => name === span.name))
    faults.push(wrongName(shown(first.template), first.name));
}

/**
 * A gateway's spans depart from the conventions on purpose: any operation may be served, the provider may be
 * unknown, a SERVER span may carry the call, and a name may leave its target out.
 */
export function checkGatewaySpan(span: SpanData, namespace: string, inspection: Inspection): void {
  const { faults } = inspection;
  const isCarrier = [...span.attributes.keys()].some((key) => isOurs(key) && !model.context.includes(key));
  const required = isCarrier ? [model.operation] : [];
  checkPresence(
    span,
    { label: LABEL, required, recommended: [], allowed: new Set(), rules: model.gateway.rules },
    inspection,
  );
  checkKind(span, Object.keys(model.gateway.names), LABEL, faults);
  checkName(span, namespace, inspection);
  checkKeys(span, undefined, 'text-or-structure', inspection);
  checkOwnKeys(span, namespace, inspection);
  checkStatus(span, faults);
  checkUsage(span.attributes, inspection);
}
