// Does one work on one backend, and prints its timing as JSON.
import { OodError } from '@ood/core/errors';
import type { BackendChoice } from '@ood/engine';
import { startBackend } from '@ood/engine/tensors';
import { likelihoodGrid, lof } from './grid-works.ts';
import { genScore, genStep, lstmStep } from './lstm-works.ts';
import type { WorkName } from './names.ts';
import { bertEpoch, bertStep, encode, fill, largeFilter } from './transformer-works.ts';
import type { Work } from './work.ts';

const WORKS: Record<WorkName, Work> = {
  'lstm-step': lstmStep,
  'gen-step': genStep,
  'gen-score': genScore,
  'bert-step': bertStep,
  'bert-epoch': bertEpoch,
  encode,
  fill,
  'large-filter': largeFilter,
  lof,
  'grid-snips': likelihoodGrid('snips', 75),
  'grid-rostd': likelihoodGrid('rostd', 100),
};

const [name, choice] = process.argv.slice(2) as [WorkName, BackendChoice];
try {
  const backend = await startBackend({ backend: choice, training: true, onWarning: console.error });
  console.log(JSON.stringify({ ...(await WORKS[name](backend)), backend: backend.name }));
} catch (error) {
  if (!(error instanceof OodError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
