export type { CallOptions, EventOf, StreamOptions, Traced } from './subject';
export { traceCall } from './trace-call';
export { traceStream } from './trace-stream';
