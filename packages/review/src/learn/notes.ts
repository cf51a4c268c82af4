// What a model remembers of its lessons, beside the answers themselves, which are among its examples.
import type { Example, Model } from '@ood/classifier';
import { partsOf } from '@ood/classifier/internal';
import { hashOf } from '@ood/core';
import { textKey } from '../text-key.ts';

export interface Notes {
  /** The marks of the texts that were picked as an even sample of the traffic, and of those picked as doubtful. */
  even: string[];
  doubt: string[];
  /** The hash of the log that the threshold was set from. */
  log: string | null;
  threshold: ThresholdSource;
}

export interface ThresholdSource {
  /** The answers and the log that they weigh; the answers alone; or, with too few of those, the examples. */
  from: 'log' | 'answers' | 'examples';
  /** How many answers it rests on. */
  answers: number;
}

/** An example that came from a log. */
export interface Noted {
  key: string;
  text: string;
  /** Null for out of scope. */
  intent: string | null;
  even: boolean;
}

export const markOf = (text: string): string => hashOf(textKey(text)).slice(0, 16);

export function notesOf(model: Model): Notes {
  const none: Notes = { even: [], doubt: [], log: null, threshold: { from: 'examples', answers: 0 } };
  return (partsOf(model).data.notes?.review as Notes | undefined) ?? none;
}

export function notedAmong(examples: readonly Example[], intents: ReadonlySet<string>, notes: Notes): Noted[] {
  const [even, doubt] = [new Set(notes.even), new Set(notes.doubt)];
  const byKey = new Map<string, Noted>();
  for (const { text, label } of examples) {
    const [key, mark] = [textKey(text), markOf(text)];
    if (even.has(mark) || doubt.has(mark))
      byKey.set(key, { key, text, intent: intents.has(label) ? label : null, even: even.has(mark) });
  }
  return [...byKey.values()];
}
