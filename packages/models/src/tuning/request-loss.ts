// A text's score for an intent is its cosine with the mean of that intent's other texts, times the sharpness. The loss adds:
//   choosing   a text scores higher for its own intent than for any other, and than its cosine with any near miss;
//   rejecting  it also scores higher than any text does for a wrong intent, so that one threshold serves all the intents;
//   keeping    two texts stay as similar as the untuned encoder found them, unless one is a near miss of the other's intent.
import { gatherRows, normalise, tf } from '@ood/engine/tensors';
import type { Episode } from './episodes.ts';
import type { TuningRecipe } from './recipe.ts';

function mask(rows: number, columns: number, holds: (row: number, column: number) => boolean): tf.Tensor {
  const cell = (_: unknown, at: number): number => Number(holds(Math.floor(at / columns), at % columns));
  return tf.tensor(Float32Array.from({ length: rows * columns }, cell), [rows, columns]);
}

const cosines = (a: tf.Tensor, b: tf.Tensor): tf.Tensor => tf.matMul(a, b, false, true);

/** `tuned` and `untuned` hold a vector of length 1 for each of the episode's texts. */
export function requestLoss(tuned: tf.Tensor, untuned: tf.Tensor, episode: Episode, recipe: TuningRecipe): tf.Tensor {
  const { intents, valid } = episode;
  const [texts, classes] = [intents.length, intents[valid - 1] + 1];
  const belongs = (text: number, intent: number): boolean => text < valid && intents[text] === intent;
  const meansOf = (members: tf.Tensor): tf.Tensor => normalise(tf.matMul(members, tuned), 1);
  const ofValid = (rows: tf.Tensor): tf.Tensor => gatherRows(rows, Int32Array.from(Array(valid).keys()));
  // The odds are e to a score. No cosine is above 1, so they fit a float.
  const oddsOf = (cosine: tf.Tensor): tf.Tensor => tf.exp(tf.mul(cosine, recipe.sharpness));
  const oddsAmong = (cosine: tf.Tensor, among: tf.Tensor): tf.Tensor => tf.sum(tf.mul(oddsOf(cosine), among), 1, true);
  const logLoss = (oddsAgainst: tf.Tensor): tf.Tensor =>
    tf.div(tf.sum(tf.log(tf.add(oddsAgainst, 1))), oddsAgainst.size);

  const fellows = meansOf(mask(valid, texts, (text, other) => other !== text && belongs(other, intents[text])));
  const inverseOfRight = oddsOf(tf.mul(tf.sum(tf.mul(ofValid(tuned), fellows), 1, true), -1));
  const means = meansOf(mask(classes, texts, (intent, text) => belongs(text, intent)));
  const wrong = oddsAmong(
    cosines(tuned, means),
    mask(texts, classes, (text, intent) => !belongs(text, intent)),
  );
  const pairs = cosines(tuned, tuned);
  const missed = oddsAmong(
    pairs,
    mask(texts, texts, (_, other) => other >= valid),
  );
  const choosing = logLoss(tf.mul(ofValid(tf.add(wrong, missed)), inverseOfRight));
  const rejecting = logLoss(tf.matMul(inverseOfRight, wrong, false, true));

  // The variance of the pairs' changes. A shift of all the scores alike changes no decision.
  const kept = mask(
    texts,
    texts,
    (text, other) => intents[text] !== intents[other] || (text !== other && text < valid && other < valid),
  );
  const meanOfKept = (values: tf.Tensor): tf.Tensor => tf.div(tf.sum(tf.mul(values, kept)), tf.sum(kept));
  const moved = tf.mul(tf.sub(pairs, cosines(untuned, untuned)), recipe.sharpness);
  const keeping = meanOfKept(tf.square(tf.sub(moved, meanOfKept(moved))));

  return tf.addN([
    tf.mul(choosing, recipe.choosing),
    tf.mul(rejecting, recipe.rejecting),
    tf.mul(keeping, recipe.keeping),
  ]);
}
