import type { Prediction, Verdict } from '../policy/decide.ts';

/** A message that asks for one thing. The request spans what the reader kept, if that stands in it word for word. */
export function asOneRequest(verdict: Verdict): Prediction {
  const { text, readAs, reason } = verdict;
  if (reason === 'empty') return { ...verdict, requests: [] };
  const own = readAs !== null && text.includes(readAs) ? readAs : text.trim();
  const start = text.indexOf(own);
  const end = start + own.length;
  const slots = verdict.slots
    .filter((slot) => slot.start >= start && slot.end <= end)
    .map((slot) => ({ ...slot, start: slot.start - start, end: slot.end - start }));
  // A spread that gains a key takes V8 four times as long.
  const request = Object.assign({}, verdict, { text: own, readAs: own === readAs ? null : readAs, slots, start, end });
  return Object.assign({}, verdict, { requests: [request] });
}
