import { expect, it } from 'vitest';
import { tokenize } from './tokenize.ts';

it.each([
  ["Don't wake me!", ['do', "n't", 'wake', 'me', '!']],
  ['what’s on at 7:30?', ['what', "'s", 'on', 'at', '7', ':', '30', '?']],
  ['¿Que\u0301 hora es? 🙂', ['¿', 'qué', 'hora', 'es', '?', '🙂']],
  ['नमस्ते दुनिया', ['नमस्ते', 'दुनिया']],
  [' \t\n', []],
])('tokenizes %j', (text, tokens) => {
  expect(tokenize(text)).toEqual(tokens);
});
