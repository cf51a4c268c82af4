// What slots cost on SNIPS: in a prediction of one text, and in training as the rows grow. No text comes twice.
import { Cache, type Example, train } from '@ood/classifier';
import { Random } from '@ood/core/random';
import { median } from '@ood/core/tally';
import { loadDataset } from '@ood/data';
import { formatTable } from '@ood/report';
import { sum } from '@ood/runtime/math';

const [EXAMPLES, WARM_UP, TIMED] = [490, 300, 700];

type Times = [wall: number[], processor: number[]];

async function addTime<Result>(times: Times, work: () => Promise<Result>): Promise<Result> {
  const [start, usage] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(usage);
  times[0].push(performance.now() - start);
  times[1].push(user + system);
  return result;
}

const ratios = ([less, more]: Times[], figure: (times: number[]) => number = sum): string[] =>
  less.map((times, kind) => (figure(more[kind]) / figure(times)).toFixed(2));
const pair = (): Times[] => [0, 1].map(() => [[], []]);

export async function timeSlots(): Promise<void> {
  const random = new Random(0);
  const all = random.shuffle((await loadDataset('snips-slots')).train);
  const texts = all.splice(0, WARM_UP + TIMED).map(({ text }) => text);
  const rows: string[][] = [];
  for (const encoder of [undefined, 'static']) {
    const fit = (examples: Example[]): ReturnType<typeof train<string>> =>
      train(examples, { encoder, threads: 1, cache: new Cache({ fresh: true }), onWarning() {} });
    const few = all.slice(0, EXAMPLES);
    const [training, predicting, warming] = [pair(), pair(), pair()];
    const models = [
      await fit(few.map(({ text, label }) => ({ text, label }))),
      await addTime(training[0], () => fit(few)),
    ];
    for (const [row, text] of texts.entries())
      for (const side of random.shuffle([0, 1]))
        await addTime((row < WARM_UP ? warming : predicting)[side], () => models[side].predict(text));
    models.push(await addTime(training[1], () => fit(all.slice(EXAMPLES, 11 * EXAMPLES))));
    for (const model of models) await model.dispose();
    rows.push(
      // The few texts that are read again without their values weigh on the mean, and not on the median.
      ['The median prediction with slots, over that without', encoder ?? 'default', ...ratios(predicting, median)],
      ['The mean prediction with slots, over that without', encoder ?? 'default', ...ratios(predicting)],
      [`Training on ${10 * EXAMPLES} marked rows, over ${EXAMPLES}`, encoder ?? 'default', ...ratios(training)],
    );
  }
  console.log(
    formatTable({
      header: ['Ratio', 'Encoder', 'Wall clock', 'CPU time'],
      rows,
      align: ['left', 'left', 'right', 'right'],
    }),
  );
}
