import { MAX_LABEL_BYTES, MAX_LABEL_VALUES } from '../runtime/limits';
import { copyBytes, fitsBytes } from '../runtime/text';

const MAX_SERVED = MAX_LABEL_VALUES * 0.4;
const MAX_REFUSED = MAX_LABEL_VALUES * 0.1;

/**
 * Which of the names that callers choose may be metric labels. Together they get half of a label's values,
 * and names that no upstream has served get little of that, so that a flood of them displaces nothing.
 */
export class CallerLabels {
  readonly #served = new Set<string>();
  readonly #refused = new Set<string>();

  admits(name: string, wasServed: boolean): boolean {
    if (this.#served.has(name)) return true;
    const names = wasServed ? this.#served : this.#refused;
    const hasRoom = names.size < (wasServed ? MAX_SERVED : MAX_REFUSED);
    if (hasRoom && fitsBytes(name, MAX_LABEL_BYTES)) names.add(copyBytes(name, MAX_LABEL_BYTES));
    return names.has(name) || this.#refused.has(name);
  }
}
