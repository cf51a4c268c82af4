import { type Prediction, train } from '@ood/classifier';
import { Random } from '@ood/core';
import { type Example, holdOutClasses } from '@ood/data';
import { fewOfEach } from '@ood/runtime/examples';
import type { Study } from './study.ts';

const [SHOTS, MESSAGES, SINGLES] = [10, 300, 1000];
const JOINTS = [' and ', ' and then ', ', and also ', '. ', '. Also, ', ', '];
const DOUBTS_OFF = { smallTalk: false, values: false, opposites: false, questions: false, several: false };

const figures = {
  exact: 'Messages fully right',
  ceiling: 'Each request right when sent alone',
  uncut: 'Messages fully right, without splitting',
  split: 'Single requests that are split',
  lost: 'Right answers lost',
  gained: 'Right answers gained',
};

export const requests: Study<keyof typeof figures> = {
  name: 'requests',
  caption: `${MESSAGES} messages of one to three joined test rows, and ${SINGLES} single ones, from ${SHOTS} examples of each of half of the intents`,
  datasets: ['clinc150', 'banking', 'stackoverflow'],
  seeds: [0, 1, 2],
  figures,
  async measure(whole, seed, settings) {
    const dataset = holdOutClasses(whole, { known: 50, seed });
    const examples = fewOfEach(dataset.train, SHOTS, seed);
    const model = await train(examples, { ...settings, seed });
    const plain = await train(examples, { ...settings, seed, options: DOUBTS_OFF });
    const random = new Random(seed);
    const singles = random.shuffle(dataset.test.filter(({ label }) => model.labels.includes(label))).slice(0, SINGLES);
    const messages = joinRows(singles, MESSAGES, random);

    const textsOf = (rows: { text: string }[]): string[] => rows.map(({ text }) => text);
    const exactShare = (predictions: Prediction[]): number =>
      percentOf(predictions, ({ requests }, row) => {
        const found = new Set(requests.map(({ label }) => label));
        return found.size === messages[row].parts.length && messages[row].parts.every(({ label }) => found.has(label));
      });
    const [now, before] = [await model.predict(textsOf(singles)), await plain.predict(textsOf(singles))];
    const isRight = (predictions: Prediction[], row: number): boolean => predictions[row].label === singles[row].label;
    const rightBefore = percentOf(before, (_, row) => isRight(before, row)) / 100;
    const measured = {
      exact: exactShare(await model.predict(textsOf(messages))),
      ceiling: percentOf(messages, ({ parts }) => parts.every((part) => isRight(now, singles.indexOf(part)))),
      uncut: exactShare(await plain.predict(textsOf(messages))),
      split: percentOf(now, ({ requests }) => requests.length > 1),
      lost: percentOf(now, (_, row) => isRight(before, row) && !isRight(now, row)) / rightBefore,
      gained: percentOf(now, (_, row) => !isRight(before, row) && isRight(now, row)) / rightBefore,
    };
    for (const each of [model, plain]) await each.dispose();
    return measured;
  },
};

const percentOf = <Item>(items: Item[], isOne: (item: Item, row: number) => boolean): number =>
  (100 * items.filter(isOne).length) / items.length;

/** As many messages of one row as of two and of three. A message's rows have different intents. */
export function joinRows(rows: Example[], count: number, random: Random): { text: string; parts: Example[] }[] {
  return Array.from({ length: count }, (_, place) => {
    const parts: Example[] = [];
    while (parts.length <= place % 3) {
      const row = rows[random.below(rows.length)];
      if (!parts.some(({ label }) => label === row.label)) parts.push(row);
    }
    const text = parts
      .map((part) => part.text)
      .reduce((before, next) => before.replace(/[.?! ]+$/, '') + JOINTS[random.below(JOINTS.length)] + next);
    return { text, parts };
  });
}
