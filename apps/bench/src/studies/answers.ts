import { type Example, type Model, train } from '@ood/classifier';
import { Random } from '@ood/core';
import { groupBy } from '@ood/core/tally';
import { holdOutClasses, NO_CLASS } from '@ood/data';
import { ask, type LearnOptions, learn } from '@ood/review';
import { fewOfEach } from '@ood/runtime/examples';
import { evenSteps } from '@ood/runtime/math';
import { accuracyByCut, judgeWithoutCut } from '../thresholds/accuracy-by-cut.ts';
import type { Study, StudySettings } from './study.ts';

const [SHOTS, ROUNDS, ANSWERS, MOST_ROWS] = [10, 3, 50, 1200];
const [RATE, PRECISION] = [0.1, 0.9];

const figures = {
  accuracy: 'Accuracy at first',
  accuracyAfter: 'After 150 answers',
  belowBest: 'Points below the best threshold',
  worstFall: 'Worst fall below the first accuracy',
  withoutLog: 'Points lost without `--log`',
  gain: 'Gain in AUROC',
  falseReject: 'False rejects, aiming at 10%',
  precision: 'Precision, aiming at 90%',
};

type Traffic = (rows: Example[], random: Random) => Example[];

/** 70% is out of scope, and an intent's share of the rest falls with its rank, as Zipf's law has it. Texts repeat. */
const uneven: Traffic = (rows, random) => {
  const byLabel = groupBy(rows, ({ label }) => label);
  const intents = [...byLabel.keys()].filter((label) => label !== NO_CLASS).sort();
  const harmonic = intents.reduce((total, _, rank) => total + 1 / (rank + 1), 0);
  const shareOf = (label: string): number => (label === NO_CLASS ? 0.7 : 0.3 / harmonic / (intents.indexOf(label) + 1));
  const weights = rows.map(({ label }) => shareOf(label) / (byLabel.get(label)?.length ?? 1));
  return evenSteps(weights, rows.length, random.uniform()).map((row) => rows[row]);
};

/** The public labels stand in for a person. Some test rows are the log, and the figures are of as many others. */
function study(name: string, traffic: Traffic, kind: string): Study<keyof typeof figures> {
  return {
    name,
    caption: `${ROUNDS} rounds of ${ANSWERS} answers, from ${SHOTS} examples an intent, on ${kind}`,
    datasets: ['banking', 'clinc150', 'stackoverflow'],
    // The bound on precision was developed with seeds 0 to 2, on the first of the shuffled rows.
    seeds: [3, 4, 5],
    figures,
    measure(whole, seed, settings) {
      const dataset = holdOutClasses(whole, { known: 50, seed });
      const random = new Random(seed);
      // The same rows under every seed, so that their vectors are shared.
      const rows = random.shuffle(new Random(0).shuffle(dataset.test).slice(-2 * MOST_ROWS));
      const logged = traffic(rows.splice(0, rows.length >> 1), random);
      const inLog = new Set(logged.map(({ text }) => text));
      const unseen = traffic(
        rows.filter(({ text }) => !inLog.has(text)),
        random,
      );
      return goRound(fewOfEach(dataset.train, SHOTS, seed), { logged, unseen }, { ...settings, seed });
    },
  };
}

export const answers: Study[] = [
  study('answers', (rows) => rows, 'traffic with half of the intents unknown'),
  study('answers-uneven', uneven, 'very uneven traffic that is 70% out of scope'),
];

async function goRound(
  examples: Example[],
  { logged, unseen }: Record<'logged' | 'unseen', Example[]>,
  settings: StudySettings & { seed: number },
): Promise<Record<keyof typeof figures, number>> {
  const labelOf = new Map(logged.map(({ text, label }) => [text, label]));
  const log = logged.map(({ text }) => text);
  const models = [await train(examples, settings)];
  const sheet = [];
  for (let round = 0; round < ROUNDS; round++) {
    const questions = await ask(models[round], log, { count: ANSWERS, seed: settings.seed });
    sheet.push(...questions.map((row) => ({ ...row, label: labelOf.get(row.text) as string })));
    models.push((await learn(models[round], sheet, { log })).model);
  }
  const variants: LearnOptions[] = [{}, { log, aim: { falseReject: RATE } }, { log, aim: { precision: PRECISION } }];
  for (const options of variants) models.push((await learn(models[0], sheet, options)).model);

  const measured = [];
  for (const model of models) measured.push(await measure(model, unseen).finally(() => model.dispose()));
  const [first, last, [noLog, rated, precise]] = [measured[0], measured[ROUNDS], measured.slice(ROUNDS + 1)];
  return {
    accuracy: first.accuracy,
    accuracyAfter: last.accuracy,
    belowBest: last.best - last.accuracy,
    worstFall: Math.max(...measured.slice(0, ROUNDS + 1).map(({ accuracy }) => first.accuracy - accuracy)),
    withoutLog: last.accuracy - noLog.accuracy,
    gain: last.auroc - first.auroc,
    falseReject: rated.falseReject,
    precision: precise.precision,
  };
}

async function measure(
  model: Model,
  unseen: Example[],
): Promise<Record<'accuracy' | 'best' | 'auroc' | 'falseReject' | 'precision', number>> {
  const rows = await judgeWithoutCut(model, unseen);
  const { rows: decided, metrics } = await model.evaluate(unseen);
  const named = decided.filter(({ label }) => label !== null);
  return {
    accuracy: 100 * (metrics.accuracy as number),
    best: accuracyByCut(rows).best,
    auroc: 100 * (metrics.auroc as number),
    falseReject: 100 * (metrics.falseReject as number),
    precision: (100 * named.filter(({ label, truth }) => label === truth).length) / named.length,
  };
}
