import { type Example, type Model, train } from '@ood/classifier';
import { Random } from '@ood/core';
import { holdOutClasses } from '@ood/data';
import { ask, learn } from '@ood/review';
import { fewOfEach } from '../run/run-cell.ts';
import type { Study } from './study.ts';

const [SHOTS, ROUNDS, ANSWERS, MOST_ROWS] = [10, 3, 50, 2000];

const figures = {
  auroc: 'AUROC before',
  gain: 'Gain',
  gainAtRandom: 'Gain at random',
  accuracy: 'Accuracy before',
  accuracyAfter: 'After',
  miss: 'Miss before',
  missAfter: 'Miss after',
};

/** The public labels stand in for a person. Half of the test rows are the log, and the figures are of the other half. */
export const answers: Study<keyof typeof figures> = {
  name: 'answers',
  caption: `${ROUNDS} rounds of ${ANSWERS} answers, from ${SHOTS} examples an intent, with half of the intents unknown`,
  datasets: ['banking', 'clinc150', 'stackoverflow'],
  seeds: [0, 1, 2, 3, 4],
  figures,
  async measure(whole, seed, settings) {
    const dataset = holdOutClasses(whole, { known: 50, seed });
    const shuffled = new Random(seed).shuffle(dataset.test);
    const logged = shuffled.splice(0, Math.min(MOST_ROWS, shuffled.length >> 1));
    const labelOf = new Map(logged.map(({ text, label }) => [text, label]));
    const unseen = shuffled.filter(({ text }) => !labelOf.has(text)).slice(0, MOST_ROWS);
    const log = logged.map(({ text }) => text);

    const examples = fewOfEach(dataset.train, SHOTS, seed);
    const first = await train(examples, { ...settings, seed });
    const models = [first];
    for (let round = 0; round < ROUNDS; round++) {
      const questions = await ask(models[round], log, { count: ANSWERS, seed });
      const sheet = questions.map((row) => ({ ...row, label: labelOf.get(row.text) as string }));
      models.push(sheet.length > 0 ? (await learn(models[round], sheet, { log })).model : models[round]);
    }
    // Only its AUROC is wanted, which needs no threshold.
    const atRandom = await train([...examples, ...logged.slice(0, ROUNDS * ANSWERS)], { ...settings, seed });

    const [before, after, random] = [
      await measure(first, unseen),
      await measure(models[ROUNDS], unseen),
      await measure(atRandom, unseen),
    ];
    for (const model of [...models, atRandom]) await model.dispose();
    return {
      auroc: before.auroc,
      gain: after.auroc - before.auroc,
      gainAtRandom: random.auroc - before.auroc,
      accuracy: before.accuracy,
      accuracyAfter: after.accuracy,
      miss: before.miss,
      missAfter: after.miss,
    };
  },
};

async function measure(model: Model, rows: Example[]): Promise<Record<'auroc' | 'accuracy' | 'miss', number>> {
  const { auroc, accuracy, falseReject } = (await model.evaluate(rows)).metrics as Record<string, number>;
  return {
    auroc: 100 * auroc,
    accuracy: 100 * accuracy,
    miss: 100 * Math.abs(falseReject - (model.falseReject as number)),
  };
}
