import { fields, items, type JsonObject, text } from '../core/json';
import {
  blobPart,
  type Part,
  serverCallPart,
  serverResponsePart,
  textPart,
  toolCallPart,
  toolResponsePart,
  urlPart,
} from '../core/parts';

const MEDIA = ['image', 'video', 'audio', 'document'];

const DOCUMENT_TYPES: Readonly<Record<string, string>> = {
  pdf: 'application/pdf',
  csv: 'text/csv',
  html: 'text/html',
  txt: 'text/plain',
  md: 'text/markdown',
  doc: 'application/msword',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  xls: 'application/vnd.ms-excel',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

/** A Converse content block: an object whose one key names its kind. */
export function readBlock(block: JsonObject): Part | undefined | null {
  if (block.text !== undefined) return textPart(block.text);
  if (block.cachePoint) return null;
  if (block.reasoningContent) {
    return textPart(fields(fields(block.reasoningContent).reasoningText).text, 'reasoning') ?? null;
  }
  if (block.toolUse) {
    const { toolUseId, name, input } = fields(block.toolUse);
    const tool = serverToolOf(fields(block.toolUse));
    return tool
      ? serverCallPart(toolUseId, name, tool, { arguments: input })
      : toolCallPart(toolUseId, name, input);
  }
  if (block.toolResult) return readToolResult(fields(block.toolResult));
  if (block.citationsContent) {
    const pieces = items(fields(block.citationsContent).content);
    return textPart(pieces.map((piece) => text(fields(piece).text) ?? '').join(''));
  }
  const guarded = fields(block.guardContent);
  if (guarded.text) return textPart(fields(guarded.text).text);
  const media = readMedia(guarded.image ? guarded : block);
  if (media) return media;
  const [kind] = Object.keys(block);
  return kind === undefined ? undefined : { ...block, type: kind };
}

/** The kind of tool, if Bedrock runs this call itself. */
export function serverToolOf(toolUse: JsonObject): string | undefined {
  return toolUse.type === 'server_tool_use' ? (text(toolUse.name) ?? toolUse.type) : undefined;
}

/** Only the result of a tool that Bedrock ran has a type. */
export function readToolResult({ toolUseId, type, content, status }: JsonObject): Part {
  const tool = text(type);
  // Media inside a result becomes parts too, so that its bytes are known for what they are.
  const pieces = Array.isArray(content) ? content.map((piece) => readMedia(fields(piece)) ?? piece) : content;
  return tool
    ? serverResponsePart(toolUseId, tool, { content: pieces, status })
    : toolResponsePart(toolUseId, pieces);
}

function readMedia(block: JsonObject): Part | undefined {
  const modality = MEDIA.find((kind) => block[kind]);
  if (modality === undefined) return undefined;
  const media = fields(block[modality]);
  const source = fields(media.source);
  if (source.text !== undefined) return textPart(source.text);
  const format = text(media.format);
  const mimeType = format && (modality === 'document' ? DOCUMENT_TYPES[format] : `${modality}/${format}`);
  return (
    blobPart(modality, mimeType, source.bytes) ?? urlPart(modality, fields(source.s3Location).uri, mimeType)
  );
}
