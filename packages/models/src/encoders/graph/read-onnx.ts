import { open, readFile } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { InputError } from '@ood/core/errors';
import { decodeOnnx, type OnnxFile, type OnnxWeight, TYPES } from '@ood/engine/onnx-file';
import { floatsOf } from '@ood/runtime/encoder';
import type { Matrix } from '@ood/runtime/math';
import { inside } from '../../pretrained/model-files.ts';
import type { ModelParts } from '../../pretrained/model-record.ts';
import { readBytes } from '../../pretrained/safetensors.ts';

const EXTERNAL = 1;

function externalWeights({ graph }: OnnxFile): OnnxWeight[] {
  const constants = graph.nodes.flatMap(({ attributes }) => attributes.flatMap(({ tensor }) => tensor ?? []));
  return [...graph.weights, ...constants].filter(({ location }) => location === EXTERNAL);
}

function placeOf({ external = [] }: OnnxWeight): { location: string; offset?: string; length?: string } {
  const place = Object.fromEntries(external.map(({ key, value }) => [key, value]));
  return { ...place, location: inside(place.location) };
}

/** The files beside an ONNX file that hold its weights. One that is no ONNX file has none, and is refused when opened. */
export async function externalFiles(model: string): Promise<string[]> {
  const weights = await readFile(model)
    .then((bytes) => externalWeights(decodeOnnx(bytes)))
    .catch(() => []);
  return [...new Set(weights.map((weight) => placeOf(weight).location))];
}

/** An ONNX file, with any external data brought inside it. */
export async function readOnnx({ model, extras = {} }: ModelParts): Promise<OnnxFile> {
  const file = decodeOnnx(await readFile(model));
  if (!file.graph) throw new Error('it holds no graph.');
  for (const weight of externalWeights(file)) {
    const { location, offset = 0, length } = placeOf(weight);
    const name = Object.keys(extras).find((extra) => posix.join('/', extra).endsWith(`/${location}`));
    const path = name ? extras[name] : join(dirname(model), location);
    const handle = await open(path).catch((error) => {
      throw InputError.fromFile(path, error);
    });
    try {
      const left = (await handle.stat()).size - Number(offset);
      if (!(Number(length ?? 0) <= left))
        throw new InputError('the file is cut off. Download it again.', { file: path });
      const bytes = new Uint8Array(await readBytes(handle, Number(offset), Number(length ?? left)));
      Object.assign(weight, { bytes, external: [], location: 0 });
    } finally {
      await handle.close();
    }
  }
  return file;
}

export const valuesOf = ({ bytes, floats = [] }: OnnxWeight): Float32Array =>
  bytes?.length ? floatsOf(bytes) : Float32Array.from(floats);

/** A weight's values, if it is a matrix of 32-bit floats. */
export function matrixOf(weight?: OnnxWeight): Matrix | undefined {
  if (weight?.type !== TYPES.float32 || weight.shape.length !== 2) return undefined;
  return { rows: weight.shape[0], columns: weight.shape[1], data: valuesOf(weight) };
}
