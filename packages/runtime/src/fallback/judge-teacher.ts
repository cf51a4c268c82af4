import { OUT_OF_SCOPE } from '../examples/out-of-scope.ts';

/** `unchecked` is a teacher that was found no fault with, on too few out-of-scope texts to tell how it reads the scope. */
export const TRUSTS = ['trusted', 'accepts too much', 'rejects too much', 'unreliable', 'unchecked'] as const;
export type Trust = (typeof TRUSTS)[number];

export interface TeacherReport {
  trust: Trust;
  /** The texts that a person called out of scope, and how many of them the teacher gave an intent. */
  outOfScope: number;
  accepted: number;
  /** The texts that a person gave an intent, and how many of them the teacher called out of scope, or gave another. */
  valid: number;
  rejected: number;
  confused: number;
}

/** Fewer out-of-scope texts than this cannot clear a teacher. */
export const ENOUGH_OUT_OF_SCOPE = 10;
/**
 * The shares of each mistake that count as a fault, given at least `count` of them. Set by hand: of 25 texts, a teacher that
 * errs on 5% reaches 15% once in thirty times, and one that errs on 30% stays below it as seldom.
 */
const FAULT = { count: 3, accepted: 0.15, rejected: 0.15, confused: 0.3 };

/** Compares what a teacher said with a person's labels for the same texts. */
export function judgeTeacher(pairs: readonly { label: string; said: string }[]): TeacherReport {
  const count = (counts: (pair: (typeof pairs)[number]) => boolean): number => pairs.filter(counts).length;
  const outOfScope = count(({ label }) => label === OUT_OF_SCOPE);
  const valid = pairs.length - outOfScope;
  const accepted = count(({ label, said }) => label === OUT_OF_SCOPE && said !== label);
  const rejected = count(({ label, said }) => said === OUT_OF_SCOPE && said !== label);
  const confused = count(({ label, said }) => said !== label) - accepted - rejected;

  const isFault = (wrong: number, all: number, share: number): boolean => wrong >= Math.max(FAULT.count, share * all);
  const [accepts, rejects] = [isFault(accepted, outOfScope, FAULT.accepted), isFault(rejected, valid, FAULT.rejected)];
  let trust: Trust = outOfScope < ENOUGH_OUT_OF_SCOPE ? 'unchecked' : 'trusted';
  if ((accepts && rejects) || isFault(confused, valid, FAULT.confused)) trust = 'unreliable';
  else if (accepts) trust = 'accepts too much';
  else if (rejects) trust = 'rejects too much';
  return { trust, outOfScope, accepted, valid, rejected, confused };
}
