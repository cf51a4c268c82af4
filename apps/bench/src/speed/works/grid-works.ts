import { Cache, Random } from '@ood/core';
import { OodError } from '@ood/core/errors';
import { localOutlierFactor } from '@ood/detectors';
import { type BackendChoice, startAlgebra } from '@ood/engine';
import type { TensorBackend } from '@ood/engine/tensors';
import { createProgressLog } from '@ood/report';
import type { Matrix } from '@ood/runtime/math';
import { expandGrid } from '../../cells.ts';
import { loadGrid } from '../../grid.ts';
import { runGrid } from '../../run/run-grid.ts';
import { timed, type Work } from './work.ts';

const choiceOf = ({ name }: TensorBackend): BackendChoice => (name === 'webgpu' || name === 'wasm' ? name : 'native');

export const lof: Work = async (backend) => {
  const random = new Random(0);
  const draw = (rows: number): Matrix => ({
    rows,
    columns: 600,
    data: new Float32Array(rows * 600).map(() => random.uniform()),
  });
  const [features, queries] = [draw(10_000), draw(1000)];
  const labels = Int32Array.from({ length: features.rows }, (_, row) => row % 2);
  const [detector, algebra] = [localOutlierFactor(), await startAlgebra({ backend: choiceOf(backend) })];
  return timed(async () => detector.score(await detector.fit({ features, labels }, algebra), queries, algebra));
};

/** Seed 0 of the likelihood grid, with nothing taken from the cache but downloads. */
export function likelihoodGrid(dataset: string, known: number): Work {
  return async (backend) => {
    const cells = expandGrid(await loadGrid('likelihood'), { dataset: [dataset], known: [known], seeds: [0] });
    const settings = {
      backend: choiceOf(backend),
      cache: new Cache({ fresh: true }),
      log: createProgressLog(process.stderr),
    };
    return timed(async () => {
      const [failure] = (await runGrid(cells, settings)).failures;
      if (failure) throw new OodError(`${failure.cell}: ${failure.message}`);
    });
  };
}
