import { context, SpanKind } from '@opentelemetry/api';
import type { AnySpan, ChatMessage, GenAI, StartOptions } from 'genai-conventions';
import type { Callbacks, Outcome, Step } from './agent';

interface OpenStep {
  span: AnySpan;
  end(outcome: Outcome): void;
}

const said = (role: string, content: string): ChatMessage => ({ role, parts: [{ type: 'text', content }] });

function start(genai: GenAI, step: Step, options: StartOptions): OpenStep {
  switch (step.kind) {
    case 'agent': {
      const content = () => ({ inputMessages: [said('user', step.task)] });
      const span = genai.invokeAgent.start(
        { agentName: step.name, conversationId: step.conversationId, content },
        options,
      );
      return {
        span,
        end: ({ text }) => span.end({ content: () => ({ outputMessages: [said('assistant', text)] }) }),
      };
    }
    case 'model': {
      const content = () => ({ inputMessages: step.history.map((text) => said('user', text)) });
      const span = genai.chat.start(
        { providerName: step.provider, requestModel: step.model, content },
        options,
      );
      const end = ({ text, usage, action }: Outcome) =>
        span.end({
          usageInputTokens: usage?.input,
          usageOutputTokens: usage?.output,
          responseFinishReasons: [action ? 'tool_call' : 'stop'],
          content: () => ({ outputMessages: [said('assistant', text)] }),
        });
      return { span, end };
    }
    case 'tool': {
      // The instrumented MCP transport adds its attributes, the arguments and the result to this span.
      const span = genai.executeTool.start({ toolName: step.name, toolType: 'extension' }, options);
      return { span, end: () => span.end() };
    }
    case 'skill': {
      const span = genai.loadSkill.start({ toolName: 'load_skill', skillName: step.name }, options);
      return { span, end: ({ text }) => span.end({ content: () => ({ toolCallResult: text }) }) };
    }
    case 'recall': {
      const content = () => ({ memoryQueryText: step.query });
      const span = genai.searchMemory.start(
        { memoryStoreId: 'notes', content },
        { ...options, kind: SpanKind.INTERNAL },
      );
      return { span, end: ({ notes }) => span.end({ memoryRecordCount: notes?.length }) };
    }
    case 'remember': {
      const content = () => ({ memoryRecords: [{ content: step.note }] });
      const span = genai.createMemory.start(
        { memoryStoreId: 'notes', memoryRecordCount: 1, content },
        { ...options, kind: SpanKind.INTERNAL },
      );
      return { span, end: () => span.end() };
    }
  }
}

/**
 * Callbacks that trace the framework. A span's `context` is all that its children need: through it they get the
 * conversation id and the agent's name, and the agent counts its model and tool calls.
 */
export function tracingCallbacks(genai: GenAI): Callbacks {
  const open = new Map<string | undefined, OpenStep>();
  const contextOf = (id: string | undefined) => open.get(id)?.span.context ?? context.active();
  return {
    onStart: (id, parentId, step) => open.set(id, start(genai, step, { context: contextOf(parentId) })),
    onEnd(id, outcome) {
      open.get(id)?.end(outcome);
      open.delete(id);
    },
    onError(id, error) {
      open.get(id)?.span.fail(error);
      open.delete(id);
    },
    onScore: (id, evaluationName, evaluationScoreValue) =>
      genai.events.evaluationResult.emit(
        { evaluationName, evaluationScoreValue },
        { context: contextOf(id) },
      ),
    around: (id, work) => context.with(contextOf(id), work),
  };
}
