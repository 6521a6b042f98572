// Generated from spec/ by `npm run generate`. Do not edit.
// Pin: https://github.com/open-telemetry/semantic-conventions-genai at 06ec68e722c4.

import type { Field } from '../definitions';

export const exporterName: Field = { key: 'aisix.exporter_name', name: 'exporterName' };
export const operation: Field = { key: 'aisix.operation', name: 'operation' };
export const requestId: Field = { key: 'aisix.request_id', name: 'requestId' };
