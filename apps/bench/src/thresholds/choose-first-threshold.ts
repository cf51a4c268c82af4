// Chooses the constants of @ood/runtime's first-threshold.ts, on validation rows and other class draws than the results have.
import { loadMethod, type Method, train } from '@ood/classifier';
import { Cache } from '@ood/core';
import { groupBy } from '@ood/core/tally';
import { loadDataset } from '@ood/data';
import { formatTable, type ProgressLog } from '@ood/report';
import { sum } from '@ood/runtime/math';
import { FIRST_THRESHOLD, type FirstThreshold, type Fitted, fitScale } from '@ood/runtime/steps';
import { accuracyByCut, judgeWithoutCut } from './accuracy-by-cut.ts';
import { type Bot, makeBot, SHAPES } from './bots.ts';

const SETS: [dataset: string, known: number][] = [
  ['banking', 10],
  ['banking', 25],
  ['clinc150', 4],
  ['clinc150', 25],
  ['stackoverflow', 50],
  ['snips', 50],
  ['rostd', 50],
  ['insurance', 50],
  ['xsid-it', 50],
];
const SEED = 10;
/** Traffic that is 20% and 50% out of scope, each with the loss in points that counts as 1. */
const MIXES = [
  { share: 0.2, tolerated: 1.5 },
  { share: 0.5, tolerated: 5 },
];
const STEPS = [0.1, 0.05, 0.02, 0.01];

interface Trial {
  shape: string;
  /** For each mix, how far the accuracy under these constants is below that at the best cut. */
  losses(constants: FirstThreshold): number[];
}

/** An undefined encoder is the one that `ood train` chooses. */
export async function chooseFirstThreshold(encoders: (string | undefined)[], log: ProgressLog): Promise<void> {
  const trials: Trial[] = [];
  for (const [name, known] of SETS) {
    const dataset = await loadDataset(name);
    for (const encoder of encoders) {
      // The static table is English.
      if (encoder === 'static' && name.startsWith('xsid')) continue;
      log.say(`${name} at ${known}%, ${encoder ?? 'the default encoder'}`);
      for (const shape of Object.keys(SHAPES))
        trials.push({ shape, losses: await tryBot(makeBot(dataset, 'validation', shape, known, SEED), encoder) });
    }
  }
  const chosen = descend(trials);
  const cell = (own: Trial[], constants: FirstThreshold): string =>
    meanLosses(own, constants)
      .map((loss) => loss.toFixed(1))
      .join(' / ');
  const rows = [...groupBy(trials, ({ shape }) => shape), ['all', trials] as [string, Trial[]]].map(([shape, own]) => [
    shape,
    cell(own, FIRST_THRESHOLD),
    cell(own, chosen),
  ]);
  console.log('Points below the best cut, where 20% / 50% of the traffic is out of scope\n');
  console.log(formatTable({ header: ['Examples', 'Now', 'Chosen'], rows, align: ['left', 'right', 'right'] }));
  console.log(`\nNow:    ${JSON.stringify(FIRST_THRESHOLD)}\nChosen: ${JSON.stringify(chosen)}`);
}

async function tryBot({ examples, traffic }: Bot, encoder: string | undefined): Promise<Trial['losses']> {
  const kernel = await loadMethod('kernel');
  let cutUnder: (constants: FirstThreshold) => number;
  const method: Method = {
    ...kernel,
    async fit(data, ...rest) {
      const fitted = (await kernel.fit(data, ...rest)) as Required<Fitted>;
      const leftOut = fitted.leftOut.map(({ oodScore, row }) => ({ oodScore, truth: data.rows[row].label }));
      const { landmarks } = fitted;
      cutUnder = (constants) => fitScale(landmarks, leftOut, constants).cut;
      return fitted;
    },
  };
  const settings = { method, encoder, seed: SEED, cache: new Cache(), cachePredictions: true, onWarning() {} };
  const model = await train(examples, settings);
  const rows = await judgeWithoutCut(model, traffic).finally(() => model.dispose());
  const curves = MIXES.map(({ share }) => accuracyByCut(rows, share));
  return (constants) => {
    const cut = cutUnder(constants);
    return curves.map(({ best, at }) => best - at(cut));
  };
}

function meanLosses(trials: readonly Trial[], constants: FirstThreshold): number[] {
  const losses = trials.map((trial) => trial.losses(constants));
  return MIXES.map((_, mix) => sum(losses.map((own) => own[mix])) / trials.length);
}

/** Moves one constant at a time, in ever smaller steps, for as long as that helps. */
function descend(trials: readonly Trial[]): FirstThreshold {
  const costOf = (constants: FirstThreshold): number =>
    sum(meanLosses(trials, constants).map((loss, mix) => loss / MIXES[mix].tolerated));
  let best = { constants: FIRST_THRESHOLD, cost: costOf(FIRST_THRESHOLD) };
  for (const step of STEPS) {
    for (let before = Infinity; best.cost < before; ) {
      before = best.cost;
      for (const name of Object.keys(FIRST_THRESHOLD) as (keyof FirstThreshold)[]) {
        for (const move of [step, -step]) {
          const constants = { ...best.constants, [name]: Number((best.constants[name] + move).toFixed(2)) };
          const cost = costOf(constants);
          if (cost < best.cost) best = { constants, cost };
        }
      }
    }
  }
  return best.constants;
}
