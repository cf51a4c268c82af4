import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { download } from './download.ts';
import { BODY, serve, status, whole } from './testing/serve-file.ts';

/** Answers as a server of ranges does. After `most` bytes it closes the connection, or with `stalls` goes quiet. */
function ranged({ most = Number.POSITIVE_INFINITY, body = BODY, etag = undefined, stalls = false } = {}) {
  return (response) => {
    const { range, 'if-range': version = etag } = response.req.headers;
    const start = range && version === etag ? Number(/\d+/.exec(range)[0]) : 0;
    if (start >= body.length) return response.writeHead(416).end();
    if (etag) response.setHeader('etag', etag);
    if (start > 0) response.setHeader('content-range', `bytes ${start}-${body.length - 1}/${body.length}`);
    response.writeHead(start > 0 ? 206 : 200, { 'content-length': body.length - start });
    if (start + most >= body.length) return response.end(body.slice(start));
    response.write(body.slice(start, start + most), () => stalls || response.destroy());
  };
}

const rangesOf = (requests) => requests.map(({ headers }) => headers.range);
const expectOnlyFile = async ({ path }, body = BODY) => {
  expect((await readFile(path, 'utf8')) === body).toBe(true);
  expect(await readdir(dirname(path))).toEqual(['train.tsv']);
};

test('wherever connections break, the file is whole, and progress never goes back', async () => {
  const cuts = fc.array(fc.integer({ min: 1, max: BODY.length >> 1 }), { maxLength: 3 });
  const property = fc.asyncProperty(cuts, async (lengths) => {
    const { options } = await serve(...lengths.map((most) => ranged({ most })), ranged());
    const done = [];
    await download({ ...options, onProgress: (progress) => done.push(progress.done) });
    await expectOnlyFile(options);
    expect(done).toEqual([...new Set(done)].sort((a, b) => a - b));
  });
  await fc.assert(property, { seed: 0, numRuns: 8 });
});

test('a try that makes headway costs no retry', async () => {
  const { options, requests } = await serve(ranged({ most: 60_000 }));
  await download({ ...options, retries: 1 });
  await expectOnlyFile(options);
  expect(requests.length).toBeGreaterThan(BODY.length / 60_000);
});

test.each([{}, { sha256: undefined, immutable: true }])('a later run resumes one that failed: %o', async (change) => {
  const { options, requests } = await serve(ranged({ most: 1000 }), status(404), ranged());
  await expect(download({ ...options, ...change })).rejects.toThrow('404');
  await download({ ...options, ...change });
  await expectOnlyFile(options);
  expect(rangesOf(requests)).toEqual([undefined, 'bytes=1000-', 'bytes=1000-']);
});

test('a later run resumes one that was killed', async () => {
  const { options, requests } = await serve(ranged({ most: 1000, stalls: true }), ranged());
  const script = `import { download } from '@ood/core';
    await download({ ...JSON.parse(process.argv[1]), onProgress: ({ done }) => done === 1000 && console.log(done) });`;
  const child = spawn(process.execPath, ['--input-type=module', '-e', script, JSON.stringify(options)]);
  onTestFinished(() => child.kill());
  await once(child.stdout, 'data');
  child.kill('SIGKILL');
  await once(child, 'exit');
  await download(options);
  await expectOnlyFile(options);
  expect(rangesOf(requests)).toEqual([undefined, 'bytes=1000-']);
});

test.each([
  ['ignores the range', whole],
  ['refuses the range', status(416)],
  ['gives another range', status(206, { 'content-range': `bytes 5-6/${BODY.length}` })],
  ['gives bytes of another file', ranged({ body: BODY.toUpperCase() })],
])('starts again where the server %s', async (_, answer) => {
  const { options } = await serve(ranged({ most: 1000 }), answer, ranged());
  await download(options);
  await expectOnlyFile(options);
});

test.each([
  ['the same tag', '"1"', '"1"', BODY, 'bytes=1000-'],
  ['a new tag', '"1"', '"2"', BODY.toUpperCase(), 'bytes=1000-'],
  ['no tag', undefined, undefined, BODY.toUpperCase(), undefined],
])('with no checksum, two versions of a file are never joined: %s', async (_, before, etag, body, range) => {
  const { options, requests } = await serve(ranged({ most: 1000, etag: before }), ranged({ body, etag }));
  await download({ ...options, sha256: undefined });
  await expectOnlyFile(options, body);
  expect(rangesOf(requests)).toEqual([undefined, range]);
});
