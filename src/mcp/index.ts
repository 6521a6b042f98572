export type { TransportOptions } from './options';
export { instrumentTransport, type McpTransport } from './transport';
