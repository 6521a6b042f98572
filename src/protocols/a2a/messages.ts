// The Agent2Agent protocol over JSON-RPC, in its versions 0.3 and 1.0.

import type { A2aTaskState } from '../../../generated/gateway/enums';
import { fields, items, type JsonObject, text } from '../core/json';
import type { RpcCall } from '../json-rpc/message';

/** The method of version 0.3, by that of 1.0. */
const METHODS: Readonly<Record<string, string>> = {
  SendMessage: 'message/send',
  SendStreamingMessage: 'message/stream',
  GetTask: 'tasks/get',
  ListTasks: 'tasks/list',
  CancelTask: 'tasks/cancel',
  SubscribeToTask: 'tasks/resubscribe',
  CreateTaskPushNotificationConfig: 'tasks/pushNotificationConfig/set',
  GetTaskPushNotificationConfig: 'tasks/pushNotificationConfig/get',
  DeleteTaskPushNotificationConfig: 'tasks/pushNotificationConfig/delete',
  ListTaskPushNotificationConfigs: 'tasks/pushNotificationConfig/list',
  GetExtendedAgentCard: 'agent/getAuthenticatedExtendedCard',
};

const STATES = /^(?:submitted|working|(?:input|auth)-required|completed|canceled|failed|rejected)$/;

/** What a request, a response or a stream event says of its task. */
export interface A2aFacts {
  readonly taskId: string | undefined;
  readonly contextId: string | undefined;
  /** What was said, without files and data. */
  readonly text: string;
}

export interface A2aCall extends A2aFacts {
  /** The method's name in version 0.3. */
  readonly operation: string | undefined;
  /** The version that has this method. */
  readonly version: '0.3' | '1.0' | undefined;
}

export interface A2aResult extends A2aFacts {
  readonly state: A2aTaskState | undefined;
  /** `text` is a part of the agent's answer, and no note on its progress. */
  readonly isAnswer: boolean;
  /** `text` goes on where the last answer stopped. */
  readonly continues: boolean;
}

const joined = (texts: readonly (string | undefined)[]): string => texts.filter(Boolean).join('\n');

const textOf = (holder: unknown): string =>
  joined(items(fields(holder).parts).map((part) => text(fields(part).text)));

export function readA2aCall({ method, params }: RpcCall): A2aCall {
  const renamed = Object.hasOwn(METHODS, method) ? METHODS[method] : undefined;
  // Version 0.3 cannot list tasks.
  const isOld = method !== METHODS.ListTasks && Object.values(METHODS).includes(method);
  const message = fields(params.message);
  return {
    operation: isOld ? method : renamed,
    version: isOld ? '0.3' : renamed === undefined ? undefined : '1.0',
    taskId: text(message.taskId) ?? text(params.taskId) ?? text(params.id),
    contextId: text(message.contextId) ?? text(params.contextId),
    text: textOf(message),
  };
}

function stateOf(status: JsonObject): A2aTaskState | undefined {
  if (status.state === undefined || status.state === null) return undefined;
  const state = (text(status.state) ?? '')
    .replace(/^TASK_STATE_/, '')
    .toLowerCase()
    .replaceAll('_', '-');
  return STATES.test(state) ? state : 'unknown';
}

/** A task, a message or an update. Version 1.0 wraps each in a member named after its kind. */
export function readA2aResult(value: unknown): A2aResult {
  const outer = fields(value);
  const result = fields(outer.task ?? outer.message ?? outer.statusUpdate ?? outer.artifactUpdate ?? outer);
  const status = fields(result.status);
  const isTask = result.status !== undefined || result.kind === 'task' || outer.task !== undefined;
  const answer = joined([result, result.artifact, ...items(result.artifacts)].map(textOf));
  return {
    taskId: text(result.taskId) ?? (isTask ? text(result.id) : undefined),
    contextId: text(result.contextId),
    state: stateOf(status),
    text: answer || textOf(status.message),
    isAnswer: answer !== '',
    continues: result.append === true,
  };
}
