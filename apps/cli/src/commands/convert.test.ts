import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readExamples } from '@ood/data';
import { expect, it } from 'vitest';
import { commandLine, sample } from '../testing/run-ood.ts';

const { ood, directory } = commandLine();
const at = (file) => join(directory, file);

it('writes what was read, says what was left out, and reads its own table back', async () => {
  const data = [
    { intent: 'sum', utterances: ['=1+1', 'add "two",\nplease'], tests: ['what is 2+2'] },
    { intent: 'None', utterances: ['who won'] },
  ];
  await writeFile(at('corpus.json'), JSON.stringify({ data }));
  expect(await ood(['convert', 'corpus.json', '--out', 'a.csv'])).toEqual({
    status: 0,
    stdout: 'Wrote a.csv: 2 examples of 1 intent, and 1 out of scope.\n',
    stderr: 'warning: corpus.json: left out 1 row marked as test. "ood eval" reads just those.\n',
  });
  const table = '\ufefftext,label\n"\'=1+1","sum"\n"add ""two"",\nplease","sum"\n"who won","out_of_scope"\n';
  expect(await readFile(at('a.csv'), 'utf8')).toBe(table);
  await ood(['convert', 'a.csv', '--out', 'b.csv']);
  expect(await readFile(at('b.csv'), 'utf8')).toBe(table);
  await ood(['convert', 'corpus.json', '--tests', '--out', 'b.csv']);
  expect(await readFile(at('b.csv'), 'utf8')).toBe('\ufefftext,label\nwhat is 2+2,sum\n');
});

it("does not write over a user's own table", async () => {
  await writeFile(at('mine.csv'), 'text,label\nhi,greet\n');
  await writeFile(at('other.json'), '{"bye": ["ciao"]}');
  const { status, stderr } = await ood(['convert', 'other.json', '--out', 'mine.csv']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('would be lost')]);
  expect(await readFile(at('mine.csv'), 'utf8')).toBe('text,label\nhi,greet\n');
});

it("gives a model's examples, as the refusal to train on one advises", async () => {
  const examples = (await readExamples(sample('train'))).filter((_, row) => row % 8 === 0);
  await writeFile(at('few.json'), JSON.stringify([...examples, { text: 'who won the cup', label: 'chat' }]));
  await ood(['train', 'few.json', '--unknown-label', 'chat', '--out', 'm.ood']);
  await expect(readExamples(at('m.ood'))).rejects.toThrow('"ood convert MODEL --out examples.csv"');
  expect((await ood(['convert', 'm.ood', '--out', 'examples.csv'])).status).toBe(0);
  const lines = (rows) => rows.map(({ text, label }) => `${text},${label}`).sort();
  expect(lines(await readExamples(at('examples.csv')))).toEqual(
    lines([...examples, { text: 'who won the cup', label: 'out_of_scope' }]),
  );
});

it('writes the slots of an export as markup', async () => {
  await writeFile(at('app.lu'), '# refund\n- refund {@money:amount=$20} of it');
  await ood(['convert', 'app.lu', '--out', 'marked.csv']);
  expect(await readFile(at('marked.csv'), 'utf8')).toBe('\ufefftext,label\nrefund [$20](amount) of it,refund\n');
});
