import type { TrainingData } from '@ood/models/method';
import type { Encoder } from '@ood/runtime/encoder';
import type { ReaderData } from '@ood/runtime/internal';
import { wordsOf } from '@ood/runtime/internal';
import { dot, rowsOf, sum } from '@ood/runtime/math';
import { FOREIGN_PADDING, FOREIGN_SALUTATIONS, PADDING, SALUTATIONS, SUBSTANCE } from './courtesies.ts';
import { fewOfEach } from './few-of-each.ts';

/** How much nearer to a salutation than to any request an intent's examples must be, for it to be a courtesy. */
const LIKENESS = 0.3;
const DECAY = 0.0012;
const ROWS_AN_INTENT = 8;
const MAX_ROWS = 600;
const STEPS = 150;

/** Learns to tell a courtesy from a request, from built-in phrases and the examples, and which intents are courtesies. */
export async function fitRequest(
  data: TrainingData,
  inEnglish: boolean,
  encoder: Pick<Encoder, 'embed'>,
): Promise<NonNullable<ReaderData['request']>> {
  const embed = async (texts: string[]): Promise<Float32Array[]> => rowsOf((await encoder.embed(texts)).vectors);
  const salutations = inEnglish ? SALUTATIONS : [...SALUTATIONS, ...FOREIGN_SALUTATIONS];
  const padding = inEnglish ? PADDING : [...PADDING, ...FOREIGN_PADDING];
  const rows = fewOfEach(data, Math.max(ROWS_AN_INTENT, MAX_ROWS / 3 / data.labels.length));
  const vectors = await embed(rows.map(({ text }) => text));
  const phrases = await embed([...salutations, ...padding, ...SUBSTANCE]);
  const [saluting, padded, substantial] = [salutations, padding, SUBSTANCE].map(({ length }) =>
    phrases.splice(0, length),
  );

  const nearness = (vector: Float32Array, others: Float32Array[]): number =>
    Math.max(...others.map((other) => dot(other, vector)));
  // Encoders differ in how near any two texts are.
  const chance = sum(substantial.map((vector) => nearness(vector, saluting))) / substantial.length;
  const likeness = data.labels.map(() => ({ total: 0, rows: 0 }));
  for (const [at, { label }] of rows.entries()) {
    likeness[label].total += (nearness(vectors[at], saluting) - nearness(vectors[at], substantial)) / (1 - chance);
    likeness[label].rows++;
  }
  const courtesies = likeness.flatMap(({ total, rows }, label) => (total / rows > LIKENESS ? [label] : []));
  const ownOf = (wanted: boolean): Float32Array[] =>
    vectors.filter((_, at) => courtesies.includes(rows[at].label) === wanted);
  const textsOf = (wanted: boolean): string[] =>
    data.rows.flatMap(({ text, label }) => (courtesies.includes(label) === wanted ? [text] : []));
  const polite = [...new Set([...salutations, ...padding, ...textsOf(true)].flatMap(wordsOf))].sort();
  const asking = new Set([...SUBSTANCE, ...textsOf(false)].flatMap(wordsOf));

  return {
    ...fitLogistic([...saluting, ...padded, ...ownOf(true)], [...substantial, ...ownOf(false).slice(0, MAX_ROWS)]),
    courtesies,
    politeWords: polite.join(' '),
    cueWords: polite.filter((word) => !asking.has(word)).join(' '),
  };
}

/** Logistic regression in which the two sides weigh the same, by gradient descent with momentum. */
function fitLogistic(yes: Float32Array[], no: Float32Array[]): { weights: Float32Array; bias: number } {
  const size = yes[0].length;
  // The last is the bias.
  const [weights, velocity] = [new Float32Array(size + 1), new Float32Array(size + 1)];
  for (let step = 0; step < STEPS; step++) {
    for (let i = 0; i <= size; i++) velocity[i] = 0.9 * velocity[i] - (i < size ? DECAY * weights[i] : 0);
    for (const [target, side] of [no, yes].entries()) {
      for (const vector of side) {
        const pull = (2 * (target - 1 / (1 + Math.exp(-dot(vector, weights) - weights[size])))) / side.length;
        for (let i = 0; i < size; i++) velocity[i] += pull * vector[i];
        velocity[size] += pull;
      }
    }
    for (let i = 0; i <= size; i++) weights[i] += velocity[i];
  }
  return { weights: weights.slice(0, size), bias: weights[size] };
}
