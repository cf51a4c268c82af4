// Products of a text's vector with a matrix that never changes, which is most of a prediction's arithmetic. They run in
// WebAssembly, or in plain JavaScript where a host forbids that, as Cloudflare does.
import { type ByteMatrix, LARGEST_BYTE, roundInto } from './byte-matrix.ts';
import { type Matrix, pickInto, zeros } from './matrix.ts';
import { plainAlgebra } from './multiply.ts';
import { SIMD_BYTES } from './simd-bytes.ts';

/** Its result is overwritten by the next call. */
type Product = (vector: Float32Array) => Float32Array;

/** The same, of only those numbers of the vector that are picked, if some are. */
type PickingProduct = (vector: Float32Array, picks?: Int32Array) => Float32Array;

type Kernel = (row: number, rows: number, width: number, vector: number, out: number) => void;

/** What we use of the global, which the types of Node 20 lack. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Record<'bytes' | 'floats', Kernel> };
};

const [PAGE_BYTES, LANES] = [1 << 16, 16];
const padded = (count: number): number => LANES * Math.ceil(count / LANES);

let compiled: object | undefined;

/** Memory of its own, which is collected with the model. */
function startSimd(bytes: number): { buffer: ArrayBuffer; kernels: Record<'bytes' | 'floats', Kernel> } | undefined {
  try {
    compiled ??= new WebAssembly.Module(Uint8Array.from(atob(SIMD_BYTES), (character) => character.charCodeAt(0)));
    const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
    return { buffer: memory.buffer, kernels: new WebAssembly.Instance(compiled, { host: { memory } }).exports };
  } catch {
    return undefined;
  }
}

/** Gives the product with the transpose of `rows`, and that with each of `matrices`. */
export function openProducts(
  rows: ByteMatrix,
  matrices: readonly Matrix[],
): { ofRows: Product; ofMatrices: PickingProduct[] } {
  const shapes = [
    { count: padded(rows.rows), size: rows.columns, unit: 1 },
    ...matrices.map((own) => ({ count: own.columns, size: own.rows, unit: 4 })),
  ];
  // Each has its rows, room for a vector, and room for the results.
  let end = 0;
  const take = (bytes: number): number => {
    end += padded(bytes);
    return end - padded(bytes);
  };
  const places = shapes.map(({ count, size, unit }) => {
    const width = unit * padded(size);
    return [take(count * width), count, width, take(4 * padded(size)), take(4 * count)] satisfies Parameters<Kernel>;
  });
  const simd = startSimd(end);
  if (!simd) {
    const [vector, sums] = [new Int16Array(rows.columns), new Int32Array(rows.rows)];
    return {
      ofRows: timesBytes(rows, vector, sums, () => sumInJavaScript(rows, vector, sums)),
      ofMatrices: matrices.map((matrix) => {
        const held = zeros(1, matrix.rows);
        return timesFloats(held.data, () => plainAlgebra.multiply(held, matrix).data);
      }),
    };
  }

  const { buffer, kernels } = simd;
  const [ofRows, ...others] = places;
  const [first, , width, vectorAt, outAt] = ofRows;
  layInBlocks(rows, new Int8Array(buffer, first), width);
  return {
    ofRows: timesBytes(rows, new Int16Array(buffer, vectorAt), new Int32Array(buffer, outAt), () =>
      kernels.bytes(...ofRows),
    ),
    ofMatrices: others.map((place, index) => {
      const [first, count, width, vectorAt, outAt] = place;
      layTurned(matrices[index], new Float32Array(buffer, first), width / 4);
      const out = new Float32Array(buffer, outAt, count);
      return timesFloats(new Float32Array(buffer, vectorAt), () => {
        kernels.floats(...place);
        return out;
      });
    }),
  };
}

/** As simd.wat reads them. */
function layInBlocks({ rows, columns, bytes }: ByteMatrix, held: Int8Array, width: number): void {
  for (let row = 0, at = 0; row < rows; row++) {
    const start = (row - (row % LANES)) * width + 2 * (row % LANES);
    for (let i = 0; i < columns; i++) held[start + (i & ~1) * LANES + (i & 1)] = bytes[at++];
  }
}

function layTurned({ rows, columns, data }: Matrix, held: Float32Array, width: number): void {
  for (let row = 0, at = 0; row < rows; row++) for (let i = 0; i < columns; i++) held[i * width + row] = data[at++];
}

/** The sums are of whole numbers, and so the same wherever they are taken. */
function timesBytes(
  { rows, columns, scales }: ByteMatrix,
  held: Int16Array,
  sums: Int32Array,
  sum: () => void,
): Product {
  const largest = Math.min(2 ** 15 - 1, Math.floor((2 ** 31 - 1) / (LARGEST_BYTE * columns)));
  const out = new Float32Array(rows);
  return (vector) => {
    const scale = roundInto(held, vector, largest);
    sum();
    return rescale(sums, scale, scales, out);
  };
}

function rescale(sums: Int32Array, scale: number, scales: Float32Array, out: Float32Array): Float32Array {
  for (let row = 0; row < out.length; row++) out[row] = scale * scales[row] * sums[row];
  return out;
}

function sumInJavaScript({ rows, columns, bytes }: ByteMatrix, vector: Int16Array, sums: Int32Array): void {
  for (let row = 0, at = 0; row < rows; row++) {
    let total = 0;
    for (let i = 0; i < columns; i++) total = (total + Math.imul(bytes[at++], vector[i])) | 0;
    sums[row] = total;
  }
}

function timesFloats(held: Float32Array, multiply: () => Float32Array): PickingProduct {
  return (vector, picks) => {
    if (picks) pickInto(held, vector, picks);
    else held.set(vector);
    return multiply();
  };
}
