import { once } from 'node:events';
import { createServer } from 'node:http';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { onTestFinished, vi } from 'vitest';

export const COMMIT = 'c'.repeat(40);

/**
 * A stand-in for the Hub, for one test, on a machine with an empty `HF_HOME`. `files` are by path within any repository;
 * one that is a function is given the response to write.
 */
export async function serveHub(files) {
  const requests = [];
  const server = createServer(({ url, headers }, response) => {
    requests.push({ url, authorization: headers.authorization });
    const body = files[url.replace(/^.*?\/resolve\/[^/]+\//, '')];
    response.setHeader('connection', 'close');
    if (typeof body === 'function') body(response, headers);
    else response.writeHead(body === undefined ? 404 : 200, { 'x-repo-commit': COMMIT }).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  vi.stubEnv('HF_HOME', await temporaryFolder());
  vi.stubEnv('HF_ENDPOINT', url);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
  });
  return { url, requests, stop: () => server.close() };
}
