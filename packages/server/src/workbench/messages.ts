// What the page and the server say to each other. The page is checked against these types.
import type { Check, Comparison, Lesson } from '@ood/review';
import type { Picked } from '@ood/review/sheet';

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
  /** Where a language model has answered, and our model otherwise. */
  dispute?: { by: string; said: string; suggested?: string };
  /** Why the reader turns it away from the intent that its words fit, if it does. */
  turnedAway?: { because: string; intent: string };
}

export interface AnswerView {
  text: string;
  label: string;
  suggested: string | undefined;
  picked: Picked | undefined;
  /** The model that was opened has learnt this text, so the answer can be changed but not taken back. */
  isBuiltIn: boolean;
}

/** The shares of right answers on the even sample, by the model that was opened and by the latest, and what they come to. */
export interface RoundVerdict {
  before: number;
  after: number;
  result: 'better' | 'worse' | 'unclear';
  trend: 'gaining' | 'flat' | 'unknown';
}

/** All that every part of the page draws on. */
export interface View {
  /** Changes with what it shows. */
  revision: string;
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
  /** This tab has a step of its own to undo. */
  canUndo: boolean;
  /** What the latest learning found. */
  rejected: Lesson['rejected'];
  /** After the latest round. Null until the even sample is large enough. */
  verdict: RoundVerdict | null;
}

export interface GroupView {
  name: string;
  label: string;
  /** In messages with no answer yet, repeats included. */
  size: number;
  nearestIntent: string | null;
  /** Those with no answer yet, the most typical first. */
  texts: { text: string; count: number; isTicked: boolean }[];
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
  /** The user has confirmed that the label is a new intent. */
  isMeant?: boolean;
  /** The answer that the page shows for these texts. Left out, they must have none. */
  replaces?: string;
}

/** The intents that a name may stand for, the likeliest first. */
export interface Alike {
  bySpelling: string[];
  byMeaning: string[];
}

/** Each is `POST /api/NAME`, and is answered with `{ result, view }`. The header `x-tab` tells tabs apart. */
export interface Actions {
  view(body: object): null;
  /** Where the label is new and not confirmed, nothing is taken and the result is what it may stand for. */
  answer(body: AnswerRequest): Alike | null;
  search(body: { query: string }): Alike;
  /** The texts that were answered as out of scope, and look like this intent. */
  outOfScopeLike(body: { label: string }): string[];
  takeBack(body: { text: string; replaces?: string }): null;
  skip(body: { text: string }): null;
  /** Says what was undone. */
  undo(body: object): string;
  nextRound(body: object): null;
  groups(body: { again?: boolean; all?: boolean }): { considered: number; groups: GroupView[] };
  tick(body: { texts: string[]; isTicked: boolean }): null;
  check(body: object): Check;
  preview(body: object): Preview;
  /** `earlier` is where the model that was replaced is kept. */
  save(body: object): { earlier?: string };
}

export type Body<Name extends keyof Actions> = Parameters<Actions[Name]>[0];
export type Result<Name extends keyof Actions> = ReturnType<Actions[Name]>;

/** `GET /api/status`. */
export interface Status {
  /** What is being computed, if anything. */
  work: string | null;
  /** That of a view that is current. */
  revision: string;
}
