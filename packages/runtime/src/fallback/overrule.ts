import type { Prediction, RequestVerdict } from '../policy/decide.ts';
import type { Doubt } from './find-doubts.ts';
import { shiftSlots } from './slots-by-intent.ts';

type Changed = 'label' | 'reason' | 'slots' | 'suggestions';

/** What a fallback's answer reads and changes of a prediction. */
export interface Overruled extends Pick<Prediction, Changed | 'bestGuess'> {
  requests: Pick<RequestVerdict, Changed | 'start' | 'end'>[];
}

/** A prediction with the fallback's answer in place of its own. The scores stay the model's. */
export function overrule<Own extends Overruled>(own: Own, answer: string | null, doubt: Doubt): Own {
  const label = doubt.barred.includes(answer as string) ? null : answer;
  if (label === own.label) return own;
  const verdict = label === null ? { label, reason: 'unfamiliar' } : { label, reason: 'accepted', suggestions: [] };
  const slots = label === null || label === own.bestGuess ? own.slots : (doubt.slots.get(label) ?? []);
  const requests = own.requests.map((request) => {
    const within = slots.filter(({ start, end }) => start >= request.start && end <= request.end);
    return { ...request, ...verdict, slots: shiftSlots(within, -request.start) };
  });
  return { ...own, ...verdict, slots, requests };
}
