import { SaxesParser } from 'saxes';
import { decode } from '../decode.ts';
import type { Input } from '../input.ts';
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
