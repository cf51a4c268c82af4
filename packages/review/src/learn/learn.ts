import { type Example, InputError, type Model } from '@ood/classifier';
import { partsOf, withData } from '@ood/classifier/internal';
import { hashOf } from '@ood/core';
import { refuseStrayOptions } from '@ood/runtime/internal';
import { groupBy } from '../group-by.ts';
import { scoreLog } from '../log/score-log.ts';
import { sampleTraffic, tally } from '../log/tally.ts';
import { examplesOf } from '../model-parts.ts';
import { checkStrings, LISTENERS, type Listeners } from '../options.ts';
import type { SheetRow } from '../sheet/sheet.ts';
import { textKey } from '../text-key.ts';
import { type Answer, mergeAnswers } from './merge-answers.ts';
import { markOf, type Notes, notesOf, type ThresholdSource } from './notes.ts';
import { LEAST_ANSWERS, refit, rejectedShare } from './refit.ts';
import { resolveLabels } from './resolve-labels.ts';

export interface LearnOptions extends Listeners {
  /** The log that the questions came from. With it the threshold is much nearer to its promise. */
  log?: readonly string[];
  /** Labels that are meant as new intents, however like a known one they look. */
  newIntents?: readonly string[];
}

export interface Lesson {
  /** Not yet saved. It shares the encoder with the model that was given, and is disposed of by itself. */
  model: Model;
  /** False where the model had learnt all this before. */
  changed: boolean;
  /** How many answers were new examples, changed an example's label, or were known; and how many rows were blank. */
  added: number;
  relabelled: number;
  known: number;
  blank: number;
  /** How many of those added are out of scope. */
  outOfScope: number;
  newIntents: { label: string; examples: number }[];
  /** Intents whose every example was relabelled. */
  lostIntents: string[];
  threshold: ThresholdSource;
  /** The shares of the log that are rejected. Null without a log. */
  rejected: { before: number; after: number } | null;
}

/** So many texts of a log place the threshold to within a point. */
const LOG_SAMPLE = 3000;

/**
 * Adds answers to a model's examples, trains it again, and sets its threshold and `confidence` for the traffic. An answer
 * for an example's own text relabels that example.
 *
 * @example
 * const lesson = await learn(model, await readSheet('answers.csv'), { log: await readLog('requests.jsonl') });
 * await lesson.model.save('better.ood');
 */
export async function learn(model: Model, rows: readonly SheetRow[], options: LearnOptions = {}): Promise<Lesson> {
  refuseStrayOptions(options, ['log', 'newIntents', ...LISTENERS]);
  const { newIntents = [], onWarning: warn = partsOf(model).context.onWarning } = options;
  checkStrings(newIntents, 'newIntents');
  const earlier = examplesOf(model, 'learn');
  const filled = filledRows(rows);
  const log = options.log && sampleTraffic(tally(options.log), LOG_SAMPLE);
  const meanings = resolveLabels(filled, model, newIntents, warn);
  const answers = filled.map(({ text, label, picked }) => ({ text, intent: meanings.get(label) ?? null, picked }));
  const { examples, added, relabelled, known } = mergeAnswers(model, earlier, answers, warn);

  const before = log && rejectedShare(await scoreLog(model, log, options));
  const oldNotes = notesOf(model);
  const logHash = log ? hashOf(log.map(({ key, weight }) => [key, weight])) : null;
  const changed = added.length + relabelled.length > 0 || (logHash !== null && logHash !== oldNotes.log);
  const notes = { ...(await withPicks(oldNotes, added, model, before, options)), log: logHash };
  const fit = changed
    ? await refit(model, examples, notes, log, { ...options, onWarning: warn })
    : { model: withData(model, {}), rejected: before };

  return {
    model: fit.model,
    changed,
    added: added.length,
    relabelled: relabelled.length,
    known: known.length,
    blank: rows.length - filled.length,
    outOfScope: added.filter(({ intent }) => intent === null).length,
    ...intentChanges(model.labels, fit.model.labels, examples),
    threshold: notesOf(fit.model).threshold,
    rejected: before === undefined ? null : { before, after: fit.rejected ?? before },
  };
}

function filledRows(rows: readonly SheetRow[]): SheetRow[] {
  if (!Array.isArray(rows) || rows.some((row) => typeof row?.text !== 'string' || typeof row.label !== 'string'))
    throw new InputError('The answers must be an array of { text, label }, with an empty label for no answer.');
  const filled = rows
    .map((row: SheetRow) => ({ ...row, label: row.label.trim().toWellFormed() }))
    .filter(({ text, label }) => label !== '' && textKey(text) !== '');
  if (filled.length > 0) return filled;
  const file = [...new Set(rows.flatMap((row) => row.file ?? []))].join(', ');
  throw new InputError('There are no answers. Write an intent, or out_of_scope, in the "label" column of some rows.', {
    file: file || undefined,
  });
}

/** Notes which of the new answers can tell of the traffic. */
async function withPicks(
  notes: Notes,
  added: readonly Answer[],
  model: Model,
  rejectedInLog = 0.5,
  { signal }: Listeners,
): Promise<Notes> {
  // Where no row says how it was picked they pass for a sample, unless they are mostly what the model rejected.
  const unmarked = added.some(({ picked }) => picked) ? [] : added;
  const scored = unmarked.length < LEAST_ANSWERS ? [] : await scoreLog(model, unmarked, { signal });
  const isSample =
    scored.length > 0 && scored.filter(({ accepted }) => accepted).length / scored.length >= (1 - rejectedInLog) / 2;
  const marks = (pick: string): string[] =>
    added.filter(({ picked = isSample ? 'even' : undefined }) => picked === pick).map(({ text }) => markOf(text));
  return {
    ...notes,
    even: [...notes.even, ...marks('even')].sort(),
    doubt: [...notes.doubt, ...marks('doubt')].sort(),
  };
}

function intentChanges(
  before: readonly string[],
  after: readonly string[],
  examples: readonly Example[],
): Pick<Lesson, 'newIntents' | 'lostIntents'> {
  const byLabel = groupBy(examples, ({ label }) => label);
  return {
    newIntents: after
      .filter((label) => !before.includes(label))
      .map((label) => ({ label, examples: byLabel.get(label)?.length ?? 0 })),
    lostIntents: before.filter((label) => !after.includes(label)),
  };
}
