// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { SystemInstructions } from '../content';
import type { BuilderDefinition, Needs, SpanDefinition } from '../definitions';
import type { ProviderName } from '../enums';
import * as event from '../events';
import * as field from '../fields';
import * as metric from '../metrics';

export interface CreateAgentContent<Custom = never> {
  /**
   * Instructions that the API takes apart from the messages.
   *
   * `gen_ai.system_instructions`: Opt-in.
   */
  systemInstructions?: SystemInstructions<Custom> | null | undefined;
}

/** What `set`, `end`, `fail` and `cancel` accept. */
export interface CreateAgentUpdate<Custom = never> {
  /**
   * What the agent is for, in the application's words.
   *
   * `gen_ai.agent.description`: Required when known.
   */
  agentDescription?: string | null | undefined;
  /**
   * The lasting id that a provider gave to a hosted agent; not the id of an object in memory.
   *
   * `gen_ai.agent.id`: Required when the agent has one.
   */
  agentId?: string | null | undefined;
  /**
   * Which version of the agent this is.
   *
   * `gen_ai.agent.version`: Required when known.
   */
  agentVersion?: string | null | undefined;
  /** The opt-in attributes. Called at once if something will read them, and otherwise never. */
  content?: (() => CreateAgentContent<Custom> | null | undefined) | null | undefined;
}

/** What `start` and `run` accept. */
export interface CreateAgentStart<Custom = never> extends CreateAgentUpdate<Custom> {
  /**
   * The name by which people know the agent.
   *
   * `gen_ai.agent.name`: Required when known.
   */
  agentName: string | null | undefined;
  /**
   * Whose API is called, as far as the instrumentation can tell.
   *
   * `gen_ai.provider.name`: Required.
   */
  providerName: ProviderName;
  /**
   * The model, exactly as the request names it.
   *
   * `gen_ai.request.model`: Required when known.
   */
  requestModel?: string | null | undefined;
  /**
   * Host name or IP address of the server.
   *
   * `server.address`: Recommended.
   */
  serverAddress?: string | null | undefined;
  /**
   * Port of the server.
   *
   * `server.port`: Required with the server's address.
   */
  serverPort?: number | null | undefined;
}

export interface CreateAgentTypes {
  values: CreateAgentStart<unknown>;
  update: CreateAgentUpdate<unknown>;
  content: CreateAgentContent;
  rules: Needs<'serverAddress', 'serverPort'>;
  kinds: 'client';
}

/** `gen_ai.create_agent.client` */
export const createAgentSpan: SpanDefinition = {
  kinds: ['client'],
  names: [[field.operationName, ' ', field.agentName], [field.operationName]],
  attributes: [
    field.errorType,
    field.agentDescription,
    field.agentId,
    field.agentName,
    field.agentVersion,
    field.operationName,
    field.providerName,
    field.requestModel,
    field.serverAddress,
    field.serverPort,
  ],
  optIn: [field.systemInstructions],
  metrics: [metric.clientOperationDuration],
  exceptionEvent: event.clientOperationException,
};

export const createAgent: BuilderDefinition = {
  span: createAgentSpan,
  fixed: [[field.operationName, 'create_agent']],
};
