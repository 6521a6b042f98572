import { isRecord } from '../../runtime/guard';
import { count, fields, integer, items, number, oneOrMany, text, texts } from '../core/json';
import type { Mapper } from '../core/mapper';
import type { Part } from '../core/parts';
import { Prompt } from '../core/prompt';
import type { Reply } from '../core/reply';
import { byModality, camelFields, outputTypeOf, readPath } from './common';
import { readPart, readTools, writePart } from './parts';

/** Gemini `generateContent` and `streamGenerateContent`, also on Vertex AI. */
export const geminiGenerateContent: Mapper = {
  name: 'gemini',
  operation: 'generateContent',
  provider: 'gcp.gen_ai',
  streamEnd: 'close',

  match(method, url) {
    const { model, verb } = readPath(url);
    const stream = verb === 'streamGenerateContent';
    return method === 'POST' && (stream || verb === 'generateContent') ? { model, stream } : undefined;
  },

  readRequest(body) {
    const { generationConfig, serviceTier } = camelFields(body);
    const config = camelFields(generationConfig);
    return {
      maxTokens: integer(config.maxOutputTokens),
      choiceCount: integer(config.candidateCount),
      temperature: number(config.temperature),
      topP: number(config.topP),
      topK: number(config.topK),
      stopSequences: texts(config.stopSequences),
      frequencyPenalty: number(config.frequencyPenalty),
      presencePenalty: number(config.presencePenalty),
      seed: integer(config.seed),
      outputType: outputTypeOf(items(config.responseModalities), config.responseMimeType),
      reasoningLevel: text(camelFields(config.thinkingConfig).thinkingLevel),
      serviceTier: text(serviceTier),
    };
  },

  readPrompt(value, options) {
    const { contents, systemInstruction, tools } = camelFields(value);
    const prompt = new Prompt(options);
    if (systemInstruction) prompt.systemInstructions = partsOf(systemInstruction, prompt);
    for (const content of prompt.list(isRecord(contents) ? [contents] : contents)) {
      const role = text(content.role) ?? 'user';
      prompt.addMessage(role === 'model' ? 'assistant' : role, partsOf(content, prompt));
    }
    readTools(tools, prompt);
    return prompt;
  },

  readResponse(body, reply) {
    for (const frame of oneOrMany(body)) readFrame(frame, reply);
  },

  readEvent: readFrame,
};

function partsOf(content: unknown, prompt: Prompt): Part[] {
  return prompt.parts(text(content) ?? oneOrMany(fields(content).parts), readPart);
}

function readFrame(value: unknown, reply: Reply): void {
  const frame = fields(value);
  reply.identify(frame.responseId, frame.modelVersion);
  reply.noteError(frame.error);
  readUsage(frame.usageMetadata, reply);
  // A blocked prompt gets no candidate, and so no finish reason.
  if (fields(frame.promptFeedback).blockReason) reply.concluded = true;

  items(frame.candidates).forEach((candidate, position) => {
    if (!isRecord(candidate)) return;
    const choice = reply.choice(candidate.index, position);
    if (!choice) return;
    // With integer enums the reason is a number, whose meaning differs between Google's APIs.
    const reason = text(candidate.finishReason) ?? (count(candidate.finishReason) || undefined);
    if (reason !== undefined && reason !== 'FINISH_REASON_UNSPECIFIED') choice.finishReason = String(reason);
    const { output } = choice;
    if (output) for (const part of items(fields(candidate.content).parts)) writePart(fields(part), output);
  });
}

function readUsage(reported: unknown, reply: Reply): void {
  if (!isRecord(reported)) return;
  const { usage } = reply;
  usage.input = count(reported.promptTokenCount) ?? usage.input;
  usage.toolInput = count(reported.toolUsePromptTokenCount) ?? usage.toolInput;
  usage.output = count(reported.candidatesTokenCount) ?? usage.output;
  usage.extraReasoning = count(reported.thoughtsTokenCount) ?? usage.extraReasoning;
  usage.cacheRead = count(reported.cachedContentTokenCount) ?? usage.cacheRead;
  usage.total = count(reported.totalTokenCount) ?? usage.total;
  usage.inputByModality = byModality(reported.promptTokensDetails) ?? usage.inputByModality;
  usage.toolInputByModality = byModality(reported.toolUsePromptTokensDetails) ?? usage.toolInputByModality;
  usage.cacheReadByModality = byModality(reported.cacheTokensDetails) ?? usage.cacheReadByModality;
  usage.outputByModality = byModality(reported.candidatesTokensDetails) ?? usage.outputByModality;
  reply.serviceTier = text(reported.serviceTier) ?? reply.serviceTier;
}
