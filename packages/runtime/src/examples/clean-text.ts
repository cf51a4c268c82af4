/** No method reads further into a text than this many characters. */
export const CHARACTERS_READ = 2000;

export interface CleanText {
  /** Empty if the text has nothing to see. */
  text: string;
  truncated: boolean;
}

/** What a method is given of a user's text. */
export function cleanText(raw: string): CleanText {
  const trimmed = raw.trim();
  const text = trimmed.slice(0, CHARACTERS_READ).trimEnd().toWellFormed();
  return { text: /[^\s\p{Cc}\p{Cf}]/u.test(text) ? text : '', truncated: trimmed.length > CHARACTERS_READ };
}
