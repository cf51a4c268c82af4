import { expect, test } from 'vitest';
import { normalForm } from './normal-form.ts';

test.each([
  ['ｒｅｆｕｎｄ ﬁle', 'refund file'],
  ['cafe\u0301', 'café'],
  ['I´d say “it’s”', 'I\'d say "it\'s"'],
  ['re\u200bfu\u00adn\u200dd\u00a0 now', 'refund now'],
  ['one \r\n\r\n two', 'one\ntwo'],
  ['👍🏽 ❤\ufe0f', '👍 ❤'],
  ['می\u200cخواهم', 'می\u200cخواهم'],
  ['WHERE IS ORDER AB12', 'where is order AB12'],
  ['ATM', 'ATM'],
])('%j is %j, and stays so', (text, normal) => {
  expect([normalForm(text), normalForm(normal)]).toEqual([normal, normal]);
});
