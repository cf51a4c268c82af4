import { type Prediction, train } from '@ood/classifier';
import { Random } from '@ood/core/random';
import { groupBy } from '@ood/core/tally';
import type { Example } from '@ood/data';
import { type SlotRow, slotFigures } from '@ood/metrics/evaluation';
import { slotsByNlpjs } from './nlpjs-slots.ts';
import type { Study } from './study.ts';

const figures = {
  validation: 'Span F1, validation',
  test: 'Span F1, test',
  accuracy: 'Best guess right, test',
  nlpjs: "nlp.js's span F1, test",
};

/** End to end: the model is not told the intent, and every row counts. */
function study(
  name: string,
  perIntent: number,
  datasets: string[],
  seeds: number[],
  encoder?: string,
): Study<keyof typeof figures> {
  const size = perIntent === Infinity ? 'all the examples' : `${perIntent} examples an intent`;
  return {
    name,
    caption: `Slots, with ${size}${encoder ? ` and the ${encoder} encoder` : ''}`,
    datasets,
    seeds,
    figures,
    async measure(dataset, seed, settings) {
      const byIntent = groupBy(new Random(seed).shuffle(dataset.train), ({ label }) => label);
      const examples = [...byIntent.values()].flatMap((own) => own.slice(0, perIntent));
      const model = await train(examples, { ...settings, seed, encoder, newIntents: [...byIntent.keys()] });
      const predict = (rows: Example[]): Promise<Prediction[]> => model.predict(rows.map(({ text }) => text));
      const f1 = (rows: Example[], found: SlotRow[]): number =>
        100 *
        (slotFigures(rows.map((row, at) => ({ marked: row.slots, slots: found[at].slots }))).slotF1 ?? Number.NaN);
      const { validation, test } = dataset;
      const [ofValidation, ofTest] = [await predict(validation), await predict(test)];
      await model.dispose();
      return {
        validation: f1(validation, ofValidation),
        test: f1(test, ofTest),
        accuracy: (100 * ofTest.filter(({ bestGuess }, row) => bestGuess === test[row].label).length) / test.length,
        nlpjs: encoder ? Number.NaN : f1(test, await slotsByNlpjs(examples, test)),
      };
    },
  };
}

const [SNIPS, XSID] = [['snips-slots'], ['xsid-slots-it', 'xsid-slots-ja']];

export const slots: Study[] = [
  study('slots-10', 10, [...SNIPS, ...XSID], [0, 1, 2]),
  study('slots-70', 70, SNIPS, [0, 1, 2]),
  study('slots-70-static', 70, SNIPS, [0, 1, 2], 'static'),
  study('slots-all', Infinity, SNIPS, [0]),
];
