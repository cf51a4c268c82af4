import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readSheet } from '@ood/review';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { expect, it, vi } from 'vitest';
import { FeedbackSheet } from '../feedback-sheet.ts';
import { LIMITS } from '../limits.ts';
import { createMetrics } from '../metrics.ts';
import { createApi } from './create-api.ts';

const openSheet = (file, others = []) => FeedbackSheet.open(file, { others, redact: true });

async function start(options = {}) {
  const file = options.file ?? join(await temporaryFolder(), 'answers.csv');
  const model = { current: { intents: [{ label: 'set_alarm' }, { label: 'play_music' }] } };
  const parts = { model, metrics: createMetrics(), origins: [], isStopping: () => false, onError: vi.fn() };
  const app = await createApi({ ...parts, feedback: await openSheet(file), ...options });
  const post = (payload, headers) => app.inject({ method: 'POST', url: '/feedback', payload, headers });
  const onDisk = async () => (await readSheet(file)).map(({ text, label }) => [text, label]);
  return { file, post, onDisk, onError: parts.onError };
}

it('keeps an answer masked, private and as text, under the name that the model has', async () => {
  const { post, onDisk, file } = await start();
  expect((await post({ text: 'wake ann@example.org', label: 'Set Alarm', id: 'r-1' })).json()).toEqual({
    text: 'wake someone@example.com',
    label: 'set_alarm',
    isNewIntent: false,
  });
  await post({ text: '=1+1', label: null });
  expect((await post({ text: 'hoover', label: 'play_music' })).statusCode).toBe(200);
  expect((await post({ text: 'Hoover', label: 'start_vacuum' })).json().isNewIntent).toBe(true);
  expect(await onDisk()).toEqual([
    ['wake someone@example.com', 'set_alarm'],
    ['=1+1', 'out_of_scope'],
    ['hoover', 'start_vacuum'],
  ]);
  expect(await readFile(file, 'utf8')).toMatch(/,r-1\n'=1\+1,/);
  expect((await stat(file)).mode & 0o777).toBe(0o600);
});

it('loses none of the answers that two servers take at once', async () => {
  const first = await start();
  const replies = [first, await start({ file: first.file })].flatMap(({ post }, which) =>
    Array.from({ length: 40 }, (_, index) => post({ text: `text ${which} ${index}`, label: 'oos' })),
  );
  expect(new Set((await Promise.all(replies)).map(({ statusCode }) => statusCode))).toEqual(new Set([200]));
  expect(await first.onDisk()).toHaveLength(80);
});

it.each([
  [{ text: 'a' }, '"label": "…"'],
  [{ text: ' ', label: 'set_alarm' }, 'needs a text'],
  [{ text: 'a', label: '' }, 'is no intent'],
  [{ text: 'a', label: '=C4' }, 'is no intent'],
  [{ text: 'a', label: 'set_alram' }, 'Did you mean "set_alarm"'],
  [{ text: 'a', lable: 'set_alarm' }, 'Unknown key "lable"'],
])('refuses %j', async (body, message) => {
  const { post, file } = await start();
  expect((await post(body)).json()).toMatchObject({ statusCode: 400, message: expect.stringContaining(message) });
  await expect(stat(file)).rejects.toThrow('ENOENT');
});

it('needs the key, and a sheet that has room and can be written', async () => {
  const body = { text: 'a', label: 'set_alarm' };
  const guarded = await start({ apiKey: 'k' });
  expect((await guarded.post(body)).statusCode).toBe(401);
  expect((await guarded.post(body, { authorization: 'Bearer k' })).statusCode).toBe(200);
  expect((await (await start({ feedback: undefined })).post(body)).json().message).toContain('--answers');

  const full = await start();
  await writeFile(full.file, 'x'.repeat(LIMITS.sheetBytes + 1));
  expect((await full.post(body)).statusCode).toBe(507);
  const broken = await start();
  await mkdir(broken.file);
  const reply = await broken.post(body);
  expect([reply.statusCode, reply.body.includes(broken.file)]).toEqual([500, false]);
  expect(broken.onError).toHaveBeenCalledOnce();
  await expect(openSheet(full.file, [full.file])).rejects.toThrow('a file of its own');
});
