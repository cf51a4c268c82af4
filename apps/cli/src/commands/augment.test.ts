import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readExamples } from '@ood/data';
import { writeTinyModel } from '@ood/testing/tiny-models';
import { expect, it, vi } from 'vitest';
import { commandLine, sample } from '../testing/run-ood.ts';

const { ood, launch, directory } = commandLine();
const at = (file) => join(directory, file);
const filterThat = (verdict) =>
  writeTinyModel(at(verdict), 'roberta-pairs', ({ tensors }) => {
    tensors['classifier.out_proj.bias'].values[1] = verdict === 'keeps' ? 99 : -99;
  });
const models = ['--filler', await writeTinyModel(directory, 'bart'), '--sources', '1'];

it('writes the examples and their shifted sentences, as a table that odist trains on and serves', async () => {
  const args = ['augment', sample('train'), '--out', 'more.csv', ...models, '--filter', await filterThat('keeps')];
  expect((await ood(args)).stdout).toMatch(/^Wrote more.csv: your 320 examples, and \d+ sentences/);
  const [own, written] = [await readExamples(sample('train')), await readExamples(at('more.csv'))];
  expect(written.slice(0, own.length)).toEqual(own);
  expect(new Set(written.slice(own.length).map(({ label }) => label))).toEqual(new Set(['out_of_scope']));
  expect(await readFile(at('more.csv'), 'utf8')).toMatch(
    /^\ufefftext,label,source,span,start,end,contradiction\n.*,\d+,\d+,1.0000\n$/s,
  );
  expect((await ood([...args, '--kind', 'word-delete'])).status).toBe(0);

  const encoder = await writeTinyModel(directory, 'roberta');
  const options = ['filter=none', `filler=${models[1]}`, 'sources=1', 'addedBall=true', 'epochs=1'].flatMap((pair) => [
    '--option',
    pair,
  ]);
  const trained = await ood([
    'train',
    'more.csv',
    '--out',
    'm.ood',
    '--method',
    'odist',
    '--encoder',
    encoder,
    ...options,
  ]);
  expect(trained.stderr).toContain('Its own boundary decides');
  const { output } = launch(['serve', 'm.ood', '--port', '0']);
  const [address] = await vi.waitUntil(() => /http:\S+/.exec(output.stderr), 60_000);
  expect(await (await fetch(`${address}/health`)).json()).toMatchObject({ method: 'odist', falseReject: null });
  const predict = async (body) => {
    const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
    return (await fetch(`${address}/predict`, request)).json();
  };
  const texts = own.slice(0, 40).map(({ text }) => text);
  const answers = await predict({ texts });
  expect(answers.map(({ reason }) => reason === 'unfamiliar')).toEqual(answers.map(({ oodScore }) => oodScore >= 0));
  const byRate = await predict({ texts, falseReject: 0.5 });
  expect(byRate.map(({ reason }) => reason === 'unfamiliar')).toEqual(
    answers.map(({ familiarity }) => familiarity <= 0.5),
  );
  expect(byRate).not.toEqual(answers);
});

it('writes nothing when the filter keeps nothing, or over a file that is not its own', async () => {
  const empty = await ood([
    'augment',
    sample('train'),
    '--out',
    'none.csv',
    ...models,
    '--filter',
    await filterThat('drops'),
  ]);
  expect(empty).toMatchObject({ status: 1, stderr: expect.stringContaining('The filter kept none') });
  await expect(readFile(at('none.csv'))).rejects.toThrow('ENOENT');

  await writeFile(at('mine.csv'), 'text,label\nhi there,greet\n');
  for (const out of ['mine.csv', 'table.json']) {
    expect((await ood(['augment', sample('train'), '--out', out, '--kind', 'word-delete'])).status).toBe(2);
  }
});
