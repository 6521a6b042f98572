import { text } from './json';
import { type Reply, readError } from './reply';

/**
 * Responses and Interactions report a lifecycle status instead of a finish reason.
 * A response that failed, was cancelled or is still running has none.
 */
export function noteStatus(reply: Reply, value: unknown, incompleteReason?: unknown, error?: unknown): void {
  const status = text(value);
  if (status === undefined) return;
  reply.status = status;
  if (status === 'failed') reply.failure = readError(error);
  const choice = status === 'queued' ? undefined : reply.choice();
  if (choice) choice.finishReason = finishReasonOf(status, text(incompleteReason), choice.callsTools);
}

function finishReasonOf(status: string, reason: string | undefined, callsTools: boolean): string | undefined {
  switch (status) {
    case 'completed':
      return callsTools ? 'tool_calls' : 'stop';
    case 'requires_action':
      return 'tool_calls';
    case 'incomplete':
    case 'budget_exceeded':
    case 'requires_continuation':
      return reason === undefined || reason === 'max_output_tokens' ? 'length' : reason;
    default:
      return undefined;
  }
}
