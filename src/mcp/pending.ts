import type { RpcId } from '../protocols/json-rpc/message';
import type { Operation } from './operation';

/** For each direction. A peer that never answers must not fill the memory. */
const MAX_PENDING_REQUESTS = 10_000;

/** The operations of one direction that have not ended. Requests go by their id, notifications by themselves. */
export class Pending {
  readonly #operations = new Map<RpcId | Operation, Operation>();

  /** An operation whose id is used again, or the oldest of too many, can no longer be paired, and is cancelled. */
  add(id: RpcId | undefined, operation: Operation): void {
    const operations = this.#operations;
    const key = id ?? operation;
    this.take(key)?.cancel();
    if (operations.size >= MAX_PENDING_REQUESTS) this.take(operations.keys().next().value)?.cancel();
    operations.set(key, operation);
  }

  take(key: RpcId | Operation | undefined): Operation | undefined {
    if (key === undefined) return undefined;
    const operation = this.#operations.get(key);
    this.#operations.delete(key);
    return operation;
  }

  /** Forgets `operation`, unless its id has since been given to another. */
  drop(id: RpcId | undefined, operation: Operation): void {
    if (this.#operations.get(id ?? operation) === operation) this.#operations.delete(id ?? operation);
  }

  takeAll(): Operation[] {
    const operations = [...this.#operations.values()];
    this.#operations.clear();
    return operations;
  }
}
