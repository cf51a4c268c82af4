import fc from 'fast-check';
import { expect, it } from 'vitest';
import { deleteWords, reorderWords } from './index.ts';

const sentences = fc.integer({ min: 2, max: 20 }).map((length) => Array.from({ length }, (_, place) => `w${place}`));

it('deleting keeps half of the words, in order', () => {
  fc.assert(
    fc.property(sentences, fc.nat(), (words, seed) => {
      const kept = deleteWords([words.join(' ')], { seed })[0].text.split(' ');
      expect(kept).toHaveLength(Math.floor(words.length / 2));
      expect(kept).toEqual(words.filter((word) => kept.includes(word)));
    }),
    { seed: 0 },
  );
});

it('reordering moves half of the words, and loses none', () => {
  fc.assert(
    fc.property(sentences, fc.nat(), (words, seed) => {
      const moved = reorderWords([words.join(' ')], { seed })[0].text.split(' ');
      expect(moved.filter((word, place) => word !== words[place])).toHaveLength(
        Math.max(2, Math.round(words.length / 2)),
      );
      expect(moved.toSorted()).toEqual(words.toSorted());
    }),
    { seed: 0 },
  );
});

it.each([deleteWords, reorderWords])("a source's edits depend on it and the seed alone", (edit) => {
  const source = 'please wake me at seven on weekdays';
  expect(edit(['hi', '', 'a b c', source]).filter((made) => made.source !== 'a b c')).toEqual(edit([source]));
  expect(edit([source], { seed: 1 })).not.toEqual(edit([source]));
});
