import { once } from 'node:events';
import { chmod, mkdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { get } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { load, readExamples, train } from '@ood/classifier';
import { readSheet } from '@ood/review';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { openWorkbench } from './open-workbench.ts';

const LOG = ['wake me at dawn', 'dim the hall', 'who won in 1812', '=1+1, "or so"'];
let sample;
let examples;
let model;

beforeAll(async () => {
  sample = await readExamples(fileURLToPath(new URL('../../../../datasets/sample/train.csv', import.meta.url)));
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
  return reopen(path, options);
}

async function reopen(path, options = {}) {
  const settings = { answers: path('a.csv'), port: 0, onWarning() {}, ...options };
  const { address, close } = await openWorkbench(path('m.ood'), path('log.txt'), settings);
  onTestFinished(close);
  const post = (name, body = {}, headers = { 'content-type': 'application/json' }) =>
    fetch(`${address}/api/${name}`, { method: 'POST', headers, body: JSON.stringify(body) });
  const act = async (name, body, tab = 'first') =>
    (await post(name, body, { 'content-type': 'application/json', 'x-tab': tab })).json();
  const onDisk = async () => (await readSheet(path('a.csv'))).map(({ text, label }) => [text, label]);
  return { address, path, post, act, onDisk };
}

it("asks first where a language model and ours disagree, and makes a confirmed answer the person's", async () => {
  const rows = ['blank,,set_alarm,', 'agreed,set_alarm,set_alarm,llm', 'disputed,play_music,out_of_scope,llm'];
  const { act, path } = await open({ 'a.csv': ['text,label,suggested,by', ...rows].join('\n') });
  const queue = async () => (await act('view')).view.queue;
  const disputed = async () => (await readSheet(path('a.csv')))[2];
  await act('nextRound');
  expect(await queue()).toMatchObject([
    { text: 'disputed', suggestions: ['out_of_scope', 'play_music'], dispute: { by: 'llm', said: 'play_music' } },
    { text: 'blank' },
  ]);
  await act('answer', { texts: ['disputed'], label: 'play_music' });
  expect([(await disputed()).label, (await disputed()).by, await queue()]).toMatchObject([
    'play_music',
    undefined,
    [{ text: 'blank' }],
  ]);
  await act('undo');
  expect([await disputed(), await queue()]).toMatchObject([{ by: 'llm' }, [{ text: 'disputed' }, { text: 'blank' }]]);
});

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
  await act('answer', { texts: ['dim the hall'], label: 'lights', isMeant: true });
  expect(await readSheet(path('a.csv'))).toMatchObject([
    { label: 'Set Alarm', extra: { note: 'sure' } },
    { label: 'lights', suggested: 'play_music', extra: { note: 'ask Ana' } },
    { label: 'oos' },
  ]);
});

it('queries a label that looks misspelt, and takes it once it is meant', async () => {
  const { act } = await open();
  const answer = { texts: [LOG[0]], label: 'set_alram' };
  expect(await act('answer', answer)).toMatchObject({ result: { bySpelling: ['set_alarm'] }, view: { answers: [] } });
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

it('searches by spelling and by meaning, and makes no intent that was not confirmed', async () => {
  const { act } = await open();
  expect((await act('search', { query: 'musik' })).result.bySpelling).toEqual(['play_music']);
  const { result, view } = await act('answer', { texts: [LOG[0]], label: 'wake_up' });
  expect([result.bySpelling, result.byMeaning[0], view.answers]).toEqual([[], 'set_alarm', []]);
});

it('offers the out-of-scope answers that look like a new intent', async () => {
  const { act } = await open();
  await act('answer', { texts: ['switch the bedroom lamp off', 'who won in 1812', 'tax law'], label: 'oos' });
  await act('answer', { texts: ['turn on the kitchen lights'], label: 'lights', isMeant: true });
  expect((await act('outOfScopeLike', { label: 'lights' })).result).toEqual(['switch the bedroom lamp off']);
});

it('loses no answer of two workbenches on one sheet, nor a row that is marked as test', async () => {
  const sheet = 'text,label,picked,set\nwake me early,set_alarm,even,train\nplay ska,play_music,even,test\n';
  const first = await open({ 'a.csv': sheet });
  const answers = [first, await reopen(first.path)].flatMap(({ act }, which) =>
    Array.from({ length: 40 }, (_, index) => act('answer', { texts: [`text ${which} ${index}`], label: 'oos' })),
  );
  expect((await Promise.all(answers)).map(({ result }) => result)).toEqual(new Array(80).fill(null));
  expect(await first.onDisk()).toHaveLength(82);
  expect(await readFile(first.path('a.csv'), 'utf8')).toContain(sheet);
});

it('lets a tab neither replace nor undo an answer that it has not seen', async () => {
  const { act, onDisk } = await open();
  const answer = { texts: [LOG[0]], label: 'play_music' };
  await act('answer', { ...answer, label: 'set_alarm' });
  expect((await act('undo', {}, 'second')).message).toBe('There is nothing to undo.');
  expect((await act('answer', answer, 'second')).message).toContain('became set_alarm somewhere else');
  await act('answer', { ...answer, replaces: 'set_alarm' }, 'second');
  expect((await act('undo')).message).toContain('became play_music somewhere else');
  expect([await onDisk(), (await act('view')).view.canUndo]).toEqual([[[LOG[0], 'play_music']], false]);
});

it('counts what the saved model lacks after a restart, and keeps what another sheet taught it', async () => {
  const { path } = await open();
  const out = path('better.ood');
  const first = await reopen(path, { out });
  await first.act('answer', { texts: [LOG[1], 'lamp on'], label: 'lights', isMeant: true });
  await first.act('save');
  const again = await reopen(path, { out });
  expect((await again.act('view')).view.unsaved).toBe(0);
  expect((await again.act('takeBack', { text: 'lamp on' })).view.unsaved).toBe(1);
  expect((await again.act('save')).view.unsaved).toBe(0);

  const other = await reopen(path, { out, answers: path('b.csv') });
  expect((await other.act('answer', { texts: [LOG[2]], label: 'history', isMeant: true })).view.unsaved).toBe(1);
  await other.act('save');
  expect((await load(out)).labels.toSorted()).toEqual(['history', 'lights', 'play_music', 'set_alarm']);
});

it('saves over a file that is no model only when forced, and keeps what comes of a private log private', async () => {
  const { path } = await open({ 'notes.txt': 'mine' });
  const out = path('notes.txt');
  await expect(reopen(path, { out })).rejects.toThrow('add --force');
  await chmod(path('log.txt'), 0o600);
  const { act } = await reopen(path, { out, force: true });
  await act('answer', { texts: [LOG[0]], label: 'set_alarm' });
  await act('save');
  expect((await load(out)).examples).toHaveLength(21);
  for (const file of [out, path('a.csv')]) expect((await stat(file)).mode & 0o777).toBe(0o600);
});

it('answers nothing without the token of its address', async () => {
  const [{ address, act }, other] = [await open(), await open()];
  const { origin, pathname } = new URL(address);
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' };
  for (const start of ['', pathname.slice(0, -1), new URL(other.address).pathname]) {
    for (const route of ['/', '/main.js', '/api/status'])
      expect((await fetch(origin + start + route)).status).toBe(403);
    expect((await fetch(`${origin}${start}/api/view`, request)).status).toBe(403);
  }
  expect([(await fetch(address)).url, (await act('view')).view.logged]).toEqual([`${address}/`, 4]);
});

it('says after a round that the model is better, once it has learnt an intent that half the traffic asks for', async () => {
  const rows = ['get_weather', 'set_alarm'].flatMap((intent) =>
    sample.filter(({ label }) => label === intent).slice(10, 30),
  );
  const sheet = ['text,label,picked', ...rows.map(({ text, label }) => `"${text}",${label},even`)].join('\n');
  const { act } = await open({ 'a.csv': sheet });
  expect((await act('view')).view.verdict).toBeNull();
  const { verdict } = (await act('nextRound')).view;
  expect(verdict).toMatchObject({ result: 'better', trend: 'unknown' });
  expect([verdict.before <= 0.5, verdict.after > 0.8]).toEqual([true, true]);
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
