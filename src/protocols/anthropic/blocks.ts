import { fields, type JsonObject, text } from '../core/json';
import {
  blobPart,
  compactionPart,
  filePart,
  genericPart,
  type Part,
  serverCallPart,
  serverResponsePart,
  textPart,
  toolCallPart,
  toolResponsePart,
  urlPart,
} from '../core/parts';
import type { PromptOptions } from '../core/prompt';

/** A content block, of a request or of a response. */
export function readBlock(block: JsonObject, options?: PromptOptions): Part | undefined | null {
  switch (block.type) {
    case 'text':
      return textPart(block.text);
    case 'thinking':
      return textPart(block.thinking, 'reasoning');
    case 'tool_use':
      return toolCallPart(block.id, block.name, block.input);
    case 'tool_result':
      return toolResponsePart(block.tool_use_id, block.content);
    case 'image':
    case 'document': {
      const source = fields(block.source);
      if (source.type === 'base64') return blobPart(block.type, source.media_type, source.data);
      if (source.type === 'url') return urlPart(block.type, source.url);
      if (source.type === 'file' && !options?.corePartsOnly) return filePart(block.type, source.file_id);
      return genericPart(block);
    }
    default:
      return options?.corePartsOnly ? genericPart(block) : readRarerBlock(block);
  }
}

function readRarerBlock(block: JsonObject): Part | undefined | null {
  const type = text(block.type) ?? '';
  if (type === 'redacted_thinking') return null;
  if (type === 'compaction') return compactionPart(undefined, block.content);
  if (type === 'container_upload') return filePart('document', block.file_id);
  const tool = serverToolOf(block);
  if (tool) return serverCallPart(block.id, block.name, tool, { arguments: block.input });
  if (!type.endsWith('_tool_result')) return genericPart(block);
  const { content, is_error } = block;
  return serverResponsePart(block.tool_use_id, type.replace(/_tool_result$/, ''), { content, is_error });
}

/** The kind of tool, if the block is a call that Anthropic runs itself. */
export function serverToolOf(block: JsonObject): string | undefined {
  if (block.type === 'mcp_tool_use') return 'mcp';
  return block.type === 'server_tool_use' ? (text(block.name) ?? block.type) : undefined;
}
