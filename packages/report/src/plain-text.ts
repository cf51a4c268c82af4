// Control characters, line separators, and the marks that reorder what follows them. Joiners stay: scripts need them.
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;
const SHORT_ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
// What `JSON.stringify` leaves as it is.
const UNSAFE_IN_JSON = /[\x7f-\x9f\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
// A spreadsheet looks past the spaces and quotes that open a cell.
const FORMULA = /^[\s'"]*[=+\-@]/;

/**
 * Makes a user's text safe for one line of a terminal: control characters and line breaks are shown as escapes.
 *
 * @example
 * console.log(plainText('two\nlines\x1b[2J')); // prints two\nlines\u001b[2J
 */
export function plainText(text: string): string {
  return text.replace(UNSAFE, (found) => SHORT_ESCAPES[found] ?? toEscape(found));
}

/**
 * A user's text as one cell of a tab-separated line. An apostrophe keeps a spreadsheet from running it as a formula.
 *
 * @example
 * plainCell('=1+1'); // "'=1+1"
 */
export function plainCell(text: string): string {
  const plain = plainText(text);
  return FORMULA.test(plain) ? `'${plain}` : plain;
}

/**
 * `JSON.stringify` for a terminal. It parses to the same value, but control and direction characters are escaped.
 *
 * @example
 * console.log(plainJson({ text: 'a\u202eb' })); // prints {"text":"a\u202eb"}
 */
export function plainJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(UNSAFE_IN_JSON, toEscape);
}

function toEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
