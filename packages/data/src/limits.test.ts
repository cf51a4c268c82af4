import { expect, test } from 'vitest';
import { refusal, zipOf } from './testing/files.ts';
import { rowsOf, workbook } from './testing/workbook.ts';

const header = rowsOf([['text', 'label']]);
const longString = { 'xl/sharedStrings.xml': `<sst><si><t>${'x'.repeat(30_000)}</t></si></sst>` };

/** A zip of one file, with this as the size that its directory states. */
function stating(size) {
  const zip = Buffer.from(zipOf({ 'a.csv': `text,label\n${'a,b\n'.repeat(1000)}` }));
  zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}

// A broken end shows that the refusal comes before the end is read.
test.each([
  ['a.csv', () => `text,label\n${'a,b\n'.repeat(600_000)}"`, '500,000 examples'],
  ['a.csv', () => `text,label\n${'a,b\n'.repeat(300_000)}"`, '250,000 examples for training', { purpose: 'train' }],
  ['a.csv', () => `${'\n'.repeat(3_100_000)}"`, '3,000,000 lines'],
  ['a.json', () => `[${'1,'.repeat(3_100_000)}`, '3,000,000 values'],
  [
    'a.yml',
    () => `a: &a |\n${' - a\n'.repeat(4000)}b: &b {intent: x, examples: *a}\nnlu:\n${'- *b\n'.repeat(9000)}- x`,
    '500,000 examples',
  ],
  [
    'a.yml',
    () => `a: &a |\n ${'#'.repeat(50_000)}\nb: &b {intent: x, examples: *a}\nnlu:\n${'- *b\n'.repeat(900)}- x`,
    '16 MB repeated by aliases',
  ],
  ['a.yml', () => `nlu: [${'a,'.repeat(400_000)}`, 'YAML tokens'],
  ['a.zip', () => stating(2 ** 26 + 1), '64 MB when unpacked'],
  ['a.zip', () => stating(100), 'damaged or cut short (too many bytes'],
  [
    'a.xlsx',
    () => workbook({ a: `${header}${'<row><c r="XFD2"><v>1</v></c></row>'.repeat(200)}<` }),
    '3,000,000 cells',
  ],
  [
    'a.xlsx',
    () => workbook({ a: header + '<row><c t="s"><v>0</v></c><c><v>1</v></c></row>'.repeat(9000) }, longString),
    '256 MB of text',
  ],
  [
    'a.xlsx',
    () => workbook({ a: `<${'<row><c><v>1</v></c></row>'.repeat(260_000)}` }),
    '250,000 rows',
    { purpose: 'train' },
  ],
  ['a.xlsx', () => workbook({ a: `<${'<c/>'.repeat(4_000_000)}` }), '4,000,000 XML tags'],
  ['a.xlsx', () => workbook({ a: '<a>'.repeat(200) }), 'nested too deeply'],
])('refuses %s while reading it (%#)', async (name, content, message, options) => {
  expect(await refusal(name, content(), options)).toContain(message);
});
