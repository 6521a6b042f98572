import type { Location } from './resolve/facts';

/** A fault in the spec or the overlay. The commands print its message, without a stack, and exit with 1. */
export class SpecError extends Error {
  constructor(at: Location, cause: string) {
    super(`${at.file}:${at.line}: ${cause}`);
  }
}
