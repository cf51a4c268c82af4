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

test('refuses a row with no class, a cut file and too many values', async () => {
  expect(await refusal('a.parquet', parquet([1n, -1n], NAMES))).toContain('line 2: no label for the text "hi é"');
  expect(await refusal('a.parquet', parquet(['a', 'b']).subarray(0, 50))).toContain('damaged or cut short');
  const many = new Int32Array(1_600_000);
  expect(await refusal('a.parquet', parquet(many, undefined, many))).toContain('3,000,000 values');
});
