import type { Attributes, Span } from '@opentelemetry/api';
import type { Layout } from '../layout';
import { contentText, writeContent } from './capture';
import type { JsonObject } from './copy';

export function writeContentToSpan(span: Span, content: JsonObject, layout: Layout, maxBytes: number): void {
  writeContent(content, layout, maxBytes, (key, written, slot, value) => {
    span.setAttribute(key, written);
    // A length limit that was set in code is private to the SDK, but shows in what the span kept.
    const kept = (span as { attributes?: Attributes }).attributes?.[key];
    if (typeof kept === 'string' && kept.length < String(written).length) {
      span.setAttribute(key, contentText(value, slot, kept.length) ?? (Array.isArray(value) ? '[]' : '{}'));
    }
  });
}
