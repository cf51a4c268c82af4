import { expect, test } from 'vitest';
import { read } from '../testing/files.ts';

test('reads each table by its own header, under any extension', async () => {
  const markdown =
    'Some words.\n\n| **Text** | Label |\n|:-|-:|\n| a \\| b | x\\_y |\n\nMore words.\n\nintent | query\n--- | ---\nz | "c", d\n';
  expect(await read('a.csv', markdown)).toEqual({
    pairs: [
      ['a | b', 'x_y'],
      ['"c", d', 'z'],
    ],
    warnings: [],
  });
});

test('finds a table directly under a title', async () => {
  expect((await read('a.txt', 'Requests\n| text | label |\n| --- | --- |\n| hi | x |')).pairs).toEqual([['hi', 'x']]);
});

test('leaves a table inside a quoted cell alone', async () => {
  const text = 'see\n\n| a | b |\n|---|---|\n| 1 | 2 |';
  expect((await read('a.csv', `text,label\n"${text}",x`)).pairs).toEqual([[text, 'x']]);
});
