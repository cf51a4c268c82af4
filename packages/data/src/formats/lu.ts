import { resolve } from 'node:path';
import { decodeWholeFile } from '../decode.ts';
import type { Input } from '../input.ts';
import { MAX_MARKUP_MB } from '../limits.ts';
import { problem, quote, warn } from '../messages.ts';
import type { Batches, FileRow, Source } from '../row.ts';
import { filledLines } from '../split-lines.ts';
import { sentenceOf } from './lu-pattern.ts';
import { REFERENCE, referredTo } from './lu-references.ts';
import { type Fill, filler, usable } from './placeholders.ts';

/** An escape or `{entity}`, which stay, or one of the two ends of `{@entity=text}`, which may nest. */
const LABELLED_ENTITY = /(\\.|\{[^{}=]+\})|\{[^{}=]+= *| ?\}/g;
const PLACEHOLDER = /(?<!\\)\{ ?@?([^{}:]+)(?::[^{}]*)?\}/g;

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
  // Entities are mostly declared below the intents, and many files have no use for them.
  let lists: Map<string, string[]> | undefined;
  const valuesOf = (name: string): string[] | undefined => {
    lists ??= listValues(lu, source);
    return lists.get(name);
  };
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
      section = { label, fill: filler(PLACEHOLDER, valuesOf) };
      hasExamples = false;
    } else if (/^[@$]/.test(content)) {
      section = 'other';
    } else if (section !== 'other') {
      if (!section || !/^[-*+]/.test(content))
        throw problem(source, line, `an example starts with "- ", under "# NAME"; found ${quote(content)}.`);
      const { text, unfilled } = section.fill(sentenceOf(content.slice(1).replace(LABELLED_ENTITY, '$1')));
      yield { text: text.replace(/\\([{}[\]()|\\])/g, '$1'), label: section.label, file, line, language, unfilled };
      hasExamples = true;
    }
  }
  if (declared) yield declared;
}

/** `@ list NAME =` and the older `$NAME:value=`, with the values and synonyms listed under them. */
function listValues(lu: string, source: Source): Map<string, string[]> {
  const lists = new Map<string, string[]>();
  let current: string[] | undefined;
  for (const { content } of filledLines(lu, source)) {
    if (/^[#@$]/.test(content)) {
      const [, list, declared] = /^@ *(list +)?("[^"]+"|[^\s=]+)/.exec(content) ?? [];
      const [, older, value] = /^\$([^:]+):([^=]+)=$/.exec(content) ?? [];
      const name = (declared ?? older ?? '').replaceAll('"', '').trim();
      if ((list || older) && !lists.has(name)) lists.set(name, []);
      current = lists.get(name);
      if (older) current?.push(value.trim());
    } else if (current && /^[-*+]/.test(content)) {
      for (const value of content.slice(1).replace(/:$/, '').split(/[,;]/)) current.push(value.trim());
    }
  }
  return new Map([...lists].map(([name, values]) => [name, usable(values)]));
}
