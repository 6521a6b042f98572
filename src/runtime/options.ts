import { diag, type MeterProvider, type TracerProvider } from '@opentelemetry/api';
import type { Translation } from '../../generated/definitions';
import { type MetricDefinitions, metricDefinitions } from '../../generated/metrics';
import { type Conventions, translations } from '../../generated/translations';
import { isObject } from './guard';
import { DEFAULT_MAX_CONTENT_BYTES } from './limits';
import {
  A_BOOLEAN,
  A_FUNCTION,
  A_POSITIVE_INTEGER,
  A_STRING,
  checkOptions,
  type OptionRule,
  oneOf,
} from './option-rules';
import type { LoggerProvider } from './providers';
import type { Content, ContentSource } from './types/content';

export interface GenAIOptions {
  /** The instrumentation scope: the name of your library. */
  name: string;
  version?: string | undefined;
  /** Default: the global one, even if it is registered later. */
  tracerProvider?: TracerProvider | undefined;
  /** Default: the global one, even if it is registered later. */
  meterProvider?: MeterProvider | undefined;
  /** For events. Default: the global one, even if it is registered later. */
  loggerProvider?: LoggerProvider | undefined;
  /**
   * Where prompts, replies and error messages are written; `true` means `'span'`.
   * Default: what `OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT` says, else nowhere.
   */
  captureContent?: boolean | 'span' | 'event' | 'span_and_event' | undefined;
  /** The cap on each content attribute, in UTF-8 bytes. Default: 131,072. */
  maxContentBytes?: number | undefined;
  /** `false` turns all metrics off; an object turns single ones off, with their provider refinements. */
  metrics?: boolean | { readonly [Name in keyof MetricDefinitions]?: boolean | undefined } | undefined;
  /** Writes the names of an older version of the conventions. Default: the pinned ones. */
  conventions?: Conventions | undefined;
  /**
   * Edits content before it is written anywhere. It is given a copy, which it may change and return.
   * If it throws or returns nothing, the content is dropped.
   */
  redact?: ((content: Content, source: ContentSource) => Content | null | undefined) | undefined;
  /**
   * Receives each span's content for storage elsewhere, whether or not it is captured or sampled: redacted,
   * not capped, and just before the span ends. A promise that it returns is not waited for.
   */
  onContent?: ((content: Content, source: ContentSource) => unknown) | undefined;
}

export interface Settings extends Pick<GenAIOptions, 'redact' | 'onContent'> {
  readonly contentToSpans: boolean;
  readonly contentToEvents: boolean;
  readonly maxContentBytes: number;
  /** Lower than `maxContentBytes` where the SDK would otherwise cut JSON in the middle. */
  readonly maxSpanContentBytes: number;
  /** By the pinned name. */
  readonly disabledMetrics: ReadonlySet<string>;
  readonly translation: Translation | undefined;
}

const having = (method: string): OptionRule => [
  `an object with ${method}()`,
  (value) => isObject(value) && typeof value[method] === 'function',
];

const CAPTURE_VARIABLE = 'OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT';

function environmentValue(name: string): string | undefined {
  try {
    return globalThis.process.env[name]?.trim().toLowerCase() || undefined;
  } catch {
    // There is no `process`, or no permission to read the environment.
    return undefined;
  }
}

function captureFromEnvironment(): string {
  const value = environmentValue(CAPTURE_VARIABLE) ?? 'false';
  if (/^(true|false|no_content|span_only|event_only|span_and_event)$/.test(value)) return value;
  diag.warn(`genai-conventions: ${CAPTURE_VARIABLE} has an unknown value, so no content is captured`);
  return 'false';
}

function disabledMetrics(metrics: GenAIOptions['metrics']): Set<string> {
  const entries = Object.entries(metricDefinitions);
  const switches: Record<string, unknown> = isObject(metrics) ? metrics : {};
  checkOptions(
    'createGenAI: metrics',
    switches,
    Object.fromEntries(entries.map(([name]) => [name, A_BOOLEAN])),
  );
  return new Set(
    entries.filter(([name]) => metrics === false || switches[name] === false).map(([, { name }]) => name),
  );
}

export function readSettings(options: GenAIOptions): Settings {
  checkOptions('createGenAI', options, {
    name: A_STRING,
    version: A_STRING,
    tracerProvider: having('getTracer'),
    meterProvider: having('getMeter'),
    loggerProvider: having('getLogger'),
    captureContent: oneOf(true, false, 'span', 'event', 'span_and_event'),
    maxContentBytes: A_POSITIVE_INTEGER,
    metrics: ['a boolean or an object', (value) => typeof value === 'boolean' || isObject(value)],
    conventions: oneOf(...Object.keys(translations)),
    redact: A_FUNCTION,
    onContent: A_FUNCTION,
  });
  if (!options.name) throw new TypeError('createGenAI: "name" is required');

  const capture = String(options.captureContent ?? captureFromEnvironment());
  const maxContentBytes = options.maxContentBytes ?? DEFAULT_MAX_CONTENT_BYTES;
  const sdkLimit = Number(
    environmentValue('OTEL_SPAN_ATTRIBUTE_VALUE_LENGTH_LIMIT') ??
      environmentValue('OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT'),
  );
  return {
    contentToSpans: /true|span/.test(capture),
    contentToEvents: capture.includes('event'),
    maxContentBytes,
    maxSpanContentBytes: sdkLimit >= 1 ? Math.min(Math.floor(sdkLimit), maxContentBytes) : maxContentBytes,
    disabledMetrics: disabledMetrics(options.metrics),
    translation: options.conventions && translations[options.conventions],
    redact: options.redact,
    onContent: options.onContent,
  };
}
