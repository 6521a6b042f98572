import type { ChatMessage, ToolDefinitions } from '../../../generated/content';
import { isRecord } from '../../runtime/guard';
import { fields, type JsonObject, text } from './json';

/** Admits the schemas' generic parts, which carry what a provider has and the conventions do not name. */
export type Custom = Record<string, unknown>;
export type Message = ChatMessage<Custom>;
export type Part = Message['parts'][number];
export type ToolDefinition = ToolDefinitions<Custom>[number];

/** Stands for a blob's bytes where they were not kept. */
export const OMITTED_MEDIA = '[omitted]';

export function textPart(content: unknown, type: 'text' | 'reasoning' = 'text'): Part | undefined {
  return typeof content === 'string' ? { type, content } : undefined;
}

export function toolCallPart(id: unknown, name: unknown, args: unknown): Part | undefined {
  const toolName = text(name);
  if (toolName === undefined) return undefined;
  return { type: 'tool_call', id: text(id), name: toolName, arguments: args };
}

/** A gateway writes the arguments of a call that has none as `null`. */
export function withExplicitArguments(part: Part): Part {
  return part.type === 'tool_call' ? { ...part, arguments: fields(part).arguments ?? null } : part;
}

export function toolResponsePart(id: unknown, response: unknown): Part {
  return { type: 'tool_call_response', id: text(id), response: response ?? null };
}

/** A tool that the provider runs itself. `type` says which kind of tool `details` describes. */
export function serverCallPart(id: unknown, name: unknown, type: string, details: JsonObject): Part {
  return {
    type: 'server_tool_call',
    id: text(id),
    name: text(name) ?? type,
    server_tool_call: { ...details, type },
  };
}

export function serverResponsePart(id: unknown, type: string, details: JsonObject): Part {
  return { type: 'server_tool_call_response', id: text(id), server_tool_call_response: { ...details, type } };
}

export function compactionPart(id: unknown, content: unknown): Part {
  return { type: 'compaction', id: text(id), content: text(content) };
}

/** Any other typed part, copied whole. */
export function genericPart(part: JsonObject): Part | undefined {
  const type = text(part.type);
  return type === undefined ? undefined : { ...part, type };
}

export function modalityOf(mimeType: unknown): string {
  return /^(image|audio|video)\//.exec(text(mimeType) ?? '')?.[1] ?? 'document';
}

export function blobPart(modality: string, mimeType: unknown, data: unknown): Part | undefined {
  if (data === undefined || data === null) return undefined;
  // A client library's objects hold bytes where the wire holds base64.
  const content = typeof data === 'string' ? data : OMITTED_MEDIA;
  return { type: 'blob', modality, mime_type: text(mimeType), content };
}

/** Long or padded, unlike a name such as `files/abc`. A URL or a file name soon has a colon or a dot. */
const BASE64 = /^(?:[\w+/\s-]{64}[\w+/\s=-]*|[\w+/-]+==?)$/;

/**
 * A `data:` URL is inline media, as is the bare base64 that some vendors take in a URL's place. Anything else
 * is a reference. Without a modality, the MIME type gives it.
 */
export function urlPart(modality: string | undefined, url: unknown, mimeType?: unknown): Part | undefined {
  if (typeof url !== 'string') return undefined;
  const inline = /^\s*data:(?:([^;,]{0,255})[^,]{0,255},)?/i.exec(url);
  if (inline || BASE64.test(url.slice(0, 1024))) {
    const type = text(inline?.[1]) ?? mimeType;
    return blobPart(modality ?? modalityOf(type), type, url.slice(inline?.[0].length));
  }
  return { type: 'uri', modality: modality ?? modalityOf(mimeType), mime_type: text(mimeType), uri: url };
}

export function filePart(modality: string, fileId: unknown): Part | undefined {
  const id = text(fileId);
  return id === undefined ? undefined : { type: 'file', modality, file_id: id };
}

export function toolDefinition(
  type: unknown,
  name: unknown,
  description?: unknown,
  parameters?: unknown,
): ToolDefinition | undefined {
  const toolType = text(type);
  const toolName = text(name);
  if (toolType === undefined || toolName === undefined) return undefined;
  return {
    type: toolType,
    name: toolName,
    description: typeof description === 'string' ? description : undefined,
    parameters: isRecord(parameters) ? parameters : undefined,
  };
}
