import { existsSync, statSync } from 'node:fs';
import { type LoadOptions, load, type Model } from '@ood/classifier';
import { claimOutput } from '@ood/review/outputs';
import type { AnswerSheet } from './answer-sheet.ts';
import { fileStamp } from './file-stamp.ts';
import { type Destination, ModelFile } from './model-file.ts';
import { type Labels, labelsOf } from './model-labels.ts';

interface Plan {
  out: string;
  sheet: AnswerSheet;
  /** The other files that the saved model is made from. */
  inputs: (string | undefined)[];
  force?: boolean;
  loading: LoadOptions;
}

export interface Opened {
  /** What every lesson starts from, and its file. */
  model: Model;
  file: string;
  out: Destination;
}

/**
 * Opens the model, and claims the file to save to. An earlier sitting may have saved there what this sheet does not hold.
 * Then this one starts from that model, so that nothing of it is lost.
 */
export async function openModel(file: string, { out, sheet, inputs, force, loading }: Plan): Promise<Opened> {
  const stamp = fileStamp(out);
  const given = await load(file, loading);
  let saved: Model | undefined;
  let opened: Opened | undefined;
  try {
    const builtIn = labelsOf(given);
    if (stamp === fileStamp(file)) {
      const output = await claimOutput(out, 'model', { revises: file, inputs });
      opened = { model: given, file, out: new ModelFile(out, output, { stamp, labels: builtIn }) };
      return opened;
    }
    // What is no model is refused by the claim, in its own words.
    if (existsSync(out) && !force) saved = await load(out, loading).catch(() => undefined);
    const found = saved?.examples ? labelsOf(saved) : undefined;
    const labels = found && holdsTexts(found, builtIn) ? found : undefined;
    const hasMore = [...(labels ?? [])].some(([key, label]) => builtIn.get(key) !== label && !sheet.answers.has(key));
    // A model that was trained again since may differ from the saved one on purpose.
    const isCarriedOn = hasMore && statSync(out).mtimeMs >= statSync(file).mtimeMs;
    const revises = labels && (isCarriedOn || !hasMore) ? out : file;
    const output = await claimOutput(out, 'model', { revises, inputs: [...inputs, file], force });
    const start = isCarriedOn ? { model: saved as Model, file: out } : { model: given, file };
    if (isCarriedOn) loading.onWarning?.(`${out} has learnt more than ${file}, so the workbench carries on from it.`);
    opened = { ...start, out: new ModelFile(out, output, { stamp, labels }) };
    return opened;
  } finally {
    for (const model of [given, saved]) if (model !== opened?.model) await model?.dispose();
  }
}

const holdsTexts = (labels: Labels, other: Labels): boolean => [...other.keys()].every((key) => labels.has(key));
