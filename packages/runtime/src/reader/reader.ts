import type { Encoder } from '../encoder/encoder.ts';
import { cleanText } from '../examples/clean-text.ts';
import type { Score } from '../model/score.ts';
import type { SeveralData } from '../requests/several.ts';
import { contrast } from './contrast.ts';
import { doubtMood, type IntentMood } from './mood.ts';
import { normalForm } from './normal-form.ts';
import { doubtOpposite, type OppositesData } from './opposites.ts';
import { type ScoreTexts, veto } from './reading.ts';
import { doubtRefusal, type RefusalData } from './refusal.ts';
import { openRequestFinder, type RequestData } from './request.ts';
import { doubtSmallTalk, openTalk, type SmallTalkData } from './small-talk.ts';
import type { SpellingData } from './speller.ts';
import { openSpelling } from './spelling.ts';
import { openLegibility } from './unreadable.ts';
import { doubtName, doubtNumber, type ValuesData, withOneName } from './values.ts';
import { hasWord } from './word-filter.ts';
import { openWording, type StoredWording } from './wording.ts';
import { unpackWords } from './words.ts';

/** What each step learned from the examples; null for one that is off. It holds words, and no sentences. */
export interface ReaderData {
  normalForm: boolean;
  /** The examples' words, which are taken as rightly spelt. */
  words: string;
  /** A filter of the rare words that only users' messages have. They are rightly spelt too, but may be private. */
  unlisted: Uint8Array | null;
  /** Null in a model from before it was stored, which reads only a few sentences of a message and knows only full refusals. */
  wording: StoredWording | null;
  unreadable: { characters: string } | null;
  spelling: SpellingData | null;
  request: RequestData | null;
  refusal: RefusalData | null;
  smallTalk: SmallTalkData | null;
  values: ValuesData | null;
  opposites: OppositesData | null;
  questions: IntentMood[] | null;
  several: SeveralData | null;
}

export interface Reader {
  /** The form in which an example is embedded, so that examples and messages meet in one form. */
  formOf(example: string): string;
  /** Each text's score, with `readAs` and `vetoed` where they apply. It may score several readings of one text. */
  read(texts: readonly string[], score: (texts: readonly string[]) => Promise<Score[]>): Promise<Score[]>;
}

/** NFKC can make a text longer, and one of invisible characters empty. */
function inNormalForm(text: string): string {
  const normal = normalForm(text);
  return normal === text ? text : cleanText(normal).text || text;
}

export function exampleForm(text: string, data: Pick<ReaderData, 'normalForm' | 'values'>): string {
  const normal = data.normalForm ? inNormalForm(text).replaceAll('\n', ' ') : text;
  return data.values ? withOneName(normal, data.values) : normal;
}

/** Finds what a message says. A clean, short text passes every step untouched, and is scored once. */
export function openReader(data: ReaderData, encoder: Pick<Encoder, 'countTokens' | 'embed'>): Reader {
  const known = new Set(unpackWords(data.words));
  const countTokens = (word: string): number => encoder.countTokens(word);
  const wording = data.wording && openWording(data.wording);
  const legible = data.unreadable && openLegibility(data.unreadable.characters, countTokens);
  const startSpelling = data.spelling && openSpelling(data.spelling, { known, unlisted: data.unlisted }, countTokens);
  const talkOf = data.smallTalk && openTalk(data.smallTalk.phrases);
  // Cut to "ok", "ok bye" would say yes.
  const staysWhole = (text: string): boolean => talkOf?.(text).others.length === 0;
  const findRequests = data.request && openRequestFinder(data.request, known, encoder, { wording, staysWhole });
  const filter = data.spelling?.dictionary?.filter;
  const isWord = (word: string): boolean => known.has(word) || !filter || hasWord(filter, word);
  const doubts = [
    data.smallTalk && doubtSmallTalk(data.smallTalk),
    data.values && doubtName(data.values, isWord),
    data.values && doubtNumber(data.values),
    data.refusal && doubtRefusal(data.refusal, wording),
    data.opposites && wording && doubtOpposite(data.opposites, wording),
    data.questions && wording && doubtMood(data.questions, wording),
  ].filter((doubt) => doubt !== null);

  return {
    formOf: (example) => exampleForm(example, data),
    async read(texts, scoreAll) {
      const score: ScoreTexts = async (candidates) => {
        const lines = data.normalForm ? candidates.map((text) => text.replaceAll('\n', ' ')) : candidates;
        const { values } = data;
        return (await scoreAll(values ? lines.map((text) => withOneName(text, values)) : lines)).map((score, row) => ({
          text: lines[row],
          score,
        }));
      };
      const normal = data.normalForm ? texts.map((text) => inNormalForm(text)) : texts;
      const seen = normal.map((text) => legible?.(text) ?? { text, unreadable: false });
      const spelling = startSpelling?.();
      const mended = seen.map(({ text }) => spelling?.mend(text) ?? text);
      let readings = await (findRequests ? findRequests(mended, score) : score(mended));
      if (spelling) readings = await spelling.tryDoubtful(readings, score);
      return (await contrast(readings, doubts, score)).map((reading, row) => {
        const { text, score } = seen[row].unreadable ? veto(reading, 'unreadable') : reading;
        return text === texts[row] ? score : { ...score, readAs: text };
      });
    },
  };
}
