import { isRecord } from '../../runtime/guard';
import { fields, type JsonObject, text } from './json';
import { type Message, type Part, type ToolDefinition, withExplicitArguments } from './parts';

export interface PromptOptions {
  /**
   * Convert only text, reasoning, function calls, their results and common media, as a gateway does.
   * Any other typed part is copied whole, and tools without a name are skipped.
   */
  readonly corePartsOnly?: boolean;
}

/** Converts one wire part; `undefined` when it lacks what its type needs, `null` when it holds no content. */
export type PartReader = (part: JsonObject, prompt: Prompt) => Part | undefined | null;

/** A request's content in the conventions' form. What does not convert is left out. */
export class Prompt {
  readonly messages: Message[] = [];
  systemInstructions: Part[] = [];
  readonly toolDefinitions: ToolDefinition[] = [];
  /** The values for a stored prompt template. */
  variables: Record<string, string> | undefined;
  /** False when something was left out: a missing list, a message with no role, a part with no text. */
  clean = true;
  readonly corePartsOnly: boolean;

  constructor(options?: PromptOptions) {
    this.corePartsOnly = options?.corePartsOnly === true;
  }

  /** The objects in a list that must be there. */
  list(value: unknown): JsonObject[] {
    const objects = Array.isArray(value) ? value.filter(isRecord) : [];
    if (!Array.isArray(value) || objects.length < value.length) this.clean = false;
    return objects;
  }

  /** Content that is a string or a list of parts. */
  parts(content: unknown, readPart: PartReader): Part[] {
    if (typeof content === 'string') return [{ type: 'text', content }];
    const parts: Part[] = [];
    for (const part of this.list(content)) this.addPart(parts, readPart(part, this));
    return parts;
  }

  /** A stored template's variables, each a string or an object with `text`. */
  readVariables(value: unknown): void {
    const variables = Object.entries(fields(value)).flatMap(([name, given]) => {
      const content = typeof given === 'string' ? given : text(fields(given).text);
      return content === undefined ? [] : [[name, content] as const];
    });
    if (variables.length > 0) this.variables = Object.fromEntries(variables);
  }

  addPart(parts: Part[], part: Part | undefined | null): Part[] {
    if (part) parts.push(this.corePartsOnly ? withExplicitArguments(part) : part);
    else if (part === undefined) this.clean = false;
    return parts;
  }

  addMessage(role: unknown, parts: Part[], name?: unknown): void {
    if (typeof role !== 'string') this.clean = false;
    else this.messages.push(text(name) ? { role, parts, name: text(name) } : { role, parts });
  }

  addTool(definition: ToolDefinition | undefined): void {
    if (definition) this.toolDefinitions.push(definition);
  }

  /** A tool's name; a built-in tool has none and goes by its type. */
  toolName(tool: unknown): unknown {
    const { name, type } = fields(tool);
    return name ?? (this.corePartsOnly || type === 'function' ? undefined : type);
  }
}
