import { readMarkup } from '@ood/runtime/markup';
import { decodeWholeFile } from '../decode.ts';
import type { Input } from '../input.ts';
import { MAX_MARKUP_MB } from '../limits.ts';
import { problem, quote, warn } from '../messages.ts';
import type { Batches, FileRow, Source } from '../row.ts';
import { filledLines } from '../split-lines.ts';
import { noteSynonym, OTHER_ITEMS } from './rasa-items.ts';

/** The NLU data of Rasa 1: `## intent:NAME`, then a list. */
export async function* read(input: Input, source: Source): Batches {
  const markdown = await decodeWholeFile(input, MAX_MARKUP_MB);
  // A comment leaves its line ends, so that lines keep their numbers. One that never closes is text.
  const blank = (found: string): string => (found.endsWith('-->') ? found.replace(/[^\n]+/g, '') : found);
  yield fromSections(markdown.replace(/<!--.*?(?:-->|$)/gs, blank), source);
}

function* fromSections(markdown: string, source: Source): Generator<FileRow> {
  const { file } = source;
  let label: string | undefined;
  let synonym: string | undefined;
  let inOtherItem = false;
  const stray: number[] = [];
  for (const { content, line } of filledLines(markdown, source)) {
    if (content.startsWith('##')) {
      const [, kind = '', name = ''] = /^#+\s*(\w+)\s*:(.*)$/s.exec(content) ?? [];
      label = kind.toLowerCase() === 'intent' ? name.trim() : undefined;
      synonym = kind.toLowerCase() === 'synonym' ? name : undefined;
      inOtherItem = label === undefined;
      if (label !== undefined) yield { text: '', label, file, line, declaration: true };
      else if (!OTHER_ITEMS.includes(kind.toLowerCase()))
        throw problem(
          source,
          line,
          `expected "## intent:NAME", or a synonym, regex or lookup; found ${quote(content)}.`,
        );
    } else if (label !== undefined && /^[-*+](?!--+$)/.test(content)) {
      yield { ...readMarkup(content.slice(1), { isRasa: true }), literal: true, label, file, line, mayCombine: true };
    } else if (synonym !== undefined) {
      noteSynonym(source, content.slice(1), synonym);
    } else if (!inOtherItem && !/^(#|---+$)/.test(content)) {
      stray.push(line);
    }
  }
  const more = stray.length > 1 ? `, and ${stray.length - 1} more` : '';
  if (stray.length > 0)
    warn(source, stray[0], `skipped this line${more}: an example starts with "- ", under its intent.`);
}
