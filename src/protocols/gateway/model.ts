import type { OperationName } from '../../../generated/enums';
import { promptContent, replyValues, requestValues } from '../client/values';
import type { Mapper, Route } from '../core/mapper';
import type { Reply } from '../core/reply';
import type { Body } from './body';
import { outputSide } from './output';
import { type Fault, Reading, type ReadingOptions } from './reading';
import { type CarrierValues, cut, MAX_MODEL_BYTES, type Side, type Subject } from './subject';

const MAX_TIER_BYTES = 64;

/** The first choice's reason, as the provider sent it. */
function finishReasonOf({ choices, status }: Reply): string | undefined {
  const reason = choices[0]?.finishReason;
  return status === 'incomplete' && reason !== 'content_filter' ? 'length' : cut(reason);
}

/** The counts that a reply reports, and the ids that come with them. */
export function usageValues(reply: Reply): CarrierValues {
  const values: CarrierValues = replyValues(reply);
  const { speed, serviceTier, usage } = reply;
  const reason = finishReasonOf(reply);
  values.responseFinishReasons = reason === undefined ? undefined : [reason];
  values.responseStatus = undefined;
  values.serviceTier = speed === undefined || speed === 'standard' ? serviceTier : speed;
  values.usageCacheReadInputTokens ||= undefined;
  values.usageReasoningOutputTokens ||= undefined;
  // A zero beside the prompt is what Anthropic sends when there is no caching; one inside it says something.
  if (usage.cacheWrite === undefined) values.usageCacheWriteInputTokens ||= undefined;

  const { cacheWrite5m = 0, cacheWrite1h = 0, extraCacheWrite } = usage;
  if (extraCacheWrite && cacheWrite5m + cacheWrite1h === extraCacheWrite) {
    values.cacheCreation5mTokens = cacheWrite5m;
    values.cacheCreation1hTokens = cacheWrite1h;
  }
  return values;
}

export class ModelReading extends Reading {
  override get isFinished(): boolean | undefined {
    return this.reply.finished;
  }

  override get isStream(): boolean {
    return this.reader.format !== 'json';
  }

  override fault(): Fault | undefined {
    const error = this.reply.error ?? this.reply.failure;
    return error && { errorClass: 'upstream_in_band', isAnswer: false, message: error.message };
  }

  override values(): CarrierValues {
    return usageValues(this.reply);
  }

  override content(): Side {
    return outputSide(this.reply, finishReasonOf(this.reply), this.options.contentLimit);
  }
}

/** A stored response repeats the counts of the call that made it, and its failure is no failure to fetch it. */
class StoredReading extends ModelReading {
  override fault(): Fault | undefined {
    return this.reply.error && super.fault();
  }

  override values(): CarrierValues {
    const { responseId, responseModel, responseFinishReasons, serviceTier } = super.values();
    return {
      responseId,
      responseModel,
      responseFinishReasons,
      serviceTier,
      responseStatus: this.reply.status,
    };
  }
}

/** A call to a model in a protocol that has a mapper. */
export class ModelSubject implements Subject {
  readonly family: Subject['family'];
  readonly values: CarrierValues;

  constructor(
    private readonly mapper: Mapper,
    route: Route,
    private readonly body: Body,
    operationName: OperationName,
  ) {
    const request = mapper.readRequest(body.value);
    const values: CarrierValues = requestValues(mapper, request, route);
    const isFetch = route.responseId !== undefined;
    values.operationName = isFetch ? 'fetch_response' : operationName;
    values.requestedModel = cut(request.model ?? route.model, MAX_MODEL_BYTES);
    values.responseId = cut(route.responseId);
    values.conversationId = cut(request.conversationId);
    // The mappers read these wherever a vendor accepts them; a gateway reports them where the protocol has them.
    const isAnthropic = mapper.name === 'anthropic-messages';
    values.openaiRequestServiceTier = isAnthropic ? undefined : cut(request.serviceTier, MAX_TIER_BYTES);
    if (isAnthropic || (request.outputType !== 'json' && request.outputType !== 'text'))
      values.outputType = undefined;
    if (mapper.operation === 'textCompletion') values.requestTopK = undefined;

    this.values = values;
    this.family = isFetch ? 'fetch' : mapper.operation === 'embeddings' ? 'embeddings' : 'inference';
  }

  prompt(): Side {
    const { body } = this;
    const isWhole = body.text === undefined && !body.isPartial;
    const prompt = isWhole ? this.mapper.readPrompt?.(body.value, { corePartsOnly: true }) : undefined;
    if (!prompt) return { body };
    const converted = promptContent(prompt);
    const isUseful = prompt.clean || converted.inputMessages || converted.systemInstructions;
    return { body, converted: isUseful ? { ...converted } : undefined, converts: prompt.clean };
  }

  read(options: ReadingOptions, mapper = this.mapper): Reading {
    return new (this.family === 'fetch' ? StoredReading : ModelReading)(mapper, options, false);
  }
}
