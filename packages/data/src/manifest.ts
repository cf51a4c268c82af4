import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '@ood/core/errors';

/** The names that `loadDataset` takes. Each has a manifest, `datasets/NAME.json`. */
export const DATASET_NAMES: readonly string[] = [
  'sample',
  'rostd',
  'rostd-coarse',
  'snips',
  'banking',
  'clinc150',
  'clinc150-full',
  'banking-near-misses',
  'clinc150-near-misses',
  'stackoverflow',
  'askubuntu',
  'webapps',
  'insurance',
  'xsid-it',
  'xsid-id',
  'xsid-kk',
  'xsid-ja',
  'snips-slots',
  'xsid-slots-it',
  'xsid-slots-ja',
];

/** The build copies the workspace's `datasets/` here, so that it ships with the package. */
export const DATASETS_FOLDER: string = fileURLToPath(new URL('../datasets', import.meta.url));

export interface SplitFile {
  /** Its place in a mirror or, if it has no address, in the datasets folder. */
  path: string;
  url?: string;
  sha256?: string;
  /** For `seq-in`: the checksums of the files in the same folder. */
  beside?: Record<'seq.out' | 'label', string>;
  /** For `json`: the keys whose rows make up the split. */
  keys?: string[];
  /** For `nlu-corpus`: whether the split has the sentences marked for training, or the others. */
  training?: boolean;
  /** Where splits share a file: each label's rows are dealt in turn onto so many piles, of which this split takes some. */
  piles?: { of: number; take: number[] };
}

export interface Manifest {
  description: string;
  terms: string;
  credit: string;
  /**
   * `csv` and `tsv` have the header text, label. `rostd` is tab-separated with no header and no quoting: label, filler,
   * text, filler. `json` holds lists of [text, label] pairs. `nlu-corpus`, `dstc11` and `xsid` are their publishers' own.
   * `xsid-tags` is the tagged words of xSID, and `seq-in` has its tags and labels in the files `beside` it.
   */
  format: 'csv' | 'tsv' | 'rostd' | 'json' | 'nlu-corpus' | 'dstc11' | 'xsid' | 'xsid-tags' | 'seq-in';
  /** What the files call out-of-scope rows, if not `OUT_OF_SCOPE`. */
  outOfScopeLabel?: string;
  /** Keep only what comes before this in each label. */
  cutLabelsAt?: string;
  splits: Record<'train' | 'validation' | 'test', SplitFile>;
  /** A list of [text, the intent that it is near]. Validation and test each take half, as their only out-of-scope rows. */
  nearMisses?: SplitFile;
}

export async function readManifest(name: string): Promise<Manifest> {
  if (!DATASET_NAMES.includes(name)) throw InputError.unknown('dataset', name, DATASET_NAMES);
  return JSON.parse(await readFile(join(DATASETS_FOLDER, `${name}.json`), 'utf8'));
}
