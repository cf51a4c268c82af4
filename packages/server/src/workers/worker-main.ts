// The program of a worker process.
import { once } from 'node:events';
import { InputError, load } from '@ood/classifier';
import { answerSlice } from './answer-slice.ts';
import type { Description, Failure, Report, Setup, Task } from './messages.ts';
import { withDoubts } from './with-doubts.ts';

// Ctrl-C and systemd signal the whole group, while the server still needs its workers. They end when it lets go.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
process.on('disconnect', () => process.exit());

const report = (message: Report): unknown => process.send?.(message, () => {});

async function open({ file, bytes, thresholds, showExamples, findsDoubts, ...options }: Setup): Promise<Description> {
  const model = await load(bytes, {
    ...options,
    onProgress: (progress) => report({ progress }),
    onWarning: (warning) => report({ warning }),
  }).catch((error: Error) => {
    throw error instanceof InputError && !error.file ? new InputError(error.message, { file }) : error;
  });
  // This checks the thresholds, and spares the first request the cost of a first run.
  await model.predict('warm up', thresholds);
  const predictor = findsDoubts ? withDoubts(model) : model;
  process.on('message', async (tasks: Task[]) =>
    report({ reply: await answerSlice(predictor, tasks, { thresholds, showExamples }) }),
  );

  const shown = (showExamples && model.examples) || [];
  const firstExamples = new Map(shown.toReversed().map(({ label, text }) => [label, text]));
  return {
    method: model.method,
    backend: model.backend,
    falseReject: thresholds.falseReject ?? model.falseReject,
    aim: model.aim,
    threshold: model.threshold,
    calibrationTexts: model.calibrationTexts,
    builtFrom: model.data.builtFrom,
    intents: model.labels.map((label) => ({ label, example: firstExamples.get(label) })),
  };
}

const reply = await once(process, 'message')
  .then(([setup]) => open(setup))
  .catch((error: Error): Failure => ({ failure: error.message, isBadInput: error instanceof InputError }));
report({ reply });
