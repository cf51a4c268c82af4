import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatCsv, readExamples } from './index.ts';

it('marks what a spreadsheet would run, and leaves numbers alone', async () => {
  const rows = ['=1+1', ' @me', '-5', -5, "it's", null].map((text) => ({ text, label: 'a' }));
  expect(await formatCsv(rows, ['text', 'label'])).toBe("\ufefftext,label\n'=1+1,a\n'@me,a\n'-5,a\n-5,a\nit's,a\n,a\n");
});

it.each([',', '\t'])('writes with %j what readExamples reads back', async (delimiter) => {
  const file = join(await temporaryFolder(), 'table.csv');
  const cell = fc.array(fc.constantFrom(...'=+-@\'",;\t\n é')).map((characters) => `${characters.join('')}x`.trim());
  await fc.assert(
    fc.asyncProperty(fc.array(fc.record({ text: cell, label: cell }), { minLength: 1 }), async (examples) => {
      await writeFile(file, await formatCsv(examples, ['text', 'label', 'source'], delimiter));
      const flat = (text) => (delimiter === ',' ? text : text.replace(/[\t\n]+/g, ' '));
      expect(await readExamples(file, { onWarning() {} })).toEqual(
        examples.map(({ text, label }) => ({ text: flat(text), label: flat(label) })),
      );
    }),
    { seed: 0, numRuns: 50 },
  );
});

it.each([',', '\t'])(
  'leaves no formula where a spreadsheet splits a table of %j at any delimiter',
  async (delimiter) => {
    const text = fc.string({ unit: fc.constantFrom(...'=+-@＝\'",;\t\n\r\0\x01\u200b a') });
    await fc.assert(
      fc.asyncProperty(text, text, async (name, value) => {
        const table = await formatCsv([{ first: 'a', [name]: value }], ['first', name], delimiter);
        for (const cell of table.split(/[,;\t\r\n]/)) expect(cell).not.toMatch(/^["\p{C}]*[=+\-@＝]/u);
      }),
      {
        seed: 1,
        numRuns: 300,
        examples: [
          ['a', '\0=3+3'],
          ['a', 'a;=7+7'],
        ],
      },
    );
  },
);
