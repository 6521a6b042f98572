/** One HTTP exchange. The URL is only ever given to `replying`. */
export interface Exchange<Request = object> {
  readonly url: string;
  readonly request: Request;
  readonly contentType: string;
  /** The reply's body, as the network would deliver it: one chunk for each event. */
  readonly chunks: readonly Uint8Array[];
}

type Body = Pick<Exchange, 'contentType' | 'chunks'>;

export const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

export const jsonBody = (value: object): Body => ({
  contentType: 'application/json',
  chunks: [encode(JSON.stringify(value))],
});

/** Events that have a `type` are named after it, as Anthropic and the Responses API do. */
export const sseBody = (events: readonly (object | string)[]): Body => ({
  contentType: 'text/event-stream',
  chunks: events.map((event) => {
    if (typeof event === 'string') return encode(`data: ${event}\n\n`);
    return encode(`${'type' in event ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
  }),
});

/** A fetch that answers in process, whatever it is asked. */
export function replying({ contentType, chunks }: Body): typeof fetch {
  return async (_, init) => {
    // A real fetch reads the request's body, and so pays for joining the string's pieces.
    Buffer.byteLength(String(init?.body));
    let next = 0;
    const pull = (controller: ReadableStreamDefaultController): void => {
      if (next < chunks.length) controller.enqueue(chunks[next++]);
      else controller.close();
    };
    const body = new ReadableStream({ pull }, { highWaterMark: 0 });
    return new Response(body, { headers: { 'content-type': contentType } });
  };
}

export async function drain(stream: AsyncIterable<unknown>): Promise<void> {
  for await (const _ of stream);
}
