export * from '../../generated/gateway/attributes';
export { createGateway } from './create';
export { forwardHeaders } from './headers';
export type * from './types';
