import { outputMessages } from '../../../generated/fields';
import type { Layout } from '../layout';
import type { Settings } from '../options';
import { conform, requiring } from './conform';
import { isJsonObject, type Json, type JsonObject } from './copy';
import { normaliseFinishReason } from './finish-reason';

/** Content as the chosen conventions' schemas want it. `reasonOf` gives the raw finish reason of a choice. */
export function translateContent(
  content: JsonObject,
  { optIn }: Layout,
  { translation }: Settings,
  reasonOf?: (choice: number) => string | undefined,
): JsonObject {
  if (!translation) return content;
  const withReason = (message: Json, choice: number): Json => {
    const reason = reasonOf?.(choice) ?? 'stop';
    return isJsonObject(message)
      ? { ...message, finish_reason: message.finish_reason ?? normaliseFinishReason(reason, reason) }
      : message;
  };
  const translated = { ...content };
  for (const [name, { field }] of optIn) {
    const items = content[name];
    const members = translation.requiredMembers.find(([{ key }]) => key === field.key)?.[1];
    if (!members || !field.shape || !Array.isArray(items)) continue;
    translated[name] =
      conform(
        field === outputMessages ? items.map(withReason) : [...items],
        requiring(field.shape, members),
      ) ?? [];
  }
  return translated;
}
