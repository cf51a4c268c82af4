import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { createServer, get } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { promisify } from 'node:util';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { generate } from 'selfsigned';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { download } from './download.ts';
import { BODY, listen, serve, whole } from './testing/serve-file.ts';

const altNames = [{ type: 7, ip: '127.0.0.1' }];
const { cert, private: key } = await generate([{ name: 'commonName', value: 'test' }], {
  keyType: 'ec',
  algorithm: 'sha256',
  extensions: [{ name: 'subjectAltName', altNames }],
});

beforeEach(() => {
  for (const name of ['https_proxy', 'http_proxy', 'no_proxy'])
    for (const variable of [name, name.toUpperCase()]) vi.stubEnv(variable, undefined);
});
afterEach(() => vi.unstubAllEnvs());

/** A proxy that forwards and tunnels. `refuse` gives the status with which a request is turned away, if it is. */
async function serveProxy(refuse = () => undefined) {
  const seen = [];
  const server = createServer((request, response) => {
    seen.push(`${request.method} ${request.url}`);
    if (refuse(request)) return response.writeHead(refuse(request)).end();
    get(request.url, (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)));
  }).on('connect', (request, socket) => {
    seen.push(`CONNECT ${request.url}`);
    const refusal = refuse(request);
    if (refusal) return refusal === 'hang up' ? socket.destroy() : socket.end(`HTTP/1.1 ${refusal} No\r\n\r\n`);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(socket, connect(Number(request.url.split(':')[1]), '127.0.0.1'), socket, () => {});
  });
  return { host: `127.0.0.1:${await listen(server)}`, seen, stop: () => server.close() };
}

async function serveSecurely() {
  const host = `127.0.0.1:${await listen(createSecureServer({ cert, key }, (_, response) => whole(response)))}`;
  return { url: `https://${host}/file`, path: join(await temporaryFolder(), 'file'), retries: 0 };
}

test("HTTPS goes through HTTPS_PROXY, and following each error's advice gets the file", async () => {
  const login = `Basic ${btoa('ann:p@ss')}`;
  const proxy = await serveProxy(({ headers }) => headers['proxy-authorization'] !== login && 407);
  const options = await serveSecurely();
  vi.stubEnv('HTTPS_PROXY', `http://${proxy.host}`);
  await expect(download(options)).rejects.toThrow('set HTTPS_PROXY to http://USER:PASSWORD@HOST:PORT.');
  vi.stubEnv('HTTPS_PROXY', `http://ann:p%40ss@${proxy.host}`);
  await expect(download(options)).rejects.toThrow('set NODE_EXTRA_CA_CERTS');
  // Node reads that variable as it starts.
  await writeFile(`${options.path}.pem`, cert);
  const script = "import { download } from '@ood/core'; await download(JSON.parse(process.argv[1]));";
  await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script, JSON.stringify(options)], {
    env: { ...process.env, NODE_EXTRA_CA_CERTS: `${options.path}.pem` },
  });
  expect(await readFile(options.path, 'utf8')).toBe(BODY);
  expect(proxy.seen).toEqual(Array(3).fill(`CONNECT ${new URL(options.url).host}`));
});

test.each([
  ['HTTP_PROXY', 'http://', undefined, true],
  ['http_proxy', '', 'example.org', true],
  ['HTTP_PROXY', 'http://', 'example.org, 127.0.0.1', false],
  ['HTTP_PROXY', 'http://', '*', false],
  ['HTTPS_PROXY', 'http://', undefined, false],
])('plain HTTP, with %s=%sHOST and NO_PROXY=%s', async (variable, scheme, noProxy, isProxied) => {
  const [proxy, { options }] = [await serveProxy(), await serve(whole)];
  vi.stubEnv(variable, scheme + proxy.host);
  vi.stubEnv('NO_PROXY', noProxy);
  expect(await readFile(await download(options), 'utf8')).toBe(BODY);
  expect(proxy.seen).toEqual(isProxied ? [`GET ${options.url}`] : []);
});

test.each([
  [403, /403.*The proxy refused.*NO_PROXY/],
  ['hang up', /Check HTTPS_PROXY/],
])('a proxy that answers with %s is named, and asked once', async (refusal, advice) => {
  const proxy = await serveProxy(() => refusal);
  vi.stubEnv('HTTPS_PROXY', proxy.host);
  await expect(download({ ...(await serveSecurely()), signal: AbortSignal.timeout(20_000) })).rejects.toThrow(advice);
  expect(proxy.seen).toHaveLength(1);
});

test('a proxy that is down or misspelt is named, and its password is not', async () => {
  const [proxy, options] = [await serveProxy(), await serveSecurely()];
  proxy.stop();
  vi.stubEnv('HTTPS_PROXY', `http://ann:secret@${proxy.host}`);
  await expect(download(options)).rejects.toThrow(/^(?!.*secret).*ECONNREFUSED.*Check HTTPS_PROXY/);
  vi.stubEnv('HTTPS_PROXY', `htp://ann:secret@${proxy.host}`);
  await expect(download(options)).rejects.toThrow(/^(?!.*secret)HTTPS_PROXY is not the address of an HTTP proxy/);
});
