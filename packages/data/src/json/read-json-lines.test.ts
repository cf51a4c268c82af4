import { expect, test } from 'vitest';
import { read, refusal } from '../testing/files.ts';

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
  expect(await refusal('a.ndjson', '["a", "b"]\n["c", null]')).toBe('a.ndjson, line 2: no label for the text "c".');
});
