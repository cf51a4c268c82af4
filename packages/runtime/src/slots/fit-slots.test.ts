import { expect, it } from 'vitest';
import { zeros } from '../math/matrix.ts';
import { fitSlots } from './fit-slots.ts';

async function languageOfDates(texts, inEnglish) {
  const examples = texts.map((text) => ({ text, label: 'order' }));
  const encoder = { embed: async ({ length }) => ({ vectors: zeros(length, 2) }) };
  const plan = { encoder, formOf: (text) => text, inEnglish, scale: { cut: -1, unit: 0.1 } };
  const { slots } = await fitSlots(examples, { labels: ['order'], slots: { when: { type: 'date' } }, seed: 0 }, plan);
  return slots[0].declared.language;
}

it('reads dates in English for English examples, even where a word of theirs is a date in another language', async () => {
  expect(await languageOfDates(['send two pizzas to my flat'], true)).toBe('en');
  expect(await languageOfDates(['una pizza para mañana', 'dos pizzas el viernes'], false)).toBe('es');
});
