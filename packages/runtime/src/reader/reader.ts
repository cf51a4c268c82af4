import type { Encoder } from '../encoder/encoder.ts';
import { cleanText } from '../examples/clean-text.ts';
import type { Score } from '../model/score.ts';
import { normalForm } from './normal-form.ts';
import { type ScoreTexts, veto } from './reading.ts';
import { heedRefusals, type RefusalData } from './refusal.ts';
import { openRequestFinder, type RequestData } from './request.ts';
import type { SpellingData } from './speller.ts';
import { openSpelling } from './spelling.ts';
import { openLegibility } from './unreadable.ts';
import { unpackWords } from './words.ts';

/** What each step learned from the examples; null for one that is off. It holds words, and no sentences. */
export interface ReaderData {
  normalForm: boolean;
  /** The examples' words, which are taken as rightly spelt. */
  words: string;
  /** A filter of the rare words that only users' messages have. They are rightly spelt too, but may be private. */
  unlisted: Uint8Array | null;
  unreadable: { characters: string } | null;
  spelling: SpellingData | null;
  request: RequestData | null;
  refusal: RefusalData | null;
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

export function exampleForm(text: string, data: Pick<ReaderData, 'normalForm'>): string {
  return data.normalForm ? inNormalForm(text).replaceAll('\n', ' ') : text;
}

/** Finds what a message says. A clean, short text passes every step untouched, and is scored once. */
export function openReader(data: ReaderData, encoder: Pick<Encoder, 'countTokens' | 'embed'>): Reader {
  const known = new Set(unpackWords(data.words));
  const countTokens = (word: string): number => encoder.countTokens(word);
  const legible = data.unreadable && openLegibility(data.unreadable.characters, countTokens);
  const startSpelling = data.spelling && openSpelling(data.spelling, { known, unlisted: data.unlisted }, countTokens);
  const findRequests = data.request && openRequestFinder(data.request, known, encoder);

  return {
    formOf: (example) => exampleForm(example, data),
    async read(texts, scoreAll) {
      const score: ScoreTexts = async (candidates) => {
        const lines = data.normalForm ? candidates.map((text) => text.replaceAll('\n', ' ')) : candidates;
        return (await scoreAll(lines)).map((score, row) => ({ text: lines[row], score }));
      };
      const normal = data.normalForm ? texts.map((text) => inNormalForm(text)) : texts;
      const seen = normal.map((text) => legible?.(text) ?? { text, unreadable: false });
      const spelling = startSpelling?.();
      const mended = seen.map(({ text }) => spelling?.mend(text) ?? text);
      let readings = await (findRequests ? findRequests(mended, score) : score(mended));
      if (spelling) readings = await spelling.tryDoubtful(readings, score);
      if (data.refusal) readings = await heedRefusals(readings, data.refusal, score);
      return readings.map(({ text, score }, row) => {
        const read = text === texts[row] ? score : { ...score, readAs: text };
        return seen[row].unreadable ? veto(read, 'unreadable') : read;
      });
    },
  };
}
