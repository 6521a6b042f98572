// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

export type * from './enums';

/** The name under which the gateway knows this exporter. */
export const ATTR_AISIX_EXPORTER_NAME = 'aisix.exporter_name';

/** The kind of request. */
export const ATTR_AISIX_OPERATION = 'aisix.operation';

/** The gateway's id for the request, the same on all its spans. */
export const ATTR_AISIX_REQUEST_ID = 'aisix.request_id';
