import type { Prediction, Verdict } from '../policy/decide.ts';

/** A message that asks for one thing. The request spans what the reader kept, if that stands in it word for word. */
export function asOneRequest(verdict: Verdict): Prediction {
  const { text, readAs, reason } = verdict;
  if (reason === 'empty') return { ...verdict, requests: [] };
  const own = readAs !== null && text.includes(readAs) ? readAs : text.trim();
  const start = text.indexOf(own);
  const request = { ...verdict, text: own, readAs: own === readAs ? null : readAs, start, end: start + own.length };
  const slots = verdict.slots
    .filter((slot) => slot.start >= start && slot.end <= request.end)
    .map((slot) => ({ ...slot, start: slot.start - start, end: slot.end - start }));
  return { ...verdict, requests: [{ ...request, slots }] };
}
