import { InputError } from '@ood/classifier';
import type { Answer, Failure, Setup, Task } from './messages.ts';
import type { Predictor } from './with-doubts.ts';

/** Answers each task. Those with the same options share a call of the model, but never a failure. */
export async function answerSlice(
  model: Predictor,
  tasks: Task[],
  { thresholds, showExamples }: Pick<Setup, 'thresholds' | 'showExamples'>,
): Promise<(Answer[] | Failure)[]> {
  const results = new Map<Task, Answer[] | Failure>();

  async function answer(batch: Task[]): Promise<void> {
    try {
      const texts = batch.flatMap((task) => task.texts);
      const predictions = await model.predict(texts, { ...thresholds, ...batch[0].options });
      const answers = showExamples
        ? predictions
        : predictions.map(({ nearest: _hidden, requests, ...shown }) => ({
            ...shown,
            requests: requests.map(({ nearest: _alsoHidden, ...request }) => request),
          }));
      for (const task of batch) results.set(task, answers.splice(0, task.texts.length));
    } catch (error) {
      if (batch.length > 1) for (const task of batch) await answer([task]);
      // An error that names a file is about the model, and not the client's business.
      else
        results.set(batch[0], {
          failure: (error as Error).message,
          isBadInput: error instanceof InputError && !error.file,
        });
    }
  }

  const batches = new Map<string, Task[]>();
  for (const task of tasks) {
    const key = JSON.stringify(task.options);
    batches.set(key, [...(batches.get(key) ?? []), task]);
  }
  for (const batch of batches.values()) await answer(batch);
  return tasks.map((task) => results.get(task) as Answer[] | Failure);
}
