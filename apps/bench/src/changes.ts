import type { Random } from '@ood/core';

/** What a grid can do to the validation and test texts. */
export const CHANGES = ['none', 'typo', 'greeting', 'email'] as const;
export type Change = (typeof CHANGES)[number];

// Model-written. Keep them apart from the phrases that the reader learns from, or the grid measures its memory.
const GREETINGS = [
  'Hi, ',
  'Hello! ',
  'hey ',
  'Good afternoon. ',
  'Evening folks, ',
  'Hiya, hope your day is going well. ',
  'Ahoy! ',
  'Hello, Nadia here. ',
  'Hi team, sorry to be a pain but ',
  'Good day to you. ',
  'Hey guys, me again. ',
  'Dear helpdesk, ',
];
const SIGN_OFFS = [
  ' Thanks.',
  ' thank you so much',
  ' Many thanks, Oliver',
  ' Much obliged!',
  ' Ta very much.',
  ' Cheers, and have a lovely evening.',
  ' Appreciate your assistance. Bye!',
  ' Warmly, Grace Okafor',
  ' Thanks a ton, you guys rock.',
  ' Speak soon!',
  ' Grateful for any pointers.',
];
const OPENINGS = [
  'Hello,\n\n',
  'Dear all,\n\nI trust you are keeping well. ',
  'Hi Jordan,\n\nThanks for the quick answer earlier.\n\n',
  'Good morning team,\nApologies for writing again so soon. ',
  'Dear Ms Alvarez,\n\nI am hoping you can point me the right way.\n',
];
const ENDINGS = [
  '\n\nWarm regards,\nHenrik Lund\nSenior Accountant, Fjord Travel AS\n+47 555 01 234',
  '\n\nI await your reply.\n\nYours faithfully,\nM. Rossi',
  '\n\nThanks\nsam\n\nSent from my Galaxy',
  '\n\nWith gratitude,\nAiko\n\nOn Tue, 3 Mar 2026 at 09:12, Support <help@example.com> wrote:\n> Your card has been ordered.\n> Is there anything else?',
  '\nThat would be a great help.\n--\nLena Fischer | Product Design\nwww.example.org',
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
