import { type Attributes, type Context, type Span, SpanStatusCode, trace } from '@opentelemetry/api';
import {
  ATTR_ERROR_TYPE,
  ATTR_GEN_AI_OPERATION_NAME,
  ATTR_GEN_AI_TOOL_NAME,
  ATTR_MCP_METHOD_NAME,
  GEN_AI_OPERATION_NAME_VALUE_EXECUTE_TOOL,
} from '../../generated/attributes';
import { mcpClientSpan } from '../../generated/spans/mcp-client';
import { type Frame, frameOf } from '../runtime/frame';
import { Layout } from '../runtime/layout';
import type { Runtime } from '../runtime/runtime';
import type { Failure } from '../runtime/span/ending';
import type { Values } from '../runtime/types/content';

const wordsOf = (name: string): string => name.replace(/[^\p{L}\p{N}]/gu, '_');

/**
 * Frameworks put the server's name before the tool's, and replace what a model's API forbids in a name.
 * A single `_` or `-` joins the words of any name, so what stands before one has to show that it is the server.
 */
function isSameTool(outer: unknown, { toolName, serverName = '' }: CalledTool): boolean {
  if (outer === toolName) return true;
  if (typeof outer !== 'string' || !`_${wordsOf(outer)}`.endsWith(`_${wordsOf(toolName)}`)) return false;
  const prefix = outer.slice(0, -toolName.length).toLowerCase();
  if (/^$|^mcp[_-]|(?:__|[./:])$/.test(prefix)) return true;
  return `_${wordsOf(serverName.toLowerCase())}_`.includes(`_${wordsOf(prefix)}`);
}

interface CalledTool {
  readonly toolName: string;
  readonly serverName: string | undefined;
}

/** The tool spans that show an MCP request already. A retry gets a span of its own. */
const taken = /* @__PURE__ */ new WeakSet<object>();
const layouts = /* @__PURE__ */ new WeakMap<Runtime, Layout>();

/** An `execute_tool` span, ours or another library's, whose call an MCP request carries out. */
export class OuterTool {
  /** Whether this span is to show the request, which then has none of its own. */
  readonly showsRequest: boolean;
  readonly #runtime: Runtime;
  readonly #span: Span | undefined;
  /** Only our own spans have one. */
  readonly #frame: Frame | undefined;

  static find(runtime: Runtime, context: Context, called: CalledTool): OuterTool | undefined {
    const frame = frameOf(context);
    if (frame?.isOpen && isSameTool(frame.toolName, called)) {
      return new OuterTool(runtime, frame.toolSpan?.otelSpan, frame);
    }
    // The API cannot read attributes; the SDK's spans expose them.
    const span: (Span & { attributes?: Attributes }) | undefined = trace.getSpan(context);
    const attributes = span?.isRecording() ? span.attributes : undefined;
    const isOuterTool =
      attributes?.[ATTR_GEN_AI_OPERATION_NAME] === GEN_AI_OPERATION_NAME_VALUE_EXECUTE_TOOL &&
      attributes[ATTR_MCP_METHOD_NAME] === undefined &&
      isSameTool(attributes[ATTR_GEN_AI_TOOL_NAME], called);
    return isOuterTool ? new OuterTool(runtime, span, undefined) : undefined;
  }

  private constructor(runtime: Runtime, span: Span | undefined, frame: Frame | undefined) {
    this.#runtime = runtime;
    this.#span = span;
    this.#frame = frame;
    this.showsRequest = !frame || !taken.has(frame);
    if (frame) taken.add(frame);
  }

  /** Adds the request's attributes, and its content if the transport's own settings would record any. */
  set(values: Values): void {
    const runtime = this.#runtime;
    const { contentToSpans, onContent } = runtime.settings;
    if (contentToSpans || onContent) this.#frame?.toolSpan?.set({ content: values.content });
    if (!this.#span?.isRecording()) return;
    const layout = layouts.get(runtime) ?? new Layout(mcpClientSpan, (field) => runtime.keyOf(field));
    layouts.set(runtime, layout);
    layout.encode({ ...values, toolName: undefined }, [], this.#span);
  }

  /** Our own span takes the outcome of the last request when it ends, so a retry can still succeed. */
  conclude(failure: Failure | undefined): void {
    if (this.#frame) {
      this.#frame.failure = failure;
    } else if (failure && this.#span?.isRecording()) {
      this.#span.setAttribute(ATTR_ERROR_TYPE, failure.type).setStatus({ code: SpanStatusCode.ERROR });
    }
  }
}
