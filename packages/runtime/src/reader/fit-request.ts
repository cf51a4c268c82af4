import type { Encoder } from '../encoder/encoder.ts';
import type { TrainingData } from '../examples/example.ts';
import { fewOfEach } from '../examples/few-of-each.ts';
import { fitLogistic } from '../math/logistic.ts';
import { rowsOf } from '../math/matrix.ts';
import { dot, sum } from '../math/vector.ts';
import { FOREIGN_PADDING, FOREIGN_SALUTATIONS, PADDING, SALUTATIONS, SUBSTANCE } from './courtesies.ts';
import { blankPastMatters } from './past-matters.ts';
import { PATTERNS } from './patterns.ts';
import type { RequestData } from './request.ts';
import { wordsOf } from './words.ts';

/** How much nearer to a salutation than to any request an intent's examples must be, for it to be a courtesy. */
const LIKENESS = 0.3;
/** On the probe's squared weights. It keeps the log odds of plain cases near the bounds that candidates.ts expects. */
const PENALTY = 0.0007;
const ROWS_AN_INTENT = 8;
const MAX_ROWS = 600;

/** Learns to tell a courtesy from a request, from built-in phrases and the examples, and which intents are courtesies. */
export async function fitRequest(
  data: TrainingData,
  inEnglish: boolean,
  encoder: Pick<Encoder, 'embed'>,
): Promise<RequestData> {
  const embed = async (texts: string[]): Promise<Float32Array[]> => rowsOf((await encoder.embed(texts)).vectors);
  const salutations = inEnglish ? SALUTATIONS : [...SALUTATIONS, ...FOREIGN_SALUTATIONS];
  const padding = inEnglish ? PADDING : [...PADDING, ...FOREIGN_PADDING];
  const rows = fewOfEach(data.rows, Math.max(ROWS_AN_INTENT, MAX_ROWS / 3 / data.labels.length), data.seed);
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
    ...fitProbe([...saluting, ...padded, ...ownOf(true)], [...substantial, ...ownOf(false).slice(0, MAX_ROWS)]),
    courtesies,
    settling: [
      ...new Set(data.rows.flatMap(({ text, label }) => (blankPastMatters(text, PATTERNS) === text ? [] : label))),
    ],
    politeWords: polite.join(' '),
    cueWords: polite.filter((word) => !asking.has(word)).join(' '),
  };
}

/** Logistic regression in which the two sides weigh the same. */
function fitProbe(yes: Float32Array[], no: Float32Array[]): { weights: Float32Array; bias: number } {
  const rows = [no, yes].flatMap((side, target) =>
    side.map((vector) => ({ input: [...vector, 1], target, weight: 1 / side.length })),
  );
  const { coefficients } = fitLogistic(rows, { precisions: [...Array(yes[0].length).fill(PENALTY), 0] });
  return { weights: Float32Array.from(coefficients.slice(0, -1)), bias: coefficients.at(-1) as number };
}
