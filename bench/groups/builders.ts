import { race } from '../harness/race';
import { compare } from '../harness/report';
import { assertSameTelemetry } from '../harness/same';
import type { BuilderOptions } from '../trials/builder';

const row = (what: string, options: Omit<BuilderOptions, 'candidate'>) => async (): Promise<void> => {
  const { ours, byHand } = await race('builder', {
    ours: { ...options, candidate: 'builder' },
    byHand: { ...options, candidate: 'by-hand' },
  });
  assertSameTelemetry(byHand.emitted, ours.emitted);
  compare({ what, unit: 'µs', ours: ours.added, against: ['by hand', byHand.added], target: 1.25 });
};

export const builderRows = {
  chat: row('Builder: `chat`, no metrics', { span: 'chat', metrics: 'none' }),
  'chat-metrics': row('Builder: `chat`, with metrics', { span: 'chat' }),
  tool: row('Builder: `executeTool.run`, no metrics', { span: 'tool', metrics: 'none' }),
  'tool-metrics': row('Builder: `executeTool.run`, with metrics', { span: 'tool' }),
};
