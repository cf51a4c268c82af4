import { join } from 'node:path';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { writeTinyModel } from '@ood/testing/tiny-models';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readTokenizer } from './tokenizer.ts';

const tokenizerOf = async (name) =>
  readTokenizer(join(await writeTinyModel(await temporaryFolder(), name), 'tokenizer.json'));

it('keeps any text whole, and finds no special token in it', async () => {
  const tokenizer = await tokenizerOf('bart');
  const pieces = fc.oneof(fc.constantFrom('<mask>', '</s>', '<s>', ' ', '🙂'), fc.string({ unit: 'grapheme' }));
  fc.assert(
    fc.property(fc.array(pieces), (parts) => {
      const { ids } = tokenizer.encode(`a${parts.join('')}`, 10_000);
      expect(ids.filter((id) => id <= tokenizer.specialId('<mask>'))).toEqual([0, 2]);
      expect(tokenizer.decode(ids)).toBe(`a${parts.join('')}`);
    }),
    { seed: 0 },
  );
});

it('cuts a long text before its closing token', async () => {
  const tokenizer = await tokenizerOf('bert');
  const whole = tokenizer.encode('set an alarm for the morning', 100, 'wake me');
  expect(tokenizer.encode('set an alarm for the morning', 4, 'wake me')).toEqual({
    ids: [...whole.ids.slice(0, 3), whole.ids.at(-1)],
    types: [0, 0, 0, 1],
    truncated: true,
  });
  expect(tokenizer.encode('set an alarm for the morning', whole.ids.length, 'wake me')).toEqual(whole);
});
