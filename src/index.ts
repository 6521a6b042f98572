export type { Conventions } from '../generated/translations';
export type * from '../generated/types';
export { createGenAI } from './runtime/create';
export { resourceAttributes } from './runtime/entities';
export type { GenAIOptions } from './runtime/options';
export type * from './runtime/types/api';
export type { Content, ContentSource } from './runtime/types/content';
