import { readFile } from 'node:fs/promises';
import { parseRecords } from './csv.ts';
import { type Dataset, type Example, NO_CLASS } from './example.ts';
import { type LoadDatasetOptions, locateFile } from './locate-file.ts';
import { type Manifest, readManifest, type SplitFile } from './manifest.ts';

/**
 * One of `DATASET_NAMES`, downloaded on first use and checked against its manifest.
 *
 * @example
 * const { train, validation, test } = await loadDataset('sample'); // bundled: needs no network
 */
export async function loadDataset(name: string, options: LoadDatasetOptions = {}): Promise<Dataset> {
  return { name, ...(await loadSplits(await readManifest(name), options)) };
}

export async function loadSplits(manifest: Manifest, options: LoadDatasetOptions): Promise<Omit<Dataset, 'name'>> {
  const { format, splits, outOfScopeLabel, cutLabelsAt } = manifest;

  async function load(file: SplitFile): Promise<Example[]> {
    options.signal?.throwIfAborted();
    const read = async (one: SplitFile): Promise<string> => readFile(await locateFile(one, options), 'utf8');
    const content = await read(file);
    if (format === 'seq-in' || format === 'xsid-tags') {
      const { fromSeqIn, fromXsid } = await import('./tagged-datasets.ts');
      return deal(format === 'seq-in' ? await fromSeqIn(content, file, read) : fromXsid(content), file.piles);
    }
    return deal(await parseSplit(content, format, file), file.piles).map(({ text, label }) => {
      if (label === outOfScopeLabel) return { text: text.trim(), label: NO_CLASS };
      return { text: text.trim(), label: cutLabelsAt ? label.split(cutLabelsAt)[0] : label };
    });
  }

  const inScope = (rows: Example[]): Example[] => rows.filter(({ label }) => label !== NO_CLASS);
  const train = inScope(await load(splits.train));
  const [validation, test] = [await load(splits.validation), await load(splits.test)];
  if (!manifest.nearMisses) return { train, validation, test };

  const pairs: [string, string][] = JSON.parse(await readFile(await locateFile(manifest.nearMisses, options), 'utf8'));
  const misses = pairs.map(([text, label]) => ({ text: text.trim(), label }));
  const withHalf = (rows: Example[], half: number): Example[] => [
    ...inScope(rows),
    ...deal(misses, { of: 2, take: [half] }).map(({ text }) => ({ text, label: NO_CLASS })),
  ];
  return { train, validation: withHalf(validation, 0), test: withHalf(test, 1) };
}

function deal(rows: Example[], piles: SplitFile['piles']): Example[] {
  if (!piles) return rows;
  const dealt = new Map<string, number>();
  return rows.filter(({ label }) => {
    const before = dealt.get(label) ?? 0;
    dealt.set(label, before + 1);
    return piles.take.includes(before % piles.of);
  });
}

/** These bytes are pinned, so their layout is known and nothing is detected as it is for users' files. */
async function parseSplit(
  content: string,
  format: Exclude<Manifest['format'], 'seq-in' | 'xsid-tags'>,
  { keys = [], training }: SplitFile,
): Promise<Example[]> {
  switch (format) {
    case 'csv':
    case 'tsv':
      return parseRecords<Example>(content, format === 'csv' ? ',' : '\t');
    case 'rostd':
      return Array.from(content.matchAll(/^(.*?)\t.*?\t([^\t\n]*)/gm), ([, label, text]) => ({ text, label }));
    case 'json': {
      const lists: Record<string, [string, string][]> = JSON.parse(content);
      return keys.flatMap((key) => lists[key].map(([text, label]) => ({ text, label })));
    }
    case 'nlu-corpus': {
      const sentences: { text: string; intent: string; training: boolean }[] = JSON.parse(content).sentences;
      return sentences.filter((row) => row.training === training).map(({ text, intent }) => ({ text, label: intent }));
    }
    case 'dstc11':
      return content
        .trim()
        .split('\n')
        .map((line) => {
          const { utterance, intent } = JSON.parse(line);
          return { text: utterance, label: intent };
        });
    case 'xsid':
      return Array.from(content.matchAll(/^# text = (.*)\n# intent = (.*)$/gm), ([, text, label]) => ({ text, label }));
  }
}
