// What the reader adds to the CPU time of predicting texts one by one. No text comes twice.
import { type Model, train } from '@ood/classifier';
import { Random } from '@ood/core';
import { loadDataset } from '@ood/data';
import { formatTable } from '@ood/report';

const NO_READER = {
  normalForm: false,
  unreadable: false,
  spelling: false,
  request: false,
  refusal: false,
  smallTalk: false,
  values: false,
  opposites: false,
  questions: false,
  several: false,
};
const [EXAMPLES, SHORT] = [500, 80];

/** The microseconds that each model takes for each text, and whether the last one read it as it stands. */
async function timeEach(
  models: Model[],
  texts: string[],
  random: Random,
): Promise<{ times: number[]; clean: boolean }[]> {
  const timed = [];
  for (const text of texts) {
    const row = { times: [0, 0], clean: true };
    for (const side of random.shuffle([0, 1])) {
      const start = process.cpuUsage();
      const { readAs } = await models[side].predict(text);
      const { user, system } = process.cpuUsage(start);
      row.times[side] = user + system;
      row.clean &&= readAs === null;
    }
    timed.push(row);
  }
  return timed;
}

function added(rows: { times: number[] }[]): string {
  const total = (side: number): number => rows.reduce((sum, { times }) => sum + times[side], 0);
  return `${(100 * (total(1) / total(0) - 1)).toFixed(1)}%`;
}

export async function timeReader(): Promise<void> {
  const rows: string[][] = [];
  for (const name of ['clinc150', 'banking', 'snips']) {
    const random = new Random(0);
    const others = random.shuffle((await loadDataset(name)).train);
    const examples = others.splice(0, EXAMPLES);
    const short = others.flatMap(({ text }) => (text.length <= SHORT ? [text] : []));
    for (const [encoder, warmUp, count] of [
      ['static', 3000, 3000],
      [undefined, 100, 400],
    ] as const) {
      const settings = { encoder, threads: 1, onWarning() {} };
      const models = [await train(examples, { ...settings, options: NO_READER }), await train(examples, settings)];
      const timed = (await timeEach(models, short.slice(0, warmUp + count), random)).slice(warmUp);
      rows.push([
        name,
        encoder ?? 'default',
        String(timed.length),
        added(timed.filter(({ clean }) => clean)),
        added(timed),
      ]);
      for (const model of models) await model.dispose();
    }
  }
  const header = [
    'Dataset',
    'Encoder',
    `Texts of up to ${SHORT} characters`,
    'Added to those left as they are',
    'Added to all',
  ];
  console.log(formatTable({ header, rows, align: ['left', 'left', 'right', 'right', 'right'] }));
}
