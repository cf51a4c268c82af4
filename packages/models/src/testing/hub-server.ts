import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished, vi } from 'vitest';

export const COMMIT = 'c'.repeat(40);

/** A stand-in for the Hub, for one test. `files` are by path within any repository. */
export async function serveHub(files) {
  const requests = [];
  const server = createServer(({ url, headers }, response) => {
    requests.push({ url, authorization: headers.authorization });
    const body = files[url.replace(/^.*?\/resolve\/[^/]+\//, '')];
    response.writeHead(body === undefined ? 404 : 200, { 'x-repo-commit': COMMIT, connection: 'close' }).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${server.address().port}`);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close();
  });
  return { requests, stop: () => server.close() };
}
