import { readFile } from 'node:fs/promises';
import { InputError } from '@ood/core';
import type { BackendOptions } from '@ood/engine';
import type { PackedEncoder } from '@ood/runtime/internal';
import type { ModelFiles } from '../pretrained/model-record.ts';
import { packTokenizer } from '../pretrained/tokenizer.ts';
import { MAX_TOKENS } from './encoder.ts';

/** An encoder as the plain data that an exported model holds. It gives the vectors that `openEncoder` gives. */
export async function packEncoder(files: ModelFiles, _options: BackendOptions = {}): Promise<PackedEncoder> {
  if (files.record.format !== 'onnx') throw new InputError('Only an ONNX encoder can be packed.');
  return {
    kind: 'transformer',
    tokenizer: await packTokenizer(files.tokenizer),
    graph: new Uint8Array(await readFile(files.model)),
    runsAlone: false,
    maxTokens: MAX_TOKENS,
    lowerCase: false,
    prompt: '',
    poolsPrompt: true,
    poolings: [files.record.pooling],
    layers: [],
  };
}
