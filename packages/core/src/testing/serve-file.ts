import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { onTestFinished } from 'vitest';

/** No two lines are alike, so bytes in the wrong place show. */
export const BODY = Array.from({ length: 20_000 }, (_, line) => `line ${line} of the file\n`).join('');
export const SHA256 = createHash('sha256').update(BODY).digest('hex');

export const whole = (response) => response.writeHead(200, { 'content-length': BODY.length }).end(BODY);
export const status = (code, headers) => (response) => response.writeHead(code, headers).end('no');

/** Starts a server for one test, and gives its port. */
export async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

/** A local server that gives these answers in turn, and then repeats the last. */
export async function serve(...answers) {
  const requests = [];
  const port = await listen(
    createServer((request, response) => answers[Math.min(requests.push(request), answers.length) - 1](response)),
  );
  const path = join(await temporaryFolder(), 'new', 'train.tsv');
  return { options: { url: `http://127.0.0.1:${port}/file`, path, sha256: SHA256, retryDelayMs: 1 }, requests };
}
