import { type Doubt, likeliest, settledAs } from './contrast.ts';
import { intentOf, veto } from './reading.ts';
import { unpackWords, wordsOf } from './words.ts';

/** In the order in which one outranks another in a text: "ok thanks, bye" says goodbye. */
export const TALK_KINDS = ['unsure', 'no', 'yes', 'goodbye', 'thanks', 'greeting', 'filler'] as const;
export type TalkKind = (typeof TALK_KINDS)[number];

/**
 * Phrases with spaces between, and underscores inside. `fine` is a yes where nothing else is said, `not` turns `sure` into unsure and
 * `wrong` into a yes, and `idle` says nothing.
 */
export type TalkWords = Record<TalkKind | 'fine' | 'sure' | 'wrong' | 'not' | 'idle', string>;

export interface TalkIntent {
  intent: number;
  /** The kinds that its examples have, the commonest first. */
  kinds: TalkKind[];
  /** Where most of its examples are small talk: a phrase that it takes for certain, and the words of them all. */
  plain: string;
  words: string;
}

export interface SmallTalkData {
  phrases: TalkWords;
  intents: TalkIntent[];
}

/** A text that fits its intent within this of the plain phrase keeps its own score. Set by hand. */
const ALIKE = 0.3;
const [MOST_WORDS, LONGEST_PHRASE] = [8, 4];

/** A short text's kind, and the words that are no small talk. It reads no further than `enough` of those. */
export function openTalk(phrases: TalkWords): (text: string, enough?: number) => { kind?: TalkKind; others: string[] } {
  const roles = new Map(
    Object.entries(phrases).flatMap(([role, own]) => unpackWords(own).map((phrase) => [phrase, role])),
  );
  const openers = new Set([...roles.keys()].map((phrase) => phrase.split('_')[0]));
  return (text, enough = MOST_WORDS) => {
    const words = wordsOf(text);
    if (words.length > MOST_WORDS || /\d/.test(text)) return { others: words };
    const [found, others] = [new Set<string>(), [] as string[]];
    for (let at = 0; at < words.length && others.length < enough; ) {
      let length = openers.has(words[at]) ? Math.min(LONGEST_PHRASE, words.length - at) + 1 : 1;
      let role: string | undefined;
      while (!role && --length > 0) role = roles.get(words.slice(at, at + length).join('_'));
      // As in "yesss" and "heyy".
      if (!role && /(.)\1(?:\1|$)/.test(words[at])) role = roles.get(words[at].replace(/(.)\1+$|(.)\2\2+/g, '$1$2'));
      if (role) found.add(role);
      else others.push(words[at]);
      at += length || 1;
    }
    if (found.has('not')) found.add(found.has('sure') ? 'unsure' : found.has('wrong') ? 'yes' : 'no');
    else if (found.has('wrong')) found.add('no');
    else if (found.has('sure')) found.add('yes');
    const kind = TALK_KINDS.find((own) => found.has(own));
    return { kind: found.has('fine') && (kind ?? 'filler') === 'filler' ? 'yes' : kind, others };
  };
}

/** Small talk goes to an intent that was trained on its kind, and is rejected where there is none. */
export function doubtSmallTalk({ phrases, intents }: SmallTalkData): Doubt {
  const talkOf = openTalk(phrases);
  return (reading) => {
    const best = intentOf(reading);
    const own = intents.find(({ intent }) => intent === best);
    const { kind, others } = talkOf(reading.text, own?.plain ? MOST_WORDS : 1);
    const reject = (): ReturnType<Doubt> => settledAs(veto(reading, kind === 'unsure' ? kind : 'smallTalk'));
    if (others.length > 0) {
      // To the encoder every short remark is like "yes" and "no", so those take only a text with a word for them.
      if (!own?.plain || !['yes', 'no'].includes(own.kinds[0]) || (kind && own.kinds.includes(kind))) return undefined;
      const isOwnWording = others.some((word) => unpackWords(own.words).includes(word));
      if (kind !== 'yes' && kind !== 'no' && kind !== 'unsure' && isOwnWording) return undefined;
      // "Play some jazz" is an unknown request, and no small talk.
      if (!kind) return settledAs(veto(reading));
      if (kind !== 'yes' && kind !== 'no') return reject();
    }
    // "Sorry?" may well ask an intent that is no small talk to repeat.
    if (!kind || (kind === 'filler' && !own?.plain)) return undefined;
    const takers = intents.filter(({ kinds, plain }) => plain && kinds[0] === kind);
    if (own?.kinds.includes(kind) && (takers.length !== 1 || takers[0] !== own)) return undefined;
    if (takers.length === 0 || others.length > 0) return reject();
    const [taker] = likeliest(reading, reading.score.classScores?.length ?? 0).flatMap((at) =>
      takers.filter(({ intent }) => intent === at),
    );
    return {
      texts: [taker.plain.replaceAll('_', ' ')],
      settle: ([plain]) => (taker === own && reading.score.oodScore < plain.score.oodScore + ALIKE ? reading : plain),
    };
  };
}
