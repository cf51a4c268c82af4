const KEY_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const KEYS = new Map(KEY_ROWS.flatMap((keys, y) => Array.from(keys, (key, x) => [key, [x + y / 2, y]] as const)));
const SOUND_ALIKE = /^(?:[aeiouy]{2}|[ckq]{2}|[csz]{2})$/;

/** The cost of the slips that seldom make one real word of another: two letters swapped, and one doubled or not. */
export const TELLING_SLIP = 0.5;
export const DROPPED_LETTER = 0.7;

function areNeighbours(a: string, b: string): boolean {
  const [one, other] = [KEYS.get(a), KEYS.get(b)];
  return !!one && !!other && Math.abs(one[0] - other[0]) <= 1 && Math.abs(one[1] - other[1]) <= 1;
}

/** How unlikely it is that someone typed one word for another, in up to so many slips. Infinity if it takes more. */
export function slipCost(typed: string, meant: string, slips: number, t = 0, m = 0): number {
  while (t < typed.length && typed[t] === meant[m]) {
    t++;
    m++;
  }
  const [typedLeft, meantLeft] = [typed.length - t, meant.length - m];
  if (typedLeft === 0 && meantLeft === 0) return 0;
  if (slips === 0 || Math.abs(typedLeft - meantLeft) > slips) return Infinity;

  const rest = (typedBy: number, meantBy: number): number =>
    typedBy > typedLeft || meantBy > meantLeft ? Infinity : slipCost(typed, meant, slips - 1, t + typedBy, m + meantBy);
  const [key, wanted] = [typed[t], meant[m]];
  const swapped = key === meant[m + 1] && typed[t + 1] === wanted ? rest(2, 2) : Infinity;
  const [dropped, added, replaced] = [rest(0, 1), rest(1, 0), rest(1, 1)];
  if (Math.min(swapped, dropped, added, replaced) === Infinity) return Infinity;

  const brushed = areNeighbours(key, typed[t - 1]) || areNeighbours(key, typed[t + 1]);
  // People seldom get the first letter wrong.
  const first = t === 0 ? 0.3 : 0;
  return Math.min(
    swapped + TELLING_SLIP,
    dropped + (wanted === meant[m - 1] ? TELLING_SLIP : DROPPED_LETTER + first),
    added + (key === typed[t - 1] ? TELLING_SLIP : (brushed ? 0.9 : 1.1) + first),
    replaced + (areNeighbours(key, wanted) || SOUND_ALIKE.test(key + wanted) ? 0.9 : 1.2) + first,
  );
}
