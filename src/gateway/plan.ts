import type { Field } from '../../generated/definitions';
import { requestTopK } from '../../generated/fields';
import * as own from '../../generated/gateway/fields';
import { carrierSpan, logicalSpan, serverSpan } from '../../generated/gateway/spans';
import type { Placeholder } from '../runtime/content/hygiene';
import { isObject } from '../runtime/guard';
import { Layout } from '../runtime/layout';
import { DEFAULT_IDLE_TIMEOUT_MS, MAX_HELD_BYTES } from '../runtime/limits';
import { A_POSITIVE_INTEGER, A_STRING, checkOptions, type OptionRule } from '../runtime/option-rules';
import type { Runtime } from '../runtime/runtime';
import { recordableHeaders } from './headers';
import { Routes } from './routes';
import { Signals } from './signals';
import type { GatewayOptions } from './types';
import { Servers } from './upstream';

/** Text is kept this far past the cap, so that a cut shows, and so that `redact` sees what straddles it. */
const CONTENT_MARGIN = 1024;

const isPath = (path: unknown): boolean => typeof path === 'string' && path.startsWith('/');
const A_LIST: OptionRule = ['a list of header names', Array.isArray];

const RULES: Readonly<Record<keyof GatewayOptions, OptionRule>> = {
  exporterName: A_STRING,
  namespace: [
    'a name of at most 32 letters, digits, underscores, hyphens and inner dots',
    (value) => typeof value === 'string' && /^[a-z](?:[\w.-]{0,30}\w)?$/i.test(value),
  ],
  routes: [
    'a list of paths, or an object that gives the kind of request for each path',
    (value) =>
      Array.isArray(value)
        ? value.every(isPath)
        : isObject(value) &&
          Object.entries(value).every(
            ([path, kind]) => isPath(path) && (kind === null || typeof kind === 'string'),
          ),
  ],
  requestHeaders: A_LIST,
  upstreamResponseHeaders: A_LIST,
  idleTimeoutMs: A_POSITIVE_INTEGER,
};

/** A gateway's options, worked out once into what each of its requests needs. */
export class GatewayPlan {
  readonly runtime: Runtime;
  readonly namespace: string;
  readonly exporterName: string | undefined;
  readonly requestIdHeader: string;
  readonly requestHeaders: readonly string[];
  readonly responseHeaders: readonly string[];
  readonly idleTimeoutMs: number;
  readonly routes: Routes;
  readonly servers = new Servers();
  readonly server: Layout;
  readonly logical: Layout;
  readonly carrier: Layout;
  readonly signals: Signals;
  readonly placeholder: Placeholder;
  readonly keyOf: (field: Field) => string;

  constructor(runtime: Runtime, options: GatewayOptions) {
    checkOptions('createGateway', options, RULES);
    const [prefix = ''] = own.requestId.key.split('.');
    const { namespace = prefix } = options;
    this.runtime = runtime;
    this.namespace = namespace;
    this.exporterName = options.exporterName;
    this.requestIdHeader = `x-${namespace.toLowerCase().replace(/[._]/g, '-')}-request-id`;
    this.requestHeaders = recordableHeaders('requestHeaders', options.requestHeaders);
    this.responseHeaders = recordableHeaders('upstreamResponseHeaders', options.upstreamResponseHeaders);
    this.idleTimeoutMs = options.idleTimeoutMs ?? DEFAULT_IDLE_TIMEOUT_MS;
    this.routes = new Routes(options.routes);
    this.placeholder = (length) => `[${namespace}: base64 data uri omitted, ${length} bytes]`;

    this.keyOf = (field) =>
      field.key.startsWith(`${prefix}.`) ? namespace + field.key.slice(prefix.length) : runtime.keyOf(field);
    // A gateway reports `top_k` as it was sent, whole number or not.
    const attributes = carrierSpan.attributes.map(
      (field): Field => (field === requestTopK ? { ...field, type: 'double' } : field),
    );
    this.server = new Layout(serverSpan, this.keyOf);
    this.logical = new Layout(logicalSpan, this.keyOf);
    this.carrier = new Layout({ ...carrierSpan, attributes }, this.keyOf);
    this.signals = new Signals(runtime, this.carrier);
  }

  /** How many characters of a text are worth keeping: 0 if nothing will read any. */
  contentLimit(isRecording: boolean): number {
    const { onContent, contentToSpans, contentToEvents, maxContentBytes } = this.runtime.settings;
    if (onContent) return MAX_HELD_BYTES;
    return (contentToSpans && isRecording) || contentToEvents ? maxContentBytes + CONTENT_MARGIN : 0;
  }
}
