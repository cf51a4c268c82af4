import { resolve } from 'node:path';
import { decodeWholeFile } from '../decode.ts';
import type { Input } from '../input.ts';
import { MAX_MARKUP_MB } from '../limits.ts';
import { problem, quote, warn } from '../messages.ts';
import type { Batches, FileRow, Source } from '../row.ts';
import { filledLines } from '../split-lines.ts';
import { exampleReader } from './lu-entities.ts';
import { REFERENCE, referredTo } from './lu-references.ts';
import type { Fill } from './placeholders.ts';

/** A .lu file of LUIS or the Bot Framework: `# NAME`, then a list. The files that it refers to are read after it. */
export async function* read(input: Input, settings: Source): Batches {
  const source = { ...settings, file: input.file, visited: settings.visited ?? new Set() };
  if (source.visited.has(resolve(input.file))) return;
  source.visited.add(resolve(input.file));
  const lu = await decodeWholeFile(input, MAX_MARKUP_MB);
  yield fromSections(lu, source);
  for (const { content, line } of filledLines(lu.replace(/^[ \t]*```.*?^[ \t]*```/gms, blank), source)) {
    const target = REFERENCE.exec(content)?.[1];
    for (const other of target ? await referredTo(target, source, line) : []) yield* read(other, source);
  }
}

/** Only the line ends, so that lines keep their numbers. */
const blank = (text: string): string => text.replace(/[^\n]+/g, '');

/**
 * Makes what names the intent of a heading. With `@enableSections`, a `##` is a part of the `#` above it: one intent with
 * it, or an intent `PARENT/PART` if `@enableMergeIntents` is false.
 */
function headingReader(lu: string): (heading: string, hasExamples: boolean) => string {
  const setting = (name: string): string | undefined =>
    new RegExp(`^[ \\t]*> *!# *@${name} *= *(\\w+)`, 'im').exec(lu)?.[1].toLowerCase();
  const [nested, merged] = [setting('enableSections') === 'true', setting('enableMergeIntents') !== 'false'];
  let parent: string | undefined;
  let afterParent = false;
  return (heading, hasExamples) => {
    const name = heading.replace(/^#+\s*/, '');
    const isPart = heading.startsWith('##');
    // A heading with examples of its own is no parent.
    if (!isPart) parent = name;
    else if (afterParent && hasExamples) parent = undefined;
    afterParent = !isPart;
    if (!nested || !isPart || parent === undefined) return name;
    return merged ? parent : `${parent}/${name}`;
  };
}

function* fromSections(lu: string, source: Source): Generator<FileRow> {
  const { file } = source;
  const language = (/^[ \t]*> *!# *@app\.culture *= *(\S+)/m.exec(lu) ?? /\.([a-z]{2}-[a-z]{2})\.lu$/i.exec(file))?.[1];
  const newReader = exampleReader(lu, source);
  let section: { label: string; fill: Fill } | 'other' | undefined;
  let fenced = false;
  let questions = 0;
  let hasExamples = false;
  let declared: FileRow | undefined;
  const labelOf = headingReader(lu);
  for (const { content, line } of filledLines(lu, source)) {
    if (section === 'other' && /^```(?!.*```)/.test(content)) fenced = !fenced;
    if (fenced || content.startsWith('>') || REFERENCE.test(content)) continue;
    if (/^#+\s*\?/.test(content)) {
      if (questions++ === 0)
        warn(source, line, 'questions with their answers ("# ?") are no intents, and are skipped.');
      section = 'other';
    } else if (content.startsWith('#')) {
      // A heading is declared when the next one comes, since a parent is no intent of its own.
      const label = labelOf(content, hasExamples);
      if (declared && !label.startsWith(`${declared.label}/`)) yield declared;
      declared = { text: '', label, file, line, language, declaration: true };
      section = { label, fill: newReader() };
      hasExamples = false;
    } else if (/^[@$]/.test(content)) {
      section = 'other';
    } else if (section !== 'other') {
      if (!section || !/^[-*+]/.test(content))
        throw problem(source, line, `an example starts with "- ", under "# NAME"; found ${quote(content)}.`);
      yield { ...section.fill(content.slice(1)), literal: true, label: section.label, file, line, language };
      hasExamples = true;
    }
  }
  if (declared) yield declared;
}
