import { expect, test } from 'vitest';
import { readTexts } from '../read-texts.ts';
import { collect, fileWith, read, refusal } from '../testing/files.ts';

test('reads objects and pairs, passing over blank lines', async () => {
  const { pairs } = await read('a.jsonl', '{"text": "a\u2028b", "label": 1}\r\n\r\n["c", "d"]');
  expect(pairs).toEqual([
    ['a\u2028b', '1'],
    ['c', 'd'],
  ]);
});

test('names the line that is broken or has no label', async () => {
  expect(await refusal('a.jsonl', '["a", "b"]\n\n["c"')).toContain(
    'a.jsonl, line 3: not valid JSON (close bracket expected)',
  );
  expect(await refusal('a.ndjson', '["a", "b"]\n["c", null]')).toBe(
    'a.ndjson, line 2: no label for the text "c". Give it one or, if a blank means out of scope, add --blank-label out_of_scope.',
  );
});

const logged = (text) =>
  Buffer.from(`${JSON.stringify({ time: '2026-01-01', text, label: null, bestGuess: 'a', oodScore: 1 })}\n`);

async function readLog(name, ...parts) {
  const warnings = [];
  const file = await fileWith(name, Buffer.concat(parts.map((part) => Buffer.from(part))));
  const texts = await collect(readTexts(file, { onWarning: (text) => warnings.push(text.replace(file, name)) }));
  return { texts, warnings };
}

test.each(['log.jsonl', 'requests.log', 'log.jsonl.1', 'log.json'])('reads a log called %s', async (name) => {
  expect(await readLog(name, logged('a'), logged('b\ufffd'))).toEqual({ texts: ['a', 'b\ufffd'], warnings: [] });
});

test('skips a record that is torn at any byte, with a warning', async () => {
  const whole = logged('é天😀');
  for (let length = 1; length < whole.length - 1; length++) {
    const torn = whole.subarray(0, length);
    const warnings = ['a.log, line 2: skipped a record that is cut short or broken.'];
    expect(await readLog('a.log', logged('a'), torn)).toEqual({ texts: ['a'], warnings });
    for (const restart of ['\n', '', '\0\0\0'])
      expect(await readLog('a.log', logged('a'), torn, restart, logged('é'))).toEqual({ texts: ['a', 'é'], warnings });
    expect((await readLog('a.log', torn, '\n', logged('a'))).texts).toEqual(['a']);
  }
});

test('refuses a whole record that is not UTF-8', async () => {
  const record = Buffer.from('{"text": "café"}\n', 'latin1');
  await expect(readLog('a.jsonl', '{"text": "a"}\n', record)).rejects.toThrow('this is not UTF-8');
});

test.each(['cut.log', 'cut.jsonl', 'cut'])('skips the first line of %s, wherever it starts', async (name) => {
  const whole = logged('é天');
  for (let start = 1; start < whole.length - 1; start++) {
    expect(await readLog(name, whole.subarray(start), logged('a'), logged('b').subarray(0, 40))).toEqual({
      texts: ['a'],
      warnings: [1, 3].map((line) => `${name}, line ${line}: skipped a record that is cut short or broken.`),
    });
  }
});
