// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { BuilderDefinition, SpanDefinition } from '../definitions';
import * as field from '../fields';

/** What `set`, `end`, `fail` and `cancel` accept. */
export type PlanUpdate = object;

/** What `start` and `run` accept. */
export interface PlanStart extends PlanUpdate {
  /**
   * The name by which people know the agent.
   *
   * `gen_ai.agent.name`: Required when known.
   */
  agentName: string | null | undefined;
}

export interface PlanTypes {
  values: PlanStart;
  update: PlanUpdate;
  content: never;
  rules: never;
  kinds: 'internal';
}

/** `gen_ai.plan.internal` */
export const planSpan: SpanDefinition = {
  kinds: ['internal'],
  names: [[field.operationName, ' ', field.agentName], [field.operationName]],
  attributes: [field.errorType, field.agentName, field.operationName],
  inherits: [field.agentName],
};

export const plan: BuilderDefinition = { span: planSpan, fixed: [[field.operationName, 'plan']] };
