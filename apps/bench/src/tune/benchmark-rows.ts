import { DATASET_NAMES, loadDataset } from '@ood/data';
import type { Bot } from '@ood/models/tuning';

/** A text without its case, punctuation and spaces. */
const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The corpus's texts that are among these rows. */
export function sharedTexts(bots: readonly Bot[], rows: readonly string[]): string[] {
  const known = new Set(rows.map(bare));
  return bots.flat().flatMap(({ texts, misses }) => [...texts, ...misses].filter((text) => known.has(bare(text))));
}

/** The texts of every split of every dataset. */
export async function readBenchmarkRows(options: Parameters<typeof loadDataset>[1]): Promise<string[]> {
  const datasets = [];
  for (const name of DATASET_NAMES) datasets.push(await loadDataset(name, options));
  return datasets.flatMap(({ train, validation, test }) => [...train, ...validation, ...test].map(({ text }) => text));
}
