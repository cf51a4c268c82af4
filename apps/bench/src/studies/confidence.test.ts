import { expect, it } from 'vitest';
import { calibrationError } from './confidence.ts';

const guesses = (confidence, ...rights) => rights.map((right) => ({ confidence, right }));

it('is nothing where each level of confidence is right that often', () => {
  expect(calibrationError([...guesses(0.25, 1, 0, 0, 0), ...guesses(1, 1, 1)])).toBeCloseTo(0);
});

it('does not let too much confidence in one bin make up for too little in another', () => {
  expect(calibrationError([...guesses(0.75, 1, 0), ...guesses(0.25, 1, 0)])).toBeCloseTo(0.25);
});
