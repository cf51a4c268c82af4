import type { Model, Prediction } from '@ood/classifier';
import type { Listeners } from '@ood/runtime/checks';
import type { Matrix } from '@ood/runtime/math';
import { embed } from '../model-tools.ts';

/** What is kept of the prediction for a text that is not empty. */
export interface Verdict extends Pick<Prediction, 'ranking' | 'bestGuess' | 'because'> {
  oodScore: number;
  accepted: boolean;
  /** The text that was scored: without its greeting, and with its spelling mended. */
  request: string;
}

/** So many texts are worked on at a time, which bounds the memory. */
export const CHUNK = 2000;

export async function scoreLog<Text extends { text: string }>(
  model: Model,
  texts: readonly Text[],
  { onProgress, signal }: Listeners,
): Promise<(Text & Verdict)[]> {
  const scored: (Text & Verdict)[] = [];
  for (let done = 0; done < texts.length; done += CHUNK) {
    signal?.throwIfAborted();
    onProgress?.({ step: 'Scoring the log', done, total: texts.length });
    const predictions = await model.predict(texts.slice(done, done + CHUNK).map(({ text }) => text));
    for (const [index, { text, readAs, reason, oodScore, ranking, bestGuess, because }] of predictions.entries()) {
      const verdict = { ranking, bestGuess, because, accepted: reason === 'accepted', request: readAs ?? text };
      scored.push({ ...texts[done + index], ...verdict, oodScore: oodScore as number });
    }
  }
  return scored;
}

/** Texts beside the encoder's vectors of them. */
export interface Embedded {
  texts: readonly string[];
  vectors: Matrix;
}

export async function embedRequests(
  model: Model,
  scored: readonly Pick<Verdict, 'request'>[],
  { signal }: Listeners,
): Promise<Embedded> {
  signal?.throwIfAborted();
  const texts = scored.map(({ request }) => request);
  return { texts, vectors: await embed(model, texts) };
}
