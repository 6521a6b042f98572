import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/**
 * An HTTP server on 127.0.0.1 that closes when the test ends. Call it inside a test.
 * `answer(response, request, n)` gets the nth request, whose `body` has been read as text.
 */
export async function startLoopback(answer) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const bytes = await buffer(incoming).catch(() => Buffer.alloc(0));
    const { method, url, headers } = incoming;
    const closed = new Promise((resolve) => response.once('close', resolve));
    const request = { method, url, headers, body: bytes.toString(), closed };
    requests.push(request);
    await answer(response, request, requests.length - 1);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address();
  return { url: `http://127.0.0.1:${port}`, port, requests };
}

export function sendJson(response, value, status = 200, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(value));
}

/** Writes frames of server-sent events, and leaves the response open: end it, or destroy it. */
export async function sendFrames(response, frames) {
  if (!response.headersSent) response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const frame of frames) await new Promise((resolve) => response.write(frame, resolve));
}

/** One server-sent event. An event with a `type` is named after it, as Anthropic's client needs. */
export function sseFrame(event) {
  const name = event.type ? `event: ${event.type}\n` : '';
  return `${name}data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`;
}
