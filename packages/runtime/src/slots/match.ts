import type { FoundSlot, Span } from './slot-data.ts';
import type { Word } from './split-words.ts';

/** Characters of a text that are of a declared kind. */
export interface Reading extends Pick<FoundSlot, 'start' | 'end' | 'value' | 'currency'> {}

export interface Match extends Reading, Span {}

/** `now` decides a date's value, and nothing else. */
export type Matcher = (text: string, words: readonly Word[], now?: Date) => Reading[];
