// Requests that exchange no messages: images, audio, reranking, jobs, and whatever passes through.

import { count, fields, number, text } from '../core/json';
import type { Mapper } from '../core/mapper';
import type { Reply } from '../core/reply';
import { readUsage } from '../openai/common';
import type { Body } from './body';
import { usageValues } from './model';
import { folding, Reading, type ReadingOptions } from './reading';
import { type CarrierValues, cut, MAX_MODEL_BYTES, type Side, type Subject } from './subject';

/** Reads the usage that these APIs report, nearly all in OpenAI's spelling. */
class UsageReading extends Reading {
  private seconds: number | undefined;

  constructor(options: ReadingOptions) {
    const fold = (value: unknown, reply: Reply): void => {
      const body = fields(value);
      const { usage } = reply;
      const reported = fields(body.usage ?? fields(body.meta).billed_units);
      reply.identify(body.id, body.model);
      readUsage(reported, usage);
      usage.inputByModality = { ...usage.inputByModality };
      usage.inputByModality.audio ??= count(fields(reported.input_token_details).audio_tokens);
      // A reranker gives only the total.
      if (usage.output === undefined) usage.input ??= usage.total;
      this.seconds =
        number(reported.seconds) ?? (text(body.text) ? number(body.duration) : undefined) ?? this.seconds;
    };
    super(folding(fold), options, true);
  }

  override values(): CarrierValues {
    return { ...usageValues(this.reply), audioDurationSeconds: Math.max(0, this.seconds ?? 0) };
  }
}

/** A model call that passes through is counted like any other, but judged by its status alone. */
class PassingReading extends Reading {
  override values(): CarrierValues {
    return usageValues(this.reply);
  }
}

/** These report what another request used, or would use. */
const USES_NO_TOKENS: readonly unknown[] = ['count_tokens', 'files', 'batches', 'fine_tuning'];

export class OtherSubject implements Subject {
  readonly family: Subject['family'];
  readonly values: CarrierValues;
  private readonly usesTokens: boolean;

  /** `mapper` is the protocol of a model call that passes through. */
  constructor(
    operation: string | undefined,
    private readonly body: Body,
    httpMethod: string,
    private readonly mapper?: Mapper,
  ) {
    const model = operation === 'passthrough' ? undefined : fields(body.value).model;
    this.family = mapper && mapper.operation !== 'embeddings' ? 'inference' : 'other';
    this.values = { operationName: operation, requestedModel: cut(model, MAX_MODEL_BYTES) };
    this.usesTokens = httpMethod === 'POST' && !USES_NO_TOKENS.includes(operation);
  }

  prompt(): Side {
    return { body: this.body };
  }

  read(options: ReadingOptions, mapper = this.mapper): Reading {
    if (!this.usesTokens)
      return new Reading(
        folding(() => {}),
        options,
        true,
      );
    return mapper && this.values.operationName === 'passthrough'
      ? new PassingReading(mapper, options, true)
      : new UsageReading(options);
  }
}
