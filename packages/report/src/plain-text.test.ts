import { expect, test } from 'vitest';
import { plainText } from './plain-text.ts';

test.each([
  ['a\r\nb\tc', 'a\\r\\nb\\tc'],
  ['\x1b[2J\x00\x7f\x9b', '\\u001b[2J\\u0000\\u007f\\u009b'],
  ['a\u2028b\u202ec\u2066', 'a\\u2028b\\u202ec\\u2066'],
  ['cut \ud83d', 'cut \\ud83d'],
])('shows control characters as escapes (%#)', (text, shown) => {
  expect(plainText(text)).toBe(shown);
});

test('leaves ordinary text in any script alone', () => {
  const text = 'café 天气 می\u200cخواهم 👩‍💻 C:\\dir';
  expect(plainText(text)).toBe(text);
});
