import { bytesOfArray, type PackedLayer, type PackedTransformer } from '@ood/runtime/encoder';
import type { ModelFiles, SentenceSettings } from '../pretrained/model-record.ts';
import { PLAIN_SETTINGS } from '../pretrained/sentence-settings.ts';
import { packTokenizer } from '../pretrained/tokenizer.ts';
import { readWeights } from '../transformers/checkpoint.ts';

/** All of a packed transformer but its graph. */
export async function packSettings(files: ModelFiles): Promise<Omit<PackedTransformer, 'graph'>> {
  const { settings = { ...PLAIN_SETTINGS, poolings: [files.record.pooling] } } = files.record;
  return {
    ...settings,
    kind: 'transformer',
    tokenizer: await packTokenizer(files.tokenizer),
    runsAlone: false,
    layers: await Promise.all(settings.layers.map((layer) => packLayer(layer, files))),
  };
}

async function packLayer(layer: SentenceSettings['layers'][number], { extras = {} }: ModelFiles): Promise<PackedLayer> {
  if (layer.kind === 'normalise') return layer;
  const { file, shape, hasBias, activation } = layer;
  const { weights, bias } = await readWeights(extras[file], {
    weights: { names: ['linear.weight'], shape },
    bias: { names: hasBias ? ['linear.bias'] : [], shape: [shape[0]], optional: !hasBias },
  });
  return { kind: 'dense', weights: bytesOfArray(weights.values), bias: bytesOfArray(bias.values), activation };
}
