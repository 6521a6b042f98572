import { type Context, context } from '@opentelemetry/api';
import { allMappers } from '../protocols/all';
import { type CallTarget, type ModelCall, startModelCall } from '../protocols/client/model-call';
import { fitsRoute } from '../protocols/core/mapper';
import type { JsonDocument } from '../protocols/wire/json-text';
import { isInsideModelCall } from '../runtime/frame';
import { guarded, report } from '../runtime/guard';
import { runtimeOf } from '../runtime/runtime';
import type { GenAI } from '../runtime/types/api';
import { Exchange, endWithRejection } from '../tap/exchange';
import { secretsOf } from '../tap/secrets';
import { isUnderModelSpan } from './nesting';
import { type FetchOptions, readOptions } from './options';
import { type PendingBody, readRequestBody } from './request-body';
import { Targets } from './targets';

type Send = () => Promise<Response>;

/** A request that is a model call. It holds nothing of the body, which a long stream would keep alive. */
interface Recognised {
  readonly target: CallTarget;
  readonly parent: Context;
  readonly href: string;
  readonly headers: HeadersInit | undefined;
  readonly signal: AbortSignal | null | undefined;
}

/** Set while a wrapper calls its inner fetch, so that a second wrapper stands down even with no context manager. */
let isSending = false;

function sendAlone(send: Send): Promise<Response> {
  const wasSending = isSending;
  isSending = true;
  try {
    return send();
  } finally {
    isSending = wasSending;
  }
}

/**
 * A `fetch` that records a span and metrics for each model call, and passes every other request through.
 * Throws on a bad option; the function that it returns behaves as the one that it wraps.
 *
 * @example
 * const client = new OpenAI({ fetch: instrumentFetch(genai) });
 */
export function instrumentFetch(genai: GenAI, options?: FetchOptions): typeof fetch {
  const runtime = runtimeOf(genai);
  const { inner, providerName, idleTimeoutMs } = readOptions(options);
  const targets = new Targets(allMappers, providerName);

  function recognise(href: string, request?: Request, init?: RequestInit): Recognised | undefined {
    if (isSending || runtime.isIdle()) return undefined;
    const target = targets.find(init?.method ?? request?.method ?? 'GET', href);
    const parent = context.active();
    if (!target || isInsideModelCall(parent)) return undefined;
    const signal = init?.signal === undefined ? request?.signal : init.signal;
    return { target, parent, href, headers: init?.headers ?? request?.headers, signal };
  }

  function start(found: Recognised, body: JsonDocument, startTime: number): ModelCall | undefined {
    const { target, parent } = found;

    if (!fitsRoute(target.route, body.value, body.complete)) return undefined;
    return startModelCall(genai, target, body.value, {
      context: parent,
      startTime,
      metricsOnly: isUnderModelSpan(parent),
      skipPrompt: body.skimmed,
      secrets: secretsFinder(found),
    });
  }

  function trace(found: Recognised, body: JsonDocument, startTime: number, send: Send): Promise<Response> {
    const call = guarded(() => start(found, body, startTime));
    if (!call) return send();
    let sent: Promise<Response>;
    try {
      sent = context.with(call.context, sendAlone, undefined, send);
    } catch (error) {
      call.fail(error);
      throw error;
    }
    return follow(call, found, sent, idleTimeoutMs);
  }

  /** A body in memory is read at once. A real upload is not held back: its span starts late, and is backdated. */
  async function traceLater(
    found: Recognised,
    body: PendingBody,
    startTime: number,
    send: Send,
  ): Promise<Response> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const nextTask = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => resolve(undefined));
    });
    const document = await Promise.race([body.document, nextTask]);
    clearTimeout(timer);
    if (document) return trace(found, document, startTime, send);
    const sent = sendAlone(send);
    const answered = Promise.allSettled([sent]).then(body.stop);
    return trace(found, await Promise.race([body.document, answered]), startTime, () => sent);
  }

  return function instrumentedFetch(...args) {
    const [input, init] = args;
    let found: Recognised | undefined;
    let body: JsonDocument | PendingBody | undefined;
    let startTime = 0;
    try {
      const request = typeof input === 'object' && 'url' in input ? input : undefined;
      found = recognise(request?.url ?? String(input), request, init);
      startTime = performance.now();
      body = found && readRequestBody(input, request, init);
    } catch (fault) {
      report(fault);
    }
    if (!found || !body) return inner(...args);
    if ('value' in body) return trace(found, body, startTime, () => inner(...args));
    const { sent } = body;
    return traceLater(found, body, startTime, () => inner(...sent));
  };
}

// These two stand apart so that their closures, which live as long as the response, cannot reach the request's body.

function secretsFinder({ href, headers }: Recognised): () => string[] {
  return () => secretsOf(href, headers);
}

function follow(
  call: ModelCall,
  { target, signal }: Recognised,
  sent: Promise<Response>,
  idleTimeoutMs: number,
): Promise<Response> {
  return Promise.resolve(sent).then(
    (response) => {
      try {
        new Exchange(call, target.mapper, response, signal, idleTimeoutMs).watch();
      } catch (fault) {
        report(fault);
        call.cancel();
      }
      return response;
    },
    (error) => {
      endWithRejection(call, error, signal);
      throw error;
    },
  );
}
