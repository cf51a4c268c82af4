// Control characters, line separators, and the marks that reorder what follows them. Joiners stay: scripts need them.
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;
const SHORT_ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/**
 * Makes a user's text safe for one line of a terminal: control characters and line breaks are shown as escapes.
 *
 * @example
 * console.log(plainText('two\nlines\x1b[2J')); // prints two\nlines\u001b[2J
 */
export function plainText(text: string): string {
  return text.replace(
    UNSAFE,
    (found) => SHORT_ESCAPES[found] ?? `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
