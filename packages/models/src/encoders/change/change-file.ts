// A change as a safetensors file. Each tensor is in 8 bits, beside the size of its step.
import { NUMBERS, withSafetensors } from '../../pretrained/safetensors.ts';
import type { Change } from './change.ts';

const GREATEST_BYTE = 127;
const stepName = (name: string): string => `${name}.step`;

/** `madeBy` goes into the file's metadata. */
export function encodeChange(change: Change, madeBy: Record<string, string>): Uint8Array {
  const header: Record<string, unknown> = { __metadata__: madeBy };
  const parts: Uint8Array[] = [];
  let end = 0;
  const add = (name: string, dtype: string, shape: number[], { buffer }: Int8Array | Float32Array): void => {
    header[name] = { dtype, shape, data_offsets: [end, end + buffer.byteLength] };
    end += buffer.byteLength;
    parts.push(new Uint8Array(buffer));
  };
  for (const [name, { shape, values }] of Object.entries(change)) {
    const step = Math.fround(values.reduce((most, value) => Math.max(most, Math.abs(value)), 0) / GREATEST_BYTE) || 1;
    add(
      name,
      'I8',
      shape,
      Int8Array.from(values, (value) => Math.round(value / step)),
    );
    add(stepName(name), 'F32', [], Float32Array.of(step));
  }
  const json = Buffer.from(JSON.stringify(header));
  const length = Buffer.alloc(8);
  length.writeBigUInt64LE(BigInt(json.length));
  return Buffer.concat([length, json, ...parts]);
}

export function readChange(file: string): Promise<Change> {
  return withSafetensors(
    file,
    async (tensors) => {
      const change: Change = {};
      for (const name of tensors.names.filter((key) => tensors.has(stepName(key)))) {
        const shape = tensors.shapeOf(name);
        const [step] = await tensors.read(stepName(name), []);
        change[name] = { shape, values: (await tensors.read(name, shape)).map((value) => value * step) };
      }
      return change;
    },
    NUMBERS,
  );
}
