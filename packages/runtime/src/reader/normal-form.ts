const PLAIN = /^[!-~]+(?: [!-~]+)*$/;
// The two joiners spell words in Persian and in India's scripts, and make one emoji of several.
const INVISIBLE =
  /(?![\u200c\u200d])[\p{Default_Ignorable_Code_Point}\p{Emoji_Modifier}\u0640]|(?<=[\0-\u024f])[\u200c\u200d]+/gu;

/**
 * One way to write what looks the same: NFKC, straight quotes, nothing invisible, no skin tones, single spaces, and
 * lower case for a text that is all capitals. Line breaks stay.
 */
export function normalForm(text: string): string {
  const even = PLAIN.test(text)
    ? text
    : text
        .replace(/[‘’‚‛´ʼ]/g, "'")
        .replace(/[“”„‟]/g, '"')
        .replace(INVISIBLE, '')
        .normalize('NFKC')
        .replace(/[\s\p{Cc}]+/gu, (gap) => (/[\n\r\u2028\u2029]/.test(gap) ? '\n' : ' '))
        .trim();
  return isShouted(even) ? even.replace(/\S+/g, (word) => (/\d/.test(word) ? word : lowerCase(word))) : even;
}

/** A lone word in capitals is more likely a code. */
const isShouted = (text: string): boolean => !/\p{Ll}/u.test(text) && /\p{Lu}{2} \p{Lu}|\p{Lu} \p{Lu}{2}/u.test(text);

/** JavaScript gives the Turkish İ a second dot. */
export const lowerCase = (text: string): string => text.toLowerCase().replaceAll('i\u0307', 'i');
