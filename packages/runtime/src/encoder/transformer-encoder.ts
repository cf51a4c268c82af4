import { InputError, OodError } from '@ood/core/errors';
import { fromRows, type Matrix, normaliseRows } from '../math/matrix.ts';
import { batchesByLength } from './batches-by-length.ts';
import type { Embeddings, Encoder, TokenVectors } from './encoder.ts';
import { createSession, type EncoderOptions, type OnnxModule, type OnnxModuleSession } from './onnx-session.ts';
import type { PackedTransformer } from './packed-encoder.ts';
import { openLayer, pool } from './pooling.ts';
import { openTokenizer } from './tokenizer.ts';

const TOKENS_PER_BATCH = 256;

async function ended(...works: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(works);
}

/** `graph` is its bytes or, under Node, its path. Neither is held once the session is open. */
export async function openTransformer(
  packed: Omit<PackedTransformer, 'graph'>,
  graph: Uint8Array | string,
  { onnx, threads }: EncoderOptions,
): Promise<Encoder> {
  if (typeof onnx?.InferenceSession?.create !== 'function') {
    throw new InputError(
      "This model's encoder is a transformer, which needs ONNX Runtime. Install onnxruntime-node (for a browser, " +
        'onnxruntime-web), import it with `import * as onnx`, and pass { onnx }. A model trained with --encoder static needs none.',
    );
  }
  const { maxTokens, trims, lowerCase, prompt, poolsPrompt, poolings, runsAlone } = packed;
  const tokenizer = openTokenizer(packed.tokenizer);
  const layers = packed.layers.map(openLayer);
  const prepare = (text: string): string => {
    const trimmed = trims ? text.trim() : text;
    return lowerCase ? trimmed.toLowerCase() : trimmed;
  };
  const promptTokens = prompt ? tokenizer.encode(prepare(prompt).trimEnd(), maxTokens).ids.length - 1 : 0;
  const unpooled = poolsPrompt || !prompt ? 0 : tokenizer.encode(prepare(prompt), maxTokens).ids.length - 1;
  const session = await createSession(onnx, graph, threads);
  // Runs take turns, as WebAssembly needs. The session is released once the calls that have begun have ended.
  let [lastRun, calls] = [Promise.resolve(), Promise.resolve()];
  let released: Promise<void> | undefined;

  const embed = async (texts: readonly string[], withTokens?: boolean): Promise<Embeddings> => {
    const encoded = texts.map((text) => tokenizer.encode(prepare(prompt + text), maxTokens));
    const tokens = encoded.map(({ ids }) => ids);
    const vectors: Float32Array[] = new Array(texts.length);
    const kept: TokenVectors[] = [];
    // Texts of one length need no padding, which would cost time and could change the last digits.
    for (const batch of batchesByLength(tokens, (length) => (runsAlone ? 1 : TOKENS_PER_BATCH / length))) {
      const ids = batch.map((index) => tokens[index]);
      const run = lastRun.then(() => runGraph(onnx, session, ids));
      lastRun = ended(run);
      for (const [row, states] of (await run).entries()) {
        const pooled = pool(states, poolings, Math.min(unpooled, states.rows - 1));
        vectors[batch[row]] = layers.reduce((vector, layer) => layer(vector), pooled);
        if (!withTokens) continue;
        const pieces = ids[row].map((id, at) => (at < promptTokens ? '' : tokenizer.pieceOf(id)));
        kept[batch[row]] = { pieces, states, inContext: true };
      }
    }
    const truncated = encoded.map((text) => text.truncated);
    return { vectors: normaliseRows(fromRows(vectors)), truncated, ...(withTokens && { tokens: kept }) };
  };

  return {
    async embed(texts, withTokens) {
      if (released) throw new OodError('The encoder has been disposed of. Open it again.');
      const call = embed(texts, withTokens);
      calls = ended(calls, call);
      return call;
    },
    countTokens: (word) => tokenizer.countTokens(prepare(word)),
    dispose() {
      released ??= calls.then(() => session.release());
      return released;
    },
  };
}

/** Gives [tokens, size] for each text. */
export async function runGraph(onnx: OnnxModule, session: OnnxModuleSession, batch: number[][]): Promise<Matrix[]> {
  const ids = BigInt64Array.from(batch.flat(), BigInt);
  const known: Record<string, () => BigInt64Array> = {
    input_ids: () => ids,
    attention_mask: () => new BigInt64Array(ids.length).fill(1n),
    token_type_ids: () => new BigInt64Array(ids.length),
  };
  const feeds = session.inputNames.map((name) => {
    if (!Object.hasOwn(known, name)) throw new Error(`its input "${name}" is not supported.`);
    return [name, new onnx.Tensor('int64', known[name](), [batch.length, batch[0].length])];
  });
  const [output] = session.outputNames;
  const { data, dims } = (await session.run(Object.fromEntries(feeds), [output]))[output];
  if (dims.length !== 3 || !(data instanceof Float32Array)) {
    throw new Error('its first output is not a vector of 32-bit floats for each token.');
  }
  const [, rows, columns] = dims;
  return batch.map((_, row) => ({ rows, columns, data: data.subarray(row * rows * columns) }));
}
