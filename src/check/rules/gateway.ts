import { model } from '../../../generated/model';
import { isOurs, lookUp } from '../dialect';
import { warning } from '../finding';
import type { SpanData } from '../telemetry';
import { nearest, shown } from '../words';
import { checkKeys, checkPresence, checkType, type Inspection } from './attributes';
import { checkKind, checkStatus, fill, wrongName } from './span-basics';
import { checkUsage } from './usage';

const LABEL = "a gateway's span";

/** A key under another namespace; nothing if it is not under the first. */
const moved = (key: string, from: string, to: string): string | undefined =>
  key.startsWith(from) && key[from.length] === '.' ? to + key.slice(from.length) : undefined;

/** The namespace of the gateway that made this span, if one did. One key is not enough: a client may copy an id. */
export function gatewayNamespaceOf({ attributes }: SpanData): string | undefined {
  const { namespace: usual, markers, attributes: known } = model.gateway;
  const endings = markers.map((marker) => marker.slice(usual.length));
  for (const key of attributes.keys()) {
    const ending = endings.find((candidate) => key.endsWith(candidate));
    if (ending === undefined && !key.startsWith(usual)) continue;
    const namespace = ending === undefined ? usual : key.slice(0, -ending.length);
    const own = [...attributes.keys()].filter((other) =>
      Object.hasOwn(known, moved(other, namespace, usual) ?? ''),
    );
    if (own.length >= 2) return namespace;
  }
  return undefined;
}

/** Checks the keys that the gateway's registry defines, and gives the span without them. */
function checkOwnKeys(span: SpanData, namespace: string, { faults }: Inspection): SpanData {
  const { namespace: usual, attributes: known } = model.gateway;
  const others = new Map(span.attributes);
  for (const key of span.attributes.keys()) {
    const own = moved(key, namespace, usual);
    const spec = lookUp(known, own ?? key);
    if (spec && !spec.isTemplate) {
      checkType(span, key, spec.type, faults, shown(key));
      others.delete(key);
    }
    // A gateway's author may add keys to its namespace, so only a near miss is worth a word.
    const meant = own && !spec ? nearest(own, Object.keys(known)) : undefined;
    if (meant === undefined || own?.startsWith(`${meant}.`)) continue;
    const attribute = shown(key);
    const fix = `Use ${shown(moved(meant, usual, namespace) ?? meant)}.`;
    faults.push(
      warning('unknown-attribute', `${attribute} is not one of the gateway's keys`, fix, { attribute }),
    );
  }
  return { ...span, attributes: others };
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
  const { namespace: usual, required, names, rules } = model.gateway;
  const isServer = span.kind === 'server';
  const isCarrier = [...span.attributes.keys()].some((key) => isOurs(key) && !model.context.includes(key));
  const keys = new Set([
    ...required.all,
    ...(isServer ? required.server : []),
    ...(isCarrier ? required.carrier : []),
  ]);
  const spelt = [...keys].map((key) => moved(key, usual, namespace) ?? key);

  checkPresence(
    span,
    { label: LABEL, required: spelt, recommended: [], allowed: new Set(), rules },
    inspection,
  );
  checkKind(span, Object.keys(names), LABEL, inspection.faults);
  // The span above the attempts is named like the last of them, from attributes that it does not have.
  if (isServer || isCarrier) checkName(span, namespace, inspection);
  checkKeys(checkOwnKeys(span, namespace, inspection), undefined, 'text-or-structure', inspection);
  checkStatus(span, inspection.faults);
  checkUsage(span.attributes, inspection);
}
