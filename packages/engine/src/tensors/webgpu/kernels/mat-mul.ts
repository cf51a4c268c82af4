import type * as tf from '@tensorflow/tfjs-core';
import { store } from '../tensor-store.ts';
import { type Kernel, sizeOf, unsupported } from './kernel.ts';

/** A group makes a square of the product this wide, and each of its 256 threads a 4 × 4 part. */
const TILE = 64;

const DECLARATIONS = `
  const DEPTH = 16u;
  // Each holds DEPTH terms of 64 rows or columns, in fours.
  var<workgroup> left: array<vec4f, 256>;
  var<workgroup> right: array<vec4f, 256>;`;

/** WGSL that copies a thread's four elements of a tile. Neighbouring threads read neighbouring memory, whichever way it lies. */
const load = (tile: string, source: string, first: string, extent: string, termsAreNeighbours: boolean): string => `{
  let term = ${termsAreNeighbours ? 'thread % DEPTH' : 'thread / 16'};
  let four = ${termsAreNeighbours ? 'thread / DEPTH' : 'thread % 16'};
  var values = vec4f();
  for (var j = 0u; j < 4; j++) {
    let line = ${first} + 4 * four + j;
    if (line < ${extent} && start + term < p.terms) {
      let within = ${termsAreNeighbours ? 'line * p.terms + start + term' : `(start + term) * ${extent} + line`};
      values[j] = ${source}[batch * ${extent} * p.terms + within];
    }
  }
  ${tile}[term * 16 + four] = values;
}`;

const program = (transposeA: boolean, transposeB: boolean): string => `
  let batch = group / (p.down * p.across);
  let top = group / p.across % p.down * ${TILE};
  let side = group % p.across * ${TILE};
  var sums = mat4x4f();
  for (var start = 0u; start < p.terms; start += DEPTH) {
    ${load('left', 'a', 'top', 'p.rows', !transposeA)}
    ${load('right', 'b', 'side', 'p.columns', transposeB)}
    workgroupBarrier();
    for (var term = 0u; term < DEPTH; term++) {
      let ofA = left[term * 16 + thread / 16];
      let ofB = right[term * 16 + thread % 16];
      sums += mat4x4f(ofA.x * ofB, ofA.y * ofB, ofA.z * ofB, ofA.w * ofB);
    }
    workgroupBarrier();
  }
  for (var j = 0u; j < 16; j++) {
    let row = top + thread / 16 * 4 + j / 4;
    let column = side + thread % 16 * 4 + j % 4;
    if (row < p.rows && column < p.columns) { out[(batch * p.rows + row) * p.columns + column] = sums[j / 4][j % 4]; }
  }`;

const PROGRAMS = [false, true].map((transposeA) => [false, true].map((transposeB) => program(transposeA, transposeB)));

/** The terms of each sum are added in order, so a row of the product does not depend on the other rows. */
export const matMul: Kernel<tf.BatchMatMulAttrs> = ({ a, b }, { transposeA, transposeB }) => {
  const batch = a.shape.slice(0, -2);
  if (String(batch) !== String(b.shape.slice(0, -2))) unsupported('product with broadcasting');
  const [rows, terms] = transposeA ? a.shape.slice(-2).reverse() : a.shape.slice(-2);
  const [termsOfB, columns] = transposeB ? b.shape.slice(-2).reverse() : b.shape.slice(-2);
  if (terms !== termsOfB) throw new Error(`Cannot multiply [${a.shape}] by [${b.shape}].`);
  const [down, across] = [Math.ceil(rows / TILE), Math.ceil(columns / TILE)];
  const out = store().empty([...batch, rows, columns]);
  store().dispatch({
    name: `product ${transposeA} ${transposeB}`,
    reads: { a, b },
    writes: { out },
    ints: { rows, columns, terms, down, across },
    groups: sizeOf(batch) * down * across,
    threads: 256,
    declarations: DECLARATIONS,
    code: PROGRAMS[+transposeA][+transposeB],
  });
  return out;
};
