// The gateway's projection of an exchange: what its request and its replies give to the span that carries it.

import type { CarrierStart } from '../../../generated/gateway/spans';
import { cutToBytes } from '../../runtime/text';
import type { Mapper } from '../core/mapper';
import type { Body } from './body';
import type { Reading, ReadingOptions } from './reading';

export type CarrierValues = Partial<Omit<CarrierStart, 'content'>>;

/** The content of a request or of a response. Nothing in it has been cleaned yet. */
export interface Side {
  /** As much as could be put in the conventions' form, by property name. */
  readonly converted?: Readonly<Record<string, unknown>> | undefined;
  /** `converted` stands for the whole side. */
  readonly converts?: boolean;
  /** What to write when `converted` will not do. Default: the text of its messages, or its JSON. */
  readonly body?: Body | undefined;
  /** Some of the text in `converted` was lost at a limit. */
  readonly isCut?: boolean;
}

/** What a request is about. */
export interface Subject {
  /** Decides which metrics and events a call has. */
  readonly family: 'inference' | 'embeddings' | 'fetch' | 'tool' | 'agent' | 'other';
  /** What the request says, in the caller's protocol. */
  readonly values: CarrierValues;
  prompt(): Side;
  /** Starts on a reply. `mapper` is the upstream's protocol, where it is not the caller's. */
  read(options: ReadingOptions, mapper?: Mapper): Reading;
}

const MAX_ID_BYTES = 256;
/** Room for an ARN. */
export const MAX_MODEL_BYTES = 2048;

/** An id or a name that a caller or a peer chose, within its limit; `undefined` if it is empty or no text. */
export const cut = (text: unknown, maxBytes = MAX_ID_BYTES): string | undefined =>
  typeof text === 'string' && text ? cutToBytes(text, maxBytes) : undefined;
