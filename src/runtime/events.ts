import { type Context, context } from '@opentelemetry/api';
import { ERROR_TYPE_VALUE_OTHER } from '../../generated/attributes';
import type { EventDefinition } from '../../generated/definitions';
import { exceptionMessage, exceptionStacktrace, exceptionType } from '../../generated/fields';
import { newAnchor, timeOf, toHrTime } from './clock';
import { Capture, writeContent } from './content/capture';
import type { JsonObject } from './content/copy';
import { safeErrorText, stackFramesOf } from './failure';
import { frameOf } from './frame';
import { guarded } from './guard';
import { type Held, Layout } from './layout';
import type { Runtime } from './runtime';
import type { EmitOptions } from './types/api';
import type { Values } from './types/content';

/** An error as the exception event tells it. `message` has been through `redact`. */
export interface Exception {
  readonly type: string;
  readonly message: unknown;
  readonly frames: string | undefined;
}

/** One event, as a log record. */
export class EventWriter {
  readonly #runtime: Runtime;
  readonly #definition: EventDefinition;
  readonly #layout: Layout;

  constructor(runtime: Runtime, definition: EventDefinition) {
    this.#runtime = runtime;
    this.#definition = definition;
    this.#layout = new Layout(definition, (field) => runtime.keyOf(field));
  }

  /** The event as a caller describes it. */
  emit(values: Values, options?: EmitOptions): void {
    guarded(() => {
      const { providers, settings } = this.#runtime;
      if (!providers.logger()) return;
      const layout = this.#layout;
      const held: Held = [];
      layout.encode(values, held);
      const parent = options?.context ?? context.active();
      const time = timeOf(options?.timestamp, frameOf(parent)?.anchor ?? newAnchor());
      const [type, message, stack] = [exceptionType, exceptionMessage, exceptionStacktrace].map(
        (field) => held[layout.slotOf(field)?.index ?? -1] as string | undefined,
      );

      const capture = new Capture(this.#runtime, layout, settings.maxContentBytes);
      if (settings.contentToEvents) capture.add(values);
      if (message && (settings.contentToEvents || settings.contentToSpans))
        capture.addErrorMessage(safeErrorText(message));
      const content = capture.finish({ name: this.#definition.name });

      const attributes = { ...options?.attributes, ...this.#attributesOf(layout, held, content) };
      if (layout.slotOf(exceptionType)) {
        const frames = stackFramesOf({ stack, message });
        this.writeException(
          { type: type ?? ERROR_TYPE_VALUE_OTHER, message: content.errorMessage, frames },
          parent,
          time,
          attributes,
        );
      } else {
        this.#write(attributes, parent, time);
      }
    });
  }

  /** The event as a span's values and content describe it. */
  writeDetails(spanLayout: Layout, held: Held, content: JsonObject, parent: Context, time: number): void {
    this.#write(this.#attributesOf(spanLayout, held, content), parent, time);
  }

  writeException({ type, message, frames }: Exception, parent: Context, time: number, more?: object): void {
    const { contentToSpans, contentToEvents } = this.#runtime.settings;
    const attributes: Record<string, unknown> = { ...more, [exceptionType.key]: type };
    if (contentToSpans || contentToEvents) {
      if (message) attributes[exceptionMessage.key] = message;
      if (frames) attributes[exceptionStacktrace.key] = `${type}${message ? `: ${message}` : ''}\n${frames}`;
    }
    this.#write(attributes, parent, time);
  }

  #attributesOf(source: Layout, held: Held, content: JsonObject): Record<string, unknown> {
    const attributes: Record<string, unknown> = {};
    for (const { field, key, index } of source.slots) {
      const isWritten = field.sensitive !== 'content' && this.#definition.attributes.includes(field);
      if (isWritten && held[index] !== undefined) attributes[key] = held[index];
    }
    writeContent(content, this.#layout, this.#runtime.settings.maxContentBytes, (key, text, { type }) => {
      attributes[key] = type === 'any' ? JSON.parse(text) : text;
    });
    return attributes;
  }

  #write(attributes: Record<string, unknown>, parent: Context, time: number): void {
    const { name, severity } = this.#definition;
    this.#runtime.providers.logger()?.emit({
      eventName: name,
      severityNumber: severity?.number,
      severityText: severity?.text,
      timestamp: toHrTime(time),
      context: parent,
      attributes,
    });
  }
}
