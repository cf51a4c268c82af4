import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const completion = (content) => JSON.stringify({ choices: [{ message: { role: 'assistant', content } }] });

/**
 * An OpenAI-compatible server on this machine, for one test. `answer` gets the last message, and gives the reply's JSON. Where
 * it gives nothing, the response is its own to end, or to leave hanging.
 */
export async function mockLlm(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    const text = body.messages.at(-1).content;
    requests.push({ text, body, path: request.url, headers: request.headers });
    const reply = await answer(text, response, body);
    if (reply !== undefined) response.end(completion(JSON.stringify(reply)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  onTestFinished(close);
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  return { url, requests, close, flags: ['--llm', url, '--llm-model', 'mock'] };
}
