import type { Encoder } from '../encoder/encoder.ts';
import type { TrainingData } from '../examples/example.ts';
import { fromRows, rowOf, sliceRows } from '../math/matrix.ts';
import { charNgrams, type Sparse } from './char-ngrams.ts';
import type { LabelledInputs } from './features.ts';
import { namesAsWords, tellingNames } from './intent-names.ts';

/** What the head is fitted on: each intent's examples and then its name, intent after intent, and then the negatives. */
export interface HeadRows extends LabelledInputs {
  texts: string[];
  /** Each row's place among the examples and then the negatives; −1 for a name. */
  sources: Int32Array;
}

/** `examples` and `negatives` are in the reader's form. */
export async function headRows(
  { rows, labels }: TrainingData,
  { examples, negatives, useNames }: { examples: string[]; negatives: string[]; useNames: boolean },
  encoder: Pick<Encoder, 'embed'>,
): Promise<HeadRows> {
  const words = useNames ? namesAsWords(labels) : [];
  // A name that is an example already would count twice.
  for (const [row, { label }] of rows.entries())
    if (examples[row].toLowerCase() === words[label]) words[label] = undefined;
  const named = [...words.keys()].filter((label) => words[label] !== undefined);
  const texts = [...examples, ...negatives, ...named.map((label) => words[label] as string)];
  const { vectors } = await encoder.embed(texts);

  const firstName = texts.length - named.length;
  const labelOfExample = Int32Array.from(rows, ({ label }) => label);
  const telling = tellingNames(
    named,
    sliceRows(vectors, firstName, texts.length),
    sliceRows(vectors, 0, rows.length),
    labelOfExample,
  );
  const labelled = [
    ...rows.map(({ label }, at) => ({ at, label })),
    ...telling.map((place) => ({ at: firstName + place, label: named[place] })),
  ].sort((a, b) => a.label - b.label);
  const order = [...labelled.map(({ at }) => at), ...negatives.map((_, place) => rows.length + place)];
  return {
    texts: order.map((at) => texts[at]),
    vectors: fromRows(order.map((at) => rowOf(vectors, at))),
    ngrams: inSharedBuffers(order.map((at) => charNgrams(texts[at]))),
    labels: Int32Array.from(labelled, ({ label }) => label),
    sources: Int32Array.from(order, (at) => (at < firstName ? at : -1)),
  };
}

/** Each collection of garbage visits every buffer, and a large fit goes through hundreds of collections. */
function inSharedBuffers(rows: Sparse[]): Sparse[] {
  const entries = rows.reduce((total, { keys }) => total + keys.length, 0);
  const [keys, values] = [new Int32Array(entries), new Float32Array(entries)];
  let end = 0;
  return rows.map((row) => {
    const start = end;
    keys.set(row.keys, start);
    values.set(row.values, start);
    end += row.keys.length;
    return { keys: keys.subarray(start, end), values: values.subarray(start, end) };
  });
}
