import { expect, test } from 'vitest';
import { plainCell, plainJson, plainText } from './plain-text.ts';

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

test('marks as text the cells that a spreadsheet would run', () => {
  const cells = ['=1+1', ' @me', '"=A1"', '-5\tx', 'a=b', "it's"];
  expect(cells.map(plainCell)).toEqual(["'=1+1", "' @me", `'"=A1"`, "'-5\\tx", 'a=b', "it's"]);
});

test('writes JSON that parses to the same value, with no control or direction character in it', () => {
  const value = { 'k\u202e': ['\x1b\x7f\x9b\u2028\u200f\u2066\\\u202e', 'é👩‍💻\n'] };
  expect(JSON.parse(plainJson(value, 2))).toEqual(value);
  expect(plainJson(value)).toBe('{"k\\u202e":["\\u001b\\u007f\\u009b\\u2028\\u200f\\u2066\\\\\\u202e","é👩‍💻\\n"]}');
});
