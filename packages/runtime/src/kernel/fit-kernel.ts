// The way of the examples through the default method. kernel-scorer.ts is the way of a text.

import type { Listeners } from '../checks/check-options.ts';
import { type Example, type TrainingData, tellsOfTraffic } from '../examples/example.ts';
import { OUT_OF_SCOPE } from '../examples/out-of-scope.ts';
import { crossValidate } from '../head/cross-validate.ts';
import { pickInputs } from '../head/features.ts';
import type { HeadOptions } from '../head/fit-head.ts';
import { foldsForThreshold, foldsOfAll, foldsOfAnswers } from '../head/folds.ts';
import { type HeadRows, headRows } from '../head/head-rows.ts';
import { RECIPES } from '../head/recipe.ts';
import { type Head, openHead } from '../head/score-head.ts';
import { toBytes } from '../math/byte-matrix.ts';
import { rowsOf } from '../math/matrix.ts';
import type { Tools } from '../model/engine.ts';
import type { LeftOutScore } from '../model/score.ts';
import { type Landmarks, LEAST_ANSWERS } from '../policy/evidence.ts';
import { fitScale } from '../policy/first-threshold.ts';
import { dictionaryIfEnglish } from '../reader/dictionary.ts';
import { fitReader } from '../reader/fit-reader.ts';
import { withoutPrivateWords } from '../reader/private-words.ts';
import { exampleForm } from '../reader/reader.ts';
import { fitSlots } from '../slots/fit-slots.ts';
import { isTrainedOn } from '../train/trained-on.ts';
import type { KernelOptions } from './kernel-options.ts';
import { kernelScorer, scoreOfClasses } from './kernel-scorer.ts';
import type { KernelState } from './kernel-state.ts';
import { findLandmarks } from './landmarks.ts';

export interface KernelPlan extends Listeners {
  /** How the new model is to find its encoder, which is that of the tools. */
  stored: Pick<KernelState, 'encoder' | 'packedEncoder' | 'tunedOn'>;
  /** Score every example under a head that lacks it, and not only those that the threshold needs. */
  leaveAllOut?: boolean;
}

export async function fitKernel(
  data: TrainingData,
  options: KernelOptions,
  tools: Tools,
  { stored, leaveAllOut, onProgress, signal }: KernelPlan,
): Promise<{ state: KernelState; leftOut: LeftOutScore[]; landmarks: Landmarks }> {
  const examples = keptExamples(data);

  // 1. The reader learns the examples' words.
  const english = dictionaryIfEnglish(data.rows, tools.dictionary);
  const reader = withoutPrivateWords(await fitReader(data, options, { ...tools, english }), examples);

  // 2. Two views of each example, intent's name and out-of-scope text: the encoder's vector, and character n-grams.
  const negatives = (await tools.shift?.(data)) ?? data.negatives;
  const forms = {
    examples: data.rows.map(({ text }) => exampleForm(text, reader)),
    negatives: negatives.map((text) => exampleForm(text, reader)),
  };
  const rows = await headRows(data, { ...forms, useNames: options.names }, tools.encoder);
  const exampleOf = (row: number): Example | undefined => examples[rows.sources[row]];

  // 3. The head, and the scores of rows under heads that lack them. Users' messages pass the reader, as new ones will.
  async function judge(head: Head, held: number[]): Promise<LeftOutScore[]> {
    const scores =
      !leaveAllOut && tellsOfTraffic(exampleOf(held[0])?.origin)
        ? await kernelScorer(
            { reader, head, examples: null },
            tools,
          )(held.map((row) => (exampleOf(row) as Example).text))
        : rowsOf((await openHead(head, tools.algebra)(pickInputs(rows, held))).scores).map(scoreOfClasses);
    return scores.map((score, place) => ({ ...score, row: rows.sources[held[place]] }));
  }
  const recipe = RECIPES[stored.packedEncoder?.kind === 'table' ? 'table' : english ? 'english' : 'foreign'];
  const headOptions: HeadOptions = {
    ...recipe,
    ...(options.sharpness !== 'auto' && { sharpness: options.sharpness }),
    ridge: options.ridge,
    seed: data.seed,
    // A shifted sentence is a near copy of a valid request, so being close to one says nothing.
    shunsNegatives: !tools.shift,
    onGroup(done, total) {
      onProgress?.({ step: 'Fitting', done, total });
      signal?.throwIfAborted();
    },
  };
  const folds = leaveAllOut ? foldsOfAll(rows, data.seed) : foldsForPolicy(rows, exampleOf, data);
  const { head, verdicts } = await crossValidate(rows, folds, judge, headOptions, tools.algebra);

  const ofHeadRow = rows.sources.slice(0, rows.labels.length);
  const hiddenRows = Int32Array.from(ofHeadRow.keys()).filter((row) => ofHeadRow[row] < 0);
  // In 8 bits a score moves by about 0.003, the file is a third of the size, and a prediction is quicker.
  const dense = options.bits === 32 ? head.dense : toBytes(head.dense);
  // An encoder flatters the rows that it was tuned on, even under a head that lacks them.
  const isTunedOn = isTrainedOn(stored.tunedOn);
  const leftOut = verdicts.filter(({ row }) => row < examples.length && (leaveAllOut || !isTunedOn(examples[row])));
  const landmarks = await findLandmarks(head, rows, (row) => exampleOf(row)?.origin === 'written', tools);

  // 4. The slots, if the examples mark some or some are declared.
  const hasSlots = Object.keys(data.slots ?? {}).length > 0 || examples.some(({ slots }) => slots?.length);
  const valid = leftOut.flatMap(({ row, oodScore }) =>
    row < data.rows.length ? [{ oodScore, truth: data.rows[row].label }] : [],
  );
  const formOf = (text: string): string => exampleForm(text, reader);
  const plan = { encoder: tools.encoder, formOf, inEnglish: english !== null, onProgress, signal };
  const slots =
    hasSlots && !leaveAllOut ? await fitSlots(examples, data, { ...plan, scale: fitScale(landmarks, valid) }) : null;

  const { encoder, packedEncoder, tunedOn } = stored;
  return {
    state: {
      encoder,
      packedEncoder,
      tunedOn,
      reader,
      head: { ...head, dense, hiddenRows },
      slots,
      examples: { rows: examples, ofHeadRow },
    },
    leftOut,
    landmarks,
  };
}

function keptExamples({ rows, negatives, labels, origins, teachers, marks }: TrainingData): Example[] {
  return [
    ...rows.map(({ text, label }) => ({ text, label: labels[label] })),
    ...negatives.map((text) => ({ text, label: OUT_OF_SCOPE })),
  ].map((example) => {
    const [origin, by, slots] = [origins.get(example.text), teachers?.get(example.text), marks?.get(example.text)];
    return { ...example, ...(origin && { origin }), ...(by && { by }), ...(slots && { slots }) };
  });
}

/** The answers that tell of the traffic and, unless enough of those are valid or there are validation rows, some examples. */
function foldsForPolicy(
  rows: HeadRows,
  exampleOf: (row: number) => Example | undefined,
  { validation, seed }: TrainingData,
): number[][] {
  if (validation.length > 0) return [];
  const answers = [...rows.sources.keys()].filter((row) => tellsOfTraffic(exampleOf(row)?.origin));
  const ofAnswers = answers.length < LEAST_ANSWERS ? [] : foldsOfAnswers(rows, answers);
  if (ofAnswers.flat().filter((row) => row < rows.labels.length).length >= LEAST_ANSWERS) return ofAnswers;
  const mayLeave = (row: number): boolean => {
    const example = exampleOf(row);
    return example !== undefined && (example.origin === undefined || example.origin === 'answer');
  };
  return [...ofAnswers, ...foldsForThreshold(rows, mayLeave, seed)];
}
