// What the reader adds to the CPU time of predicting texts one by one. No text comes twice.
import { type Model, train } from '@ood/classifier';
import { Random } from '@ood/core';
import { loadDataset } from '@ood/data';
import { formatTable } from '@ood/report';
import { median } from './measure.ts';

const NO_READER = { normalForm: false, unreadable: false, spelling: false, request: false, refusal: false };
const [EXAMPLES, SHORT, BLOCK] = [500, 80, 20];

async function microseconds(model: Model, texts: readonly string[]): Promise<number> {
  const start = process.cpuUsage();
  for (const text of texts) await model.predict(text);
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

export async function timeReader({ rounds }: { rounds: number }): Promise<void> {
  const rows: string[][] = [];
  for (const name of ['clinc150', 'banking', 'snips']) {
    const dataset = await loadDataset(name);
    const random = new Random(0);
    const others = random.shuffle(dataset.train);
    const examples = others.splice(0, EXAMPLES);
    const short = others.flatMap(({ text }) => (text.length <= SHORT ? [text] : []));
    for (const encoder of ['static', undefined]) {
      const count = Math.min(encoder ? 1500 : 200, Math.floor(short.length / (rounds + 1)));
      const settings = { encoder, threads: 1, onWarning() {} };
      const models = [await train(examples, { ...settings, options: NO_READER }), await train(examples, settings)];
      const ratios: number[] = [];
      // The first round warms up. Short blocks in turn meet the same state of the machine.
      for (let round = 0; round <= rounds; round++) {
        const texts = short.slice(round * count, (round + 1) * count);
        const totals = [0, 0];
        for (let start = 0; start < texts.length; start += BLOCK) {
          for (const side of random.shuffle([0, 1]))
            totals[side] += await microseconds(models[side], texts.slice(start, start + BLOCK));
        }
        if (round > 0) ratios.push(totals[1] / totals[0]);
      }
      rows.push([name, encoder ?? 'default', String(rounds * count), `${(100 * (median(ratios) - 1)).toFixed(1)}%`]);
      for (const model of models) await model.dispose();
    }
  }
  const header = ['Dataset', 'Encoder', `Texts of up to ${SHORT} characters`, 'Added by the reader'];
  console.log(formatTable({ header, rows, align: ['left', 'left', 'right', 'right'] }));
}
