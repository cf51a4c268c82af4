import { groupBy } from '@ood/core/tally';
import { type Example, isUsersMessage } from '../examples/example.ts';
import { OUT_OF_SCOPE } from '../examples/out-of-scope.ts';
import { textKey } from '../examples/text-key.ts';
import { ENOUGH_OUT_OF_SCOPE, judgeTeacher, type Trust } from './judge-teacher.ts';

/** An answer, with what a sheet says of a teacher's. */
export interface TaughtAnswer extends Example {
  /** What our model answered when the text was asked. */
  suggested?: string;
  /** How the teacher did when it was last scored on a person's answers. */
  trust?: Trust;
}

const FINDINGS: Record<Exclude<Trust, 'trusted'>, string> = {
  'accepts too much': 'reads the scope more widely than you do',
  'rejects too much': 'reads the scope more narrowly than you do',
  unreliable: 'often disagrees with your own labels',
  unchecked: 'has not been scored on your out-of-scope answers ("ood ask --llm" with --answered does that)',
};

/**
 * The answers that may be learnt. A person's label for a text outranks every teacher's. Of a teacher that is not trusted, only
 * the answers that our model agreed with are kept, with the kind that it does not overdo, and none of them sets the threshold.
 */
export function weighTeachers(
  examples: readonly Example[],
  answers: readonly TaughtAnswer[],
  warn: (message: string) => void,
): TaughtAnswer[] {
  if (!answers.some(({ by }) => by)) return [...answers];
  const ofPeople = [...examples, ...answers].filter(({ by, origin }) => !by && origin !== 'written');
  const labels = new Map(ofPeople.map(({ text, label }) => [textKey(text), label]));
  const turnedAway = ofPeople.filter(({ label, origin }) => label === OUT_OF_SCOPE && isUsersMessage(origin));
  const kept = new Map<TaughtAnswer, TaughtAnswer>();

  for (const [teacher, own] of groupBy(answers, ({ by }) => by)) {
    if (!teacher) continue;
    const trust = trustIn(own, labels);
    // Until a person has said where the scope ends, there is no other reading of it than the teacher's.
    const isTrusted = trust === 'trusted' || (trust === 'unchecked' && turnedAway.length < ENOUGH_OUT_OF_SCOPE);
    const open = own.filter(({ text }) => !labels.has(textKey(text)));
    const learnt = isTrusted ? open : open.filter((answer) => isSafe(answer, trust));
    for (const answer of learnt) kept.set(answer, isTrusted ? answer : { ...answer, origin: 'answer' });
    if (!isTrusted && open.length > 0) {
      const outcome = `only ${learnt.length} of its ${open.length} answers are learnt, and they do not set the threshold`;
      warn(`The language model ${JSON.stringify(teacher)} ${FINDINGS[trust]}, so ${outcome}.`);
    }
  }
  return answers.flatMap((answer) => (answer.by ? (kept.get(answer) ?? []) : answer));
}

/** The latest score on the sheets; failing that, one on the texts that both it and a person answered. */
function trustIn(own: readonly TaughtAnswer[], labels: ReadonlyMap<string, string>): Trust {
  const scored = own.findLast(({ trust }) => trust && trust !== 'unchecked')?.trust;
  const pairs = own.flatMap(({ text, label: said }) => {
    const label = labels.get(textKey(text));
    return label === undefined ? [] : [{ label, said }];
  });
  return scored ?? judgeTeacher(pairs).trust;
}

function isSafe({ label, suggested }: TaughtAnswer, trust: Trust): boolean {
  if (label === suggested) return true;
  if (trust === 'unreliable') return false;
  return (label === OUT_OF_SCOPE) !== (trust === 'rejects too much');
}
