import { InputError } from '@ood/core/errors';
import { bytesOfArray, type PackedTable } from '@ood/runtime/encoder';
import { type Matrix, pickRows } from '@ood/runtime/math';
import type { ModelFiles } from '../../pretrained/model-record.ts';
import { NUMBERS, type Safetensors, withSafetensors } from '../../pretrained/safetensors.ts';
import { PLAIN_SETTINGS } from '../../pretrained/sentence-settings.ts';
import { packTokenizer, readTokenizer } from '../../pretrained/tokenizer.ts';
import { quantiseRows } from '../graph/eight-bits.ts';

/** A table as Model2Vec saves it, or Sentence Transformers' StaticEmbedding. */
export async function readTable(files: ModelFiles): Promise<PackedTable> {
  const refuse = (problem: string): never => {
    throw new InputError(problem, { file: files.model });
  };
  const tokens = (await readTokenizer(files.tokenizer)).vocabulary.length;

  async function read(tensors: Safetensors): Promise<PackedTable> {
    if (tensors.has('embeddings.indices')) refuse('a sparse table is not supported.');
    const name = tensors.has('embedding.weight') ? 'embedding.weight' : 'embeddings';
    const [rows, columns = 0] = tensors.shapeOf(name);
    let table = { rows, columns, data: await tensors.read(name, [rows, columns]) };
    // Tokens may share a row, and have weights of their own.
    if (tensors.has('mapping')) table = pickRows(table, await tensors.read('mapping', [tokens]));
    if (table.rows < tokens) refuse(`the table has ${table.rows} rows, and its tokenizer has ${tokens} tokens.`);
    const weights = tensors.has('weights') ? await tensors.read('weights', [table.rows]) : undefined;
    if (!table.data.every(Number.isFinite)) refuse(`the tensor "${name}" holds something that is not a number.`);
    return packTable(files, table, weights);
  }
  return withSafetensors(files.model, read, NUMBERS);
}

/** `table` and `weights` have a row for each token. */
export async function packTable(files: ModelFiles, table: Matrix, weights?: ArrayLike<number>): Promise<PackedTable> {
  const { values, scales } = quantiseRows(table);
  return {
    kind: 'table',
    tokenizer: await packTokenizer(files.tokenizer),
    maxTokens: (files.record.settings ?? PLAIN_SETTINGS).maxTokens,
    values: bytesOfArray(values),
    scales: bytesOfArray(scales.map((scale, token) => scale * (weights?.[token] ?? 1))),
  };
}
