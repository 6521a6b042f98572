// A small agent framework that knows nothing of telemetry. Like many, it only tells when a step starts and ends.

import type { Client } from '@modelcontextprotocol/sdk/client/index.js';

export type Step =
  | { kind: 'agent'; name: string; task: string; conversationId?: string }
  | { kind: 'model'; provider: string; model: string; history: readonly string[] }
  | { kind: 'tool'; name: string; input: Record<string, unknown> }
  | { kind: 'skill'; name: string }
  | { kind: 'recall'; query: string }
  | { kind: 'remember'; note: string };

export interface Outcome {
  text: string;
  usage?: { input: number; output: number };
  /** What a model wants done before it answers. */
  action?: Extract<Step, { kind: 'agent' | 'tool' | 'skill' }>;
  notes?: readonly string[];
}

export interface Callbacks {
  onStart(id: string, parentId: string | undefined, step: Step): void;
  onEnd(id: string, outcome: Outcome): void;
  onError(id: string, error: unknown): void;
  onScore(id: string, name: string, score: number): void;
  /** Wraps the calls that leave the framework, so that their own instrumentation finds its parent. */
  around<T>(id: string, work: () => T): T;
}

export interface Setup {
  callbacks: Callbacks;
  model: { provider: string; name: string; ask(history: readonly string[]): Promise<Outcome> };
  mcp: Client;
  skills: ReadonlyMap<string, string>;
  memory: string[];
  judge(answer: string): number;
}

export async function runStep(setup: Setup, step: Step, parentId?: string): Promise<Outcome> {
  const id = crypto.randomUUID();
  setup.callbacks.onStart(id, parentId, step);
  try {
    const outcome = await perform(setup, step, id);
    setup.callbacks.onEnd(id, outcome);
    return outcome;
  } catch (error) {
    setup.callbacks.onError(id, error);
    throw error;
  }
}

async function perform(setup: Setup, step: Step, id: string): Promise<Outcome> {
  const { callbacks, model, mcp, skills, memory } = setup;
  switch (step.kind) {
    case 'agent':
      return solve(setup, step.task, id);
    case 'model':
      return callbacks.around(id, () => model.ask(step.history));
    case 'tool': {
      const result = await callbacks.around(id, () =>
        mcp.callTool({ name: step.name, arguments: step.input }),
      );
      return { text: JSON.stringify(result.content) };
    }
    case 'skill': {
      const text = skills.get(step.name);
      if (text === undefined) throw new RangeError(`There is no skill ${step.name}`);
      return { text };
    }
    case 'recall': {
      const notes = memory.filter((note) => step.query.split(' ').some((word) => note.includes(word)));
      return { text: notes.join('\n'), notes };
    }
    case 'remember':
      memory.push(step.note);
      return { text: step.note };
  }
}

async function solve(setup: Setup, task: string, id: string): Promise<Outcome> {
  const { provider, name: model } = setup.model;
  const { notes = [] } = await runStep(setup, { kind: 'recall', query: task }, id);
  const history = [...notes, task];
  for (;;) {
    const { text, action } = await runStep(setup, { kind: 'model', provider, model, history }, id);
    if (!action) {
      await runStep(setup, { kind: 'remember', note: text }, id);
      setup.callbacks.onScore(id, 'relevance', setup.judge(text));
      return { text };
    }
    history.push((await runStep(setup, action, id)).text);
  }
}
