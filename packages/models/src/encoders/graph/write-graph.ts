import { InputError } from '@ood/core/errors';
import { encodeOnnx } from '@ood/engine/onnx-file';
import type { ModelFiles } from '../../pretrained/model-record.ts';
import { DEFAULT_ENCODER, isPinned } from '../../pretrained/pinned.ts';
import { maxBertTokens } from '../../transformers/layouts.ts';
import { readBert } from '../read-bert.ts';
import { bertGraph } from './bert-graph.ts';
import { mixesTexts, quantiseOnnx } from './quantise-onnx.ts';
import { readOnnx } from './read-onnx.ts';

/** Protocol Buffers' limit, less room for what is not weights. */
const MAX_WEIGHT_BYTES = 2_000_000_000;

export interface WrittenGraph {
  graph: Uint8Array;
  runsAlone: boolean;
  /** The most that the graph has positions for, where that is known. */
  maxTokens?: number;
}

/** The ONNX graph that runs a model's transformer, in the bits that its record asks for. */
export async function writeGraph(files: ModelFiles): Promise<WrittenGraph> {
  const { bits = 32, tuning, ownChange } = files.record;
  if (files.config || tuning || ownChange || (bits === 8 && isPinned(files.record, DEFAULT_ENCODER))) {
    const { config, weights } = await readBert(files);
    return { graph: bertGraph(config, weights, bits), runsAlone: false, maxTokens: maxBertTokens(config) };
  }
  const file = await readOnnx(files);
  const written = bits === 8 ? quantiseOnnx(file) : file;
  if (written.graph.weights.reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 0) > MAX_WEIGHT_BYTES) {
    throw new InputError('its weights take over 2 GB, which one ONNX graph cannot hold.', { file: files.model });
  }
  return { graph: encodeOnnx(written), runsAlone: bits === 8 && mixesTexts(file) };
}
