import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Random } from '@ood/core';
import sentences from '../../packages/models/src/fixtures/sentences.json' with { type: 'json' };
import oracle from '../../packages/models/src/fixtures/transformers-tiny.json' with { type: 'json' };

/** `tensors` are by name, as { dtype, shape, values }. */
export function toSafetensors(tensors) {
  let end = 0;
  const entries = Object.entries(tensors).map(([name, { dtype = 'F32', shape, values }]) => {
    end += values.byteLength;
    return [name, { dtype, shape, data_offsets: [end - values.byteLength, end] }];
  });
  const header = Buffer.from(JSON.stringify({ __metadata__: { format: 'pt' }, ...Object.fromEntries(entries) }));
  const length = Buffer.alloc(8);
  length.writeBigUInt64LE(BigInt(header.length));
  return Buffer.concat([length, header, ...Object.values(tensors).map(({ values }) => Buffer.from(values.buffer))]);
}

/** Tensors of these shapes, by name, as the oracles draw them. */
export function drawTensors(shapes) {
  const random = new Random(0);
  const tensors = {};
  for (const [tensor, shape] of Object.entries(shapes)) {
    const around = /norm.*weight$/i.test(tensor) ? 1 : 0;
    const values = new Float32Array(shape.reduce((a, b) => a * b)).map(() => random.uniform() - 0.5 + around);
    if (tensor === 'final_logits_bias') values.fill(-20, 0, oracle.firstMergedToken)[2] = oracle.endBias;
    tensors[tensor] = { shape, values };
  }
  return tensors;
}

/** The files of one of the oracle's random models, by name. `change` may alter its config and tensors first. */
export function tinyModelFiles(name, change = () => {}) {
  const { config, tokenizer, shapes } = structuredClone(name === 'mpnet' ? sentences.mpnet : oracle.models[name]);
  const tensors = drawTensors(shapes);
  change({ config, tensors });
  return {
    'config.json': JSON.stringify(config),
    'tokenizer.json': JSON.stringify(oracle.tokenizers[tokenizer]),
    'model.safetensors': toSafetensors(tensors),
  };
}

/** Such a model with Sentence Transformers' files beside it: JSON as data, and safetensors as their tensors' shapes. */
export function tinyEncoderFiles({ model, subfolder, files }) {
  const body = Object.entries(tinyModelFiles(model)).map(([name, content]) => [
    subfolder ? `${subfolder}/${name}` : name,
    content,
  ]);
  const rest = Object.entries(files).map(([name, data]) => [
    name,
    name.endsWith('.json') ? JSON.stringify(data) : toSafetensors(drawTensors(data)),
  ]);
  return Object.fromEntries([...body, ...rest]);
}

/** Writes files, given by their paths within a folder, and gives that folder. */
export async function writeFiles(folder, files) {
  for (const [file, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await writeFile(join(folder, file), content);
  }
  return folder;
}

/** Writes a tiny model into a new folder below `parent`, and gives that folder. */
export function writeTinyModel(parent, name, change) {
  return writeFiles(join(parent, name), tinyModelFiles(name, change));
}
