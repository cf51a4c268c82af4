import { expect, test } from 'vitest';
import { findRefusal } from './find-refusal.ts';

test.each([
  ["I don't really want a refund", 'I want a refund'],
  ['please do not cancel my order', 'please cancel my order'],
  ['I am not interested in a loan', 'I am interested in a loan'],
  ["that's not right", "that's right"],
  ["I don't think I need a loan", 'I need a loan'],
  ['a loan is not what I want', 'a loan is what I want'],
  ['no quiero un reembolso', 'quiero un reembolso'],
  ['Ich möchte keine Erstattung', 'Ich möchte Erstattung'],
  ['я не хочу возврат', 'я хочу возврат'],
  ['我不想退款', '我想退款'],
])('%s is the opposite of %s', (text, affirmed) => {
  expect(findRefusal(text)).toMatchObject({ affirmed, rest: '' });
});

test.each([
  'my card is not working',
  "I don't recognise this payment",
  "I can't log in",
  "I haven't had my refund",
  "don't forget the milk",
  "I don't want to miss my train",
  "I don't want these shoes",
  'not working',
  '要不要带伞',
])('%s refuses nothing', (text) => {
  expect(findRefusal(text)).toBeUndefined();
});
