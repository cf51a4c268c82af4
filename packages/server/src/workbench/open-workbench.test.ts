import { once } from 'node:events';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { get } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { load, readExamples, train } from '@ood/classifier';
import { readSheet } from '@ood/review';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { openWorkbench } from './open-workbench.ts';

const LOG = ['wake me at dawn', 'dim the hall', 'who won in 1812', '=1+1, "or so"'];
let examples;
let model;

beforeAll(async () => {
  const sample = await readExamples(fileURLToPath(new URL('../../../../datasets/sample/train.csv', import.meta.url)));
  examples = ['set_alarm', 'play_music'].flatMap((intent) =>
    sample.filter(({ label }) => label === intent).slice(0, 10),
  );
  model = await train(examples, { onWarning() {} });
});

/** `files` are written first, by name. */
async function open(files = {}, options = {}) {
  const folder = await temporaryFolder();
  const path = (name) => join(folder, name);
  for (const [name, content] of Object.entries({ 'm.ood': await model.toBytes(), 'log.txt': LOG.join('\n'), ...files }))
    await writeFile(path(name), content);
  const settings = { answers: path('a.csv'), port: 0, onWarning() {}, ...options };
  const { address, close } = await openWorkbench(path('m.ood'), path('log.txt'), settings);
  onTestFinished(close);
  const post = (name, body = {}, headers = { 'content-type': 'application/json' }) =>
    fetch(`${address}/api/${name}`, { method: 'POST', headers, body: JSON.stringify(body) });
  const act = async (name, body) => (await post(name, body)).json();
  const onDisk = async () => (await readSheet(path('a.csv'))).map(({ text, label }) => [text, label]);
  return { address, path, post, act, onDisk };
}

it('keeps every one of many answers that come at once, and undoes them to an empty sheet', async () => {
  const { act, onDisk } = await open();
  await Promise.all(LOG.map((text) => act('answer', { texts: [text], label: 'oos' })));
  expect((await onDisk()).sort()).toEqual(LOG.map((text) => [text, 'out_of_scope']).sort());
  expect((await act('nextRound')).view).toMatchObject({ queue: [], isExhausted: true, unsaved: 4 });
  for (const _ of LOG) await act('undo');
  expect(await onDisk()).toEqual([]);
  expect((await act('undo')).message).toBe('There is nothing to undo.');
  expect((await act('preview')).message).toContain('no answers yet');
  const { view } = await act('view');
  expect([view.isExhausted, (await act('nextRound')).view.queue.length]).toEqual([false, 4]);
});

it('carries on a sheet from a spreadsheet, with its questions and notes, and keeps what is edited meanwhile', async () => {
  const sheet =
    'Text;Label;Suggested;Note\r\nwake me at dawn;Set Alarm;set_alarm;sure\r\ndim the hall;;play_music;ask Ana\r\n';
  const { act, path } = await open({ 'a.csv': sheet });
  const { view } = await act('nextRound');
  expect([view.queue.map(({ text }) => text), view.intents.length]).toEqual([['dim the hall'], 2]);
  await writeFile(path('a.csv'), `${sheet}who won in 1812;oos;;\r\n`);
  await act('answer', { texts: ['dim the hall'], label: 'lights' });
  expect(await readSheet(path('a.csv'))).toMatchObject([
    { label: 'Set Alarm', extra: { note: 'sure' } },
    { label: 'lights', suggested: 'play_music', extra: { note: 'ask Ana' } },
    { label: 'oos' },
  ]);
});

it('queries a label that looks misspelt, and takes it once it is meant', async () => {
  const { act } = await open();
  const answer = { texts: [LOG[0]], label: 'set_alram' };
  expect(await act('answer', answer)).toMatchObject({ result: 'set_alarm', view: { answers: [] } });
  const { view } = await act('answer', { ...answer, isMeant: true });
  expect(view.intents.at(-1)).toMatchObject({ label: 'set_alram', resembles: 'set_alarm' });
  expect((await act('preview')).result.lesson.newIntents).toEqual([{ label: 'set_alram', examples: 1 }]);
});

it('does not show as taken an answer that could not be written', async () => {
  const folder = join(await temporaryFolder(), 'sheets');
  const { act, post } = await open({}, { answers: join(folder, 'a.csv') });
  await writeFile(folder, 'a file where the folder should be');
  expect((await post('answer', { texts: [LOG[0]], label: 'set_alarm' })).ok).toBe(false);
  await rm(folder);
  await mkdir(folder);
  expect((await act('view')).view).toMatchObject({ answers: [], canUndo: false });
});

it('saves a model without an answer that was taken back, and never over one that something else wrote', async () => {
  const { act, path } = await open();
  for (const text of LOG.slice(0, 2)) await act('answer', { texts: [text], label: 'set_alarm' });
  await act('save');
  expect((await act('takeBack', { text: LOG[1] })).view.unsaved).toBe(1);
  expect((await act('save')).view.unsaved).toBe(0);
  const saved = (await load(path('m.ood'))).examples.map(({ text }) => text);
  expect(LOG.filter((text) => saved.includes(text))).toEqual([LOG[0]]);
  await writeFile(path('m.ood'), 'newer');
  expect((await act('save')).message).toContain('something else has changed this file');
  expect(await readFile(path('m.ood'), 'utf8')).toBe('newer');
});

it('says so where the log has nothing rejected', async () => {
  const { act } = await open({ 'log.txt': examples[0].text });
  expect((await act('groups')).result).toEqual({ considered: 0, groups: [] });
});

it('answers only its own page, under a name of this machine', async () => {
  const { address, post, act } = await open();
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const answer = { texts: [LOG[0]], label: 'set_alarm' };
  for (const origin of ['https://other.example', 'http://127.0.0.1:1', 'null'])
    expect((await post('answer', answer, { 'content-type': 'application/json', origin })).status).toBe(403);
  expect((await post('answer', answer, { 'content-type': 'text/plain' })).status).toBe(415);
  const [renamed] = await once(get(address, { headers: { host: 'localhost.other.example' } }), 'response');
  expect(renamed.resume().statusCode).toBe(403);
  expect((await fetch(address)).headers.get('x-frame-options')).toBe('DENY');
  expect((await act('view')).view.answers).toEqual([]);
});

it('refuses, in plain words, what it cannot work on', async () => {
  const own = ['text,label', ...examples.map(({ text, label }) => `"${text}",${label}`)].join('\n');
  await expect(open({ 'a.csv': own })).rejects.toThrow("the model's own examples, which are never rewritten");
  await expect(open({ 'log.txt': '\n' })).rejects.toThrow('empty');
  await expect(open({ 'm.ood': await model.export({ examples: false }) })).rejects.toThrow('without its examples');
  await expect(open({}, { answers: 'a.xlsx' })).rejects.toThrow('ends in .csv');
  await expect(open({}, { prot: 1 })).rejects.toThrow('"prot"');
  const port = Number(new URL((await open()).address).port);
  await expect(open({}, { port })).rejects.toThrow('Choose another --port');
});
