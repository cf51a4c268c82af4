import { type Evaluation, type Example, InputError, type Model } from '@ood/classifier';
import { groupBy } from '@ood/core/tally';
import { pairedInterval } from '@ood/metrics';
import { evaluate, slotFigures } from '@ood/metrics/evaluation';
import { bareName, checkOptions, LISTENERS, type Listeners, strings } from '@ood/runtime/checks';
import { OUT_OF_SCOPE, textKey } from '@ood/runtime/examples';
import { signTest } from '@ood/runtime/math';
import { readTestRows, type TestOptions } from '@ood/runtime/steps';

/** Null is out of scope, as the truth or as an answer. */
export interface Change {
  text: string;
  truth: string | null;
  before: string | null;
  after: string | null;
}

export interface Comparison {
  rows: number;
  before: Evaluation['metrics'];
  after: Evaluation['metrics'];
  /** The gain in accuracy, with its 95% interval. */
  difference: { accuracy: number; low: number; high: number };
  /** The chance of so uneven a split of fixes and breaks between models that are equally good. A repeated row counts once. */
  pValue: number;
  /** `unclear` unless that chance is below 5%. */
  verdict: 'better' | 'worse' | 'unclear';
  /** The intents where something changed, the most harmed first. Null is out of scope. */
  intents: { label: string | null; rows: number; fixed: number; broken: number }[];
  fixed: Change[];
  broken: Change[];
}

const SIGNIFICANT = 0.05;

/**
 * What a new model fixes and breaks on labelled texts. Both are held to one truth: a label is an intent if either model
 * knows it, so the one that lacks an intent is wrong on its rows. Where the new one's project renamed or removed an intent,
 * its earlier name counts as today's, in the texts' labels and in the old model's answers.
 *
 * @example
 * const { verdict, fixed, broken } = await compare(await load('old.ood'), await load('new.ood'), await readExamples('test.csv'));
 */
export async function compare(
  before: Model,
  after: Model,
  examples: readonly Example[],
  options: Listeners & TestOptions = {},
): Promise<Comparison> {
  checkOptions(options, { unknownLabels: strings, ...LISTENERS });
  const { onWarning = console.warn } = options;
  const renamed = new Map(after.data.renamed.map(([was, now]) => [bareName(was), now]));
  const today = (label: string | null): string | null => {
    const now = label === null ? undefined : renamed.get(bareName(label));
    return now === undefined ? label : now === OUT_OF_SCOPE ? null : now;
  };
  const labels = [...new Set([...before.labels, ...after.labels].flatMap((label) => today(label) ?? []))];
  const unknownLabels = [...before.unknownLabels, ...after.unknownLabels];
  const known = [...new Set([...labels, ...after.data.renamed.map(([was]) => was)])].filter(
    (own) => own !== OUT_OF_SCOPE,
  );
  const checked = readTestRows({ labels: known, unknownLabels }, examples, { ...options, onWarning }).map((row) => ({
    ...row,
    truth: today(row.truth),
  }));
  if (checked.length < 2) throw new InputError('A comparison needs at least two labelled texts.');
  if (before.labelFree || after.labelFree)
    throw new InputError(
      'A label-free model names no intent, so there is nothing to compare. Evaluate each by itself.',
    );
  const truths = checked.map(({ truth }) => truth);
  for (const message of warnOfTrainedRows(checked, before, after)) onWarning(message);

  const judge = async (model: Model, done: number): Promise<Evaluation> => {
    options.signal?.throwIfAborted();
    options.onProgress?.({ step: 'Comparing', done, total: 2 });
    const predictions = await model.predict(checked.map(({ text }) => text));
    const rows = predictions.map((prediction, row) => ({
      ...prediction,
      label: today(prediction.label),
      bestGuess: today(prediction.bestGuess),
      ...checked[row],
    }));
    return { ...evaluate(rows, labels, false), ...slotFigures(rows.filter(({ truth }) => truth !== null)) };
  };
  const [old, fresh] = [await judge(before, 0), await judge(after, 1)];
  const changes = checked.map(
    ({ text }, row): Change => ({
      text,
      truth: truths[row],
      before: old.rows[row].label,
      after: fresh.rows[row].label,
    }),
  );
  const [fixed, broken] = [changes.filter(isFixed), changes.filter(isBroken)];

  const distinct = (among: Change[]): number => new Set(among.map(({ text }) => textKey(text))).size;
  const pValue = signTest(distinct(fixed), distinct(broken));
  const lead = distinct(fixed) > distinct(broken) ? 'better' : 'worse';
  const hits = ({ rows }: Evaluation): number[] => rows.map(({ label, truth }) => Number(label === truth));
  const { mean, low, high } = pairedInterval(hits(fresh), hits(old));
  const intents = Array.from(
    groupBy(changes, ({ truth }) => truth),
    ([label, own]) => ({
      label,
      rows: own.length,
      fixed: own.filter(isFixed).length,
      broken: own.filter(isBroken).length,
    }),
  );
  return {
    rows: checked.length,
    before: old.metrics,
    after: fresh.metrics,
    difference: { accuracy: mean, low: Math.max(-1, low), high: Math.min(1, high) },
    pValue,
    verdict: pValue < SIGNIFICANT ? lead : 'unclear',
    intents: intents
      .filter((own) => own.fixed + own.broken > 0)
      .sort((a, b) => a.fixed - a.broken - (b.fixed - b.broken)),
    fixed,
    broken,
  };
}

const isFixed = ({ truth, before, after }: Change): boolean => before !== truth && after === truth;
const isBroken = ({ truth, before, after }: Change): boolean => before === truth && after !== truth;

function warnOfTrainedRows(rows: readonly { text: string }[], before: Model, after: Model): string[] {
  const [old, fresh] = [before, after].map((model) => new Set(model.examples?.map(({ text }) => textKey(text))));
  const seenByOne = rows.map(({ text }) => textKey(text)).filter((key) => old.has(key) !== fresh.has(key)).length;
  if (seenByOne === 0 || old.size === 0 || fresh.size === 0) return [];
  return [
    `Only one of the models was trained on ${seenByOne} of the ${rows.length} texts, which flatters it. Compare on texts that neither has seen.`,
  ];
}
