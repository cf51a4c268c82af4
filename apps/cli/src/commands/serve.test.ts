import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { copyFile, readFile, rm, writeFile } from 'node:fs/promises';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { json, text as readText } from 'node:stream/consumers';
import { load } from '@ood/classifier';
import { beforeAll, expect, it, vi } from 'vitest';
import { commandLine, sample } from '../testing/run-ood.ts';

const { ood, launch, directory } = commandLine();
const PATIENCE = { timeout: 60_000, interval: 10 };
const path = (name) => join(directory, name);
const checksumOf = async (name) =>
  createHash('sha256')
    .update(await readFile(path(name)))
    .digest('hex');
const pages = (count) =>
  Array.from({ length: count }, (_, i) => `${i} ${'please wake me up at seven '.repeat(74)}`.slice(0, 1990));

beforeAll(async () => {
  await writeFile(path('jazz.csv'), 'text,label\nplay some jazz,jazz\nwake me up,alarm\n');
  await ood(['train', sample('train'), '--out', 'm.ood']);
});

async function serve(...args) {
  const server = launch(['serve', ...args, '--port', '0']);
  const [address] = await vi.waitUntil(() => /http:\S+/.exec(server.output.stderr), PATIENCE);
  const post = (body, signal) => fetch(`${address}/predict`, { method: 'POST', body: JSON.stringify(body), signal });
  async function metric(name) {
    const lines = (await (await fetch(`${address}/metrics`)).text()).split('\n');
    return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length));
  }
  return {
    ...server,
    address,
    post,
    metric,
    ask: async (body) => (await post(body)).json(),
    health: async () => (await fetch(`${address}/health`)).json(),
    untilQueued: (texts) => vi.waitUntil(async () => (await metric('ood_queue_texts')) === texts, PATIENCE),
    workers: () =>
      String(execFileSync('pgrep', ['-P', String(server.child.pid)]))
        .match(/\d+/g)
        .map(Number),
  };
}

it("gives the library's answers, each with its own options, and logs and counts them", async () => {
  const { ask, post, metric, child, ended } = await serve('m.ood', '--workers', '1', '--log', 'logs/traffic.log');
  const model = await load(path('m.ood'));
  const text = 'play some jazz';
  const options = [{}, { top: 5 }, { intents: ['set_alarm'] }, { strict: { play_music: 0.999 } }, {}];
  const [wrong, ...answers] = await Promise.all([
    post({ text, intents: ['set_alarn'] }),
    ...options.map((given) => ask({ text, ...given })),
  ]);
  expect([wrong.status, (await wrong.json()).message]).toEqual([
    400,
    expect.stringMatching(/"set_alarn".*"set_alarm"/),
  ]);
  expect(answers.map(({ reason }) => reason)).toEqual(['accepted', 'accepted', 'excluded', 'unfamiliar', 'accepted']);
  const shown = ({ nearest: _hidden, oodScore, ranking, ...rest }) => ({
    ...rest,
    oodScore: expect.closeTo(oodScore, 4),
    ranking: ranking.map(({ label, score }) => ({ label, score: expect.closeTo(score, 4) })),
  });
  for (const [index, answer] of answers.entries()) {
    const own = await model.predict(text, options[index]);
    expect(answer).toEqual({ ...shown(own), requests: own.requests.map(shown) });
  }
  expect((await post({ texts: [], strict: { nothing: 0.5 } })).status).toBe(400);

  const counts = {
    'ood_requests_total{route="/predict",status="200"}': 5,
    'ood_requests_total{route="/predict",status="400"}': 2,
    'ood_request_duration_seconds_count{route="/predict"}': 7,
    'ood_rejections_total{reason="excluded"}': 1,
    'ood_rejections_total{reason="ambiguous"}': 0,
    ood_predictions_total: 5,
    ood_workers: 1,
  };
  for (const [name, count] of Object.entries(counts)) expect(await metric(name), name).toBe(count);

  child.kill('SIGINT');
  expect((await ended).status).toBe(0);
  const log = await readFile(path('logs/traffic.log'), 'utf8');
  expect(JSON.parse(log.split('\n')[0])).toMatchObject({
    text,
    bestGuess: 'play_music',
    model: await checksumOf('m.ood'),
  });
  await writeFile(path('logs/traffic.log'), log.slice(0, -100));
  const { stdout } = await ood(['predict', 'm.ood', '--input', 'logs/traffic.log', '--json']);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).text),
  ).toEqual(Array(4).fill(text));
});

it('answers a line before the largest request, and drops that when its client leaves', async () => {
  const { ask, post, metric, untilQueued } = await serve('m.ood', '--workers', '1');
  const leaving = new AbortController();
  const large = post({ texts: pages(256) }, leaving.signal).catch(({ name }) => name);
  await untilQueued(256);
  expect((await ask({ text: 'play some jazz' })).label).toBe('play_music');
  expect(await metric('ood_queue_texts')).toBe(256);
  leaving.abort();
  expect(await large).toBe('AbortError');
  await untilQueued(0);
  expect(await metric('ood_requests_total{route="/predict",status="499"}')).toBe(1);
  expect(await metric('ood_predictions_total')).toBe(1);
});

it('swaps its model with no dropped request, and keeps its model when the file is broken', async () => {
  await copyFile(path('m.ood'), path('live.ood'));
  const { address, ask, health, output, workers, untilQueued } = await serve('live.ood', '--workers', '1');
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const label = async () => (await ask({ text: 'play some jazz' })).label;
  const labels = new Set([await label()]);
  const training = ood(['train', 'jazz.csv', '--out', 'live.ood']);
  await vi.waitUntil(async () => labels.add(await label()).has('jazz'), PATIENCE);
  await training;
  expect([...labels]).toEqual(['play_music', 'jazz']);
  const checksum = await checksumOf('live.ood');
  expect(await health()).toMatchObject({ status: 'ok', intents: 2, checksum, failedReload: null });

  await writeFile(path('live.ood'), 'not a model');
  await vi.waitUntil(() => output.stderr.includes('Still serving the earlier model'), PATIENCE);
  expect(await label()).toBe('jazz');
  const failedReload = { message: expect.stringContaining('live.ood: not an ood model') };
  await vi.waitFor(
    async () => expect(await health()).toMatchObject({ status: 'ok', checksum, failedReload }),
    PATIENCE,
  );

  // The old worker is held up, so its request outlasts the next swap.
  await vi.waitUntil(() => workers().length === 1, PATIENCE);
  const [old] = workers();
  process.kill(old, 'SIGSTOP');
  try {
    const begun = ask({ texts: Array(100).fill('play some jazz') });
    await untilQueued(100);
    await copyFile(path('m.ood'), path('live.ood'));
    await vi.waitUntil(async () => (await health()).checksum !== checksum, PATIENCE);
    expect([await label(), (await health()).failedReload]).toEqual(['play_music', null]);
    process.kill(old, 'SIGCONT');
    expect((await begun).map(({ label }) => label)).toEqual(Array(100).fill('jazz'));
  } catch (error) {
    process.kill(old, 'SIGKILL');
    throw error;
  }
});

it('replaces workers that are killed, from the bytes that it holds, and loses none of their work', async () => {
  await copyFile(path('m.ood'), path('gone.ood'));
  const { ask, health, metric, workers, untilQueued } = await serve('gone.ood', '--workers', '2');
  await rm(path('gone.ood'));
  const doomed = workers();
  for (const pid of doomed) process.kill(pid, 'SIGSTOP');
  const texts = Array.from({ length: 100 }, (_, i) => `wake me at ${i}`);
  const begun = ask({ texts });
  await untilQueued(100).finally(() => doomed.map((pid) => process.kill(pid, 'SIGKILL')));
  expect((await begun).map(({ text }) => text)).toEqual(texts);
  await vi.waitUntil(async () => (await health()).workers === 2, PATIENCE);
  expect([await metric('ood_workers_lost_total'), (await health()).checksum]).toEqual([2, await checksumOf('m.ood')]);
});

it('answers all that was sent when its whole group gets SIGTERM under load, and leaves no worker', async () => {
  const { address, ask, child, ended, workers } = await serve('m.ood', '--workers', '1');
  const outcomes = [];
  async function keepAsking(keepAlive) {
    const agent = new Agent({ keepAlive });
    for (;;) {
      const [response] = await once(
        request(`${address}/predict`, { method: 'POST', agent }).end('{"text":"hi"}'),
        'response',
      );
      outcomes.push(`${response.statusCode} ${(await json(response)).text}`);
    }
  }
  const clients = Array.from({ length: 16 }, (_, i) => keepAsking(i % 2 === 0).catch(({ code }) => code));
  const unfinished = request(`${address}/predict`, { method: 'POST' });
  unfinished.write('{"text": "play so');
  const large = ask({ texts: pages(8) });
  await vi.waitUntil(() => outcomes.length > 50, PATIENCE);
  const [worker] = workers();
  for (const pid of [child.pid, worker]) process.kill(pid, 'SIGTERM');

  expect(new Set(await Promise.all(clients))).toEqual(new Set(['ECONNREFUSED']));
  expect(new Set(outcomes)).toEqual(new Set(['200 hi']));
  const [late] = await once(unfinished.end('me jazz"}'), 'response');
  expect([(await json(late)).label, (await large).length]).toEqual(['play_music', 8]);
  expect(await ended).toMatchObject({ status: 0, stderr: expect.not.stringContaining('warning') });
});

it('refuses what is left when the grace time is over', async () => {
  const { address, post, child, ended, untilQueued } = await serve('m.ood', '--workers', '1', '--grace', '0');
  const start = 'POST /predict HTTP/1.1\r\nHost: localhost\r\n';
  const uploads = [start, `${start}Content-Length: 99\r\n\r\n{"te`].map((sent) => {
    const socket = connect(new URL(address).port, '127.0.0.1');
    socket.write(sent);
    return readText(socket);
  });
  const large = post({ texts: pages(256) });
  await untilQueued(256);
  child.kill('SIGTERM');
  expect(await (await large).json()).toMatchObject({ statusCode: 503, message: 'The server is shutting down.' });
  for (const upload of uploads) expect(await upload).toMatch(/^HTTP\/1.1 503 .*retry-after: 1.*shutting down/s);
  expect(await ended).toMatchObject({ status: 0, stderr: expect.stringContaining('grace time of 0 s is over') });
});

it('serves an exported file, behind the key of OOD_API_KEY, and names a port that is taken', async () => {
  await ood(['export', 'm.ood', '--out', 'exported.ood']);
  vi.stubEnv('OOD_API_KEY', 's3cret\n');
  const { address, post, health } = await serve('exported.ood', '--workers', '1').finally(() => vi.unstubAllEnvs());
  expect([(await post({ text: 'a' })).status, (await health()).status]).toEqual([401, 'ok']);
  const withKey = { method: 'POST', body: '{"text":"play some jazz"}', headers: { authorization: 'Bearer s3cret' } };
  expect((await (await fetch(`${address}/predict`, withKey)).json()).label).toBe('play_music');
  const taken = await ood(['serve', 'm.ood', '--workers', '1', '--port', new URL(address).port]);
  expect(taken).toMatchObject({ status: 1, stderr: expect.stringContaining('Choose another --port') });
});

it.each([
  [['missing.ood'], 'missing.ood: no such file'],
  [['m.ood', '--workers', '0'], '"workers" is a whole number from 1'],
  [['m.ood', '--workers', '1', '--false-reject', '5'], 'must be a share, at least 0 and below 1'],
  [['m.ood', '--log', 'm.ood'], 'one of the inputs'],
  [['m.ood', '--host', '0.0.0.0'], 'add --no-key'],
])('does not start with %j', async (args, message) => {
  expect(await ood(['serve', ...args, '--port', '0'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
