import type { Context, TimeInput } from '@opentelemetry/api';
import type { ProviderName } from '../../../generated/enums';
import { isErrorCode } from '../../runtime/failure';
import { guarded, report } from '../../runtime/guard';
import type { EndOptions, GenAI, StartOptions } from '../../runtime/types/api';
import type { Mapper, Route } from '../core/mapper';
import { type ProviderError, Reply } from '../core/reply';
import { type CallSpan, type StartValues, startSpan } from './builders';
import { providerOf, serverOf } from './providers';
import { secretsInBody, withoutSecrets } from './secrets';
import { type CallValues, promptContent, replyValues, requestValues } from './values';

/** Where a call goes. It depends only on the URL, so it can be made once and used for many calls. */
export interface CallTarget {
  readonly mapper: Mapper;
  readonly route: Route;
  readonly providerName: ProviderName;
  readonly serverAddress?: string | undefined;
  readonly serverPort?: number | undefined;
}

export interface CallTargetOptions {
  /** The request's URL, or the client's base URL. It gives the server, and the provider if its host is known. */
  readonly url?: string | URL | undefined;
  /** Default: the host's provider, else the protocol's own. */
  readonly providerName?: ProviderName | undefined;
  /** What is not in the body: a model named in the path, or the `responseId` of a response to fetch. */
  readonly route?: Route | undefined;
}

export function callTarget(mapper: Mapper, options: CallTargetOptions = {}): CallTarget {
  const url = typeof options.url === 'string' ? parseUrl(options.url) : options.url;
  return {
    mapper,
    route: options.route ?? {},
    providerName: options.providerName ?? (url && providerOf(url)) ?? mapper.provider,
    ...(url && serverOf(url)),
  };
}

export function parseUrl(url: string, base?: string): URL | undefined {
  try {
    return new URL(url, base);
  } catch {
    return undefined;
  }
}

export interface ModelCallOptions extends StartOptions {
  /** The body is only an outline of the request, so its content is not recorded. */
  readonly skipPrompt?: boolean | undefined;
  /** Called when the call fails: credentials from outside the body, which the error's text must not repeat. */
  readonly secrets?: (() => readonly string[]) | undefined;
}

export interface FailOptions extends EndOptions {
  /** Stands when the provider's reply holds no error code. Default: derived from the error. */
  readonly errorType?: string | undefined;
}

/** The `error.type` of a reply that broke off before its finish. */
const INCOMPLETE_RESPONSE = 'incomplete_response';
/** Stands for a choice whose finish reason is `error`, where the provider says no more. */
const UNEXPLAINED: ProviderError = { codes: [], message: 'The generation finished with an error' };

/** One call to a model, and its span. No method throws, and only the first ending counts. */
export class ModelCall {
  readonly span: CallSpan;
  readonly reply: Reply;
  readonly target: CallTarget;
  private readonly secrets: ModelCallOptions['secrets'];
  private readonly bodySecrets: readonly string[];
  private readonly choiceCount: number;
  private modelIsSet = false;
  private open = true;

  constructor(genai: GenAI, target: CallTarget, body: unknown, options?: ModelCallOptions) {
    const { mapper, route } = target;
    const request = guarded(() => mapper.readRequest(body)) ?? {};
    const values: StartValues = requestValues(mapper, request, route);
    values.providerName = target.providerName;
    values.requestModel = request.model ?? route.model;
    values.serverAddress = target.serverAddress;
    values.serverPort = target.serverPort;
    this.target = target;
    this.choiceCount = request.choiceCount ?? 1;
    this.secrets = options?.secrets;
    // Found now, so that a long stream does not keep the body alive.
    this.bodySecrets = guarded(() => secretsInBody(body)) ?? [];
    this.span = startSpan(genai, mapper.operation, values, options);
    const { contentLimit } = this.span;
    this.reply = new Reply({ contentLimit });
    if (contentLimit > 0 && !options?.skipPrompt) {
      this.span.set({ content: () => promptContent(mapper.readPrompt?.(body)) });
    }
  }

  /** The parent context for the call's own work. An instrumented fetch stands down beneath it. */
  get context(): Context {
    return this.span.context;
  }

  get ended(): boolean {
    return !this.open;
  }

  /** Reads one parsed event of a stream. A terminal event ends the call. */
  event(event: unknown, time?: TimeInput): void {
    if (!this.open) return;
    const { reply } = this;
    reply.hasEvents = true;
    try {
      this.target.mapper.readEvent(event, reply);
    } catch (fault) {
      report(fault);
    }
    this.chunk(time);
    if (reply.terminated) this.end();
  }

  /** Marks a stream event that something else, such as a `BodyReader`, has folded into `reply`. */
  chunk(time?: TimeInput): void {
    if (!this.modelIsSet && this.reply.model !== undefined) {
      // Timings of chunks are recorded while a long stream runs, and need the model by then.
      const { model, serviceTier, systemFingerprint } = this.reply;
      this.span.set({
        responseModel: model,
        openaiResponseServiceTier: serviceTier,
        openaiResponseSystemFingerprint: systemFingerprint,
      });
      this.modelIsSet = true;
    }

    this.span.chunk(time);
  }

  /** Reads the parsed body of a reply that is no stream. */
  response(body: unknown): void {
    if (!this.open) return;
    guarded(() => this.target.mapper.readResponse(body, this.reply));
    this.reply.concluded = true;
  }

  /** The reply is over. One that holds an error, or did not reach its finish, ends as a failure. */
  end(options?: EndOptions): void {
    if (!this.open) return;
    if (this.providerError()) this.fail(undefined, options);
    else if (this.isFinished() || this.reply.unreadable) this.span.end(this.close(false), options);
    else this.fail('The response ended before its finish', { ...options, errorType: INCOMPLETE_RESPONSE });
  }

  /** The call failed. An error that the provider's reply holds names the failure, before `error` does. */
  fail(error: unknown, options?: FailOptions): void {
    if (!this.open) return;
    const reported = this.providerError();
    const secrets = this.bodySecrets.concat(guarded(() => this.secrets?.()) ?? []);
    const code = reported?.codes.find((candidate) => isErrorCode(candidate) && !secrets.includes(candidate));
    const values = { ...this.close(true), errorType: code ?? options?.errorType };
    const cause = error ?? reported?.message;
    this.span.fail(
      guarded(() => withoutSecrets(cause, secrets)),
      values,
      options,
    );
  }

  /** The caller walked away. That is no error, unless the reply had already reported one. */
  cancel(options?: EndOptions): void {
    if (!this.open) return;
    if (this.providerError() || this.isFinished()) this.end(options);
    else this.span.cancel(this.close(true), options);
  }

  /** Whether every choice that was asked for has reached its finish. */
  isFinished(): boolean {
    const { declaredFinished, finished, choices } = this.reply;
    return declaredFinished || (finished && choices.filter(Boolean).length >= this.choiceCount);
  }

  private isFetch(): boolean {
    return this.target.route.responseId !== undefined;
  }

  private providerError(): ProviderError | undefined {
    const { error, failure, choices } = this.reply;
    if (error || this.isFetch()) return error;
    const hasFailedChoice = choices.some((choice) => choice?.finishReason?.toLowerCase() === 'error');
    return failure ?? (hasFailedChoice ? UNEXPLAINED : undefined);
  }

  private close(cutShort: boolean): CallValues | undefined {
    this.open = false;
    const { reply } = this;
    const { readEchoedPrompt } = reply;
    if (!this.isFetch()) return guarded(() => replyValues(reply, cutShort));
    if (readEchoedPrompt) this.span.set({ content: () => promptContent(readEchoedPrompt()) });
    // Breaking off a fetch does not cut short the generation that it shows.
    return guarded(() => replyValues(reply));
  }
}

/**
 * Starts the span of a model call from its parsed request, with the builder and refinement that fit.
 *
 * @example
 * const call = startModelCall(genai, callTarget(openaiChat, { url: client.baseURL }), params);
 * call.response(await client.chat.completions.create(params));
 * call.end();
 */
export function startModelCall(
  genai: GenAI,
  target: CallTarget,
  body: unknown,
  options?: ModelCallOptions,
): ModelCall {
  return new ModelCall(genai, target, body, options);
}
