// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { InputMessages, OutputMessages } from '../content';
import type { BuilderDefinition, SpanDefinition } from '../definitions';
import * as field from '../fields';
import * as metric from '../metrics';

export interface InvokeWorkflowContent<Custom = never> {
  /**
   * The messages sent to the model, oldest first.
   *
   * `gen_ai.input.messages`: Opt-in.
   */
  inputMessages?: InputMessages<Custom> | null | undefined;
  /**
   * What the model answered, as one message for each choice.
   *
   * `gen_ai.output.messages`: Opt-in.
   */
  outputMessages?: OutputMessages<Custom> | null | undefined;
}

/** What `set`, `end`, `fail` and `cancel` accept. */
export interface InvokeWorkflowUpdate<Custom = never> {
  /**
   * The session or thread that the call is part of. Never make one up.
   *
   * `gen_ai.conversation.id`: Required when the library or the application has one.
   */
  conversationId?: string | null | undefined;
  /**
   * The application's own fixed name for the workflow; not the name of a framework's class.
   *
   * `gen_ai.workflow.name`: Required when it has one.
   */
  workflowName?: string | null | undefined;
  /** The opt-in attributes. Called at once if something will read them, and otherwise never. */
  content?: (() => InvokeWorkflowContent<Custom> | null | undefined) | null | undefined;
}

/** What `start` and `run` accept. */
export interface InvokeWorkflowStart<Custom = never> extends InvokeWorkflowUpdate<Custom> {
  /**
   * The application's own fixed name for the workflow; not the name of a framework's class.
   *
   * `gen_ai.workflow.name`: Required when it has one.
   */
  workflowName: string | null | undefined;
}

export interface InvokeWorkflowTypes {
  values: InvokeWorkflowStart<unknown>;
  update: InvokeWorkflowUpdate<unknown>;
  content: InvokeWorkflowContent;
  rules: never;
  kinds: 'internal';
}

/** `gen_ai.invoke_workflow.internal` */
export const invokeWorkflowSpan: SpanDefinition = {
  kinds: ['internal'],
  names: [[field.operationName, ' ', field.workflowName], [field.operationName]],
  attributes: [field.errorType, field.conversationId, field.operationName, field.workflowName],
  optIn: [field.inputMessages, field.outputMessages],
  inherits: [field.conversationId],
  metrics: [metric.invokeWorkflowDuration],
};

export const invokeWorkflow: BuilderDefinition = {
  span: invokeWorkflowSpan,
  fixed: [[field.operationName, 'invoke_workflow']],
};
