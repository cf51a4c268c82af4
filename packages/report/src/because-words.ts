import type { Because } from '@ood/runtime';

/** Why the reader turned a text away, in a few words. */
export const BECAUSE_WORDS: Record<Because, string> = {
  refusal: 'it refuses what it names',
  opposite: 'it asks for the opposite',
  question: 'it is a question, not a command',
  report: 'it is a report, not a command',
  smallTalk: 'it is small talk',
  unsure: 'it says neither yes nor no',
  settled: 'it tells of a settled matter',
  unreadable: 'it cannot be read',
};
