import { SaxesParser } from 'saxes';
import { decode } from '../decode.ts';
import type { Input } from '../input.ts';
import { MAX_XML_TAGS, pastLimit } from '../limits.ts';
import { problem } from '../messages.ts';

const MAX_DEPTH = 100;

interface Visitor {
  open?(tag: string, attributes: Record<string, string>): void;
  /** `text` is what stands directly before the closing tag. */
  close?(tag: string, text: string): void;
}

/** Goes through a part of a workbook as it arrives, if there is one. Tags come without their prefix. */
export async function walkXml(input: Input | undefined, visitor: Visitor): Promise<void> {
  if (!input) return;
  if ((input.size ?? 0) > MAX_XML_TAGS && (await hasMore(input, /</g, MAX_XML_TAGS)))
    throw pastLimit(input, undefined, MAX_XML_TAGS, 'XML tags', 'Save the sheet as "CSV UTF-8".');
  const parser = new SaxesParser({ position: false, xmlns: false });
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  let [text, depth] = ['', 0];
  const add = (more: string): void => {
    text += more;
  };
  parser.on('text', add);
  parser.on('cdata', add);
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > MAX_DEPTH) parser.fail('nested too deeply');
    text = '';
    visitor.open?.(local(name), attributes);
  });
  parser.on('closetag', ({ name }) => {
    depth--;
    visitor.close?.(local(name), text);
  });
  parser.on('error', ({ message }) => {
    throw problem(input, undefined, `this is damaged (${message}). Save the workbook again.`);
  });
  for await (const piece of decode(input.bytes(), input.file)) parser.write(piece);
  parser.close();
}

/** Whether a part has more than so many of something, give or take a few. Counting is many times faster than parsing. */
export async function hasMore(input: Input, pattern: RegExp, most: number): Promise<boolean> {
  let count = 0;
  for await (const piece of decode(input.bytes(), input.file)) {
    count += piece.match(pattern)?.length ?? 0;
    if (count > most) return true;
  }
  return false;
}
