import { Random } from '@ood/core';
import { expect, it } from 'vitest';
import { changeText } from './changes.ts';

it('a typo changes one long word by at most a letter in length, and nothing else', () => {
  const random = new Random(0);
  const words = ['is', 'my', 'aaaa', 'баланс', 'ok', 'today?'];
  for (let round = 0; round < 300; round++) {
    const typed = changeText(words.join(' '), 'typo', random).split(' ');
    const changed = words.flatMap((word, at) => (typed[at] === word ? [] : [[word, typed[at]]]));
    expect(changed).toHaveLength(1);
    expect(changed[0][0].length).toBeGreaterThan(3);
    expect(Math.abs(changed[0][0].length - changed[0][1].length)).toBeLessThan(2);
  }
});

it.each(['greeting', 'email'])('a %s stands on both sides of the text', (change) => {
  expect(changeText('where is it', change, new Random(0))).toMatch(/^.+where is it\..+$/s);
});
