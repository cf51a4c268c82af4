import { train } from '@ood/classifier';
import { loadOnce } from '@ood/runtime/encoder';
import { accuracyByCut, judgeWithoutCut } from '../thresholds/accuracy-by-cut.ts';
import { makeBot } from '../thresholds/bots.ts';
import type { Study } from './study.ts';

const SHAPES = { one: 'One', two: 'Two', five: 'Five', ten: 'Ten', templates: 'Templates', uneven: 'Uneven' };

/** How far a model that has seen no traffic is from its best cut. A bot's rows are judged once for both mixes. */
const losses = new Map<string, Promise<(share: number) => number>>();

function study(percent: number): Study {
  return {
    name: `first-threshold-${percent}`,
    caption: `Points of accuracy below the best cut, by the examples of an intent, where ${percent}% of the traffic is out of scope`,
    datasets: ['banking', 'clinc150', 'stackoverflow'],
    seeds: [0, 1, 2],
    figures: SHAPES,
    async measure(dataset, seed, settings) {
      async function lossOf(shape: string): Promise<(share: number) => number> {
        const { examples, traffic } = makeBot(dataset, 'test', shape, 25, seed);
        const model = await train(examples, { ...settings, seed });
        const decided = (await model.evaluate(traffic)).rows;
        const rows = await judgeWithoutCut(model, traffic).finally(() => model.dispose());
        return (share) => accuracyByCut(rows, share).best - accuracyByCut(decided, share).at(Infinity);
      }
      const figures: Record<string, number> = {};
      for (const shape of Object.keys(SHAPES)) {
        const loss = await loadOnce(losses, `${dataset.name} ${seed} ${shape}`, () => lossOf(shape));
        figures[shape] = loss(percent / 100);
      }
      return figures;
    },
  };
}

export const firstThreshold: Study[] = [20, 50].map(study);
