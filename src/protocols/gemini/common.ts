import { count, decodeSegment, fields, items, type JsonObject, text } from '../core/json';
import type { ModelRequest } from '../core/mapper';
import type { ModalityCounts } from '../core/usage';

export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** Google's JSON accepts every field in snake case too. This gives one object's fields in camel case. */
export function camelFields(value: unknown): JsonObject {
  const object = fields(value);
  if (!Object.keys(object).some((key) => key.includes('_'))) return object;
  const camelCase = (key: string): string =>
    key.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(object).map(([key, item]) => [camelCase(key), item]));
}

/** The model and the verb of `…/models/MODEL:VERB`. A tuned model or an endpoint keeps its collection's name. */
export function readPath(url: URL): { model: string | undefined; verb: string | undefined } {
  const found =
    /\/(?:models\/|(?=tunedModels\/|endpoints\/))((?:tunedModels\/|endpoints\/)?[^/]+)(?::|%3A)(\w+)$/.exec(
      url.pathname,
    );
  return { model: decodeSegment(found?.[1]), verb: found?.[2] };
}

/** The output that a request asks for, from its modalities and its MIME type. */
export function outputTypeOf(modalities: readonly unknown[], mimeType: unknown): ModelRequest['outputType'] {
  const asked = modalities.map((modality) => text(modality)?.toLowerCase());
  if (mimeType === 'application/json') return 'json';
  if (asked.includes('image')) return 'image';
  if (asked.includes('audio')) return 'speech';
  if (asked.includes('video')) return 'video';
  return asked.includes('text') || text(mimeType)?.startsWith('text/') ? 'text' : undefined;
}

/** Sums a list of counts by modality. A modality is a name or, with integer enums, its number. */
export function byModality(list: unknown): ModalityCounts | undefined {
  if (!Array.isArray(list)) return undefined;
  const counts: ModalityCounts = {};
  for (const entry of items(list).map(fields)) {
    const name = text(entry.modality)?.toLowerCase() ?? MODALITY_NUMBERS[count(entry.modality) ?? 0];
    if (name !== 'text' && name !== 'image' && name !== 'audio') continue;
    counts[name] = (counts[name] ?? 0) + (count(entry.tokenCount) ?? count(entry.tokens) ?? 0);
  }
  return counts;
}

const MODALITY_NUMBERS = ['unspecified', 'text', 'image', 'video', 'audio'];
