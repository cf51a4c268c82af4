import { logSumExp } from './vector.ts';

/** The chance of a split at least as uneven as this, were each change as likely a fix as a break: McNemar's exact test. */
export function signTest(fixed: number, broken: number): number {
  const changes = fixed + broken;
  const logChances = [-changes * Math.LN2];
  for (let fewer = 1; fewer <= Math.min(fixed, broken); fewer++)
    logChances.push(logChances[fewer - 1] + Math.log((changes - fewer + 1) / fewer));
  return Math.min(1, 2 * Math.exp(logSumExp(logChances)));
}
