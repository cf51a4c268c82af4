import type { Encoder } from '../encoder/encoder.ts';
import type { Score } from '../score.ts';

/** Which steps are on, and what they learned from the examples. */
export interface ReaderData {
  normalForm: boolean;
}

export interface Reader {
  /** The form in which an example is embedded, so that examples and messages meet in one form. */
  formOf(example: string): string;
  /** Each text's score, with `readAs` and `vetoed` where they apply. It may score several readings of one text. */
  read(texts: readonly string[], score: (texts: readonly string[]) => Promise<Score[]>): Promise<Score[]>;
}

export function openReader(data: ReaderData, _encoder: Encoder): Reader {
  const formOf = (text: string): string => (data.normalForm ? text.normalize('NFKC') : text);
  return {
    formOf,
    async read(texts, score) {
      const forms = texts.map(formOf);
      return (await score(forms)).map((found, at) =>
        forms[at] === texts[at] ? found : { ...found, readAs: forms[at] },
      );
    },
  };
}
