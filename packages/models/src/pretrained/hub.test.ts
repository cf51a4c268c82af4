import { createHash } from 'node:crypto';
import { readFile, symlink } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Cache } from '@ood/core';
import { makeFolder, writeWhole } from '@ood/core/files';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { describe, expect, it, vi } from 'vitest';
import { COMMIT, serveHub } from '../testing/hub-server.ts';
import { fetchFromHub, resolveRevision } from './hub.ts';

const FILE = { id: 'someone/model', revision: COMMIT, file: 'onnx/model.onnx' };
const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const answer = (status, headers) => (response) => response.writeHead(status, headers).end();

async function fetchText(change = {}, cache = undefined) {
  const options = { cache: cache ?? new Cache({ directory: await temporaryFolder() }) };
  return readFile(await fetchFromHub({ ...FILE, ...change }, 'Remedy.', options), 'utf8');
}
const resolve = (change = {}) => resolveRevision({ ...FILE, revision: 'main', ...change }, 'Remedy.');

/** Leaves a file as `huggingface_hub` does: a blob, a link to it in the commit's snapshot, and the branch's commit. */
async function keepAsClient(text, commit = COMMIT, folder = join(process.env.HF_HOME, 'hub')) {
  const repository = join(folder, 'models--someone--model');
  const [blob, link] = [join(repository, 'blobs', sha256(text)), join(repository, 'snapshots', commit, FILE.file)];
  await writeWhole(blob, text);
  await writeWhole(join(repository, 'refs', 'main'), commit);
  makeFolder(dirname(link));
  await symlink(blob, link);
  return repository;
}

describe("what Hugging Face's clients have on this machine", () => {
  it('is not fetched again, from HF_HOME or HF_HUB_CACHE', async () => {
    const hub = await serveHub({});
    await keepAsClient('at home');
    expect(await fetchText()).toBe('at home');
    vi.stubEnv('HF_HUB_CACHE', await temporaryFolder());
    const repository = await keepAsClient('elsewhere', COMMIT, process.env.HF_HUB_CACHE);
    expect(await fetchText()).toBe('elsewhere');
    await writeWhole(join(repository, '.no_exist', COMMIT, 'absent.json'), '');
    await expect(fetchText({ file: 'absent.json' })).rejects.toMatchObject({ status: 404 });
    expect(hub.requests).toEqual([]);
  });

  it('serves for another commit only where the checksum is the same, and never where it is not', async () => {
    const hub = await serveHub({ [FILE.file]: 'new' });
    await keepAsClient('old', 'a'.repeat(40));
    expect([await fetchText({ sha256: sha256('old') }), hub.requests]).toEqual(['old', []]);
    expect(await fetchText()).toBe('new');
    await keepAsClient('damaged');
    expect(await fetchText({ sha256: sha256('new') })).toBe('new');
  });

  it("gives a branch's commit only while the Hub is out of reach", async () => {
    const hub = await serveHub({ [FILE.file]: 'new' });
    await keepAsClient('old', 'a'.repeat(40));
    expect(await resolve()).toBe(COMMIT);
    hub.stop();
    const [commit, failure] = await Promise.all([resolve(), resolve({ file: 'other' }).catch(String)]);
    expect([commit, failure]).toEqual(['a'.repeat(40), expect.stringContaining('Set HF_HUB_OFFLINE=1')]);
  });

  it('includes the token, unless HF_TOKEN gives one or it is turned off', async () => {
    const hub = await serveHub({ [FILE.file]: 'new' });
    await writeWhole(join(process.env.HF_HOME, 'token'), 'stored\n');
    for (const [token, isOff] of [
      ['', ''],
      ['given', ''],
      ['', '1'],
    ]) {
      vi.stubEnv('HF_TOKEN', token).stubEnv('HF_HUB_DISABLE_IMPLICIT_TOKEN', isOff);
      await resolve();
    }
    expect(hub.requests.map(({ authorization }) => authorization)).toEqual([
      'Bearer stored',
      'Bearer given',
      undefined,
    ]);
  });
});

it.each(['1', 'true', 'YES'])('HF_HUB_OFFLINE=%s makes no request, and its advice works', async (value) => {
  const hub = await serveHub({ [FILE.file]: 'new' });
  const cache = new Cache({ directory: await temporaryFolder() });
  vi.stubEnv('HF_HUB_OFFLINE', value);
  const refusal = { status: 404, message: expect.stringMatching(/HF_HUB_OFFLINE is set.*Unset it.*Remedy\.$/) };
  await expect(resolve()).rejects.toMatchObject(refusal);
  await expect(fetchText({}, cache)).rejects.toMatchObject(refusal);
  vi.stubEnv('HF_HUB_OFFLINE', '0');
  await fetchText({}, cache);
  vi.stubEnv('HF_HUB_OFFLINE', value);
  expect(await fetchText({}, cache)).toBe('new');
  await keepAsClient('kept');
  expect([await resolve(), await fetchText()]).toEqual([COMMIT, 'kept']);
  expect(hub.requests).toHaveLength(1);
});

it("follows a renamed model's 307 with the token, and goes on to storage without it", async () => {
  const storage = await serveHub({ '/blob': 'weights' });
  const hub = await serveHub({
    [FILE.file]: answer(307, { location: '/renamed' }),
    '/renamed': answer(302, { location: `${storage.url}/blob`, 'x-repo-commit': COMMIT }),
  });
  vi.stubEnv('HF_TOKEN', 'secret');
  expect([await resolve(), storage.requests]).toEqual([COMMIT, []]);
  expect(await fetchText()).toBe('weights');
  expect(hub.requests.map(({ authorization }) => authorization)).toEqual(Array(4).fill('Bearer secret'));
  expect(storage.requests).toEqual([{ url: '/blob', authorization: undefined }]);
});

it('a mirror may send the question for the commit to another host, which gets no token', async () => {
  const other = await serveHub({ '/there': '' });
  await serveHub({ [FILE.file]: answer(308, { location: `${other.url}/there` }) });
  vi.stubEnv('HF_TOKEN', 'secret');
  expect([await resolve(), other.requests]).toEqual([COMMIT, [{ url: '/there', authorization: undefined }]]);
});

it.each([answer(307, { location: 'model.onnx' }), answer(200)])('an answer with no commit is refused', async (file) => {
  await serveHub({ [FILE.file]: file });
  await expect(resolve()).rejects.toThrow('named no commit');
});

const LOGIN = '\n<!DOCTYPE html><title>Sign in</title>';

it.each([
  ['a login page', (response) => response.end(LOGIN)],
  ['a login page behind a redirect', answer(302, { location: '/login' })],
  ['a notice in plain text', (response) => response.end('Please sign in')],
])('%s is refused and not kept', async (_, portal) => {
  const files = { [FILE.file]: portal, '/login': LOGIN };
  await serveHub(files);
  const cache = new Cache({ directory: await temporaryFolder() });
  await expect(fetchText({}, cache)).rejects.toThrow('not a login page');
  files[FILE.file] = 'real';
  expect(await fetchText({}, cache)).toBe('real');
});

it('a login page that an earlier release kept is fetched again', async () => {
  await serveHub({ [FILE.file]: 'real' });
  const cache = new Cache({ directory: await temporaryFolder() });
  await writeWhole(cache.path('downloads', 'hub', FILE.id, COMMIT, FILE.file), LOGIN);
  expect(await fetchText({}, cache)).toBe('real');
});

it.each([answer(503), answer(429, { 'retry-after': '200' }), answer(200), () => {}])(
  'a local copy is used at once when the Hub fails: %#',
  async (failure) => {
    await serveHub({ [FILE.file]: failure, 'absent.json': failure });
    vi.stubEnv('HF_HUB_ETAG_TIMEOUT', '0.2');
    await writeWhole(join(await keepAsClient('kept'), '.no_exist', COMMIT, 'absent.json'), '');
    expect([await resolve(), await fetchText()]).toEqual([COMMIT, 'kept']);
    await expect(resolve({ file: 'absent.json' })).rejects.toMatchObject({ status: 404 });
  },
);

it('a download that stalls is started again', async () => {
  const stall = (response) => response.writeHead(200, { 'content-length': 4 }).write('re');
  const answers = [stall];
  const whole = (response) => response.writeHead(200, { 'x-repo-commit': COMMIT }).end('real');
  await serveHub({ [FILE.file]: (response) => (answers.shift() ?? whole)(response) });
  vi.stubEnv('HF_HUB_DOWNLOAD_TIMEOUT', '1');
  expect(await fetchText()).toBe('real');
});

it('a public model needs no valid token', async () => {
  const file = (response, { authorization }) =>
    response.writeHead(authorization ? 401 : 200, { 'x-repo-commit': COMMIT }).end('open');
  const hub = await serveHub({ [FILE.file]: file });
  vi.stubEnv('HUGGING_FACE_HUB_TOKEN', 'expired');
  expect([await resolve(), await fetchText(), hub.requests[0].authorization]).toEqual([
    COMMIT,
    'open',
    'Bearer expired',
  ]);
});

it("follows the older names of the cache's and of offline mode's variables", async () => {
  const hub = await serveHub({ [FILE.file]: 'new' });
  vi.stubEnv('HUGGINGFACE_HUB_CACHE', await temporaryFolder()).stubEnv('TRANSFORMERS_OFFLINE', '1');
  await expect(fetchText()).rejects.toThrow('TRANSFORMERS_OFFLINE is set');
  await keepAsClient('kept', COMMIT, process.env.HUGGINGFACE_HUB_CACHE);
  expect([await resolve(), await fetchText(), hub.requests]).toEqual([COMMIT, 'kept', []]);
});

it('asks for the commit again after a 429', async () => {
  const answers = [answer(429, { 'retry-after': '1' }), answer(200, { 'x-repo-commit': COMMIT })];
  await serveHub({ [FILE.file]: (response) => answers.shift()(response) });
  const onProgress = vi.fn();
  expect(await resolveRevision(FILE, '', undefined, onProgress)).toBe(COMMIT);
  expect(onProgress.mock.calls[0][0].step).toMatch(/^Waiting 1 s/);
});

it.each([
  [401, '', /spelled as on the Hub.*private or gated model needs HF_TOKEN\. Remedy\.$/],
  [401, 'old', /spelled as on the Hub.*token.*still valid\. Remedy\.$/],
  [403, '', /403\. Access is denied\..*accept its terms at http\S+\/someone\/model,.*blocking it\. Remedy\.$/],
  [429, '', /429\. It has had too many requests: try again in 10 minutes\. With HF_TOKEN set.* more\. Remedy\.$/],
  [429, 'good', /429\. It has had too many requests: try again in 10 minutes\. Remedy\.$/],
])('%i, with the token "%s", gets the advice that fits', async (status, token, advice) => {
  await serveHub({ [FILE.file]: answer(status, { 'retry-after': '600' }) });
  vi.stubEnv('HF_TOKEN', token);
  await expect(resolve()).rejects.toThrow(advice);
  await expect(fetchText()).rejects.toThrow(advice);
});
