// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { EntityDefinition, Typed } from './definitions';
import * as field from './fields';

export interface MainAgentValues {
  /**
   * What the process's top-level agent is for.
   *
   * `gen_ai.main_agent.description`: Recommended.
   */
  mainAgentDescription?: string | null | undefined;
  /**
   * The id of the process's top-level agent, which must outlive the process.
   *
   * `gen_ai.main_agent.id`: Required.
   */
  mainAgentId: string;
  /**
   * The name by which people know the process's top-level agent.
   *
   * `gen_ai.main_agent.name`: Recommended.
   */
  mainAgentName?: string | null | undefined;
}

export interface MainAgentTypes {
  values: MainAgentValues;
  content: never;
  rules: never;
}

export const mainAgent: EntityDefinition = {
  identity: [field.mainAgentId],
  attributes: [field.mainAgentDescription, field.mainAgentId, field.mainAgentName],
};

export interface EntityDefinitions {
  /**
   * The one top-level agent that this process runs.
   *
   * `gen_ai.main_agent`.
   */
  readonly mainAgent: Typed<EntityDefinition, MainAgentTypes>;
}

export const entityDefinitions: EntityDefinitions = {
  mainAgent,
};
