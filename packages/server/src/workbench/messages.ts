// What the page and the server say to each other. The page is checked against these types.
import type { Check, Comparison, Lesson } from '@ood/review';
import type { Picked } from '@ood/review/internal';

export interface IntentView {
  label: string;
  /** One of its texts, to recall what the name means. */
  sample: string;
  /** How many answers it has, if the model that was opened lacks it. */
  newExamples: number | null;
  /** For a new one, the known intent that it may be a misspelling of. */
  resembles: string | null;
}

export interface QuestionView {
  text: string;
  /** How often the log has it. */
  count: number;
  picked: Picked | undefined;
  /** The model's answer, and then its next guesses. */
  suggestions: string[];
}

export interface AnswerView {
  text: string;
  label: string;
  suggested: string | undefined;
  picked: Picked | undefined;
  /** The model that was opened has learnt this text, so the answer can be changed but not taken back. */
  isBuiltIn: boolean;
}

/** All that every part of the page draws on. */
export interface View {
  files: { model: string; log: string; answers: string; out: string };
  logged: number;
  outOfScope: string;
  intents: IntentView[];
  /** What is left of this round. */
  queue: QuestionView[];
  /** The log has nothing more to ask. */
  isExhausted: boolean;
  /** The oldest first. */
  answers: AnswerView[];
  /** How many answers were given, changed or taken back since the model was saved. */
  unsaved: number;
  canUndo: boolean;
  /** What the latest learning found. */
  rejected: Lesson['rejected'];
}

export interface GroupView {
  name: string;
  label: string;
  /** In messages, repeats included. */
  size: number;
  nearestIntent: string | null;
  /** Those with no answer yet, the most typical first. */
  texts: { text: string; count: number }[];
}

export interface Preview {
  lesson: Omit<Lesson, 'model'>;
  /** Where a test file was given. */
  comparison: Comparison | null;
  /** The intents of the test file that the new model lacks, and that count as out of scope there. */
  unlearnt: string[];
}

export interface AnswerRequest {
  texts: string[];
  label: string;
  /** Left out, a text keeps the reason for which it was asked. */
  picked?: 'group' | 'suspect';
  /** The label is meant as a new intent, however like a known one it looks. */
  isMeant?: boolean;
}

/** Each is `POST /api/NAME`, and is answered with `{ result, view }`. */
export interface Actions {
  view(body: object): null;
  /** Where the label looks like a misspelling, nothing is taken and the result is the known label. */
  answer(body: AnswerRequest): string | null;
  takeBack(body: { text: string }): null;
  skip(body: { text: string }): null;
  /** Says what was undone. */
  undo(body: object): string;
  nextRound(body: object): null;
  groups(body: { again?: boolean; all?: boolean }): { considered: number; groups: GroupView[] };
  check(body: object): Check;
  preview(body: object): Preview;
  save(body: object): null;
}

export type Body<Name extends keyof Actions> = Parameters<Actions[Name]>[0];
export type Result<Name extends keyof Actions> = ReturnType<Actions[Name]>;

/** `GET /api/status`: what is being computed, if anything. */
export interface Status {
  work: string | null;
}
