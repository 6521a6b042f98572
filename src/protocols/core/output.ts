import { MAX_DEPTH, MAX_HELD_BYTES, MAX_PARTS } from '../../runtime/limits';
import { cutToBytes } from '../../runtime/text';
import { GrowingText } from './growing-text';
import { fields, parseArguments, text } from './json';
import { OMITTED_MEDIA, type Part, serverCallPart, toolCallPart, withExplicitArguments } from './parts';

/** A long reasoning part must not crowd out the answer, so a reply may hold several parts at their limit. */
const FULL_PARTS_PER_REPLY = 8;
const MAX_NAME_BYTES = 1024;

/** Bounds the content that one reply holds. */
export class ContentBudget {
  /** Closed while content is not wanted, and while a skimmed body or event is read. */
  open: boolean;
  exceeded = false;
  room: number;
  partsLeft = MAX_PARTS;

  constructor(
    readonly partLimit: number,
    readonly corePartsOnly: boolean,
  ) {
    this.open = partLimit > 0;
    this.room = Math.min(partLimit * FULL_PARTS_PER_REPLY, Math.max(partLimit, MAX_HELD_BYTES));
  }
}

type TextKind = 'text' | 'reasoning' | 'refusal' | 'transcript' | 'compaction';

/** A part that may still grow. */
export interface Draft {
  readonly kind: TextKind | 'call' | 'whole';
  readonly key: unknown;
  /** Text, or a call's arguments as JSON text. */
  readonly text: GrowingText;
  /** The characters charged to the budget. */
  size: number;
  full: boolean;
  id?: string;
  name?: string;
  /** Set for a call that the provider runs itself. */
  serverType?: string;
  /** A call's arguments, where they came as a value. Streamed text replaces them. */
  value?: unknown;
  part?: Part;
}

/**
 * Assembles one choice's content. Protocols that number their blocks pass that number as `block`;
 * parts come out by block, and within a block in delivery order.
 */
export class Output {
  private readonly blocks = new Map<number, Draft[]>();

  constructor(private readonly budget: ContentBudget) {}

  /** Adds a fragment. It joins the block's last part if that has the same kind and key. */
  text(kind: TextKind, fragment: unknown, block = 0, key?: unknown): void {
    if (typeof fragment !== 'string' || fragment === '') return;
    if (this.budget.corePartsOnly && kind !== 'text' && kind !== 'reasoning') return;
    const last = this.last(block);
    const draft = last?.kind === kind && last.key === key ? last : this.open(kind, block, key);
    if (draft) this.append(draft, fragment);
  }

  /** Opens a tool call. `serverType` marks one that the provider runs itself. */
  openCall(block = 0, key?: unknown, serverType?: string): Draft | undefined {
    if (serverType !== undefined && this.budget.corePartsOnly) return undefined;
    const draft = this.open('call', block, key);
    if (draft) draft.serverType = serverType;
    return draft;
  }

  /** The block's latest call, or its latest one that passes `test`. */
  findCall(block = 0, test?: (call: Draft) => boolean): Draft | undefined {
    return this.blocks.get(block)?.findLast((draft) => draft.kind === 'call' && (test?.(draft) ?? true));
  }

  /** Adds to a call. The first id and name win; `args` is a fragment of JSON text or the whole value. */
  feedCall(call: Draft | undefined, id: unknown, name: unknown, args: unknown): void {
    if (!call) return;
    call.id ??= shortName(id);
    call.name ??= shortName(name);
    if (typeof args === 'string') this.append(call, args);
    else if (args !== undefined && args !== null && this.charge(call, args)) call.value = args;
  }

  /** Adds a part that arrives whole. Inline media gives up its bytes, which no span would carry. */
  add(part: Part | undefined | null, block = 0): void {
    if (!part) return;
    const { type, content, id, name, arguments: args } = fields(part);
    if (type === 'text' || type === 'reasoning' || type === 'refusal') this.text(type, content, block);
    else if (type === 'tool_call') this.feedCall(this.openCall(block), id, name, args);
    else if (!this.budget.corePartsOnly)
      this.addWhole(type === 'blob' ? { ...part, content: OMITTED_MEDIA } : part, block);
  }

  /** Forgets a block, whose final form is about to be read. */
  clear(block: number): void {
    for (const draft of this.blocks.get(block) ?? []) {
      this.budget.room += draft.size;
      this.budget.partsLeft++;
    }
    this.blocks.delete(block);
  }

  /** Forgets every block: the final list of a response may number them differently from its stream. */
  clearAll(): void {
    for (const block of this.blocks.keys()) this.clear(block);
  }

  isEmpty(): boolean {
    return this.blocks.size === 0;
  }

  parts(): Part[] {
    const parts = [...this.blocks]
      .sort(([a], [b]) => a - b)
      .flatMap(([, drafts]) => drafts.flatMap((draft) => finish(draft) ?? []));
    return this.budget.corePartsOnly ? parts.map(withExplicitArguments) : parts;
  }

  last(block: number): Draft | undefined {
    const drafts = this.blocks.get(block);
    return drafts?.[drafts.length - 1];
  }

  private addWhole(part: Part, block: number): void {
    // Streamed audio arrives as many fragments of one blob.
    const previous = this.last(block)?.part;
    if (previous && isAudio(part) && isAudio(previous)) return;
    const draft = this.open('whole', block, undefined);
    if (draft && this.charge(draft, part)) draft.part = part;
  }

  private open(kind: Draft['kind'], block: number, key: unknown): Draft | undefined {
    if (this.budget.partsLeft === 0) {
      this.budget.exceeded = true;
      return undefined;
    }
    this.budget.partsLeft--;
    const draft: Draft = { kind, key, text: new GrowingText(), size: 0, full: false };
    const drafts = this.blocks.get(block);
    if (drafts) drafts.push(draft);
    else this.blocks.set(block, [draft]);
    return draft;
  }

  private append(draft: Draft, fragment: string): void {
    if (draft.full) return;
    const room = Math.max(0, Math.min(this.budget.partLimit - draft.text.length, this.budget.room));
    draft.full = fragment.length > room;
    const kept = draft.full ? cutToBytes(fragment, room) : fragment;
    this.budget.exceeded ||= draft.full;
    this.budget.room -= kept.length;
    draft.size += kept.length;
    draft.text.add(kept);
  }

  /** Charges a value to the budget, if it fits. */
  charge(draft: Draft, value: unknown): boolean {
    const left = roomAfter(value, this.budget.room, 0);
    if (left < 0) {
      this.budget.exceeded = true;
      return false;
    }
    draft.size += this.budget.room - left;
    this.budget.room = left;
    return true;
  }
}

function isAudio(part: Part): boolean {
  return part.type === 'blob' && fields(part).modality === 'audio';
}

function shortName(value: unknown): string | undefined {
  const name = text(value);
  return name && cutToBytes(name, MAX_NAME_BYTES);
}

/** What is left of `room` after roughly the value's size as JSON; stops as soon as that is negative. */
function roomAfter(value: unknown, room: number, depth: number): number {
  if (typeof value === 'string') return room - value.length - 2;
  if (typeof value !== 'object' || value === null) return room - 2;
  if (depth > 2 * MAX_DEPTH) return -1;
  let left = room - 2;
  for (const [key, item] of Object.entries(value)) {
    if (left < 0) break;
    left = roomAfter(item, left - key.length, depth + 1);
  }
  return left;
}

function finish(draft: Draft): Part | undefined {
  if (draft.kind === 'whole') return draft.part;
  const content = draft.text.value;
  if (draft.kind !== 'call') return content === '' ? undefined : { type: draft.kind, content };
  const args = content === '' ? draft.value : parseArguments(content);
  if (draft.serverType === undefined) return toolCallPart(draft.id, draft.name, args);
  return serverCallPart(draft.id, draft.name, draft.serverType, { arguments: args });
}
