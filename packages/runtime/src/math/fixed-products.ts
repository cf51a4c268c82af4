// Products of a text's vector with a matrix that never changes, which is most of a prediction's arithmetic. They run in
// WebAssembly, or in plain JavaScript where a host forbids that, as Cloudflare does.
import { type ByteMatrix, LARGEST_BYTE, roundInto } from './byte-matrix.ts';
import { type Matrix, rowOf, transpose, zeros } from './matrix.ts';
import { plainAlgebra } from './multiply.ts';
import { SIMD_BYTES } from './simd-bytes.ts';

/** A row of the result depends only on that row of the vectors. */
export type Product = (vectors: Matrix) => Matrix;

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
): { ofRows: Product; ofMatrices: Product[] } {
  const shapes = [
    { count: rows.rows, size: rows.columns, unit: 1 },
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
      ofMatrices: matrices.map((matrix) => (vectors) => plainAlgebra.multiply(vectors, matrix)),
    };
  }

  const { buffer, kernels } = simd;
  const [ofRows, ...others] = places;
  const [first, , width, vectorAt, outAt] = ofRows;
  for (let row = 0, held = new Int8Array(buffer, first); row < rows.rows; row++)
    held.set(rows.bytes.subarray(row * rows.columns, (row + 1) * rows.columns), row * width);
  return {
    ofRows: timesBytes(rows, new Int16Array(buffer, vectorAt), new Int32Array(buffer, outAt), () =>
      kernels.bytes(...ofRows),
    ),
    ofMatrices: others.map((place, index) => timesFloats(transpose(matrices[index]), buffer, place, kernels.floats)),
  };
}

/** The sums are of whole numbers, and so the same wherever they are taken. */
function timesBytes(
  { rows, columns, scales }: ByteMatrix,
  vector: Int16Array,
  sums: Int32Array,
  sum: () => void,
): Product {
  const largest = Math.min(2 ** 15 - 1, Math.floor((2 ** 31 - 1) / (LARGEST_BYTE * columns)));
  return (vectors) => {
    const product = zeros(vectors.rows, rows);
    for (let index = 0; index < vectors.rows; index++) {
      const [scale, out] = [roundInto(vector, rowOf(vectors, index), largest), rowOf(product, index)];
      sum();
      for (let row = 0; row < rows; row++) out[row] = scale * scales[row] * sums[row];
    }
    return product;
  };
}

function sumInJavaScript({ rows, columns, bytes }: ByteMatrix, vector: Int16Array, sums: Int32Array): void {
  for (let row = 0, at = 0; row < rows; row++) {
    let total = 0;
    for (let i = 0; i < columns; i++) total = (total + Math.imul(bytes[at++], vector[i])) | 0;
    sums[row] = total;
  }
}

function timesFloats(turned: Matrix, buffer: ArrayBuffer, place: Parameters<Kernel>, kernel: Kernel): Product {
  const [first, count, width, vectorAt, outAt] = place;
  for (let row = 0; row < count; row++) new Float32Array(buffer, first + row * width).set(rowOf(turned, row));
  const [vector, out] = [new Float32Array(buffer, vectorAt), new Float32Array(buffer, outAt, count)];
  return (vectors) => {
    const product = zeros(vectors.rows, count);
    for (let index = 0; index < vectors.rows; index++) {
      vector.set(rowOf(vectors, index));
      kernel(...place);
      product.data.set(out, index * count);
    }
    return product;
  };
}
