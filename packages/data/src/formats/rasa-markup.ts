/** [words](entity), [words]{…} and [words][{…}, …]. No part can run past the next opening mark, so matching is linear. */
const ENTITY = /\[([^[\]]+)\](?:\([^()]+\)|\{[^{}]+\}|\[ *\{[^[\]]+\])/g;

/** The kinds of item that hold no examples of an intent. */
export const OTHER_ITEMS = ['synonym', 'regex', 'lookup'];

export function withoutMarkup(text: string): string {
  return (text.includes('[') ? text.replace(ENTITY, '$1') : text).trim();
}
