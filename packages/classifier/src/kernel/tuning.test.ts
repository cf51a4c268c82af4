import { join } from 'node:path';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { expect, it } from 'vitest';
import { load, train } from '../index.ts';

const examples = Object.entries({
  book: ['reserve a tennis court', 'I want a court for saturday', 'book me a squash court'],
  hours: ['when do you open', 'what time do you close', 'are you open on sunday'],
}).flatMap(([label, texts]) => texts.map((text) => ({ text, label })));

it('a tuned model is surer that a near miss is out of scope, and keeps its share when stored', async () => {
  const scoreOf = async (model) => (await model.predict('who built the tennis court')).oodScore;
  const [plain, tuned] = [
    await train(examples, { options: { tuning: 0 } }),
    await train(examples, { options: { tuning: 1 } }),
  ];
  expect(await scoreOf(tuned)).toBeGreaterThan(await scoreOf(plain));
  const file = join(await temporaryFolder(), 'tuned.ood');
  await tuned.save(file);
  expect(await scoreOf(await load(file))).toBe(await scoreOf(tuned));
});
