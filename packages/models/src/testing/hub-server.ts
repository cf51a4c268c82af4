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
    if (typeof body === 'function') body(response);
    else response.writeHead(body === undefined ? 404 : 200, { 'x-repo-commit': COMMIT }).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  for (const name of ['HF_TOKEN', 'HF_TOKEN_PATH', 'HF_HUB_CACHE', 'HF_HUB_OFFLINE']) vi.stubEnv(name, undefined);
  vi.stubEnv('HF_HOME', await temporaryFolder());
  vi.stubEnv('HF_ENDPOINT', url);
  vi.stubEnv('no_proxy', '127.0.0.1');
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close();
  });
  return { url, requests, stop: () => server.close() };
}
