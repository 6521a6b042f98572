import type { Attributes, AttributeValue } from '@opentelemetry/api';
import { ERROR_TYPE_VALUE_OTHER } from '../../../generated/attributes';
import { MAX_LABEL_BYTES, MAX_LABEL_VALUES } from '../limits';
import { copyBytes } from '../text';

/** The values that one attribute has had on metrics. The SDK's own cap holds for one collection only. */
export class LabelPool {
  readonly #known = new Map<AttributeValue, AttributeValue>();

  admit(value: AttributeValue): AttributeValue {
    const known = this.#known.get(value);
    if (known !== undefined) return known;
    if (typeof value === 'object') return value;

    const label = typeof value === 'string' ? copyBytes(value, MAX_LABEL_BYTES) : value;
    if (this.#known.size < MAX_LABEL_VALUES) this.#known.set(label, label);
    return this.#known.get(label) ?? ERROR_TYPE_VALUE_OTHER;
  }
}

/** The attributes of a series. Many points share them, so they are never changed. */
export class Labels {
  readonly attributes: Attributes;
  #extended: Map<Attributes, Labels> | undefined;

  constructor(attributes: Attributes) {
    this.attributes = attributes;
  }

  /** These and `constant`, which must be one of a few long-lived objects. */
  with(constant: Attributes): Labels {
    this.#extended ??= new Map();
    let labels = this.#extended.get(constant);
    if (!labels) {
      // A spread would give each result a hidden class of its own, which the SDK is slow to read.
      labels = new Labels(Object.assign({}, this.attributes, constant));
      this.#extended.set(constant, labels);
    }
    return labels;
  }
}
