import { wordsOfName } from '../head/intent-names.ts';
import { cuesOf, PARTICLE } from './cues.ts';
import type { Dictionary } from './dictionary.ts';
import { isCommand, isTopic } from './fit-mood.ts';
import type { OppositesData } from './opposites.ts';
import { PATTERNS } from './patterns.ts';
import { hasWord } from './word-filter.ts';
import { unpackWords } from './words.ts';

/** Model-written. A dictionary pairs single words, and lacks that any word for undoing opposes any word for doing. */
const POLES = [
  'on enable activate start resume begin launch|off disable deactivate stop pause suspend halt kill end',
  'add create book reserve subscribe enrol enroll register install schedule join enable activate renew set|remove delete cancel unsubscribe uninstall erase stop disable deactivate terminate revoke off',
  'up increase raise higher louder bigger larger brighter boost upgrade extend|down decrease reduce lower quieter softer smaller dimmer dim downgrade shorten',
  'restore recover reinstate|delete remove erase trash',
  'warmer hotter|cooler colder',
  'faster quicker|slower',
  'earlier sooner|later',
  'in|out',
  'open unlock|close shut lock',
  'approve accept allow grant|reject decline deny refuse revoke',
  'buy purchase|sell',
  'show|hide',
  'import upload|export download',
  'next|previous',
].map((poles) => poles.split('|').map(unpackWords));
/** An intent goes a word's way if this share of its examples do, and so many times fewer go the other way. */
const [LEAST_SHARE, LEAD] = [0.1, 10];
/** People coin "unpin" and "unstar", so "un" undoes any word but these, which are states or only look undone. */
const NO_VERB =
  /(?:ed|ing|able|ly|al|ar?y|ppy|wn|s)$|^(?:un(?:der|i|til).*|the|and|for|you|like|sure|clear|safe|fair|paid|read)$/;
/** An intent is an action, and so has an opposite, if this share of its examples are commands. */
const LEAST_COMMANDS = 0.25;
/** An intent with such a name goes up and down alike, whichever its few examples do. It can still be undone. */
const EITHER_WAY = /\b(?:set|change|adjust|update|edit|modify|toggle|control|manage)\b/;
/** Verbs that mean too many things to have one opposite. */
const VAGUE = new Set(unpackWords('be have do go come get give take make let know find keep put say look work tell'));

const formOf = (word: string): string => (PARTICLE.test(word) ? 'particle' : word.endsWith('er') ? 'degree' : 'verb');

/** Which words go against each intent. `examples` holds each intent's texts. */
export function fitOpposites(examples: string[][], labels: readonly string[], dictionary: Dictionary): OppositesData {
  const names = labels.map(wordsOfName);
  const cues = examples.map((texts) => texts.map((text) => new Set(cuesOf(text, PATTERNS).map(({ word }) => word))));
  const polesOf = openPoles(dictionary);
  const turns = cues.map((own, intent) => {
    // One who asks when a shop opens may as well ask when it shuts.
    if (
      examples[intent].filter(isCommand).length < LEAST_COMMANDS * own.length ||
      isTopic(examples[intent], labels[intent])
    )
      return new Map<string, string>();
    const counts = new Map<string, number>();
    for (const words of own) for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    const having = (pole: string[]): number =>
      pole.some((word) => counts.has(word)) ? own.filter((words) => pole.some((word) => words.has(word))).length : 0;
    const offers: { other: string; word: string; merit: number }[] = [];
    for (const [word, uses] of counts) {
      for (const [same, opposite] of polesOf(word)) {
        if (EITHER_WAY.test(names[intent].join(' ')) && !opposite.includes('cancel')) continue;
        const count = having(same);
        if (count < LEAST_SHARE * own.length || count < LEAD * having(opposite)) continue;
        for (const other of opposite) {
          if (names[intent].includes(other) || (counts.get(other) ?? 0) * LEAD > count) continue;
          // The turned text reads best with the word's very antonym, then with one of its form, and then with the commonest.
          const form = same.length === 1 ? 2 : Number(formOf(word) === formOf(other));
          offers.push({ other, word, merit: form + uses / (own.length + 1) });
        }
      }
    }
    return new Map(offers.sort((a, b) => a.merit - b.merit).map(({ other, word }) => [other, word]));
  });
  const subjects = names.map((words, intent) => {
    const turned = new Set(turns[intent].values());
    const isPolar = (word: string): boolean => turned.has(word) || POLES.flat(2).includes(word);
    return words
      .filter((word) => !isPolar(word))
      .sort()
      .join(' ');
  });
  // "From" and "to" matter only between two intents of one subject.
  const matters = (word: string, turned: string, intent: number): boolean =>
    !word.includes(':') || turns.some((other, at) => subjects[at] === subjects[intent] && other.has(turned));
  return {
    against: turns.map((own, intent) =>
      [...own]
        .flatMap(([word, turned]) => (matters(word, turned, intent) ? `${word}>${turned}` : []))
        .sort()
        .join(' '),
    ),
    subjects: subjects.map((subject) => subjects.indexOf(subject)),
  };
}

/** For a word: each set of words that go its way, with the set that goes against them. */
function openPoles({ antonyms, filter }: Dictionary): (word: string) => string[][][] {
  const pairs = unpackWords(antonyms).map((pair) => pair.split('>').map((word) => [word]));
  const byWord = new Map<string, string[][][]>();
  for (const [one, other] of [...POLES, ...pairs]) {
    for (const word of one) byWord.set(word, [...(byWord.get(word) ?? []), [one, other]]);
    for (const word of other) byWord.set(word, [...(byWord.get(word) ?? []), [other, one]]);
  }
  return (word) => {
    const [role, noun] = word.split(':');
    if (noun) return hasWord(filter, noun) ? [[[word], [`${role === 'to' ? 'from' : 'to'}:${noun}`]]] : [];
    // A rare word that is in no dictionary may be someone's name, and must not be listed.
    if (VAGUE.has(word) || !hasWord(filter, word)) return [];
    const derived = word.length < 3 || NO_VERB.test(word) ? [] : [word.startsWith('un') ? word.slice(2) : `un${word}`];
    const listed = (byWord.get(word) ?? []).filter(([, opposite]) => !VAGUE.has(opposite[0]));
    return [...listed, ...derived.map((other) => [[word], [other]])];
  };
}
