// Makes an encoder's change from the corpus. packages/models/changes/README.md says how to ship one.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { Cache, hashOf } from '@ood/core';
import { InputError, OodError } from '@ood/core/errors';
import { checkWritable, writeWhole } from '@ood/core/files';
import { BACKEND_CHOICES, type BackendChoice } from '@ood/engine';
import { DEFAULT_ENCODER, findEncoder } from '@ood/models';
import { encodeChange, TUNING_RECIPE, type TuningRecipe, tuneEncoder } from '@ood/models/tuning';
import { createProgressLog } from '@ood/report';
import { Command, Option } from 'commander';
import { readBenchmarkRows, sharedTexts } from './benchmark-rows.ts';
import { CORPUS_FOLDER, readCorpus } from './corpus.ts';

interface Flags {
  corpus: string;
  encoder: string;
  out: string;
  seed: number;
  set?: string[];
  backend: BackendChoice;
}

const log = createProgressLog(process.stderr);

function parseSetting(setting: string): [string, number] {
  const [name, value] = setting.split('=');
  if (!Object.hasOwn(TUNING_RECIPE, name)) throw InputError.unknown('setting', name, Object.keys(TUNING_RECIPE));
  return [name, value ? Number(value) : Number.NaN];
}

async function tune({ corpus, encoder, out, seed, set = [], backend }: Flags): Promise<void> {
  const recipe: TuningRecipe = { ...TUNING_RECIPE, ...Object.fromEntries(set.map(parseSetting)) };
  const options = { cache: new Cache(), backend, onProgress: log.update, onWarning: log.say };
  await checkWritable(join(out, 'change.safetensors'));
  const bots = await readCorpus(corpus);
  const shared = sharedTexts(bots, await readBenchmarkRows(options));
  if (shared.length > 0) {
    const list = shared.map((text) => `\n  ${text}`).join('');
    throw new InputError(`these texts are rows of a benchmark, which they would spoil. Remove them:${list}`, {
      file: corpus,
    });
  }
  const change = await tuneEncoder(await findEncoder(encoder, options), bots, { ...options, seed, recipe });
  const bytes = encodeChange(change, { corpus: hashOf(bots), seed: String(seed), recipe: JSON.stringify(recipe) });
  const file = join(out, `${createHash('sha256').update(bytes).digest('hex')}.safetensors`);
  await writeWhole(file, bytes);
  log.clear();
  console.log(file);
}

const program = new Command('tune')
  .description('Tunes an encoder on a corpus of bots, and writes its change. Run it again to resume it.')
  .option('--corpus <folder>', 'the bots, one in each .tsv file', CORPUS_FOLDER)
  .option('--encoder <name>', 'a Hub id or a folder', DEFAULT_ENCODER)
  .option('--out <folder>', 'where the change goes, named by its SHA-256', 'out/tune')
  .option('--seed <seed>', 'of the first weights and of the draws', Number, 0)
  .option('--set <name=value...>', `other values for ${Object.keys(TUNING_RECIPE).join(', ')}`)
  .addOption(new Option('--backend <name>', 'what to compute on').choices(BACKEND_CHOICES).default('auto'))
  .action(tune);

await program.parseAsync().catch((error) => {
  if (!(error instanceof OodError)) throw error;
  log.clear();
  program.error(`error: ${error.message}`);
});
