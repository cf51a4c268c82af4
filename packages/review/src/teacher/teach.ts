import type { Model } from '@ood/classifier';
import { Random } from '@ood/core';
import type { OodError } from '@ood/core/errors';
import { anything, checkOptions, whole } from '@ood/runtime/checks';
import { type Example, isUsersMessage, OUT_OF_SCOPE, textKey } from '@ood/runtime/examples';
import { judgeTeacher, questionFor, readReply, shelve, type TeacherReport } from '@ood/runtime/fallback';
import { requireExamples } from '@ood/runtime/model';
import { mergeAnswers, readAnswers } from '@ood/runtime/steps';
import type { SheetRow } from '../sheet/sheet.ts';
import { CALL_RULES, type CallOptions, makeCalls } from './paid-calls.ts';
import type { Teacher } from './teacher.ts';

export interface TeachOptions extends CallOptions {
  /** Rows of sheets that the model has not learnt yet. A person's are shown to the teacher, and it is scored on them. */
  answered?: readonly SheetRow[];
  /** Default 0. */
  seed?: number;
}

export interface Teaching {
  /** The questions, each marked `by` the teacher and with the `trust` that it earned. One that got no answer stays blank. */
  rows: SheetRow[];
  report: TeacherReport;
  calls: number;
  /** Why the run ended early, if it did. */
  failure?: OodError;
}

/** Longer than a fallback's, since an intent that is missing from it would be taught as out of scope. */
const SHORTLIST = 25;
/** The most texts of each kind that it is scored on. Out-of-scope ones tell the most of how it reads the scope. */
const PROBES = { outOfScope: 40, valid: 30 };
/** Examples are tidier than messages, so they make up the valid texts only to this many. */
const LEAST_VALID = 20;

/**
 * Has a teacher answer questions. It is first scored on the person's answers and the examples, each of which is left out of
 * its own prompt. `learn` goes by that score.
 *
 * @example
 * const { rows, report } = await teach(model, await ask(model, log, { count: 200 }), languageModel({ url, model: 'qwen3:8b' }));
 */
export async function teach(
  model: Model,
  questions: readonly SheetRow[],
  teacher: Teacher,
  options: TeachOptions = {},
): Promise<Teaching> {
  checkOptions(options, { answered: anything, seed: whole(0), ...CALL_RULES });
  const { data } = model;
  const known = ofPeople(model, options.answered ?? []);
  const probes = pickProbes(known, options.seed ?? 0);
  const open = questions.filter(({ label }) => label === '');
  const predictions = await model.predict(
    [...probes, ...open].map(({ text }) => text),
    { top: SHORTLIST },
  );
  const shelf = shelve(known);
  const calls = predictions.map((prediction) => ({
    key: ['label', teacher.id ?? teacher.name, data.labels, data.descriptions, textKey(prediction.text)],
    async make(signal: AbortSignal): Promise<string> {
      // In the order of their names: the model knows the probes by heart, so its ranking would give their labels away.
      const intents = prediction.ranking.map(({ label }) => label).sort();
      const question = questionFor(prediction, intents, data, shelf);
      return readReply(await teacher.label({ ...question, signal }), data.labels) ?? OUT_OF_SCOPE;
    },
  }));
  const { replies, made, failure } = await makeCalls(calls, 'Asking the language model', options);

  const report = judgeTeacher(
    probes.flatMap(({ label }, index) => (replies[index] ? [{ label, said: replies[index] }] : [])),
  );
  const said = new Map(open.map((row, index) => [row, replies[probes.length + index]]));
  const rows = questions.map((row) => {
    const label = said.get(row);
    if (label) return { ...row, label, by: teacher.name, trust: report.trust };
    return row.by === teacher.name && report.trust !== 'unchecked' ? { ...row, trust: report.trust } : row;
  });
  return { rows, report, calls: made, failure };
}

/** What people labelled, with the intents that the model has. */
function ofPeople(model: Model, answered: readonly SheetRow[]): Example[] {
  const { labels, unknownLabels } = model.data;
  const given = answered.filter(({ by }) => !by);
  const answers = readAnswers(given, { intents: labels, unknownLabels, onSlip() {} });
  const valid = new Set([...labels, OUT_OF_SCOPE]);
  return mergeAnswers(requireExamples(model.data, 'be taught'), answers, () => {}).examples.filter(
    ({ label, by, origin }) => valid.has(label) && !by && origin !== 'written',
  );
}

function pickProbes(known: readonly Example[], seed: number): Example[] {
  const shuffled = new Random(seed).shuffle(known);
  const messages = shuffled.filter(({ origin }) => isUsersMessage(origin));
  const inOrder = [...messages, ...shuffled.filter(({ origin }) => !isUsersMessage(origin))];
  const isValid = ({ label }: Example): boolean => label !== OUT_OF_SCOPE;
  const valid = Math.min(PROBES.valid, Math.max(LEAST_VALID, messages.filter(isValid).length));
  return [
    ...inOrder.filter((example) => !isValid(example)).slice(0, PROBES.outOfScope),
    ...inOrder.filter(isValid).slice(0, valid),
  ];
}
