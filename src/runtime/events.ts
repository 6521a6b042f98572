import { type Context, context } from '@opentelemetry/api';
import { ERROR_TYPE_VALUE_OTHER } from '../../generated/attributes';
import type { EventDefinition } from '../../generated/definitions';
import { exceptionMessage, exceptionStacktrace, exceptionType } from '../../generated/fields';
import { newAnchor, timeOf, toHrTime } from './clock';
import { Capture, writeContent } from './content/capture';
import type { JsonObject } from './content/copy';
import { translateContent } from './content/translate';
import { errorMessageOf, finalErrorText, framesIn } from './failure';
import { frameOf } from './frame';
import { guarded } from './guard';
import { AttributeBag, type Held, Layout } from './layout';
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
  readonly emit = (values: Values, options?: EmitOptions): void =>
    guarded(() => {
      const { providers, settings } = this.#runtime;
      if (!providers.logger()) return;
      const layout = this.#layout;
      const bag = new AttributeBag();
      layout.encode(values, [], bag);
      const {
        [exceptionMessage.key]: message,
        [exceptionStacktrace.key]: stack,
        ...given
      } = bag.attributes as Record<string, string | undefined>;
      const parent = options?.context ?? context.active();
      const time = timeOf(options?.timestamp, frameOf(parent)?.anchor ?? newAnchor());

      const capture = new Capture(this.#runtime, layout, settings.maxContentBytes);
      if (settings.contentToEvents) capture.add(values);
      if (settings.contentToEvents || settings.contentToSpans)
        capture.addErrorMessage(errorMessageOf(message));
      const content = translateContent(capture.finish({ name: this.#definition.name }), layout, settings);

      const attributes = this.#withContent({ ...options?.attributes, ...given }, content);
      if (!layout.slotOf(exceptionType)) return this.#write(attributes, parent, time);
      const type = given[exceptionType.key] ?? ERROR_TYPE_VALUE_OTHER;
      this.writeException(
        { type, message: content.errorMessage, frames: stack && framesIn(stack, message) },
        parent,
        time,
        attributes,
      );
    });

  /** The event as a span's values and content describe it. */
  writeDetails(spanLayout: Layout, held: Held, content: JsonObject, parent: Context, time: number): void {
    const attributes: Record<string, unknown> = {};
    for (const { field, key, index } of spanLayout.slots) {
      if (held[index] !== undefined && this.#definition.attributes.includes(field))
        attributes[key] = held[index];
    }
    this.#write(this.#withContent(attributes, content), parent, time);
  }

  writeException(
    { type, message: text, frames }: Exception,
    parent: Context,
    time: number,
    more?: object,
  ): void {
    const message = finalErrorText(text);
    const { contentToSpans, contentToEvents } = this.#runtime.settings;
    const attributes: Record<string, unknown> = { ...more, [exceptionType.key]: type };
    if (contentToSpans || contentToEvents) {
      if (message) attributes[exceptionMessage.key] = message;
      if (frames) attributes[exceptionStacktrace.key] = `${type}${message ? `: ${message}` : ''}\n${frames}`;
    }
    this.#write(attributes, parent, time);
  }

  #withContent(attributes: Record<string, unknown>, content: JsonObject): Record<string, unknown> {
    writeContent(content, this.#layout, this.#runtime.settings.maxContentBytes, (key, written, { type }) => {
      attributes[key] = type === 'any' ? JSON.parse(String(written)) : written;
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
