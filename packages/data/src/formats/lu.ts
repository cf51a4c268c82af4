import { decodeWholeFile } from '../decode.ts';
import type { Input } from '../input.ts';
import { MAX_MARKUP_MB } from '../limits.ts';
import { problem, quote, warn } from '../messages.ts';
import type { Batches, FileRow, Source } from '../row.ts';
import { filledLines } from '../split-lines.ts';
import { type Fill, filler, usable } from './placeholders.ts';

/** An escape or `{entity}`, which stay, or one of the two ends of `{@entity=text}`, which may nest. */
const LABELLED_ENTITY = /(\\.|\{[^{}=]+\})|\{[^{}=]+= *| ?\}/g;
const PLACEHOLDER = /(?<!\\)\{ ?@?([^{}:]+)(?::[^{}]*)?\}/g;
const REFERENCE = /^(?:[-*+] *)?\[[^[\]]*\]\([^()]*(?:\.lu|\.qna|\*|#)[^()]{0,200}\)$/i;

/** A .lu file of LUIS or the Bot Framework: `# NAME`, then a list. */
export async function* read(input: Input, source: Source): Batches {
  yield fromSections(await decodeWholeFile(input, MAX_MARKUP_MB), source);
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
  for (const { content, line } of filledLines(lu, source)) {
    if (section === 'other' && /^```(?!.*```)/.test(content)) fenced = !fenced;
    if (fenced || content.startsWith('>')) continue;
    if (REFERENCE.test(content)) {
      warn(source, line, 'references are not followed. Give that file too, or the folder that has both.');
    } else if (/^#+\s*\?/.test(content)) {
      if (questions++ === 0)
        warn(source, line, 'questions with their answers ("# ?") are no intents, and are skipped.');
      section = 'other';
    } else if (content.startsWith('#')) {
      section = { label: content.replace(/^#+\s*/, ''), fill: filler(PLACEHOLDER, valuesOf) };
      yield { text: '', label: section.label, file, line, language, declaration: true };
    } else if (/^[@$]/.test(content)) {
      section = 'other';
    } else if (section !== 'other') {
      if (!section || !/^[-*+]/.test(content))
        throw problem(source, line, `an example starts with "- ", under "# NAME"; found ${quote(content)}.`);
      const { text, unfilled } = section.fill(content.slice(1).replace(LABELLED_ENTITY, '$1'));
      yield { text: withoutChoices(text), label: section.label, file, line, language, unfilled };
    }
  }
}

/** In a pattern, `[optional]` words are kept and the first of `(this|that)` is taken. */
function withoutChoices(text: string): string {
  return text
    .replace(/(?<!\\)\(([^()|]*)\|[^()]*\)/g, '$1')
    .replace(/\\([{}[\]()|\\])|[[\]]/g, '$1')
    .trim();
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
