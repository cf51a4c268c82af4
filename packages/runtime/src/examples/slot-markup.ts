// Rasa's way to mark a slot, which serves in every format of examples.

import { isRecord } from '../checks/rules.ts';
import type { Example } from './example.ts';
import { fromPieces, type Marked, type Piece, splitAt } from './pieces.ts';

/** [words](name), [words]{…} and [words][{…}, …]. No part can run past the next opening mark, so matching is linear. */
const MARKUP = /(\\?)\[([^[\]]+)\](?:\(([^()]+)\)|(\{[^{}]+\}|\[ *\{[^[\]]+\]))/g;
/** `name` or `name:value`, and not the target of a link. */
const NAME = /^(?!mailto:|tel:)\p{L}[\p{L}\p{N}_-]*(:(?!\/\/).+)?$/u;

/**
 * A text without its markup, and the slots that it marked. A backslash before a mark keeps it as text. Outside Rasa's own
 * files, so does anything that is more likely a link or code, such as `[docs](a.md)` or `list[0](x)`.
 */
export function readMarkup(written: string, { isRasa = false } = {}): Marked {
  if (!written.includes('[')) return { text: written.trim(), slots: [] };
  return fromPieces(
    splitAt(written, MARKUP, ({ 0: whole, 1: escaped, 2: text, 3: short, 4: json, index }): Piece => {
      if (escaped) return { text: whole.slice(1) };
      const slot = short === undefined ? fromJson(json) : fromShort(short);
      const isMeant = short === undefined ? slot.name : NAME.test(short) && !/[\w\]]/.test(written[index - 1] ?? '');
      return isRasa || isMeant ? { text, ...slot } : { text: whole };
    }),
  );
}

/** For an example with no slots: an empty list where its text would be taken for markup, so that it is not read twice. */
export const withoutMarkup = (text: string): Pick<Example, 'slots'> =>
  readMarkup(text).text === text.trim() ? {} : { slots: [] };

function fromShort(short: string): Omit<Piece, 'text'> {
  const [name, ...value] = short.split(':');
  return { name: name.trim(), value: value.join(':').trim() };
}

function fromJson(json: string): Omit<Piece, 'text'> {
  let first: unknown;
  try {
    [first] = [JSON.parse(json)].flat();
  } catch {
    return {};
  }
  if (!isRecord(first) || typeof first.entity !== 'string') return {};
  const { entity, role, value } = first;
  return { name: typeof role === 'string' && role ? role : entity, value: isRecord(value) ? '' : String(value ?? '') };
}

/** An example's text with its slots marked, as `readExamples` reads it back. Words with square brackets cannot be marked. */
export function writeMarkup({ text, slots = [] }: Omit<Example, 'label'>): string {
  // Even a link is escaped, since what it means depends on what comes to stand before it.
  const literal = (part: string): string => part.replace(MARKUP, (whole) => `\\${whole}`);
  let [written, done] = ['', 0];
  for (const { name, start, end, value } of slots) {
    const words = text.slice(start, end);
    if (/[[\]]/.test(words)) continue;
    written += literal(text.slice(done, start));
    const isShort = value === undefined && NAME.test(name) && !name.includes(':') && !/[\w\]]$/.test(written.slice(-1));
    const json = JSON.stringify({ entity: name, value })
      .slice(1, -1)
      .replaceAll('{', '\\u007b')
      .replaceAll('}', '\\u007d');
    written += `[${words}]${isShort ? `(${name})` : `{${json}}`}`;
    done = end;
  }
  return written + literal(text.slice(done));
}
