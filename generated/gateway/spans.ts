// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { BuilderDefinition, Typed } from '../definitions';
import type { CarrierTypes } from './spans/carrier';
import { carrier } from './spans/carrier';
import type { LogicalTypes } from './spans/logical';
import { logical } from './spans/logical';
import type { ServerTypes } from './spans/server';
import { server } from './spans/server';

export * from './spans/carrier';
export * from './spans/logical';
export * from './spans/server';

export interface BuilderDefinitions {
  /**
   * One attempt, one call or one event: the only span with usage and content.
   *
   * `aisix.carrier`: a CLIENT or SERVER span named `{mcp.method.name} {gen_ai.tool.name}`, else `{mcp.method.name}`, else `{gen_ai.operation.name} {gen_ai.agent.name}`, else `{gen_ai.operation.name} {aisix.passthrough.route_name}`, else `{gen_ai.operation.name} {gen_ai.request.model}`, else `{gen_ai.operation.name}`, else `unknown`.
   */
  readonly carrier: Typed<BuilderDefinition, CarrierTypes>;
  /**
   * All attempts of one request. It is named like the last of them.
   *
   * `aisix.logical`: a CLIENT span named `aisix.logical`.
   */
  readonly logical: Typed<BuilderDefinition, LogicalTypes>;
  /**
   * One request, from its arrival to the end of its response.
   *
   * `aisix.server`: a SERVER span named `{http.request.method} {http.route}`, else `{http.request.method}`.
   */
  readonly server: Typed<BuilderDefinition, ServerTypes>;
}

export const builderDefinitions: BuilderDefinitions = {
  carrier,
  logical,
  server,
};
