import { InputError } from '@ood/core/errors';
import { counted } from '@ood/core/tally';
import { meansOutOfScope } from '@ood/runtime/examples';
import { MAX_FILE_MB, MAX_ROWS, MAX_TRAINING_ROWS, pastLimit } from './limits.ts';
import { quote, quoteAll, warn } from './messages.ts';
import type { Batches, FileRow, Source } from './row.ts';

/** A file that lacks the language asked for. Among other files, it is only skipped. */
export class MissingLanguage extends InputError {}

/** The rows of the right language and purpose. What is left out or was changed is told. `earlier` rows count to the limit. */
export async function chooseRows(batches: Batches, source: Source, earlier = 0): Promise<FileRow[]> {
  const all = await gather(batches, source, earlier);
  const spoken = inLanguage(all, source);
  const filled = spoken.filter((row) => !row.declaration);
  const rows = source.sheet && !source.purpose ? filled : forPurpose(filled, source);
  if (source.labelled && source.purpose !== 'test') warnOfEmptyIntents(spoken, rows, source);
  warnOfUnfilled(rows, source);
  return rows;
}

/** Counts while it reads, since aliases, zips and placeholders let a small file stand for any amount. */
async function gather(batches: Batches, source: Source, earlier: number): Promise<FileRow[]> {
  const rows: FileRow[] = [];
  let [characters, training] = [0, earlier];
  const advice = earlier > 0 ? 'That is with the files before it. Give fewer files, or a part of each.' : undefined;
  for await (const batch of batches) {
    for (const row of batch) {
      if (earlier + rows.push(row) > MAX_ROWS && source.labelled)
        throw pastLimit(source, undefined, MAX_ROWS, 'examples', advice);
      if (source.labelled && source.purpose === 'train' && row.text && !row.test && ++training > MAX_TRAINING_ROWS)
        throw pastLimit(source, undefined, MAX_TRAINING_ROWS, 'examples for training', advice);
      characters += row.text.length;
      if (characters > MAX_FILE_MB * 2 ** 20) throw pastLimit(source, undefined, MAX_FILE_MB, 'MB of text');
    }
  }
  return rows;
}

const normalTag = (language: string): string => language.trim().toLowerCase().replaceAll('_', '-');

function inLanguage(rows: FileRow[], source: Source): FileRow[] {
  const spellings = new Set(rows.filter((row) => !row.declaration).map((row) => row.language || ''));
  spellings.delete('');
  const found = [...new Set(Array.from(spellings, normalTag))].sort();
  if (found.length === 0 && source.language !== undefined && rows.length > 0)
    warn(source, undefined, 'this names no languages, so --language leaves nothing out.');
  if (found.length < (source.language === undefined ? 2 : 1)) return rows;

  const wanted = source.language ?? rows.find((row) => row.mainLanguage)?.mainLanguage;
  const chosen = wanted === undefined ? [] : matching(normalTag(wanted), found);
  if (chosen.length === 0) {
    const place = { file: source.file };
    const advice = `Choose one, as in --language ${found[0]}.`;
    if (source.language === undefined)
      throw new InputError(`this has the languages ${quoteAll(found)}. ${advice}`, place);
    throw new MissingLanguage(`nothing is in ${quote(source.language)}; found ${quoteAll(found)}. ${advice}`, place);
  }
  const others = found.filter((tag) => !chosen.includes(tag));
  if (source.language === undefined && others.length > 0)
    warn(
      source,
      undefined,
      `read the default language, ${quoteAll(chosen)}, and not ${quoteAll(others)}. --language changes that.`,
    );
  else if (chosen.length > 1)
    warn(source, undefined, `read ${quoteAll(chosen)} together. --language can name just one.`);
  return rows.filter(({ language }) => !language || chosen.includes(normalTag(language)));
}

/** The very tag, or else `en-us` for `en` and `en` for `en-us`. */
function matching(wanted: string, found: string[]): string[] {
  if (found.includes(wanted)) return [wanted];
  return found.filter((tag) => tag.startsWith(`${wanted}-`) || wanted.startsWith(`${tag}-`));
}

function forPurpose(rows: FileRow[], source: Source): FileRow[] {
  const tests = rows.filter((row) => row.test);
  if (tests.length === 0) return rows;
  const others = rows.filter((row) => !row.test);
  if (others.length === 0) {
    if (source.purpose !== 'train') return rows;
    throw new InputError(
      'every row is marked as test, so none is trained on. Give the training rows, or remove the marks.',
      { file: source.file },
    );
  }
  if (source.purpose === 'test') {
    warn(
      source,
      undefined,
      `read the ${counted(tests.length, 'row')} marked as test, and not the other ${others.length}.`,
    );
    return tests;
  }
  warn(source, undefined, `left out ${counted(tests.length, 'row')} marked as test. "ood eval" reads just those.`);
  return others;
}

function warnOfEmptyIntents(all: FileRow[], chosen: FileRow[], source: Source): void {
  const empty = new Set(all.filter((row) => row.declaration).map((row) => row.label));
  if (empty.size === 0) return;
  for (const { text, label } of chosen) if (text) empty.delete(label);
  const names = [...empty].filter((label) => !meansOutOfScope(label, source.unknownLabels));
  if (names.length > 0)
    warn(source, undefined, `left out ${counted(names.length, 'intent')} with no examples: ${quoteAll(names, 40)}.`);
}

function warnOfUnfilled(rows: FileRow[], source: Source): void {
  const changed = rows.filter((row) => row.unfilled?.length);
  if (changed.length === 0) return;
  const names = [...new Set(changed.flatMap((row) => row.unfilled ?? []))];
  warn(
    source,
    undefined,
    `no values are listed for the placeholders ${quoteAll(names)}, so their names stand in ${counted(changed.length, 'text')}, ` +
      `as in ${quote(changed[0].text)}. Real values train better: write them into the output of "ood convert".`,
  );
}
