import type { Random } from '@ood/core';

/** What a grid can do to the validation and test texts. */
export const CHANGES = ['none', 'typo', 'greeting', 'email'] as const;
export type Change = (typeof CHANGES)[number];

// Model-written, and written after the reader. Never add to its phrases for the sake of these, or the grid measures its memory.
// changes.test.ts checks that it knows none of them by heart.
export const GREETINGS: string[] = [
  'Top of the morning! ',
  'Salutations, ',
  'Knock knock. ',
  'Aloha ',
  'Long time no speak! ',
  'Happy new year to the whole crew. ',
  'Forgive the interruption, ',
  'Tomasz from accounts writing. ',
  'Me once more, I am afraid. ',
  'Right then, ',
  'Bit of a daft one: ',
  'Attention helpdesk: ',
];
export const SIGN_OFFS: string[] = [
  ' You are a star.',
  ' bless you',
  ' Fondly, Marguerite',
  ' I owe you one!',
  ' Toodles.',
  ' Stay safe out there.',
  ' Fingers crossed. Over and out!',
  ' In haste, Kofi Mensah',
  ' Sorry for rambling.',
  ' Peace!',
  ' Whenever you get a minute.',
];
const OPENINGS = [
  'To the service desk\n\n',
  'Esteemed colleagues,\n\nMay this note reach you in fine spirits. ',
  'Yusuf,\n\nIt was a pleasure to chat on Tuesday.\n\n',
  'FAO the duty manager\nPardon me for pestering you twice in a day. ',
  'Dearest Ms Lindqvist,\n\nA colleague suggested that I try you.\n',
];
const ENDINGS = [
  '\n\nEver yours,\nBeatriz Nogueira\nChief Surveyor, Tagus Marine Lda\n+351 555 010 234',
  '\n\nI remain at your disposal.\n\nCordially,\nT. Abara',
  '\n\nta-ra\njules\n\nTyped with thumbs on a train',
  '\n\nIndebted as ever,\nNoor\n\nOn Tue, 3 Mar 2026 at 09:12, Support <help@example.com> wrote:\n> Your card has been ordered.\n> Is there anything else?',
  '\nYou would make my week.\n\nIngrid Vos / Field Operations\nThink of the trees before printing',
];

/** One slip in one word of four letters or more: two letters swapped, or one dropped, doubled, added or replaced. */
function withTypo(text: string, pick: <Item>(items: readonly Item[]) => Item): string {
  const words = [...text.matchAll(/\p{L}{4,}/gu)];
  if (words.length === 0) return text;
  const { 0: word, index } = pick(words);
  const at = index + pick(Array.from({ length: word.length - 1 }, (_, place) => place));
  // Drawn from the text, a letter is of its script.
  const other = pick(text.toLowerCase().match(/\p{L}/gu) as string[]);
  const [letter, next] = [text[at], text[at + 1]];
  const slips = [next + letter, letter, letter + next + next, letter + other + next, letter + other];
  return text.slice(0, at) + pick(slips.filter((slip) => slip !== letter + next)) + text.slice(at + 2);
}

export function changeText(text: string, change: Change, random: Random): string {
  const pick = <Item>(items: readonly Item[]): Item => items[random.below(items.length)];
  const sentence = /[.!?]$/.test(text) ? text : `${text}.`;
  switch (change) {
    case 'none':
      return text;
    case 'typo':
      return withTypo(text, pick);
    case 'greeting':
      return pick(GREETINGS) + sentence + pick(SIGN_OFFS);
    case 'email':
      return pick(OPENINGS) + sentence + pick(ENDINGS);
  }
}
