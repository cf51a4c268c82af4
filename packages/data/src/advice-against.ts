import { NOT_UTF8 } from './decode.ts';
import { type Head, isRasaMarkdown } from './recognise.ts';

export const PART_OF_EXPORT = 'this is one part of an export, and means little alone. Give the whole folder or zip.';

/** What to do with a kind of file that people bring and that is not read. With `anyText`, only binary ones count. */
export function adviceAgainst(head: Head, start: Buffer, anyText: boolean): string | undefined {
  const { extension, text, name } = head;
  const magic = start.toString('hex', 0, 4);
  if (magic === 'd0cf11e0' || (extension === '.xlsx' && text.startsWith('PK') && magic !== '504b0304'))
    return 'this workbook is in an old format, damaged or locked. Save the sheet as "CSV UTF-8", or as .xlsx with no password.';
  if (magic.startsWith('1f8b') || magic === '377abcaf' || text.startsWith('Rar!\x1a'))
    return 'of archives, only zip is read. Unpack this one, and give what it holds.';
  if (magic === '894f4f44') return 'this is a model. "ood convert MODEL --out examples.csv" writes its examples.';
  // Zeros are valid UTF-8, so no decoder refuses UTF-16 that has lost its byte-order mark.
  if (/^\0{0,3}([^\0]\0{1,3}){3}/.test(text)) return NOT_UTF8;
  if (anyText) return undefined;
  if (name === 'seq.in') return PART_OF_EXPORT;
  // They have headings and lists, as .lu has, but their lists have two levels.
  if (extension === '.md' && /^## .*\n+\* .*\n[ \t]+- /m.test(text) && !isRasaMarkdown(head))
    return "these are Rasa's stories, which hold no examples. Give its NLU data.";
  if (text.startsWith('```') && extension !== '.md')
    return 'this is wrapped in a block of code. Delete the lines that start with ```.';
  if (extension === '.blob') return 'this form of export is not read. Export the agent again, as "JSON package".';
  if (/^\s*<(!doctype html|html)/i.test(text))
    return 'this is a web page, not the file that it shows. Download the raw file.';
  return undefined;
}
