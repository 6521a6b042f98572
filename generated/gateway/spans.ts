// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { BuilderDefinition, Typed } from '../definitions';
import type { LogicalTypes } from './spans/logical';
import { logical } from './spans/logical';

export * from './spans/logical';

export interface BuilderDefinitions {
  /**
   * All attempts of one request.
   *
   * `aisix.logical`: a CLIENT span named `aisix.logical`.
   */
  readonly logical: Typed<BuilderDefinition, LogicalTypes>;
}

export const builderDefinitions: BuilderDefinitions = {
  logical,
};
