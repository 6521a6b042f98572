// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { ToolCallArguments, ToolCallResult } from '../content';
import type { BuilderDefinition, SpanDefinition } from '../definitions';
import * as field from '../fields';
import * as metric from '../metrics';

export interface ExecuteToolContent {
  /**
   * What the tool was called with.
   *
   * `gen_ai.tool.call.arguments`: Opt-in.
   */
  toolCallArguments?: ToolCallArguments | null | undefined;
  /**
   * What the tool returned, if it succeeded.
   *
   * `gen_ai.tool.call.result`: Opt-in.
   */
  toolCallResult?: ToolCallResult | null | undefined;
}

/** What `set`, `end`, `fail` and `cancel` accept. */
export interface ExecuteToolUpdate {
  /**
   * The session or thread that the call is part of. Never make one up.
   *
   * `gen_ai.conversation.id`: Required when the library or the application has one.
   */
  conversationId?: string | null | undefined;
  /**
   * The id that the model gave to this tool call.
   *
   * `gen_ai.tool.call.id`: Recommended.
   */
  toolCallId?: string | null | undefined;
  /**
   * What the tool says that it does.
   *
   * `gen_ai.tool.description`: Recommended.
   */
  toolDescription?: string | null | undefined;
  /** The opt-in attributes. Called at once if something will read them, and otherwise never. */
  content?: (() => ExecuteToolContent | null | undefined) | null | undefined;
}

/** What `start` and `run` accept. */
export interface ExecuteToolStart extends ExecuteToolUpdate {
  /**
   * The name by which people know the agent.
   *
   * `gen_ai.agent.name`: Required when known.
   */
  agentName?: string | null | undefined;
  /**
   * Which tool is called.
   *
   * `gen_ai.tool.name`: Required.
   */
  toolName: string;
  /**
   * The sort of tool, such as `function`, `extension` or `datastore`.
   *
   * `gen_ai.tool.type`: Recommended.
   */
  toolType?: string | null | undefined;
}

export interface ExecuteToolTypes {
  values: ExecuteToolStart;
  update: ExecuteToolUpdate;
  content: ExecuteToolContent;
  rules: never;
  kinds: 'internal';
}

/** `gen_ai.execute_tool.internal` */
export const executeToolSpan: SpanDefinition = {
  kinds: ['internal'],
  role: 'tool',
  names: [[field.operationName, ' ', field.toolName], [field.operationName]],
  attributes: [
    field.errorType,
    field.agentName,
    field.conversationId,
    field.operationName,
    field.toolCallId,
    field.toolDescription,
    field.toolName,
    field.toolType,
  ],
  optIn: [field.toolCallArguments, field.toolCallResult],
  inherits: [field.agentName, field.conversationId],
  metrics: [metric.executeToolDuration],
};

export const executeTool: BuilderDefinition = {
  span: executeToolSpan,
  fixed: [[field.operationName, 'execute_tool']],
};
