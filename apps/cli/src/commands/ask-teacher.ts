import type { Model } from '@ood/classifier';
import { counted } from '@ood/core/tally';
import { plainText } from '@ood/report';
import { readSheet, type SheetRow } from '@ood/review';
import { addAnswers } from '@ood/review/sheet';
import { type Teacher, type Teaching, teach } from '@ood/review/teacher';
import { textKey } from '@ood/runtime/examples';
import { callOptions, type LlmFlags } from '../llm-flags.ts';
import { log, print } from '../output.ts';

interface Lesson {
  model: Model;
  llm: Teacher;
  questions: SheetRow[];
  /** The rows that the sheet has from an earlier run. */
  earlier: SheetRow[];
  answered: SheetRow[];
  inputs: string[];
}

const ADVICE: Record<Teaching['report']['trust'], string> = {
  trusted: 'It reads the scope as you do, so all of its answers will be learnt.',
  unchecked:
    'Too few out-of-scope answers of yours tell how it reads the scope. Label 50 rows of a plain "ood ask", and run this again with --answered.',
  'accepts too much':
    'It reads the scope more widely than you do, so an intent that it names is learnt only where the model agrees.',
  'rejects too much':
    'It reads the scope more narrowly than you do, so a text that it turns away is learnt only where the model agrees.',
  unreliable: 'It often disagrees with you, so its answers are learnt only where the model agrees.',
};

/** The rows of a sheet that a language model has written in, which a run goes on with. None for any other file. */
export async function readTaughtSheet(file: string, redact: boolean): Promise<SheetRow[]> {
  const rows = await readSheet(file, { redact, onWarning() {} }).catch(() => []);
  return rows.some(({ by }) => by) ? rows : [];
}

export async function fillSheet(
  lesson: Lesson,
  flags: LlmFlags & { out: string; count: number; seed?: number },
): Promise<void> {
  const { model, llm, questions, earlier, inputs } = lesson;
  const done = earlier.filter(({ label }) => label !== '');
  const doneKeys = new Set(done.map(({ text }) => textKey(text)));
  // Other answers or a newer log give other questions, and those must not be paid for on top of the count.
  const open = questions.filter(({ text }) => !doneKeys.has(textKey(text)));
  const rows = [...done, ...open.slice(0, Math.max(0, flags.count - done.length))];
  const answered = [...lesson.answered, ...done];
  const teaching = await teach(model, rows, llm, { answered, seed: flags.seed, ...callOptions(flags) });
  const taught = teaching.rows.flatMap((row) => (row.by === llm.name ? [{ ...row, extra: undefined }] : []));
  await addAnswers(flags.out, taught, { madeFrom: inputs });
  if (teaching.failure) throw teaching.failure;
  await print(plainText(`Wrote ${flags.out}: ${describeAnswers(teaching)}`));
  await print(describeScore(teaching.report));
  log.say('Correct any label that is wrong, since your answer outranks its own. Then run "ood learn" with --log.');
}

function describeScore({ trust, valid, rejected, confused, outOfScope, accepted }: Teaching['report']): string {
  const ofStrangers = outOfScope > 0 ? `, and on ${outOfScope - accepted} of ${outOfScope} out-of-scope ones` : '';
  return `The language model agreed with you on ${valid - rejected - confused} of ${counted(valid, 'valid text')}${ofStrangers}. ${ADVICE[trust]}`;
}

function describeAnswers({ rows }: Teaching): string {
  const answered = rows.filter(({ label }) => label !== '');
  const disputed = answered.filter(({ by, label, suggested }) => by && label !== suggested).length;
  return `${answered.length} of ${rows.length} answered. It and the model disagree on ${disputed}, which "ood review" shows first.`;
}
