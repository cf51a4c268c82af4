import { hashOf, InputError } from '@ood/core';
import { type BackendOptions, type OnnxRuntime, type OnnxSession, startOnnx } from '@ood/engine';
import { batchesByLength } from '../batches-by-length.ts';
import type { ModelFiles } from '../pretrained/model-record.ts';
import { readTokenizer } from '../pretrained/tokenizer.ts';
import { type Encoder, MAX_TOKENS, pool, toEmbeddings } from './encoder.ts';

const TOKENS_PER_BATCH = 512;

/** A server that reloads its model keeps its one copy of the encoder. */
const opened = new Map<string, Encoder>();

/** A transformer in an ONNX file, which gives a vector for each token. */
export async function openOnnxEncoder(files: ModelFiles, options: BackendOptions): Promise<Encoder> {
  const runtime = await startOnnx(options);
  const key = hashOf([files.record, runtime.name]);
  const encoder = opened.get(key) ?? (await open(files, runtime));
  opened.set(key, encoder);
  return encoder;
}

async function open(files: ModelFiles, runtime: OnnxRuntime): Promise<Encoder> {
  const unreadable = (kind: string) => (cause: Error) => {
    throw new InputError(`cannot be read as ${kind}: ${cause.message.split('\n')[0]}`, { file: files.model, cause });
  };
  const [tokenizer, session] = await Promise.all([
    readTokenizer(files.tokenizer),
    runtime.open(files.model).catch(unreadable('an ONNX model')),
  ]);

  return {
    record: files.record,
    backend: runtime.name,
    async embed(texts) {
      const encoded = texts.map((text) => tokenizer.encode(text, MAX_TOKENS));
      const tokens = encoded.map(({ ids }) => ids);
      const vectors: Float32Array[] = new Array(texts.length);
      // Texts of one length need no padding, which would cost time and could change the last digits.
      for (const batch of batchesByLength(tokens, (length) => TOKENS_PER_BATCH / length)) {
        const { data, dims } = await run(
          session,
          batch.map((index) => tokens[index]),
        ).catch(unreadable('a text encoder'));
        const [, rows, columns] = dims;
        for (const [row, index] of batch.entries()) {
          vectors[index] = pool({ rows, columns, data: data.subarray(row * rows * columns) }, files.record);
        }
      }
      return toEmbeddings(encoded.map(({ truncated }, index) => ({ vector: vectors[index], truncated })));
    },
  };
}

async function run(session: OnnxSession, batch: number[][]): ReturnType<OnnxSession['run']> {
  const dims = [batch.length, batch[0].length];
  const ids = BigInt64Array.from(batch.flat(), BigInt);
  const known = {
    input_ids: { data: ids, dims },
    attention_mask: { data: new BigInt64Array(ids.length).fill(1n), dims },
    token_type_ids: { data: new BigInt64Array(ids.length), dims },
  };
  const inputs = Object.entries(known).filter(([name]) => session.inputNames.includes(name));
  const output = await session.run(Object.fromEntries(inputs), session.outputNames[0]);
  if (output.dims.length !== 3) throw new Error('its first output is not a vector for each token.');
  return output;
}
