// One span and its metrics, with no client around it.

import { SpanStatusCode } from '@opentelemetry/api';
import type { GenAI } from 'genai-conventions';
import {
  recordInference,
  secondsHistogram,
  secondsSince,
  startClientSpan,
  tracer,
} from '../candidates/by-hand';
import { type Features, warmGenAI } from '../candidates/ours';
import type { Operation, Trial } from '../harness/trial';

export interface BuilderOptions extends Features {
  readonly candidate: 'builder' | 'by-hand';
  readonly span: 'chat' | 'tool';
}

const request = { model: 'mistral-large', temperature: 0.2, maxTokens: 4096, host: 'api.mistral.ai' };
const reply = { id: 'cmpl-1', model: 'mistral-large-2411', reason: 'stop', input: 1200, output: 350 };
const call = { name: 'look_up', id: 'call_1' };
const work = (): void => {};

const withBuilders = (genai: GenAI): Record<BuilderOptions['span'], Operation> => ({
  chat() {
    const span = genai.chat.start({
      providerName: 'mistral_ai',
      requestModel: request.model,
      requestTemperature: request.temperature,
      requestMaxTokens: request.maxTokens,
      serverAddress: request.host,
      serverPort: 443,
    });
    span.end({
      responseId: reply.id,
      responseModel: reply.model,
      responseFinishReasons: [reply.reason],
      usageInputTokens: reply.input,
      usageOutputTokens: reply.output,
    });
  },

  tool: () => genai.executeTool.run({ toolName: call.name, toolType: 'function', toolCallId: call.id }, work),
});

const toolDuration = secondsHistogram('gen_ai.execute_tool.duration');

const byHand = (hasMetrics: boolean): Record<BuilderOptions['span'], Operation> => ({
  chat() {
    const start = hasMetrics ? performance.now() : 0;
    const span = startClientSpan(`chat ${request.model}`, {
      'gen_ai.operation.name': 'chat',
      'gen_ai.provider.name': 'mistral_ai',
      'gen_ai.request.model': request.model,
      'gen_ai.request.temperature': request.temperature,
      'gen_ai.request.max_tokens': request.maxTokens,
      'server.address': request.host,
      'server.port': 443,
    });
    span.setAttributes({
      'gen_ai.response.id': reply.id,
      'gen_ai.response.model': reply.model,
      'gen_ai.response.finish_reasons': [reply.reason],
      'gen_ai.usage.input_tokens': reply.input,
      'gen_ai.usage.output_tokens': reply.output,
    });
    span.end();
    if (!hasMetrics) return;
    const labels = {
      'gen_ai.operation.name': 'chat',
      'gen_ai.provider.name': 'mistral_ai',
      'gen_ai.request.model': request.model,
      'gen_ai.response.model': reply.model,
      'server.address': request.host,
      'server.port': 443,
    };
    recordInference(labels, secondsSince(start), reply.input, reply.output);
  },

  tool() {
    const start = hasMetrics ? performance.now() : 0;
    const attributes = {
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': call.name,
      'gen_ai.tool.type': 'function',
      'gen_ai.tool.call.id': call.id,
    };
    tracer.startActiveSpan(`execute_tool ${call.name}`, { attributes }, (span) => {
      try {
        work();
      } catch (error) {
        span.setStatus({ code: SpanStatusCode.ERROR });
        throw error;
      } finally {
        span.end();
      }
    });
    if (hasMetrics)
      toolDuration.record(secondsSince(start), {
        'gen_ai.tool.name': call.name,
        'gen_ai.tool.type': 'function',
      });
  },
});

export async function prepare(options: BuilderOptions): Promise<Trial> {
  // Both candidates run on an SDK that has seen other spans.
  const genai = await warmGenAI(options);
  const operations =
    options.candidate === 'builder' ? withBuilders(genai) : byHand(options.metrics !== 'none');
  return { traced: operations[options.span] };
}
