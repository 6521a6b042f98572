export { instrumentFetch } from './instrument';
export type { FetchOptions } from './options';
