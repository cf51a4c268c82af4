import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, test } from 'vitest';
import { read, refusal } from '../testing/files.ts';

const NAMES = { info: { features: { label: { _type: 'ClassLabel', names: ['greet', 'bye'] } } } };

function parquet(labels, notes?, texts = ['see you', 'hi é']) {
  const columnData = [
    { name: 'text', data: texts },
    { name: 'label', data: labels },
  ];
  const kvMetadata = notes && [{ key: 'huggingface', value: JSON.stringify(notes) }];
  return Buffer.from(parquetWriteBuffer({ columnData, kvMetadata }));
}

test.each([
  ['by name', parquet(['bye', 'greet'])],
  ["by number, with Hugging Face's names", parquet([1n, 0n], NAMES)],
])('reads labels %s', async (_way, file) => {
  expect(await read('download', file)).toEqual({
    pairs: [
      ['see you', 'bye'],
      ['hi é', 'greet'],
    ],
    warnings: [],
  });
});

test('keeps numbers that have no names, and says so', async () => {
  expect(await read('a.parquet', parquet([1n, 0n]))).toEqual({
    pairs: [
      ['see you', '1'],
      ['hi é', '0'],
    ],
    warnings: [expect.stringContaining('the numbers are the labels')],
  });
});

test('refuses a row with no class', async () => {
  expect(await refusal('a.parquet', parquet([1n, -1n], NAMES))).toContain('line 2: no label for the text "hi é"');
});

test('refuses a cut file, until it is whole', async () => {
  const file = parquet(['a', 'b']);
  expect(await refusal('a.parquet', file.subarray(0, 50))).toMatch(/damaged or cut short.*Download it again/);
  expect((await read('a.parquet', file)).pairs).toHaveLength(2);
});

test('refuses too many values, until just the texts and labels are saved', async () => {
  const columnData = [
    { name: 'text', data: ['see you'] },
    { name: 'label', data: ['bye'] },
    { name: 'audio', data: [Array(3_000_000).fill(0)] },
  ];
  const schema = [
    { name: 'root', num_children: 3 },
    ...['text', 'label'].map((name) => ({
      name,
      type: 'BYTE_ARRAY',
      converted_type: 'UTF8',
      repetition_type: 'REQUIRED',
    })),
    { name: 'audio', converted_type: 'LIST', repetition_type: 'REQUIRED', num_children: 1 },
    { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
    { name: 'element', type: 'INT32', repetition_type: 'REQUIRED' },
  ];
  expect(await refusal('a.parquet', Buffer.from(parquetWriteBuffer({ columnData, schema })))).toContain(
    '3,000,000 values. Save just its texts and labels',
  );
  const just = Buffer.from(parquetWriteBuffer({ columnData: columnData.slice(0, 2) }));
  expect((await read('a.parquet', just)).pairs).toEqual([['see you', 'bye']]);
});
