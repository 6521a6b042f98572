import { setTimeout as sleep } from 'node:timers/promises';
import type { GenAI } from 'genai-conventions';
import type OpenAI from 'openai';

const MODEL = 'gpt-4o';
const TOOLS: OpenAI.ChatCompletionTool[] = [
  {
    type: 'function',
    function: {
      name: 'get_weather',
      parameters: { type: 'object', properties: { city: { type: 'string' } } },
    },
  },
];

/** The builders trace the agent's own steps. Its model calls are traced by the client's `fetch`. */
export function createAgent(genai: GenAI, client: OpenAI): (question: string) => Promise<string> {
  const recall = (query: string): Promise<string[]> =>
    genai.searchMemory.run(
      { memoryStoreId: 'travellers', content: () => ({ memoryQueryText: query }) },
      async (span) => {
        const notes = await sleep(4, ['Prefers walking to taxis.']);
        span.set({
          memoryRecordCount: notes.length,
          content: () => ({ memoryRecords: notes.map((content) => ({ content })) }),
        });
        return notes;
      },
    );

  const lookUp = (query: string): Promise<string[]> =>
    genai.retrieval.run(
      { dataSourceId: 'city-guides', retrievalTopK: 1, content: () => ({ retrievalQueryText: query }) },
      async (span) => {
        const guides = await sleep(8, [
          { id: 'lisbon', score: 0.92, text: 'Tram 28 climbs through Alfama.' },
        ]);
        span.set({ content: () => ({ retrievalDocuments: guides.map(({ id, score }) => ({ id, score })) }) });
        return guides.map(({ text }) => text);
      },
    );

  const callTool = ({ id, function: call }: OpenAI.ChatCompletionMessageFunctionToolCall): Promise<string> =>
    genai.executeTool.run(
      {
        toolName: call.name,
        toolCallId: id,
        toolType: 'function',
        content: () => ({ toolCallArguments: call.arguments }),
      },
      async (span) => {
        const weather = await sleep(12, { sky: 'sunny', celsius: 21 });
        span.set({ content: () => ({ toolCallResult: weather }) });
        return JSON.stringify(weather);
      },
    );

  async function answer(question: string): Promise<string> {
    const background = [...(await recall(question)), ...(await lookUp(question))];
    const messages: OpenAI.ChatCompletionMessageParam[] = [
      { role: 'system', content: background.join('\n') },
      { role: 'user', content: question },
    ];

    const plan = await genai.plan.run({ agentName: 'planner' }, () =>
      client.chat.completions.create({ model: MODEL, messages, tools: TOOLS }),
    );
    for (const { message } of plan.choices) {
      messages.push(message);
      for (const call of message.tool_calls ?? []) {
        if (call.type === 'function')
          messages.push({ role: 'tool', tool_call_id: call.id, content: await callTool(call) });
      }
    }

    let text = '';
    const stream = await client.chat.completions.create({
      model: MODEL,
      messages,
      stream: true,
      stream_options: { include_usage: true },
    });
    for await (const chunk of stream) text += chunk.choices[0]?.delta.content ?? '';
    return text;
  }

  return (question) =>
    genai.invokeWorkflow.run({ workflowName: 'plan_trip', conversationId: 'trip-1' }, () =>
      genai.invokeAgent.run({ agentName: 'planner', requestModel: MODEL }, () => answer(question)),
    );
}
