import { counted } from '@ood/core/tally';
import { decodeFile } from '../decode.ts';
import type { Slot } from '../example.ts';
import type { Folder, Input } from '../input.ts';
import { MAX_FILE_MB, MAX_ROWS, pastLimit } from '../limits.ts';
import { problem, quote, warn } from '../messages.ts';
import type { Batches, Source } from '../row.ts';
import { numberLines } from '../split-lines.ts';

/** `seq.in` and `label`, line by line. Such pairs often come in folders called train, valid and test. */
export async function* read(folder: Folder, source: Source): Batches {
  const pairs = [...folder].filter(([path]) => /(^|\/)seq\.in$/.test(path));
  for (const [path, input] of pairs) {
    const home = path.slice(0, -'seq.in'.length);
    if (pairs.length > 1 && /(^|\/)(dev|val|valid|validation)\/$/i.test(home)) {
      warn(source, undefined, `left out ${quote(home)}, which is for validation. To read it, name that folder.`);
      continue;
    }
    const labelFile = folder.get(`${home}label`);
    if (!labelFile)
      throw problem(input, undefined, 'there is no file called "label" beside it, with a label for each line.');
    const [texts, labels] = [await linesOf(input, source), await linesOf(labelFile, source)];
    if (texts.length !== labels.length)
      throw problem(
        labelFile,
        undefined,
        `${counted(labels.length, 'line')}, where seq.in has ${texts.length}. Each text needs its label on the same line.`,
      );
    const tagFile = folder.get(`${home}seq.out`);
    const tags = tagFile ? await linesOf(tagFile, source) : [];
    const test = /(^|\/)test\/$/i.test(home);
    yield texts
      .map((text, index) => ({
        text,
        label: labels[index],
        file: input.file,
        line: index + 1,
        test,
        slots: slotsOf(text, tags[index]),
      }))
      .filter(({ text, label }) => text || label);
  }
}

/** `seq.out` has a tag for each word: B-NAME where a slot begins, I-NAME inside it, and otherwise O. */
export function slotsOf(text: string, line = ''): Slot[] {
  const [words, tags] = [[...text.matchAll(/\S+/g)], line.split(/\s+/)];
  const slots: Slot[] = [];
  for (const [at, { 0: word, index: start }] of words.length === tags.length ? words.entries() : []) {
    const [, place, name] = /^([BI])-(.+)/.exec(tags[at]) ?? [];
    if (place === 'I' && [`B-${name}`, `I-${name}`].includes(tags[at - 1]))
      slots[slots.length - 1].end = start + word.length;
    else if (name) slots.push({ name, start, end: start + word.length });
  }
  return slots;
}

/** Trimmed, without the blank ones at the end. */
async function linesOf(input: Input, source: Source): Promise<string[]> {
  const lines: string[] = [];
  for await (const batch of numberLines(decodeFile(input, MAX_FILE_MB), { ...source, file: input.file })) {
    for (const { content } of batch) lines.push(content.trim());
    if (lines.length > MAX_ROWS) throw pastLimit(input, undefined, MAX_ROWS, 'examples');
  }
  return lines.slice(0, lines.findLastIndex(Boolean) + 1);
}
