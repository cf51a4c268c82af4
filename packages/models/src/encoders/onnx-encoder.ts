import { readFile } from 'node:fs/promises';
import { Tokenizer } from '@huggingface/tokenizers';
import { hashOf, InputError } from '@ood/core';
import {
  type BackendOptions,
  fromRows,
  normaliseRows,
  type OnnxRuntime,
  type OnnxSession,
  startOnnx,
} from '@ood/engine';
import { batchesByLength } from '../batches-by-length.ts';
import type { Encoder } from './encoder.ts';
import type { EncoderFiles } from './find-encoder.ts';

/** The default encoder was trained on no more. */
const MAX_TOKENS = 256;
const TOKENS_PER_BATCH = 512;

/** A server that reloads its model keeps its one copy of the encoder. */
const opened = new Map<string, Encoder>();

/** A transformer in an ONNX file, which gives a vector for each token. */
export async function openOnnxEncoder(files: EncoderFiles, options: BackendOptions): Promise<Encoder> {
  const runtime = await startOnnx(options);
  const key = hashOf([files.record, runtime.name]);
  const encoder = opened.get(key) ?? (await open(files, runtime));
  opened.set(key, encoder);
  return encoder;
}

async function open(files: EncoderFiles, runtime: OnnxRuntime): Promise<Encoder> {
  const { record } = files;
  const unreadable = (file: string, kind: string) => (cause: Error) => {
    throw new InputError(`cannot be read as ${kind}: ${cause.message.split('\n')[0]}`, { file, cause });
  };
  const [tokenizer, session] = await Promise.all([
    readFile(files.tokenizer, 'utf8')
      .then((json) => new Tokenizer(JSON.parse(json), {}))
      .catch(unreadable(files.tokenizer, 'a tokenizer')),
    runtime.open(files.model).catch(unreadable(files.model, 'an ONNX model')),
  ]);

  return {
    record,
    backend: runtime.name,
    async embed(texts) {
      const whole: number[][] = texts.map((text) => tokenizer.encode(text).ids);
      // The closing special token stays.
      const tokens = whole.map((ids) =>
        ids.length > MAX_TOKENS ? [...ids.slice(0, MAX_TOKENS - 1), ids[ids.length - 1]] : ids,
      );
      const vectors: Float32Array[] = new Array(texts.length);
      // Texts of one length need no padding, which would cost time and could change the last digits.
      for (const batch of batchesByLength(tokens, (length) => TOKENS_PER_BATCH / length)) {
        const { data, dims } = await run(
          session,
          batch.map((index) => tokens[index]),
        ).catch(unreadable(files.model, 'a text encoder'));
        const [, length, size] = dims;
        for (const [row, index] of batch.entries()) {
          const vector = new Float32Array(size);
          for (let token = 0; token < (record.pooling === 'first' ? 1 : length); token++) {
            const from = (row * length + token) * size;
            for (let i = 0; i < size; i++) vector[i] += data[from + i];
          }
          vectors[index] = vector;
        }
      }
      return { vectors: normaliseRows(fromRows(vectors)), truncated: whole.map((ids) => ids.length > MAX_TOKENS) };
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
