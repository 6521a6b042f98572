import { fields, items, type JsonObject, text } from '../core/json';
import { blobPart, filePart, genericPart, type Part, textPart, toolDefinition, urlPart } from '../core/parts';
import type { Prompt, PromptOptions } from '../core/prompt';

/** A content part of Chat Completions or of Responses. */
export function readPart(part: JsonObject, options?: PromptOptions): Part | undefined {
  switch (part.type) {
    case 'text':
    case 'input_text':
    case 'output_text':
      return textPart(part.text);
    case 'image_url':
    case 'input_image': {
      const url = urlOf(part.image_url);
      const image = urlPart('image', url) ?? filePart('image', part.file_id);
      // A gateway's placeholder states the length of the whole URL.
      return image?.type === 'blob' && options?.corePartsOnly ? { ...image, content: url } : image;
    }
    case 'input_audio': {
      const audio = fields(part.input_audio);
      const format = text(audio.format);
      return blobPart('audio', format && `audio/${format}`, text(part.input_audio) ?? audio.data);
    }
    default:
      return (options?.corePartsOnly ? undefined : readRarerPart(part)) ?? genericPart(part);
  }
}

function readRarerPart(part: JsonObject): Part | undefined {
  switch (part.type) {
    case 'file':
      return readFile(fields(part.file ?? part));
    case 'input_file':
      return readFile(part);
    case 'document_url':
      return urlPart('document', urlOf(part.document_url));
    case 'audio_url':
      return urlPart('audio', urlOf(part.audio_url));
    case 'video_url':
      return urlPart('video', urlOf(part.video_url));
    case 'refusal':
      return typeof part.refusal === 'string' ? { type: 'refusal', content: part.refusal } : undefined;
    case 'thinking':
    case 'reasoning':
      return textPart(reasoningOf(part), 'reasoning');
    default:
      return undefined;
  }
}

function urlOf(value: unknown): unknown {
  return typeof value === 'string' ? value : fields(value).url;
}

function readFile(file: JsonObject): Part | undefined {
  const data = text(file.file_data);
  if (data === undefined) return filePart('document', file.file_id) ?? urlPart('document', file.file_url);
  return /^(data|https?):/i.test(data) ? urlPart(undefined, data) : blobPart('document', undefined, data);
}

/** The text of a `thinking` part (Mistral) or a `reasoning` part (Databricks). */
export function reasoningOf(part: JsonObject): string {
  const nested = part.thinking ?? part.summary ?? part.text;
  if (typeof nested === 'string') return nested;
  return items(nested)
    .map((piece) => text(fields(piece).text) ?? '')
    .join('');
}

/** Chat wraps a definition in a field named after its type; Responses does not, and has namespaces. */
export function readTools(tools: unknown, prompt: Prompt): void {
  const listed = items(tools).flatMap((tool) =>
    fields(tool).type === 'namespace' && !prompt.corePartsOnly ? items(fields(tool).tools) : [tool],
  );
  for (const tool of listed.map(fields)) {
    const wrapped = tool.function ?? (prompt.corePartsOnly ? undefined : tool.custom);
    const { name, description, parameters } = fields(wrapped ?? tool);
    // Mistral's client leaves out the default type.
    const type = tool.type ?? (tool.function && !prompt.corePartsOnly ? 'function' : undefined);
    prompt.addTool(toolDefinition(type, name ?? prompt.toolName(tool), description, parameters));
  }
}
