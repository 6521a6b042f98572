// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { ToolCallArguments, ToolCallResult } from '../content';
import type { BuilderDefinition, SpanDefinition } from '../definitions';
import * as field from '../fields';
import { executeToolSpan } from './execute-tool';

export interface LoadSkillContent {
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
export interface LoadSkillUpdate {
  /**
   * The session or thread that the call is part of. Never make one up.
   *
   * `gen_ai.conversation.id`: Required when the library or the application has one.
   */
  conversationId?: string | null | undefined;
  /**
   * What the skill says that it is for.
   *
   * `gen_ai.skill.description`: Recommended.
   */
  skillDescription?: string | null | undefined;
  /**
   * Where the skill comes from. Credentials in it are redacted.
   *
   * `gen_ai.skill.source.uri`: Recommended.
   */
  skillSourceUri?: string | null | undefined;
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
  content?: (() => LoadSkillContent | null | undefined) | null | undefined;
}

/** What `start` and `run` accept. */
export interface LoadSkillStart extends LoadSkillUpdate {
  /**
   * The name by which people know the agent.
   *
   * `gen_ai.agent.name`: Required when known.
   */
  agentName?: string | null | undefined;
  /**
   * Which skill is used.
   *
   * `gen_ai.skill.name`: Required when known.
   */
  skillName?: string | null | undefined;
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

export interface LoadSkillTypes {
  values: LoadSkillStart;
  update: LoadSkillUpdate;
  content: LoadSkillContent;
  rules: never;
  kinds: 'internal';
}

/** `gen_ai.execute_tool.load_skill.internal` */
export const loadSkillSpan: SpanDefinition = {
  ...executeToolSpan,
  names: [
    [field.operationName, ' ', field.toolName, ' ', field.skillName],
    [field.operationName, ' ', field.toolName],
    [field.operationName],
  ],
  attributes: [...executeToolSpan.attributes, field.skillDescription, field.skillName, field.skillSourceUri],
};

export const loadSkill: BuilderDefinition = {
  span: loadSkillSpan,
  fixed: [[field.operationName, 'execute_tool']],
};
