import { expect, it } from 'vitest';
import { findOverlaps } from './find-overlaps.ts';

const adviceFor = (a, b) =>
  findOverlaps(
    ['yes', 'sure'].flatMap((text) => [
      { text, label: a, guess: b },
      { text, label: b, guess: a },
    ]),
    () => [],
  )[0].advice;

it('does not advise merging follow-up intents', () => {
  expect(adviceFor('order - yes', 'cancel - yes')).toMatch(/^If they are follow-up intents.*"intents"/);
  expect(adviceFor('affirm', 'agree')).toMatch(/^Merge/);
});
