import { openWording, type StoredWording, type Wording } from '../reader/wording.ts';
import { unpackWords } from '../reader/words.ts';

export interface SeveralData {
  /** The intents that are courtesies or replies. Beside a request they are none themselves. */
  asides: number[];
  /** Words that name no topic. */
  idleWords: string;
}

/** What it takes to search a message for several requests. */
export interface Several {
  asides: number[];
  idle: ReadonlySet<string>;
  wording: Wording;
}

/** Undefined where the step is off. */
export function openSeveral(
  reader: { several: SeveralData | null; wording: StoredWording | null } | null,
): Several | undefined {
  if (!reader?.several || !reader.wording) return undefined;
  const { asides, idleWords } = reader.several;
  return { asides, idle: new Set(unpackWords(idleWords)), wording: openWording(reader.wording) };
}
